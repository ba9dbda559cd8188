//! The formulas, one of which is chosen after each wave.

use kyotai::prelude::*;

use super::Material;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Formula {
    MiningRange,
    CollapseDamage,
    PickupReach,
    StonePower,
    Thorns,
    Shrapnel,
    Sentry,
    CrystalGraft,
    Capacitor,
    Afterburn,
    TwinCausalCore,
    TerminalFaultCannon,
    DeathCoreChain,
    PhaseCut,
}

impl Formula {
    pub(crate) const ALL: [Self; 14] = [
        Self::MiningRange,
        Self::CollapseDamage,
        Self::PickupReach,
        Self::StonePower,
        Self::Thorns,
        Self::Shrapnel,
        Self::Sentry,
        Self::CrystalGraft,
        Self::Capacitor,
        Self::Afterburn,
        Self::TwinCausalCore,
        Self::TerminalFaultCannon,
        Self::DeathCoreChain,
        Self::PhaseCut,
    ];

    /// Whether it can be taken only once.
    pub(crate) const fn is_unique(self) -> bool {
        self as u8 >= Self::TwinCausalCore as u8
    }
}

/// How often each has been taken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Formulas([u8; Formula::ALL.len()]);

impl Formulas {
    pub(super) const NONE: Self = Self([0; Formula::ALL.len()]);

    pub(crate) const fn level(&self, formula: Formula) -> i32 {
        self.0[formula as usize] as i32
    }

    pub(crate) const fn has(&self, formula: Formula) -> bool {
        self.level(formula) > 0
    }

    pub(crate) const fn add(&mut self, formula: Formula) {
        self.0[formula as usize] += 1;
    }

    /// Three different ones. It has the cannon if that is asked for, and still there.
    pub(crate) fn offer(&self, rng: &mut Rng, with_cannon: bool) -> [Formula; 3] {
        let mut deck = Formula::ALL;
        rng.shuffle(&mut deck);
        let mut open = deck.into_iter().filter(|&one| !(one.is_unique() && self.has(one)));
        let mut offer = [(); 3].map(|()| open.next().unwrap_or(Formula::MiningRange));
        let cannon = Formula::TerminalFaultCannon;
        if with_cannon && !self.has(cannon) && !offer.contains(&cannon) {
            offer[1] = cannon;
        }
        offer
    }

    /// How far the pick reaches.
    pub(crate) fn reach(&self) -> Fix {
        fix!(2.0) + fix!(0.9) * self.level(Formula::MiningRange)
    }

    pub(crate) fn pickup_reach(&self) -> Fix {
        fix!(1.5) + fix!(2.5) * self.level(Formula::PickupReach)
    }

    pub(crate) const fn overdrive_frames(&self) -> u16 {
        360 + 240 * self.level(Formula::Afterburn) as u16
    }

    /// How often each button hits.
    pub(super) const fn hits(&self) -> i32 {
        1 + self.level(Formula::TwinCausalCore)
    }

    pub(super) fn throw_damage(&self, material: Material) -> i32 {
        self.weighted([4, 6, 9][material as usize], material)
    }

    pub(super) fn collapse_damage(&self, damage: i32, material: Material) -> i32 {
        self.weighted(damage, material) * (1 + self.level(Formula::CollapseDamage))
    }

    fn weighted(&self, damage: i32, material: Material) -> i32 {
        let level = if material == Material::Stone { self.level(Formula::StonePower) } else { 0 };
        damage * (1 + level)
    }
}
