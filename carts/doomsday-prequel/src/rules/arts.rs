//! Using techniques and magic.

use heapless::Vec;

use super::combat::{Force, MOST_DAMAGE, weapon_force};
use super::{Beat, Cue, Done, Game, Missile, Tone, Who};
use crate::assets;
use crate::data::{Ailment, ArtDef, Effect, Element, Key, Passive, Shape, Stat};
use crate::terrain::{Dir, Pos};
use crate::text::log;

const MOST_PROFICIENCY: i32 = 9;
const BOLT_CELLS: usize = 6;
const LINE_CELLS: usize = 4;
const PUSH_CELLS: usize = 3;
/// Turns of the ailment that an attack leaves, at a strength of 100%.
const LEFT_TURNS: i32 = 3;

/// An art that the hero has learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Known {
    pub(crate) key: Key,
    pub(crate) uses: u16,
    /// How much the player has chosen to put into it.
    pub(crate) energy: i16,
}

impl Known {
    pub(crate) fn proficiency(&self) -> i32 {
        i32::from(self.uses / 2).isqrt().min(MOST_PROFICIENCY)
    }

    /// The energy past which each point gives less than the one before.
    pub(crate) fn knee(&self, art: &ArtDef) -> i32 {
        let cost = i32::from(art.cost);
        cost + (cost * self.proficiency() + 3) / 4
    }

    /// In percent. It grows evenly up to the knee, and then approaches twice the knee's.
    pub(crate) fn strength(&self, art: &ArtDef, energy: i32) -> i32 {
        let knee = self.knee(art);
        let past = (energy - knee).max(0);
        (100 * energy.min(knee) + 100 * past / (past + knee) * knee) / i32::from(art.cost)
    }
}

impl Element {
    pub(super) const fn sound(self) -> kyotai::Sound {
        match self {
            Self::Plain => assets::SFX_SWING,
            Self::Fire => assets::SFX_FIRE,
            Self::Ice => assets::SFX_ICE,
            Self::Thunder => assets::SFX_THUNDER,
            Self::Holy => assets::SFX_HOLY,
            Self::Darkness => assets::SFX_DARK,
        }
    }
}

impl Shape {
    /// How far ahead it reaches, if it is aimed.
    pub(crate) const fn range(self) -> Option<usize> {
        match self {
            Self::Front => Some(1),
            Self::Bolt => Some(BOLT_CELLS),
            Self::Line => Some(LINE_CELLS),
            Self::Around | Self::Room | Self::User => None,
        }
    }
}

impl Game {
    pub(crate) fn learn(&mut self, key: Key) {
        let Some(&art) = self.library.art(key) else { return };
        let is_new = self.hero.arts.iter().all(|known| known.key != key);
        if is_new && self.hero.arts.push(Known { key, uses: 0, energy: art.cost }).is_ok() {
            self.note(fill!(log::LEARNT, art.name));
        }
    }

    pub(crate) fn known(&self, place: u8) -> Option<(Known, ArtDef)> {
        let known = *self.hero.arts.get(usize::from(place))?;
        Some((known, *self.library.art(known.key)?))
    }

    /// The first art on the hero's list, with its place. It has a button to itself.
    pub(crate) fn favourite(&self) -> Option<(u8, Known, ArtDef)> {
        (0..self.hero.arts.len() as u8)
            .find_map(|place| self.known(place).map(|(known, art)| (place, known, art)))
    }

    pub(super) fn favour(&mut self, place: u8) -> Done {
        let (_, art) = self.known(place).ok_or(log::NOTHING)?;
        self.hero.arts[..=usize::from(place)].rotate_right(1);
        self.note(fill!(log::FAVOURED, art.name));
        Ok(Beat::Free)
    }

    /// Whether it would reach anyone, once the hero had turned to a foe.
    pub(crate) fn would_reach(&self, art: &ArtDef) -> bool {
        match art.shape.range() {
            Some(cells) => self.target(cells).is_some(),
            None => self
                .reach(Who::Hero, Dir::North, art.shape)
                .iter()
                .any(|&at| self.who_at(at).is_some()),
        }
    }

    /// A slip of the thumb costs nothing: with nobody to reach, it is refused.
    pub(super) fn cast_favourite(&mut self) -> Done {
        self.away_from_town()?;
        let (place, _, art) = self.favourite().ok_or(log::NOTHING)?;
        if self.would_reach(&art) { self.hero_casts(place) } else { Err(log::NO_TARGET) }
    }

    pub(super) fn tune(&mut self, place: u8, by: i8) -> Done {
        let most = self.hero_stats()[Stat::MaxEnergy].max(1);
        let known = self.hero.arts.get_mut(usize::from(place)).ok_or(log::NOTHING)?;
        known.energy = (known.energy + i16::from(by)).clamp(1, most);
        Ok(Beat::Free)
    }

