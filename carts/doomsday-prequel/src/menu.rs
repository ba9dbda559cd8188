//! The pages of the menus, what their rows can be, and the stack of those that are open.

use heapless::Vec;

use crate::data::{Ailment, Calling, Passive, Stat};
use crate::rules::{Command, Craft};
use crate::save::Options;
use crate::text::{story, ui};
use crate::words::{Name, Script, Text};

pub(crate) const COLUMN_WIDTH: i32 = 168;
pub(crate) const LETTER_COLUMNS: i32 = 10;
/// Rows that a list shows at once. Left and right move by this many.
pub(crate) const ROWS_SHOWN: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Menu {
    stack: Vec<Page, 6>,
    cursors: [u8; Page::ALL.len()],
    /// Frames since the cursor moved.
    pub(crate) age: u32,
    /// The lines logged before it opened. It shows any that come after.
    pub(crate) logged: u32,
    /// The item and the save slot that deeper pages are about.
    pub(crate) item: u8,
    pub(crate) slot: usize,
    /// The hero being created.
    pub(crate) name: Name,
    pub(crate) calling: Calling,
    pub(crate) script: Script,
}

impl Menu {
    pub(crate) const CLOSED: Self = Self {
        stack: Vec::new(),
        cursors: [0; _],
        age: 0,
        logged: 0,
        item: 0,
        slot: 0,
        name: *b"ASH   ",
        calling: Calling::Fighter,
        script: Script::Latin,
    };

    pub(crate) fn page(&self) -> Option<Page> {
        self.stack.last().copied()
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    /// The row that the cursor is on, of so many.
    pub(crate) fn cursor(&self, page: Page, rows: usize) -> usize {
        usize::from(self.cursors[page as usize]).min(rows.saturating_sub(1))
    }

    pub(crate) fn open(&mut self, page: Page) {
        if !page.remembers() {
            self.cursors[page as usize] = 0;
        }
        self.stack.push(page).ok();
        self.age = 0;
    }

    pub(crate) fn point(&mut self, page: Page, row: usize) {
        self.cursors[page as usize] = row as u8;
        self.age = 0;
    }

    /// Goes back a page. A name left blank becomes the usual one.
    pub(crate) fn leave(&mut self) {
        if self.name[0] == b' ' {
            self.name = Self::CLOSED.name;
        }
        self.stack.pop();
        self.age = 0;
    }

    pub(crate) fn close(&mut self) {
        self.stack.clear();
    }

    pub(crate) fn back_to(&mut self, page: Page) {
        let depth = self.stack.iter().position(|&open| open == page);
        self.stack.truncate(depth.map_or(self.stack.len(), |depth| depth + 1));
    }

    /// Adds a letter to the name, or with a space takes the last one off.
    pub(crate) fn spell(&mut self, letter: u8) {
        let len = self.name.trim_ascii_end().len();
        let place =
            if letter == b' ' { len.saturating_sub(1) } else { len.min(self.name.len() - 1) };
        self.name[place] = letter;
    }
}

listed! {
    Page {
        Title, Slots, Slot, Erase, Create, Name, Files, Options, Again,
        Main, Bag, Item, Fit, Arts, Burst, Status, Skills, Quests, Map, Log, Help, GiveUp,
        Shop, Buy, Sell, Guild, Sage, Clinic, Gate,
    }
}

impl Page {
    /// Where it starts, if it is a plain column of choices in the middle of the screen.
    pub(crate) const fn column_top(self, rows: usize) -> Option<i32> {
        match self {
            Self::Title => Some(170 - 9 * rows as i32),
            Self::Again => Some(188),
            _ => None,
        }
    }

    pub(crate) const fn title(self) -> Text {
        match self {
            Self::Title | Self::Again | Self::Main => t!("Menu", "メニュー"),
            Self::Slots | Self::Slot => t!("Story", "ストーリー"),
            Self::Erase => t!("Erase", "記録を消す"),
            Self::Create => t!("New hero", "新しい主人公"),
            Self::Name => t!("Name", "名前"),
            Self::Files => t!("Custom files", "カスタムファイル"),
            Self::Options => t!("Options", "設定"),
            Self::Bag | Self::Item => t!("Bag", "持ち物"),
            Self::Fit => t!("Fit into...", "装備にはめる"),
            Self::Arts => t!("Arts", "技と魔法"),
            Self::Burst => t!("Burst", "バースト"),
            Self::Status => t!("Status", "強さ"),
            Self::Skills => t!("Skills", "スキル"),
            Self::Quests => t!("Quests", "依頼"),
            Self::Map => t!("Map", "地図"),
            Self::Log => t!("Log", "ログ"),
            Self::Help => t!("How to play", "遊び方"),
            Self::GiveUp => ui::GIVE_UP,
            Self::Shop => story::SHOP,
            Self::Buy => t!("Buy", "買う"),
            Self::Sell => t!("Sell", "売る"),
            Self::Guild => story::GUILD,
            Self::Sage => story::SAGE,
            Self::Clinic => story::CLINIC,
            Self::Gate => story::GATE,
        }
    }

    /// Pages on which a habit of pressing A twice could do harm start at their top.
    const fn remembers(self) -> bool {
        !matches!(
            self,
            Self::Slot
                | Self::Erase
                | Self::Create
                | Self::Again
                | Self::Item
                | Self::Fit
                | Self::Burst
                | Self::Log
                | Self::GiveUp
        )
    }
}

/// A choice that the scene carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Go {
    Dive,
    DailyDive,
    DiveAgain,
    Begin,
    Load,
    Erase,
    GiveUp,
    Title,
    Home,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Sensitivity,
    Music,
    Effects,
}

impl Setting {
    pub(crate) const fn of(self, options: &mut Options) -> &mut u8 {
        match self {
            Self::Sensitivity => &mut options.sensitivity,
            Self::Music => &mut options.music,
            Self::Effects => &mut options.effects,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    Open(Page),
    Back,
    Go(Go),
    Do(Command),
    Item(u8),
    Slot(u8),
    Letter(u8),
    Calling,
    Setting(Setting),
    // The rest only explain.
    Stat(Stat),
    Ailment(Ailment),
    Passive(Passive),
    Craft(Craft),
    Implant(u8),
    Rank,
    Quest(u8),
    Logged,
    Loaded,
    Problem(u8),
}
