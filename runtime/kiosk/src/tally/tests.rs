use jiff::SignedDuration;
use jiff::civil::date;
use serde_json::{Value, json};

use super::*;
use crate::report::FaultKind;

/// A cabinet that writes records of the first version.
#[derive(Default)]
struct Diary {
    records: Vec<Record>,
    seconds: i64,
}

impl Diary {
    fn write(&mut self, after: i64, mut record: Value) -> String {
        self.seconds += after;
        let id = self.records.len().to_string();
        record["at"] =
            json!(date(2027, 3, 6).at(9, 0, 0, 0) + SignedDuration::from_secs(self.seconds));
        record["id"] = json!(id);
        record["version"] = json!(1);
        self.records.push(serde_json::from_value(record).unwrap());
        id
    }

    fn start(&mut self, cart: &str) -> String {
        self.write(4, json!({"event": "start", "cart": cart, "title": cart}))
    }

    fn play(&mut self, cart: &str, seconds: i64, ending: &str) -> String {
        let go = self.start(cart);
        self.write(
            seconds,
            json!({"event": "end", "go": go, "ending": ending, "seconds": seconds}),
        );
        go
    }

    /// 0 stars is a plain vote.
    fn votes(&mut self, count: usize, cart: &str, seconds: i64, stars: u8) {
        for _ in 0..count {
            let (go, stars) = (self.play(cart, seconds, "quit"), Some(stars).filter(|&it| it > 0));
            self.write(2, json!({"event": "vote", "go": go, "stars": stars}));
        }
    }

    fn report(&self) -> Report {
        let mut tally = Tally::default();
        for record in self.records.iter().rev().chain(&self.records) {
            tally.add(record.clone());
        }
        tally.report(&Rules::default())
    }
}

fn order(report: &Report) -> Vec<&str> {
    report.ranking.iter().map(|standing| &*standing.cart).collect()
}

#[test]
fn one_perfect_vote_does_not_beat_two_hundred_good_ones() {
    let mut diary = Diary::default();
    diary.votes(1, "lucky", 120, 5);
    diary.votes(180, "loved", 120, 5);
    diary.votes(20, "loved", 120, 4);
    let report = diary.report();
    assert_eq!((order(&report), report.bursts.len()), (vec!["loved", "lucky"], 0));
    // With the five that are added, six votes have a mean of 10/3 and a variance of 20/9.
    let (lucky, reach) = (&report.ranking[1], 1.96 * (20.0_f64 / 9.0 / 7.0).sqrt());
    assert!((lucky.low - (10.0 / 3.0 - reach)).abs() < 1e-9);
    assert!((lucky.high - (10.0 / 3.0 + reach)).abs() < 1e-9);
    assert_eq!((report.ranking[0].mean, report.ranking[0].is_close), (4.9, false));
}

#[test]
fn equal_games_share_a_place_and_are_too_close_to_call() {
    let mut diary = Diary::default();
    [("a", 4), ("b", 4), ("c", 1)]
        .into_iter()
        .for_each(|(it, stars)| diary.votes(9, it, 120, stars));
    let places = Vec::from_iter(diary.report().ranking.iter().map(|it| (it.place, it.is_close)));
    assert_eq!(places, [(1, true), (1, false), (3, false)]);
}

#[test]
fn a_winner_is_not_clear_while_a_little_played_game_may_be_better() {
    let mut diary = Diary::default();
    for (cart, count, stars) in
        [("first", 200, 4), ("second", 200, 4), ("second", 30, 3), ("new", 6, 5)]
    {
        diary.votes(count, cart, 120, stars);
    }
    let report = diary.report();
    assert_eq!(
        (order(&report), report.ranking[0].is_close),
        (vec!["first", "second", "new"], true)
    );
}

#[test]
fn votes_after_short_goes_do_not_count_and_a_patient_stuffer_is_flagged() {
    let mut diary = Diary::default();
    diary.votes(10, "hasty", 1, 5);
    diary.votes(1, "hasty", 29, 4);
    diary.votes(4, "honest", 30, 3);
    diary.votes(7, "patient", 31, 5);
    let report = diary.report();
    assert_eq!(
        (order(&report), report.cart("hasty").unwrap().too_short),
        (vec!["patient", "honest"], 11)
    );
    let bursts = Vec::from_iter(report.bursts.iter().map(|it| (&*it.cart, it.votes, it.counted)));
    assert_eq!((bursts, report.carts[0].in_bursts), (vec![("hasty", 10, 0), ("patient", 7, 7)], 7));
}

