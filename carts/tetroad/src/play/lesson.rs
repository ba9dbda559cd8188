//! The three lessons: small fields, on which Tetra asks for one thing at a time.

use kyotai::prelude::*;

use super::{Cursor, buttons};
use crate::rules::{Action, Cell, Cells, Game, Position, Shape};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Do(Action),
    Undo,
    EndTurn,
}

struct Script {
    rows: &'static [&'static str],
    pawns: [(i32, i32); 2],
    pieces: [Shape; 3],
    errands: &'static [(Errand, Phrase)],
    praise: Phrase,
}

const fn place(turns: u8, x: i32, y: i32) -> Errand {
    Errand::Do(Action::Place { turns, at: Cell::new(x, y) })
}

const fn walk(x: i32, y: i32) -> Errand {
    Errand::Do(Action::Walk(Cell::new(x, y)))
}

const SCRIPTS: [Script; Lesson::COUNT] = [
    Script {
        rows: &[
            ".......AA", //
            "a......AA", //
            "aa.......", //
            "a........", //
            ".........", //
        ],
        pawns: [(0, 2), (8, 0)],
        pieces: [Shape::I, Shape::J, Shape::T],
        errands: &[
            (place(0, 3, 2), text::lesson::PLACE),
            (walk(5, 2), text::lesson::WALK),
            (place(2, 7, 2), text::lesson::ROTATE),
            (walk(8, 2), text::lesson::CROSS),
        ],
        praise: text::lesson::CROSSED,
    },
    Script {
        rows: &[
            ".......BB", //
            "....A..BB", //
            "aaaaA...b", //
            "....A.bbb", //
            "....A....", //
            ".........", //
        ],
        pawns: [(3, 2), (8, 0)],
        pieces: [Shape::S, Shape::I, Shape::L],
        errands: &[
            (Errand::Do(Action::Erase(Cell::new(4, 2))), text::lesson::ERASE),
            (Errand::Do(Action::Hold), text::lesson::HOLD),
            (place(0, 5, 2), text::lesson::BRIDGE),
            (Errand::EndTurn, text::lesson::END_TURN),
            (walk(8, 2), text::lesson::RUN),
        ],
        praise: text::lesson::BLOCK,
    },
    Script {
        rows: &[
            "...#.A..", //
            ".BBBBAAA", //
            "...#....", //
            "...#....", //
            ".aaaa.bb", //
            "......bb", //
        ],
        pawns: [(3, 4), (3, 1)],
        pieces: [Shape::I, Shape::Z, Shape::T],
        errands: &[
            (place(0, 3, 5), text::lesson::FLOOD),
            (Errand::Undo, text::lesson::UNDO),
            (walk(4, 4), text::lesson::STEP_ASIDE),
            (place(0, 3, 5), text::lesson::FLOOD_AGAIN),
            (walk(7, 5), text::lesson::FINISH),
        ],
        praise: text::lesson::GRADUATE,
    },
];

/// A lesson, and how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// From 0.
    pub(crate) number: u8,
    done: u8,
}

impl Lesson {
    pub(crate) const COUNT: usize = 3;
    pub(crate) const FIRST: Self = Self { number: 0, done: 0 };

    pub(crate) fn next(self) -> Option<Self> {
        let number = self.number + 1;
        (usize::from(number) < Self::COUNT).then_some(Self { number, done: 0 })
    }

    pub(crate) const fn is_about_floods(self) -> bool {
        self.number as usize == Self::COUNT - 1
    }

    const fn script(self) -> &'static Script {
        &SCRIPTS[self.number as usize]
    }

    pub(super) fn game(self) -> Game {
        let script = self.script();
        let mut game = Game::sketched(script.rows, script.pawns);
        game.position.hands[0].queue[..3].copy_from_slice(&script.pieces.map(Some));
        game
    }

    /// What Tetra is waiting for, until the lesson is over.
    pub(crate) fn errand(self) -> Option<Errand> {
        self.script().errands.get(usize::from(self.done)).map(|&(errand, _)| errand)
    }

    pub(crate) fn speech(self) -> Phrase {
        let script = self.script();
        script.errands.get(usize::from(self.done)).map_or(script.praise, |&(_, words)| words)
    }

    pub(super) const fn advance(&mut self) {
        self.done += 1;
    }

    /// The cells that the errand is about.
    pub(crate) fn mark(self, position: &Position) -> Cells {
        self.errand().map_or(Cells::NONE, |errand| cells_of(errand, position))
    }

    /// Whether this is the errand, however the cursor came to it.
    pub(super) fn wants(self, deed: Errand, position: &Position) -> bool {
        let is_alike = match (self.errand(), deed) {
            (Some(Errand::Do(wanted)), Errand::Do(action)) => {
                core::mem::discriminant(&wanted) == core::mem::discriminant(&action)
            }
            (wanted, _) => wanted == Some(deed),
        };
        let (cells, mark) = (cells_of(deed, position), self.mark(position));
        let goal = position.field.goal(position.mover);
        // Any cell of the goal is as good as the marked one.
        let wins = matches!(deed, Errand::Do(walk @ Action::Walk(_)) if position.cost(walk).is_ok())
            && goal.meets(cells)
            && goal.meets(mark);
        is_alike && (cells == mark || wins)
    }

    /// The next button to press.
    pub(crate) fn hint(self, position: &Position, cursor: Cursor) -> Option<Button> {
        let is_wanted = |action| self.wants(Errand::Do(action), position);
        match self.errand()? {
            Errand::Undo => Some(buttons::UNDO),
            Errand::EndTurn => Some(buttons::END_TURN),
            Errand::Do(Action::Hold) => Some(buttons::HOLD),
            Errand::Do(_) if is_wanted(Action::Erase(cursor.at)) => Some(buttons::ERASE),
            Errand::Do(_) if cursor.action(position).is_some_and(is_wanted) => Some(buttons::ACT),
            Errand::Do(action) if cursor.is_askew(action, position) => Some(buttons::ROTATE),
            Errand::Do(action) => cursor.aim(action, position),
        }
    }
}

fn cells_of(errand: Errand, position: &Position) -> Cells {
    match errand {
        Errand::Do(Action::Place { turns, at }) => position.ghost(turns, at),
        Errand::Do(Action::Walk(to)) => Cells::of(to),
        Errand::Do(Action::Erase(cell)) => position.field.piece_at(cell),
        _ => Cells::NONE,
    }
}
