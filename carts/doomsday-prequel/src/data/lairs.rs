//! Each lord's arena, and the two great attacks that it marks on the floor before they land.

use super::{Ailment, Element, Place};
use crate::words::Text;

/// The cells that a great attack covers. Each includes the one that the hero is on as it is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// The hero's row and column.
    Cross,
    /// The hero's two diagonals.
    Saltire,
    /// Both of those.
    Star,
    /// The hero's cell and the eight round it.
    Square,
    /// A quarter of the arena, widening from the lord.
    Cone,
    /// The ring beside the lord if the hero is on it, or else the next two.
    Near,
    /// All but what is nearer to the lord than the hero is, or from beside it, the next ring out.
    Far,
    /// Every other ring round the lord.
    Rings,
    Checker,
    Rows,
    Columns,
    /// All but one cell in eight.
    Sieve,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GreatAttack {
    pub(crate) name: Text,
    pub(crate) pattern: Pattern,
    pub(crate) element: Element,
    pub(crate) ailment: Option<Ailment>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lair {
    /// In the signs of a `.map` file, with the lord on the stairs. It just fills the screen.
    pub(crate) arena: [&'static str; 9],
    /// The second is used only once a ward has broken.
    pub(crate) attacks: [GreatAttack; 2],
}

const fn attack(name: Text, pattern: Pattern, element: Element) -> GreatAttack {
    GreatAttack { name, pattern, element, ailment: None }
}

impl GreatAttack {
    const fn leaving(self, ailment: Ailment) -> Self {
        Self { ailment: Some(ailment), ..self }
    }
}

#[rustfmt::skip]
const GLADE: Lair = Lair {
    arena: [
        "#############",
        "####.....####",
        "#.....>.....#",
        "#..#.....#..#",
        "#...........#",
        "#.....@.....#",
        "##i.......i##",
        "###~.....~###",
        "#############",
    ],
    attacks: [
        attack(t!("Roots", "根の槍"), Pattern::Cross, Element::Plain).leaving(Ailment::Bind),
        attack(t!("Spore Cloud", "胞子の雲"), Pattern::Near, Element::Darkness).leaving(Ailment::Poison),
    ],
};

#[rustfmt::skip]
const FURNACE: Lair = Lair {
    arena: [
        "#############",
        "#..*.....*..#",
        "#.....>.....#",
        "#...........#",
        "###.#...#.###",
        "#.....@.....#",
        "#i.........i#",
        "####.....####",
        "#############",
    ],
    attacks: [
        attack(t!("Inferno", "業火"), Pattern::Cone, Element::Fire),
        attack(t!("Eruption", "噴火"), Pattern::Checker, Element::Fire),
    ],
};

#[rustfmt::skip]
const THRONE: Lair = Lair {
    arena: [
        "#############",
        "#####...#####",
        "##....>....##",
        "#...........#",
        "#.#.#...#.#.#",
        "#.....@.....#",
        "#.#.......#.#",
        "#i..~...~..i#",
        "#############",
    ],
    attacks: [
        attack(t!("Icicles", "つらら落とし"), Pattern::Columns, Element::Ice),
        attack(t!("Whiteout", "白い闇"), Pattern::Far, Element::Ice),
    ],
};

#[rustfmt::skip]
const AUDIT_HALL: Lair = Lair {
    arena: [
        "#############",
        "#...........#",
        "#.....>.....#",
        "#...........#",
        "#...........#",
        "#.....@.....#",
        "#...........#",
        "#i.........i#",
        "#############",
    ],
    attacks: [
        attack(t!("Audit", "査定の光"), Pattern::Star, Element::Holy).leaving(Ailment::Seal),
        attack(t!("Write-off", "抹消"), Pattern::Sieve, Element::Darkness),
    ],
};

#[rustfmt::skip]
const VAULT: Lair = Lair {
    arena: [
        "#############",
        "####.....####",
        "##....>....##",
        "#...........#",
        "#..#.....#..#",
        "#.....@.....#",
        "##.........##",
        "####i...i####",
        "#############",
    ],
    attacks: [
        attack(t!("Rift Claw", "裂け目の爪"), Pattern::Saltire, Element::Darkness),
        attack(t!("Lament", "嘆きの波"), Pattern::Rings, Element::Darkness).leaving(Ailment::Confusion),
    ],
};

#[rustfmt::skip]
const RANGE: Lair = Lair {
    arena: [
        "#############",
        "##.........##",
        "#.....>.....#",
        "#..#.....#..#",
        "#...........#",
        "#.....@.....#",
        "#i.#.....#.i#",
        "##.........##",
        "#############",
    ],
    attacks: [
        attack(t!("Volley", "一斉射撃"), Pattern::Rows, Element::Thunder),
        attack(t!("Grenade", "手りゅう弾"), Pattern::Square, Element::Fire),
    ],
};

impl Place {
    pub(crate) const fn lair(self) -> &'static Lair {
        match self {
            Self::Town | Self::Forest => &GLADE,
            Self::Mine => &FURNACE,
            Self::Spire => &THRONE,
            Self::Rift => &AUDIT_HALL,
            Self::Phantom => &VAULT,
            Self::Dive => &RANGE,
        }
    }
}
