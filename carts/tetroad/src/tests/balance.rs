//! Seeded self-play, through both pads. The soak tests print the figures in the manual.

use std::fmt;

use super::bot::{Bot, PERSON};
use super::{seeded, start_on};
use crate::computer::Level;
use crate::play::Rival;
use crate::rules::{Outcome, River, Rules, Setting, Side};

/// Totals over some games, in which two levels take it in turns to begin.
#[derive(Default)]
struct Series {
    games: u32,
    /// In halves: a draw is one, and a win two.
    first_mover_points: u32,
    first_level_wins: u32,
    draws: u32,
    arrivals: u32,
    turns: u32,
    sweeps: u32,
    /// By the second level.
    underdog_sweeps: u32,
    underdog_erasures: u32,
    seconds: Vec<u32>,
}

impl Series {
    fn play(rules: Rules, levels: [Level; 2], games: u32) -> Self {
        Self::play_on(River::Ford, rules, levels, games)
    }

    fn play_on(river: River, rules: Rules, levels: [Level; 2], games: u32) -> Self {
        let mut series = Self { games, ..Self::default() };
        for seed in 0..u64::from(games) {
            let seat = Side::BOTH[seed as usize % 2];
            let mut console = start_on(river, Rival::Person, rules, seeded(seed));
            let began = console.frame();
            let seated = [levels[seat as usize], levels[seat.other() as usize]];
            Bot::new(seated, PERSON, seed).finish(&mut console, |_| ());

            let play = &console.cart().play;
            let outcome = play.position().outcome.expect("the game is over");
            series.first_mover_points += outcome.winner().map_or(1, |side| 2 - 2 * side as u32);
            series.first_level_wins += u32::from(outcome.winner() == Some(seat));
            series.draws += u32::from(outcome == Outcome::Level);
            series.arrivals += u32::from(matches!(outcome, Outcome::Arrived(_)));
            series.turns += u32::from(play.position().turn) + 1;
            series.sweeps += play.tallies.iter().map(|tally| u32::from(tally.swept)).sum::<u32>();
            let underdog = play.tallies[seat.other() as usize];
            series.underdog_sweeps += u32::from(underdog.swept);
            series.underdog_erasures += u32::from(underdog.erased);
            series.seconds.push((console.frame() - began) / 60);
        }
        series.seconds.sort_unstable();
        println!("{river:?}, {levels:?}: {series}");
        series
    }

    fn mean(&self, total: u32) -> f64 {
        f64::from(total) / f64::from(self.games)
    }

    fn first_mover_percent(&self) -> f64 {
        self.mean(50 * self.first_mover_points)
    }

    fn win_percent(&self) -> f64 {
        self.mean(100 * self.first_level_wins)
    }

    fn seconds_at(&self, percentile: usize) -> u32 {
        self.seconds[self.seconds.len() * percentile / 100]
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} games, first level wins {:.1}%, first mover {:.1}%, drawn {:.1}%, at the goal \
             {:.1}%, {:.1} turns, {:.1} sweeps, {:.2} by the second level with {:.1} \
             erasures, seconds at 10, 50 and 90% {:?}",
            self.games,
            self.win_percent(),
            self.first_mover_percent(),
            self.mean(100 * self.draws),
            self.mean(100 * self.arrivals),
            self.mean(self.turns),
            self.mean(self.sweeps),
            self.mean(self.underdog_sweeps),
            self.mean(self.underdog_erasures),
            [10, 50, 90].map(|percentile| self.seconds_at(percentile)),
        )
    }
}

#[test]
fn hard_beats_easy_in_a_short_series_though_easy_erases_and_floods() {
    let series = Series::play(Rules::STANDARD, [Level::Hard, Level::Easy], 20);
    assert!(series.win_percent() >= 90.0);
    assert!(series.underdog_sweeps > 0 && series.underdog_erasures > 0);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_every_rocky_river_is_fair_and_is_mostly_crossed() {
    for &river in &River::ALL[1..] {
        let series = Series::play_on(river, Rules::STANDARD, [Level::Normal; 2], 400);
        assert!((45.0..=55.0).contains(&series.first_mover_percent()));
        assert!(series.arrivals > series.games / 2);
    }
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_going_first_is_fair_and_a_game_lasts_3_to_6_minutes() {
    for level in [Level::Normal, Level::Hard] {
        let series = Series::play(Rules::STANDARD, [level; 2], 1000);
        assert!((45.0..=55.0).contains(&series.first_mover_percent()));
        assert!((3 * 60..=6 * 60).contains(&series.seconds_at(50)));
    }
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_each_level_beats_those_below_it() {
    use Level::{Easy, Hard, Normal};
    for (levels, least) in [([Hard, Easy], 90.0), ([Hard, Normal], 70.0), ([Normal, Easy], 70.0)] {
        assert!(Series::play(Rules::STANDARD, levels, 400).win_percent() >= least);
    }
}

/// Why the standard rules are what they are.
#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_cheaper_pieces_jam_the_race_and_a_full_first_turn_is_unfair() {
    let cheap = Rules::STANDARD.with(Setting::Points, 5).with(Setting::PlaceCost, 2);
    let jammed = Series::play(cheap, [Level::Hard; 2], 200);
    assert!(jammed.arrivals < jammed.games / 2);
    let full = Rules::STANDARD.with(Setting::OpeningPoints, 8);
    assert!(Series::play(full, [Level::Hard; 2], 400).first_mover_percent() > 55.0);
}
