//! One visitor's game.

use anyhow::Result;
use kyotai::prelude::*;
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::{Controls, Session, Setup, Source, VideoChip};
use kyotai_shell::{Choice, Menu, RESULT_FRAMES, Row, Value, cards, look};

use super::afterwards::{Afterwards, Played};
use super::{Scene, Showing, Stand};
use crate::config::CoinKey;
use crate::memory::RUNNING_REPLAY;
use crate::records::{Event, Outcome};

const COUNTDOWN_FRAMES: u32 = 10 * FRAME_RATE;
const CLOCK_FRAMES: u32 = 30 * FRAME_RATE;
/// The clock's figures hide part of the game, so they leave after this long until the countdown.
const NOTICE_FRAMES: u32 = 3 * FRAME_RATE;

#[derive(Clone, Copy)]
enum Item {
    Resume,
    HowToPlay,
    Language,
    End,
}

pub(super) struct Go {
    pub(super) session: Session,
    cart: usize,
    id: String,
    age: u32,
    menu: Option<Menu>,
    is_reading: bool,
    unplugged: usize,
    /// How it ended, and when.
    ended: Option<(Played, u32)>,
}

fn rows(stand: &Stand) -> [Row<Item>; 4] {
    [
        Row::new(Item::Resume, Phrase::new("Resume", "つづける")),
        Row::new(Item::HowToPlay, cards::HOW_TO_PLAY),
        Row::new(Item::Language, Phrase::new("Language", "ことば"))
            .showing(Value::Language(stand.shell.language())),
        Row::new(Item::End, Phrase::new("End my go", "おわりにする")),
    ]
}

/// With no save: each visitor starts clean.
fn insert(stand: &Stand, cart: usize) -> Result<Session> {
    let start = |record| {
        let mut setup = Setup::new(Source::live());
        (setup.seed, setup.kiosk) = (fastrand::u64(..), true);
        (setup.record, setup.checks, setup.journal) = (record, false, true);
        Session::start(&stand.carts[cart], setup)
    };
    let running = stand.shell.data.path(RUNNING_REPLAY);
    // Only a recording that replaces nothing is written under its own name as it goes.
    let _ = std::fs::remove_file(&running);
    start(Some(running)).or_else(|_| start(None))
}

impl Go {
    /// Starts the cart afresh, or from where its demo is.
    pub(super) fn start(stand: &mut Stand, cart: usize, demo: Option<Box<Session>>) -> Scene {
        let mut session = match demo.map_or_else(|| insert(stand, cart), |demo| Ok(*demo)) {
            Ok(session) => session,
            Err(error) => {
                stand.blame(cart, &error, None);
                return Scene::rest(stand, cart + 1);
            }
        };
        session.take_over();
        if !stand.config.free_play {
            stand.memory.credits -= 1;
            stand.keep_memory();
        }
        let info = stand.carts[cart].info;
        let id = stand.record(Event::Start {
            cart: info.id.into(),
            title: info.title.get(Language::English).into(),
        });
        stand.shell.stage.swallow();
        stand.shell.stage.io.play(look::INSERT);
        Scene::Go(Box::new(Self {
            session,
            cart,
            id,
            age: 0,
            menu: None,
            is_reading: false,
            unplugged: usize::MAX,
            ended: None,
        }))
    }

    pub(super) fn showing(&self) -> Showing {
        if self.menu.is_some() { Showing::Menu } else { Showing::Game }
    }

    pub(super) fn update(
        &mut self,
        stand: &mut Stand,
        controls: &Controls,
        video: &mut dyn VideoChip,
    ) -> Option<Scene> {
        self.age = self.age.saturating_add(1);
        let unplugged = controls.unplugged.iter().filter(|&&is_gone| is_gone).count();
        let lost_pad = unplugged > std::mem::replace(&mut self.unplugged, unplugged);
        let outcome = if self.ended.is_some() {
            self.play(stand, video)
        } else if stand.idle >= stand.config.idle_frames + COUNTDOWN_FRAMES {
            Some(Outcome::Idle)
        } else if self.age == stand.config.limit_frames {
            Some(Outcome::TimeUp)
        } else if self.menu.is_some() {
            self.update_menu(stand, controls.home)
        } else if controls.home || lost_pad {
            self.menu = Some(Menu::default());
            stand.shell.stage.swallow();
            stand.shell.stage.io.play(look::OPEN);
            None
        } else {
            self.play(stand, video)
        };
        let played = self.end(stand, outcome?, None);
        Some(Afterwards::open(stand, played))
    }

