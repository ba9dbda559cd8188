//! Enemies, and the people of the town who only talk.

use kyotai::{Sheet, Sprite};

use super::{Ailment, Key, Path, Stat, Stats};
use crate::assets::*;
use crate::words::Text;

listed! {
    /// What an enemy does besides chasing and striking.
    Habit {
        None,
        /// One step in three is at random.
        Erratic,
        /// Its blow takes gold, and then it warps away.
        Thief,
        /// A wound may split it in two.
        Splitter,
        /// It hurts all around it when it dies.
        Exploder,
        /// It heals a little each turn.
        Regrower,
        /// It runs when badly hurt.
        Coward,
        /// It calls others of its dungeon.
        Summoner,
        /// It starts asleep.
        Sleeper,
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Look {
    /// Two frames at rest, then acting, then hurt.
    Animated(Sheet),
    Still(Sprite),
}

impl Look {
    pub(crate) const fn frame(self, number: u32) -> Sprite {
        match self {
            Self::Animated(sheet) => sheet.frame(number),
            Self::Still(sprite) => sprite,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CreatureDef {
    pub(crate) key: Key,
    pub(crate) name: Text,
    /// What a townsperson says.
    pub(crate) script: Text,
    pub(crate) look: Look,
    pub(crate) is_townsperson: bool,
    /// Home world, race and rank.
    pub(crate) group: Path,
    /// It appears on floors of this level and deeper, and `stats` are for this level.
    pub(crate) level: u8,
    pub(crate) rarity: u32,
    pub(crate) stats: Stats,
    /// It chases a hero whom it can reach in this many steps.
    pub(crate) sight: u8,
    pub(crate) habit: Habit,
    pub(crate) art: Option<Key>,
    /// One blow in four leaves it.
    pub(crate) ailment: Option<Ailment>,
    pub(crate) drop: Option<Key>,
}

pub(crate) const USUAL_SIGHT: u8 = 5;

const fn enemy(name: Text, sheet: Sheet, group: &str, level: u8, stats: Stats) -> CreatureDef {
    CreatureDef {
        key: Key::named(name),
        name,
        script: Text::EMPTY,
        look: Look::Animated(sheet),
        is_townsperson: false,
        group: Path::of(group),
        level,
        rarity: 100,
        stats: stats.with(Stat::MaxEnergy, 24).with(Stat::Magic, stats.0[Stat::Physical as usize]),
        sight: USUAL_SIGHT,
        habit: Habit::None,
        art: None,
        ailment: None,
        drop: None,
    }
}

const fn person(name: Text, sheet: Sheet, script: Text) -> CreatureDef {
    CreatureDef { is_townsperson: true, script, ..enemy(name, sheet, "town", 1, Stats::ZERO) }
}

impl CreatureDef {
    const fn habit(self, habit: Habit) -> Self {
        Self { habit, ..self }
    }

    const fn casts(self, art: &str) -> Self {
        Self { art: Some(Key::of(art)), ..self }
    }

    const fn leaves(self, ailment: Ailment) -> Self {
        Self { ailment: Some(ailment), ..self }
    }

    const fn sees(self, sight: u8) -> Self {
        Self { sight, ..self }
    }

    const fn drops(self, item: &str) -> Self {
        Self { drop: Some(Key::of(item)), ..self }
    }

    const fn rare(self, rarity: u32) -> Self {
        Self { rarity, ..self }
    }
}

#[rustfmt::skip]
pub(crate) static ALL: &[CreatureDef] = &[
    enemy(t!("Moss Slime", "コケスライム"), ENEMY_SLIME, "home/ooze/low", 1, stats![MaxLife 14, Physical 4, FireDef -25]).drops("Herb"),
    enemy(t!("Dusk Bat", "夕やみコウモリ"), ENEMY_BAT, "home/beast/low", 1, stats![MaxLife 10, Physical 6, Avoid 10]).habit(Habit::Erratic),
    enemy(t!("Sporeling", "毒キノコ"), ENEMY_MUSHROOM, "home/plant/low", 2, stats![MaxLife 19, Physical 6, FireDef -25]).casts("Spores").drops("Cure-All"),
    enemy(t!("Grey Wolf", "灰色オオカミ"), ENEMY_WOLF, "home/beast/low", 3, stats![MaxLife 22, Physical 8, Critical 10]).sees(14),
    enemy(t!("Pocket Imp", "こそどろ小鬼"), ENEMY_IMP, "home/goblin/low", 3, stats![MaxLife 18, Physical 6, Avoid 10]).habit(Habit::Thief).rare(220),
    enemy(t!("Goblin Archer", "弓ゴブリン"), ENEMY_ARCHER, "home/goblin/low", 4, stats![MaxLife 24, Physical 9]).casts("Arrow").habit(Habit::Coward).drops("Throwing Knife"),
    enemy(t!("Ruin Spider", "遺跡グモ"), ENEMY_SPIDER, "home/beast/low", 4, stats![MaxLife 28, Physical 9]).casts("Web").drops("Snare Net"),
    enemy(t!("Magma Slime", "溶岩スライム"), ENEMY_MAGMA, "home/ooze/middle", 6, stats![MaxLife 42, Physical 9, Fire 5, FireDef 100, IceDef -25]).habit(Habit::Splitter),
    enemy(t!("Cinder Wisp", "鬼火"), ENEMY_WISP, "home/spirit/middle", 6, stats![MaxLife 32, Physical 14, FireDef 100, IceDef -40]).casts("Ember"),
    enemy(t!("Bone Miner", "がい骨坑夫"), ENEMY_SKELETON, "home/undead/middle", 7, stats![MaxLife 48, Physical 16, HolyDef -40]).habit(Habit::Regrower).drops("Iron Ore"),
    enemy(t!("Fuse Beetle", "爆弾虫"), ENEMY_BEETLE, "home/beast/middle", 8, stats![MaxLife 38, Physical 17, PlainDef 15]).habit(Habit::Exploder).drops("Blast Pot"),
    enemy(t!("Ore Golem", "鉱石ゴーレム"), ENEMY_GOLEM, "home/spirit/middle", 9, stats![MaxLife 70, Physical 23, PlainDef 25, Hit -10, ThunderDef -40]).habit(Habit::Sleeper).casts("Shove").drops("Silver Ore").rare(160),
    enemy(t!("Ash Viper", "灰ヘビ"), ENEMY_VIPER, "home/beast/middle", 9, stats![MaxLife 52, Physical 18, Multihit 20]).leaves(Ailment::Poison),
    enemy(t!("Snow Wolf", "雪オオカミ"), ENEMY_SNOW_WOLF, "home/beast/high", 12, stats![MaxLife 80, Physical 21, Ice 8, IceDef 80, FireDef -25]).sees(30),
    enemy(t!("Pale Ghost", "白い亡霊"), ENEMY_GHOST, "home/undead/high", 12, stats![MaxLife 61, Physical 18, Darkness 10, Avoid 15, HolyDef -40]).casts("Siphon").drops("Spirit Dew"),
    enemy(t!("Frost Witch", "雪の魔女"), ENEMY_WITCH, "home/spirit/high", 13, stats![MaxLife 73, Physical 28, IceDef 100, FireDef -30]).casts("Blizzard").habit(Habit::Coward),
    enemy(t!("Hollow Knight", "うつろな騎士"), ENEMY_KNIGHT, "home/undead/high", 14, stats![MaxLife 100, Physical 36, PlainDef 25, ThunderDef -25]).casts("Pierce").drops("Whetstone"),
    enemy(t!("Stone Seraph", "石の天使"), ENEMY_SERAPH, "home/spirit/high", 16, stats![MaxLife 112, Physical 37, HolyDef 100, DarknessDef -40]).casts("Judgement").leaves(Ailment::Blind),
    enemy(t!("Lost One", "迷い人の影"), ENEMY_SHADE, "phantom/shade/low", 1, stats![MaxLife 14, Physical 3, Darkness 2, HolyDef -40]).leaves(Ailment::Confusion),
    enemy(t!("Watcher", "見張り目玉"), ENEMY_EYE, "phantom/shade/middle", 4, stats![MaxLife 25, Physical 9, Hit 20]).casts("Hush").sees(60),
    enemy(t!("Mimic", "ミミック"), ENEMY_MIMIC, "phantom/shade/middle", 5, stats![MaxLife 39, Physical 13, Critical 15]).habit(Habit::Sleeper).leaves(Ailment::Sleep).drops("Great Potion").rare(260),
    enemy(t!("Survey Drone", "調査ドローン"), ENEMY_DRONE, "zero/machine/low", 8, stats![MaxLife 41, Physical 17, ThunderDef -25]).casts("Arc Beam").sees(60).rare(300),
    enemy(t!("Zero Trooper", "零の兵士"), ENEMY_TROOPER, "zero/human/middle", 18, stats![MaxLife 140, Physical 44, PlainDef 15, Multihit 15]).casts("Arrow").drops("Great Potion"),
    enemy(t!("Zero Officer", "零の士官"), ENEMY_OFFICER, "zero/human/high", 19, stats![MaxLife 130, Physical 42, Darkness 9]).habit(Habit::Summoner).casts("Barrier").rare(200),

    enemy(t!("Elder Treant", "森の古老"), BOSS_TREANT, "home/plant/lord", 5, stats![MaxLife 120, Physical 12, FireDef -25]).sees(60),
    enemy(t!("Furnace Drake", "炉の竜"), BOSS_DRAKE, "home/beast/lord", 11, stats![MaxLife 390, Physical 27, PlainDef 10, FireDef 100, IceDef -25]).sees(60),
    enemy(t!("Winter Queen", "冬の女王"), BOSS_QUEEN, "home/spirit/lord", 18, stats![MaxLife 900, Physical 48, Ice 12, IceDef 100, FireDef -20]).habit(Habit::Summoner).sees(60),
    enemy(t!("Core Warden", "コアの番人"), BOSS_WARDEN, "phantom/shade/lord", 3, stats![MaxLife 69, Physical 9, HolyDef -25]).sees(60),
    enemy(t!("Zero Hunter", "零の狩人"), BOSS_HUNTER, "zero/human/lord", 6, stats![MaxLife 330, Physical 16, Multihit 15]).sees(60),
    enemy(t!("Assessor Nil", "査定官ニル"), BOSS_ASSESSOR, "zero/human/lord", 21, stats![MaxLife 2100, Physical 76, PlainDef 15, Multihit 20, DarknessDef 60]).habit(Habit::Summoner).sees(60),

    person(t!("Pim", "ピム"), FOLK_CHILD, t!(
        "My brother vanished the night the first phantom dungeon came. Do you think he's inside one?",
        "最初の幻のダンジョンが出た夜に、お兄ちゃんが消えたの。あの中にいるのかな？")),
    person(t!("Old Tack", "タックじいさん"), FOLK_ANGLER, t!(
        "Face rippling water and try your luck. Same for a glinting wall. The more you do it, the better the haul.",
        "波立つ水面に向かって釣ってみな。光る壁なら掘れる。続けるほど良い物がとれるぞ。")),
    person(t!("Stranger", "見慣れない客"), FOLK_TOURIST, t!(
        "What a quaint little world. I'm only visiting. Do see the sights while they are still here.",
        "素朴でいい世界だね。私はただの観光客さ。景色は今のうちに見ておくといい。")),
];
