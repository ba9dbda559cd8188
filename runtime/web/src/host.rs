//! What a page does for the shell.

use kyotai::{Language, Phrase};
use kyotai_console::{
    Device, Display, Exit, Game, Host, Offers, Pace, Remap, Resumed, Room, Settings, Shelf, Slot,
    Stored, Table, words,
};
use kyotai_shell::Labels;

use crate::bindings::Bindings;
use crate::browser;
use crate::habits::Habits;
use crate::inserted::Inserted;
use crate::moments::{Kind, Miss, Moments};
use crate::shelf::{InConsole, Place};
use crate::storage::Blobs;

const FILES: Phrase = Phrase::new("Save file and licences", "セーブファイルと ライセンス");
const UNREADABLE: Phrase = Phrase::new(
    "That moment is damaged, or needs a newer page. It is kept.",
    "その きろくは よめません。きろくは のこります。",
);

/// What the browser is like.
#[derive(Clone, Copy, Default)]
pub(crate) struct System {
    pub(crate) language: Language,
    pub(crate) reduces_motion: bool,
    pub(crate) has_fullscreen: bool,
}

pub(crate) struct Page {
    pub(crate) system: System,
    pub(crate) places: &'static mut [&'static mut Place],
    /// The cart that is in, or that the launcher is on.
    pub(crate) chosen: usize,
    pub(crate) in_console: InConsole,
    pub(crate) turn_to: Option<usize>,
    pub(crate) labels: &'static mut Labels,
    pub(crate) moments: Moments,
    settings: Stored<Settings>,
    pub(crate) bindings: Stored<Bindings>,
    pub(crate) habits: Stored<Habits>,
    room: &'static mut Room,
    /// For the player.
    pub(crate) news: Option<Phrase>,
}

impl Page {
    #[inline(never)]
    pub(crate) fn new(carts: usize, system: System) -> Self {
        let places: heapless::Vec<_, { kyotai_format::limits::PAGE_CARTS }> =
            (0..carts).map(|number| browser::keep(Place::new(number))).collect();
        let mut page = Self {
            system,
            places: browser::keep(places),
            chosen: 0,
            in_console: InConsole::Nothing,
            turn_to: None,
            labels: browser::keep(Labels::default()),
            moments: Moments::new(),
            settings: Stored::new(Slot::Settings, Pace::BRISK),
            bindings: Stored::new(Slot::Buttons, Pace::BRISK),
            habits: Stored::new(Slot::Settings, Pace::BRISK),
            room: &mut browser::claim(1)[0],
            news: None,
        };
        page.read();
        page.turn_to = page.places.iter().position(|place| place.cart.id == page.habits.last_game);
        page
    }

    /// Takes in what is stored. What is refused stays at its default, and shows once it is changed.
    pub(crate) fn read(&mut self) {
        let _ = self.settings.read(&mut Blobs::Console, self.room);
        let _ = self.bindings.read(&mut Blobs::Console, self.room);
        let _ = self.habits.read(&mut Blobs::Page, self.room);
        for place in self.places.iter_mut() {
            let _ = place.scores.read(&mut Blobs::Cart(place.cart.id), self.room);
        }
    }

    /// A frame has passed: writes what is due, apart from the save of the game that is in.
    pub(crate) fn pass(&mut self, is_paused: bool) {
        for pace in [&mut self.settings.pace, &mut self.bindings.pace, &mut self.habits.pace] {
            pace.pass(1);
        }
        self.settings.write_if_due(&mut Blobs::Console, self.room, true);
        self.bindings.write_if_due(&mut Blobs::Console, self.room, true);
        self.habits.write_if_due(&mut Blobs::Page, self.room, true);
        for (number, place) in self.places.iter_mut().enumerate() {
            place.scores.pace.pass(1);
            place.scores.write_if_due(&mut Blobs::Cart(place.cart.id), self.room, is_paused);
            if number != self.chosen || self.in_console != InConsole::Game {
                self.news = place.wait(&mut self.moments).or(self.news);
            }
        }
    }

    pub(crate) fn has_launcher(&self) -> bool {
        self.places.len() > 1
    }

    /// The game that is in, unless that is a demo.
    pub(crate) fn played(&mut self) -> Option<&mut Inserted> {
        self.places[self.chosen].game.as_mut().filter(|_| self.in_console == InConsole::Game)
    }

