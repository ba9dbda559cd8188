//! Whole games from power-on, random input, the attract demo and the pictures in the docs.

use std::collections::HashSet;
use std::mem::Discriminant;

use kyotai::prelude::*;
use kyotai_test::{Boot, Console, Monkey, PlayResult};

use super::{
    BLACK_MUST_PASS, WIPEOUT, bot, choose, friends_after, puzzles, settle, start, wait_for_result,
    wait_out_wipe, wait_until,
};
use crate::Reversi;
use crate::computer::Level;
use crate::rules::{Game, Side};
use crate::scene::Scene;
use crate::table::{Mode, Phase, Remark, Seats};
use crate::text;

const SECOND: u32 = 60;

fn finished(seats: Seats, bot: Level) -> Console<Reversi> {
    let mut console = start(seats, Boot::default());
    bot::play(&mut console, bot, |_| false);
    assert_eq!(console.result(), None);
    wait_for_result(&mut console);
    console.wait(SECOND);
    console
}

#[test]
fn a_win_is_scored_and_saved_and_leads_to_the_next_rival() {
    let mut console = finished(Seats::Solo(Side::White, Level::Tanuki), Level::Owl);
    let score = (console.cart().table.game.counts()[1] * 10 + 360) * 2;
    assert_eq!(console.result(), Some(PlayResult { ending: Ending::Finished, score }));
    console.press(Button::A);
    wait_out_wipe(&mut console);
    let table = &console.cart().table;
    assert_eq!((table.seats, &table.game), (Seats::Solo(Side::White, Level::Fox), &Game::START));

    console.reboot();
    console.wait(1);
    let records = console.cart().records;
    assert_eq!(records.best, score);
    assert_eq!(Level::ALL.map(|level| records.has_beaten(level)), [false, true, false, false]);
}

#[test]
fn a_loss_leads_to_the_same_rival() {
    let seats = Seats::Solo(Side::Black, Level::Fox);
    let mut console = finished(seats, Level::Frog);
    assert_eq!(console.result().unwrap().ending, Ending::Lost);
    assert!(!console.cart().records.has_beaten(Level::Fox));
    console.press(Button::A);
    wait_out_wipe(&mut console);
    assert_eq!(
        (console.cart().scene, console.cart().table.seats),
        (Scene::Play(Mode::Match), seats)
    );
}

#[test]
fn an_undo_costs_points() {
    let mut console = start(Seats::Solo(Side::Black, Level::Frog), Boot::default());
    assert_eq!(console.cart().table.score_so_far(), 0);
    console.press(Button::A);
    assert_eq!(console.cart().table.score_so_far(), 40);
    console.press(Button::B);
    assert_eq!(console.cart().table.score(), 20 + 180 - 40);
}

#[test]
fn on_a_kiosk_an_idle_go_is_lost_on_time_and_sets_no_record() {
    for seats in [Seats::Solo(Side::Black, Level::Frog), Seats::TwoPads] {
        let mut console = start(seats, Boot { kiosk: true, seed: 2, ..Boot::default() });
        wait_until(&mut console, |cart| cart.table.game.played() == 3);
        let position = console.cart().table.game.clone();
        console.press(Button::B);
        assert_eq!(console.cart().table.game, position, "there is no undo once time is up");
        assert_eq!(console.cart().table.score_so_far(), 0);
        wait_for_result(&mut console);
        assert!(console.frame() < 100 * SECOND);
        assert_eq!(console.cart().table.winner(), Some(Side::White));
        assert!(console.result().unwrap().score == 0 && console.saved().is_none());
    }
}

#[test]
fn on_a_kiosk_the_slowest_game_ends_within_four_minutes() {
    let mut console =
        start(Seats::Solo(Side::Black, Level::Owl), Boot { kiosk: true, ..Boot::default() });
    while !console.cart().table.is_over() {
        wait_until(&mut console, |cart| cart.table.clock.unwrap().seconds(Side::Black) == 1);
        console.wait(SECOND - 10);
        console.press(Button::R);
        console.press(Button::A);
        settle(&mut console);
    }
    assert!(console.cart().table.forfeit.is_none() && console.frame() < 240 * SECOND);
}

#[test]
fn at_home_there_is_no_clock() {
    let mut console = start(Seats::OnePad, Boot::default());
    console.wait(300 * SECOND);
    assert_eq!(console.cart().table.game, Game::START);
}

/// Gets to the title from wherever the cart is, with the first pad.
fn leave(console: &mut Console<Reversi>) {
    console.wait(1);
    for _ in 0..20 {
        wait_out_wipe(console);
        console.wait(SECOND);
        match console.cart().scene {
            Scene::Title => return,
            Scene::Play(_) => console.press(Button::Start),
            Scene::Shelf | Scene::Verdict(_) | Scene::Review(..) => console.press(Button::B),
            Scene::Paused(menu) | Scene::Result(_, menu) => {
                (0..=menu.row).for_each(|_| console.press(Button::Up));
                console.press(Button::A);
            }
        }
    }
    panic!("stuck in {:?}", console.cart().scene);
}

