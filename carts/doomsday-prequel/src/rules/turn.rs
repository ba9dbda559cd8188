//! The turn: the hero's command, then each enemy in order, then what time itself does.

use super::{ABSORB_TURNS, Cue, Done, Fuel, Game, Intent, KEEPERS, Outcome, Service, Tone, Who};
use crate::assets;
use crate::data::{Ailment, Habit, Key, Passive, Place, Stat, Trigger};
use crate::terrain::{Cell, Dir};
use crate::text::log;

/// Turns in which all of the hero's life, and all of their energy, come back.
const LIFE_TURNS: u32 = 120;
const ENERGY_TURNS: u32 = 200;

/// Items, arts, wares and quests are named by their places in their lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Step(Dir),
    Face(Dir),
    Wait,
    Strike,
    Gather,
    Descend,
    Talk,
    Cast(u8),
    CastFavourite,
    /// Makes an art the favourite.
    Favour(u8),
    /// Changes the energy put into an art.
    Tune(u8, i8),
    Use(u8),
    Throw(u8),
    Drop(u8),
    Wear(u8),
    Fit {
        core: u8,
        host: u8,
    },
    Unfit(u8),
    Implant(u8),
    Burst(Fuel),
    Buy(u8),
    Sell(u8),
    Study(Key),
    Quest(u8),
    Operate,
    Enter(Place),
}

/// A piece of a turn that is shown in one go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    /// It takes no time to show.
    Free,
    /// Everyone who moves, together.
    Walk,
    /// One attack or use of an item, alone.
    Action,
}

/// What the action button would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    Strike,
    Descend,
    Mine,
    Fish,
    /// Put on what has just been found, from this place in the bag.
    Wear(u8),

    Talk,
    Visit(Service),
    Gate,
}

impl Game {
    pub(crate) fn prospect(&self) -> Prospect {
        let (at, facing) = (self.hero.body.at, self.hero.body.facing);
        let ahead = at.step(facing);
        let is_on_stairs = self.floor.cell(at) == Cell::Stairs;
        let target = self.target(self.hero_reach());
        let keeper = KEEPERS.iter().find(|keeper| self.is_in_town() && keeper.0 == ahead);
        match (keeper, self.floor.cell(ahead)) {
            (Some(keeper), _) => Prospect::Visit(keeper.1),
            _ if self.is_taken_in_town(ahead) => Prospect::Talk,
            _ if is_on_stairs && self.is_in_town() => Prospect::Gate,
            _ if is_on_stairs && target != Some(facing) => Prospect::Descend,
            _ if target.is_some() => Prospect::Strike,
            (_, Cell::Ore) => Prospect::Mine,
            (_, Cell::Fish) => Prospect::Fish,
            _ => self.offered().map_or(Prospect::Strike, Prospect::Wear),
        }
    }

    fn offered(&self) -> Option<u8> {
        let id = self
            .find
            .filter(|_| self.trip.burst.is_none() && self.foes_in_sight().next().is_none())?;
        let place = self.hero.bag.iter().position(|item| item.id == id)?;
        self.is_upgrade(&self.hero.bag[place]).then_some(place as u8)
    }

    pub(crate) fn can_walk(&self, dir: Dir) -> bool {
        let at = self.hero.body.at;
        self.is_free(at, dir) && !self.is_taken_in_town(at.step(dir))
    }

    /// Carries out the hero's command, and returns the first beat. Call
    /// [`next_beat`](Self::next_beat) for the rest of the turn. A refusal is logged, and is `None`.
    pub(crate) fn act(&mut self, command: Command) -> Option<Beat> {
        self.reseed();
        self.begin_beat();
        if !matches!(command, Command::Step(_) | Command::Face(_)) {
            self.find = None;
        }
        let done = match command {
            Command::Step(dir) => self.step(dir),
            Command::Face(dir) => {
                self.hero.body.facing = dir;
                Ok(Beat::Free)
            }
            Command::Wait => Ok(Beat::Walk),
            Command::Strike => self.hero_strikes(),
            Command::Gather => self.gather(),
            Command::Descend => self.descend(),
            Command::Talk => self.talk(),
            Command::Cast(place) => self.hero_casts(place),
            Command::CastFavourite => self.cast_favourite(),
            Command::Favour(place) => self.favour(place),
            Command::Tune(place, by) => self.tune(place, by),
            Command::Use(place) => self.use_item(place),
            Command::Throw(place) => self.throw(place),
            Command::Drop(place) => self.drop_item(place),
            Command::Wear(place) => self.wear(place),
            Command::Fit { core, host } => self.fit(core, host),
            Command::Unfit(place) => self.unfit(place),
            Command::Implant(place) => self.implant(place),
            Command::Burst(fuel) => self.burst(fuel),
            Command::Buy(place) => self.buy(place),
            Command::Sell(place) => self.sell(place),
            Command::Study(key) => self.study(key),
            Command::Quest(place) => self.see_guild(place),
            Command::Operate => self.operate(),
            Command::Enter(place) => self.enter(place),
        };
        let beat = done.map_err(|reason| self.refuse(reason)).ok()?;
        self.end_beat();
        if self.is_in_town() {
            let stats = self.hero_stats();
            self.hero.body.fill(&stats);
        } else if beat != Beat::Free {
            self.is_mid_turn = true;
            self.enemies.iter_mut().for_each(|enemy| enemy.intent = Intent::Undecided);
            self.spread_scent();
            if beat == Beat::Walk {
                self.walk_together();
            }
        }
        Some(beat)
    }

