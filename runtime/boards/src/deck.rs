//! A board as the shell sees it.

use kyotai::Phrase;
use kyotai::host::HostIo;
use kyotai::host::Info;
use kyotai_console::{
    Exit, Game, Host, Offers, Pace, Progress, Room, SaveRoom, Settings, Shelf, Slot, Stored, Table,
};
use kyotai_format::rom::Rom;
use kyotai_machine::replay::Step;
use kyotai_machine::{Banks, Linked, Machine, Program};

use crate::records::{CONSOLE, Records};
use crate::script::Script;
use crate::{Board, Cart, Language};

/// What the machine is being used for.
pub(crate) enum Showing {
    Launcher,
    Game,
    /// As a game, but for its input and its save.
    Rehearsal(Script),
    /// This cart's demo starts as soon as there is room to read it.
    DemoDue(usize),
    Demo(Script),
}

/// What a board keeps beside its game.
pub(crate) struct Keepings {
    pub(crate) showing: Showing,
    /// The place of the cart that is in the machine, or was last.
    pub(crate) inserted: usize,
    /// That of the cart whose scores are wanted.
    pub(crate) chosen: usize,
    pub(crate) labels: &'static [u8],
    pub(crate) is_check_wanted: bool,
    /// What the player should be told.
    pub(crate) notice: Option<Phrase>,
    /// They know that another game would take the place of one that is not saved.
    pub(crate) has_warned: bool,
    seed: u64,
    language: Language,
    language_pace: Pace,
    settings: Stored<Settings>,
    /// With their cart's place.
    scores: Option<(usize, Stored<Table>)>,
}

impl Keepings {
    pub(crate) fn new(labels: &'static [u8], language: Language, seed: u64) -> Self {
        Self {
            showing: Showing::Launcher,
            inserted: 0,
            chosen: 0,
            labels,
            is_check_wanted: false,
            notice: None,
            has_warned: false,
            seed,
            language,
            language_pace: Pace::SPARING,
            settings: Stored::new(Slot::Settings, Pace::SPARING),
            scores: None,
        }
    }

    pub(crate) fn has_cart(&self) -> bool {
        !matches!(self.showing, Showing::Launcher | Showing::DemoDue(_))
    }

    pub(crate) fn pass(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        let scores = self.scores.as_mut().map(|(_, scores)| &mut scores.pace);
        let paces = [&mut self.language_pace, &mut self.settings.pace].into_iter().chain(scores);
        paces.for_each(|pace| pace.pass(1));
    }
}

pub(crate) struct Deck<'a, C: Cart, B> {
    pub(crate) machine: &'a mut Machine<Linked<C>>,
    pub(crate) progress: &'a mut Progress,
    pub(crate) keepings: &'a mut Keepings,
    records: Records<'a, B>,
    /// There is none while a picture is being sent.
    room: Option<&'a mut Room>,
}

impl<'a, C: Cart, B: Board> Deck<'a, C, B> {
    pub(crate) const HAS_LAUNCHER: bool = C::SHELF.len() > 1;
    /// A port that keeps no saves aside may ignore names, and would put these over the save.
    const HAS_NAMES: bool = {
        assert!(
            B::KEPT_SAVES > 0 || !Self::HAS_LAUNCHER,
            "several carts need a port with KEPT_SAVES"
        );
        B::KEPT_SAVES > 0
    };
    /// Whose records hold the language and the settings.
    const OWNER: &'static str = if Self::HAS_LAUNCHER { CONSOLE } else { C::INFO.id };

    pub(crate) fn new(
        (machine, progress): (&'a mut Machine<Linked<C>>, &'a mut Progress),
        keepings: &'a mut Keepings,
        board: &'a mut B,
        room: Option<&'a mut Room>,
    ) -> Self {
        let records = Records { board, cart: Self::OWNER, language: keepings.language };
        Self { machine, progress, keepings, records, room }
    }

    /// Takes the console's own, or else those that an image of one of its carts left.
    pub(crate) fn read_settings(&mut self) {
        let Some(room) = &mut self.room else { return };
        let owners = [Self::OWNER].into_iter().chain(C::SHELF.iter().map(|cart| cart.info.id));
        for owner in owners.rev() {
            let kept = self.records.of(owner).load(Slot::Current, room);
            self.keepings.language = kept.map_or(self.keepings.language, |kept| kept.language);
            if Self::HAS_NAMES {
                // What cannot be read is refused again, in view, when there is something to write.
                let _ = self.keepings.settings.read(&mut self.records, room);
            }
        }
    }

    fn paces(&self) -> impl Iterator<Item = &Pace> {
        let Keepings { language_pace, settings, scores, .. } = &*self.keepings;
        let scores = scores.as_ref().map(|(_, scores)| &scores.pace);
        [self.progress.save_pace(), language_pace, &settings.pace].into_iter().chain(scores)
    }

    /// Tries once more to write the save and the scores of the cart that was last in.
    pub(crate) fn holds_what_is_unwritten(&mut self) -> bool {
        self.settle_scores(true);
        let has_scores = self.keepings.scores.as_ref().is_some_and(|(_, it)| it.pace.is_waiting());
        self.lend().write_save().is_err() || has_scores
    }

    /// Whether [`settle`](Self::settle) will write.
    pub(crate) fn is_write_due(&self, is_paused: bool) -> bool {
        self.paces().any(|pace| pace.is_due(is_paused))
    }

