//! The settings page.

use kyotai::prelude::*;
use kyotai_host::{Controls, Display, Remaps, Settings};

use super::{Choice, Menu, Remapper, Row, Value, cycle};
use crate::Shell;

pub(super) const TITLE: Phrase = Phrase::new("Settings", "せってい");

#[derive(Clone, Copy)]
enum Item {
    Volume,
    Language,
    Calm,
    Display,
    Swap,
    Remap,
    Reset,
}

#[derive(Default)]
pub(super) struct SettingsMenu {
    menu: Menu,
    remapper: Option<Remapper>,
}

fn rows(shell: &Shell) -> [Row<Item>; 7] {
    let row = |item, en, ja| Row::new(item, Phrase::new(en, ja));
    let settings = &shell.settings;
    let display = match settings.display {
        Display::Fill => Phrase::new("Fill", "いっぱい"),
        Display::Crt => Phrase::new("CRT", "ブラウン管"),
        _ => Phrase::new("Sharp", "くっきり"),
    };
    [
        row(Item::Volume, "Volume", "おんりょう").showing(Value::Level(settings.volume)),
        row(Item::Language, "Language", "ことば").showing(Value::Language(shell.language())),
        row(Item::Calm, "Less shake, flash", "ゆれ・光をへらす")
            .showing(Value::Switch(settings.calm)),
        row(Item::Display, "Display", "がめん").showing(Value::Words(display)),
        row(Item::Swap, "Swap A and B", "AとBをいれかえる")
            .showing(Value::Switch(settings.swap_buttons)),
        Row::new(Item::Remap, Remapper::TITLE),
        row(Item::Reset, "Reset buttons", "ボタンを もとにもどす")
            .only_if(!settings.buttons.is_empty()),
    ]
}

impl SettingsMenu {
    /// Home cancels a remap, and so must not close the menu as well.
    pub(super) fn takes_home(&self) -> bool {
        self.remapper.is_some()
    }

    /// Returns whether the player left.
    pub(super) fn update(&mut self, shell: &mut Shell, controls: &Controls) -> bool {
        if self.remapper.is_some() {
            self.remapper.take_if(|remapper| remapper.update(shell, controls));
            return false;
        }
        let rows = rows(shell);
        let (item, step) = match self.menu.update(&mut shell.stage, &rows) {
            Some(Choice::Row(item, step)) => (item, step),
            other => return other.is_some(),
        };
        let (language, settings) = (shell.language_after(step), &mut shell.settings);
        match item {
            Item::Volume => {
                let volume = settings.volume.saturating_add_signed(step as i8);
                settings.volume = volume.min(Settings::FULL_VOLUME);
            }
            Item::Language => (settings.language, shell.passing_language) = (Some(language), None),
            Item::Calm => settings.calm ^= true,
            Item::Display => {
                let all = [Display::Sharp, Display::Fill, Display::Crt];
                settings.display = cycle(&all, settings.display, step);
            }
            Item::Swap => {
                settings.swap_buttons ^= true;
                shell.stage.swallow_all();
            }
            Item::Remap => self.remapper = Some(Remapper::open(shell)),
            Item::Reset => {
                settings.buttons = Remaps::default();
                shell.stage.swallow_all();
            }
        }
        shell.keep_settings();
        false
    }

    pub(super) fn draw(&self, shell: &mut Shell) {
        let rows = rows(shell);
        match &self.remapper {
            Some(remapper) => remapper.draw(&mut shell.stage.screen),
            None => self.menu.draw(&mut shell.stage.screen, TITLE, &rows),
        }
    }
}
