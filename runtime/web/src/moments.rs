//! A cart's quick save and suspended game, in the browser's storage.
//!
//! Storage is small, so a moment holds neither its cart nor its replay.

use kyotai::Saved;
use kyotai_console::moment::{Moment, Origin};
use kyotai_console::{Found, Latest, Refused};
use kyotai_format::limits::{MODULE_MEMORY_BYTES, SAVE_BYTES};
use kyotai_machine::Canvas;

use crate::browser;
use crate::inserted::Inserted;
use crate::storage::Key;

const VERSION: u16 = 1;
/// The cart's memory, its save twice, and more than all the rest.
const MOST_BYTES: usize = MODULE_MEMORY_BYTES + 4 * SAVE_BYTES;

/// Tells one moment from any other.
pub(crate) type Checksum = [u8; 8];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Quick,
    Suspended,
}

impl Kind {
    pub(crate) fn key(self, cart: &str) -> Key {
        self.key_with(cart, "")
    }

    /// Of the last one that was in the way.
    fn earlier(self, cart: &str) -> Key {
        self.key_with(cart, ".earlier")
    }

    fn key_with(self, cart: &str, ending: &str) -> Key {
        let kind = ["quick", "suspended"][self as usize];
        Key::new(format_args!("moment.{cart}.{kind}{ending}"))
    }

    pub(crate) fn set_aside(self, cart: &str) -> Result<(), Refused> {
        self.key(cart).copy_to(&self.earlier(cart))?;
        self.key(cart).remove()
    }
}

/// Why a game did not go to its moment.
#[derive(Clone, Copy)]
pub(crate) enum Miss {
    Unreadable,
    OtherBuild,
}

pub(crate) struct Moments {
    room: &'static mut [u8],
    canvas: &'static mut Canvas,
    /// That of the last moment that was of another build.
    pub(crate) offered_save: &'static mut Latest,
}

fn read<'a>(key: &Key, room: &'a mut [u8]) -> Option<(Moment<'a>, Checksum)> {
    let Ok(Found::Save(Saved { version: VERSION, bytes })) = key.read(room) else { return None };
    Some((Moment::parse(bytes).ok()?, *bytes.last_chunk()?))
}

impl Moments {
    #[inline(never)]
    pub(crate) fn new() -> Self {
        Self {
            room: browser::claim(MOST_BYTES),
            canvas: browser::keep(Canvas::BLANK),
            offered_save: browser::keep(Latest::NONE),
        }
    }

    /// Writes the game's present moment. One that is there is set aside first, unless it is a quick
    /// save of this build, or is the `known` one.
    pub(crate) fn write(
        &mut self,
        inserted: &mut Inserted,
        kind: Kind,
        known: Option<Checksum>,
    ) -> Result<Checksum, Refused> {
        let (id, build) = (inserted.cart.id, inserted.cart.build);
        let key = kind.key(id);
        let may_go = read(&key, self.room).is_some_and(|(old, checksum)| match kind {
            Kind::Quick => old.origin.build == build,
            Kind::Suspended => known == Some(checksum),
        });
        if !may_go && key.exists() {
            key.copy_to(&kind.earlier(id))?;
        }
        let (origin, mut len) = (Origin { build, ..Origin::default() }, 0);
        inserted.game().write_moment(origin, self.canvas, &mut |part| {
            self.room[len..][..part.len()].copy_from_slice(part);
            len += part.len();
        });
        let bytes = &self.room[..len];
        key.write(Saved { version: VERSION, bytes })?;
        bytes.last_chunk().copied().ok_or(Refused)
    }

    /// Takes the game to its stored moment, or to the earlier one if only that is of this build.
    pub(crate) fn take_up(
        &mut self,
        inserted: &mut Inserted,
        kind: Kind,
    ) -> Result<Checksum, Miss> {
        let (id, build) = (inserted.cart.id, inserted.cart.build);
        let mut take_up = |moment: &Moment| {
            inserted.game().take_up(moment, build, kind == Kind::Suspended, self.canvas)
        };
        let miss = match read(&kind.key(id), self.room) {
            Some((moment, checksum)) if take_up(&moment).is_some() => return Ok(checksum),
            Some((moment, _)) => {
                self.offered_save.set(moment.save);
                Miss::OtherBuild
            }
            None => Miss::Unreadable,
        };
        let earlier = read(&kind.earlier(id), self.room);
        earlier.and_then(|(moment, checksum)| take_up(&moment).map(|()| checksum)).ok_or(miss)
    }
}
