//! The screens, and the ways from one to the next.

mod card;
mod orders;
mod play;
mod result;
mod title;

use kyotai::prelude::*;
use kyotai_kit::{Deaf, Menu, confirmed};

use orders::Served;
pub(crate) use play::Entrance;
pub(crate) use result::Outcome;

use crate::comms::Comms;
use crate::journey::{Journey, Route};
use crate::world::PARS;
use crate::{SaltOrder, assets, text, view};

/// A screen that follows play ignores buttons for this long, as the player may still be jumping.
const DEAF: Deaf = Deaf(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Title(Menu),
    Card(Journey),
    /// Sets a room out behind the wipe, and becomes `Play`.
    Enter(Journey, Entrance),
    Play,
    Paused(Menu),
    GameOver(Menu),
    Prologue(Journey),
    Ending(Outcome),
    Epilogue(Outcome),
    Result(Outcome, Menu),
    /// The list of side orders.
    Orders(Menu),
    Served(Served, Menu),
}

impl SaltOrder {
    pub(crate) fn open_scene(&mut self, scene: Scene) {
        (self.scene, self.age) = (scene, 0);
        self.comms = Comms::saying(match scene {
            Scene::Enter(journey, entrance) => self.enter(journey, entrance),
            Scene::Prologue(_) => text::story::PROLOGUE,
            Scene::Ending(_) => text::story::ENDING,
            Scene::Epilogue(_) => text::story::EPILOGUE,
            _ => &[],
        });
    }

    /// Runs a frame of the present scene, and returns the scene to wipe to, if it is over.
    pub(crate) fn update_scene(&mut self, io: &mut Io) -> Option<Scene> {
        let listening = DEAF.is_over(self.age);
        match &mut self.scene {
            Scene::Title(menu) => {
                io.music(assets::MUSIC_TITLE);
                let choices = title::Choices::new(self.memory, self.kiosk);
                let row = choose(menu, io, choices.rows())?;
                let journey = choices.journey(row);
                Some(match journey.route {
                    Route::SideOrder => Scene::Orders(Menu { row: self.memory.next_order() }),
                    _ => Scene::Card(journey),
                })
            }
            Scene::Orders(_) if io.pad(0).pressed(Button::B) => {
                io.play(assets::SFX_MOVE);
                Some(Scene::Title(Menu::TOP))
            }
            Scene::Orders(menu) => {
                io.music(assets::MUSIC_TITLE);
                let order = menu.update(io, PARS.len(), assets::SFX_MOVE)?;
                Some(self.set_out(io, Journey::side_order(order)))
            }
            Scene::Served(served, menu) => {
                served.sound(io, self.age);
                if self.age < orders::AWARDED {
                    return None;
                }
                let order = served.order;
                Some(match choose(menu, io, &text::AFTER_AN_ORDER)? {
                    0 => Scene::Orders(Menu { row: (order + 1) % PARS.len() }),
                    _ => self.set_out(io, Journey::side_order(order)),
                })
            }
            &mut Scene::Card(journey) => confirmed(io).then(|| self.set_out(io, journey)),
            Scene::Enter(..) | Scene::Play => self.play(io),
            Scene::Paused(menu) => {
                let row = choose(menu, io, &text::WHILE_PAUSED)?;
                // Start goes back to the game wherever the cursor is.
                if row == 0 || io.pad(0).pressed(Button::Start) {
                    self.scene = Scene::Play;
                    return None;
                }
                Some(if row == 1 { self.reset() } else { self.finish(io, Ending::Lost) })
            }
            Scene::GameOver(menu) if listening => Some(match choose(menu, io, &text::WHEN_DOWN)? {
                0 => self.back_to_the_save_point(),
                _ => self.finish(io, Ending::Lost),
            }),
            Scene::GameOver(_) => None,
            &mut Scene::Prologue(journey) => self
                .converse(io, assets::MUSIC_CORE)
                .then_some(Scene::Enter(journey, Entrance::Onward)),
            &mut Scene::Ending(outcome) if self.journey.crystal => {
                self.converse(io, assets::MUSIC_HOME).then_some(Scene::Epilogue(outcome))
            }
            &mut (Scene::Ending(outcome) | Scene::Epilogue(outcome)) => {
                self.converse(io, assets::MUSIC_HOME).then_some(Scene::Result(outcome, Menu::TOP))
            }
            Scene::Result(outcome, menu) => {
                outcome.sound(io, self.age);
                if self.age < result::COUNTED {
                    // A press finishes the counting, and only the next one chooses.
                    if listening && confirmed(io) {
                        self.age = result::COUNTED - 1;
                    }
                    return None;
                }
                Some(match choose(menu, io, &text::AFTER_A_GO)? {
                    0 => self.set_out(io, Journey::new(self.journey.route)),
                    _ => Scene::Title(Menu::TOP),
                })
            }
        }
    }

    /// Runs a frame of a scene that is all talk, and says whether it is over.
    fn converse(&mut self, io: &mut Io, music: Sound) -> bool {
        io.music(music);
        let pressed = |button| DEAF.is_over(self.age) && io.pad(0).pressed(button);
        let (hurried, skipped) = (pressed(Button::A) || pressed(Button::Y), pressed(Button::Start));
        self.comms.update(io, hurried);
        skipped || self.comms.lines.is_empty()
    }

    /// Leaves the screen on its top layer, with no camera.
    pub(crate) fn draw_scene(&self, screen: &mut Screen) {
        let Self { room, journey, comms, age, .. } = self;
        match self.scene {
            Scene::Title(menu) => title::draw(screen, *age, menu, self.memory, self.kiosk),
            Scene::Card(journey) => card::draw(screen, journey.place().area, *age),
            Scene::Enter(..) | Scene::Play => {
                view::draw(screen, room, journey);
                view::speech::draw_in_play(screen, comms, self.hints);
            }
            Scene::Orders(menu) => orders::draw(screen, menu, &self.memory),
            Scene::Served(served, menu) => served.draw(screen, *age, menu),
            Scene::Paused(menu) => card::draw_paused(screen, room, journey, menu),
            Scene::GameOver(menu) => result::draw_game_over(screen, journey, *age, menu),
            Scene::Prologue(_) => view::speech::draw_scene(screen, assets::OPENING, comms),
            Scene::Ending(_) | Scene::Epilogue(_) => {
                view::speech::draw_scene(screen, assets::ENDING, comms);
            }
            Scene::Result(outcome, menu) => {
                let best = self.memory.best_on(journey.route).unwrap_or(0);
                outcome.draw(screen, journey, *age, menu, best);
            }
        }
    }
}

fn choose(menu: &mut Menu, io: &mut Io, rows: &[Phrase]) -> Option<usize> {
    let row = menu.update(io, rows.len(), assets::SFX_MOVE)?;
    io.play(assets::SFX_CHOOSE);
    Some(row)
}
