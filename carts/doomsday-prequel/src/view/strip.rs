//! The two lines under the floor: the news or some advice, and what the buttons do now.

use heapless::Vec;
use kyotai::prelude::*;

use super::{CYAN, DUSK, MIST, NIGHT, PAPER, RED, Say, prompts};
use crate::menu::Page;
use crate::play::{VIEW_BOTTOM, advise, short_name};
use crate::rules::{Fuel, Game, Prospect, Service};
use crate::state::{Dive, DoomsdayPrequel, Mode};
use crate::text::{story, ui};
use crate::words::Text;

const NEWS_Y: i32 = VIEW_BOTTOM + 2;
const PROMPTS_Y: i32 = VIEW_BOTTOM + 15;
/// For how long news is bright.
const FRESH_FRAMES: u32 = 180;

pub(super) fn backing(screen: &mut Screen) {
    screen.rect((0, VIEW_BOTTOM, WIDTH, 1), DUSK);
    screen.rect((0, VIEW_BOTTOM + 1, WIDTH, HEIGHT), NIGHT);
}

pub(super) fn draw(screen: &mut Screen, cart: &DoomsdayPrequel) {
    let game = &cart.game;
    backing(screen);
    let is_lessons_floor =
        matches!(cart.mode, Mode::Dive { kind: Dive::First, .. }) && game.trip.floor == 1;
    let advice = advise(game, cart.records.lessons, is_lessons_floor);
    let news = match &advice {
        Some(advice) => {
            Some((advice.words, if advice.is_urgent { RED.mix(PAPER, 8) } else { CYAN }))
        }
        None => game
            .log
            .back()
            .map(|&line| (line, if cart.stage.log_frames < FRESH_FRAMES { PAPER } else { MIST })),
    };
    if let Some((line, color)) = news {
        screen.say(line, (WIDTH / 2, NEWS_Y)).center().color(color);
    }
    match advice.and_then(|advice| advice.prompt) {
        Some(prompt) => prompts(screen, PROMPTS_Y, &[prompt]),
        None if game.trip.outcome.is_some() => {}
        None => prompts(screen, PROMPTS_Y, &usual_prompts(game)),
    }
}

fn usual_prompts(game: &Game) -> Vec<(&'static [Button], Text), 4> {
    let is_away = !game.is_in_town();
    let may_burst = game.lord().is_some() && game.may_burst(Fuel::Weapon).is_ok();
    let all: [(&'static [Button], _); 5] = [
        (&[Button::A], action(game)),
        (
            &[Button::Y],
            game.favourite().filter(|_| is_away).map(|(_, _, art)| short_name(art.name)),
        ),
        (&[Button::Select], may_burst.then_some(Page::Burst.title())),
        (&[Button::L], (is_away && !may_burst).then_some(Page::Arts.title())),
        (&[Button::X], Some(Page::Main.title())),
    ];
    all.into_iter().filter_map(|(buttons, words)| Some((buttons, words?))).collect()
}

fn action(game: &Game) -> Option<Text> {
    Some(match game.prospect() {
        Prospect::Strike => return game.target(game.hero_reach()).map(|_| ui::ATTACK),
        Prospect::Descend => ui::DESCEND,
        Prospect::Mine => ui::MINE,
        Prospect::Fish => ui::FISH,
        Prospect::Wear(_) => ui::EQUIP,
        Prospect::Talk => ui::TALK,
        Prospect::Gate => story::GATE,
        Prospect::Visit(Service::Shop) => story::SHOP,
        Prospect::Visit(Service::Guild) => story::GUILD,
        Prospect::Visit(Service::Clinic) => story::CLINIC,
        Prospect::Visit(Service::Sage) => story::SAGE,
    })
}
