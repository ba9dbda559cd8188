//! What items, arts and events do.

use super::bag::{MOST_GRADE, MOST_SLOTS};
use super::{Craft, Cue, Done, Game, Outcome, Speech, Tone, Who};
use crate::assets;
use crate::data::{Ailment, Effect, EventDef, Part, Passive, Stat, items};
use crate::terrain::Cell;
use crate::text::{log, names, ui};

const MOST_TURNS: i32 = 99;

impl Game {
    pub(crate) fn apply(&mut self, effect: Effect, power: i32, who: Who) {
        let (name, at) = (self.name_of(who), self.body(who).at);
        match effect {
            Effect::Warp | Effect::Escape | Effect::Ambush(_) if self.is_in_town() => {}
            Effect::None => self.note(log::NOTHING),
            Effect::RecoverLife => {
                let gain = self.heal(who, power);
                self.note(fill!(log::HEALED, name, gain));
                self.glitter(who);
            }
            Effect::RecoverEnergy => {
                let gain = self.change_energy(who, power);
                self.note(fill!(log::REFRESHED, name, gain));
                self.glitter(who);
            }
            Effect::DamageLife | Effect::Drain | Effect::Push => {
                self.note(fill!(log::HURT, name, power));
                self.cue(Cue::Blast(at, crate::data::Element::Plain));
                self.wound(who, power, Tone::Damage);
            }
            Effect::DamageEnergy => {
                let loss = -self.change_energy(who, -power);
                self.note(fill!(log::SAPPED, name, loss));
                self.sound(assets::SFX_AILMENT);
            }
            Effect::Cure => {
                for ailment in Ailment::ALL.into_iter().filter(|ailment| ailment.is_curable()) {
                    self.body_mut(who).ailments[ailment as usize] = 0;
                }
                self.heal(who, power);
                self.note(fill!(log::CURED, name));
                self.glitter(who);
            }
            Effect::Reveal => {
                self.floor.reveal(at, power);
                self.note(log::REVEALED);
                self.glitter(who);
            }
            Effect::Warp => self.warp(who),
            Effect::Escape if who == Who::Hero => self.finish(Outcome::Escaped),
            Effect::Escape => self.warp(who),
            Effect::Temper => self.temper(power),
            Effect::Drill => self.drill(),
            Effect::Gold => self.receive_gold(power),
            Effect::Inflict(ailment) => self.inflict(who, ailment, power),
            Effect::Cast(key) => {
                if let Some(&art) = self.library.art(key) {
                    self.cast(Who::Hero, &art, power);
                }
            }
            Effect::Give(key) => {
                let item = self.make_item(key);
                self.receive(item);
            }
            Effect::Teach(key) => self.learn(key),
            Effect::Ambush(key) => {
                for _ in 0..power.clamp(1, 8) {
                    self.summon(key, at);
                }
            }
        }
    }

    fn glitter(&mut self, who: Who) {
        self.cue(Cue::Glitter(self.body(who).at));
        self.sound(assets::SFX_HEAL);
    }

    /// Returns how much it changed by.
    fn change_energy(&mut self, who: Who, by: i32) -> i32 {
        let most = self.stats_of(who).get(Stat::MaxEnergy).max(0);
        let body = self.body_mut(who);
        let change = (i32::from(body.energy) + by).clamp(0, most) - i32::from(body.energy);
        body.energy += change as i16;
        self.cue(Cue::Number(self.body(who).at, change, Tone::Energy));
        change
    }

    pub(super) fn inflict(&mut self, who: Who, ailment: Ailment, turns: i32) {
        if who == Who::Hero && ailment.is_curable() && self.has(Passive::Ward) {
            return self.note(log::WARDED);
        }

        let turns =
            if self.is_lord(who) && !ailment.is_boon() { turns / 2 } else { turns }.min(MOST_TURNS);
        if turns <= 0 || self.body(who).life <= 0 {
            return;
        }
        if ailment == Ailment::Sleep && self.is_lord(who) {
            self.duel.omen = None;
        }
        // One more, since the end of this turn takes one off.
        let left = &mut self.body_mut(who).ailments[ailment as usize];
        *left = (*left).max(turns as u8 + 1);
        self.note(fill!(log::AFFLICTED, self.name_of(who), names::ailment(ailment).0, turns));
        if ailment.is_boon() {
            self.glitter(who);
        } else {
            self.cue(Cue::Puff(self.body(who).at));
            self.sound(assets::SFX_AILMENT);
        }
    }

    fn warp(&mut self, who: Who) {
        let from = self.body(who).at;
        let Some(to) = self.hidden_spot(from).or_else(|| self.vacant_spot()) else { return };
        self.body_mut(who).put(to);
        self.note(fill!(log::WARPS, self.name_of(who)));
        self.cue(Cue::Puff(from));
        self.cue(Cue::Puff(to));
        self.sound(assets::SFX_WARP);
    }

    fn temper(&mut self, grades: i32) {
        let Some(place) = self.worn(Part::Hand) else { return self.note(log::NOTHING) };
        let weapon = &mut self.hero.bag[place];
        weapon.grade = (i32::from(weapon.grade) + grades).min(MOST_GRADE.into()) as u8;
        self.note(fill!(log::TEMPERED, self.hero.bag[place].name(&self.library)));
        self.glitter(Who::Hero);
    }

    fn drill(&mut self) {
        let parts = [Part::Hand, Part::Body, Part::Head, Part::Foot, Part::Other];
        let mut worn = parts.into_iter().filter_map(|part| self.worn(part));
        let Some(place) = worn.find(|&place| self.hero.bag[place].slots < MOST_SLOTS) else {
            return self.note(log::NOTHING);
        };
        self.hero.bag[place].slots += 1;
        self.note(fill!(log::DRILLED, self.hero.bag[place].name(&self.library)));
        self.glitter(Who::Hero);
    }

    pub(super) fn happen(&mut self, event: &EventDef) {
        self.speech = Some(Speech { name: event.name, look: None, words: event.script });
        self.sound(assets::SFX_SIGIL);
        if event.effect != Effect::None {
            self.apply(event.effect, event.power.into(), Who::Hero);
        }
    }

    /// Mines the vein or fishes the water ahead, which uses it up.
    pub(super) fn gather(&mut self) -> Done {
        let at = self.hero.body.at.step(self.hero.body.facing);
        let (craft, spent, hauls, failure, sound) = match self.floor.cell(at) {
            Cell::Ore => (Craft::Mining, Cell::Wall, items::ORES, log::RUBBLE, assets::SFX_PICK),
            Cell::Fish => {
                (Craft::Fishing, Cell::Water, items::FISH, log::NO_BITE, assets::SFX_SPLASH)
            }
            _ => return Err(log::NOTHING),
        };
        self.floor.set(at, spent);
        self.cue(Cue::Lunge(self.hero.body.at));
        self.cue(Cue::Puff(at));
        self.sound(sound);
        let level = self.hero.level(craft);
        if self.roll(self.hero.yield_chance(craft)) {
            let richness = (0..2).take_while(|_| self.roll(self.hero.rich_chance(craft))).count();
            self.apply(Effect::Give(hauls[richness]), 1, Who::Hero);
        } else {
            self.note(failure);
        }
        let practice = &mut self.hero.practice[craft as usize];
        *practice = practice.saturating_add(1);
        if self.hero.level(craft) > level {
            self.note(fill!(log::SKILLED, ui::CRAFTS[craft as usize], level + 1));
        }
        Ok(super::Beat::Action)
    }
}
