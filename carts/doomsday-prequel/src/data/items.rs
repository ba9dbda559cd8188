//! The built-in items.

use super::Ailment::{Bind, Blind, Confusion, Might, Poison, Seal, Shield, Sleep};
use super::Effect::{
    self, Cast, Cure, DamageEnergy, DamageLife, Drill, Escape, Inflict, RecoverEnergy, RecoverLife,
    Reveal, Temper, Warp,
};
use super::Part::{Body, Foot, Hand, Head, Other};
use super::Usage::{Drink, Eat, Read, Throw, Tool};
use super::{ItemDef, Key, Passive};
use crate::assets::*;
use crate::words::Text;

pub(crate) const POTION: Key = Key::of("Life Potion");
pub(crate) const ELIXIR: Key = Key::of("Great Potion");
pub(crate) const HOMEWARD: Key = Key::of("Homeward Scroll");
/// From the poorest to the richest.
pub(crate) const ORES: [Key; 3] = [Key::of("Iron Ore"), Key::of("Silver Ore"), Key::of("Star Gem")];
pub(crate) const FISH: [Key; 3] = [Key::of("Minnow"), Key::of("Moon Trout"), Key::of("King Carp")];

const FOREST: &str = "ancient/forest";
const MINE: &str = "ancient/mine";
const SPIRE: &str = "ancient/spire";
/// No dungeon draws from it.
const GATHERED: &str = "gathered";

/// Stands in for a custom item whose file is gone. The item keeps its key, in case that returns.
pub(crate) static FADED: ItemDef = item(t!("Faded Thing", "消えかけた物"), ICON_UNKNOWN, -1, 0)
    .used(Throw, Effect::None, 0)
    .noted(t!(
        "Its file has left the user folder. Put that back, and this will be itself again.",
        "ファイルがユーザーフォルダにない。戻せば元の姿になる。"
    ));

const fn item(name: Text, icon: kyotai::Sprite, price: i32, rarity: u32) -> ItemDef {
    ItemDef::new(name, icon, price, rarity)
}

