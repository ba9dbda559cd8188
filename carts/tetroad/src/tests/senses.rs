//! What a newcomer reads, and what anyone hears.

use kyotai::prelude::*;
use kyotai_test::{Console, Loudness, Monkey};

use super::screens::assert_screen;
use super::{is_ready, seeded, start, wait_until};
use crate::computer::Level;
use crate::play::{Remark, Rival, Show, buttons};
use crate::rules::{Refusal, Rules, Setting};
use crate::scene::Scene;
use crate::{Tetroad, assets};

/// Presses the button that is pictured above the prompt bar, if there is one, and gives its words.
pub(super) fn follow_hint(console: &mut Console<Tetroad>) -> Option<String> {
    let hint = console.read().prompts().into_iter().find(|it| it.area.top() < 216)?;
    console.press(hint.buttons[0]);
    Some(hint.words)
}

/// Tetra's words must stay inside her panel, in both languages.
pub(super) fn assert_speech_fits(console: &Console<Tetroad>) {
    for language in Language::ALL {
        let console = console.in_language(language);
        console.assert_clean();
        for caption in console.read().captions.iter().filter(|it| it.area.top() < 12) {
            assert!(caption.area.bottom() <= 50, "{}", caption.words);
        }
    }
}

#[test]
fn a_newcomer_who_does_as_the_screen_says_uses_every_action_and_reaches_a_game() {
    let mut console = Console::<Tetroad>::new();
    let mut unused =
        vec!["Lessons", "Place", "Walk", "Rotate", "Erase", "Hold", "End turn", "Undo"];
    let mut spoken = None;
    while !console.read().says("You go first") {
        assert!(console.frame() < 80 * 60, "{}", console.read());
        console.wait(20);
        let speech = console.cart().play.spoken;
        let is_settled = is_ready(console.cart()) || console.cart().play.show == Show::Over;
        if console.cart().play.lesson.is_some()
            && is_settled
            && spoken.replace(speech) != Some(speech)
        {
            assert_speech_fits(&console);
            console.look(&format!("lesson-{:04}", console.frame()));
            if console.read().says("Fill her column") {
                assert_screen(&console, "lesson");
            }
        }
        if let Some(words) = follow_hint(&mut console) {
            unused.retain(|&action| action != words);
        }
        assert_ne!(console.cart().play.remark.map(|it| it.0), Some(Remark::NotAsked));
    }
    assert!(unused.is_empty(), "{unused:?}");
    assert_eq!(console.cart().play.computer(), None);
    assert_eq!(console.cart().play.rival, Rival::Computer(Level::Easy));

    console.reboot();
    console.wait(1);
    assert!(console.read().buttons_for("CPU: Easy").is_some(), "lessons no longer come first");
}

#[test]
fn a_lesson_keeps_its_instruction_after_a_wrong_press_and_takes_any_cell_of_the_goal() {
    let mut console = Console::<Tetroad>::new();
    console.press(Button::A);
    wait_until(&mut console, |cart| cart.play.lesson.is_some() && is_ready(cart));
    console.press(buttons::HOLD);
    assert!(console.read().says("Help Kon") && console.read().says("Do this first"));
    console.wait(10);
    assert_speech_fits(&console);
    console.look("not-asked");
    while !console.read().says("far column wins") {
        follow_hint(&mut console);
        wait_until(&mut console, is_ready);
    }
    console.cart_mut().play.cursor.at = crate::rules::Cell::new(8, 3);
    console.press(buttons::ACT);
    wait_until(&mut console, |cart| cart.play.show == Show::Over);
    console.wait(30);
    console.look("goal");
    assert!(console.read().find("GOAL!").unwrap().area.bottom() < 56, "it is above the field");
}

#[test]
fn no_wrong_press_can_spoil_a_lesson() {
    for seed in 0..3 {
        let mut console = Console::<Tetroad>::booted(seeded(seed));
        let mut monkey = Monkey::new(seed);
        console.press(Button::A);
        wait_until(&mut console, |cart| cart.play.lesson.is_some());
        while console.cart().scene != Scene::Play {
            assert!(console.frame() < 10 * 60 * 60, "{}", console.read());
            for _ in 0..20 {
                let mut input = monkey.next_input();
                input.pads.iter_mut().for_each(|pad| pad.buttons &= !Button::Start.bit());
                console.step(input);
            }
            console.wait(1);
            (0..10).for_each(|_| drop(follow_hint(&mut console)));
        }
    }
}

#[test]
fn a_complaint_leaves_every_prompt_in_view() {
    let mut console = start(Rival::Person, Rules::STANDARD, seeded(0));
    wait_until(&mut console, is_ready);
    use Refusal::{NoPiece, NoRoad, NoRoom, Pinned, TooDear};
    let refusals = [TooDear, NoRoad, NoPiece, Pinned, NoRoom].map(Remark::Refused);
    for remark in [Remark::Opening, Remark::Limit, Remark::NothingToUndo, Remark::NotAsked]
        .into_iter()
        .chain(refusals)
    {
        console.cart_mut().play.remark = Some((remark, 1));
        assert_speech_fits(&console);
        assert_eq!(console.read().prompts().len(), 6);
    }
    console.look("complaint");
    assert!(console.read().says("Try rotating it"));
    assert_eq!(console.read().buttons_for("Rotate"), Some(&[buttons::ROTATE][..]));
}

#[test]
fn the_first_turns_points_and_the_round_limit_are_told_as_they_are_played() {
    let other = Rules::STANDARD.with(Setting::OpeningPoints, 2).with(Setting::Rounds, 7);
    for (rules, first, rounds) in [(Rules::STANDARD, 5, 15), (other, 2, 7)] {
        let mut console = start(Rival::Person, rules, seeded(0));
        wait_until(&mut console, is_ready);
        assert_eq!(console.cart().play.position().points_left(), first);
        assert!(console.read().says(&format!("{first} points now, then 8")));
        console.look("opening");
        console.press(Button::Start);
        console.look("paused");
        let page = console.read();
        assert!(page.says(&format!("the leader after {rounds} rounds")));
        let label = page.find("Opening turn").expect("the label").area;
        let figure = page
            .captions
            .iter()
            .find(|it| it.area.top() == label.top() && it.area.left() > label.right());
        assert_eq!(figure.expect("its figure").words, first.to_string());
    }
}

#[test]
fn the_font_has_every_character_of_the_words() {
    let sources = [
        include_str!("../text/mod.rs"),
        include_str!("../text/lesson.rs"),
        include_str!("../text/remarks.rs"),
    ];
    for character in sources.concat().chars().filter(|it| it.is_alphanumeric() || !it.is_ascii()) {
        assert!(assets::LETTERS.has(character), "{character}");
    }
}

#[test]
fn each_tune_is_as_loud_as_the_others_and_in_stereo() {
    let calm = start(Rival::Person, Rules::STANDARD, seeded(0));
    let mut rushed = start(Rival::Person, Rules::STANDARD, seeded(0));
    for _ in 0..27 {
        wait_until(&mut rushed, is_ready);
        rushed.press(buttons::END_TURN);
    }
    let heard = [Console::new(), calm, rushed].map(|mut console| {
        let from = console.frame() + 30;
        console.wait(15 * 60);
        console.loudness(from)
    });
    let is_even =
        |it: &Loudness| (it.lufs + 18.0).abs() < 1.5 && it.peak_db < -1.0 && it.width_db > -14.0;
    assert!(heard.iter().all(is_even), "{heard:.1?}");
}
