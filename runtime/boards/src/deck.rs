//! A board as the shell sees it.

use kyotai::Phrase;
use kyotai::host::Info;
use kyotai_console::{
    Game, Host, Offers, Pace, Progress, Room, SaveRoom, Settings, Slot, Stored, Table,
};
use kyotai_machine::{Machine, Program};

use crate::records::Records;
use crate::{Board, Language};

/// What a board keeps beside its game's save.
pub(crate) struct Keepings<'a, B> {
    pub(crate) records: Records<'a, B>,
    about: &'static Info,
    seed: u64,
    language_pace: Pace,
    settings: Stored<Settings>,
    scores: Stored<Table>,
    pub(crate) is_check_wanted: bool,
}

impl<'a, B: Board> Keepings<'a, B> {
    /// A port that keeps no saves aside may ignore names, and would put these over the save.
    const HAS_NAMES: bool = B::KEPT_SAVES > 0;

    pub(crate) fn read(
        board: &'a mut B,
        about: &'static Info,
        (language, seed): (Language, u64),
        room: &mut Room,
    ) -> Self {
        let mut records = Records { board, cart: about.id, language };
        records.language = records.load(Slot::Current, room).map_or(language, |kept| kept.language);
        let mut settings = Stored::<Settings>::new(Slot::Settings, Pace::SPARING);
        let mut scores = Stored::<Table>::new(Slot::Scores, Pace::SPARING);
        if Self::HAS_NAMES {
            // What cannot be read is refused again, in view, when there is something to write.
            let _ = (settings.read(&mut records, room), scores.read(&mut records, room));
        }
        let language_pace = Pace::SPARING;
        Self { records, about, seed, language_pace, settings, scores, is_check_wanted: false }
    }

    pub(crate) fn pass(&mut self) {
        for pace in [&mut self.language_pace, &mut self.settings.pace, &mut self.scores.pace] {
            pace.pass(1);
        }
    }
}

pub(crate) struct Deck<'a, 'b, B> {
    pub(crate) machine: &'a mut Machine<dyn Program>,
    pub(crate) progress: &'a mut Progress,
    pub(crate) keepings: &'a mut Keepings<'b, B>,
    /// There is none while a picture is being sent.
    pub(crate) room: Option<&'a mut Room>,
}

impl<B: Board> Deck<'_, '_, B> {
    pub(crate) fn write_what_is_due(&mut self, is_paused: bool) {
        self.lend().write_save_if_due(is_paused);
        let Some(room) = &mut self.room else { return };
        let Keepings { records, language_pace, settings, scores, .. } = self.keepings;
        settings.write_if_due(records, room, is_paused);
        scores.write_if_due(records, room, is_paused);
        if language_pace.is_due(is_paused) {
            let save = records.load(Slot::Current, room).and_then(|record| record.save);
            // A save that could not be read just now must not be replaced by none.
            let is_safe = save.is_some() || self.machine.program.saved().is_none();
            language_pace.tried(is_safe && records.keep(Slot::Current, save).is_ok());
        }
    }

    pub(crate) fn lend(&mut self) -> Game<'_> {
        let Keepings { records: storage, about, .. } = self.keepings;
        let saves = self.room.as_deref_mut().map(|room| SaveRoom { storage, room, latest: None });
        Game { about: *about, progress: self.progress, machine: self.machine, saves, history: None }
    }
}

impl<B: Board> Host for Deck<'_, '_, B> {
    fn offers(&self) -> Offers {
        let mut offers = Offers::default();
        (offers.scores, offers.settings) = (Keepings::<B>::HAS_NAMES, Keepings::<B>::HAS_NAMES);
        offers.restart = true;
        offers.own_row = Some(Phrase::new("Restart and check", "検査してはじめから"));
        offers
    }

    fn settings(&self) -> Settings {
        Settings { language: Some(self.keepings.records.language), ..*self.keepings.settings }
    }

    fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let mut changed = self.settings();
        change(&mut changed);
        let Keepings { records, language_pace, settings, .. } = self.keepings;
        if let Some(language) = changed.language.take().filter(|&new| new != records.language) {
            records.language = language;
            language_pace.ask();
        }
        if changed != **settings {
            *settings.change() = changed;
        }
    }

    fn scores(&self, _cart: &str) -> Table {
        Table::clone(&self.keepings.scores)
    }

    fn change_scores(&mut self, change: &mut dyn FnMut(&mut Table), _is_by_player: bool) {
        change(self.keepings.scores.change());
    }

    fn is_failing(&self) -> bool {
        let Keepings { language_pace, settings, scores, .. } = &*self.keepings;
        [language_pace, &settings.pace, &scores.pace].into_iter().any(Pace::is_failing)
    }

    fn game(&mut self) -> Option<Game<'_>> {
        Some(self.lend())
    }

    fn restart(&mut self) {
        let seed = self.keepings.seed.wrapping_add(self.progress.frame().into());
        self.keepings.seed = seed;
        // A board's reads cannot be refused.
        let _ = self.lend().restart(seed, false, &mut |_| {});
    }

    fn choose_own_row(&mut self) {
        self.keepings.is_check_wanted = true;
    }
}
