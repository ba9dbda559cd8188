//! What anyone hears.
#![allow(unreachable_pub, unused, reason = "a cart brings every asset, and exports them")]

use kyotai::prelude::*;
use kyotai_test::{Console, Loudness};

/// A cart that only plays the tune of one button.
#[derive(Clone)]
struct Gramophone {
    beat: Fix,
    has_looped: bool,
}

const TUNES: [(Button, Sound); 7] = [
    (Button::Start, assets::MUSIC_TITLE),
    (Button::A, assets::MUSIC_TOWN),
    (Button::B, assets::MUSIC_FOREST),
    (Button::X, assets::MUSIC_MINE),
    (Button::Y, assets::MUSIC_SPIRE),
    (Button::L, assets::MUSIC_PHANTOM),
    (Button::R, assets::MUSIC_LORD),
];

kyotai::cart!(Gramophone, id = "tunes", title = "Tunes");

impl Cart for Gramophone {
    const POWER_ON: Self = Self { beat: Fix::ZERO, has_looped: false };

    fn update(&mut self, io: &mut Io) {
        if let Some(&(_, tune)) = TUNES.iter().find(|tune| io.pad(0).pressed(tune.0)) {
            io.music(tune);
        }
        let beat = io.music_beat().unwrap_or(Fix::ZERO);
        self.has_looped |= beat < self.beat;
        self.beat = beat;
    }

    fn draw(&self, _: &mut Screen) {}
}

#[test]
fn each_tune_is_as_loud_as_the_others_in_stereo_and_in_play_lasts_a_minute() {
    let heard = TUNES.map(|(button, _)| {
        let mut console = Console::<Gramophone>::new();
        console.press(button);
        console.wait(20 * 60);
        let heard = console.loudness(0);
        console.wait(40 * 60);
        assert!(button == Button::Start || !console.cart().has_looped, "{button:?}");
        heard
    });
    let is_even =
        |it: &Loudness| (it.lufs + 18.0).abs() < 1.5 && it.peak_db < -1.0 && it.width_db > -14.0;
    heard.iter().for_each(|it| println!("{it:.1?}"));
    assert!(heard.iter().all(is_even), "{heard:.1?}");
}
