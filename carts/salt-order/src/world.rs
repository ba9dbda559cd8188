//! The areas of the cyber world, and their rooms in order.

use kyotai::prelude::*;

use crate::assets::{self, Map, Object};
use crate::text::rooms::{self, Script};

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
}

/// The boss's room, where every route ends.
pub(crate) const MILL: usize = 17;
/// The optional room, behind the gold warp floor.
pub(crate) const CELLAR: usize = 18;
/// The three-minute course: the rooms that teach what the boss asks for.
pub(crate) const COURSE: [usize; 5] = [1, 4, 7, 10, MILL];

pub(crate) static PLACES: [Place; 19] = [
    Place::new("1-1", &PORT, assets::ROOM_BOOT, rooms::BOOT),
    Place::new("1-2", &PORT, assets::ROOM_FIRST_FLIGHT, rooms::FIRST_FLIGHT),
    Place::new("1-3", &PORT, assets::ROOM_LOW_BATTERY, rooms::LOW_BATTERY),
    Place::new("1-4", &PORT, assets::ROOM_PAPERWEIGHT, rooms::PAPERWEIGHT),
    Place::new("1-5", &PORT, assets::ROOM_BREAKTHROUGH, rooms::BREAKTHROUGH),
    Place::new("1-6", &PORT, assets::ROOM_KICK_OFF, rooms::KICK_OFF),
    Place::new("1-7", &PORT, assets::ROOM_AIR_MAIL, rooms::AIR_MAIL),
    Place::new("2-1", &FORGE, assets::ROOM_ATTRACTION, rooms::ATTRACTION),
    Place::new("2-2", &FORGE, assets::ROOM_STEPPING_STONES, rooms::STEPPING_STONES),
    Place::new("2-3", &FORGE, assets::ROOM_ECLIPSE, rooms::ECLIPSE),
    Place::new("2-4", &FORGE, assets::ROOM_LIVE_WIRE, rooms::LIVE_WIRE),
    Place::new("2-5", &FORGE, assets::ROOM_SHORT_CIRCUIT, rooms::SHORT_CIRCUIT),
    Place::new("2-6", &FORGE, assets::ROOM_CONDUCTOR, rooms::CONDUCTOR),
    Place::new("3-1", &CORE, assets::ROOM_HEADWIND, rooms::HEADWIND),
    Place::new("3-2", &CORE, assets::ROOM_THIN_ICE, rooms::THIN_ICE),
    Place::new("3-3", &CORE, assets::ROOM_GONE_FISHING, rooms::GONE_FISHING),
    Place::new("3-4", &CORE, assets::ROOM_TAILWIND, rooms::TAILWIND),
    Place::new("3-5", &Area { music: assets::MUSIC_MILL, ..CORE }, assets::ROOM_MILL, rooms::MILL),
    Place::new("?-?", &ARCHIVE, assets::ROOM_CELLAR, rooms::CELLAR),
];