#[test]
fn an_old_vote_that_came_as_the_time_ran_out_was_an_accident() {
    let mut diary = Diary::default();
    for delay in [1, 2, 3] {
        let go = diary.play("long", 180, "time-up");
        diary.write(delay, json!({"event": "vote", "go": go, "stars": delay}));
    }
    let cart = &diary.report().carts[0];
    assert_eq!((cart.accidental, cart.ratings), (2, [0, 0, 1, 0, 0]));
}

#[test]
fn plain_votes_rank_by_the_share_of_those_who_were_asked() {
    let mut diary = Diary::default();
    diary.votes(1, "lucky", 120, 0);
    for (cart, votes, declined) in [("busy", 12, 48), ("liked", 8, 2)] {
        diary.votes(votes, cart, 120, 0);
        (0..declined).for_each(|_| _ = diary.play(cart, 120, "lost"));
        diary.play(cart, 120, "idle");
    }
    let report = diary.report();
    assert_eq!((report.method, order(&report)), (Method::Share, vec!["liked", "lucky", "busy"]));
    let liked = &report.ranking[0];
    assert_eq!(format!("{} {:.3} {:.3}", liked.mean, liked.low, liked.high), "0.8 0.490 0.943");
}

#[test]
fn what_follows_a_go_with_no_end_tells_a_crash_from_a_power_cut() {
    let mut diary = Diary::default();
    diary.start("a");
    diary.write(9, json!({"event": "fault", "cart": null, "message": "the console hung"}));
    diary.start("a");
    diary.write(900, json!({"event": "fault", "cart": "b", "message": "b stopped in frame 3"}));
    diary.start("a");
    let report = diary.report();
    assert_eq!(
        (report.carts[0].crashed, report.carts[0].power_cut, report.carts[0].open),
        (1, 1, 1)
    );
    let kinds = Vec::from_iter(report.faults.iter().map(|fault| fault.kind));
    assert_eq!(kinds, [FaultKind::Crash, FaultKind::PowerCut, FaultKind::Crash]);
}

#[test]
fn deleting_a_score_leaves_an_equal_one_that_is_made_later() {
    let mut diary = Diary::default();
    for name in ["BAD", "NEW"] {
        let go = diary.start("toy");
        diary.write(
            60,
            json!({"event": "end", "go": go, "ending": "lost", "seconds": 60, "score": 64}),
        );
        diary.write(5, json!({"event": "name", "go": go, "name": name}));
        if name == "BAD" {
            diary.write(60, json!({"event": "erased", "cart": "toy", "score": 64}));
        }
    }
    let report = diary.report();
    assert_eq!(Vec::from_iter(report.carts[0].top.iter().map(|row| &*row.name)), ["NEW"]);
}

#[test]
fn the_shortest_time_is_the_best_score_and_is_shown_as_a_time() {
    let mut diary = Diary::default();
    for score in [6000, 5007, 7200].map(|frames| kyotai::Time::frames(frames).score()) {
        let go = diary.start("race");
        let end =
            json!({"event": "end", "go": go, "ending": "finished", "seconds": 60, "score": score});
        diary.write(60, end);
    }
    let report = diary.report();
    assert!(String::from_utf8(report.csv().unwrap()).unwrap().contains(",1:23.45,"));
    let page = report.html(kyotai::Language::English);
    assert!(["1:23.45", "1:40.00", "2:00.00"].map(|time| page.find(time).unwrap()).is_sorted());
}

#[test]
fn dates_say_how_many_goes_they_leave_out_for_having_none() {
    let mut diary = Diary::default();
    diary.votes(2, "toy", 60, 5);
    diary.records[..3].iter_mut().for_each(|record| record.at = None);
    let mut tally = Tally::default();
    diary.records.iter().for_each(|record| _ = tally.add(record.clone()));
    let report = tally.report(&Rules { from: Some(date(2027, 3, 6)), ..Rules::default() });
    assert_eq!(report.undated_goes_left_out, 1);
    assert_eq!((report.goes(), diary.report().undated_goes_left_out), (1, 0));
}
