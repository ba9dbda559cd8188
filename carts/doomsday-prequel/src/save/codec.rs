//! Values as little-endian bytes.
//!
//! A game is read field by field into its place, since a whole one would not fit the stack.

use heapless::Vec;

use super::{Options, Summary};
use crate::data::{Key, Stats};
use crate::rules::{
    Area, Body, Burst, Core, Enemy, Floor, Game, Heap, Hero, Implant, Item, Known, Phantom, Pos,
    Quest, Room, Town, Trip,
};

pub(crate) trait Stored: Sized {
    fn write(&self, out: &mut Writer);
    fn read(from: &mut Reader) -> Option<Self>;
}

pub(crate) struct Writer<'a> {
    pub(super) room: &'a mut [u8],
    /// Bytes written, or that would have been if there were room.
    pub(super) len: usize,
}

impl Writer<'_> {
    pub(crate) fn put(&mut self, value: &impl Stored) {
        value.write(self);
    }

    fn bytes(&mut self, bytes: &[u8]) {
        if let Some(room) = self.room.get_mut(self.len..self.len + bytes.len()) {
            room.copy_from_slice(bytes);
        }
        self.len += bytes.len();
    }
}

pub(crate) struct Reader<'a>(pub(super) &'a [u8]);

impl Reader<'_> {
    pub(crate) fn take<T: Stored>(&mut self) -> Option<T> {
        T::read(self)
    }

    #[inline(never)]
    fn fill<T: Stored>(&mut self, place: &mut T) -> Option<()> {
        *place = self.take()?;
        Some(())
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Stored for $number {
            fn write(&self, out: &mut Writer) {
                out.bytes(&self.to_le_bytes());
            }

            fn read(from: &mut Reader) -> Option<Self> {
                let (bytes, rest) = from.0.split_first_chunk()?;
                from.0 = rest;
                Some(Self::from_le_bytes(*bytes))
            }
        }
    )*};
}
numbers!(u8, i8, u16, i16, u32, i32, u64);

impl Stored for bool {
    fn write(&self, out: &mut Writer) {
        out.put(&u8::from(*self));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some(from.take::<u8>()? != 0)
    }
}

impl<T: Stored> Stored for Option<T> {
    fn write(&self, out: &mut Writer) {
        out.put(&self.is_some());
        self.iter().for_each(|value| out.put(value));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        if from.take()? { from.take().map(Some) } else { Some(None) }
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn write(&self, out: &mut Writer) {
        out.put(&self.0);
        out.put(&self.1);
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some((from.take()?, from.take()?))
    }
}

impl<T: Stored + Copy, const N: usize> Stored for [T; N] {
    fn write(&self, out: &mut Writer) {
        self.iter().for_each(|value| out.put(value));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        let mut values = [from.take()?; N];
        values[1..].iter_mut().try_for_each(|value| from.fill(value))?;
        Some(values)
    }
}

impl<T: Stored, const N: usize> Stored for Vec<T, N> {
    fn write(&self, out: &mut Writer) {
        out.put(&(self.len() as u8));
        self.iter().for_each(|value| out.put(value));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        let mut values = Self::new();
        for _ in 0..from.take::<u8>()? {
            values.push(from.take()?).ok()?;
        }
        Some(values)
    }
}

/// Structs, as their fields in this order. Leaving a field out does not compile.
macro_rules! records {
    ($($name:ident { $($field:tt),* })*) => {$(
        impl Stored for $name {
            fn write(&self, out: &mut Writer) {
                $(out.put(&self.$field);)*
            }

            #[allow(clippy::init_numbered_fields, reason = "one form serves tuple structs too")]
            fn read(from: &mut Reader) -> Option<Self> {
                Some(Self { $($field: from.take()?),* })
            }
        }
    )*};
}

records! {
    Key { 0 }
    Stats { 0 }
    Pos { x, y }
    Area { first, last }
    Room { area, doorways }
    Floor { cells, seen, rooms }
    Core { id, kind, grade }
    Item { id, kind, grade, bonus, slots, fitted, is_worn }
    Heap { at, item, gold }
    Known { key, uses, energy }
    Implant { core, turns }
    Body { at, from, facing, life, energy, ailments }
    Hero {
        name, calling, body, base, own_passives, gold, merit, bag, arts, body_slots, implants,
        practice
    }
    Enemy { id, kind, body, rank, vigor, purse, goal, waited, intent }
    Burst { fuel, turns }
    Trip {
        place, floor, stairs, sigil, turns, kills, gold, score, burst, bursts, has_burst_here,
        has_risen, is_lord_dead, fading, outcome
    }
    Phantom { like, level, genre }
    Quest { id, goal, subject, needed, counted, reward, is_accepted }
    Town { day, cleared, score, phantom, stock, markup, sale, quests }
    Summary { name, calling, rank, day, cleared, place, floor }
    Options { sensitivity, music, effects, best }
}

impl Game {
    pub(super) fn write(&self, out: &mut Writer) {
        out.put(&self.hero);
        out.put(&self.town);
        out.put(&self.trip);
        out.put(&self.floor);
        out.put(&self.enemies);
        out.put(&self.ground);
        out.put(&self.last_id);
        out.put(&self.seed);
    }

    pub(super) fn read(&mut self, from: &mut Reader) -> Option<()> {
        from.fill(&mut self.hero)?;
        from.fill(&mut self.town)?;
        from.fill(&mut self.trip)?;
        from.fill(&mut self.floor)?;
        from.fill(&mut self.enemies)?;
        from.fill(&mut self.ground)?;
        from.fill(&mut self.last_id)?;
        from.fill(&mut self.seed)
    }
}
