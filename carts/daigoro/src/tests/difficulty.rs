//! How hard the game is, for bots with a person's delay and error.

use kyotai::prelude::*;

use super::bot::{Bot, Skill};
use super::start;
use crate::rules::{Course, Fate};

const BOTS: i32 = 60;
/// A bot that is still playing after this long counts as having given up.
const PATIENCE_SECONDS: u32 = 600;

struct Go {
    finished: bool,
    seconds: u32,
    misses_by_stage: [u32; 4],
}

/// Skills are spread evenly: reactions of 200 to 333 ms, and timing errors of 50 to 100 ms. The
/// steadiest hands come first.
fn skill(number: i32) -> Skill {
    Skill {
        reaction_frames: 12 + (number * 7 % 9) as usize,
        error_frames: Fix::ratio(3 * number, BOTS - 1) + 3,
    }
}

fn go(course: Course, number: i32) -> Go {
    let mut console = start(course, number as u64).fork();
    let mut bot = Bot::new(skill(number), number as u64);
    let mut go = Go { finished: false, seconds: 0, misses_by_stage: [0; 4] };
    while console.result().is_none() && go.seconds < PATIENCE_SECONDS {
        bot.read(&console);
        console.step(bot.play(&console.cart().world));
        let field = &console.cart().world.field;
        go.misses_by_stage[field.stage as usize % 4] += u32::from(field.fate == Fate::Fallen(1));
        go.seconds = field.tally.seconds();
    }
    go.finished = console.result().is_some_and(|result| result.ending == Ending::Finished);
    go
}

/// Prints and returns how many finished, and the medians of their seconds and misses.
fn summarise(name: &str, goes: &[Go]) -> (usize, u32, u32) {
    let median = |measure: &dyn Fn(&Go) -> u32| {
        let mut values: Vec<_> = goes.iter().map(measure).collect();
        values.sort_unstable();
        values[values.len() / 2]
    };
    let finished = goes.iter().filter(|go| go.finished).count();
    let (seconds, misses) =
        (median(&|go| go.seconds), median(&|go| go.misses_by_stage.iter().sum()));
    let by_stage = [0, 1, 2, 3].map(|stage| median(&|go| go.misses_by_stage[stage]));
    println!(
        "{name}: {finished} of {} finish; medians {seconds} s, {misses} misses {by_stage:?}",
        goes.len()
    );
    (finished, seconds, misses)
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_half_of_the_bots_finish_and_a_go_lasts_three_to_four_minutes() {
    let goes: Vec<_> = (0..BOTS).map(|number| go(Course::Whole, number)).collect();
    for (name, third) in
        ["steady", "middling", "shaky"].into_iter().zip(goes.chunks(goes.len() / 3))
    {
        summarise(name, third);
    }
    let (finished, seconds, misses) = summarise("all", &goes);
    assert!((40..=60).contains(&(finished * 100 / goes.len())));
    assert!((180..=240).contains(&seconds));
    assert!(misses >= 20);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_the_sea_trip_costs_steady_hands_more_misses() {
    let misses = |name, course| {
        let goes: Vec<_> = (0..6).map(|number| go(course, number)).collect();
        summarise(name, &goes).2
    };
    assert!(misses("sea", Course::Sea) > misses("land", Course::Whole));
}
