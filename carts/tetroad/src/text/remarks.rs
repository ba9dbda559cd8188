//! What Tetra says in a game. Three lines of eight wide characters fit her panel.

use core::fmt;

use kyotai::prelude::*;

use crate::play::Remark;
use crate::rules::Refusal;

/// A remark in words.
pub(crate) struct Remarked {
    pub(crate) remark: Remark,
    /// Those of the game's first turn, and of the others.
    pub(crate) points: (u8, u8),
    pub(crate) language: Language,
}

impl fmt::Display for Remarked {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (first, later) = self.points;
        let (en, ja) = match self.remark {
            Remark::Opening if self.language == Language::Japanese => {
                return write!(f, "先手の初回だけ\n{first}ポイント。\n次からは{later}だよ。");
            }
            Remark::Opening => {
                return write!(f, "You go first:\n{first} points now,\nthen {later} a turn.");
            }
            Remark::Limit => (
                "When the rounds run out, the leader wins!",
                "最終ラウンドが\n終わると、進んで\nいる方の勝ち!",
            ),
            Remark::NothingToUndo => {
                ("Nothing to undo in this turn.", "このターンは\nまだ何も\nしていないよ。")
            }
            Remark::NotAsked => ("Do this first:", "まずはこれ:"),
            Remark::Refused(Refusal::NoRoom) => {
                ("It doesn't fit. Try rotating it!", "入らないよ。\n回してみて!")
            }
            Remark::Refused(Refusal::NoRoad) => {
                ("Point at road that leads from your pawn.", "コマとつながった\n道をえらんでね。")
            }
            Remark::Refused(Refusal::NoPiece) => (
                "Point at a piece to erase it. I don't eat rocks!",
                "消したいピースを\nえらんでね。\n岩はむりだよ!",
            ),
            Remark::Refused(Refusal::Pinned) => {
                ("A pawn is standing on that one!", "コマが乗って\nいるピースは\n消せないよ!")
            }
            Remark::Refused(Refusal::TooDear) => {
                ("Not enough points for that.", "ポイントが\n足りないよ。")
            }
        };
        f.write_str(Phrase::new(en, ja).get(self.language))
    }
}
