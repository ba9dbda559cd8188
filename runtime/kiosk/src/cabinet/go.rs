//! One visitor's game.

use anyhow::Result;
use kyotai::prelude::*;
use kyotai_console::{About, Controls};
use kyotai_format::limits::{FRAME_RATE, PADS};
use kyotai_host::{Session, Setup, Source, VideoChip};
use kyotai_shell::{Order, RESULT_FRAMES, SystemMenu, look};

use super::afterwards::{Afterwards, Played};
use super::{Booth, Scene, Showing, Stand};
use crate::config::CoinKey;
use crate::memory::RUNNING_REPLAY;
use crate::records::{Event, Outcome};

const COUNTDOWN_FRAMES: u32 = 10 * FRAME_RATE;
const CLOCK_FRAMES: u32 = 30 * FRAME_RATE;
/// The clock's figures hide part of the game, so they leave after this long until the countdown.
const NOTICE_FRAMES: u32 = 3 * FRAME_RATE;

pub(super) struct Go {
    pub(super) session: Session,
    cart: usize,
    id: String,
    age: u32,
    menu: Option<SystemMenu>,
    unplugged: [bool; PADS],
    /// How it ended, and when.
    ended: Option<(Played, u32)>,
}

/// With no save: each visitor starts clean.
fn insert(stand: &Stand, cart: usize) -> Result<Session> {
    let cart = stand.carts[cart].load()?;
    let start = |record| {
        let mut setup = Setup::new(Source::live());
        (setup.seed, setup.kiosk) = (fastrand::u64(..), true);
        (setup.record, setup.checks, setup.journal) = (record, false, true);
        Session::start(&cart, setup)
    };
    let running = stand.home.data.path(RUNNING_REPLAY);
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
        let info = session.cart().info.clone();
        stand.stage.seat(info.players());
        let id =
            stand.record(Event::Start { cart: info.id.clone(), title: info.title().en.into() });
        stand.stage.swallow();
        stand.stage.play(look::INSERT);
        Scene::Go(Box::new(Self {
            session,
            cart,
            id,
            age: 0,
            menu: None,
            unplugged: [true; PADS],
            ended: None,
        }))
    }

    pub(super) fn showing(&self) -> Showing<'static> {
        if self.menu.is_some() { Showing::Menu } else { Showing::Game }
    }

    pub(super) fn update(
        &mut self,
        stand: &mut Stand,
        controls: &Controls,
        video: &mut dyn VideoChip,
    ) -> Option<Scene> {
        self.age = self.age.saturating_add(1);
        let before = std::mem::replace(&mut self.unplugged, controls.unplugged);
        let lost = (0..PADS).find(|&player| controls.unplugged[player] && !before[player]);
        let outcome = if self.ended.is_some() {
            self.play(stand, video)
        } else if stand.idle >= stand.config.idle_frames + COUNTDOWN_FRAMES {
            Some(Outcome::Idle)
        } else if self.age == stand.config.limit_frames {
            Some(Outcome::TimeUp)
        } else if self.menu.is_some() {
            self.update_menu(stand, controls)
        } else if controls.home || lost.is_some() {
            let mut booth = Booth { home: &mut stand.home, session: Some(&mut self.session) };
            self.menu = Some(SystemMenu::over_game(&mut stand.stage, &mut booth, lost));
            None
        } else {
            self.play(stand, video)
        };
        let played = self.end(stand, outcome?, None);
        Some(Afterwards::open(stand, played))
    }

    /// Returns an outcome once there is nothing more to show.
    fn play(&mut self, stand: &mut Stand, video: &mut dyn VideoChip) -> Option<Outcome> {
        let mut input = stand.stage.cart_input();
        if !stand.config.free_play && stand.config.coin_key == CoinKey::Select {
            input.pads.iter_mut().for_each(|pad| pad.buttons &= !Button::Select.bit());
        }
        let stepped = self.session.step(input, stand.stage.view(), video);
        if let Some(error) = stepped.err().or(self.session.crash()) {
            stand.blame(self.cart, &error, self.session.replay().ok().as_deref());
            return Some(Outcome::Crash);
        }
        let game = self.session.game();
        let (ranked, has_begun_again) = (game.progress.ranked_result(), game.output().play_started);
        if let Some(result) = game.output().play_ended {
            let outcome =
                if result.ending == Ending::Lost { Outcome::Lost } else { Outcome::Finished };
            self.end(stand, outcome, ranked.map(|result| result.score));
        }
        // A go is one play, so "play again" ends it too.
        let (played, at) = self.ended.as_ref()?;
        (self.age - at >= 2 * RESULT_FRAMES || has_begun_again).then_some(played.outcome)
    }

    fn update_menu(&mut self, stand: &mut Stand, controls: &Controls) -> Option<Outcome> {
        let mut booth = Booth { home: &mut stand.home, session: Some(&mut self.session) };
        let order = self.menu.as_mut()?.update(&mut stand.stage, &mut booth, controls)?;
        self.menu = None;
        (order == Order::Quit).then_some(Outcome::Quit)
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
        let id = &stand.id(self.cart);
        let row = score.and_then(|score| {
            Some((stand.home.change_scores(id, true, |table| table.add(score))?, score))
        });
        let played_frames =
            self.age - if outcome == Outcome::Idle { stand.idle.min(self.age) } else { 0 };
        let seconds = (played_frames + FRAME_RATE / 2) / FRAME_RATE;
        stand.record(Event::End { go: self.id.clone(), ending: outcome, seconds, score });
        if outcome != Outcome::Crash && stand.memory.strikes.remove(id).is_some() {
            stand.keep_memory();
        }
        // Or a later hang in a demo would be given this replay.
        let _ = std::fs::remove_file(stand.home.data.path(RUNNING_REPLAY));
        let played = Played { cart: self.cart, go: self.id.clone(), outcome, row };
        self.ended.insert((played, self.age)).0.clone()
    }

    pub(super) fn draw(&mut self, screen: &mut Screen, stand: &mut Stand) {
        let config = &stand.config;
        let away = stand.idle.checked_sub(config.idle_frames).filter(|_| self.ended.is_none());
        let left = config
            .limit_frames
            .checked_sub(self.age)
            .filter(|&left| left < CLOCK_FRAMES && self.ended.is_none());
        if let Some(menu) = &self.menu {
            menu.draw(
                screen,
                &mut Booth { home: &mut stand.home, session: Some(&mut self.session) },
            );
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
