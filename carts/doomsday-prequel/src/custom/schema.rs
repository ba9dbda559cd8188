//! The keys of each kind of file. docs/games/doomsday-custom.md explains them.

use crate::data::creatures::USUAL_SIGHT;

/// In the order that they are read, so that a file can name things of the kinds before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Item,
    Spell,
    Character,
    Event,
    Map,
}

pub(super) const KINDS: [Kind; 5] =
    [Kind::Item, Kind::Spell, Kind::Character, Kind::Event, Kind::Map];
pub(crate) const ENDINGS: &[&str] = &["item", "spell", "character", "event", "map"];

/// The most keys of any kind.
pub(super) const FIELDS: usize = 33;

#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    Required,
    /// Words, and their default.
    Words(&'static str),
    Number {
        least: i32,
        most: i32,
        default: i32,
    },
    /// Words parted by commas, of which the first is the default.
    Choice(&'static str),
    /// A row of a map. It alone may be given many times.
    Row,
}

pub(super) type Field = (&'static str, Form);

const fn number(least: i32, most: i32, default: i32) -> Form {
    Form::Number { least, most, default }
}

const WORDS: Form = Form::Words("");
const STAT: Form = number(-9999, 9999, 0);
const GROUP: Field = ("group", Form::Words("root"));
const RARITY: Field = ("rarity", number(0, 1_000_000, 100));
const FLOOR: Field = ("floor", number(0, 99, 0));
const CHANCE: Field = ("chance", number(0, 100, 100));
const MOST_GOLD: i32 = 9_999_999;
const AILMENT: Field =
    ("ailment", Form::Choice("none, poison, sleep, confusion, bind, blind, seal, might, shield"));

const NAMES: &[Field] =
    &[("name", Form::Required), ("name_ja", WORDS), ("script", WORDS), ("script_ja", WORDS)];

/// In the order of [`Stat`](crate::data::Stat).
#[rustfmt::skip]
pub(super) const STATS: &[Field] = &[
    ("max_life", STAT), ("max_energy", STAT), ("physical_attack", STAT), ("magic_attack", STAT),
    ("fire_attack", STAT), ("ice_attack", STAT), ("thunder_attack", STAT), ("holy_attack", STAT),
    ("darkness_attack", STAT),
    ("plane_deffence", STAT), ("fire_deffence", STAT), ("ice_deffence", STAT),
    ("thunder_deffence", STAT), ("holy_deffence", STAT), ("darkness_deffence", STAT),
    ("hit_rate", STAT), ("avoidance_rate", STAT), ("critical_rate", STAT), ("multihit_rate", STAT),
];

const ITEM: &[Field] = &[
    ("icon", Form::Required),
    ("price", number(-1, MOST_GOLD, -1)),
    ("effect", Form::Choice("none, recover_life, recover_energy, damage_life, damage_energy")),
    ("power", number(0, 9999, 0)),
    ("usage", Form::Choice("tool, eat, drink, read, throw, equip")),
    ("part", Form::Choice("none, head, hand, body, foot, other")),
    GROUP,
    ("genre", Form::Words("root")),
    RARITY,
];

const SPELL: &[Field] = &[
    ("kind", Form::Choice("magic, technique")),
    ("shape", Form::Choice("front, bolt, line, around, room, self")),
    ("element", Form::Choice("plane, fire, ice, thunder, holy, darkness")),
    (
        "effect",
        Form::Choice(
            "damage_life, damage_energy, recover_life, recover_energy, drain, push, cure, reveal, \
             warp, ailment",
        ),
    ),
    ("power", number(0, 9999, 100)),
    AILMENT,
    ("cost", number(1, 999, 8)),
    ("price", number(-1, MOST_GOLD, 300)),
];

const CHARACTER: &[Field] = &[
    ("icon", Form::Required),
    ("role", Form::Choice("enemy, townsperson")),
    ("level", number(1, 99, 1)),
    ("sight", number(0, 250, USUAL_SIGHT as i32)),
    (
        "habit",
        Form::Choice(
            "none, erratic, thief, splitter, exploder, regrower, coward, summoner, sleeper",
        ),
    ),
    ("spell", WORDS),
    AILMENT,
    ("drop", WORDS),
    GROUP,
    RARITY,
];

const EVENT: &[Field] = &[
    ("trigger", Form::Choice("sigil, floor, town")),
    GROUP,
    FLOOR,
    CHANCE,
    (
        "effect",
        Form::Choice(
            "none, recover_life, recover_energy, damage_life, damage_energy, cure, reveal, warp, \
             temper, drill, gold, ailment, give, teach, ambush",
        ),
    ),
    ("power", number(0, 9999, 1)),
    AILMENT,
    ("target", WORDS),
];

const MAP: &[Field] =
    &[GROUP, FLOOR, CHANCE, ("event", WORDS), ("enemy", WORDS), ("row", Form::Row)];

impl Kind {
    pub(super) fn of(path: &str) -> Option<Self> {
        let ending = path.rsplit_once('.')?.1;
        KINDS.into_iter().find(|&kind| ENDINGS[kind as usize].eq_ignore_ascii_case(ending))
    }

    pub(super) fn fields(self) -> impl Iterator<Item = &'static Field> {
        let (own, stats): (&[Field], &[Field]) = match self {
            Self::Item => (ITEM, STATS),
            Self::Spell => (SPELL, &[]),
            Self::Character => (CHARACTER, STATS),
            Self::Event => (EVENT, &[]),
            Self::Map => (MAP, &[]),
        };
        NAMES.iter().chain(own).chain(stats)
    }
}

const _: () = assert!(NAMES.len() + CHARACTER.len() + STATS.len() == FIELDS);
