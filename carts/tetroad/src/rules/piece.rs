//! The seven tetrominoes, the bag that deals them and the hand that they wait in.

use kyotai::prelude::*;

use super::{Cell, Cells};

pub(crate) const MAX_PREVIEWS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Shape {
    pub(crate) const ALL: [Self; 7] =
        [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// How many different ways it can lie.
    pub(crate) const fn orientations(self) -> u8 {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::J | Self::L => 4,
        }
    }

    /// Its cells after so many quarter turns clockwise, from its pivot, which comes first.
    pub(crate) fn offsets(self, turns: u8) -> [(i32, i32); 4] {
        let flat = match self {
            Self::I => [(0, 0), (-1, 0), (1, 0), (2, 0)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(0, 0), (-1, 0), (1, 0), (0, -1)],
            Self::S => [(0, 0), (-1, 0), (0, -1), (1, -1)],
            Self::Z => [(0, 0), (1, 0), (0, -1), (-1, -1)],
            Self::J => [(0, 0), (-1, 0), (1, 0), (-1, -1)],
            Self::L => [(0, 0), (-1, 0), (1, 0), (1, -1)],
        };
        (0..turns % self.orientations()).fold(flat, |cells, _| cells.map(|(x, y)| (-y, x)))
    }

    /// What it covers with its pivot on `at`: under four cells if it sticks out of the largest field.
    pub(crate) fn cells(self, turns: u8, at: Cell) -> Cells {
        let offsets = self.offsets(turns).into_iter();
        offsets.filter_map(|(x, y)| Cell::checked(at.x() + x, at.y() + y)).collect()
    }
}

/// Deals all seven shapes in a random order, again and again.
#[derive(Clone, Debug)]
pub(super) struct Bag {
    rng: Rng,
    shapes: [Shape; 7],
    left: usize,
}

impl Bag {
    pub(super) const fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), shapes: Shape::ALL, left: 0 }
    }

    pub(super) fn deal(&mut self) -> Shape {
        if self.left == 0 {
            self.rng.shuffle(&mut self.shapes);
            self.left = self.shapes.len();
        }
        self.left -= 1;
        self.shapes[self.left]
    }
}

/// The pieces of one player that both can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hand {
    /// The piece to place, then the previews.
    pub(crate) queue: [Option<Shape>; 1 + MAX_PREVIEWS],
    pub(crate) held: Option<Shape>,
}

impl Hand {
    pub(super) const EMPTY: Self = Self { queue: [None; 1 + MAX_PREVIEWS], held: None };

    /// There always is one in a game. A computer player that looks ahead can run out.
    pub(crate) const fn current(&self) -> Option<Shape> {
        self.queue[0]
    }

    /// The piece that holding would bring out, if it can be seen.
    pub(crate) fn spare(&self) -> Option<Shape> {
        self.held.or(self.queue[1])
    }

    pub(super) fn advance(&mut self) {
        let [_, second, third, fourth] = self.queue;
        self.queue = [second, third, fourth, None];
    }

    pub(super) fn hold(&mut self) {
        core::mem::swap(&mut self.held, &mut self.queue[0]);
        if self.current().is_none() {
            self.advance();
        }
    }
}