    /// Returns an outcome once there is nothing more to show.
    fn play(&mut self, stand: &mut Stand, video: &mut dyn VideoChip) -> Option<Outcome> {
        let mut input = stand.shell.stage.cart_input();
        if !stand.config.free_play && stand.config.coin_key == CoinKey::Select {
            input.pads.iter_mut().for_each(|pad| pad.buttons &= !Button::Select.bit());
        }
        let stepped = self.session.step(input, stand.shell.stage.view(), video);
        if let Some(error) = stepped.err().or(self.session.crash()) {
            stand.blame(self.cart, &error, self.session.replay().ok().as_deref());
            return Some(Outcome::Crash);
        }
        if let Some(result) = self.session.output().play_ended {
            let outcome =
                if result.ending == Ending::Lost { Outcome::Lost } else { Outcome::Finished };
            self.end(stand, outcome, self.session.ranked_result().map(|result| result.score));
        }
        // A go is one play, so "play again" ends it too.
        let (played, at) = self.ended.as_ref()?;
        (self.age - at >= 2 * RESULT_FRAMES || self.session.output().play_started)
            .then_some(played.outcome)
    }

    fn update_menu(&mut self, stand: &mut Stand, home: bool) -> Option<Outcome> {
        let (rows, shell) = (rows(stand), &mut stand.shell);
        if self.is_reading {
            self.is_reading = !(shell.stage.confirmed() || shell.stage.cancelled() || home);
            return None;
        }
        match self.menu.as_mut()?.update(&mut shell.stage, &rows).or(home.then_some(Choice::Back))?
        {
            Choice::Row(Item::HowToPlay, _) => self.is_reading = true,
            Choice::Row(Item::Language, step) => {
                shell.passing_language = Some(shell.language_after(step))
            }
            Choice::Row(Item::End, _) => return Some(Outcome::Quit),
            Choice::Row(Item::Resume, _) | Choice::Back => {
                self.menu = None;
                shell.stage.swallow();
            }
        }
        None
    }

    /// Writes the go down, the first time that it is called.
    pub(super) fn end(
        &mut self,
        stand: &mut Stand,
        outcome: Outcome,
        score: Option<u32>,
    ) -> Played {
        if let Some((played, _)) = &self.ended {
            return played.clone();
        }
        let id = stand.carts[self.cart].info.id;
        let row = score.and_then(|score| Some((stand.shell.scores.add(id, score)?, score)));
        if row.is_some() {
            stand.shell.keep_scores();
        }
        let played_frames =
            self.age - if outcome == Outcome::Idle { stand.idle.min(self.age) } else { 0 };
        let seconds = (played_frames + FRAME_RATE / 2) / FRAME_RATE;
        stand.record(Event::End { go: self.id.clone(), ending: outcome, seconds, score });
        if outcome != Outcome::Crash && stand.memory.strikes.remove(id).is_some() {
            stand.keep_memory();
        }
        // Or a later hang in a demo would be given this replay.
        let _ = std::fs::remove_file(stand.shell.data.path(RUNNING_REPLAY));
        let played = Played { cart: self.cart, go: self.id.clone(), outcome, row };
        self.ended.insert((played, self.age)).0.clone()
    }

    pub(super) fn draw(&mut self, stand: &mut Stand) -> Option<&mut Session> {
        let (rows, info, config) = (rows(stand), &self.session.cart().info, &stand.config);
        let screen = &mut *stand.shell.stage.screen;
        let away = stand.idle.checked_sub(config.idle_frames).filter(|_| self.ended.is_none());
        let left = config
            .limit_frames
            .checked_sub(self.age)
            .filter(|&left| left < CLOCK_FRAMES && self.ended.is_none());
        if self.menu.is_some() || away.is_some() || left.is_some() {
            look::game(screen);
        }
        if let Some(menu) = self.menu {
            look::dim(screen);
            if self.is_reading {
                cards::how_to_play(screen, info);
                look::footer(screen, &[look::RETURN]);
            } else {
                menu.draw(screen, info.title, &rows);
            }
        }
        if let Some(left) = left {
            draw_clock(screen, left);
        }
        if let Some(away) = away {
            let (_, y) =
                look::card(screen, Phrase::new("Still there?", "まだ あそんでいますか？"), 200, 60);
            let seconds = COUNTDOWN_FRAMES.saturating_sub(away).div_ceil(FRAME_RATE);
            screen.text(seconds, (WIDTH / 2, y + 2)).center().scale(3).outline(look::INK);
            let how = Phrase::new("Press any button to go on", "ボタンを おすと つづけられます");
            screen.text(how, (WIDTH / 2, y + 45)).center().color(look::MINT);
        }
        Some(&mut self.session)
    }
}

fn draw_clock(screen: &mut Screen, frames_left: u32) {
    let color = if frames_left < COUNTDOWN_FRAMES { look::GOLD } else { Color::WHITE };
    let half = (frames_left * WIDTH as u32 / 2).div_ceil(CLOCK_FRAMES) as i32;
    screen.rect((0, 0, WIDTH, 3), look::INK);
    screen.rect((WIDTH / 2 - half, 0, 2 * half, 2), color);
    if !(COUNTDOWN_FRAMES..CLOCK_FRAMES - NOTICE_FRAMES).contains(&frames_left) {
        let seconds = frames_left.div_ceil(FRAME_RATE);
        look::panel(screen, (WIDTH / 2 - 22, -3, 44, 21));
        screen.text(format_args!("0:{seconds:02}"), (WIDTH / 2, 3)).center().color(color);
    }
}