    /// Plays on to the next thing to show, until the turn is over.
    pub(crate) fn next_beat(&mut self) -> Option<Beat> {
        self.is_mid_turn &= self.trip.outcome.is_none();
        if !self.is_mid_turn {
            return None;
        }
        self.begin_beat();
        let beat = match self.enemies.iter().position(|enemy| enemy.intent != Intent::Done) {
            Some(first) => self.enemy_beat(first),
            None => {
                self.is_mid_turn = false;
                self.pass_time();
                Beat::Free
            }
        };
        self.end_beat();
        Some(beat)
    }

    fn enemy_beat(&mut self, first: usize) -> Beat {
        if self.enemies[first].intent == Intent::Undecided {
            self.decide(first);
        }
        if self.enemies[first].intent != Intent::Done {
            self.carry_out(first);
            return Beat::Action;
        }
        self.walk_together();
        let is_seen = self.foes_in_sight().any(|enemy| enemy.body.at != enemy.body.from);
        if is_seen { Beat::Walk } else { Beat::Free }
    }

    /// Everyone who has yet to decide does so: those who walk do it now, and attackers wait.
    fn walk_together(&mut self) {
        for place in 0..self.enemies.len() {
            if self.enemies[place].intent == Intent::Undecided {
                self.decide(place);
            }
        }
    }

    fn begin_beat(&mut self) {
        self.cues.clear();
        self.hero.body.from = self.hero.body.at;
        self.enemies.iter_mut().for_each(|enemy| enemy.body.from = enemy.body.at);
    }

    fn end_beat(&mut self) {
        self.bury();
        self.look_round();
    }

    fn refuse(&mut self, reason: crate::words::Text) {
        self.note(reason);
        self.sound(assets::SFX_REFUSE);
    }

    fn step(&mut self, dir: Dir) -> Done {
        self.hero.body.facing = dir;
        if !self.can_walk(dir) {
            return Ok(Beat::Free);
        }
        if self.hero.body.has(Ailment::Bind) {
            self.note(fill!(log::BOUND, self.name_of(Who::Hero)));
            self.cue(Cue::Lunge(self.hero.body.at));
            return Ok(Beat::Action);
        }
        let dir = self.astray(Who::Hero, dir);
        self.hero.body.facing = dir;
        if self.can_walk(dir) {
            let at = self.hero.body.at.step(dir);
            self.hero.body.at = at;
            self.pick_up();
            if self.floor.cell(at) == Cell::Sigil {
                self.floor.set(at, Cell::Room);
                self.trigger(Trigger::Sigil);
            }
        }
        Ok(Beat::Walk)
    }

    fn pass_time(&mut self) {
        self.trip.turns += 1;
        self.duel.guard_turns = self.duel.guard_turns.saturating_sub(1);
        self.recover();
        for who in (0..self.enemies.len()).map(Who::Enemy).chain([Who::Hero]) {
            if self.body(who).has(Ailment::Poison) {
                let dose = (self.stats_of(who).get(Stat::MaxLife) / 30).clamp(1, 12);
                self.wound(who, dose, Tone::Damage);
            }
            self.body_mut(who).ailments.iter_mut().for_each(|left| *left = left.saturating_sub(1));
        }
        self.burn();
        self.absorb();
        self.wear_floor();
        match &mut self.trip.fading {
            Some(..=1) => self.finish(Outcome::Cleared),
            Some(turns) => *turns -= 1,
            None => {}
        }
    }

    fn recover(&mut self) {
        let (stats, turn) = (self.hero_stats(), self.trip.turns);
        // This turn's share of the whole, with the remainders spread evenly.
        let regain = |now: i16, most: i16, turns: u32, is_doubled: bool| {
            let turns = if is_doubled { turns / 2 } else { turns };
            let by = |turn: u32| most as u32 * turn / turns;
            (now + (by(turn % turns + 1) - by(turn % turns)) as i16).min(most)
        };
        let mut body = self.hero.body;
        if !body.has(Ailment::Poison) && !body.has(Ailment::Strain) {
            body.life =
                regain(body.life, stats[Stat::MaxLife], LIFE_TURNS, self.has(Passive::Regrowth));
        }
        body.energy =
            regain(body.energy, stats[Stat::MaxEnergy], ENERGY_TURNS, self.has(Passive::Spring));
        self.hero.body = body;
        for enemy in &mut self.enemies {
            let (stats, body) = (enemy.stats(&self.library), &mut enemy.body);
            body.energy = (body.energy + 1).min(stats[Stat::MaxEnergy]);
            if self.library.creature(enemy.kind).habit == Habit::Regrower {
                body.life = regain(body.life, stats[Stat::MaxLife], 12, false);
            }
        }
    }

    /// Cores in the body sink in, and at last become the hero's own and leave their slots free.
    fn absorb(&mut self) {
        if self.trip.burst.is_some() {
            return;
        }
        self.hero.implants.iter_mut().for_each(|implant| implant.turns += 1);
        while let Some(place) =
            self.hero.implants.iter().position(|implant| implant.turns >= ABSORB_TURNS)
        {
            let core = self.hero.implants.remove(place).core;
            self.hero.base += core.stats(&self.library);
            if let Some(passive) = self.library.item(core.kind).passive {
                self.hero.own_passives |= 1 << passive as u8;
            }
            self.note(fill!(log::ABSORBED, core.name(&self.library)));
            self.cue(Cue::Glitter(self.hero.body.at));
            self.sound(assets::SFX_FANFARE);
        }
    }
}
