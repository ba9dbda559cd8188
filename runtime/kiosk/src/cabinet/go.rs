//! One visitor's game.

use std::path::PathBuf;

use anyhow::Result;
use kyotai::host::Hands;
use kyotai::prelude::*;
use kyotai_console::{About, Controls};
use kyotai_format::limits::{FRAME_RATE, PADS};
use kyotai_host::{Session, Setup, Source, Trouble, VideoChip};
use kyotai_net::Parting;
use kyotai_shell::{Order, RESULT_FRAMES, SystemMenu, look};

use super::afterwards::{Afterwards, Played};
use super::{Booth, Scene, Showing, Stand};
use crate::config::CoinKey;
use crate::memory::RUNNING_REPLAY;
use crate::records::{Event, Outcome, Titled};

const COUNTDOWN_FRAMES: u32 = 10 * FRAME_RATE;
const CLOCK_FRAMES: u32 = 30 * FRAME_RATE;
/// The clock's figures hide part of the game, so they leave after this long until the countdown.
const NOTICE_FRAMES: u32 = 3 * FRAME_RATE;
/// Someone who is looking for the plug has not walked away.
const UNPLUGGED_FRAMES: u32 = 120 * FRAME_RATE;
/// A pad that was pressed less than this was only knocked.
const PLAYER_PRESSES: u32 = 3;

pub(super) struct Go {
    pub(super) session: Session,
    cart: usize,
    id: String,
    visit: String,
    age: u32,
    /// Frames that the cart has run for.
    played: u32,
    /// Frames until the time is up, if there is a limit.
    left: Option<u32>,
    /// The latest that the cart has given, if it may be kept.
    score: Option<u32>,
    /// Each pad, and how often it has been pressed.
    pads: [(Hands, u32); PADS],
    menu: Option<SystemMenu>,
    /// That menu was opened by a pad being unplugged.
    is_clock_stopped: bool,
    unplugged: [bool; PADS],
    /// How it ended, and when.
    ended: Option<(Played, u32)>,
}

/// With no save: each visitor starts clean.
pub(super) fn setup(record: Option<PathBuf>) -> Setup {
    let mut setup = Setup::new(Source::live());
    (setup.seed, setup.kiosk) = (fastrand::u64(..), true);
    (setup.record, setup.checks, setup.journal) = (record, false, true);
    setup
}

fn insert(stand: &Stand, cart: usize) -> Result<Session> {
    let cart = stand.carts[cart].load()?;
    let start = |record| Session::start(&cart, setup(record));
    let running = stand.home.data.path(RUNNING_REPLAY);
    // Only a recording that replaces nothing is written under its own name as it goes.
    let _ = std::fs::remove_file(&running);
    start(Some(running)).or_else(|_| start(None))
}

