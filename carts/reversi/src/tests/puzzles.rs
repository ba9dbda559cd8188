//! The puzzles, how they are made, and the review.

use kyotai::prelude::*;
use kyotai_kit::Medal;
use kyotai_test::{Boot, Console};

use super::{bot, random_game, settle, start, wait_for_result, wait_out_wipe, wait_until};
use crate::Reversi;
use crate::computer::{Level, solve};
use crate::puzzles::Puzzle;
use crate::rules::{Board, Side, Square, squares};
use crate::scene::Scene;
use crate::table::{Mode, Seats};

const EMPTIES: [u32; Puzzle::COUNT] = [
    2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 10, 10,
    10,
];

fn lead_after(board: Board, square: Square) -> i32 {
    -solve(board.after(square)).1
}

/// One move wins, and it is not the one that flips the most.
fn is_a_puzzle(board: Board) -> bool {
    let moves = Vec::from_iter(squares(board.moves()));
    let flips = |&square: &Square| board.flips(square).count_ones();
    let wins = Vec::from_iter(moves.iter().filter(|&&square| lead_after(board, square) > 0));
    let choices = (board.empty().count_ones() / 2 + 1) as usize;
    moves.len() >= choices
        && wins.len() == 1
        && Some(flips(wins[0])) < moves.iter().map(flips).max()
}

/// An ending of a game between two tanuki.
fn make(rng: &mut Rng, empties: u32) -> String {
    loop {
        let mut game = random_game(rng, 52);
        while game.board().empty().count_ones() > empties && game.end().is_none() {
            game.play(bot::choice(game.board(), Level::Tanuki, rng.bits()).0);
        }
        let board = game.board();
        if game.end().is_none() && is_a_puzzle(board) {
            let mark = |square: Square| match square.bit() {
                bit if board.mover & bit != 0 => 'X',
                bit if board.waiter & bit != 0 => 'O',
                _ => '-',
            };
            return format!(
                "{} X {}\n",
                String::from_iter(squares(u64::MAX).map(mark)),
                solve(board).1
            );
        }
    }
}

#[test]
fn the_bank_is_what_the_maker_gives() {
    let mut rng = Rng::new(1);
    let bank = String::from_iter(EMPTIES.map(|empties| make(&mut rng, empties)));
    if std::env::var_os("KYOTAI_BLESS").is_some() {
        return std::fs::write("assets/puzzles.txt", bank).unwrap();
    }
    assert!(bank.lines().eq(include_str!("../../assets/puzzles.txt").lines()));
    assert!(Puzzle::all().all(|puzzle| is_a_puzzle(puzzle.board())));
}

pub(super) fn at_the_shelf() -> Console<Reversi> {
    let mut console = Console::<Reversi>::new();
    console.press(Button::X);
    wait_out_wipe(&mut console);
    console
}

pub(super) fn go(console: &mut Console<Reversi>, button: Button) {
    console.press(button);
    wait_out_wipe(console);
}

pub(super) fn finish(console: &mut Console<Reversi>, level: Level) {
    bot::play(console, level, |_| false);
    wait_until(console, |cart| matches!(cart.scene, Scene::Verdict(_)));
    console.wait(30);
}

#[test]
fn perfect_play_wins_every_gold_and_they_are_saved() {
    let mut console = at_the_shelf();
    for puzzle in Puzzle::all() {
        go(&mut console, Button::A);
        assert_eq!(console.cart().table.mode, Mode::Puzzle(puzzle));
        finish(&mut console, Level::Owl);
    }
    console.reboot();
    console.wait(1);
    let records = console.cart().records;
    assert!(Puzzle::all().all(|puzzle| records.medal(puzzle) == Some(Medal::Gold)));
    assert_eq!(records.best, 0);
}

