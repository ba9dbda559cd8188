//! Blows, wounds and deaths.

use super::{Beat, Cue, Done, Fuel, Game, Heap, Outcome, Rank, Tone, Who};
use crate::assets;
use crate::data::{Ailment, Effect, Element, Habit, Passive, Stat, Stats};
use crate::terrain::{Dir, Pos};
use crate::text::log;
use crate::words::Filler;

const BASE_HIT: i32 = 90;
const LEAST_HIT: i32 = 20;
const MOST_BLOWS: usize = 3;
/// The defence that halves damage.
const HALVING: i32 = 50;
pub(super) const MOST_DAMAGE: i64 = 9999;

/// Damage of each element, before defence.
pub(super) type Force = [i32; Element::ALL.len()];

/// The percentage of damage that gets through a defence. A negative one is a weakness.
pub(crate) const fn share_taken(defence: i32) -> i32 {
    match defence {
        0.. => 100 * HALVING / (HALVING + defence),
        -100..0 => 100 - 2 * defence,
        _ => 300,
    }
}

pub(super) fn weapon_force(stats: &Stats) -> Force {
    Element::ALL.map(|element| stats.get(element.attack().unwrap_or(Stat::Physical)).max(0))
}

impl Game {
    pub(crate) fn stats_of(&self, who: Who) -> Stats {
        match who {
            Who::Hero => self.hero_stats(),
            Who::Enemy(place) => self.enemies[place].stats(&self.library),
        }
    }

    pub(super) fn name_of(&self, who: Who) -> Filler {
        match who {
            Who::Hero => Filler::Name(self.hero.name),
            Who::Enemy(place) => self.library.creature(self.enemies[place].kind).name.into(),
        }
    }

    /// The foe of `who` that stands there.
    pub(super) fn foe_at(&self, who: Who, at: Pos) -> Option<Who> {
        self.who_at(at).filter(|&other| (other == Who::Hero) != (who == Who::Hero))
    }

    /// Where something sent ahead comes down: on the first creature, at a wall, or at its range.
    pub(super) fn flight(&self, who: Who, cells: usize) -> Pos {
        self.flight_from(self.body(who).at, self.body(who).facing, cells)
    }

    pub(super) fn flight_from(&self, mut at: Pos, dir: Dir, cells: usize) -> Pos {
        for next in self.floor.ray(at, dir).take(cells) {
            at = next;
            if self.who_at(at).is_some() {
                break;
            }
        }
        at
    }

    /// The way to a foe in a straight line within so many cells: ahead if possible, or the nearest.
    pub(crate) fn target(&self, cells: usize) -> Option<Dir> {
        let (hero, sight) = (self.hero.body, self.sight());
        let ways = [0, 1, -1, 2, -2, 3, -3, 4].map(|turn| hero.facing.turned(turn));
        let hits = ways.into_iter().map(|dir| (dir, self.flight_from(hero.at, dir, cells)));
        let foes = hits.filter(|&(_, at)| self.foe_at(Who::Hero, at).is_some() && sight.covers(at));
        foes.min_by_key(|&(dir, at)| (dir != hero.facing, hero.at.distance(at))).map(|(dir, _)| dir)
    }

    /// Turns the hero to a foe, if there is none ahead.
    pub(super) fn aim(&mut self, cells: usize) {
        let dir = self.target(cells).unwrap_or(self.hero.body.facing);
        self.hero.body.facing = self.astray(Who::Hero, dir);
    }

    pub(super) fn astray(&mut self, who: Who, dir: Dir) -> Dir {
        let strays = self.body(who).has(Ailment::Confusion) && self.roll(50);
        if strays { dir.turned(self.rng.range(1..8)) } else { dir }
    }

    pub(crate) fn hero_reach(&self) -> usize {
        1 + usize::from(self.has(Passive::Reach))
    }

    pub(super) fn hero_strikes(&mut self) -> Done {
        self.aim(self.hero_reach());
        self.strike(Who::Hero, self.hero_reach());
        Ok(Beat::Action)
    }

