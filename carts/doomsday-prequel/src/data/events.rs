//! Things that happen on arriving somewhere, or on stepping on a sigil.

use super::{Ailment, Effect, Key, Path};
use crate::words::Text;

listed! { Trigger { Sigil, Floor, Town } }

#[derive(Clone, Copy, Debug)]
pub(crate) struct EventDef {
    pub(crate) key: Key,
    pub(crate) name: Text,
    pub(crate) script: Text,
    pub(crate) trigger: Trigger,
    /// It happens in the dungeons on this branch of the item groups.
    pub(crate) group: Path,
    /// 0 for any.
    pub(crate) floor: u8,
    /// In percent; among sigil events, a weight.
    pub(crate) chance: u8,
    pub(crate) effect: Effect,
    pub(crate) power: i16,
}

const fn sigil(name: Text, chance: u8, effect: Effect, power: i16, script: Text) -> EventDef {
    let (key, trigger) = (Key::named(name), Trigger::Sigil);
    EventDef { key, name, script, trigger, group: Path::ROOT, floor: 0, chance, effect, power }
}

#[rustfmt::skip]
pub(crate) static ALL: &[EventDef] = &[
    sigil(t!("Warm Sigil", "温かい紋章"), 60, Effect::RecoverLife, 200,
        t!("Light wells up from the floor.", "床から光がわき上がる。")),
    sigil(t!("Clear Sigil", "澄んだ紋章"), 40, Effect::Reveal, 99,
        t!("The shape of this floor comes to mind.", "この階の形が頭に浮かぶ。")),
    sigil(t!("Smith's Sigil", "職人の紋章"), 30, Effect::Temper, 1,
        t!("A hammer rings, far away.", "遠くで金づちの音がする。")),
    sigil(t!("Hero's Sigil", "勇者の紋章"), 40, Effect::Inflict(Ailment::Might), 40,
        t!("Someone's old courage becomes yours.", "だれかの勇気が流れこんでくる。")),
    sigil(t!("Cracked Sigil", "割れた紋章"), 25, Effect::Ambush(Key::of("Lost One")), 2,
        t!("Those who vanished reach through the crack.", "消えた人々が割れ目から手を伸ばす。")),
    sigil(t!("Miser's Sigil", "金貨の紋章"), 40, Effect::Gold, 120,
        t!("A loose stone hides a purse.", "石の下に財布が隠してあった。")),
];
