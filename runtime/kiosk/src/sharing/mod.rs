//! A cabinet as one of several: what it tells their stand, and the one thing that it hears back.
//! The network itself is in the crate `kyotai-stand`.

mod archive;
mod leaderboards;
mod membership;
mod outbox;

pub use archive::Archive;
use kyotai_console::Table;
pub use leaderboards::Leaderboards;
pub use membership::{Membership, StandAddress, StandKey};
pub use outbox::Outbox;
use serde::{Deserialize, Serialize};

use crate::cabinet::Stand;
use crate::records::Event;
use crate::{Cabinet, Showing};

const TELL_EVERY_FRAMES: u32 = 60;

/// What a cabinet is being used for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    /// Attract mode.
    #[default]
    Free,
    /// A visitor is at it.
    InUse,
    /// It is outside its hours, or has no cart.
    Closed,
    /// The operator's menu is open.
    Operator,
}

/// How a cabinet is. It has no words, since a config's mistake may quote the PIN.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Health {
    pub activity: Activity,
    pub is_disk_failing: bool,
    pub is_pad_unplugged: bool,
    pub is_sound_failing: bool,
    pub is_clock_unset: bool,
    pub has_mistakes: bool,
    pub has_benched_cart: bool,
}

/// A cabinet's way to its stand. No call may wait for the network.
pub trait Link {
    /// Called once a second, with no membership if the config names no stand.
    fn tell(&mut self, membership: Option<&Membership>, cabinet: &str, health: Health);
    /// The stand's leaderboards, if they have changed since the last call.
    fn take_leaderboards(&mut self) -> Option<Leaderboards>;
    /// Why the stand cannot be reached.
    fn trouble(&self) -> Option<String>;
}

#[derive(Default)]
pub(crate) struct Sharing {
    link: Option<Box<dyn Link>>,
    pub(crate) leaderboards: Leaderboards,
}

impl Sharing {
    pub(crate) fn trouble(&self) -> Option<String> {
        self.link.as_ref()?.trouble()
    }
}

impl Cabinet {
    /// Lets it join whatever stand its config names.
    pub fn with_link(mut self, link: impl Link + 'static) -> Self {
        self.stand.sharing.link = Some(Box::new(link));
        self
    }

    /// A game's high scores, as visitors see them.
    pub fn scores(&self, cart: &str) -> Table {
        self.stand.scores(cart)
    }

    pub(crate) fn share(&mut self) {
        if !self.stand.stage.frame().is_multiple_of(TELL_EVERY_FRAMES) {
            return;
        }
        let (activity, may_rows_move) = match self.showing() {
            Showing::Attract => (Activity::Free, true),
            Showing::Closed => (Activity::Closed, true),
            Showing::Shelf(_) | Showing::Card(_) => (Activity::InUse, true),
            Showing::Pin | Showing::Operator | Showing::Busy => (Activity::Operator, false),
            _ => (Activity::InUse, false),
        };
        let stand = &mut self.stand;
        let health = Health {
            activity,
            is_disk_failing: stand.is_disk_failing(),
            is_pad_unplugged: stand.is_unplugged,
            is_sound_failing: stand.is_sound_failing(),
            is_clock_unset: stand.now.is_none(),
            has_mistakes: !stand.mistakes.is_empty(),
            has_benched_cart: stand.carts.iter().any(|it| stand.memory.is_benched(&it.info.id)),
        };
        if let Some(link) = &mut stand.sharing.link {
            link.tell(stand.config.membership.as_ref(), &stand.ledger.cabinet, health);
        }
        if may_rows_move {
            stand.take_leaderboards();
        }
    }
}

impl Stand {
    fn take_leaderboards(&mut self) {
        if let Some(mut news) = self.sharing.link.as_mut().and_then(|it| it.take_leaderboards()) {
            news.adapt_to(&self.ledger.cabinet, &self.config.blocked_names);
            self.sharing.leaderboards = news;
        }
    }

    pub(crate) fn scores(&self, cart: &str) -> Table {
        self.sharing.leaderboards.joined(cart, self.home.scores(cart))
    }

    /// Returns its row among all the cabinets' scores.
    pub(crate) fn add_score(&mut self, cart: &str, score: u32) -> Option<usize> {
        self.take_leaderboards();
        let row = self.scores(cart).add(score);
        self.home.change_scores(cart, true, |table| table.add(score));
        row
    }

    /// Whichever cabinet the score was made on.
    pub(crate) fn erase_score(&mut self, cart: &str, row: kyotai_console::Score) {
        self.home.change_scores(cart, true, |table| {
            table.delete(table.iter().position(|&own| own == row).unwrap_or(Table::ROWS));
        });
        self.sharing.leaderboards.erase(cart, row.score);
        self.record(Event::Erased { cart: cart.into(), score: row.score });
    }
}