#[test]
fn a_wrong_move_is_shown_in_the_review_and_a_hint_earns_bronze() {
    let mut console = at_the_shelf();
    console.press(Button::Down);
    go(&mut console, Button::A);
    settle(&mut console);
    let (puzzle, board) = (Puzzle(Puzzle::ROW), console.cart().table.game.board());
    let wrong = squares(board.moves()).find(|&square| lead_after(board, square) <= 0).unwrap();
    bot::place(&mut console, wrong);
    finish(&mut console, Level::Owl);
    assert_eq!(console.cart().records.medal(puzzle), None);
    console.look("failed");

    console.press(Button::X);
    console.wait(40);
    console.look("why");
    assert!(console.read().says(&format!("1. {wrong}  This l")));
    assert!(console.read().says(&solve(board).0.unwrap().to_string()));
    console.press(Button::B);
    console.wait(30);
    go(&mut console, Button::A);
    settle(&mut console);
    console.press(Button::Y);
    console.wait(20);
    assert_eq!(console.cart().table.hint(), solve(board).0);
    console.look("hint");
    finish(&mut console, Level::Owl);
    assert_eq!(console.cart().records.medal(puzzle), Some(Medal::Bronze));
}

/// The owl's play, but for the worst move at the first chance to lose in the last ten squares.
pub(super) fn thrown_game() -> (Console<Reversi>, usize) {
    let attempt = |seed| {
        let mut console =
            start(Seats::Solo(Side::Black, Level::Fox), Boot { seed, ..Boot::default() });
        let blunder = |console: &Console<Reversi>| {
            let board = console.cart().table.game.board();
            let mut moves = squares(board.moves()).filter(|_| board.empty().count_ones() <= 10);
            moves.find(|&square| lead_after(board, square) < 0 && solve(board).1 > 0)
        };
        bot::play(&mut console, Level::Fox, |console| blunder(console).is_some());
        let (turn, blunder) = (console.cart().table.game.played(), blunder(&console)?);
        bot::place(&mut console, blunder);
        bot::play(&mut console, Level::Owl, |_| false);
        wait_for_result(&mut console);
        console.wait(70);
        (console.cart().table.winner() == Some(Side::White)).then_some((console, turn))
    };
    (0..).find_map(attempt).unwrap()
}

pub(super) fn review(console: &mut Console<Reversi>) {
    console.press(Button::Down);
    console.press(Button::A);
    let start = console.frame();
    wait_until(console, |cart| cart.review.is_done());
    assert!(console.frame() - start < 8 * 60, "{} frames", console.frame() - start);
    console.wait(30);
}

#[test]
fn the_review_goes_to_the_losing_move_and_playing_on_from_it_sets_no_record() {
    let (mut console, turn) = thrown_game();
    let (records, end) = (console.cart().records, console.cart().table.game.clone());
    review(&mut console);
    assert_eq!(console.cart().table.game.played(), turn);
    assert!(console.read().says("This lost the game"));
    for button in [Button::Left, Button::Left, Button::Y] {
        console.press(button);
    }
    assert_eq!(console.cart().table.game.played(), turn);

    let mut back = console.fork();
    back.press(Button::B);
    assert_eq!(back.cart().table.game, end);

    console.press(Button::A);
    bot::play(&mut console, Level::Owl, |_| false);
    wait_for_result(&mut console);
    assert_eq!(console.cart().table.winner(), Some(Side::Black));
    assert_eq!(console.cart().records, records);
}

#[test]
fn a_game_lost_early_has_a_turning_point_before_the_ending() {
    let mut console = start(Seats::Solo(Side::Black, Level::Fox), Boot::default());
    bot::play(&mut console, Level::Frog, |_| false);
    wait_for_result(&mut console);
    console.wait(70);
    console.look("loss");
    review(&mut console);
    assert!(console.read().says("The game turned here"));
    assert_eq!(console.cart().table.game.side(), Side::Black);
    console.look("turned");
}

#[test]
fn a_drawn_puzzle_is_failed_and_is_not_called_a_loss() {
    let mut console = at_the_shelf();
    go(&mut console, Button::A);
    finish(&mut console, Level::Frog);
    let table = &console.cart().table;
    assert_eq!((table.winner(), table.has_lost(Side::Black)), (None, true));
    assert!(console.read().says("A draw is not enough"));
    console.look("drawn");
    console.press(Button::X);
    console.wait(40);
    console.look("drawn-review");
    let screen = console.read();
    assert!(screen.says("This let the win slip") && screen.says("Lead"));
    assert_eq!(screen.captions.iter().find(|it| it.words == "0").unwrap().color, crate::view::RED);
}
