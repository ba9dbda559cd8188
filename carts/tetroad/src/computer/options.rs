//! The actions worth trying in a position: those at the front of either road.

use crate::rules::{Action, Cells, Field, Position, Setting, Shape, Side};

/// Hands out actions one at a time, so that a search can stop anywhere.
#[derive(Clone, Copy, Debug)]
pub(super) struct Options {
    walks: Cells,
    erases: Cells,
    /// Pivots for each way that the current piece can lie, and then for the spare one.
    places: [Cells; 8],
}

impl Options {
    pub(super) const NONE: Self =
        Self { walks: Cells::NONE, erases: Cells::NONE, places: [Cells::NONE; 8] };

    /// Only a player who `fights` meddles with the other's way.
    pub(super) fn of(position: &Position, may_walk: bool, fights: bool) -> Self {
        let (field, me) = (&position.field, position.mover);
        let column_of = |side| Cells::column(field.pawn(side).x());
        let (mine, mut theirs) = (front(field, me), Cells::NONE);
        let mut targets = mine;
        if fights {
            theirs = front(field, me.other());
            targets = mine | theirs | column_of(me.other());
        }

        let mut options = Self::NONE;
        if may_walk {
            options.walks = position.reach();
        }
        if position.affords(Setting::EraseCost) {
            let pieces = field.pieces(mine | mine.beside() | theirs | column_of(me));
            options.erases = pieces.map(|(cell, _)| cell).collect();
        }
        let current = position.hand().current().filter(|_| position.affords(Setting::PlaceCost));
        if let Some(current) = current {
            let spare = position.hand().spare().filter(|&spare| spare != current);
            for (shape, places) in
                [Some(current), spare].into_iter().zip(options.places.chunks_mut(4))
            {
                let Some(shape) = shape else { continue };
                for (turns, pivots) in (0..shape.orientations()).zip(places) {
                    *pivots = pivots_that_cover(shape, turns, field.water(), targets);
                }
            }
        }
        options
    }

    /// The next action, and whether to hold first.
    pub(super) fn pop(&mut self) -> Option<(bool, Action)> {
        let plain = self.walks.pop().map(Action::Walk);
        if let Some(action) = plain.or_else(|| self.erases.pop().map(Action::Erase)) {
            return Some((false, action));
        }
        self.places.iter_mut().zip(0..).find_map(|(pivots, slot)| {
            Some((slot >= 4, Action::Place { turns: slot % 4, at: pivots.pop()? }))
        })
    }
}

/// The cells beside the road that a pawn is on, level with the pawn or ahead of it.
fn front(field: &Field, side: Side) -> Cells {
    let pawn = field.pawn(side);
    let ahead = match side {
        Side::Left => pawn.x()..field.width(),
        Side::Right => 0..pawn.x() + 1,
    };
    Cells::of(pawn).spread(field.road(side)).beside() & Cells::columns(ahead)
}

/// Where a piece lies wholly in `water`, on at least one of `targets`.
fn pivots_that_cover(shape: Shape, turns: u8, water: Cells, targets: Cells) -> Cells {
    let (mut fitting, mut covering) = (water, Cells::NONE);
    for (x, y) in shape.offsets(turns) {
        fitting = fitting & water.moved(-x, -y);
        covering = covering | targets.moved(-x, -y);
    }
    fitting & covering
}
