//! Where things are in the world, in pixels.

use kyotai::prelude::*;

use crate::rules::Game;
use crate::terrain::{Area, Pos};

/// The side of a cell in pixels.
pub(crate) const CELL: i32 = 24;

/// The middle of a cell, in the world's pixels.
pub(crate) const fn middle(at: Pos) -> Vec2 {
    Vec2::pixels(at.x as i32 * CELL + CELL / 2, at.y as i32 * CELL + CELL / 2)
}

/// The rows of the screen between the two bars.
pub(crate) const VIEW_TOP: i32 = 20;
pub(crate) const VIEW_BOTTOM: i32 = VIEW_TOP + 8 * CELL;
/// Where on the screen the middle of a room goes: left of the minimap.
const ROOM_FOCUS: Vec2 = Vec2::pixels(134, (VIEW_TOP + VIEW_BOTTOM) / 2);
const HERO_FOCUS: Vec2 = Vec2::pixels(148, (VIEW_TOP + VIEW_BOTTOM) / 2);
const ARENA_CORNER: Vec2 = Vec2::pixels(-4, -VIEW_TOP);
/// The largest room that can be seen whole, with its walls.
const MOST_FRAMED: (i32, i32) = (11, 8);

/// It holds still on a room that fits the screen, and elsewhere follows the hero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    held: Option<Vec2>,
    /// How far it still is from where it belongs.
    lag: Vec2,
}

impl Camera {
    pub(crate) const FOLLOWING: Self = Self { held: None, lag: Vec2::ZERO };

    pub(crate) fn on(game: &Game) -> Self {
        let fits = |room: &Area| room.size().0 <= MOST_FRAMED.0 && room.size().1 <= MOST_FRAMED.1;
        let framing =
            |room: Area| middle(room.first).lerp(middle(room.last), fix!(0.5)) - ROOM_FOCUS;
        let held = if game.is_lords_floor() {
            Some(ARENA_CORNER)
        } else {
            game.sight().room.filter(fits).map(framing)
        };
        Self { held, lag: Vec2::ZERO }
    }

    /// The point of the world at the screen's top left, with the hero at this one.
    pub(crate) fn corner(self, hero: Vec2) -> Vec2 {
        self.held.unwrap_or(hero - HERO_FOCUS) + self.lag
    }

    /// Starts to glide, if the hero has come to a room or left one.
    pub(super) fn reframe(&mut self, game: &Game) {
        let (next, hero) = (Self::on(game), middle(game.hero.body.from));
        *self = Self { lag: self.corner(hero) - next.corner(hero), ..next };
    }

    pub(crate) fn settle(&mut self) {
        self.lag =
            if self.lag.is_within(1, Vec2::ZERO) { Vec2::ZERO } else { self.lag * fix!(0.87) };
    }
}