    /// An ordinary attack on what is ahead.
    pub(super) fn strike(&mut self, who: Who, reach: usize) {
        self.cue(Cue::Lunge(self.body(who).at));
        let Some(target) = self.foe_at(who, self.flight(who, reach)) else {
            return self.sound(assets::SFX_SWING);
        };
        let stats = self.stats_of(who);
        for _ in 0..MOST_BLOWS {
            let damage = self.blow(who, target, weapon_force(&stats), 100);
            if damage > 0 {
                self.after_blow(who, target, damage);
            }
            let both_stand = self.body(target).life > 0 && self.body(who).life > 0;
            let in_reach = self.body(who).at.distance(self.body(target).at) <= reach as i32;
            if !both_stand || !in_reach || !self.roll(stats.get(Stat::Multihit)) {
                break;
            }
        }
    }

    /// A physical hit, which may miss or be critical. Returns the damage.
    pub(super) fn blow(&mut self, who: Who, target: Who, force: Force, percent: i32) -> i32 {
        let (mine, theirs) = (self.stats_of(who), self.stats_of(target));
        let mut chance = (BASE_HIT + mine.get(Stat::Hit) - theirs.get(Stat::Avoid)).max(LEAST_HIT);
        if self.body(who).has(Ailment::Blind) {
            chance = chance.min(100) / 2;
        }
        let is_sure = self.body(target).has(Ailment::Sleep) || self.bursting(who).is_some();
        if !is_sure && !self.roll(chance) {
            self.note(fill!(log::MISSES, self.name_of(who)));
            self.cue(Cue::Number(self.body(target).at, 0, Tone::Miss));
            self.sound(assets::SFX_SWING);
            return 0;
        }
        if self.roll(mine.get(Stat::Critical)) {
            self.cue(Cue::Quake);
            return self.hit(who, target, force, percent * 3 / 2, Tone::Critical);
        }
        self.hit(who, target, force, percent, Tone::Damage)
    }

    /// A hit that lands. Returns the damage.
    pub(super) fn hit(
        &mut self,
        who: Who,
        target: Who,
        force: Force,
        percent: i32,
        tone: Tone,
    ) -> i32 {
        let (theirs, [might, strain, burst]) = (self.stats_of(target), self.boosts(who));
        let through = |element: Element| {
            i64::from(force[element as usize] * share_taken(theirs.get(element.defence())))
        };
        let mut hundredths = Element::ALL.into_iter().map(through).sum::<i64>();
        for factor in [
            percent,
            self.rng.range(90..=110),
            might,
            strain,
            if self.body(target).has(Ailment::Shield) { 50 } else { 100 },
            burst,
            self.bursting(target).map_or(100, |fuel| 100 / fuel.multiplier()),
        ] {
            hundredths = hundredths * i64::from(factor) / 100;
        }
        let damage = self.past_ward(target, ((hundredths + 50) / 100).clamp(1, MOST_DAMAGE) as i32);
        let news = match tone {
            _ if damage == 0 => log::GUARDED,
            Tone::Critical => log::CRITICAL,
            _ => log::HITS,
        };
        self.note(fill!(news, self.name_of(who), self.name_of(target), damage));
        let strongest = Element::ALL.into_iter().max_by_key(|&element| force[element as usize]);
        self.cue(Cue::Blast(self.body(target).at, strongest.unwrap_or(Element::Plain)));
        if self.bursting(who).is_some() {
            self.cue(Cue::Blast(self.body(target).at, Element::Holy));
            self.cue(Cue::Quake);
        }
        self.wound(target, damage, tone);
        damage
    }

    /// What its own condition does to the damage that it deals, in percent.
    pub(super) fn boosts(&self, who: Who) -> [i32; 3] {
        let body = self.body(who);
        [
            if body.has(Ailment::Might) { 150 } else { 100 },
            if body.has(Ailment::Strain) { 50 } else { 100 },
            self.bursting(who).map_or(100, |fuel| 100 * fuel.multiplier()),
        ]
    }

    fn bursting(&self, who: Who) -> Option<Fuel> {
        self.trip.burst.filter(|_| who == Who::Hero).map(|burst| burst.fuel)
    }

    fn after_blow(&mut self, who: Who, target: Who, damage: i32) {
        let Who::Enemy(place) = who else {
            if self.has(Passive::Vampire) {
                self.heal(who, (damage + 5) / 6);
            }
            if self.has(Passive::Venom) && self.roll(25) {
                self.inflict(target, Ailment::Poison, 8);
            }
            return;
        };
        let def = *self.library.creature(self.enemies[place].kind);
        if let Some(ailment) = def.ailment.filter(|_| self.roll(25)) {
            self.inflict(target, ailment, if ailment == Ailment::Poison { 8 } else { 4 });
        }
        if self.has(Passive::Thorns) {
            self.wound(who, (damage + 2) / 3, Tone::Damage);
        }
        if def.habit == Habit::Thief && self.hero.gold > 0 && self.body(who).life > 0 {
            let gold = (self.hero.gold / 10).clamp(1, 200);
            self.hero.gold -= gold;
            self.enemies[place].purse = self.enemies[place].purse.saturating_add(gold as u16);
            self.note(fill!(log::STEALS, def.name, gold));
            self.apply(Effect::Warp, 0, who);
        }
    }

