//! What a table scores.

use super::cards;
use crate::rules::{Reason, SEATS, Scoring};

const EARLY: Scoring = Scoring { late: false, jack_reverses: false };
const LATE: Scoring = Scoring { late: true, ..EARLY };
const JACK: Scoring = Scoring { jack_reverses: true, ..EARLY };

fn points(scoring: Scoring, table: [u8; SEATS]) -> [i32; SEATS] {
    scoring.judge(cards(table)).map(|verdict| verdict.points)
}

fn tables(top: u8) -> impl Iterator<Item = [u8; SEATS]> {
    let top = u32::from(top);
    (0..top.pow(4)).map(move |code| [0, 1, 2, 3].map(|seat| (code / top.pow(seat) % top) as u8 + 1))
}

#[test]
fn the_designs_examples() {
    assert_eq!(points(EARLY, [12, 9, 4, 2]), [-12, 9, 4, 0]);
    assert_eq!(points(EARLY, [12, 9, 4, 1]), [-12, 9, 4, 12]);
    assert_eq!(points(EARLY, [13, 13, 13, 1]), [20, 20, 20, 0]);
    assert_eq!(points(EARLY, [13, 13, 1, 1]), [0, 0, 0, 0]);
    assert_eq!(points(EARLY, [4, 4, 4, 1]), [-20, -20, -20, 0]);
    assert_eq!(points(EARLY, [7, 7, 7, 7]), [0, 0, 0, 0]);
    assert_eq!(points(LATE, [10, 5, 2, 1]), [20, 5, 2, 13]);
    assert_eq!(points(LATE, [10, 5, 3, 2]), [-13, 5, 3, 0]);
}

#[test]
fn one_or_two_numbers_score_nothing() {
    for table in [[13; 4], [9, 9, 5, 5], [9, 5, 5, 5], [13, 1, 1, 1], [2, 2, 1, 1]] {
        assert_eq!(points(EARLY, table), [0; 4], "{table:?}");
    }
}

#[test]
fn exactly_three_of_the_highest_lose_twenty() {
    assert_eq!(points(EARLY, [9, 5, 9, 9]), [-20, 0, -20, -20]);
    assert_eq!(points(EARLY, [13, 13, 13, 2]), [-20, -20, -20, 0]);
    assert_eq!(points(EARLY, [12, 12, 12, 1]), [-20, -20, -20, 0]);
}

#[test]
fn tied_players_score_alike() {
    assert_eq!(points(EARLY, [9, 9, 7, 5]), [-9, -9, 7, 0]);
    assert_eq!(points(EARLY, [9, 7, 7, 5]), [-9, 7, 7, 0]);
    assert_eq!(points(EARLY, [9, 7, 5, 5]), [-9, 7, 0, 0]);
}

#[test]
fn a_king_scores_twenty_only_with_an_ace() {
    assert_eq!(points(EARLY, [13, 12, 5, 1]), [20, 12, 5, 0]);
    assert_eq!(points(EARLY, [13, 13, 5, 1]), [20, 20, 5, 0]);
    assert_eq!(points(EARLY, [13, 12, 5, 2]), [-13, 12, 5, 0]);
}

#[test]
fn an_ace_scores_the_highest_number_only_with_a_two_three_or_four() {
    assert_eq!([2, 3, 4, 5].map(|third| points(EARLY, [1, 9, third, 8])[0]), [9, 9, 9, 0]);
    assert_eq!(points(EARLY, [1, 1, 3, 13]), [13, 13, 3, 20]);
    assert_eq!(points(EARLY, [1, 2, 3, 4]), [4, 2, 3, -4]);
}

#[test]
fn a_late_ten_is_a_king_in_every_rule() {
    for table in tables(10) {
        let crowned = table.map(|number| if number == 10 { 13 } else { number });
        assert_eq!(LATE.judge(cards(table)), EARLY.judge(cards(crowned)), "{table:?}");
    }
    assert_eq!(points(EARLY, [10, 5, 2, 1]), [-10, 5, 2, 10]);
}

#[test]
fn reordering_the_seats_reorders_the_scores() {
    for (scoring, top) in [(EARLY, 13), (JACK, 13), (LATE, 10)] {
        for table in tables(top) {
            // Swaps of neighbours make up every order.
            for seat in 1..SEATS {
                let (mut swapped, mut expected) = (table, scoring.judge(cards(table)));
                swapped.swap(seat - 1, seat);
                expected.swap(seat - 1, seat);
                assert_eq!(scoring.judge(cards(swapped)), expected, "{table:?}");
            }
        }
    }
}

#[test]
fn the_jack_variant_swaps_only_the_fates_of_the_highest_and_lowest() {
    assert_eq!(points(JACK, [12, 11, 7, 5]), [0, 11, 7, -5]);
    assert_eq!(points(JACK, [11, 9, 7, 1]), [0, 9, 7, -1]);
    assert_eq!(points(JACK, [13, 11, 2, 1]), [20, 11, 2, 13]);
    assert_eq!(points(JACK, [11, 11, 11, 5]), [-20, -20, -20, 0]);
    for table in tables(13).filter(|table| !table.contains(&11)) {
        assert_eq!(points(JACK, table), points(EARLY, table), "{table:?}");
    }
}

#[test]
fn each_score_names_its_rule() {
    use Reason::*;
    let reasons = |scoring: Scoring, table| scoring.judge(cards(table)).map(|each| each.reason);
    assert_eq!(reasons(EARLY, [12, 9, 4, 2]), [Highest, Between, Between, Lowest]);
    assert_eq!(reasons(EARLY, [13, 9, 4, 1]), [KingWithAce, Between, Between, AceWithSmall]);
    assert_eq!(reasons(EARLY, [1, 13, 13, 13])[..2], [TooFewNumbers, ThreeKings]);
    assert_eq!(reasons(EARLY, [1, 4, 4, 4])[..2], [TooFewNumbers, ThreeHighest]);
    assert_eq!(reasons(JACK, [11, 2, 4, 5])[..2], [HighestWithJack, LowestWithJack]);
}