impl Go {
    /// Starts the cart afresh, or takes on a session: its demo, or a shared game. `again` is the visitor's first go of it.
    pub(super) fn start(
        stand: &mut Stand,
        cart: usize,
        demo: Option<Box<Session>>,
        again: Option<String>,
    ) -> Scene {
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
        stand.record_what_is_shown();
        let (game, revision) = (Titled::of(&*info), Some(format!("{:016x}", info.revision)));
        let id = stand.record(Event::Start { game, revision, again: again.clone() });
        stand.stage.swallow();
        stand.stage.play(look::INSERT);
        Scene::Go(Box::new(Self {
            session,
            cart,
            visit: again.unwrap_or_else(|| id.clone()),
            id,
            age: 0,
            played: 0,
            left: stand.config.limit_of(&info.id),
            score: None,
            pads: [(Hands::IDLE, 0); PADS],
            menu: None,
            is_clock_stopped: false,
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
        } else if stand.idle >= self.patience(stand) + COUNTDOWN_FRAMES {
            Some(Outcome::Idle)
        } else if self.left == Some(0) {
            Some(Outcome::TimeUp)
        } else if self.menu.is_some() && lost.is_none() {
            self.update_menu(stand, controls)
        } else if controls.home || lost.is_some() {
            self.is_clock_stopped = lost.is_some();
            let mut booth = Booth::new(&mut stand.home, Some(&mut self.session));
            self.menu = Some(SystemMenu::over_game(&mut stand.stage, &mut booth, lost));
            None
        } else {
            self.play(stand, video)
        };
        self.left = self.left.map(|left| left.saturating_sub((!self.is_clock_stopped).into()));
        self.session.keep_in_touch(self.is_clock_stopped);
        let outcome = outcome.or_else(|| self.hear_parting(stand))?;
        stand.home.part_from(&mut self.session);
        let played = self.end(stand, outcome);
        Some(Afterwards::open(stand, played))
    }

    /// A shared go ends for all when it ends for one. A result that is being shown stays.
    fn hear_parting(&mut self, stand: &mut Stand) -> Option<Outcome> {
        let parting = self.session.parting().filter(|_| self.ended.is_none())?;
        // The cabinets' clocks were not started in the same frame.
        if matches!(parting, Parting::Left(_)) && self.left.is_some_and(|left| left < NOTICE_FRAMES)
        {
            return Some(Outcome::TimeUp);
        }
        let why = Trouble::from(parting);
        if let Some(note) = self.session.keep_desync(Some(&stand.home.data)) {
            stand.fault(Some(&stand.id(self.cart)), &format!("{why} {note}"));
        }
        stand.stage.say(why.text());
        Some(Outcome::Quit)
    }

    /// Frames without a press before the countdown starts.
    fn patience(&self, stand: &Stand) -> u32 {
        stand.config.idle_frames.max(if self.is_clock_stopped { UNPLUGGED_FRAMES } else { 0 })
    }

    /// Returns an outcome once there is nothing more to show.
    fn play(&mut self, stand: &mut Stand, video: &mut dyn VideoChip) -> Option<Outcome> {
        let mut input = stand.stage.cart_input();
        if !stand.config.free_play && stand.config.coin_key == CoinKey::Select {
            input.pads.iter_mut().for_each(|pad| pad.buttons &= !Button::Select.bit());
        }
        input.frames_left = self.left.map_or(0, |left| left.max(1));
        for ((hands, presses), pad) in self.pads.iter_mut().zip(input.pads) {
            hands.advance(pad, Default::default());
            *presses += u32::from(hands.pad.any_pressed());
        }
        let before = self.session.frame();
        let stepped = self.session.step(input, stand.stage.view(), video);
        let has_run = self.session.frame() != before;
        self.played += 1;
        if let Some(error) = stepped.err().or(self.session.crash()) {
            stand.blame(self.cart, &error, self.session.replay().ok().as_deref());
            return Some(Outcome::Crash);
        }
        let game = self.session.game();
        let ranked = game.progress.ranked_result();
        let has_begun_again = has_run && game.output().play_started;
        let so_far = game.output().score.or(self.score.filter(|_| !has_begun_again));
        self.score = so_far.filter(|_| game.progress.is_ranked());
        if let Some(result) = game.output().play_ended.filter(|_| has_run) {
            let outcome =
                if result.ending == Ending::Lost { Outcome::Lost } else { Outcome::Finished };
            self.score = ranked.map(|result| result.score);
            self.end(stand, outcome);
        }
        // A go is one play, so "play again" ends it too.
        let (played, at) = self.ended.as_ref()?;
        (self.age - at >= 2 * RESULT_FRAMES || has_begun_again).then_some(played.outcome)
    }

    fn update_menu(&mut self, stand: &mut Stand, controls: &Controls) -> Option<Outcome> {
        let mut booth = Booth::new(&mut stand.home, Some(&mut self.session));
        let order = self.menu.as_mut()?.update(&mut stand.stage, &mut booth, controls)?;
        self.menu = None;
        self.is_clock_stopped = false;
        (order == Order::Quit).then_some(Outcome::Quit)
    }

    /// Writes the go down, the first time that it is called.
    pub(super) fn end(&mut self, stand: &mut Stand, outcome: Outcome) -> Played {
        if let Some((played, _)) = &self.ended {
            return played.clone();
        }
        let id = &stand.id(self.cart);
        let score = self.score.filter(|_| outcome != Outcome::Crash);
        let row = score.and_then(|it| stand.add_score(id, it));
        let is_unattended = outcome == Outcome::Idle && self.menu.is_none();
        let frames = self.played.saturating_sub(if is_unattended { stand.idle } else { 0 });
        let (go, players) = (self.id.clone(), self.players());
        stand.record(Event::End {
            go: go.clone(),
            ending: outcome,
            seconds: (frames + FRAME_RATE / 2) / FRAME_RATE,
            score,
            players: players.len() as u8,
        });
        if outcome != Outcome::Crash && stand.memory.strikes.remove(id).is_some() {
            stand.keep_memory();
        }
        // Or a later hang in a demo would be given this replay.
        let _ = std::fs::remove_file(stand.home.data.path(RUNNING_REPLAY));
        let played = Played {
            cart: self.cart,
            go,
            visit: self.visit.clone(),
            outcome,
            score: score.filter(|&score| score > 0),
            row,
            players,
        };
        self.ended.insert((played, self.age)).0.clone()
    }

    /// The pads that were used. There is always one.
    fn players(&self) -> Vec<usize> {
        let seats = 0..usize::from(self.session.cart().info.players());
        let pads: Vec<_> = seats.filter(|&pad| self.pads[pad].1 >= PLAYER_PRESSES).collect();
        if pads.is_empty() { vec![0] } else { pads }
    }

    pub(super) fn draw(&mut self, screen: &mut Screen, stand: &mut Stand) {
        let away = stand.idle.checked_sub(self.patience(stand)).filter(|_| self.ended.is_none());
        let left = self.left.filter(|&left| left < CLOCK_FRAMES && self.ended.is_none());
        if let Some(menu) = &self.menu {
            menu.draw(screen, &mut Booth::new(&mut stand.home, Some(&mut self.session)));
        }
        self.session.draw_signs(screen, self.menu.is_some() || away.is_some());
        if self.is_clock_stopped && self.left.is_some() {
            let words = Phrase::new("The clock is stopped", "じかんは とまっています");
            screen.text(words, (WIDTH / 2, 196)).center().color(look::MINT).outline(look::INK);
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
