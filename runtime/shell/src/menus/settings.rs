//! The settings page.

use kyotai::prelude::*;
use kyotai_console::{Controls, Display, Host, Settings};

use super::speakers::{self, SpeakerMenu};
use super::{Choice, Menu, Remapper, Row, Value, cycle};
use crate::Stage;

pub(super) const TITLE: Phrase = Phrase::new("Settings", "せってい");

#[derive(Clone, Copy)]
enum Item {
    Volume,
    Language,
    Calm,
    Display,
    Fullscreen,
    Speaker,
    Swap,
    Remap,
    Reset,
    OfTheHost,
}

#[derive(Default)]
pub(super) struct SettingsMenu {
    menu: Menu,
    remapper: Option<Remapper>,
    speakers: Option<SpeakerMenu>,
    is_fullscreen: bool,
}

pub(super) fn language_row<T>(item: T, settings: Settings) -> Row<'static, T> {
    let language = Value::Language(settings.language.unwrap_or_default());
    Row::new(item, Phrase::new("Language", "ことば")).showing(language)
}

pub(super) fn calm_row<T>(item: T, settings: Settings) -> Row<'static, T> {
    let words = Phrase::new("Less shake, flash", "ゆれ・光をへらす");
    Row::new(item, words).showing(Value::Switch(settings.calm))
}

pub(super) fn switch_calm(host: &mut dyn Host) {
    let calm = !host.settings().calm;
    host.change_settings(&|settings| settings.calm = calm);
}

pub(super) fn step_language(host: &mut dyn Host, step: i32) {
    let language = cycle(&Language::ALL, host.settings().language.unwrap_or_default(), step);
    host.change_settings(&|settings| settings.language = Some(language));
}

impl SettingsMenu {
    fn rows(&self, host: &dyn Host) -> heapless::Vec<Row<'static, Item>, 10> {
        let row = |item, en, ja| Row::new(item, Phrase::new(en, ja));
        let switch = |item, en, ja, is_on| row(item, en, ja).showing(Value::Switch(is_on));
        let (settings, offers) = (host.settings(), host.offers());
        let display = Value::Words(match settings.display {
            Display::Fill => Phrase::new("Fill", "いっぱい"),
            Display::Crt => Phrase::new("CRT", "ブラウン管"),
            _ => Phrase::new("Sharp", "くっきり"),
        });
        let reset = row(Item::Reset, "Reset buttons", "ボタンを もとにもどす");
        let all = [
            (
                true,
                row(Item::Volume, "Volume", "おんりょう").showing(Value::Level(settings.volume)),
            ),
            (true, language_row(Item::Language, settings)),
            (true, calm_row(Item::Calm, settings)),
            (!offers.displays.is_empty(), row(Item::Display, "Display", "がめん").showing(display)),
            (
                offers.fullscreen,
                switch(Item::Fullscreen, "Full screen", "全画面", self.is_fullscreen),
            ),
            (offers.speakers, Row::new(Item::Speaker, speakers::TITLE)),
            (true, switch(Item::Swap, "Swap A and B", "AとBをいれかえる", settings.swap_buttons)),
            (offers.remap, Row::new(Item::Remap, Remapper::TITLE)),
            (offers.remap, reset.only_if(host.has_remaps())),
        ];
        let offered = all.into_iter().filter_map(|(is_offered, row)| is_offered.then_some(row));
        offered.chain(offers.own_setting.map(|words| Row::new(Item::OfTheHost, words))).collect()
    }

    /// Home cancels a remap, and so must not close the menu as well.
    pub(super) fn takes_home(&self) -> bool {
        self.remapper.is_some()
    }

    /// Returns whether the player left.
    pub(super) fn update(
        &mut self,
        stage: &mut Stage,
        host: &mut dyn Host,
        controls: &Controls,
    ) -> bool {
        self.is_fullscreen = controls.is_fullscreen;
        if self.remapper.is_some() {
            self.remapper.take_if(|remapper| remapper.update(stage, host, controls));
            return false;
        }
        if self.speakers.is_some() {
            self.speakers.take_if(|menu| menu.update(stage, host));
            return false;
        }
        let rows = self.rows(host);
        let (item, step) = match self.menu.update(stage, &rows) {
            Some(Choice::Row(item, step)) => (item, step),
            other => return other.is_some(),
        };
        let now = host.settings();
        match item {
            Item::Volume => {
                let volume =
                    now.volume.saturating_add_signed(step as i8).min(Settings::FULL_VOLUME);
                host.change_settings(&|settings| settings.volume = volume);
            }
            Item::Language => step_language(host, step),
            Item::Calm => switch_calm(host),
            Item::Display => {
                let display = cycle(host.offers().displays, now.display, step);
                host.change_settings(&|settings| settings.display = display);
            }
            Item::Fullscreen => host.set_fullscreen(!self.is_fullscreen),
            Item::Speaker => self.speakers = Some(SpeakerMenu::open(host)),
            Item::Swap => {
                host.change_settings(&|settings| settings.swap_buttons = !now.swap_buttons);
                stage.swallow_all();
            }
            Item::Remap => self.remapper = Some(Remapper::open(stage)),
            Item::Reset => {
                host.remap(None);
                stage.swallow_all();
            }
            Item::OfTheHost => host.choose_own_row(),
        }
        false
    }

    pub(super) fn draw(&self, screen: &mut Screen, host: &dyn Host) {
        match (&self.remapper, &self.speakers) {
            (Some(remapper), _) => remapper.draw(screen),
            (_, Some(speakers)) => speakers.draw(screen, host),
            _ => self.menu.draw(screen, TITLE, &self.rows(host)),
        }
    }
}
