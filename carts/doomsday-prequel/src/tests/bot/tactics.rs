//! The bot in a dungeon.

use std::collections::VecDeque;

use crate::data::{Ailment, Class, Effect, ItemDef, Part, Shape, Stat, Usage};
use crate::rules::{Command, Fuel, Game, Prospect, Rank, Who};
use crate::terrain::{COLUMNS, Cell, Dir, Pos, ROWS};

pub(super) fn decide(game: &Game) -> Command {
    let is_calm = game.foes_in_sight().next().is_none();
    let plan = dodge(game)
        .or_else(|| survive(game))
        .or_else(|| if is_calm { tidy(game) } else { fight(game) });
    match plan.or_else(|| explore(game)) {
        Some(Command::Step(dir))
            if game.is_marked(game.hero.body.at.step(dir)) && dodge(game).is_none() =>
        {
            Command::Wait
        }
        plan => plan.unwrap_or(Command::Wait),
    }
}

fn dodge(game: &Game) -> Option<Command> {
    let body = game.hero.body;
    let must = game.is_marked(body.at) && !body.has(Ailment::Bind);
    must.then(|| game.way_out())?.map(|(dir, _)| Command::Step(dir))
}

pub(super) fn find(game: &Game, fits: impl Fn(&ItemDef) -> bool) -> Option<u8> {
    game.hero.bag.iter().position(|item| fits(game.def(item))).map(|place| place as u8)
}

fn life_percent(game: &Game) -> i32 {
    i32::from(game.hero.body.life) * 100 / game.hero_stats().get(Stat::MaxLife)
}

/// The arts that can be paid for now.
fn castable(game: &Game) -> impl Iterator<Item = (u8, crate::data::ArtDef)> {
    let body = game.hero.body;
    (0..game.hero.arts.len() as u8).filter_map(move |place| {
        let (known, art) = game.known(place)?;
        (known.energy <= body.energy && !body.has(Ailment::Seal)).then_some((place, art))
    })
}

fn survive(game: &Game) -> Option<Command> {
    let is_threatened = game.foes_in_sight().next().is_some();
    if life_percent(game) > if is_threatened { 38 } else { 15 } {
        return None;
    }
    let heal = find(game, |def| def.effect == Effect::RecoverLife && def.usage != Usage::Throw);
    let mend = || castable(game).find(|(_, art)| art.effect == Effect::RecoverLife);
    let burst = || {
        (is_threatened && game.may_burst(Fuel::Weapon).is_ok())
            .then_some(Command::Burst(Fuel::Weapon))
    };
    let flee = || find(game, |def| def.effect == Effect::Escape && life_percent(game) < 25);
    heal.map(Command::Use)
        .or_else(|| mend().map(|(place, _)| Command::Cast(place)))
        .or_else(burst)
        .or_else(|| flee().map(Command::Use))
}

fn fight(game: &Game) -> Option<Command> {
    let hero = game.hero.body.at;
    let lord =
        game.foes_in_sight().find(|foe| foe.rank == Rank::Lord && foe.body.at.distance(hero) == 1);
    let is_last_lord =
        matches!(game.trip.place, crate::data::Place::Dive | crate::data::Place::Rift);
    let is_guarded = game.duel.guard_turns > 0;
    let is_ripe = lord.is_some() && game.wards().0 == 1 && !is_guarded;
    if is_ripe && is_last_lord && game.may_burst(Fuel::Weapon).is_ok() {
        return Some(Command::Burst(Fuel::Weapon));
    }
    let is_boon = |def: &ItemDef| matches!(def.effect, Effect::Inflict(ailment) if ailment.is_boon() && !game.hero.body.has(ailment));
    if let Some(place) = find(game, |def| is_boon(def) || matches!(def.effect, Effect::Cast(_)))
        .filter(|_| lord.is_some() && !is_guarded)
    {
        return Some(Command::Use(place));
    }
    let stats = game.hero_stats();
    let worth = |art: &crate::data::ArtDef| {
        let facing = art.shape.range().map_or(Some(Dir::North), |cells| game.target(cells));
        let cells =
            facing.map(|facing| game.reach(Who::Hero, facing, art.shape)).unwrap_or_default();
        let foes = cells.iter().filter(|&&at| game.who_at(at).is_some()).count() as i32;
        foes * i32::from(art.power)
            * stats.get(if art.is_magic { Stat::Magic } else { Stat::Physical })
    };
    let is_saving = is_guarded
        || lord.is_none() && i32::from(game.hero.body.energy) * 3 < stats.get(Stat::MaxEnergy);
    let attacks =
        castable(game).filter(|(_, art)| art.is_attack() && art.shape != Shape::User && !is_saving);
    let plain =
        if game.target(game.hero_reach()).is_some() { 140 } else { 60 } * stats.get(Stat::Physical);
    if let Some((place, art)) =
        attacks.max_by_key(|(_, art)| worth(art)).filter(|(_, art)| worth(art) > plain)
    {
        let known = game.hero.arts[usize::from(place)];
        let more = known.knee(&art).min(game.hero.body.energy.into()) - i32::from(known.energy);
        return Some(if more > 0 {
            Command::Tune(place, more as i8)
        } else {
            Command::Cast(place)
        });
    }
    if let Some(dir) = game.target(game.hero_reach()) {
        return Some(if game.prospect() == Prospect::Strike {
            Command::Strike
        } else {
            Command::Face(dir)
        });
    }
    let missile = find(game, |def| {
        def.usage == Usage::Throw && def.effect != Effect::None && def.price < 100
    });
    if let Some(place) = missile.filter(|_| game.target(5).is_some()) {
        return Some(Command::Throw(place));
    }
    // Let a foe that is two steps away take the step, and so the first blow.
    let is_coming = |foe: &crate::rules::Enemy| {
        foe.body.at.distance(hero) == 2 && !foe.body.has(Ailment::Sleep)
    };
    if game.foes_in_sight().any(is_coming) && !game.trip.turns.is_multiple_of(4) {
        return Some(Command::Wait);
    }
    let near =
        |at: Pos| game.foes_in_sight().any(|foe| foe.body.at == at && at.distance(hero) <= 5);
    dress(game).or_else(|| head_for(game, near))
}

