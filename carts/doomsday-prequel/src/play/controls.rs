//! From the pad to commands: diagonals, dashing, turning on the spot and resting.

use kyotai::prelude::*;

use crate::data::Ailment;
use crate::menu::Page;
use crate::rules::{Command, Game, Prospect, Service};
use crate::save::Options;
use crate::terrain::{Cell, Dir};

/// A press counts for this long, so that one made during an animation is not lost.
const BUFFER_FRAMES: u8 = 16;
const BUFFERED: [Button; 6] =
    [Button::A, Button::X, Button::Y, Button::L, Button::Start, Button::Select];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Do(Command),
    Open(Page),
}

/// A dash under way.
#[derive(Clone, Copy, Debug)]
struct Dash {
    was_in_room: bool,
    /// Any news stops it.
    logged: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Controls {
    pad: Option<Pad>,
    press: Option<(Button, u8)>,
    /// A direction pressed from rest, and the frames for which a second key may still join it.
    tap: Option<(Dir, u8)>,
    /// The held direction may repeat. It may not after a dash, or a menu, until it is pressed anew.
    may_repeat: bool,
    dash: Option<Dash>,
    is_resting: bool,
}

impl Controls {
    pub(crate) const IDLE: Self = Self {
        pad: None,
        press: None,
        tap: None,
        may_repeat: false,
        dash: None,
        is_resting: false,
    };

    pub(crate) const fn forget(&mut self) {
        *self = Self::IDLE;
    }

    pub(crate) const fn is_hurried(&self) -> bool {
        self.dash.is_some() || self.is_resting
    }

    pub(crate) fn is_turning(&self) -> bool {
        self.pad.is_some_and(|pad| pad.held(Button::R) && pad.held(Button::B))
    }

    /// Call it every frame of play.
    pub(crate) fn watch(&mut self, pad: Pad, sensitivity: u8) {
        let was_leaning = self.pad.is_some_and(|pad| pad.dpad() != (0, 0));
        self.pad = Some(pad);
        let pressed = BUFFERED.into_iter().find(|&button| pad.pressed(button));
        let waiting =
            self.press.and_then(|(button, frames)| Some((button, frames.checked_sub(1)?)));
        self.press = pressed.map(|button| (button, BUFFER_FRAMES)).or(waiting);
        if pad.any_pressed() {
            self.dash = None;
        }
        let is_new = Control::DPAD.iter().any(|&button| pad.pressed(button));
        let lean = Dir::of(pad.dpad()).filter(|_| is_new);
        self.may_repeat |= is_new;
        self.tap = match (self.tap, lean) {
            (Some((dir, frames)), _) => Some((lean.unwrap_or(dir), frames.saturating_sub(1))),
            (None, Some(dir)) if !was_leaning => {
                Some((dir, Options::MOST.saturating_sub(sensitivity)))
            }
            (None, _) => None,
        };
    }

    /// What the player wants, now that it is the hero's turn.
    pub(crate) fn wish(&mut self, game: &Game) -> Option<Wish> {
        self.is_resting = false;
        if game.trip.outcome.is_some() || game.speech.is_some() {
            return None;
        }
        if game.hero.body.has(Ailment::Sleep) {
            return Some(Wish::Do(Command::Wait));
        }
        let pad = self.pad?;
        let is_safe = game.foes_in_sight().next().is_none();
        match self.press.take().map(|(button, _)| button) {
            Some(Button::A) if pad.held(Button::B) => return Some(Wish::Do(Command::Wait)),
            Some(Button::A) => return Some(action(game)),
            Some(Button::Y) => return Some(Wish::Do(Command::CastFavourite)),
            Some(Button::L) => return Some(Wish::Open(Page::Arts)),
            Some(Button::Select) => return Some(Wish::Open(Page::Burst)),
            Some(_) => return Some(Wish::Open(Page::Main)),
            None => {}
        }
        if pad.held(Button::A) && pad.held(Button::B) {
            self.is_resting = is_safe && !game.stay.is_trembling();
            return self.is_resting.then_some(Wish::Do(Command::Wait));
        }
        if let Some(dash) = self.dash.take()
            && let Some(dir) = dash_on(game, dash).filter(|_| is_safe)
        {
            return Some(self.start_dash(game, dir));
        }
        self.walk(game, pad, is_safe)
    }

