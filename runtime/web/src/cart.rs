//! A cart as `kyotai export` describes it, having checked it as the desktop does.

use core::fmt::Display;

use kyotai::Button;
use kyotai_console::{About, Text};
use kyotai_format::rom::Rom;

use crate::browser::{self, OrStop};

const MOST_CONTROLS: usize = 8;

type Buttons = heapless::Vec<Button, { Button::ALL.len() }>;

pub(crate) struct Cart {
    /// Its place in the page.
    pub(crate) number: usize,
    pub(crate) id: &'static str,
    pub(crate) build: u64,
    pub(crate) rom: Rom<'static>,
    /// Its index in the ROM.
    pub(crate) label: Option<usize>,
    pub(crate) demo: &'static str,
    title: Text<'static>,
    how_to_play: Text<'static>,
    players: u8,
    uses_pointer: bool,
    controls: heapless::Vec<(&'static [Button], Text<'static>), MOST_CONTROLS>,
}

fn text(cart: usize, name: impl Display) -> &'static str {
    str::from_utf8(browser::field(cart, name)).or_stop()
}

fn phrase(cart: usize, name: impl Display) -> Text<'static> {
    Text { en: text(cart, format_args!("{name}.en")), ja: text(cart, format_args!("{name}.ja")) }
}

impl Cart {
    pub(crate) fn read(number: usize) -> &'static Self {
        let control = |row| {
            let named = |name| Button::ALL.into_iter().find(|button| button.name() == name);
            let names = text(number, format_args!("buttons.{row}")).split(' ');
            let buttons: &Buttons = browser::keep(names.filter_map(named).collect());
            (buttons.as_slice(), phrase(number, format_args!("action.{row}")))
        };
        let controls: usize = text(number, "controls").parse().or_stop();
        browser::keep(Self {
            number,
            id: text(number, "id"),
            build: text(number, "build").parse().or_stop(),
            rom: Rom::parse(browser::field(number, "rom")).or_stop(),
            label: text(number, "label").parse().ok(),
            demo: text(number, "demo"),
            title: phrase(number, "title"),
            how_to_play: phrase(number, "rules"),
            players: text(number, "players").parse().or_stop(),
            uses_pointer: text(number, "pointer").parse().or_stop(),
            controls: (0..controls).map(control).collect(),
        })
    }
}

impl About for Cart {
    fn id(&self) -> &str {
        self.id
    }

    fn title(&self) -> Text<'_> {
        self.title
    }

    fn how_to_play(&self) -> Text<'_> {
        self.how_to_play
    }

    fn players(&self) -> u8 {
        self.players
    }

    fn uses_pointer(&self) -> bool {
        self.uses_pointer
    }

    fn control(&self, row: usize) -> Option<(&'static [Button], Text<'_>)> {
        self.controls.get(row).copied()
    }
}
