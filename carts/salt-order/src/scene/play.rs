//! A go: the pad drives the room, and the room's news moves the journey on.

use kyotai::prelude::*;
use kyotai_kit::Menu;

use super::orders::Served;
use super::{Outcome, Scene};
use crate::comms::{Comms, Line};
use crate::hints::Hints;
use crate::journey::{Journey, Route};
use crate::rules::boss::Guard;
use crate::rules::gimmick::{FULL, Motion};
use crate::rules::{Controls, News};
use crate::text::story;
use crate::world::FIRST_SKILL;
use crate::{SaltOrder, assets};

/// How Gimmick comes to be in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrance {
    /// At the start of a go, or after a game over: with full HP.
    Fresh,
    Onward,
    Reset,
}

impl SaltOrder {
    pub(super) fn set_out(&mut self, io: &mut Io, journey: Journey) -> Scene {
        io.play(assets::SFX_CHOOSE);
        if journey.route != Route::SideOrder {
            io.start_play();
        }
        self.hints = Hints::Untold;
        self.checkpoint = journey;
        Scene::Enter(journey, Entrance::Fresh)
    }

    /// Sets the room out, and returns what is said in it.
    pub(super) fn enter(&mut self, journey: Journey, entrance: Entrance) -> &'static [Line] {
        let place = journey.place();
        let hp = if entrance == Entrance::Fresh { FULL } else { self.room.gimmick.hp };
        self.room.enter(&place.map, hp);
        if journey.room != self.journey.room {
            self.hints = Hints::Untold;
        }
        self.journey = journey;
        self.scene = Scene::Play;
        match entrance {
            Entrance::Reset => &[],
            Entrance::Fresh | Entrance::Onward => place.script.greeting,
        }
    }

    pub(super) const fn reset(&self) -> Scene {
        Scene::Enter(self.journey, Entrance::Reset)
    }

    /// The clock does not go back with him.
    pub(super) const fn back_to_the_save_point(&self) -> Scene {
        Scene::Enter(Journey { frames: self.journey.frames, ..self.checkpoint }, Entrance::Fresh)
    }

    pub(super) fn play(&mut self, io: &mut Io) -> Option<Scene> {
        let pad = io.pad(0);
        if self.journey.route != Route::SideOrder {
            io.report_score(self.journey.score(false));
        }
        // Once a room is won or lost, neither the clock nor a reset can undo it.
        if !self.room.gimmick.is_done() {
            if pad.pressed(Button::Start) {
                io.play(assets::SFX_MOVE);
                self.scene = Scene::Paused(Menu::TOP);
                return None;
            }
            if pad.pressed(Button::Select) {
                io.play(assets::SFX_RESET);
                return Some(self.reset());
            }
            self.journey.frames = self.journey.frames.saturating_add(1);
            match self.journey.seconds_left() {
                Some(0) => return Some(self.finish(io, Ending::Lost)),
                Some(1..=10) if self.journey.frames.is_multiple_of(60) => {
                    io.play(assets::SFX_TICK).pitch(12);
                }
                _ => {}
            }
        }
        let news = self.room.update(Controls {
            direction: pad.direction(),
            jump: pad.pressed(Button::A),
            lift: pad.pressed(Button::X),
            skill: pad.pressed(Button::B) || pad.pressed(Button::R),
        });
        self.room.show.feedback.deliver(io);
        if pad.pressed(Button::Y) && self.comms.takes_requests() {
            io.play(assets::SFX_CALL);
            self.comms = Comms::saying(self.hints.ask(&self.journey.place().script));
        } else {
            self.comms.update(io, pad.pressed(Button::Y));
        }
        io.music(match self.room.gimmick.motion {
            Motion::Down => assets::JINGLE_LOSE,
            Motion::Cheer => assets::JINGLE_WIN,
            _ => self.journey.place().area.music,
        });
        self.hear(io, news?)
    }

    fn hear(&mut self, io: &mut Io, news: News) -> Option<Scene> {
        let lines = match news {
            News::Left { secret } => {
                if let Some(order) = self.journey.order() {
                    return Some(self.serve(io, order));
                }
                let next = self.journey.onward(self.room.gimmick.chips, secret);
                return Some(match self.journey.room {
                    0 => Scene::Prologue(next),
                    _ => Scene::Enter(next, Entrance::Onward),
                });
            }
            News::Down => return Some(Scene::GameOver(Menu::TOP)),
            News::Won => return Some(self.finish(io, Ending::Finished)),
            News::Saved => {
                self.checkpoint = self.journey;
                if self.journey.route == Route::Story {
                    self.memory.story = Some(self.journey);
                    self.memory.save(io);
                }
                return None;
            }
            News::Hint => self.hints.nudge(&self.journey.place().script),
            News::Jammed if self.comms.lines == story::JAMMED => return None,
            News::Jammed => story::JAMMED,
            News::Data => {
                // In the first rooms, the opening line asks for just this.
                let greeting = self.journey.place().script.greeting;
                if self.journey.room > FIRST_SKILL || self.comms.lines != greeting {
                    return None;
                }
                &greeting[1..]
            }
            News::Crystal => {
                io.play(assets::SFX_CRYSTAL).priority(5);
                self.journey.crystal = true;
                story::CRYSTAL
            }
            News::GuardBroken(Guard::Shield) => story::SHIELD_BROKEN,
            News::GuardBroken(Guard::Iron) => story::IRON_BROKEN,
            News::GuardBroken(Guard::Stone) => story::STONE_BROKEN,
            News::GuardBroken(Guard::Height | Guard::Beaten) => story::BEATEN,
        };
        self.comms = Comms::saying(lines);
        None
    }

    fn serve(&mut self, io: &mut Io, order: usize) -> Scene {
        let served = Served::judge(order, self.room.gimmick.spent, self.hints);
        if Some(served.medal) > self.memory.medals[order] {
            self.memory.medals[order] = Some(served.medal);
            self.memory.save(io);
        }
        io.music(assets::JINGLE_WIN);
        Scene::Served(served, Menu::TOP)
    }

    pub(super) fn finish(&mut self, io: &mut Io, ending: Ending) -> Scene {
        if let Some(row) = self.journey.order() {
            return Scene::Orders(Menu { row });
        }
        let (won, route) = (ending == Ending::Finished, self.journey.route);
        self.journey.chips = self.journey.chips.saturating_add(self.room.gimmick.chips);
        let (score, best) = (self.journey.score(won), &mut self.memory.best[route as usize]);
        let outcome = Outcome { won, record: score > *best };
        *best = score.max(*best);
        if won && route == Route::Story {
            self.memory.story = None;
        }
        self.memory.save(io);
        io.end_play(ending, score);
        match (won, route) {
            (true, Route::Story) => Scene::Ending(outcome),
            (true, _) => Scene::Result(outcome, Menu::TOP),
            (false, _) => {
                io.music(assets::JINGLE_LOSE);
                Scene::Result(outcome, Menu::TOP)
            }
        }
    }
}