#[rustfmt::skip]
pub(crate) static ALL: &[ItemDef] = &[
    item(t!("Herb", "薬草"), ICON_HERB, 20, 5).used(Eat, RecoverLife, 25).of(FOREST),
    item(t!("Life Potion", "回復薬"), ICON_POTION_RED, 50, 0).used(Drink, RecoverLife, 50),
    item(t!("Great Potion", "特効薬"), ICON_FLASK_RED, 160, 120).used(Drink, RecoverLife, 150),
    item(t!("Energy Potion", "気力の薬"), ICON_POTION_BLUE, 50, 30).used(Drink, RecoverEnergy, 30),
    item(t!("Spirit Dew", "精霊のしずく"), ICON_FLASK_BLUE, 150, 150).used(Drink, RecoverEnergy, 100),
    item(t!("Miner's Loaf", "坑夫のパン"), ICON_BREAD, 70, 10).used(Eat, RecoverLife, 70).of(MINE),
    item(t!("Snow Apple", "雪りんご"), ICON_APPLE, 110, 10).used(Eat, RecoverLife, 100).of(SPIRE),
    item(t!("Cure-All", "万能薬"), ICON_POTION_GREEN, 40, 60).used(Drink, Cure, 0),
    item(t!("Giant's Brew", "巨人の酒"), ICON_POTION_GOLD, 90, 80).used(Drink, Inflict(Might), 15),
    item(t!("Iron Cap", "鉄きのこ"), ICON_MUSHROOM, 90, 80).used(Eat, Inflict(Shield), 15),
    item(t!("Map Scroll", "地図の巻物"), ICON_SCROLL_GREEN, 60, 50).used(Read, Reveal, 99),
    item(t!("Warp Scroll", "転移の巻物"), ICON_SCROLL_VIOLET, 70, 70).used(Read, Warp, 0),
    item(t!("Homeward Scroll", "帰還の巻物"), ICON_SCROLL_GOLD, 100, 140).used(Read, Escape, 0),
    item(t!("Storm Scroll", "嵐の巻物"), ICON_SCROLL_BLUE, 140, 70).used(Read, Cast(Key::of("Tempest")), 250),
    item(t!("Slumber Scroll", "眠りの巻物"), ICON_SCROLL_RED, 110, 90).used(Read, Cast(Key::of("Lullaby")), 150),
    item(t!("Whetstone", "研ぎ石"), ICON_WHETSTONE, 260, 130).used(Tool, Temper, 1),
    item(t!("Core Drill", "コアドリル"), ICON_DRILL, 400, 260).used(Tool, Drill, 1),
    item(t!("Throwing Knife", "投げナイフ"), ICON_KNIFE, 20, 30).used(Throw, DamageLife, 20),
    item(t!("Blast Pot", "爆薬つぼ"), ICON_BOMB, 90, 90).used(Throw, DamageLife, 70),
    item(t!("Venom Dart", "毒の矢"), ICON_DART, 30, 80).used(Throw, Inflict(Poison), 12),
    item(t!("Dizzy Dust", "混乱の粉"), ICON_POUCH_VIOLET, 40, 90).used(Throw, Inflict(Confusion), 8),
    item(t!("Dream Dust", "眠りの粉"), ICON_POUCH_BLUE, 50, 90).used(Throw, Inflict(Sleep), 8),
    item(t!("Soot Bag", "目つぶし"), ICON_POUCH_DARK, 30, 110).used(Throw, Inflict(Blind), 12),
    item(t!("Snare Net", "投げ網"), ICON_NET, 30, 110).used(Throw, Inflict(Bind), 10),
    item(t!("Hush Tag", "封印の札"), ICON_TAG, 50, 130).used(Throw, Inflict(Seal), 20),
    item(t!("Leech Stone", "吸気の石"), ICON_LEECH, 30, 150).used(Throw, DamageEnergy, 60),

    item(t!("Iron Ore", "鉄鉱石"), ICON_ORE_IRON, 120, 0).used(Throw, DamageLife, 12).of(GATHERED),
    item(t!("Silver Ore", "銀鉱石"), ICON_ORE_SILVER, 360, 0).used(Throw, DamageLife, 24).of(GATHERED),
    item(t!("Star Gem", "星の宝石"), ICON_GEM, 1200, 0).used(Tool, Temper, 2).of(GATHERED),
    item(t!("Minnow", "小魚"), ICON_FISH_GRAY, 40, 0).used(Eat, RecoverLife, 30).of(GATHERED),
    item(t!("Moon Trout", "月マス"), ICON_FISH_BLUE, 160, 0).used(Eat, RecoverEnergy, 60).of(GATHERED),
    item(t!("King Carp", "王様ゴイ"), ICON_FISH_GOLD, 600, 0).used(Eat, RecoverLife, 300).of(GATHERED),

    item(t!("Bronze Sword", "青銅の剣"), ICON_SWORD_BRONZE, 120, 30).worn(Hand, stats![Physical 6]).of(FOREST),
    item(t!("Thief's Dagger", "盗賊の短剣"), ICON_DAGGER, 160, 60).worn(Hand, stats![Physical 4, Critical 10, Multihit 30]).of(FOREST),
    item(t!("Oak Staff", "カシのつえ"), ICON_STAFF_OAK, 140, 50).worn(Hand, stats![Physical 4, Magic 7, MaxEnergy 10]).of(FOREST),
    item(t!("Woodsman's Axe", "木こりのオノ"), ICON_AXE_IRON, 220, 70).worn(Hand, stats![Physical 11, Hit -10]).of(FOREST),
    item(t!("Steel Sword", "鋼の剣"), ICON_SWORD_STEEL, 480, 30).worn(Hand, stats![Physical 15, Hit 5]).of(MINE),
    item(t!("Frost Spear", "氷のヤリ"), ICON_SPEAR_ICE, 640, 90).worn(Hand, stats![Physical 11, Ice 7]).of(MINE),
    item(t!("Storm Hammer", "雷のハンマー"), ICON_HAMMER, 700, 110).worn(Hand, stats![Physical 16, Thunder 7, Hit -10]).of(MINE),
    item(t!("Ruby Rod", "紅玉のつえ"), ICON_STAFF_RUBY, 560, 70).worn(Hand, stats![Physical 8, Magic 17, Fire 3, MaxEnergy 20]).of(MINE),
    item(t!("Flame Brand", "炎の剣"), ICON_SWORD_FLAME, 1300, 50).worn(Hand, stats![Physical 20, Fire 9]).of(SPIRE),
    item(t!("Dawn Lance", "暁のヤリ"), ICON_SPEAR_HOLY, 1600, 140).worn(Hand, stats![Physical 22, Holy 11, Hit 10]).of(SPIRE),
    item(t!("Night Axe", "夜のオノ"), ICON_AXE_DARK, 1500, 140).worn(Hand, stats![Physical 25, Darkness 10, Critical 10, HolyDef -20]).of(SPIRE),
    item(t!("Star Sceptre", "星のつえ"), ICON_STAFF_STAR, 1400, 90).worn(Hand, stats![Physical 14, Magic 30, MaxEnergy 35]).of(SPIRE),
    item(t!("Mirage Edge", "幻の刃"), ICON_SWORD_PHANTOM, -1, 200).worn(Hand, stats![Physical 13, Avoid 10, Multihit 35]).of("phantom"),
    item(t!("Null Blade", "零の剣"), ICON_SWORD_ZERO, -1, 60).worn(Hand, stats![Physical 38, Magic 20, Multihit 15]).of("zero"),

    item(t!("Leather Cap", "革の帽子"), ICON_CAP, 80, 30).worn(Head, stats![PlainDef 4, MaxLife 6]).of(FOREST),
    item(t!("Witch's Hat", "魔女の帽子"), ICON_HAT, 240, 110).worn(Head, stats![Magic 5, MaxEnergy 15, DarknessDef 20]),
    item(t!("Miner's Helm", "坑夫のかぶと"), ICON_HELM_BRASS, 340, 30).worn(Head, stats![PlainDef 9, MaxLife 14, Hit 5]).of(MINE),
    item(t!("Knight's Helm", "騎士のかぶと"), ICON_HELM_STEEL, 900, 50).worn(Head, stats![PlainDef 15, MaxLife 25, IceDef 15]).of(SPIRE),
    item(t!("Travel Coat", "旅のコート"), ICON_ROBE_GREEN, 90, 40).worn(Body, stats![PlainDef 5, MaxLife 10]).of(FOREST),
    item(t!("Hide Armour", "革のよろい"), ICON_MAIL_HIDE, 200, 50).worn(Body, stats![PlainDef 10, MaxLife 16]).of(FOREST),
    item(t!("Furnace Mail", "耐火のよろい"), ICON_MAIL_RED, 560, 30).worn(Body, stats![PlainDef 17, MaxLife 28, FireDef 35]).of(MINE),
    item(t!("Sage's Robe", "賢者のローブ"), ICON_ROBE_VIOLET, 620, 110).worn(Body, stats![PlainDef 10, MaxLife 20, MaxEnergy 25, Magic 6, HolyDef 30]).of(MINE),
    item(t!("Glacier Plate", "氷河のよろい"), ICON_MAIL_ICE, 1400, 50).worn(Body, stats![PlainDef 27, MaxLife 45, IceDef 40, Avoid -3]).of(SPIRE),
    item(t!("Zero Suit", "零のスーツ"), ICON_MAIL_ZERO, -1, 60).worn(Body, stats![PlainDef 34, MaxLife 55, ThunderDef 40, DarknessDef 40]).of("zero"),
    item(t!("Deerskin Shoes", "シカ革のくつ"), ICON_BOOT_HIDE, 80, 30).worn(Foot, stats![PlainDef 3, Avoid 4]).of(FOREST),
    item(t!("Iron Boots", "鉄のブーツ"), ICON_BOOT_IRON, 320, 30).worn(Foot, stats![PlainDef 9, MaxLife 8, ThunderDef -10]).of(MINE),
    item(t!("Wind Boots", "風のブーツ"), ICON_BOOT_WIND, 900, 70).worn(Foot, stats![PlainDef 9, Avoid 12, Multihit 8]).of(SPIRE),
    item(t!("Wooden Shield", "木の盾"), ICON_SHIELD_WOOD, 110, 40).worn(Other, stats![PlainDef 6]).of(FOREST),
    item(t!("Tower Shield", "大盾"), ICON_SHIELD_STEEL, 520, 60).worn(Other, stats![PlainDef 14, MaxLife 10, Hit -5]).of(MINE),
    item(t!("Hawk Ring", "タカの指輪"), ICON_RING_GOLD, 300, 130).worn(Other, stats![Hit 15, Critical 12]),
    item(t!("Life Ring", "命の指輪"), ICON_RING_RED, 420, 170).worn(Other, stats![MaxLife 30]),
    item(t!("Prism Charm", "虹のお守り"), ICON_AMULET, 1100, 90).worn(Other, stats![MaxLife 20, FireDef 25, IceDef 25, ThunderDef 25, HolyDef 25, DarknessDef 25]).of(SPIRE),

    item(t!("Flame Core", "炎のコア"), ICON_CORE_FIRE, 500, 10).core(None, stats![Fire 4, FireDef 20]),
    item(t!("Frost Core", "氷のコア"), ICON_CORE_ICE, 500, 10).core(None, stats![Ice 4, IceDef 20]),
    item(t!("Volt Core", "雷のコア"), ICON_CORE_THUNDER, 500, 10).core(None, stats![Thunder 4, ThunderDef 20]),
    item(t!("Titan Core", "巨人のコア"), ICON_CORE_TITAN, 600, 20).core(None, stats![MaxLife 18, PlainDef 5]),
    item(t!("Spellblade Core", "魔剣のコア"), ICON_CORE_BLADE, 900, 90).core(Some(Passive::Spellblade), stats![Magic 2]),
    item(t!("Echo Core", "こだまのコア"), ICON_CORE_ECHO, 1200, 160).core(Some(Passive::DoubleCast), stats![MaxEnergy 8]),
    item(t!("Vampire Core", "吸血のコア"), ICON_CORE_VAMPIRE, 1000, 120).core(Some(Passive::Vampire), stats![Darkness 2]),
    item(t!("Moss Core", "再生のコア"), ICON_CORE_MOSS, 700, 50).core(Some(Passive::Regrowth), stats![MaxLife 8]),
    item(t!("Thorn Core", "トゲのコア"), ICON_CORE_THORN, 600, 50).core(Some(Passive::Thorns), stats![PlainDef 3]),
    item(t!("Eye Core", "千里眼のコア"), ICON_CORE_EYE, 600, 60).core(Some(Passive::FarSight), stats![Hit 8]),
    item(t!("Halo Core", "加護のコア"), ICON_CORE_HALO, 1000, 120).core(Some(Passive::Ward), stats![Holy 2]),
    item(t!("Spring Core", "泉のコア"), ICON_CORE_SPRING, 700, 50).core(Some(Passive::Spring), stats![MaxEnergy 10]),
    item(t!("Viper Core", "毒蛇のコア"), ICON_CORE_VIPER, 600, 60).core(Some(Passive::Venom), stats![Critical 5]),
    item(t!("Lance Core", "遠当てのコア"), ICON_CORE_LANCE, 900, 110).core(Some(Passive::Reach), stats![Physical 2]),
    item(t!("Fortune Core", "幸運のコア"), ICON_CORE_FORTUNE, 800, 80).core(Some(Passive::Fortune), stats![Avoid 4]),
    item(t!("Phoenix Core", "不死鳥のコア"), ICON_CORE_PHOENIX, 1500, 240).core(Some(Passive::Phoenix), stats![Fire 2]),
];
