//! The fight with a lord: its three wards, and the rhythm of its great attacks.

use super::{Cue, Enemy, Game, Intent, Omen, Rank, Tone, Who};
use crate::assets;
use crate::data::{Ailment, Stat};
use crate::terrain::{Dir, Pos};
use crate::text::log;

/// A lord's life is in so many parts, and no blow reaches past the end of one.
pub(crate) const WARDS: i32 = 3;
/// Nothing hurts it for so long after a ward breaks, so one burst can break two at most.
const GUARD_TURNS: u8 = 3;
/// Of ordinary blows, between two great attacks.
const CALM_TURNS: u8 = 3;
/// Of its attack.
const GREAT_PERCENT: i32 = 240;
/// It marks the floor only when the hero is so few steps away, and it leaps just that far.
const RANGE: u8 = 3;

listed! {
    Stance {
        Fighting,
        /// It loses the turn after a great attack, until it is down to its last ward.
        Reeling,
        /// A ward has just broken, and it is about to leap away.
        Broken,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Duel {
    pub(crate) stance: Stance,
    pub(crate) omen: Option<Omen>,
    /// The turns of ordinary fighting before the next omen.
    pub(crate) calm_turns: u8,
    pub(crate) guard_turns: u8,
    pub(crate) was_second: bool,
}

impl Duel {
    pub(crate) const NEW: Self = Self {
        stance: Stance::Fighting,
        omen: None,
        calm_turns: 1,
        guard_turns: 0,
        was_second: false,
    };
}

impl Game {
    pub(crate) fn lord(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.rank == Rank::Lord)
    }

    pub(super) fn is_lord(&self, who: Who) -> bool {
        matches!(who, Who::Enemy(place) if self.enemies[place].rank == Rank::Lord)
    }

    /// How many the lord still has, and its life when the present one is gone.
    pub(crate) fn wards(&self) -> (i32, i32) {
        let Some(lord) = self.lord() else { return (0, 0) };
        let most = lord.stats(&self.library).get(Stat::MaxLife);
        let left = (i32::from(lord.body.life) * WARDS + most - 1) / most;
        (left, most * (left - 1).max(0) / WARDS)
    }

    /// How much of some damage gets through.
    pub(super) fn past_ward(&self, who: Who, damage: i32) -> i32 {
        if !self.is_lord(who) {
            return damage;
        }
        match self.wards() {
            _ if self.duel.guard_turns > 0 => 0,
            (..=1, _) => damage,
            (_, end) => damage.min(i32::from(self.body(who).life) - end),
        }
    }

    pub(super) fn break_ward(&mut self, who: Who) {
        // One more, since the end of this turn takes one off.
        self.duel = Duel { stance: Stance::Broken, guard_turns: GUARD_TURNS + 1, ..Duel::NEW };
        self.note(fill!(log::WARD_BREAKS, self.name_of(who)));
        self.cue(Cue::Shatter(self.body(who).at));
        self.sound(assets::SFX_SHATTER);
    }

    /// What the lord does in place of what any enemy would, if anything.
    pub(super) fn lord_intent(&mut self, place: usize) -> Option<Intent> {
        let (body, duel) = (self.enemies[place].body, &mut self.duel);
        match (duel.stance, &mut duel.omen) {
            (Stance::Broken, _) => Some(Intent::Mark),
            (Stance::Reeling, _) => {
                duel.stance = Stance::Fighting;
                Some(Intent::Done)
            }
            (_, Some(Omen { turns: ..=1, .. })) => Some(Intent::Unleash),
            (_, Some(omen)) => {
                omen.turns -= 1;
                Some(Intent::Done)
            }
            (_, None) if duel.calm_turns > 0 => {
                duel.calm_turns -= 1;
                None
            }
            (_, None) => {
                let is_near = self.distances.at(body.at) <= RANGE;
                (is_near && !body.has(Ailment::Seal)).then_some(Intent::Mark)
            }
        }
    }

    pub(super) fn foretell(&mut self, who: Who) {
        if core::mem::replace(&mut self.duel.stance, Stance::Fighting) == Stance::Broken {
            self.leap(who);
        }
        let (at, hero) = (self.body(who).at, self.hero.body.at);
        self.body_mut(who).facing = Dir::of(at.to(hero)).unwrap_or(Dir::South);
        self.duel.was_second = self.wards().0 < WARDS && !self.duel.was_second;
        let omen = self.mark(at, self.duel.was_second);
        self.note(fill!(log::READIES, self.name_of(who), self.attack_of(omen).name));
        self.cue(Cue::Gesture(at));
        self.cue(Cue::Warning);
        self.sound(assets::SFX_OMEN);
    }

    /// Out of the hero's reach, and as near to its throne as may be.
    fn leap(&mut self, who: Who) {
        let fits = |&at: &Pos| self.distances.at(at) == RANGE && self.who_at(at).is_none();
        let perches = self.hero.body.at.nearby(RANGE.into()).filter(fits);
        if let Some(perch) = perches.min_by_key(|&at| at.distance(self.trip.stairs)) {
            self.cue(Cue::Puff(self.body(who).at));
            self.body_mut(who).at = perch;
        }
    }

    /// It spares nobody, so the lord's own guards can be led into it.
    pub(super) fn unleash(&mut self, who: Who) {
        let Some(omen) = self.duel.omen.take() else { return };
        let attack = self.attack_of(omen);
        let reels = self.wards().0 > 1;
        self.duel.stance = if reels { Stance::Reeling } else { Stance::Fighting };
        self.duel.calm_turns = CALM_TURNS;
        self.cue(Cue::Lunge(self.body(who).at));
        self.cue(Cue::Eruption(omen));
        self.sound(attack.element.sound());
        let mut force = [0; _];
        force[attack.element as usize] = self.stats_of(who).get(Stat::Physical);
        for target in (0..self.enemies.len()).map(Who::Enemy).chain([Who::Hero]) {
            if target != who && self.is_under(omen, self.body(target).at) {
                self.hit(who, target, force, GREAT_PERCENT, Tone::Damage);
                if let Some(ailment) = attack.ailment {
                    self.inflict(target, ailment, 2);
                }
            }
        }
        if !self.is_under(omen, self.hero.body.at) {
            self.note(fill!(if reels { log::DODGED } else { log::RELENTLESS }, self.name_of(who)));
        }
    }
}
