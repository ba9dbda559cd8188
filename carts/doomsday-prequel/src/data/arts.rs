//! Techniques and magic, which the code calls arts.

use super::Ailment::{Bind, Blind, Confusion, Might, Poison, Seal, Shield, Sleep};
use super::Effect::{Cure, DamageEnergy, DamageLife, Drain, Inflict, Push, RecoverLife, Reveal};
use super::Element::{Darkness, Fire, Holy, Ice, Plain, Thunder};
use super::{Ailment, Effect, Element, Key};
use crate::words::Text;

listed! {
    /// Whom an art reaches.
    Shape {
        /// The cell ahead.
        Front,
        /// The first creature within six cells ahead.
        Bolt,
        /// Every creature within four cells ahead.
        Line,
        /// The eight cells round the user.
        Around,
        /// Every foe in sight.
        Room,
        User,
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ArtDef {
    pub(crate) key: Key,
    pub(crate) name: Text,
    pub(crate) script: Text,
    /// Magic grows from magic attack and never misses; a technique grows from the weapon.
    pub(crate) is_magic: bool,
    pub(crate) shape: Shape,
    pub(crate) element: Element,
    pub(crate) effect: Effect,
    /// At the usual cost: a percentage of the attack for damage, and otherwise an amount.
    pub(crate) power: i16,
    /// Left on whoever it damages.
    pub(crate) ailment: Option<Ailment>,
    /// The energy that gives a strength of 100%.
    pub(crate) cost: i16,
    /// For a lesson; negative if nobody teaches it.
    pub(crate) price: i32,
}

const fn technique(name: Text, shape: Shape, effect: Effect, power: i16, cost: i16) -> ArtDef {
    ArtDef {
        key: Key::named(name),
        name,
        script: Text::EMPTY,
        is_magic: false,
        shape,
        element: Plain,
        effect,
        power,
        ailment: None,
        cost,
        price: -1,
    }
}

const fn magic(name: Text, shape: Shape, effect: Effect, power: i16, cost: i16) -> ArtDef {
    ArtDef { is_magic: true, ..technique(name, shape, effect, power, cost) }
}

impl ArtDef {
    const fn of(self, element: Element) -> Self {
        Self { element, ..self }
    }

    const fn leaving(self, ailment: Ailment) -> Self {
        Self { ailment: Some(ailment), ..self }
    }

    const fn taught(self, price: i32) -> Self {
        Self { price, ..self }
    }

    /// Its power is a percentage of the user's attack.
    pub(crate) const fn is_attack(&self) -> bool {
        matches!(self.effect, DamageLife | Drain | Push)
    }
}

#[rustfmt::skip]
pub(crate) static ALL: &[ArtDef] = &[
    technique(t!("Heavy Blow", "強打"), Shape::Front, DamageLife, 190, 6).taught(150),
    technique(t!("Whirlwind", "回転切り"), Shape::Around, DamageLife, 130, 8).taught(350),
    technique(t!("Pierce", "貫き"), Shape::Line, DamageLife, 130, 7).taught(300),
    technique(t!("Shove", "吹き飛ばし"), Shape::Front, Push, 110, 4).taught(200),
    technique(t!("Shadow Pin", "影ぬい"), Shape::Bolt, DamageLife, 70, 5).leaving(Bind).taught(250),
    technique(t!("Skull Crack", "脳天割り"), Shape::Front, DamageLife, 130, 9).leaving(Confusion).taught(500),
    technique(t!("War Cry", "気合い"), Shape::User, Inflict(Might), 6, 8).taught(450),
    magic(t!("Firebolt", "火の玉"), Shape::Bolt, DamageLife, 170, 5).of(Fire).taught(150),
    magic(t!("Ice Lance", "氷の矢"), Shape::Line, DamageLife, 150, 8).of(Ice).leaving(Bind).taught(400),
    magic(t!("Tempest", "雷の嵐"), Shape::Room, DamageLife, 130, 14).of(Thunder).taught(900),
    magic(t!("Halo", "聖なる輪"), Shape::Around, DamageLife, 170, 10).of(Holy).leaving(Blind).taught(700),
    magic(t!("Life Drain", "命吸い"), Shape::Bolt, Drain, 130, 8).of(Darkness).taught(600),
    magic(t!("Mend", "治療"), Shape::User, RecoverLife, 22, 8).of(Holy).taught(300),
    magic(t!("Purify", "浄化"), Shape::User, Cure, 10, 5).of(Holy).taught(200),
    magic(t!("Barrier", "結界"), Shape::User, Inflict(Shield), 6, 8).of(Ice).taught(500),
    magic(t!("Lullaby", "子守歌"), Shape::Room, Inflict(Sleep), 4, 12).of(Darkness).taught(650),
    magic(t!("Survey", "透視"), Shape::User, Reveal, 10, 6).taught(200),
    // The rest belong to enemies.
    technique(t!("Arrow", "矢"), Shape::Bolt, DamageLife, 80, 10),
    magic(t!("Spores", "毒の胞子"), Shape::Around, Inflict(Poison), 6, 20).of(Darkness),
    magic(t!("Web", "クモの糸"), Shape::Bolt, Inflict(Bind), 4, 20),
    magic(t!("Ember", "火の粉"), Shape::Bolt, DamageLife, 90, 12).of(Fire),
    magic(t!("Flame Breath", "炎の息"), Shape::Line, DamageLife, 110, 14).of(Fire),
    magic(t!("Blizzard", "吹雪"), Shape::Room, DamageLife, 70, 16).of(Ice),
    magic(t!("Hush", "封じの声"), Shape::Bolt, Inflict(Seal), 10, 20).of(Darkness),
    magic(t!("Siphon", "気力吸い"), Shape::Front, DamageEnergy, 12, 8).of(Darkness),
    magic(t!("Judgement", "裁きの光"), Shape::Bolt, DamageLife, 100, 12).of(Holy),
    magic(t!("Arc Beam", "電光"), Shape::Line, DamageLife, 100, 12).of(Thunder),
    magic(t!("Erasure", "消去"), Shape::Room, DamageLife, 90, 14).of(Darkness),
];
