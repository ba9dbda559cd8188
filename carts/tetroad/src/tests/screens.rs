//! Every screen, in both languages. The pictures are the manual's.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use super::{seeded, start, wait_until};
use crate::play::Rival;
use crate::rules::{Rules, Setting};
use crate::scene::Scene;
use crate::{Tetroad, text};

pub(super) fn assert_screen(console: &Console<Tetroad>, name: &str) {
    console.look(name);
    for language in Language::ALL {
        let path = format!("../../docs/games/tetroad/{name}-{}.png", language.code());
        console.in_language(language).assert_picture(path);
    }
}

fn settings() -> Console<Tetroad> {
    let mut console = Console::<Tetroad>::new();
    console.play("1 up\n1\n1 a\n20");
    assert!(matches!(console.cart().scene, Scene::Settings(_)));
    console
}

#[test]
fn two_presses_lead_by_the_rivers_into_play() {
    let mut console = Console::<Tetroad>::new();
    console.wait(100);
    assert_screen(&console, "title");
    console.play("1 down\n1\n1 a\n30");
    let mut reader = console.fork();
    reader.play("1 x\n88");
    assert_screen(&reader, "card");
    reader.play("1 b\n20");
    assert_eq!(reader.cart().scene, Scene::Rivers);
    assert!(console.step(kyotai_test::Input::holding(&[Button::A])).play_started);
    console.wait(12);
    assert_eq!(console.cart().scene, Scene::Play);
}

#[test]
fn every_setting_runs_over_its_range() {
    let mut console = settings();
    console.set_language(Language::Japanese);
    for setting in Setting::ALL {
        let ends = [Button::Left, Button::Right].map(|way| {
            console.hold(&[way], 260);
            console.cart().record.rules.get(setting)
        });
        assert_eq!(ends[0]..=ends[1], setting.range());
        console.look(&format!("setting-{}", setting as u8));
        console.assert_clean();
        console.press(Button::Down);
    }
    console.press(Button::A);
    assert_eq!(console.cart().record.rules, Rules::STANDARD);
    for _ in [text::RESET, text::DONE] {
        console.wait(60);
        console.assert_clean();
        console.press(Button::Down);
    }
}

#[test]
fn settings_are_saved_and_played_by_but_a_kiosk_forgets_them() {
    let mut console = settings();
    console.play("1 left\n1\n1 left\n1");
    (0..7).for_each(|_| console.press(Button::Down));
    console.wait(35);
    assert_screen(&console, "settings");
    console.press(Button::B);

    for (kiosk, width) in [(false, 12), (true, 14)] {
        let boot = Boot { kiosk, save: console.saved(), seed: 0 };
        let again = start(Rival::Person, Rules::STANDARD, boot);
        assert_eq!(again.cart().play.position().field.width(), width);
    }
}

#[test]
fn a_damaged_save_is_pulled_into_range() {
    for bytes in [&[0xff; 40][..], &[0; 15], &[7; 6], &[]] {
        let save = Some(kyotai::Saved { version: 1, bytes });
        let console = start(Rival::Person, Rules::STANDARD, Boot { save, ..seeded(0) });
        let rules = console.cart().record.rules;
        assert!(Setting::ALL.iter().all(|&setting| setting.range().contains(&rules.get(setting))));
    }
}

#[test]
fn a_paused_game_can_be_given_up() {
    let mut console = start(Rival::Person, Rules::STANDARD, seeded(0));
    console.play("1 start\n1\n1 x");
    wait_until(&mut console, |cart| matches!(cart.scene, Scene::Title(_)));
    assert_eq!(console.result().map(|result| result.ending), Some(Ending::Lost));
}
