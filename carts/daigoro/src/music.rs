//! Which tune plays where, and in what echo.

use kyotai::prelude::*;

use crate::assets;
use crate::rules::{Fate, Field, Stage};

pub(crate) const ECHO_FRAMES: u8 = 11;

pub(crate) fn in_stage(io: &mut Io, field: &Field) {
    io.music(match (field.fate, field.stage) {
        (Fate::Cleared(_), _) => assets::JINGLE_CLEAR,
        (_, Stage::Meadow) => assets::MEADOW_THEME,
        (_, Stage::Candy) => assets::CANDY_THEME,
        (_, Stage::Castle) => assets::CASTLE_THEME,
        (_, Stage::Roof) => assets::WHALE_THEME,
        (_, Stage::Coast) => assets::COAST_THEME,
        (_, Stage::Volcano) => assets::VOLCANO_THEME,
        (_, Stage::Deep) => assets::DEEP_THEME,
        (_, Stage::Lair) => assets::ANGLER_THEME,
    });
    if field.stage.is_underwater() {
        io.echo(ECHO_FRAMES, fix!(0.4), fix!(0.45));
    } else {
        open_air(io);
    }
}

pub(crate) fn open_air(io: &mut Io) {
    io.echo(ECHO_FRAMES, fix!(0.15), fix!(0.2));
}
