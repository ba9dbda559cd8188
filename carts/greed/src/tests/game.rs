//! Hands, turns and the winner.

use kyotai::prelude::*;

use crate::rules::{EXCHANGED, Game, Hand, Move, SEATS, TURNS, Variants};

/// Plays a turn face down, given each seat's number, and returns the scores.
fn turn(game: &mut Game, numbers: [usize; SEATS]) -> [i32; SEATS] {
    for seat in game.open().order() {
        assert_eq!((game.to_play(), game.showdown()), (Some(seat), None));
        game.lay(Move { slot: numbers[seat] - 1, face_up: false });
    }
    let (_, verdicts) = game.showdown().expect("four cards are down");
    game.finish_turn();
    verdicts.map(|verdict| verdict.points)
}

#[test]
fn everyone_holds_ace_to_king() {
    for hand in Game::deal(Variants::NONE, &mut Rng::new(1)).open().hands {
        assert!(hand.slots().map(|slot| hand.cards[slot].number()).eq(1..=13));
    }
}

#[test]
fn thirteen_turns_add_up_and_the_highest_total_wins() {
    let (mut game, mut totals) = (Game::FRESH, [0; SEATS]);
    for number in 0..TURNS {
        assert!(!game.open().is_over());
        let points = turn(&mut game, [0, 1, 5, 8].map(|ahead| (number + ahead) % TURNS + 1));
        totals = core::array::from_fn(|seat| totals[seat] + points[seat]);
    }
    let open = game.open();
    assert_eq!((open.is_over(), game.to_play(), open.totals), (true, None, totals));
    for (seat, total) in totals.iter().enumerate() {
        assert_eq!(open.place(seat) == 0, Some(total) == totals.iter().max());
    }
}

#[test]
fn equal_totals_share_a_place() {
    let mut game = Game::FRESH;
    turn(&mut game, [7, 9, 7, 5]);
    assert_eq!([0, 1, 2, 3].map(|seat| game.open().place(seat)), [0, 3, 0, 2]);
}

#[test]
fn a_card_is_played_once_and_stays_on_view() {
    let mut game = Game::FRESH;
    turn(&mut game, [5; SEATS]);
    assert_eq!(game.open().history[0], [4; SEATS]);
    let next = game.to_play();
    for slot in [4, TURNS] {
        game.lay(Move { slot, face_up: false });
        assert_eq!(game.to_play(), next);
    }
}

#[test]
fn the_order_changes_each_turn_and_favours_nobody() {
    let (mut game, mut ahead) = (Game::FRESH, [[0; SEATS]; SEATS]);
    for number in 1..=SEATS {
        let order = game.open().order();
        for (place, &seat) in order.iter().enumerate() {
            order[place + 1..].iter().for_each(|&later| ahead[seat][later] += 1);
        }
        turn(&mut game, [number; SEATS]);
        assert_ne!(game.open().order(), order);
    }
    assert_eq!(ahead, [[0, 2, 2, 2], [2, 0, 2, 2], [2, 2, 0, 2], [2, 2, 2, 0]]);
}

#[test]
fn only_a_card_laid_face_up_is_seen() {
    let mut game = Game::FRESH;
    game.lay(Move { slot: 3, face_up: false });
    assert_eq!(game.open(), Game::FRESH.open());
    game.lay(Move { slot: 8, face_up: true });
    assert_eq!(game.open().shown, [None, Some(8), None, None]);
}

#[test]
fn tens_become_kings_the_turn_after_the_last_face_card() {
    let mut game = Game::FRESH;
    for numbers in [[13; SEATS], [12; SEATS], [11, 11, 11, 9]] {
        turn(&mut game, numbers);
    }
    assert_eq!(turn(&mut game, [10, 5, 1, 11]), [10, 5, 0, -11]);
    assert_eq!(turn(&mut game, [1, 10, 2, 5]), [13, 20, 2, 5]);
}

#[test]
fn the_exchange_passes_three_cards_on_and_loses_none() {
    let deal =
        |seed| Game::deal(Variants { exchange: true, ..Variants::NONE }, &mut Rng::new(seed));
    assert_ne!(deal(0).open().hands, deal(1).open().hands);
    for game in (0..50).map(deal) {
        let received = game.open().received.expect("there was an exchange");
        for (seat, hand) in game.open().hands.iter().enumerate() {
            let given = received[(seat + 1) % SEATS];
            let mut expected = Hand::FULL.cards.to_vec();
            expected.retain(|card| !given.contains(card));
            assert_eq!(expected.len(), TURNS - EXCHANGED);
            expected.extend(received[seat]);
            expected.sort();
            assert_eq!(hand.cards[..], expected);
        }
    }
}
