//! Teaching by playing: one line at the moment that it matters, until the player has done the thing.

use kyotai::prelude::*;

use crate::data::{Ailment, Effect, Stat, Usage};
use crate::rules::{Command, Fuel, Game, Omen, Prospect};
use crate::terrain::Dir;
use crate::text::{advice, ui};
use crate::words::{Line, Text};

/// Saves hold a bit for each, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Walk,
    Attack,
    Favourite,
    Wear,
    Heal,
    Stairs,
    Dodge,
}

impl Lesson {
    /// What a player who does this has learnt. Dodging takes a whole fight.
    pub(crate) const fn of(command: Command) -> Option<Self> {
        Some(match command {
            Command::Step(_) => Self::Walk,
            Command::Strike => Self::Attack,
            Command::CastFavourite => Self::Favourite,
            Command::Wear(_) => Self::Wear,
            Command::Use(_) => Self::Heal,
            Command::Descend => Self::Stairs,
            _ => return None,
        })
    }

    pub(crate) const fn is_among(self, lessons: u8) -> bool {
        lessons >> self as u8 & 1 == 1
    }
}

pub(crate) struct Advice {
    pub(crate) words: Line,
    pub(crate) is_urgent: bool,
    pub(crate) prompt: Option<(&'static [Button], Text)>,
}

impl Advice {
    fn new(words: impl Into<Line>, buttons: &'static [Button], verb: Text) -> Self {
        Self { words: words.into(), is_urgent: false, prompt: Some((buttons, verb)) }
    }

    fn warning(words: Line) -> Self {
        Self { words, is_urgent: true, prompt: None }
    }
}

const fn buttons(dir: Dir) -> &'static [Button] {
    use Button::{Down, Left, Right, Up};
    const ALL: [&[Button]; 8] = [
        &[Up],
        &[Up, Right],
        &[Right],
        &[Down, Right],
        &[Down],
        &[Down, Left],
        &[Left],
        &[Up, Left],
    ];
    ALL[dir as usize]
}

/// What the player most needs to be told. On the lesson's floor that is always something.
pub(crate) fn advise(game: &Game, lessons: u8, is_lessons_floor: bool) -> Option<Advice> {
    let is_new = |lesson: Lesson| !lesson.is_among(lessons);
    let (prospect, hero) = (game.prospect(), game.hero.body);
    if game.trip.outcome.is_some() {
        return None;
    }
    if game.is_in_town() {
        let is_lost = is_new(Lesson::Stairs) && prospect == Prospect::Strike;
        return is_lost.then(|| Advice::new(advice::GATE, Control::DPAD, advice::WALK));
    }
    if let Some(omen) = game.duel.omen.filter(|_| game.is_marked(hero.at)) {
        return Some(dodging(game, omen, is_new(Lesson::Dodge)));
    }
    if let Some(turns) = game.trip.fading {
        return Some(Advice::warning(fill!(advice::FADING, i32::from(turns))));
    }
    if game.stay.is_trembling() && game.foes_in_sight().next().is_none() {
        return Some(Advice::warning(fill!(advice::TREMBLING, i32::from(game.stay.turns_left))));
    }
    Some(match prospect {
        _ if is_new(Lesson::Heal) && should_heal(game) => {
            Advice::new(advice::HEAL, &[Button::X], advice::MENU)
        }
        _ if is_new(Lesson::Dodge) && should_burst(game) => {
            Advice::new(advice::BURST, &[Button::Select], advice::BURST_NOW)
        }
        Prospect::Strike if is_new(Lesson::Attack) && game.target(1).is_some() => {
            Advice::new(advice::ATTACK, &[Button::A], ui::ATTACK)
        }
        Prospect::Wear(_) if is_new(Lesson::Wear) => {
            Advice::new(advice::WEAR, &[Button::A], ui::EQUIP)
        }
        Prospect::Descend if is_new(Lesson::Stairs) => {
            Advice::new(advice::DESCEND, &[Button::A], ui::DESCEND)
        }
        _ if is_new(Lesson::Favourite) && !is_new(Lesson::Attack) && can_cast_favourite(game) => {
            let (_, known, art) = game.favourite()?;
            let name = short_name(art.name);
            Advice::new(fill!(advice::FAVOURITE, name, i32::from(known.energy)), &[Button::Y], name)
        }
        _ if game.target(1).is_some() => return None,
        _ if is_lessons_floor => {
            let (across, down) = hero.at.to(game.trip.stairs);
            let dir = Dir::of(if down == 0 { (across, 0) } else { (0, down) })?;
            let words = if game.trip.kills == 0 { advice::TURNS } else { advice::STAIRS };
            Advice::new(words, buttons(dir), advice::WALK)
        }
        _ if is_new(Lesson::Walk) => Advice::new(advice::TURNS, Control::DPAD, advice::WALK),
        _ => return None,
    })
}

/// A custom art's name may be of any length.
pub(crate) const fn short_name(name: Text) -> Text {
    if let Text::BuiltIn(_) = name { name } else { ui::FAVOURITE }
}

fn dodging(game: &Game, omen: Omen, shows_way: bool) -> Advice {
    let words = fill!(advice::OMEN, game.attack_of(omen).name, i32::from(omen.turns));
    let way = if shows_way { game.way_out() } else { None };
    Advice { prompt: way.map(|(dir, _)| (buttons(dir), advice::DODGE)), ..Advice::warning(words) }
}

fn should_heal(game: &Game) -> bool {
    let mut held = game.hero.bag.iter().map(|item| game.def(item));
    i32::from(game.hero.body.life) * 5 < game.hero_stats().get(Stat::MaxLife) * 2
        && held.any(|def| def.effect == Effect::RecoverLife && def.usage != Usage::Throw)
}

fn should_burst(game: &Game) -> bool {
    game.wards().0 == 1 && game.duel.guard_turns == 0 && game.may_burst(Fuel::Weapon).is_ok()
}

fn can_cast_favourite(game: &Game) -> bool {
    let body = game.hero.body;
    game.favourite().is_some_and(|(_, known, art)| {
        art.is_attack()
            && known.energy <= body.energy
            && !body.has(Ailment::Seal)
            && game.would_reach(&art)
    })
}