    pub(super) fn wound(&mut self, who: Who, damage: i32, tone: Tone) {
        if self.is_lord(who) && self.duel.guard_turns > 0 {
            self.cue(Cue::Number(self.body(who).at, 0, Tone::Guard));
            return self.sound(assets::SFX_PICK);
        }
        let (damage, (wards, _)) = (self.past_ward(who, damage), self.wards());
        // Nobody dies in town.
        let least = i32::from(self.is_in_town());
        let body = self.body_mut(who);
        body.life = (i32::from(body.life) - damage).max(least) as i16;
        body.ailments[Ailment::Sleep as usize] = 0;
        let tone = if who == Who::Hero { Tone::Wound } else { tone };
        self.cue(Cue::Number(self.body(who).at, damage, tone));
        self.sound(match tone {
            Tone::Wound => assets::SFX_HURT,
            Tone::Critical => assets::SFX_CRITICAL,
            _ => assets::SFX_HIT,
        });
        if (1..wards).contains(&self.wards().0) {
            self.break_ward(who);
        }
        if let Who::Enemy(place) = who {
            self.split(place);
        }
    }

    /// Returns how much life came back.
    pub(super) fn heal(&mut self, who: Who, amount: i32) -> i32 {
        let most = self.stats_of(who).get(Stat::MaxLife);
        let body = self.body_mut(who);
        let gain = amount.min(most - i32::from(body.life)).max(0);
        body.life += gain as i16;
        if gain > 0 {
            self.cue(Cue::Number(self.body(who).at, gain, Tone::Life));
        }
        gain
    }

    /// Clears the dead away at the end of a beat.
    pub(super) fn bury(&mut self) {
        while let Some(place) = self.enemies.iter().position(|enemy| enemy.body.life <= 0) {
            let force = self.stats_of(Who::Enemy(place)).get(Stat::Physical);
            let enemy = self.enemies.remove(place);
            let (def, at) = (*self.library.creature(enemy.kind), enemy.body.at);
            self.note(fill!(log::FALLS, def.name));
            self.cue(Cue::Fall(at, enemy.kind));
            self.sound(assets::SFX_FALL);
            if def.habit == Habit::Exploder {
                self.note(fill!(log::EXPLODES, def.name));
                self.explode(at, force);
            }
            self.trip.kills += 1;

            self.count_kill(enemy.kind);
            if enemy.purse > 0 {
                self.scatter(Heap { at, item: None, gold: enemy.purse });
            }
            if self.stay.is_native(&enemy) {
                self.trip.score += 10 * u32::from(self.level()) * [1, 3, 20][enemy.rank as usize];
                self.drop_loot(at, enemy.rank, def.drop);
            }
            if enemy.rank == Rank::Lord {
                self.lord_falls();
            }
        }
        if self.hero.body.life <= 0 && self.trip.outcome.is_none() {
            self.hero_falls();
        }
    }

    fn explode(&mut self, center: Pos, damage: i32) {
        self.cue(Cue::Quake);
        self.sound(assets::SFX_FIRE);
        for at in center.nearby(1) {
            self.cue(Cue::Blast(at, Element::Fire));
            if let Some(who) = self.who_at(at) {
                let share = share_taken(self.stats_of(who).get(Stat::FireDef));
                self.apply(Effect::DamageLife, damage * share / 100, who);
            }
        }
    }

    fn hero_falls(&mut self) {
        if self.has(Passive::Phoenix) && !self.trip.has_risen {
            self.trip.has_risen = true;
            self.heal(Who::Hero, (self.hero_stats().get(Stat::MaxLife) + 1) / 2);
            self.note(fill!(log::RISES, self.name_of(Who::Hero)));
            self.cue(Cue::Burst);
        } else {
            self.note(fill!(log::FALLS, self.name_of(Who::Hero)));
            self.finish(Outcome::Fell);
        }
    }
}
