//! The exhibition game: a hero who has a taste of everything, and four small floors.

use super::{Core, Game, Heap, Item, Rank, Stay};
use crate::data::places::LESSON;
use crate::data::{Ailment, Calling, Key, Place, Stat, items};
use crate::terrain::Layout;

impl Game {
    pub(crate) fn begin_dive(&mut self, seed: u64, calling: Calling) {
        self.create(seed, calling);
        self.hero.bag.clear();
        let [weapon, core, favourite] = calling.diving_kit();
        for (kind, core) in
            [(weapon, core), ("Hide Armour", "Moss Core"), ("Leather Cap", "Eye Core")]
        {
            let mut item = Item { slots: 2, is_worn: true, ..self.plain_item(Key::of(kind)) };
            item.fitted[0] = Some(Core { id: self.new_id(), kind: Key::of(core), grade: 0 });
            self.stow(item);
        }
        self.supply(&[items::POTION, items::POTION, Key::of("Storm Scroll"), Key::of("Oak Staff")]);
        self.hero.base = self.hero.base.with(Stat::Magic, 12);
        self.hero.arts.clear();
        for art in [favourite, "Heavy Blow", "Whirlwind", "Tempest", "Mend"] {
            self.learn(Key::of(art));
        }
        self.log.clear();
        self.set_out(Place::Dive);
    }

    /// Everyone has the same dive on one date, and the callings take turns by the day.
    pub(crate) fn begin_daily_dive(&mut self, date: u32) {
        self.begin_dive(u64::from(date) << 32, Calling::of_date(date));
    }

    /// Makes a floor depend on the dive's seed alone, and not on what was done above it.
    pub(super) fn seed_dive_floor(&mut self) {
        self.seed = self.seed >> 32 << 32 | u64::from(self.trip.floor) << 24;
        self.reseed();
    }

    /// Swaps the floor for one on which a newcomer meets one thing at a time.
    #[inline(never)]
    pub(crate) fn lay_lesson(&mut self) {
        let mut layout = Layout::blank();
        layout.draw_built_in(LESSON);
        self.enemies.clear();
        self.ground.clear();
        self.speech = None;
        self.adopt(&layout, None);
        let start = self.hero.body.at;
        for (kind, steps) in [("Moss Slime", 5), ("Sporeling", 14)] {
            self.spawn(Key::of(kind), start.moved((steps, 0)), Rank::Common);
        }
        // Asleep, the far one is still there to be shot at.
        self.enemies[1].body.ailments[Ailment::Sleep as usize] = u8::MAX;
        let item = Some(self.plain_item(Key::of("Life Ring")));
        self.scatter(Heap { at: start.moved((21, 0)), item, gold: 0 });
        self.stay = Stay::new(self.last_id);
    }
}
