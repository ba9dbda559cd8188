//! The rules. They know nothing of the screen or the pad: a [`Command`] goes in, and the turn comes
//! out as [`Beat`]s, each with the [`Cue`]s that show it.

mod arts;
mod bag;
mod burst;
mod combat;
mod cue;

mod dive;
mod effect;
mod enemy;

mod hero;

mod loot;
mod lord;
mod omen;
mod quest;
mod stay;
mod town;
mod trip;
mod turn;

use heapless::{Deque, Vec};
use kyotai::Rng;

pub(crate) use arts::Known;
pub(crate) use bag::{Core, Heap, Item};
pub(crate) use burst::{BURST_TURNS, BURSTS_A_DUNGEON, Burst, Fuel, SCAR};
pub(crate) use combat::share_taken;
pub(crate) use cue::{Cue, Missile, Speech, Tone};

pub(crate) use enemy::{Enemy, Intent, Rank};

pub(crate) use hero::{ABSORB_TURNS, Body, Craft, Hero, Implant, RANKS, SURGERY_RANK};

pub(crate) use lord::{Duel, Stance, WARDS};
pub(crate) use omen::Omen;
pub(crate) use quest::{Goal, Quest};
pub(crate) use stay::{FLOOR_TURNS, Stay};
pub(crate) use town::{KEEPERS, Phantom, Service, Town};
pub(crate) use trip::{Outcome, Trip};
pub(crate) use turn::{Beat, Command, Prospect};

use crate::custom::Library;
use crate::terrain::{Dir, Distances, Floor, Pos, Sight};
use crate::words::{Line, Text};

/// A command's beat, or why it was refused. A refusal costs no turn.
type Done = Result<Beat, Text>;

/// The hero, or an enemy by its place in the list, which holds until the end of the beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Hero,
    Enemy(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) hero: Hero,
    pub(crate) town: Town,
    pub(crate) trip: Trip,
    pub(crate) floor: Floor,
    pub(crate) enemies: Vec<Enemy, 16>,
    pub(crate) ground: Vec<Heap, 20>,
    /// The last id given to anything. It is saved, so no id is given twice.
    pub(crate) last_id: u32,
    /// Each command seeds `rng` afresh from this count, which is all that a save needs of it.
    pub(crate) seed: u64,
    pub(crate) stay: Stay,
    pub(crate) duel: Duel,

    // What follows is not saved.
    pub(crate) library: Library,
    rng: Rng,
    /// From the hero. One search a turn serves every enemy, however far it sees.
    pub(crate) distances: Distances,
    /// The hero has acted, and the others have yet to finish.
    is_mid_turn: bool,
    /// The id of a better piece of equipment that has just been picked up.
    find: Option<u32>,
    pub(crate) cues: Vec<Cue, 48>,
    pub(crate) speech: Option<Speech>,
    pub(crate) log: Deque<Line, 40>,
    /// Lines ever logged.
    pub(crate) logged: u32,
}

impl Game {
    pub(crate) const EMPTY: Self = Self {
        hero: Hero::NOBODY,
        town: Town::NEW,
        trip: Trip::NONE,
        floor: Floor::ROCK,
        enemies: Vec::new(),
        ground: Vec::new(),
        last_id: 0,
        seed: 0,
        stay: Stay::new(0),
        duel: Duel::NEW,
        library: Library::BUILT_IN,
        rng: Rng::new(0),
        distances: Distances::UNKNOWN,
        is_mid_turn: false,
        find: None,
        cues: Vec::new(),
        speech: None,
        log: Deque::new(),
        logged: 0,
    };

    /// Forgets what a save does not hold, and mends what changed files may have broken.
    pub(crate) fn resume(&mut self) {
        (self.is_mid_turn, self.speech) = (false, None);
        self.find = None;
        self.cues.clear();
        self.log.clear();
        let library = &self.library;
        self.enemies.retain(|enemy| library.creatures().any(|def| def.key == enemy.kind));
        self.check_equipment();
    }

    fn reseed(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        self.rng = Rng::new(self.seed);
    }

    fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    fn roll(&mut self, percent: i32) -> bool {
        self.rng.range(0..100) < percent
    }

    pub(crate) fn note(&mut self, line: impl Into<Line>) {
        if self.log.is_full() {
            self.log.pop_front();
        }
        self.log.push_back(line.into()).ok();
        self.logged += 1;
    }

    /// A beat with more cues than fit is shown without its last few.
    fn cue(&mut self, cue: Cue) {
        self.cues.push(cue).ok();
    }

    fn sound(&mut self, sound: kyotai::Sound) {
        self.cue(Cue::Sound(sound));
    }

    pub(crate) fn body(&self, who: Who) -> &Body {
        match who {
            Who::Hero => &self.hero.body,
            Who::Enemy(place) => &self.enemies[place].body,
        }
    }

    fn body_mut(&mut self, who: Who) -> &mut Body {
        match who {
            Who::Hero => &mut self.hero.body,
            Who::Enemy(place) => &mut self.enemies[place].body,
        }
    }

    /// Who stands there, alive.
    pub(crate) fn who_at(&self, at: Pos) -> Option<Who> {
        if self.hero.body.at == at {
            return Some(Who::Hero);
        }
        self.enemies
            .iter()
            .position(|enemy| enemy.body.at == at && enemy.body.life > 0)
            .map(Who::Enemy)
    }

    pub(crate) fn is_free(&self, from: Pos, dir: Dir) -> bool {
        self.floor.can_step(from, dir) && self.who_at(from.step(dir)).is_none()
    }

    pub(crate) fn sight(&self) -> Sight {
        self.floor.sight(self.hero.body.at, self.hero.body.has(crate::data::Ailment::Blind))
    }

    pub(crate) fn foes_in_sight(&self) -> impl Iterator<Item = &Enemy> {
        let sight = self.sight();
        self.enemies.iter().filter(move |enemy| sight.covers(enemy.body.at))
    }
}
