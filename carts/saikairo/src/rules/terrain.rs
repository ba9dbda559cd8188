//! The board: 15 by 15 columns of voxels, on a base layer that nothing breaks.

use kyotai::prelude::*;

use crate::iso::Spot;

pub(crate) const SIDE: i32 = 15;
/// Heights count the base layer, so a bare cell is 1 high.
pub(crate) const MAX_HEIGHT: i32 = 7;
pub(crate) const REACTOR: Cell = Cell::new(SIDE / 2, SIDE / 2);
/// How high the reactor reaches, with its plinth.
const REACTOR_HEIGHT: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Material {
    Soil,
    Stone,
    Crystal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Cell {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn of(at: Vec2) -> Self {
        Self::new(at.x.floor(), at.y.floor())
    }

    /// The cell of the board that is nearest to a place.
    pub(crate) fn nearest(at: Vec2) -> Self {
        Self::new(at.x.floor().clamp(0, SIDE - 1), at.y.floor().clamp(0, SIDE - 1))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(Self::numbered)
    }

    pub(crate) const fn numbered(number: i32) -> Self {
        Self::new(number % SIDE, number / SIDE)
    }

    pub(crate) const fn center(self) -> Vec2 {
        Vec2::new(Fix::from_bits(self.x << 16 | 0x8000), Fix::from_bits(self.y << 16 | 0x8000))
    }

    pub(crate) const fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub(crate) const fn neighbours(self) -> [Self; 4] {
        [self.moved(1, 0), self.moved(0, 1), self.moved(-1, 0), self.moved(0, -1)]
    }

    /// Itself, and then its neighbours.
    pub(crate) const fn cross(self) -> [Self; 5] {
        let [east, south, west, north] = self.neighbours();
        [self, east, south, west, north]
    }

    /// The square of cells up to `reach` away along each axis.
    pub(crate) fn around(self, reach: i32) -> impl Iterator<Item = Self> {
        let side = 2 * reach + 1;
        (0..side * side).map(move |number| self.moved(number % side - reach, number / side - reach))
    }

    pub(crate) const fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    pub(crate) const fn is_inside(self) -> bool {
        (self.x as u32) < SIDE as u32 && (self.y as u32) < SIDE as u32
    }

    /// Whether voxels can be put on it and taken from it.
    pub(crate) fn is_open(self) -> bool {
        self.is_inside() && self != REACTOR
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Column {
    voxels: [Material; MAX_HEIGHT as usize - 1],
    count: u8,
}

/// Where a swept line first meets something solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Impact {
    pub(crate) cell: Cell,
    pub(crate) level: i32,
    /// How much of the line comes before it.
    pub(crate) share: Fix,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terrain([[Column; SIDE as usize]; SIDE as usize]);

impl Terrain {
    /// The base layer, and the reactor's plinth.
    pub(crate) const BARE: Self = {
        let bare = Column { voxels: [Material::Stone; MAX_HEIGHT as usize - 1], count: 0 };
        let mut columns = [[bare; SIDE as usize]; SIDE as usize];
        columns[REACTOR.y as usize][REACTOR.x as usize].count = 1;
        Self(columns)
    };

    fn column(&self, cell: Cell) -> Option<&Column> {
        self.0.get(cell.y as usize)?.get(cell.x as usize)
    }

    fn open_column(&mut self, cell: Cell) -> Option<&mut Column> {
        self.0.get_mut(cell.y as usize)?.get_mut(cell.x as usize).filter(|_| cell != REACTOR)
    }

    /// 0 off the board.
    pub(crate) fn height(&self, cell: Cell) -> i32 {
        self.column(cell).map_or(0, |column| i32::from(column.count) + 1)
    }

    /// As `height`, with the reactor itself.
    pub(crate) fn solid_height(&self, cell: Cell) -> i32 {
        if cell == REACTOR { REACTOR_HEIGHT } else { self.height(cell) }
    }

    /// The middle of a column's top face.
    pub(crate) fn surface(&self, cell: Cell) -> Spot {
        Spot::new(cell.center(), self.height(cell))
    }

    /// A column's voxels, from level 1 up.
    pub(crate) fn voxels(&self, cell: Cell) -> &[Material] {
        self.column(cell).map_or(&[], |column| &column.voxels[..column.count.into()])
    }

    pub(crate) fn can_mine(&self, cell: Cell) -> bool {
        cell != REACTOR && self.height(cell) > 1
    }

    /// Takes the top voxel.
    pub(crate) fn take(&mut self, cell: Cell) -> Option<Material> {
        self.remove(cell, self.height(cell) - 1)
    }

    /// Takes the voxel at a level. Those above it come down.
    pub(crate) fn remove(&mut self, cell: Cell, level: i32) -> Option<Material> {
        let column = self.open_column(cell)?;
        let from_it_up =
            column.voxels.get_mut(usize::try_from(level - 1).ok()?..column.count.into())?;
        let material = *from_it_up.first()?;
        from_it_up.copy_within(1.., 0);
        column.count -= 1;
        Some(material)
    }

    /// Puts a voxel on top, and says whether there was room.
    pub(crate) fn stack(&mut self, cell: Cell, material: Material) -> bool {
        let Some(column) = self.open_column(cell) else { return false };
        let Some(top) = column.voxels.get_mut(usize::from(column.count)) else { return false };
        *top = material;
        column.count += 1;
        true
    }

    /// Visits every voxel that the line passes through, in order, however long it is.
    pub(crate) fn sweep(&self, from: Spot, to: Spot) -> Option<Impact> {
        let [from, to] = [from, to].map(|spot| [spot.at.x, spot.at.y, spot.z]);
        let (mut voxel, last) = (from.map(Fix::floor), to.map(Fix::floor));
        let mut share = Fix::ZERO;
        loop {
            let (cell, level) = (Cell::new(voxel[0], voxel[1]), voxel[2]);
            if (0..self.solid_height(cell)).contains(&level) {
                return Some(Impact { cell, level, share });
            }
            let crossings = (0..3).filter(|&axis| voxel[axis] != last[axis]).map(|axis| {
                let face = Fix::int(voxel[axis] + i32::from(last[axis] > voxel[axis]));
                ((face - from[axis]) / (to[axis] - from[axis]), axis)
            });
            let (reached, axis) = crossings.min()?;
            share = reached;
            voxel[axis] += (last[axis] - voxel[axis]).signum();
        }
    }
}