    /// Does what has waited for the room.
    pub(crate) fn settle(&mut self, is_paused: bool) {
        self.lend().write_save_if_due(is_paused);
        self.settle_scores(is_paused);
        if let Showing::DemoDue(cart) = self.keepings.showing {
            self.keepings.showing =
                self.begin_script(cart, Script::of).map_or(Showing::Launcher, Showing::Demo);
        }
        let Some(room) = &mut self.room else { return };
        let (records, Keepings { language_pace, settings, .. }) =
            (self.records.of(Self::OWNER), &mut *self.keepings);
        settings.write_if_due(records, room, is_paused);
        if language_pace.is_due(is_paused) {
            let save = records.load(Slot::Current, room).and_then(|record| record.save);
            // A save that could not be read just now must not be replaced by none.
            let is_safe =
                save.is_some() || Self::HAS_LAUNCHER || self.machine.program.saved().is_none();
            language_pace.tried(is_safe && records.keep(Slot::Current, save).is_ok());
        }
    }

    /// Writes the table that is held, and takes up the chosen cart's unless that would lose it.
    fn settle_scores(&mut self, is_paused: bool) {
        let Some(room) = self.room.as_mut().filter(|_| Self::HAS_NAMES) else { return };
        let Keepings { scores, chosen, showing, .. } = self.keepings;
        if let Some((cart, scores)) = scores {
            scores.write_if_due(self.records.of(C::SHELF[*cart].info.id), room, is_paused);
            if cart == chosen || scores.pace.is_waiting() && !matches!(showing, Showing::Game) {
                return;
            }
        }
        let (_, scores) = scores.insert((*chosen, Stored::new(Slot::Scores, Pace::SPARING)));
        let _ = scores.read(self.records.of(C::SHELF[*chosen].info.id), room);
    }

    fn insert(&mut self, place: usize) {
        let (cart, program) = (&C::SHELF[place], &mut self.machine.program);
        if place != self.keepings.inserted || !self.progress.is_saving {
            *self.progress = Progress::new(cart.info.revision, Pace::SPARING);
            // Should storage be refused, the game must not start from another's save.
            program.cartridge.io.reset(&Default::default());
        }
        self.keepings.inserted = place;
        (cart.insert)(&mut program.cartridge.cart);
        program.banks = Banks::new(Rom::reopen((cart.rom)()));
    }

    pub(crate) fn begin_game(&mut self, cart: usize) {
        let _ = self.lend().write_save();
        self.insert(cart);
        (self.keepings.showing, self.keepings.chosen) = (Showing::Game, cart);
        self.settle_scores(true);
        self.restart();
    }

    pub(crate) fn begin_script(&mut self, cart: usize, of: fn(&Info) -> Script) -> Option<Script> {
        let room = self.room.take()?;
        let script = of(C::SHELF[cart].info);
        self.insert(cart);
        (self.progress.is_live, self.progress.is_saving) = (false, false);
        self.lend().power_on(&script.boot(room));
        self.room = Some(room);
        Some(script)
    }

    pub(crate) fn lend(&mut self) -> Game<'_> {
        let about = C::SHELF[self.keepings.inserted].info;
        let storage = self.records.of(about.id);
        let saves = self.room.as_deref_mut().map(|room| SaveRoom { storage, room, latest: None });
        Game { about, progress: self.progress, machine: self.machine, saves, history: None }
    }

    /// Writes wait for [`settle`](Self::settle), before which the board is given sound to play.
    fn lend_without_storage(&mut self) -> Game<'_> {
        Game { saves: None, ..self.lend() }
    }
}

impl<C: Cart, B: Board> Host for Deck<'_, C, B> {
    fn offers(&self) -> Offers {
        let mut offers = Offers::default();
        offers.scores = Self::HAS_NAMES;
        offers.settings = Self::HAS_NAMES;
        offers.restart = true;
        if self.keepings.has_cart() {
            offers.own_row = Some(Phrase::new("Restart and check", "検査してはじめから"));
            offers.exit = Self::HAS_LAUNCHER.then_some(Exit::Shelf);
        }
        offers
    }

    fn settings(&self) -> Settings {
        Settings { language: Some(self.keepings.language), ..*self.keepings.settings }
    }

    fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let mut changed = self.settings();
        change(&mut changed);
        let Keepings { language, language_pace, settings, .. } = self.keepings;
        if let Some(new) = changed.language.take().filter(|new| new != language) {
            (*language, self.records.language) = (new, new);
            language_pace.ask();
        }
        if changed != **settings {
            *settings.change() = changed;
        }
    }

    fn scores(&self, cart: &str) -> Table {
        let held = self.keepings.scores.as_ref().filter(|(of, _)| C::SHELF[*of].info.id == cart);
        held.map(|(_, scores)| Table::clone(scores)).unwrap_or_default()
    }

    fn change_scores(&mut self, change: &mut dyn FnMut(&mut Table), _is_by_player: bool) {
        if let Some((_, scores)) = &mut self.keepings.scores {
            change(scores.change());
        }
    }

    fn is_failing(&self) -> bool {
        self.paces().any(Pace::is_failing)
    }

    fn game(&mut self) -> Option<Game<'_>> {
        self.keepings.has_cart().then(|| self.lend())
    }

    fn step(&mut self, mut step: Step) {
        if let Showing::Rehearsal(script) = &mut self.keepings.showing {
            step.input = script.next_step().input;
        }
        let mut game = self.lend_without_storage();
        game.advance(step, &mut || {});
        game.confirm();
    }

    fn idle(&mut self) {
        self.lend_without_storage().idle();
    }

    fn restart(&mut self) {
        let seed = self.keepings.seed;
        // A board's reads cannot be refused.
        let _ = self.lend().restart(seed, false, &mut |_| {});
    }

    fn choose_own_row(&mut self) {
        self.keepings.is_check_wanted = true;
    }

    fn shelf(&mut self) -> Option<&mut dyn Shelf> {
        if Self::HAS_LAUNCHER { Some(self) } else { None }
    }
}
