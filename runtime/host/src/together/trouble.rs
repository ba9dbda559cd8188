//! Why there is no shared game, in words.

use std::fmt;
use std::net::SocketAddr;

use kyotai_console::Text;
use kyotai_net::{Parting, Refusal, Terms, Visit};

use crate::printable;

/// In both languages. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble([String; 2]);

impl Trouble {
    fn new(en: impl Into<String>, ja: impl Into<String>) -> Self {
        Self([en.into(), ja.into()])
    }

    /// For the screen.
    pub fn text(&self) -> Text<'_> {
        Text { en: &self.0[0], ja: &self.0[1] }
    }

    pub(super) fn refused(why: Refusal, host: SocketAddr) -> Self {
        match why {
            Refusal::WrongCode => {
                Self::new("That is not the host's code.", "コードが ちがいます。")
            }
            Refusal::Full => {
                Self::new("That game is full, or has begun.", "まんいんか、もう はじまっています。")
            }
            Refusal::Closed => Self::new("The host has closed the game.", "ホストが やめました。"),
            Refusal::NoAnswer => Self::new(
                format!("No answer from {host}. Check the address, and that its UDP port is open."),
                format!(
                    "{host} から へんじが ありません。アドレスと UDPポートを たしかめてください。"
                ),
            ),
            Refusal::OtherVersion => Self::new(
                "The host has another version of Kyotai. Both need the same one.",
                "Kyotaiの バージョンが ホストと ちがいます。",
            ),
            Refusal::Nonsense => Parting::Nonsense.into(),
        }
    }

    /// `own` is the hash that this console's cart of that id goes by, if it has one.
    pub(super) fn other_build(terms: &Terms, own: Option<u64>) -> Self {
        let Terms { id, title: [en, ja], .. } = terms;
        let ja = if ja.is_empty() { en } else { ja };
        let Some(own) = own else {
            let en = format!("The host plays {en} ({id}), and this console has not got that cart.");
            return Self::new(en, format!("ホストの カート「{ja}」が ありません。"));
        };
        let builds = format!("{:016x} / {own:016x}", terms.file.unwrap_or(terms.revision));
        Self::new(
            format!(
                "The host has another build of {en} ({id}), which may play differently: {builds}."
            ),
            format!("「{ja}」の バージョンが ホストと ちがいます: {builds}"),
        )
    }
}

impl From<Visit> for Trouble {
    fn from(visit: Visit) -> Self {
        match visit {
            Visit::WrongCode => {
                Self::new("Someone gave a wrong code.", "ちがう コードが とどきました。")
            }
            Visit::OtherBuild => Self::new(
                "A guest has left, whose cart is not this build.",
                "カートの バージョンが ちがう ゲストが いました。",
            ),
        }
    }
}

impl From<Parting> for Trouble {
    fn from(parting: Parting) -> Self {
        match parting {
            Parting::Left(seat) => Self::new(
                format!("Player {} has left.", seat + 1),
                format!("プレイヤー{}が ぬけました。", seat + 1),
            ),
            Parting::Lost => Self::new("The connection was lost.", "つうしんが きれました。"),
            Parting::Desync(frame) => Self::new(
                format!("The consoles' games have come to differ (a desync), by frame {frame}."),
                format!("ゲームの ないようが ずれました (フレーム {frame})。"),
            ),
            Parting::Nonsense => Self::new(
                "Another console sent what makes no sense.",
                "あいてから おかしな データが とどきました。",
            ),
        }
    }
}

impl From<anyhow::Error> for Trouble {
    fn from(error: anyhow::Error) -> Self {
        Self::new(printable(format!("{error:#}")), "")
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0[0])
    }
}

impl std::error::Error for Trouble {}
