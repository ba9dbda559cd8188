//! A cart that does what a test tells it to, and shows its state as pixels.

use std::path::Path;

use kyotai::host::{Declared, Info};
use kyotai::prelude::*;
use kyotai_format::rom::Aligned;
use kyotai_host::{CartImage, Catalogue, Console, DataDir, Home, HomeConsole, black_frame};

use crate::driver::Driver;

/// Right scores a point, and Down a thousand. Y finishes, X loses, Select saves the score, and Up
/// panics.
#[derive(Clone)]
pub(crate) struct Toy<const SECOND: bool> {
    score: u32,
    presses_of_a: u32,
    is_kiosk: bool,
    frames_left: u32,
}

impl<const SECOND: bool> Cart for Toy<SECOND> {
    const POWER_ON: Self = Self { score: 0, presses_of_a: 0, is_kiosk: false, frames_left: 0 };

    fn boot(&mut self, io: &mut Io) {
        self.score =
            io.saved().map_or(0, |save| u32::from_le_bytes(save.bytes.try_into().unwrap()));
        self.is_kiosk = io.is_kiosk();
        io.start_play();
    }

    fn update(&mut self, io: &mut Io) {
        let pad = io.pad(0);
        self.score +=
            u32::from(pad.pressed(Button::Right)) + 1000 * u32::from(pad.pressed(Button::Down));
        io.report_score(self.score);
        self.frames_left = io.frames_left().unwrap_or(0);
        self.presses_of_a += u32::from(pad.pressed(Button::A));
        for (button, ending) in [(Button::Y, Ending::Finished), (Button::X, Ending::Lost)] {
            if pad.pressed(button) {
                io.end_play(ending, self.score);
            }
        }
        if pad.pressed(Button::Select) {
            io.save(1, &self.score.to_le_bytes());
        }
        assert!(!pad.pressed(Button::Up), "the toy broke");
    }

    fn draw(&self, screen: &mut Screen) {
        let language = screen.language() as u32;
        let numbers = [
            self.score,
            screen.frame(),
            self.presses_of_a,
            self.is_kiosk.into(),
            language,
            self.frames_left,
        ];
        for (row, number) in (0..).zip(numbers) {
            for bit in (0..32).filter(|bit| number >> bit & 1 == 1) {
                screen.rect((bit, row, 1, 1), Color::WHITE);
            }
        }
        if self.is_kiosk {
            // So faint that a calm screen leaves it out.
            screen.set_clip((0, 6, 1, 1));
            screen.flash(Color::WHITE, 3);
        }
    }
}

impl<const SECOND: bool> Declared for Toy<SECOND> {
    const INFO: Info = match SECOND {
        false => Info::new("toy", None, 0, "kyotai-replay 1\n1 down\n900").title("=Toy<b>"),
        true => {
            Info::new("other", None, 0, "").players(2).author("Us").url("https://example.com/other")
        }
    };

    type EchoRoom = [kyotai_format::output::EchoFrame; 0];
    type TrackerRoom = [kyotai_format::tracker::Slot; 0];

    fn rom() -> &'static [u8] {
        static EMPTY: Aligned<[u8; 8]> = Aligned(*b"KROM\x01\0\0\0");
        &EMPTY.0
    }
}

pub(crate) fn carts() -> Vec<CartImage> {
    vec![CartImage::linked::<Toy<false>>(), CartImage::linked::<Toy<true>>()]
}

/// What the toy shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seen {
    pub(crate) score: u32,
    pub(crate) frame: u32,
    pub(crate) presses_of_a: u32,
    pub(crate) is_kiosk: bool,
    pub(crate) is_japanese: bool,
    pub(crate) frames_left: u32,
    pub(crate) is_calm: bool,
}

impl<C: Console> Driver<C> {
    /// Under whatever menu is open.
    pub(crate) fn toy(&mut self) -> Seen {
        let mut pixels = black_frame();
        self.console.picture().cart.expect("a cart is running").render(&mut pixels, None);
        let [score, frame, presses_of_a, is_kiosk, is_japanese, frames_left, flash] =
            std::array::from_fn(|row| {
                (0..32).map(|bit| u32::from(pixels[row][bit] != 0) << bit).sum()
            });
        Seen {
            score,
            frame,
            presses_of_a,
            is_kiosk: is_kiosk == 1,
            is_japanese: is_japanese == 1,
            frames_left,
            is_calm: flash == 0,
        }
    }
}

pub(crate) fn data(folder: &Path) -> DataDir {
    DataDir::new(Some(folder.into())).unwrap()
}

pub(crate) fn launcher_of(folder: &Path, bundled: Vec<CartImage>) -> Driver<HomeConsole> {
    let mut home = Home::open(data(folder)).unwrap();
    home.passing_language = home.settings.get().language.or(Some(Language::English));
    Driver::new(HomeConsole::launcher(home, Catalogue::gather(bundled, &data(folder))))
}
