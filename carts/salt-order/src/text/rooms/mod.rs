//! What is said in each room. A line must fit two rows of the comms strip.

pub(crate) mod core;
pub(crate) mod forge;
pub(crate) mod port;
pub(crate) mod side;

use kyotai::prelude::*;

use crate::comms::{Line, Mood, Speaker};

pub(crate) struct Script {
    pub(crate) name: Phrase,
    /// Said as Gimmick comes in.
    pub(crate) greeting: &'static [Line],
    /// The first hint, which says where to look.
    pub(crate) nudge: Line,
    /// The second, which says what to do.
    pub(crate) answer: &'static [Line],
}

const fn advice(en: &'static str, ja: &'static str) -> Line {
    Speaker::Sugar.says(Mood::Calm, en, ja)
}