    /// Tells the player why a moment was not taken up.
    pub(crate) fn missed(&mut self, miss: Miss) -> Resumed {
        let (words, has_save) = match miss {
            Miss::Unreadable => (UNREADABLE, false),
            Miss::OtherBuild => (words::GAME_CHANGED, self.moments.offered_save.get().is_some()),
        };
        self.news = Some(words);
        if has_save { Resumed::OnlyItsSave } else { Resumed::Done }
    }
}

impl Host for Page {
    fn date(&self) -> u32 {
        browser::date()
    }

    fn offers(&self) -> Offers {
        let mut offers = Offers::default();
        offers.scores = true;
        offers.quick_saves = true;
        offers.restart = true;
        offers.settings = true;
        offers.displays = &[Display::Sharp, Display::Fill];
        offers.fullscreen = self.system.has_fullscreen;
        offers.remap = true;
        offers.own_setting = Some(FILES);
        let can_leave = self.has_launcher() && self.in_console == InConsole::Game;
        offers.exit = can_leave.then_some(Exit::Launcher);
        offers
    }

    fn settings(&self) -> Settings {
        Settings {
            language: self.settings.language.or(Some(self.system.language)),
            calm: self.settings.calm || self.system.reduces_motion && !self.habits.has_chosen_calm,
            ..*self.settings
        }
    }

    fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let mut seen = self.settings();
        let was_calm = seen.calm;
        change(&mut seen);
        if seen.calm != was_calm {
            self.habits.change().has_chosen_calm = true;
        }
        change(self.settings.change());
    }

    fn scores(&self, cart: &str) -> Table {
        let place = self.places.iter().find(|place| place.cart.id == cart);
        place.map(|place| Table::clone(&place.scores)).unwrap_or_default()
    }

    fn change_scores(&mut self, change: &mut dyn FnMut(&mut Table), _is_by_player: bool) {
        // A player signs with the game paused, which hurries the write.
        change(self.places[self.chosen].scores.change());
    }

    fn has_remaps(&self) -> bool {
        !self.bindings.is_empty()
    }

    fn remap(&mut self, remap: Option<(Device, usize, Remap)>) {
        match remap {
            Some((device, player, remap)) => self.bindings.change().set(device, player, remap),
            None => *self.bindings.change() = Bindings::default(),
        }
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        browser::set_fullscreen(is_on);
    }

    fn is_failing(&self) -> bool {
        let own = self.settings.pace.is_failing() || self.bindings.pace.is_failing();
        own || self.places.iter().any(|place| place.is_failing())
    }

    fn game(&mut self) -> Option<Game<'_>> {
        let place = &mut *self.places[self.chosen];
        match self.in_console {
            InConsole::Nothing => None,
            InConsole::Demo => Some(place.demo.as_mut()?.inserted.game()),
            InConsole::Game => Some(place.game.as_mut()?.game()),
        }
    }

    fn restart(&mut self) {
        self.played().into_iter().for_each(Inserted::restart);
    }

    fn has_quick_save(&self) -> bool {
        let place = &self.places[self.chosen];
        place.has_stored_quick || place.game.as_ref().is_some_and(Inserted::has_quick)
    }

    fn quick_save(&mut self) -> bool {
        let Some(inserted) = &mut self.places[self.chosen].game else { return false };
        inserted.game().keep_quick();
        self.moments.write(inserted, Kind::Quick, None).is_ok()
    }

    fn quick_load(&mut self) -> Resumed {
        let Some(inserted) = &mut self.places[self.chosen].game else { return Resumed::Done };
        if !inserted.game().back_to_quick() {
            match self.moments.take_up(inserted, Kind::Quick) {
                Ok(_) => inserted.game().keep_quick(),
                Err(miss) => return self.missed(miss),
            }
        }
        Resumed::Done
    }

    fn take_up_moments_save(&mut self) {
        let inserted = self.places[self.chosen].game.as_mut();
        if let Some((inserted, save)) = inserted.zip(self.moments.offered_save.get()) {
            inserted.game().import_save(save);
            inserted.restart();
        }
    }

    fn choose_own_row(&mut self) {
        browser::offer_files();
    }

    fn shelf(&mut self) -> Option<&mut dyn Shelf> {
        self.has_launcher().then_some(self)
    }
}
