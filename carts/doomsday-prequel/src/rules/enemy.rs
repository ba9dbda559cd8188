//! Enemies: making them, and how they choose what to do.

use super::{Body, Cue, Game, Who};
use crate::assets;
use crate::custom::Library;
use crate::data::{Ailment, Habit, Key, Shape, Stat, Stats};
use crate::terrain::{Dir, Pos};
use crate::text::log;

/// Turns that a chaser stands in a queue before it tries another cell.
const PATIENCE: u8 = 2;
/// In percent, of the turns in which it could.
const ART_CHANCE: i32 = 35;
const SUMMON_CHANCE: i32 = 10;
const ELITE_CHANCE: i32 = 6;
/// Summoners and splitters stop when there are this many enemies on the floor.
const CROWD: usize = 12;

listed! { Rank { Common, Elite, Lord } }

listed! {
    /// Where an enemy is in the turn.
    Intent { Done, Undecided, Strike, Cast, Summon, Mark, Unleash }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Enemy {
    pub(crate) id: u32,
    pub(crate) kind: Key,
    pub(crate) body: Body,
    pub(crate) rank: Rank,
    /// Its life and attacks, as a percentage of its kind's.
    pub(crate) vigor: u16,
    /// Gold that it has stolen.
    pub(crate) purse: u16,
    /// The doorway that it is making for.
    pub(crate) goal: Option<Pos>,
    pub(crate) waited: u8,
    pub(crate) intent: Intent,
}

impl Enemy {
    pub(crate) fn stats(&self, library: &Library) -> Stats {
        let mut stats = library.creature(self.kind).stats;
        let attacks = &Stat::ALL[Stat::Physical as usize..=Stat::Darkness as usize];
        for &stat in attacks.iter().chain(&[Stat::MaxLife]) {
            stats.raise(
                stat,
                (stats.get(stat) * i32::from(self.vigor) + 50) / 100 - stats.get(stat),
            );
        }
        stats.with(Stat::MaxLife, stats[Stat::MaxLife].max(1))
    }
}

impl Game {
    /// Makes an enemy as strong as this floor asks, if there is room for one more.
    pub(crate) fn spawn(&mut self, kind: Key, at: Pos, rank: Rank) {
        let def = *self.library.creature(kind);
        let scale = (i32::from(self.level()) + 4) * 100 / (i32::from(def.level) + 4);
        let luck = match rank {
            Rank::Common => self.rng.range(88..=108),
            Rank::Elite => self.rng.range(135..=150),
            Rank::Lord => 100,
        };
        let mut enemy = Enemy {
            id: self.new_id(),
            kind,
            body: Body::new(at),
            rank,
            vigor: (scale * luck / 100) as u16,
            purse: 0,
            goal: None,
            waited: 0,
            intent: Intent::Done,
        };
        enemy.body.fill(&enemy.stats(&self.library));
        if def.habit == Habit::Sleeper {
            enemy.body.ailments[Ailment::Sleep as usize] = u8::MAX;
        }
        self.enemies.push(enemy).ok();
    }

    /// One of the dungeon's own, unless `kind` says which.
    pub(super) fn spawn_any(&mut self, kind: Option<Key>, at: Pos) {
        let is_elite = self.level() > 2 && self.roll(ELITE_CHANCE);
        if let Some(kind) = kind.or_else(|| self.draw_enemy()) {
            self.spawn(kind, at, if is_elite { Rank::Elite } else { Rank::Common });
        }
    }

    fn room_near(&self, near: Pos) -> Option<Pos> {
        near.nearby(2).find(|&at| self.floor.is_open(at) && self.who_at(at).is_none())
    }

    pub(super) fn summon(&mut self, kind: Key, near: Pos) {
        if let Some(at) = self.room_near(near) {
            self.spawn(kind, at, Rank::Common);
            self.cue(Cue::Puff(at));
        }
    }

    /// A wounded splitter may share what life it has left with a copy.
    pub(super) fn split(&mut self, place: usize) {
        let enemy = self.enemies[place];
        let def = *self.library.creature(enemy.kind);
        let may = def.habit == Habit::Splitter && enemy.body.life > 1 && self.enemies.len() < CROWD;
        if let Some(at) = self.room_near(enemy.body.at).filter(|_| may && self.roll(40)) {
            self.enemies[place].body.life /= 2;
            let body = Body { at, ..self.enemies[place].body };
            let id = self.new_id();
            self.enemies
                .push(Enemy { id, body, rank: Rank::Common, intent: Intent::Done, ..enemy })
                .ok();
            self.note(fill!(log::SPLITS, def.name));
        }
    }

    /// Searches from the hero as far as the keenest enemy sees.
    pub(super) fn spread_scent(&mut self) {
        let sights = self.enemies.iter().map(|enemy| self.library.creature(enemy.kind).sight);
        self.distances.search(&self.floor, self.hero.body.at, sights.max().unwrap_or(0).max(2));
    }

    /// Makes up an enemy's mind. If it walks, it does so now, and its turn is done.
    pub(super) fn decide(&mut self, place: usize) {
        let Enemy { body, kind, .. } = self.enemies[place];
        let def = *self.library.creature(kind);
        let steps = self.distances.at(body.at);
        self.enemies[place].intent = Intent::Done;
        if body.has(Ailment::Sleep) {
            if def.habit == Habit::Sleeper && steps <= 1 {
                self.enemies[place].body.ailments[Ailment::Sleep as usize] = 0;
            }
            return;
        }
        if self.is_lord(Who::Enemy(place))
            && let Some(intent) = self.lord_intent(place)
        {
            self.enemies[place].intent = intent;
            return;
        }
        let chases = steps <= if body.has(Ailment::Blind) { 1 } else { def.sight.max(1) };
        let is_afraid = def.habit == Habit::Coward
            && body.life < self.stats_of(Who::Enemy(place))[Stat::MaxLife] / 3
            && self.roll(70);
        let staggers = body.has(Ailment::Confusion) && self.roll(50)
            || def.habit == Habit::Erratic && self.roll(33);
        let way = if staggers {
            self.any_way(body.at)
        } else if !chases {
            self.wander(place)
        } else if let Some(away) = self.downhill(body.at, -1).filter(|_| is_afraid) {
            Some(away)
        } else if let Some(intent) = self.choose_attack(place, steps) {
            self.enemies[place].intent = intent;
            None
        } else {
            self.chase(place)
        };
        if let Some(dir) = way.filter(|_| !body.has(Ailment::Bind)) {
            let enemy = &mut self.enemies[place];
            (enemy.body.at, enemy.body.facing, enemy.waited) = (body.at.step(dir), dir, 0);
        }
    }

    fn choose_attack(&mut self, place: usize, steps: u8) -> Option<Intent> {
        let Enemy { body, kind, .. } = self.enemies[place];
        let (def, hero) = (*self.library.creature(kind), self.hero.body.at);
        let facing = Dir::of(body.at.to(hero))?;
        self.enemies[place].body.facing = facing;
        // Nothing attacks from off the screen or out of the dark.
        let is_near = steps <= 4 && self.floor.sight(hero, false).covers(body.at);
        if is_near && !body.has(Ailment::Seal) {
            if def.habit == Habit::Summoner
                && self.enemies.len() < CROWD / 3
                && self.roll(SUMMON_CHANCE)
            {
                return Some(Intent::Summon);
            }
            if let Some(&art) = def.art.and_then(|key| self.library.art(key))
                && body.energy >= art.cost
                && (art.shape == Shape::User
                    || self.reach(Who::Enemy(place), facing, art.shape).contains(&hero))
                && self.roll(ART_CHANCE)
            {
                return Some(Intent::Cast);
            }
        }
        (steps == 1).then_some(Intent::Strike)
    }

    pub(super) fn carry_out(&mut self, place: usize) {
        let (who, enemy) = (Who::Enemy(place), self.enemies[place]);
        let def = *self.library.creature(enemy.kind);
        self.enemies[place].intent = Intent::Done;
        match (enemy.intent, def.art.and_then(|key| self.library.art(key).copied())) {
            (Intent::Cast, Some(art)) => {
                self.enemies[place].body.energy -= art.cost;
                self.cast(who, &art, 100);
            }
            (Intent::Summon, _) => {
                self.note(fill!(log::SUMMONS, def.name));
                self.cue(Cue::Gesture(enemy.body.at));
                self.sound(assets::SFX_WARP);
                if let Some(kind) = self.draw_enemy() {
                    self.summon(kind, enemy.body.at);
                }
            }
            (Intent::Mark, _) => self.foretell(who),
            (Intent::Unleash, _) => self.unleash(who),
            _ => self.strike(who, 1),
        }
    }

    /// A free step that takes `gain` steps off the way to the hero, as straight as may be.
    fn downhill(&self, from: Pos, gain: i32) -> Option<Dir> {
        let wanted = i32::from(self.distances.at(from)) - gain;
        let fits = |&dir: &Dir| {
            self.is_free(from, dir) && i32::from(self.distances.at(from.step(dir))) == wanted
        };
        Dir::ALL.into_iter().filter(fits).min_by_key(|&dir| {
            let (x, y) = from.step(dir).to(self.hero.body.at);
            x * x + y * y
        })
    }

    fn chase(&mut self, place: usize) -> Option<Dir> {
        let at = self.enemies[place].body.at;
        self.enemies[place].goal = None;
        self.downhill(at, 1).or_else(|| self.downhill(at, 0)).or_else(|| {
            let enemy = &mut self.enemies[place];
            enemy.waited = enemy.waited.saturating_add(1);
            if enemy.waited > PATIENCE { self.any_way(at) } else { None }
        })
    }

    fn any_way(&mut self, from: Pos) -> Option<Dir> {
        let first = Dir::ALL[self.rng.range(0..8) as usize];
        (0..8).map(|turn| first.turned(turn)).find(|&dir| self.is_free(from, dir))
    }

    /// In a room, towards a doorway. In a corridor, straight on, or else round a corner, or back.
    fn wander(&mut self, place: usize) -> Option<Dir> {
        let Enemy { body: Body { at, facing, .. }, goal, .. } = self.enemies[place];
        let side = if self.roll(50) { 1 } else { -1 };
        let goal = match self.floor.room_at(at) {
            None => None,
            Some(_) if goal.is_some_and(|goal| goal != at) => goal,
            Some(room) => self.rng.pick(&room.doorways).copied(),
        };
        let (ahead, turns): (Dir, &[i32]) = match goal.and_then(|goal| Dir::of(at.to(goal))) {
            Some(dir) => (dir, &[0, 1, -1]),
            None => (facing, &[0, 2, -2, 1, -1, 3, -3, 4]),
        };
        let way =
            turns.iter().map(|turn| ahead.turned(turn * side)).find(|&dir| self.is_free(at, dir));
        // One that is blocked gives its doorway up, which is why none ever freezes.
        self.enemies[place].goal = goal.filter(|_| way.is_some());
        way.or_else(|| self.any_way(at))
    }
}
