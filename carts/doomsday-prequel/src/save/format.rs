//! The order of the fields in a save.
//!
//! A game is read field by field into its place, since a whole one would not fit the stack.

use super::{Daily, Options, Summary};
use crate::codec::{Reader, Stored, Writer};
use crate::data::{Key, Stats};
use crate::rules::{
    Body, Burst, Core, Duel, Enemy, Game, Heap, Hero, Implant, Item, Known, Omen, Phantom, Quest,
    Stay, Town, Trip,
};
use crate::terrain::{Area, Floor, Pos, Room};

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
    Options { sensitivity, music, effects }
    Daily { date, best, medals }
    Stay { turns_left, last_native }
    Omen { is_second, origin, aim, turns }
    Duel { stance, omen, calm_turns, guard_turns, was_second }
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
        out.put(&self.stay);
        out.put(&self.duel);
    }

    pub(super) fn read(&mut self, from: &mut Reader) -> Option<()> {
        from.fill(&mut self.hero)?;
        from.fill(&mut self.town)?;
        from.fill(&mut self.trip)?;
        from.fill(&mut self.floor)?;
        from.fill(&mut self.enemies)?;
        from.fill(&mut self.ground)?;
        from.fill(&mut self.last_id)?;
        from.fill(&mut self.seed)?;
        // The first version ends here.
        self.stay = from.take().unwrap_or(Stay::new(self.last_id));
        self.duel = from.take().unwrap_or(Duel::NEW);
        Some(())
    }
}
