//! The dungeons, and the floors that are always the same.

use super::{Key, Path};
use crate::words::Text;

listed! { Place { Town, Forest, Mine, Spire, Rift, Phantom, Dive } }

listed! {
    /// Tiles and music.
    Theme { Forest, Mine, Spire, Phantom, Zero }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dungeon {
    pub(crate) name: Text,
    pub(crate) script: Text,
    pub(crate) theme: Theme,
    /// The last is its lord's.
    pub(crate) floors: u8,
    /// Of its first floor; each one below is a level higher.
    pub(crate) level: u8,
    pub(crate) enemies: &'static [Path],
    pub(crate) items: Path,
    pub(crate) genre: Path,
    /// In percent, for tools, equipment and cores.
    pub(crate) chances: [u32; 3],
    pub(crate) lord: Key,
    /// What the lord says first.
    pub(crate) greeting: Text,
}

/// The dungeons of the story, in the order that they open.
pub(crate) const STORY: [Place; 4] = [Place::Forest, Place::Mine, Place::Spire, Place::Rift];

/// The branches of the item groups that something built in lays claim to.
pub(crate) const CLAIMED: [Path; 3] = [Path::of("ancient"), Path::of("zero"), Path::of("gathered")];

/// What a phantom dungeon can be rich in, and a shop can have on sale.
pub(crate) const GENRES: [(Path, Text); 5] = [
    (Path::of("weapon"), t!("weapons", "武器")),
    (Path::of("armor"), t!("armour", "防具")),
    (Path::of("potion"), t!("potions", "薬")),
    (Path::of("scroll"), t!("scrolls", "巻物")),
    (Path::of("charm"), t!("charms", "装飾品")),
];

const FOREST: Dungeon = Dungeon {
    name: t!("Mossgrave", "コケむす遺跡"),
    script: t!("Ruins that the forest swallowed.", "森にのみこまれた古代の遺跡。"),
    theme: Theme::Forest,
    floors: 5,
    level: 1,
    enemies: &[
        Path::of("home/ooze/low"),
        Path::of("home/beast/low"),
        Path::of("home/plant/low"),
        Path::of("home/goblin"),
    ],
    items: Path::of("ancient/forest"),
    genre: Path::ROOT,
    chances: [62, 35, 3],
    lord: Key::of("Elder Treant"),
    greeting: t!(
        "The roots feel it: someone outside the sky is measuring us. Show me you can stand.",
        "根が感じておる。空の外から、だれかがこの世界を測っておる。お前の力を見せよ。"
    ),
};

const MINE: Dungeon = Dungeon {
    name: t!("Ember Mine", "残り火の坑道"),
    script: t!("Its furnaces never went out. Bring ice.", "炉の火が今も消えない。氷が効く。"),
    theme: Theme::Mine,
    floors: 6,
    level: 6,
    enemies: &[
        Path::of("home/ooze/middle"),
        Path::of("home/beast/middle"),
        Path::of("home/spirit/middle"),
        Path::of("home/undead/middle"),
        Path::of("zero/machine"),
    ],
    items: Path::of("ancient/mine"),
    lord: Key::of("Furnace Drake"),
    greeting: t!(
        "White-coated thieves came for my fire, with stones that sing. You carry them too!",
        "白い服の盗人どもが、歌う石を持って火を奪いに来た。お前も同じ石を持っているな！"
    ),
    ..FOREST
};

const SPIRE: Dungeon = Dungeon {
    name: t!("Pale Spire", "白氷の塔"),
    script: t!("It climbs to the ring in the sky. Bring fire.", "空の輪へと伸びる塔。炎が効く。"),
    theme: Theme::Spire,
    floors: 7,
    level: 12,
    enemies: &[
        Path::of("home/beast/high"),
        Path::of("home/spirit/high"),
        Path::of("home/undead/high"),
        Path::of("zero/machine"),
    ],
    items: Path::of("ancient/spire"),
    lord: Key::of("Winter Queen"),
    greeting: t!(
        "I froze this door to keep the Land of Zero out. To pass, be stronger than my ice.",
        "零の国を入れぬため、この扉を凍らせた。通りたければ、私の氷を超えてみせよ。"
    ),
    ..FOREST
};

const RIFT: Dungeon = Dungeon {
    name: t!("Zero Rift", "零の裂け目"),
    script: t!("Where the world is being weighed.", "この世界が値踏みされている場所。"),
    theme: Theme::Zero,
    floors: 3,
    level: 19,
    enemies: &[Path::of("zero")],
    items: Path::of("zero"),
    chances: [60, 28, 12],
    lord: Key::of("Assessor Nil"),
    greeting: t!(
        "Soil: fair. Cores: plenty. Resistance: none. One signature, and the fleet sails. Object?",
        "土地は並、コアは豊富、抵抗はなし。あとは署名すれば艦隊が出る。異議でも？"
    ),
    ..FOREST
};

/// Each one takes its level, its items and its genre from the day that it appears.
pub(crate) const PHANTOM: Dungeon = Dungeon {
    name: t!("Phantom Dungeon", "幻のダンジョン"),
    script: t!("It holds cores, and fades once cleared.", "コアが眠る。攻略すると消えてしまう。"),
    theme: Theme::Phantom,
    floors: 3,
    enemies: &[Path::of("phantom"), Path::of("home/ooze"), Path::of("zero/machine")],
    chances: [52, 28, 20],
    lord: Key::of("Core Warden"),
    greeting: t!("...give... it... back...", "……かえ……して……"),
    ..FOREST
};

const DIVE: Dungeon = Dungeon {
    name: t!("Quick Dive", "3分ダイブ"),
    floors: 4,
    level: 3,
    enemies: &[Path::of("home"), Path::of("phantom")],
    items: Path::of("ancient"),
    chances: [50, 35, 15],
    lord: Key::of("Zero Hunter"),
    greeting: t!(
        "A local! I paid well for this hunt. Do try that Burst of yours.",
        "現地人だ！高い狩猟ツアーなんだ。そのバーストとやらで楽しませてくれよ。"
    ),
    ..FOREST
};

impl Place {
    pub(crate) const fn dungeon(self) -> Dungeon {
        match self {
            Self::Town | Self::Forest => FOREST,
            Self::Mine => MINE,
            Self::Spire => SPIRE,
            Self::Rift => RIFT,
            Self::Phantom => PHANTOM,
            Self::Dive => DIVE,
        }
    }
}

/// In the signs of a `.map` file. It lies under the picture `town`.
pub(crate) const TOWN: &[&str] = &[
    "#############",
    "#############",
    "######>######",
    ".............",
    ".............",
    "..#...@......",
    ".........~~~.",
    ".........~~~.",
    "#...........#",
];

/// The first floor of a first dive. Walking east meets each thing that there is to learn.
pub(crate) const LESSON: &[&str] = &[
    "##############################",
    "#.......###.......####*#######",
    "#.......###.......###.......##",
    "#.@..$..,,,.......,,,......>##",
    "#.......###.......###.......##",
    "##~###########################",
];
