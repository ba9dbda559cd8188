//! Save RAM: the profile, and three slots that each keep their last two games.
//!
//! It is cut into banks, each a checksum, a length and that many bytes. A bank of zeros is empty.
//! After the profile come each slot's latest and previous game, and then the last damaged game
//! that was written over.

mod format;
mod profile;

use core::ops::Range;

use kyotai::{Io, SAVE_BYTES};
use xxhash_rust::xxh32::xxh32;

pub(crate) use profile::{DIVE_MEDALS, Daily, Options, Records, load_profile, store_profile};

use crate::codec::{Reader, Writer};
use crate::data::{Calling, Place};
use crate::rules::Game;
use crate::words::Name;

pub(crate) const SLOTS: usize = 3;
/// The second only adds to the ends of the banks, so both have the same checksums.
pub(crate) const VERSION: u16 = 2;
const CHECKSUM_SEED: u32 = 1;
const PROFILE: Range<usize> = 0..64;
pub(crate) const BANK_BYTES: usize = (SAVE_BYTES - PROFILE.end) / (2 * SLOTS + 1);
const HEAD_BYTES: usize = 6;
pub(crate) const KEPT: Range<usize> = bank(SLOTS, Age::Latest);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Age {
    Latest,
    Previous,
}

pub(crate) const fn bank(slot: usize, age: Age) -> Range<usize> {
    let start = PROFILE.end + (2 * slot + age as usize) * BANK_BYTES;
    start..start + BANK_BYTES
}

/// What the slot screen shows of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) name: Name,
    pub(crate) calling: Calling,
    pub(crate) rank: u8,
    pub(crate) day: u16,
    pub(crate) cleared: u8,
    pub(crate) place: Place,
    pub(crate) floor: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Empty,
    Sound(Summary),
    /// With the previous game, if that is sound.
    Damaged(Option<Summary>),
}

pub(crate) fn slots(io: &Io) -> [Slot; SLOTS] {
    let ram = ram(io);
    core::array::from_fn(|slot| {
        let summary = |age| open(ram, bank(slot, age)).and_then(|mut reader| reader.take());
        match (summary(Age::Latest), summary(Age::Previous)) {
            (Some(latest), _) => Slot::Sound(latest),
            (None, None) if is_blank(ram, bank(slot, Age::Latest)) => Slot::Empty,
            (None, previous) => Slot::Damaged(previous),
        }
    })
}

/// Loads a slot's latest game, or its previous one if that is damaged.
pub(crate) fn load(io: &Io, slot: usize, game: &mut Game) -> Option<()> {
    let ram = ram(io);
    let mut reader =
        open(ram, bank(slot, Age::Latest)).or_else(|| open(ram, bank(slot, Age::Previous)))?;
    reader.take::<Summary>()?;
    game.read(&mut reader)?;
    game.resume();
    Some(())
}

pub(crate) fn store(io: &mut Io, slot: usize, game: &Game) {
    let Game { hero, town, trip, .. } = game;
    let summary = Summary {
        name: hero.name,
        calling: hero.calling,
        rank: hero.rank() as u8,
        day: town.day,
        cleared: town.cleared,
        place: trip.place,
        floor: trip.floor,
    };
    edit(io, |ram| {
        retire(ram, slot);
        seal(&mut ram[bank(slot, Age::Latest)], |out| {
            out.put(&summary);
            game.write(out);
        });
    });
}

pub(crate) fn erase(io: &mut Io, slot: usize) {
    edit(io, |ram| {
        retire(ram, slot);
        ram[bank(slot, Age::Latest).start..bank(slot, Age::Previous).end].fill(0);
    });
}

/// Makes way for a new game: a sound one becomes the previous, and a damaged one is kept aside.
fn retire(ram: &mut [u8], slot: usize) {
    let latest = bank(slot, Age::Latest);
    if open(ram, latest.clone()).is_some() {
        ram.copy_within(latest, bank(slot, Age::Previous).start);
    } else if !is_blank(ram, latest.clone()) {
        ram.copy_within(latest, KEPT.start);
    }
}

fn ram(io: &Io) -> &[u8] {
    io.saved().map_or(&[], |save| save.bytes)
}

fn edit(io: &mut Io, change: impl FnOnce(&mut [u8])) {
    io.save_with(VERSION, |ram| {
        change(ram);
        SAVE_BYTES
    });
}

fn is_blank(ram: &[u8], bank: Range<usize>) -> bool {
    ram.iter().skip(bank.start).take(bank.len()).all(|&byte| byte == 0)
}

/// The bytes of a bank, if they are as they were written. A bank in any other format has another
/// checksum, so it counts as damaged, and is kept.
fn open(ram: &[u8], bank: Range<usize>) -> Option<Reader<'_>> {
    let mut head = Reader(ram.get(bank.start..bank.end.min(ram.len()))?);
    let (checksum, len): (u32, u16) = head.take()?;
    let bytes = head.0.get(..len.into())?;
    (xxh32(bytes, CHECKSUM_SEED) == checksum).then_some(Reader(bytes))
}

fn seal(bank: &mut [u8], write: impl FnOnce(&mut Writer)) {
    bank.fill(0);
    let (head, room) = bank.split_at_mut(HEAD_BYTES);
    let mut out = Writer { room, len: 0 };
    write(&mut out);
    let checksum = xxh32(out.room.get(..out.len).unwrap_or_default(), CHECKSUM_SEED);
    Writer { room: head, len: 0 }.put(&(checksum, out.len as u16));
}