/// Wears the best that is held, and puts cores to work.
pub(super) fn dress(game: &Game) -> Option<Command> {
    let (bag, hero) = (&game.hero.bag, &game.hero);
    if game.trip.burst.is_some() {
        return None;
    }
    if let Some(place) = bag.iter().position(|item| game.is_upgrade(item)) {
        return Some(Command::Wear(place as u8));
    }
    if let Some(place) =
        bag.iter().position(|item| !item.is_worn && item.cores().count() > 0 && !bag.is_full())
    {
        return Some(Command::Unfit(place as u8));
    }
    let parts = [Part::Hand, Part::Body, Part::Head, Part::Foot, Part::Other];
    let host = parts
        .into_iter()
        .filter_map(|part| game.worn(part))
        .find(|&place| bag[place].has_free_slot());
    match (find(game, |def| def.class() == Class::Core), host) {
        (Some(core), _) if hero.implants.len() < hero.body_slots.into() => {
            Some(Command::Implant(core))
        }
        (Some(core), Some(host)) => Some(Command::Fit { core, host: host as u8 }),
        _ => {
            find(game, |def| matches!(def.effect, Effect::Temper | Effect::Drill)).map(Command::Use)
        }
    }
}

fn tidy(game: &Game) -> Option<Command> {
    let is_hurried = game.trip.place == crate::data::Place::Dive || game.trip.fading.is_some();
    let is_on_stairs = game.floor.cell(game.hero.body.at) == Cell::Stairs;
    let is_tired = life_percent(game) < if is_on_stairs { 95 } else { 65 };
    let is_spent = is_on_stairs
        && i32::from(game.hero.body.energy) * 3 < game.hero_stats().get(Stat::MaxEnergy) * 2;
    let rests = (is_tired || is_spent && game.trip.floor + 1 == game.dungeon().floors)
        && !is_hurried
        && !game.stay.is_trembling();
    let map =
        || find(game, |def| def.effect == Effect::Reveal && !game.floor.is_seen(game.trip.stairs));
    dress(game)
        .or_else(|| map().map(Command::Use))
        .or_else(|| (rests && !game.trip.is_lord_dead).then_some(Command::Wait))
}

fn explore(game: &Game) -> Option<Command> {
    let (floor, hero) = (&game.floor, game.hero.body.at);
    let has_room = !game.hero.bag.is_full();
    let is_prize = |at: Pos| {
        at != hero
            && game.ground.iter().any(|heap| heap.at == at && (has_room || heap.item.is_none()))
    };
    let is_edge = |at: Pos| {
        Dir::ALL
            .into_iter()
            .any(|dir| !floor.is_seen(at.step(dir)) && at.step(dir).x >= 0 && at.step(dir).y >= 0)
    };
    let is_stairs = |at: Pos| floor.cell(at) == Cell::Stairs;
    let is_hurried = game.trip.place == crate::data::Place::Dive || game.stay.is_trembling();
    if has_room && matches!(game.prospect(), Prospect::Mine | Prospect::Fish) {
        return Some(Command::Gather);
    }
    if game.is_lords_floor() && !game.trip.is_lord_dead {
        return head_for(game, |at| game.enemies.iter().any(|foe| foe.body.at == at));
    }
    let sight = game.sight();
    head_for(game, |at| is_prize(at) && (!is_hurried || sight.covers(at) && at.distance(hero) < 4))
        .or_else(|| {
            head_for(game, |at| is_edge(at) && !(is_hurried && floor.is_seen(game.trip.stairs)))
        })
        .or_else(|| (game.prospect() == Prospect::Descend).then_some(Command::Descend))
        .or_else(|| head_for(game, is_stairs))
}

/// The first step of the shortest known way to another cell that `is_goal`.
pub(super) fn head_for(game: &Game, is_goal: impl Fn(Pos) -> bool) -> Option<Command> {
    let (floor, start) = (&game.floor, game.hero.body.at);
    let mut is_met = [[false; COLUMNS]; ROWS];
    let mut queue = VecDeque::from([(start, None)]);
    is_met[start.y as usize][start.x as usize] = true;
    while let Some((from, first)) = queue.pop_front() {
        for dir in [0, 2, 4, 6, 1, 3, 5, 7].map(|place| Dir::ALL[place]) {
            let (at, first) = (from.step(dir), first.unwrap_or(dir));
            let is_known = game.is_in_town() || floor.is_seen(at);
            if !floor.can_step(from, dir) || !is_known || game.is_taken_in_town(at) {
                continue;
            }
            if !std::mem::replace(&mut is_met[at.y as usize][at.x as usize], true) {
                if is_goal(at) {
                    return Some(if game.can_walk(first) {
                        Command::Step(first)
                    } else {
                        Command::Strike
                    });
                }
                queue.push_back((at, Some(first)));
            }
        }
    }
    None
}
