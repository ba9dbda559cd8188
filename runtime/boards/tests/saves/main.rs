//! A player's saves on a board with a simulated flash.

#[path = "../nor/mod.rs"]
mod nor;
mod shelf;

use std::cell::RefCell;

use kyotai::host::Info;
use kyotai::prelude::*;
use kyotai_boards::{Board, Console, Controls, Input, Panel, Player, Record, SAVE_BYTES, Strip};
use kyotai_format::rom::Aligned;
use nor::Flash;

/// It counts to 2, and then to 3 after ten seconds.
const DEMO: &str = "kyotai-replay 1\n1 x\n1\n1 x\n600\n1 x\n2000\n";

/// Each press of X adds one to its count and saves it, and Y scores it. It shows the count as a line.
/// `GAME` gives its id, and `VERSION` its revision and its save's version; it reads no other.
#[derive(Clone)]
struct Counter<const GAME: usize, const VERSION: u16>(u8);

impl<const GAME: usize, const VERSION: u16> Cart for Counter<GAME, VERSION> {
    const POWER_ON: Self = Self(0);

    fn boot(&mut self, io: &mut Io) {
        self.0 = io.saved().filter(|save| save.version == VERSION).map_or(0, |save| save.bytes[0]);
    }

    fn update(&mut self, io: &mut Io) {
        if io.pad(0).pressed(Button::X) {
            self.0 += 1;
            io.save(VERSION, &[self.0]);
        }
        if io.pad(0).pressed(Button::Y) {
            io.end_play(Ending::Finished, self.0.into());
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.rect((0, 120, i32::from(self.0), 1), Color::WHITE);
    }
}

impl<const GAME: usize, const VERSION: u16> kyotai_boards::Cart for Counter<GAME, VERSION> {
    const INFO: Info = Info::new(["first", "second"][GAME], None, VERSION as u64, DEMO);

    type EchoRoom = [kyotai_format::output::EchoFrame; 0];
    type TrackerRoom = [kyotai_format::tracker::Slot; 0];

    fn rom() -> &'static [u8] {
        static EMPTY: Aligned<[u8; 8]> = Aligned(*b"KROM\x01\0\0\0");
        &EMPTY.0
    }
}

struct Desk {
    flash: Flash,
    pixels: Vec<u16>,
    controls: Controls,
    clock: u32,
}

struct Wires<'a, const KEPT: u8>(&'a RefCell<Desk>);
struct NoFlash<'a>(Wires<'a, 0>);

impl<const KEPT: u8> Board for Wires<'_, KEPT> {
    const KEPT_SAVES: u8 = KEPT;

    fn show(&mut self, strip: Strip) {
        let from = usize::from(strip.top) * 320;
        self.0.borrow_mut().pixels[from..][..strip.pixels.len()].copy_from_slice(strip.pixels);
    }

    fn controls(&mut self) -> Controls {
        self.0.borrow().controls
    }

    fn clock(&mut self) -> u32 {
        self.0.borrow().clock
    }

    fn wait(&mut self) {
        self.0.borrow_mut().clock += 1;
    }

    fn load<'a>(&mut self, name: &str, room: &'a mut [u8; SAVE_BYTES]) -> Option<Record<'a>> {
        self.0.borrow_mut().flash.saves().load(name, room).ok()?
    }

    fn keep(&mut self, name: &str, record: Record) -> bool {
        self.0.borrow_mut().flash.saves().keep(name, record).is_ok()
    }
}

impl Board for NoFlash<'_> {
    fn show(&mut self, strip: Strip) {
        self.0.show(strip);
    }

    fn controls(&mut self) -> Controls {
        self.0.controls()
    }

    fn clock(&mut self) -> u32 {
        self.0.clock()
    }

    fn wait(&mut self) {
        self.0.wait();
    }
}

/// The first of the kept saves.
const BRING_BACK: &str = "home down down down a a down a";

struct Hands<'a> {
    turn: &'a mut dyn FnMut(),
    desk: &'a RefCell<Desk>,
}

impl Hands<'_> {
    /// The words are buttons, `home`, and numbers of frames to wait.
    fn press(&mut self, script: &str) {
        for word in script.split_whitespace() {
            let button =
                Vec::from_iter(Button::ALL.into_iter().find(|button| button.name() == word));
            let mut controls = Controls::default();
            controls.input = Input::holding(&button);
            controls.home = word == "home";
            self.desk.borrow_mut().controls = controls;
            (self.turn)();
            self.desk.borrow_mut().controls = Controls::default();
            (0..word.parse().unwrap_or(2)).for_each(|_| (self.turn)());
        }
    }

    fn count(&self) -> usize {
        let row = &self.desk.borrow().pixels[120 * 320..][..80];
        row.iter().filter(|&&pixel| pixel != 0).count()
    }

    fn says_not_saved(&self) -> bool {
        self.desk.borrow().pixels[206 * 320 + 314] == kyotai_shell::look::ROSE.bits()
    }

    fn has_a_notice(&self) -> bool {
        self.desk.borrow().pixels[10 * 320 + 160] != 0
    }
}

