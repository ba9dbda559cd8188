//! Burst: a few turns of overwhelming strength, paid for with the cores that gave it.

use super::{Beat, Cue, Done, Game, Who};
use crate::assets;
use crate::data::{Ailment, Part, Stat};
use crate::text::log;
use crate::words::Text;

pub(crate) const BURST_TURNS: u8 = 6;
pub(crate) const BURSTS_A_DUNGEON: u8 = 3;
/// The life that a body burst takes for good.
pub(crate) const SCAR: i32 = 8;

listed! {
    /// Whose cores burn.
    Fuel { Weapon, Body }
}

impl Fuel {
    /// Damage done is multiplied by this, and damage taken divided.
    pub(crate) const fn multiplier(self) -> i32 {
        match self {
            Self::Weapon => 4,
            Self::Body => 6,
        }
    }

    pub(crate) const fn strain_turns(self) -> i32 {
        match self {
            Self::Weapon => 15,
            Self::Body => 45,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Burst {
    pub(crate) fuel: Fuel,
    pub(crate) turns: u8,
}

impl Game {
    /// Why not, if not.
    pub(crate) fn may_burst(&self, fuel: Fuel) -> Result<(), Text> {
        self.away_from_town()?;
        let weapon = self.worn(Part::Hand).map(|place| &self.hero.bag[place]);
        Err(match fuel {
            _ if self.trip.burst.is_some() => log::BURSTING,
            _ if self.trip.bursts >= BURSTS_A_DUNGEON => log::BURST_DUNGEON,
            _ if self.trip.has_burst_here => log::BURST_FLOOR,
            Fuel::Weapon if weapon.is_none_or(|item| item.cores().count() == 0) => {
                log::BURST_NO_CORE
            }
            Fuel::Body if self.hero.implants.is_empty() => log::BURST_NO_IMPLANT,
            _ => return Ok(()),
        })
    }

    pub(super) fn burst(&mut self, fuel: Fuel) -> Done {
        self.may_burst(fuel)?;
        // The turn that starts it is not one of its own.
        self.trip.burst = Some(Burst { fuel, turns: BURST_TURNS + 1 });
        (self.trip.bursts, self.trip.has_burst_here) = (self.trip.bursts + 1, true);
        self.note(fill!(log::BURSTS, self.name_of(Who::Hero), i32::from(BURST_TURNS)));
        self.cue(Cue::Gesture(self.hero.body.at));
        self.cue(Cue::Burst);
        Ok(Beat::Action)
    }

    pub(super) fn burn(&mut self) {
        match &mut self.trip.burst {
            Some(Burst { turns: ..=1, .. }) => self.burn_out(),
            Some(burst) => burst.turns -= 1,
            None => {}
        }
    }

    /// Ends a burst, if there is one, and takes its price.
    pub(super) fn burn_out(&mut self) {
        let Some(Burst { fuel, .. }) = self.trip.burst.take() else { return };
        if fuel == Fuel::Body {
            let hero = &mut self.hero;
            hero.implants.clear();
            hero.body_slots = hero.body_slots.saturating_sub(1);
            hero.base.raise(Stat::MaxLife, -SCAR.min(hero.base.get(Stat::MaxLife) - 1));
            self.check_equipment();
            self.note(fill!(log::SCARRED, SCAR));
        } else if let Some(place) = self.worn(Part::Hand) {
            let weapon = self.take_out(place as u8);
            self.note(fill!(log::SHATTERS, weapon.name(&self.library)));
        }
        self.inflict(Who::Hero, Ailment::Strain, fuel.strain_turns());
        self.cue(Cue::Quake);
        self.sound(assets::SFX_SHATTER);
    }
}
