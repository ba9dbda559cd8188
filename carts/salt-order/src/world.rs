//! The areas of the cyber world, and their rooms in order.

use kyotai::prelude::*;

use crate::assets::{self, Map, Object};
use crate::rules::skill::Skill;
use crate::text::rooms::{Script, core, forge, port, side};

pub(crate) struct Area {
    pub(crate) far: Sprite,
    pub(crate) drift: Sprite,
    pub(crate) props: Sheet,
    pub(crate) music: Sound,
}

const PORT: Area = Area {
    far: assets::PORT_FAR,
    drift: assets::PORT_DRIFT,
    props: assets::PORT_PROPS,
    music: assets::MUSIC_PORT,
};
const FORGE: Area = Area {
    far: assets::FORGE_FAR,
    drift: assets::FORGE_DRIFT,
    props: assets::FORGE_PROPS,
    music: assets::MUSIC_FORGE,
};
const CORE: Area = Area {
    far: assets::CORE_FAR,
    drift: assets::CORE_DRIFT,
    props: assets::CORE_PROPS,
    music: assets::MUSIC_CORE,
};
const ARCHIVE: Area = Area {
    far: assets::ARCHIVE_FAR,
    drift: assets::ARCHIVE_DRIFT,
    props: assets::ARCHIVE_PROPS,
    music: assets::MUSIC_HOME,
};

pub(crate) struct Place {
    /// Area and room, as the player sees them.
    pub(crate) number: &'static str,
    pub(crate) area: &'static Area,
    pub(crate) map: Map,
    pub(crate) script: Script,
}

impl Place {
    const fn new(number: &'static str, area: &'static Area, map: Map, script: Script) -> Self {
        Self { number, area, map, script }
    }

    pub(crate) fn chips(&self) -> usize {
        self.map.objects.iter().filter(|object| object.kind == Object::Data).count()
    }

    /// Those of its enemies.
    pub(crate) fn skills(&self) -> impl Iterator<Item = Skill> + Clone {
        self.map.objects.iter().filter_map(|object| Skill::of(object.kind))
    }
}

/// The room that teaches stomping and lifting.
pub(crate) const FIRST_SKILL: usize = 1;
/// The boss's room, where every route ends.
pub(crate) const MILL: usize = 17;
/// The optional room, behind the gold warp floor.
pub(crate) const CELLAR: usize = 18;
/// The three-minute course: the rooms that teach what the boss asks for.
pub(crate) const COURSE: [usize; 5] = [FIRST_SKILL, 4, 7, 10, MILL];

/// Saves hold places in [`PLACES`], so the side orders come after all of the story's rooms.
pub(crate) const STORY_ROOMS: usize = 19;
/// For each side order, the cells of battery that earn a gold medal.
pub(crate) const PARS: [u8; 10] = [4, 8, 12, 10, 6, 8, 6, 8, 8, 14];

pub(crate) static PLACES: [Place; STORY_ROOMS + PARS.len()] = [
    Place::new("1-1", &PORT, assets::ROOM_BOOT, port::BOOT),
    Place::new("1-2", &PORT, assets::ROOM_FIRST_FLIGHT, port::FIRST_FLIGHT),
    Place::new("1-3", &PORT, assets::ROOM_LOW_BATTERY, port::LOW_BATTERY),
    Place::new("1-4", &PORT, assets::ROOM_PAPERWEIGHT, port::PAPERWEIGHT),
    Place::new("1-5", &PORT, assets::ROOM_BREAKTHROUGH, port::BREAKTHROUGH),
    Place::new("1-6", &PORT, assets::ROOM_KICK_OFF, port::KICK_OFF),
    Place::new("1-7", &PORT, assets::ROOM_AIR_MAIL, port::AIR_MAIL),
    Place::new("2-1", &FORGE, assets::ROOM_ATTRACTION, forge::ATTRACTION),
    Place::new("2-2", &FORGE, assets::ROOM_STEPPING_STONES, forge::STEPPING_STONES),
    Place::new("2-3", &FORGE, assets::ROOM_ECLIPSE, forge::ECLIPSE),
    Place::new("2-4", &FORGE, assets::ROOM_LIVE_WIRE, forge::LIVE_WIRE),
    Place::new("2-5", &FORGE, assets::ROOM_SHORT_CIRCUIT, forge::SHORT_CIRCUIT),
    Place::new("2-6", &FORGE, assets::ROOM_CONDUCTOR, forge::CONDUCTOR),
    Place::new("3-1", &CORE, assets::ROOM_HEADWIND, core::HEADWIND),
    Place::new("3-2", &CORE, assets::ROOM_THIN_ICE, core::THIN_ICE),
    Place::new("3-3", &CORE, assets::ROOM_GONE_FISHING, core::GONE_FISHING),
    Place::new("3-4", &CORE, assets::ROOM_TAILWIND, core::TAILWIND),
    Place::new("3-5", &Area { music: assets::MUSIC_MILL, ..CORE }, assets::ROOM_MILL, core::MILL),
    Place::new("?-?", &ARCHIVE, assets::ROOM_CELLAR, core::CELLAR),
    Place::new("4-1", &PORT, assets::ROOM_DOORSTOP, side::DOORSTOP),
    Place::new("4-2", &PORT, assets::ROOM_BACKSTOP, side::BACKSTOP),
    Place::new("4-3", &FORGE, assets::ROOM_RETURN_TO_SENDER, side::RETURN_TO_SENDER),
    Place::new("4-4", &FORGE, assets::ROOM_PIER, side::PIER),
    Place::new("4-5", &CORE, assets::ROOM_LONG_JUMP, side::LONG_JUMP),
    Place::new("4-6", &CORE, assets::ROOM_HOMING_OWL, side::HOMING_OWL),
    Place::new("4-7", &ARCHIVE, assets::ROOM_BURNT_BRIDGE, side::BURNT_BRIDGE),
    Place::new("4-8", &ARCHIVE, assets::ROOM_DOUBLE_SHIFT, side::DOUBLE_SHIFT),
    Place::new("4-9", &ARCHIVE, assets::ROOM_TWO_WAY_SWITCH, side::TWO_WAY_SWITCH),
    Place::new("4-10", &ARCHIVE, assets::ROOM_FULL_COURSE, side::FULL_COURSE),
];