fn desk() -> RefCell<Desk> {
    let (flash, pixels) = (Flash::of(2, 0xff), vec![0; 320 * 240]);
    RefCell::new(Desk { flash, pixels, controls: Controls::default(), clock: 0 })
}

/// Plays until `play` returns, when the power is cut.
fn switch_on<const GAME: usize, const VERSION: u16, T>(
    desk: &RefCell<Desk>,
    board: impl Board,
    play: impl FnOnce(&mut Hands) -> T,
) -> T {
    switch_on_image::<Counter<GAME, VERSION>, T>(desk, board, play)
}

fn switch_on_image<C: kyotai_boards::Cart, T>(
    desk: &RefCell<Desk>,
    mut board: impl Board,
    play: impl FnOnce(&mut Hands) -> T,
) -> T {
    let mut console = Console::<C>::new(Panel::FULL, Language::English);
    let mut player = Player::new(&mut console, &mut board, 0);
    let mut hands = Hands { turn: &mut || player.turn(), desk };
    hands.press("1");
    play(&mut hands)
}

/// The count after a script, on a board that keeps four saves.
fn count<const GAME: usize, const VERSION: u16>(desk: &RefCell<Desk>, script: &str) -> usize {
    switch_on::<GAME, VERSION, _>(desk, Wires::<4>(desk), |hands| {
        hands.press(script);
        hands.count()
    })
}

#[test]
fn each_game_has_its_own_save_and_the_last_of_a_burst_is_written() {
    let desk = &desk();
    count::<0, 1>(desk, "x x x 300");
    assert_eq!(count::<1, 1>(desk, "x"), 1);
    assert_eq!((count::<0, 1>(desk, ""), count::<1, 1>(desk, "")), (3, 1));
}

#[test]
fn a_failed_write_stays_in_view_outlasts_a_restart_and_is_tried_again() {
    let desk = &desk();
    switch_on::<0, 1, _>(desk, Wires::<4>(desk), |hands| {
        desk.borrow_mut().flash.power = 0;
        hands.press("x x 700");
        assert!(hands.says_not_saved());
        hands.press("home up a down a home up up up a down a");
        assert!(hands.says_not_saved() && hands.count() == 2);
        desk.borrow_mut().flash.power = usize::MAX;
        hands.press("300");
        assert!(!hands.says_not_saved());
    });
    assert_eq!(count::<0, 1>(desk, ""), 2);
}

#[test]
fn a_board_with_no_flash_says_that_it_does_not_save() {
    let desk = &desk();
    switch_on::<0, 1, _>(desk, NoFlash(Wires(desk)), |hands| {
        assert!(!hands.says_not_saved());
        hands.press("x");
        assert!(hands.says_not_saved());
    });
}

#[test]
fn a_newer_save_is_kept_and_comes_back_from_the_menu() {
    let desk = &desk();
    count::<0, 2>(desk, "x x x x x home");
    switch_on::<0, 1, _>(desk, Wires::<4>(desk), |hands| {
        assert!(hands.count() == 0 && !hands.has_a_notice());
        hands.press("x 10");
        assert!(hands.count() == 1 && hands.has_a_notice());
    });
    assert_eq!(count::<0, 2>(desk, ""), 0);
    assert_eq!(count::<0, 2>(desk, BRING_BACK), 5);
    assert_eq!(count::<0, 2>(desk, ""), 5);
    assert_eq!(count::<0, 1>(desk, BRING_BACK), 1, "the one that it replaced is kept");
}

#[test]
fn a_board_that_keeps_none_leaves_a_newer_save_alone_and_says_so() {
    let desk = &desk();
    switch_on::<0, 2, _>(desk, Wires::<0>(desk), |hands| hands.press("x x home"));
    switch_on::<0, 1, _>(desk, Wires::<0>(desk), |hands| {
        hands.press("x");
        assert!(hands.says_not_saved());
    });
    assert_eq!(switch_on::<0, 2, _>(desk, Wires::<0>(desk), |hands| hands.count()), 2);
}
