//! The cursor, and what the action button does under it.

use kyotai::Button;

use super::buttons;
use crate::rules::{Action, Cell, Cells, Field, Position, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub(crate) at: Cell,
    /// Quarter turns of the piece, from 0 to 3.
    pub(crate) turns: u8,
}

impl Cursor {
    /// Just past the end of the road that leads straight on from the mover's pawn.
    pub(super) fn ahead(position: &Position) -> Self {
        let (field, side) = (&position.field, position.mover);
        let mut cursor = Self { at: field.pawn(side), turns: 0 };
        while field.owner(cursor.at) == Some(side) && cursor.shift(field, side.forward(), 0) {}
        cursor
    }

    /// Says whether it moved, which it does not past the field's edge.
    pub(super) fn shift(&mut self, field: &Field, x: i32, y: i32) -> bool {
        let x = (self.at.x() + x).clamp(0, field.width() - 1);
        let y = (self.at.y() + y).clamp(0, field.height() - 1);
        core::mem::replace(&mut self.at, Cell::new(x, y)) != self.at
    }

    /// Place on water, walk on one's own road, and erase the other's. `None` ends the turn: that is
    /// all there is to do on water, or on the pawn, without the points for a piece.
    pub(crate) fn action(self, position: &Position) -> Option<Action> {
        let spent = !position.affords(Setting::PlaceCost);
        match position.field.owner(self.at) {
            None if spent => None,
            None => Some(Action::Place { turns: self.turns, at: self.pivot(position) }),
            Some(_) if spent && self.at == position.field.pawn(position.mover) => None,
            Some(owner) if owner == position.mover => Some(Action::Walk(self.walks_end(position))),
            Some(_) => Some(Action::Erase(self.at)),
        }
    }

    /// A walk ends as it enters the goal, so any road in the goal means the nearest way into it.
    fn walks_end(self, position: &Position) -> Cell {
        let (field, side) = (&position.field, position.mover);
        let goal = field.goal(side);
        if !goal.contains(self.at) || field.reaches(side).any(|reach| reach.contains(self.at)) {
            return self.at;
        }
        field.reaches(side).find_map(|reach| (reach & goal).first()).unwrap_or(self.at)
    }

    /// The cursor's cell if the piece fits there, or else one that lets it fit and still cover it.
    fn pivot(self, position: &Position) -> Cell {
        let offsets = position.hand().current().map(|shape| shape.offsets(self.turns));
        let mut pivots = offsets
            .into_iter()
            .flatten()
            .filter_map(|(x, y)| Cell::checked(self.at.x() - x, self.at.y() - y));
        pivots.find(|&at| position.field.fits(position.ghost(self.turns, at))).unwrap_or(self.at)
    }

    /// The press that brings it nearer to where an action needs it, unless it is there.
    pub(crate) fn aim(self, action: Action, position: &Position) -> Option<Button> {
        let (Action::Place { at, .. } | Action::Walk(at) | Action::Erase(at)) = action else {
            return None;
        };
        let (x, y) = (at.x() - self.at.x(), at.y() - self.at.y());
        let presses = [
            (x < 0, Button::Left),
            (x > 0, Button::Right),
            (y < 0, Button::Up),
            (y > 0, Button::Down),
            (self.is_askew(action, position), buttons::ROTATE),
        ];
        presses.into_iter().find_map(|(needed, button)| needed.then_some(button))
    }

    /// Whether the piece lies another way than an action needs.
    pub(super) fn is_askew(self, action: Action, position: &Position) -> bool {
        match (action, position.hand().current()) {
            (Action::Place { turns, .. }, Some(shape)) => {
                self.turns % shape.orientations() != turns
            }
            _ => false,
        }
    }

    /// The cells that a walk to the cursor would tread, as far as the points go.
    pub(crate) fn route(self, position: &Position) -> Cells {
        let (field, side) = (&position.field, position.mover);
        let end = self.walks_end(position);
        let step = |&from: &Cell| field.step_towards(side, from, end);
        let trail = core::iter::successors(Some(field.pawn(side)), step);
        trail.skip(1).take(position.steps_left()).collect()
    }
}