    fn walk(&mut self, game: &Game, pad: Pad, is_safe: bool) -> Option<Wish> {
        let dir = match self.tap {
            Some((_, 1..)) => return None,
            Some((dir, 0)) => dir,
            None => Dir::of(pad.dpad()).filter(|_| self.may_repeat)?,
        };
        self.tap = None;
        // Under an omen each step counts, so each takes a press.
        self.may_repeat &= game.duel.omen.is_none();
        if pad.held(Button::R) && !dir.is_diagonal() && !self.is_turning() {
            return None;
        }
        let dir = if pad.held(Button::R) { dir } else { slide(game, dir) };
        if self.is_turning() || !game.can_walk(dir) {
            return (dir != game.hero.body.facing).then_some(Wish::Do(Command::Face(dir)));
        }
        if pad.held(Button::B) && is_safe {
            self.may_repeat = false;
            return Some(self.start_dash(game, dir));
        }
        Some(Wish::Do(Command::Step(dir)))
    }

    fn start_dash(&mut self, game: &Game, dir: Dir) -> Wish {
        let was_in_room = game.floor.room_at(game.hero.body.at).is_some();
        self.dash = Some(Dash { was_in_room, logged: game.logged });
        Wish::Do(Command::Step(dir))
    }
}

fn action(game: &Game) -> Wish {
    match game.prospect() {
        Prospect::Strike => Wish::Do(Command::Strike),
        Prospect::Descend => Wish::Do(Command::Descend),
        Prospect::Mine | Prospect::Fish => Wish::Do(Command::Gather),
        Prospect::Wear(place) => Wish::Do(Command::Wear(place)),
        Prospect::Talk => Wish::Do(Command::Talk),
        Prospect::Gate => Wish::Open(Page::Gate),
        Prospect::Visit(Service::Shop) => Wish::Open(Page::Shop),
        Prospect::Visit(Service::Guild) => Wish::Open(Page::Guild),
        Prospect::Visit(Service::Clinic) => Wish::Open(Page::Clinic),
        Prospect::Visit(Service::Sage) => Wish::Open(Page::Sage),
    }
}

/// A diagonal into a wall slides along it, if only one way is open.
fn slide(game: &Game, dir: Dir) -> Dir {
    let is_walled = dir.is_diagonal() && !game.floor.can_step(game.hero.body.at, dir);
    match [-1, 1].map(|turn| is_walled && game.can_walk(dir.turned(turn))) {
        [true, false] => dir.turned(-1),
        [false, true] => dir.turned(1),
        _ => dir,
    }
}

/// The next step of a dash. It follows bends, and stops wherever there is a choice to make.
fn dash_on(game: &Game, dash: Dash) -> Option<Dir> {
    let (floor, at, facing) = (&game.floor, game.hero.body.at, game.hero.body.facing);
    if game.logged != dash.logged || floor.cell(at) == Cell::Stairs {
        return None;
    }
    let sides = Dir::ALL.into_iter().step_by(2);
    if floor.room_at(at).is_some() {
        let is_by_doorway = sides.clone().any(|dir| floor.cell(at.step(dir)) == Cell::Corridor);
        let goes_on = dash.was_in_room && !is_by_doorway && game.can_walk(facing);
        return goes_on.then_some(facing);
    }
    let mut ways = sides.filter(|&dir| dir != facing.turned(4) && floor.can_step(at, dir));
    ways.next().filter(|&dir| ways.next().is_none() && game.can_walk(dir))
}
