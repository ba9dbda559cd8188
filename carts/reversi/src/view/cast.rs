//! The rivals, and the cats who stand in for people.

use kyotai::prelude::*;

use crate::assets;
use crate::computer::Level;
use crate::rules::Side;
use crate::table::Mood;

pub(crate) const fn sheet(computer: Option<Level>, side: Side) -> Sheet {
    match (computer, side) {
        (Some(Level::Frog), _) => assets::FROG,
        (Some(Level::Tanuki), _) => assets::TANUKI,
        (Some(Level::Fox), _) => assets::FOX,
        (Some(Level::Owl), _) => assets::OWL,
        (None, Side::Black) => assets::BLACK_CAT,
        (None, Side::White) => assets::WHITE_CAT,
    }
}

pub(crate) const fn pose(sheet: Sheet, mood: Mood, age: u32) -> Sprite {
    sheet.frame(match mood {
        Mood::Calm if age % 200 < 7 => 2,
        Mood::Calm => age / 40 % 2,
        Mood::Thinking => 3 + age / 30 % 2,
        Mood::Reaching => 5,
        Mood::Glad => 6 + age / 12 % 2,
        Mood::Stung => 8,
        Mood::Sad => 9,
    })
}
