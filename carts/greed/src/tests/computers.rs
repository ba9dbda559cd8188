//! How the computers play, and how well.

use kyotai::prelude::*;

use super::bot::think;
use crate::computer::Rival::{self, Crow, Fox, Pig, Rabbit};
use crate::rules::{Game, Move, Open, SEATS, TURNS, Variants};

#[derive(Clone, Copy)]
enum Entrant {
    /// Any legal move: any card, face up or face down.
    Random,
    /// Any card, always face down.
    Secretive,
    Computer(Rival),
}
use Entrant::{Computer, Random, Secretive};

fn choose(entrant: Entrant, seat: usize, open: &Open, dice: &mut Rng) -> Move {
    if let Computer(rival) = entrant {
        return think(rival, seat, open, dice);
    }
    let slots: Vec<_> = open.hands[seat].slots().collect();
    let slot = *dice.pick(&slots).expect("the game is not over");
    Move { slot, face_up: matches!(entrant, Random) && dice.chance(1, 2) }
}

/// Sums over seeded games.
#[derive(Default)]
struct Record {
    /// Shared wins do not count.
    wins: [u32; SEATS],
    points: [i32; SEATS],
    shown: [u32; SEATS],
    /// The numbers played in the first four turns.
    opening: [i32; SEATS],
    /// Games in which tens became kings.
    late: u32,
}

fn tournament(entrants: [Entrant; SEATS], games: u64) -> Record {
    let mut record = Record::default();
    for seed in 0..games {
        let mut dice = Rng::new(seed);
        let mut game = Game::deal(Variants::NONE, &mut dice);
        for turn in 0..TURNS {
            while let Some(seat) = game.to_play() {
                let chosen = choose(entrants[seat], seat, game.open(), &mut dice);
                record.shown[seat] += u32::from(chosen.face_up);
                record.opening[seat] += if turn < 4 { chosen.slot as i32 + 1 } else { 0 };
                game.lay(chosen);
                assert_eq!(game.laid(seat), Some(chosen.slot), "the move is legal");
            }
            record.late += u32::from(turn == TURNS - 1 && game.open().scoring().late);
            game.finish_turn();
        }
        let open = game.open();
        let alone = (0..SEATS).filter(|&seat| open.place(seat) == 0).count() == 1;
        for seat in 0..SEATS {
            record.wins[seat] += u32::from(alone && open.place(seat) == 0);
            record.points[seat] += open.totals[seat];
        }
    }
    record
}

#[test]
fn the_best_wins_half_of_a_thousand_games_against_three_random_players() {
    let wins = tournament([Computer(Fox), Random, Random, Random], 1000).wins[0];
    assert!(wins >= 500, "{wins}");
}

#[test]
fn the_temperaments_show_in_play() {
    let record = tournament(Rival::ALL.map(Computer), 40);
    let [rabbit, pig, crow, fox] = record.opening;
    assert!(rabbit < crow.min(fox) && pig > crow.max(fox), "{:?}", record.opening);
    assert!(record.shown[..3].iter().all(|&shown| shown > 5 * record.shown[3]));
}

/// The number that a rival plays after these cards are laid face up in the first turn.
fn answer(rival: Rival, shown: &[usize]) -> usize {
    let mut game = Game::FRESH;
    for number in shown {
        game.lay(Move { slot: number - 1, face_up: true });
    }
    let seat = game.to_play().expect("a card is missing");
    think(rival, seat, game.open(), &mut Rng::new(0)).slot + 1
}

#[test]
fn every_rival_reacts_to_cards_laid_face_up() {
    for rival in Rival::ALL {
        assert_eq!(answer(rival, &[1, 7, 8]), 13, "{rival:?} sees the ace");
        assert!(matches!(answer(rival, &[13, 6, 7]), 11 | 12), "{rival:?} shelters under the king");
    }
}

#[test]
fn a_rival_counts_cards() {
    // With two turns left, the fox holds a 6 and a K and is shown a 7. Only what that player
    // has already played differs.
    let choice = |last_cards: [usize; 2]| {
        let mut game = Game::FRESH;
        let kept = [[6, 13], [8, 9], [8, 9], last_cards];
        for _ in 0..TURNS - 2 {
            while let Some(seat) = game.to_play() {
                let hand = game.open().hands[seat];
                let slot = hand.slots().find(|slot| !kept[seat].contains(&(slot + 1)));
                game.lay(Move { slot: slot.expect("eleven are not kept"), face_up: false });
            }
            game.finish_turn();
        }
        assert_eq!(game.to_play(), Some(3));
        game.lay(Move { slot: 6, face_up: true });
        think(Fox, 0, game.open(), &mut Rng::new(0)).slot + 1
    };
    assert_eq!(choice([7, 1]), 6, "the ace is still to come, so the king waits for it");
    assert_eq!(choice([7, 2]), 13, "it is the 6 that has a better turn coming");
}

#[test]
fn a_choice_never_depends_on_a_hidden_card() {
    let mut dice = Rng::new(7);
    for variants in [Variants::NONE, Variants { jack_reverses: true, exchange: true }] {
        let mut game = Game::deal(variants, &mut dice);
        while !game.open().is_over() {
            // The same turn, but for the cards that are laid face down.
            let mut other = game.clone();
            while let Some(seat) = game.to_play() {
                for rival in Rival::ALL {
                    let choice = |game: &Game| think(rival, seat, game.open(), &mut dice.clone());
                    assert_eq!(choice(&game), choice(&other));
                }
                let chosen = choose(Random, seat, game.open(), &mut dice);
                let hidden = choose(Secretive, seat, game.open(), &mut dice);
                game.lay(chosen);
                other.lay(if chosen.face_up { chosen } else { hidden });
            }
            game.finish_turn();
        }
    }
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_strength() {
    const GAMES: u64 = 1000;
    let report = |name: &str, entrants| {
        let record = tournament(entrants, GAMES);
        let mean = record.points.map(|points| points / GAMES as i32);
        println!("{name}: wins {:?}, mean {mean:?}, late in {}", record.wins, record.late);
        record.wins
    };
    let wins = Rival::ALL.map(|rival| {
        report(&format!("{rival:?}, 3 random"), [Computer(rival), Random, Random, Random])[0]
    });
    assert_eq!(wins.iter().max(), wins.last(), "the fox is the best");
    report("Fox, 3 random who never show", [Computer(Fox), Secretive, Secretive, Secretive]);
    report("Rabbit, Pig, Crow, Fox", [Rabbit, Pig, Crow, Fox].map(Computer));
    let usual = [Secretive, Computer(Rabbit), Computer(Pig), Computer(Fox)];
    report("Random who never shows, Rabbit, Pig, Fox", usual);
    report("Fox, Rabbit, Pig, Fox", [Fox, Rabbit, Pig, Fox].map(Computer));
}
