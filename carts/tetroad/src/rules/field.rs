//! The roads and the pawns on them.

use super::cells::{MAX_COLUMNS, MAX_ROWS};
use super::{Cell, Cells, Rules, Setting, Shape};

/// A player, by the edge that the pawn starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The way along x to its goal.
    pub(crate) const fn forward(self) -> i32 {
        1 - 2 * self as i32
    }
}

/// What filled columns did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flood {
    pub(crate) columns: Cells,
    pub(crate) sent_back: [bool; 2],
}

impl Flood {
    pub(crate) const NONE: Self = Self { columns: Cells::NONE, sent_back: [false; 2] };
}

/// A pawn always stands on its own road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    /// Every cell but the rocks.
    area: Cells,
    roads: [Cells; 2],
    /// For each cell of road, which piece it belongs to. The turn limit keeps these from wrapping.
    serials: [u16; (MAX_COLUMNS * MAX_ROWS) as usize],
    last_serial: u16,
    pawns: [Cell; 2],
    width: u8,
    height: u8,
}

impl Field {
    pub(crate) const VOID: Self = Self {
        area: Cells::NONE,
        roads: [Cells::NONE; 2],
        serials: [0; (MAX_COLUMNS * MAX_ROWS) as usize],
        last_serial: 0,
        pawns: [Cell::new(0, 0); 2],
        width: 0,
        height: 0,
    };

    pub(crate) fn new(rules: Rules, rocks: Cells) -> Self {
        let (width, height) = (rules.get(Setting::Width), rules.get(Setting::Height));
        let mut field = Self { width, height, ..Self::VOID };
        field.area = field.bounds() - rocks;
        field.send_back([true; 2]);
        field
    }

    pub(crate) const fn width(&self) -> i32 {
        self.width as i32
    }

    pub(crate) const fn height(&self) -> i32 {
        self.height as i32
    }

    pub(crate) const fn area(&self) -> Cells {
        self.area
    }

    pub(crate) fn rocks(&self) -> Cells {
        self.bounds() - self.area
    }

    fn bounds(&self) -> Cells {
        Cells::columns(0..self.width()) & Cells::rows(self.height())
    }

    pub(crate) const fn road(&self, side: Side) -> Cells {
        self.roads[side as usize]
    }

    /// The free cells.
    pub(crate) fn water(&self) -> Cells {
        self.area - self.roads[0] - self.roads[1]
    }

    pub(crate) fn owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.road(side).contains(cell))
    }

    pub(crate) const fn pawn(&self, side: Side) -> Cell {
        self.pawns[side as usize]
    }

    /// The two starts are a half turn of the field apart, so neither is better.
    pub(crate) const fn start(&self, side: Side) -> Cell {
        match side {
            Side::Left => Cell::new(0, (self.height() - 1) / 2),
            Side::Right => Cell::new(self.width() - 1, self.height() / 2),
        }
    }

    pub(crate) fn goal(&self, side: Side) -> Cells {
        Cells::column(self.start(side.other()).x()) & self.area
    }

    /// How many columns the pawn is from its start.
    pub(crate) const fn progress(&self, side: Side) -> i32 {
        (self.pawn(side).x() - self.start(side).x()).abs()
    }

    /// Whether these are a whole tetromino, and free.
    pub(crate) fn fits(&self, piece: Cells) -> bool {
        (piece & self.water()).len() == 4
    }

    /// What is left of the piece that covers a cell, joined or not.
    pub(crate) fn piece_at(&self, cell: Cell) -> Cells {
        let Some(owner) = self.owner(cell) else { return Cells::NONE };
        let near = self.road(owner) & Cells::columns(cell.x() - 3..cell.x() + 4);
        near.iter().filter(|&other| self.same_piece(cell, other)).collect()
    }

    /// One cell of each piece that covers any of `cells`, with the whole of that piece.
    pub(crate) fn pieces(&self, cells: Cells) -> impl Iterator<Item = (Cell, Cells)> {
        let mut rest = cells & (self.roads[0] | self.roads[1]);
        core::iter::from_fn(move || {
            let cell = rest.first()?;
            let piece = self.piece_at(cell);
            rest = rest - piece;
            Some((cell, piece))
        })
    }

    /// Whether a pawn stands on the piece that covers this cell of road.
    pub(crate) fn is_pinned(&self, cell: Cell) -> bool {
        self.pawns.iter().any(|&pawn| self.same_piece(pawn, cell))
    }

    fn same_piece(&self, one: Cell, other: Cell) -> bool {
        self.serials[one.index()] == self.serials[other.index()]
    }

    /// Where the pawn can be after 0, 1, 2... steps or fewer, until that stops growing.
    /// A walk ends in the goal, so none leads through it.
    pub(crate) fn reaches(&self, side: Side) -> impl Iterator<Item = Cells> + use<> {
        let (road, goal) = (self.road(side), self.goal(side));
        core::iter::successors(Some(Cells::of(self.pawn(side))), move |&reach| {
            Some(reach | ((reach - goal).beside() & road)).filter(|&wider| wider != reach)
        })
    }

    /// The cell to step on from `from`, on a shortest walk to `to`.
    pub(crate) fn step_towards(&self, side: Side, from: Cell, to: Cell) -> Option<Cell> {
        let (through, choices) = (self.road(side) - self.goal(side), Cells::of(from).beside());
        let mut near = Cells::of(to) & (self.road(side) - Cells::of(from));
        while !near.meets(choices) {
            near = Some(near | (near.beside() & through)).filter(|&wider| wider != near)?;
        }
        (near & choices).first()
    }

    /// The columns that would be full with `piece` laid too. Rocks help to fill one, and stay.
    pub(crate) fn filled_by(&self, piece: Cells) -> Cells {
        (Cells::rows(MAX_ROWS) - (self.water() - piece)).whole_columns() & self.area
    }

    /// Lays one piece, over whatever is there.
    pub(crate) fn lay(&mut self, side: Side, piece: Cells) {
        self.remove(piece);
        self.roads[side as usize] = self.road(side) | piece;
        self.last_serial += 1;
        for cell in piece.iter() {
            self.serials[cell.index()] = self.last_serial;
        }
    }

    pub(crate) fn remove(&mut self, cells: Cells) {
        self.roads = self.roads.map(|road| road - cells);
    }

    pub(crate) fn put_pawn(&mut self, side: Side, cell: Cell) {
        self.pawns[side as usize] = cell;
    }

    /// Clears every full column. A start that is laid again can fill another, which clears too.
    pub(super) fn flood(&mut self) -> Flood {
        let mut flood = Flood::NONE;
        loop {
            let full = self.filled_by(Cells::NONE);
            if full.is_empty() {
                return flood;
            }
            let caught = self.pawns.map(|pawn| full.contains(pawn));
            self.remove(full);
            self.send_back(caught);
            flood.columns = flood.columns | full;
            flood.sent_back = [0, 1].map(|side| flood.sent_back[side] || caught[side]);
        }
    }

    fn send_back(&mut self, caught: [bool; 2]) {
        let sides = Side::BOTH.into_iter().filter(|&side| caught[side as usize]);
        for side in sides.clone() {
            self.put_pawn(side, self.start(side));
        }
        for side in sides {
            let tee = Shape::T.cells(1 + 2 * side as u8, self.start(side));
            // The other pawn may be on the T's stem, and keeps its footing.
            self.lay(side, tee - Cells::of(self.pawn(side.other())));
        }
    }
}
