//! The page's carts. Each is given a machine when it is first played, and keeps it.

use kyotai::{Phrase, Sprite};
use kyotai_console::{About, Pace, Refused, Resumed, Shelf, Slot, Stored, Table};
use kyotai_format::input::View;
use kyotai_machine::replay::Replay;

use crate::browser::written;
use crate::cart::Cart;
use crate::host::Page;
use crate::inserted::{Inserted, Playback};
use crate::moments::{Checksum, Kind, Moments};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InConsole {
    Nothing,
    Demo,
    Game,
}

pub(crate) struct Place {
    pub(crate) cart: &'static Cart,
    pub(crate) scores: Stored<Table>,
    pub(crate) game: Option<Inserted>,
    pub(crate) demo: Option<Playback>,
    pub(crate) has_stored_quick: bool,
    has_stored_game: bool,
    /// Its game was left, and can go on.
    is_parked: bool,
    /// For writing that game.
    pace: Pace,
    /// The suspended game that this page last read or wrote.
    known: Option<Checksum>,
}

impl Place {
    pub(crate) fn new(number: usize) -> Self {
        let cart = Cart::read(number);
        Self {
            cart,
            scores: Stored::new(Slot::Scores, Pace::BRISK),
            game: None,
            demo: None,
            has_stored_quick: false,
            has_stored_game: Kind::Suspended.key(cart.id).exists(),
            is_parked: false,
            pace: Pace::BRISK,
            known: None,
        }
    }

    pub(crate) fn is_failing(&self) -> bool {
        let is_unsaved = self.game.as_ref().is_some_and(|it| it.progress.save_pace().is_failing());
        is_unsaved || self.scores.pace.is_failing() || self.is_parked && self.pace.is_failing()
    }

    /// A frame has passed with its game out of the console. Gives what the player should be told.
    pub(crate) fn wait(&mut self, moments: &mut Moments) -> Option<Phrase> {
        self.pace.pass(1);
        if self.is_parked && self.pace.is_due(true) {
            // The pace remembers a failure, and the screen shows it.
            let _ = self.suspend(moments);
        }
        let inserted = self.game.as_mut()?;
        inserted.game().idle();
        inserted.progress.news()
    }

    /// Writes its game, unless that has crashed, to be resumed by a later page.
    pub(crate) fn suspend(&mut self, moments: &mut Moments) -> Result<(), Refused> {
        let Some(inserted) = self.game.as_mut().filter(|it| it.progress.fault().is_none()) else {
            return Ok(());
        };
        let written = moments.write(inserted, Kind::Suspended, self.known);
        self.known = written.ok().or(self.known);
        self.has_stored_game |= written.is_ok();
        self.pace.tried(written.is_ok());
        written.map(drop)
    }
}

impl Shelf for Page {
    fn count(&self) -> usize {
        self.places.len()
    }

    fn about(&self, cart: usize) -> &dyn About {
        self.places[cart].cart
    }

    fn label(&mut self, cart: usize) -> Option<Sprite> {
        let Cart { rom, label, .. } = *self.places[cart].cart;
        let index = label?;
        self.labels.get(cart as u64, |found| found(rom, index))
    }

    fn best_score(&self, cart: usize) -> Option<u32> {
        self.places[cart].scores.first().map(|row| row.score)
    }

    fn is_suspended(&self, cart: usize) -> bool {
        self.places[cart].is_parked || self.places[cart].has_stored_game
    }

    fn turn_to(&mut self) -> Option<usize> {
        self.turn_to.take()
    }

    fn choose(&mut self, cart: usize) {
        self.chosen = cart;
    }

    fn start_demo(&mut self, cart: usize) {
        let place = &mut *self.places[cart];
        if place.demo.is_none() {
            let replay = Replay::parse(place.cart.demo).ok();
            place.demo = replay.map(|replay| Playback::new(place.cart, replay));
        }
        if let Some(demo) = &mut place.demo {
            demo.power_on();
            self.chosen = cart;
            self.in_console = InConsole::Demo;
        }
    }

    fn step_demo(&mut self, view: View) {
        let demo = self.places[self.chosen].demo.as_mut();
        let Some(demo) = demo.filter(|_| self.in_console == InConsole::Demo) else { return };
        if demo.is_played_out() {
            demo.power_on();
        }
        demo.step(Some(view));
        if demo.inserted.progress.fault().is_some() {
            self.in_console = InConsole::Nothing;
        }
    }

    fn play(&mut self, cart: usize) -> Option<Resumed> {
        self.chosen = cart;
        self.in_console = InConsole::Game;
        let (id, has_launcher) = (self.places[cart].cart.id, self.has_launcher());
        if has_launcher && self.habits.last_game != id {
            self.habits.change().last_game = written(id);
        }
        let place = &mut *self.places[cart];
        place.has_stored_quick = Kind::Quick.key(id).exists();
        if core::mem::take(&mut place.is_parked) {
            return Some(Resumed::Done);
        }
        let inserted = place.game.get_or_insert_with(|| Inserted::live(place.cart));
        inserted.restart();
        if !has_launcher || !Kind::Suspended.key(id).exists() {
            return Some(Resumed::Done);
        }
        // It stays in storage until the game is left again, so that a crash does not take it.
        match self.moments.take_up(inserted, Kind::Suspended) {
            Ok(checksum) => place.known = Some(checksum),
            Err(miss) => {
                place.has_stored_game = Kind::Suspended.set_aside(id).is_err();
                return Some(self.missed(miss));
            }
        }
        Some(Resumed::Done)
    }

    fn eject(&mut self) {
        if self.played().is_some_and(|game| game.progress.fault().is_none()) {
            let place = &mut *self.places[self.chosen];
            place.is_parked = true;
            place.pace.ask();
        }
        self.in_console = InConsole::Nothing;
    }
}
