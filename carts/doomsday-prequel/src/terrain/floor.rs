//! One floor: its cells and rooms, what can be seen on it, and how far things are.

use heapless::Vec;

use super::grid::{Area, COLUMNS, Dir, Pos, ROWS};

pub(crate) const MOST_ROOMS: usize = 12;
/// How far the lantern shows a corridor.
const LANTERN: i32 = 2;

listed! {
    Cell {
        Wall, Room, Corridor, Stairs, Sigil,
        /// A wall to mine.
        Ore,
        /// Water with a fish in it.
        Fish,
        Water,
    }
}

impl Cell {
    pub(crate) const fn is_open(self) -> bool {
        matches!(self, Self::Room | Self::Corridor | Self::Stairs | Self::Sigil)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Room {
    pub(crate) area: Area,
    /// The corridor cells that touch it.
    pub(crate) doorways: Vec<Pos, 8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Floor {
    pub(crate) cells: [[Cell; COLUMNS]; ROWS],
    /// A bit for each cell that the hero has seen.
    pub(crate) seen: [u64; ROWS],
    pub(crate) rooms: Vec<Room, MOST_ROOMS>,
}

/// What can be seen from one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    from: Pos,
    reach: i32,
    pub(crate) room: Option<Area>,
}

impl Sight {
    pub(crate) fn covers(self, at: Pos) -> bool {
        let (x, y) = self.from.to(at);
        x * x + y * y <= self.reach * self.reach + 1
            || self.room.is_some_and(|room| room.contains(at))
    }
}

impl Floor {
    pub(crate) const ROCK: Self =
        Self { cells: [[Cell::Wall; COLUMNS]; ROWS], seen: [0; ROWS], rooms: Vec::new() };

    pub(crate) const fn cell(&self, at: Pos) -> Cell {
        match at.index() {
            Some((row, column)) => self.cells[row][column],
            None => Cell::Wall,
        }
    }

    pub(crate) const fn set(&mut self, at: Pos, cell: Cell) {
        if let Some((row, column)) = at.index() {
            self.cells[row][column] = cell;
        }
    }

    pub(crate) const fn is_open(&self, at: Pos) -> bool {
        self.cell(at).is_open()
    }

    /// Nothing passes a corner diagonally: no step, no blow and no shot.
    pub(crate) const fn can_step(&self, from: Pos, dir: Dir) -> bool {
        let (x, y) = dir.delta();
        self.is_open(from.step(dir))
            && (!dir.is_diagonal()
                || self.is_open(from.moved((x, 0))) && self.is_open(from.moved((0, y))))
    }

    /// The cells straight ahead, until a wall.
    pub(crate) fn ray(&self, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
        let next = move |&at: &Pos| self.can_step(at, dir).then(|| at.step(dir));
        core::iter::successors(Some(from), next).skip(1)
    }

    pub(crate) fn room_at(&self, at: Pos) -> Option<&Room> {
        self.rooms.iter().find(|room| room.area.contains(at) && self.cell(at) != Cell::Corridor)
    }

    /// A room is lit throughout, and can be seen from its doorways.
    pub(crate) fn sight(&self, from: Pos, is_blind: bool) -> Sight {
        if is_blind {
            return Sight { from, reach: 1, room: None };
        }
        let beside = || self.rooms.iter().find(|room| room.doorways.contains(&from));
        let room = self.room_at(from).or_else(beside).map(|room| room.area.grown(1));
        Sight { from, reach: LANTERN, room }
    }

    pub(crate) const fn is_seen(&self, at: Pos) -> bool {
        matches!(at.index(), Some((row, column)) if self.seen[row] >> column & 1 == 1)
    }

    pub(crate) fn remember(&mut self, sight: Sight) {
        let lantern = Area { first: sight.from, last: sight.from }.grown(sight.reach);
        let cells = lantern.cells().chain(sight.room.into_iter().flat_map(Area::cells));
        cells.filter(|&at| sight.covers(at)).for_each(|at| self.mark_seen(at));
    }

    /// Maps the passages and their walls for so many cells round.
    pub(crate) fn reveal(&mut self, round: Pos, reach: i32) {
        for at in Pos::all().filter(|&at| round.distance(at) <= reach) {
            if self.is_open(at) {
                Area { first: at, last: at }.grown(1).cells().for_each(|near| self.mark_seen(near));
            }
        }
    }

    const fn mark_seen(&mut self, at: Pos) {
        if let Some((row, column)) = at.index() {
            self.seen[row] |= 1 << column;
        }
    }

    /// Notes each room's doorways, once the corridors are dug.
    pub(crate) fn find_doorways(&mut self) {
        for number in 0..self.rooms.len() {
            let area = self.rooms[number].area;
            let is_doorway = |&at: &Pos| {
                let leads_in =
                    |dir| area.contains(at.step(dir)) && self.cell(at.step(dir)) == Cell::Room;
                self.cell(at) == Cell::Corridor && Dir::ALL.into_iter().step_by(2).any(leads_in)
            };
            let room = self.rooms[number].doorways.capacity();
            let doorways = area.grown(1).cells().filter(is_doorway).take(room).collect();
            self.rooms[number].doorways = doorways;
        }
    }
}

/// The steps from one cell to each other, by breadth-first search.
#[derive(Clone, Debug)]
pub(crate) struct Distances([[u8; COLUMNS]; ROWS]);

impl Distances {
    pub(crate) const FAR: u8 = u8::MAX;
    pub(crate) const UNKNOWN: Self = Self([[Self::FAR; COLUMNS]; ROWS]);

    /// Searches up to `limit` steps from `start`. What lies beyond is [`FAR`](Self::FAR).
    pub(crate) fn search(&mut self, floor: &Floor, start: Pos, limit: u8) {
        self.0.as_flattened_mut().fill(Self::FAR);
        let Some((row, column)) = start.index() else { return };
        self.0[row][column] = 0;
        let (mut queue, mut head, mut tail) = ([start; COLUMNS * ROWS], 0, 1);
        while head < tail && self.at(queue[head]) < limit {
            let from = queue[head];
            // A winding custom map can be longer than a byte counts; it is still reached.
            let steps = (self.at(from) + 1).min(Self::FAR - 1);
            for dir in Dir::ALL {
                if let Some((row, column)) = from.step(dir).index()
                    && self.0[row][column] == Self::FAR
                    && floor.can_step(from, dir)
                {
                    (self.0[row][column], queue[tail]) = (steps, from.step(dir));
                    tail += 1;
                }
            }
            head += 1;
        }
    }

    pub(crate) const fn at(&self, at: Pos) -> u8 {
        match at.index() {
            Some((row, column)) => self.0[row][column],
            None => Self::FAR,
        }
    }
}