/// Gives the kinds of scene were seen.
fn monkey(seed: u64, frames: u32) -> HashSet<Discriminant<Scene>> {
    let boot = Boot { seed, kiosk: seed % 2 == 1, ..Boot::default() };
    let (mut console, mut monkey) = (Console::<Reversi>::booted(boot).fork(), Monkey::new(seed));
    console.set_language(Language::ALL[seed as usize / 2 % 2]);
    let mut seen = HashSet::new();
    for frame in 0..frames {
        let mut input = monkey.next_input();
        // Undo and the menu come so often that no game would end, so mostly they are left out.
        if frame % 20_000 > 4_000 {
            input
                .pads
                .iter_mut()
                .for_each(|pad| pad.buttons &= !(Button::B.bit() | Button::Start.bit()));
            input.pointer.present = 0;
        }
        console.step(input);
        console.assert_clean();
        if seen.insert(std::mem::discriminant(&console.cart().scene)) || frame % 2_000 == 0 {
            leave(&mut console.fork());
        }
    }
    seen
}

#[test]
fn random_input_keeps_the_meters_clean_and_every_screen_can_be_left() {
    assert_eq!(HashSet::<_>::from_iter((0..4).flat_map(|seed| monkey(seed, 20_000))).len(), 7);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_million_frames_of_random_input() {
    assert_eq!(HashSet::<_>::from_iter((4..8).flat_map(|seed| monkey(seed, 250_000))).len(), 7);
}

#[test]
fn every_remark_has_its_glyphs_and_fits_the_slip() {
    let mut console = friends_after("f5d6c3d3c4f4");
    for language in Language::ALL {
        console.set_language(language);
        for level in Level::ALL {
            for remark in
                [Remark::Greeting, Remark::Gloat, Remark::Groan, Remark::Won, Remark::Lost]
            {
                let table = &mut console.cart_mut().table;
                table.seats = Seats::Solo(Side::Black, level);
                table.show.say(remark);
                console.assert_clean();
                let words = text::rival(level).says(remark).get(language);
                assert!(console.read().find(words).unwrap().area.size.x <= 196, "{words}");
            }
        }
    }
}

#[test]
fn the_demo_is_a_game_against_the_tanuki() {
    let mut console = start(Seats::Solo(Side::Black, Level::Tanuki), Boot::default());
    console.wait(2 * SECOND);
    bot::play(&mut console, Level::Fox, |console| console.cart().table.game.played() >= 36);
    assert!((30 * SECOND..=60 * SECOND).contains(&console.frame()));
    console.assert_demo();
}

#[test]
fn the_heaviest_scenes_are_the_puzzles_and_the_owl_thinking_while_discs_turn() {
    let mut console = puzzles::at_the_shelf();
    console.press(Button::Up);
    puzzles::go(&mut console, Button::A);
    puzzles::finish(&mut console, Level::Frog);
    console.press(Button::X);
    console.wait(SECOND);
    for _ in 0..3 {
        puzzles::go(&mut console, Button::B);
        console.wait(24);
    }
    let owl = Seats::Solo(Side::Black, Level::Owl);
    choose(&mut console, owl);
    puzzles::go(&mut console, Button::A);
    bot::play(&mut console, Level::Owl, |console| console.frame() > 26 * SECOND);
    assert_eq!(console.cart().table.seats, owl);
    console.assert_heaviest();
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    let shoot = |console: &mut Console<Reversi>, name: &str, language| {
        console.look(name);
        console.set_language(language);
        console.assert_picture(format!("../../docs/games/reversi/{name}.png"));
    };
    let mut console = Console::<Reversi>::new();
    console.wait(90);
    shoot(&mut console, "title", Language::English);
    console.press(Button::A);
    console.wait(120);
    shoot(&mut console, "lesson", Language::Japanese);

    let mut console = puzzles::at_the_shelf();
    for _ in 0..3 {
        puzzles::go(&mut console, Button::A);
        puzzles::finish(&mut console, Level::Owl);
    }
    shoot(&mut console, "solved", Language::Japanese);
    puzzles::go(&mut console, Button::B);
    console.press(Button::Down);
    console.wait(30);
    shoot(&mut console, "puzzles", Language::English);

    let (mut console, _) = puzzles::thrown_game();
    puzzles::review(&mut console);
    shoot(&mut console, "review", Language::English);

    let mut console =
        start(Seats::Solo(Side::Black, Level::Fox), Boot { kiosk: true, ..Boot::default() });
    bot::play(&mut console, Level::Fox, |console| console.frame() > 24 * SECOND);
    console.wait(10);
    shoot(&mut console, "play", Language::English);

    let mut console = start(Seats::Solo(Side::Black, Level::Owl), Boot::default());
    bot::play(&mut console, Level::Frog, |console| console.cart().table.game.played() >= 16);
    let (square, _) = bot::choice(console.cart().table.game.board(), Level::Frog, 0);
    bot::place(&mut console, square);
    console.wait(18);
    shoot(&mut console, "wave", Language::Japanese);

    let mut console = friends_after(BLACK_MUST_PASS);
    wait_until(&mut console, |cart| cart.table.phase == Phase::Passing);
    console.wait(30);
    console.look("pass");

    let mut console = finished(Seats::Solo(Side::Black, Level::Tanuki), Level::Fox);
    shoot(&mut console, "result", Language::English);
}

#[test]
fn the_counts_and_the_winner_are_shown() {
    let mut console = friends_after(WIPEOUT);
    wait_for_result(&mut console);
    console.wait(SECOND);
    assert_eq!(console.result(), Some(PlayResult { ending: Ending::Finished, score: 0 }));
    console.assert_picture("src/tests/black_wins.png");
}