    pub(super) fn hero_casts(&mut self, place: u8) -> Done {
        self.away_from_town()?;
        let (known, art) = self.known(place).ok_or(log::NOTHING)?;
        if self.hero.body.has(Ailment::Seal) {
            return Err(log::SEALED);
        }
        if self.hero.body.energy < known.energy {
            return Err(log::NO_ENERGY);
        }
        self.hero.body.energy -= known.energy;
        for _ in 0..if art.is_magic && self.has(Passive::DoubleCast) { 2 } else { 1 } {
            if let Some(cells) = art.shape.range() {
                self.aim(cells);
            }
            self.cast(Who::Hero, &art, known.strength(&art, known.energy.into()));
        }
        let practised = Known { uses: known.uses.saturating_add(1), ..known };
        if practised.proficiency() > known.proficiency() {
            self.note(fill!(log::IMPROVED, art.name, practised.proficiency()));
        }
        self.hero.arts[usize::from(place)] = practised;
        Ok(Beat::Action)
    }

    /// The cells that an art of this shape would reach.
    pub(crate) fn reach(&self, who: Who, facing: Dir, shape: Shape) -> Vec<Pos, 16> {
        let at = self.body(who).at;
        match shape {
            Shape::Front => self.floor.ray(at, facing).take(1).collect(),
            Shape::Line => self.floor.ray(at, facing).take(LINE_CELLS).collect(),
            Shape::Bolt => Some(self.flight_from(at, facing, BOLT_CELLS))
                .filter(|&to| to != at)
                .into_iter()
                .collect(),
            Shape::Around => {
                let ways = Dir::ALL.into_iter().filter(|&dir| self.floor.can_step(at, dir));
                ways.map(|dir| at.step(dir)).collect()
            }
            Shape::Room if who == Who::Hero => {
                self.foes_in_sight().map(|foe| foe.body.at).collect()
            }
            Shape::Room => {
                Some(self.hero.body.at).filter(|_| self.sight().covers(at)).into_iter().collect()
            }
            Shape::User => Vec::from_array([at]),
        }
    }

    pub(super) fn cast(&mut self, who: Who, art: &ArtDef, strength: i32) {
        let from = self.body(who).at;
        self.note(fill!(log::CASTS, self.name_of(who), art.name));
        self.cue(if art.is_magic { Cue::Gesture(from) } else { Cue::Lunge(from) });
        self.sound(art.element.sound());
        let power = i32::from(art.power) * strength / 100;
        for at in self.reach(who, self.body(who).facing, art.shape) {
            if art.shape == Shape::Bolt {
                self.cue(Cue::Shot { from, to: at, missile: Missile::Bolt(art.element) });
            }
            match if art.shape == Shape::User { Some(who) } else { self.foe_at(who, at) } {
                None => self.cue(Cue::Blast(at, art.element)),
                Some(target) if art.is_attack() => self.attack_with(who, target, art, strength),
                Some(target) => self.apply(art.effect, power, target),
            }
        }
    }

    fn force_of(&self, who: Who, art: &ArtDef) -> Force {
        let stats = self.stats_of(who);
        let mut force = if art.is_magic { [0; _] } else { weapon_force(&stats) };
        let own = if art.is_magic {
            let affinity = art.element.attack().map_or(0, |stat| stats.get(stat));
            (stats.get(Stat::Magic) + affinity).max(0)
        } else {
            core::mem::take(&mut force[Element::Plain as usize])
        };
        force[art.element as usize] += own;
        force
    }

    /// What the hero's art would do, on average, to a foe with no defence.
    pub(crate) fn usual_damage(&self, art: &ArtDef, strength: i32) -> i32 {
        let force: i32 = self.force_of(Who::Hero, art).iter().sum();
        let plain = i64::from(force) * i64::from(i32::from(art.power) * strength / 100);
        let boosts = self.boosts(Who::Hero).into_iter();
        let hundredths = boosts.fold(plain, |damage, boost| damage * i64::from(boost) / 100);
        ((hundredths + 50) / 100).clamp(1, MOST_DAMAGE) as i32
    }

    fn attack_with(&mut self, who: Who, target: Who, art: &ArtDef, strength: i32) {
        if art.effect == Effect::Push {
            self.push(target, self.body(who).at);
        }
        let (force, percent) = (self.force_of(who, art), i32::from(art.power) * strength / 100);
        let damage = if art.is_magic {
            self.hit(who, target, force, percent, Tone::Damage)
        } else {
            self.blow(who, target, force, percent)
        };
        if art.effect == Effect::Drain {
            self.heal(who, damage / 2);
        }
        if let Some(ailment) = art.ailment.filter(|_| damage > 0) {
            self.inflict(target, ailment, LEFT_TURNS * strength / 100);
        }
    }

    fn push(&mut self, who: Who, away_from: Pos) {
        let Some(dir) = Dir::of(away_from.to(self.body(who).at)) else { return };
        for _ in 0..PUSH_CELLS {
            let at = self.body(who).at;
            if self.is_free(at, dir) {
                self.body_mut(who).at = at.step(dir);
            }
        }
    }
}
