//! What every host tells the player about saves.

use core::fmt;

use kyotai::{Language, Phrase};

use crate::{Kept, Why};

/// The menu's row, and its page.
pub const KEPT_SAVES: Phrase = Phrase::new("Kept saves", "とっておいたセーブ");
/// What choosing one does.
pub const BRING_BACK: Phrase = Phrase::new("Bring back", "これに もどす");
/// After that.
pub const BROUGHT_BACK: Phrase = Phrase::new(
    "That save is back. The one that it replaced is kept.",
    "セーブを もどしました。いままでの セーブも のこっています。",
);
/// If it fails.
pub const NOT_BROUGHT_BACK: Phrase =
    Phrase::new("That save could not be brought back.", "セーブを もどせませんでした。");
/// As a cart starts, if its current save is unreadable.
pub const DAMAGED: Phrase = Phrase::new(
    "The last save is damaged. It is kept, and the game starts without it.",
    "さいごの セーブが よめません。のこしたまま はじめます。",
);
/// When a moment cannot be taken up.
pub const GAME_CHANGED: Phrase = Phrase::new(
    "The game has changed, and cannot go on from that moment. The moment is kept.",
    "ゲームが かわったので そこからは つづけられません。きろくは のこります。",
);
/// In view for as long as a write is failing.
pub const NOT_SAVED: Phrase = Phrase::new("Not saved yet", "セーブできていません");
/// When that ends.
pub const SAVED_AT_LAST: Phrase = Phrase::new("It is saved now.", "セーブできました。");

impl Why {
    /// Names a kept save in a list.
    pub const fn label(self) -> Phrase {
        match self {
            Self::Unknown => Phrase::new("Earlier save", "まえのセーブ"),
            Self::OtherBuild => Phrase::new("Other version", "べつのバージョン"),
            Self::Newer => Phrase::new("Newer version", "新しいバージョン"),
            Self::OtherWriter => Phrase::new("Other window", "べつのウィンドウ"),
            Self::WentBack => Phrase::new("Before going back", "まきもどす まえ"),
            Self::Swapped => Phrase::new("Before a swap", "いれかえる まえ"),
            Self::Unreadable => Phrase::new("Unreadable", "よめないセーブ"),
        }
    }

    /// Says that a save has just been set aside, and where to find it.
    pub const fn notice(self) -> Phrase {
        macro_rules! phrase {
            ($en:literal, $ja:literal) => {
                Phrase::new(
                    concat!($en, " It is under Kept saves in the menu."),
                    concat!($ja, "\n「とっておいたセーブ」に のこしました。"),
                )
            };
        }
        match self {
            Self::OtherBuild => {
                phrase!("Another version of this game had a save.", "べつのバージョンの セーブを、")
            }
            Self::Newer => {
                phrase!("A newer version of this game had a save.", "新しいバージョンの セーブを、")
            }
            Self::OtherWriter => phrase!(
                "Another window made a save of this game too.",
                "べつのウィンドウの セーブを、"
            ),
            Self::WentBack => {
                phrase!("You had saved since this moment.", "まきもどす まえの セーブを、")
            }
            Self::Unreadable => phrase!("A save could not be read.", "よめなかった セーブを、"),
            Self::Swapped | Self::Unknown => {
                phrase!("There was a save before this one.", "いままでの セーブを、")
            }
        }
    }
}

impl Kept {
    /// How long ago it was set aside, or nothing where there is no clock.
    pub fn age(&self, language: Language) -> impl fmt::Display + Copy {
        let just_now = Phrase::new("just now", "いま");
        let ago = Phrase::new(" ago", "まえ");
        Span { minutes: self.age_minutes, none: just_now, after: ago, language }
    }

    /// How much play is in it, or nothing if that was not counted.
    pub fn play(&self, language: Language) -> impl fmt::Display + Copy {
        let little = Phrase::new("under 1 min of play", "プレイ 1分みまん");
        let of_play = Phrase::new(" of play", "の プレイ");
        Span { minutes: self.played_minutes, none: little, after: of_play, language }
    }
}

#[derive(Clone, Copy)]
struct Span {
    minutes: Option<u32>,
    /// The whole of it, for under a minute.
    none: Phrase,
    after: Phrase,
    language: Language,
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const HOUR: u32 = 60;
        const DAY: u32 = 24 * HOUR;
        let (count, unit) = match self.minutes {
            None => return Ok(()),
            Some(0) => return f.write_str(self.none.get(self.language)),
            Some(minutes) if minutes < 2 * HOUR => (minutes, Phrase::new(" min", "分")),
            Some(minutes) if minutes < 2 * DAY => (minutes / HOUR, Phrase::new(" hours", "時間")),
            Some(minutes) => (minutes / DAY, Phrase::new(" days", "日")),
        };
        write!(f, "{count}{}{}", unit.get(self.language), self.after.get(self.language))
    }
}

/// The way to other consoles.
pub const PLAY_TOGETHER: Phrase = Phrase::new("Play together", "つうしんで あそぶ");
