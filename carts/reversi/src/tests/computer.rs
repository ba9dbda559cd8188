//! The computer player: that it is exact, prompt, and stronger at each level.

use kyotai::prelude::*;
use kyotai_test::Boot;

use super::{bot, random_game, start};
use crate::computer::{Level, PATIENCE, solve};
use crate::rules::{Board, Game, Side, squares};
use crate::table::{AIM_FRAMES, Seats};

/// Three seconds, less the time for which the cursor rests on the chosen square.
const THINKING_FRAMES: u32 = 180 - AIM_FRAMES;

/// Plain alpha-beta, which shares only the rules with the cart's search.
fn plain_margin(board: Board, mut alpha: i32, beta: i32) -> i32 {
    match (board.moves(), board.passed().moves()) {
        (0, 0) => board.margin(),
        (0, _) => -plain_margin(board.passed(), -beta, -alpha),
        (moves, _) => {
            for square in squares(moves) {
                if alpha < beta {
                    alpha = alpha.max(-plain_margin(board.after(square), -beta, -alpha));
                }
            }
            alpha
        }
    }
}

#[test]
fn the_top_level_plays_the_last_twelve_squares_perfectly() {
    let mut rng = Rng::new(2);
    for round in 0..180 {
        let board = random_game(&mut rng, 1 + round % 12).board();
        let best = plain_margin(board, -64, 64);
        let (square, _) = bot::choice(board, Level::Owl, round);
        assert_eq!(-plain_margin(board.after(square), -64, 64), best, "{board:x?}");
        assert_eq!(solve(board).1, best, "{board:x?}");
    }
}

/// The frames that the top level takes over random positions with twelve empty squares, in order.
fn solving_frames(positions: u32) -> Vec<u32> {
    let mut rng = Rng::new(3);
    let frames = |_| bot::choice(random_game(&mut rng, 12).board(), Level::Owl, 0).1;
    let mut frames: Vec<_> = (0..positions).map(frames).collect();
    frames.sort_unstable();
    frames
}

#[test]
fn twelve_squares_are_solved_within_three_seconds() {
    assert!(solving_frames(500).iter().all(|&frames| frames <= THINKING_FRAMES));
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_twelve_squares_are_solved_within_three_seconds() {
    let frames = solving_frames(20_000);
    let (median, most) = (frames[frames.len() / 2], frames[frames.len() - 1]);
    let hasty = frames.iter().filter(|&&frames| frames > PATIENCE).count();
    println!("12 empty squares: median {median} frames, most {most}; {hasty} needed haste");
    assert!(most <= THINKING_FRAMES);
}

#[test]
fn the_top_level_answers_each_move_within_three_seconds() {
    let mut console = start(Seats::Solo(Side::Black, Level::Owl), Boot::default());
    while !console.cart().table.is_over() {
        let before = console.cart().table.game.clone();
        bot::place(&mut console, bot::choice(before.board(), Level::Fox, 0).0);
        let (asked, position) = (console.frame() - 1, console.cart().table.game.clone());
        assert_ne!(position, before);
        super::wait_until(&mut console, |cart| {
            cart.table.game != position || cart.table.rival_to_move().is_none()
        });
        assert!(console.frame() - asked <= 180);
        super::settle(&mut console);
    }
}

fn play_out(mut game: Game, levels: [Level; 2], rng: &mut Rng) -> Option<Side> {
    while game.end().is_none() {
        let (square, frames) = bot::choice(game.board(), levels[game.side() as usize], rng.bits());
        assert!(game.play(square) && frames <= THINKING_FRAMES);
    }
    game.leader()
}

/// 200 games: 100 openings of six random moves, each played from both sides.
fn assert_beats(weaker: Level) {
    let (stronger, mut rng) = (weaker.next().unwrap(), Rng::new(4));
    let (mut wins, mut draws) = (0, 0);
    for _ in 0..100 {
        let opening = random_game(&mut rng, 54);
        for (side, levels) in Side::BOTH.into_iter().zip([[stronger, weaker], [weaker, stronger]]) {
            let winner = play_out(opening.clone(), levels, &mut rng);
            wins += u32::from(winner == Some(side));
            draws += u32::from(winner.is_none());
        }
    }
    println!("{stronger:?} against {weaker:?}: {wins} won, {draws} drawn, of 200");
    assert!(wins >= 150);
}

#[test]
fn the_tanuki_beats_the_frog() {
    assert_beats(Level::Frog);
}

#[test]
fn the_fox_beats_the_tanuki() {
    assert_beats(Level::Tanuki);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_the_owl_beats_the_fox() {
    assert_beats(Level::Fox);
}
