//! Consoles that play together over a simulated network, driven from their pads.

use std::fs;
use std::rc::Rc;

use kyotai::host::{Declared, Info, transcribe};
use kyotai::prelude::*;
use kyotai_console::Controls;
use kyotai_format::input::Input;
use kyotai_host::{CartFile, CartImage, Console, HomeConsole, save_png};
use kyotai_net::{Simulated, Weather};
use tempfile::{TempDir, tempdir};

use crate::driver::Driver;
use crate::toy::{Toy, data, launcher_of};

/// Each press of Right adds `STEP` to the first pad's count, or a hundred to the second's. Select
/// saves, Y ends the play, and L shakes the pad that pressed it. It shows as the toy does.
#[derive(Clone)]
struct Duel<const STEP: u32, const REVISION: u64>(u32);

impl<const STEP: u32, const REVISION: u64> Cart for Duel<STEP, REVISION> {
    const POWER_ON: Self = Self(0);

    fn boot(&mut self, io: &mut Io) {
        self.0 = io.saved().map_or(0, |save| save.bytes[0].into());
        io.start_play();
    }

    fn update(&mut self, io: &mut Io) {
        for (player, step) in [(0, STEP), (1, 100)] {
            let pad = io.pad(player);
            self.0 += step * u32::from(pad.pressed(Button::Right));
            if pad.pressed(Button::Select) {
                io.save(1, &[self.0 as u8]);
            } else if pad.pressed(Button::Y) {
                io.end_play(Ending::Finished, self.0);
            } else if pad.pressed(Button::L) {
                io.rumble(player, Fix::ONE, 9);
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let here = u32::from(screen.is_here(0)) + 2 * u32::from(screen.is_here(1));
        for (row, number) in (0..).zip([self.0, screen.frame(), here]) {
            for bit in (0..32).filter(|bit| number >> bit & 1 == 1) {
                screen.rect((bit, row, 1, 1), Color::WHITE);
            }
        }
    }
}

impl<const STEP: u32, const REVISION: u64> Declared for Duel<STEP, REVISION> {
    const INFO: Info = Info::new("duel", None, REVISION, "").title("Duel").players(3);

    type EchoRoom = <Toy<true> as Declared>::EchoRoom;
    type TrackerRoom = <Toy<true> as Declared>::TrackerRoom;

    fn rom() -> &'static [u8] {
        Toy::<true>::rom()
    }
}

const HOST: usize = 0;
const GUEST: usize = 1;
/// From the launcher's shelf.
const TO_THE_LOBBY: &str = "b down down down a";

struct Friends {
    network: Simulated,
    consoles: [Driver<HomeConsole>; 2],
    folders: [TempDir; 2],
    is_japanese: bool,
}

impl Friends {
    fn with(carts: [CartImage; 2]) -> Self {
        let (network, folders) =
            (Simulated::new(Weather::BAD, 1), [(); 2].map(|()| tempdir().unwrap()));
        let is_japanese = std::env::var_os("KYOTAI_SCREENS")
            .is_some_and(|it| it.to_string_lossy().ends_with("ja"));
        let consoles = [HOST, GUEST].map(|side| {
            if is_japanese {
                fs::write(
                    folders[side].path().join("settings.toml"),
                    "version = 1\nlanguage = 'ja'",
                )
                .unwrap();
            }
            let console = launcher_of(folders[side].path(), vec![carts[side].clone()]).console;
            Driver::new(console.with_network(Rc::new(network.computer(side as u8 + 1))))
        });
        Self { network, consoles, folders, is_japanese }
    }

    fn alike() -> Self {
        Self::with([(); 2].map(|()| CartImage::linked::<Duel<1, 1>>()))
    }

    fn send(&mut self, side: usize, work: impl FnOnce(&mut Controls)) {
        self.network.pass();
        self.consoles[side].send(work);
        self.consoles[1 - side].wait(1);
    }

    /// As [`Driver::press`], while the other console runs too.
    fn press(&mut self, side: usize, script: &str) {
        for word in script.split_whitespace() {
            match Button::ALL.into_iter().find(|button| button.name() == word) {
                Some(button) => self.send(side, |it| it.input = Input::holding(&[button])),
                None if word == "home" => self.send(side, |it| it.home = true),
                None => (1..word.parse().unwrap()).for_each(|_: u32| self.send(side, |_| {})),
            }
            self.send(side, |_| {});
        }
    }

    /// The shell's words. With `KYOTAI_SCREENS=DIR` the picture is written there too, and if DIR
    /// ends in `ja` all is in Japanese, to be looked at and not checked.
    fn read(&mut self, side: usize, name: &str) -> String {
        if let Some(folder) = std::env::var_os("KYOTAI_SCREENS") {
            let path = std::path::Path::new(&folder).join(format!("{name}.png"));
            save_png(&path, &self.consoles[side].frame()).unwrap();
        }
        let captions = transcribe(|| _ = self.consoles[side].console.picture());
        String::from_iter(captions.iter().map(|caption| format!("{}\n", caption.words)))
    }

    #[track_caller]
    fn shows(&mut self, side: usize, name: &str, words: &str) {
        let shown = self.read(side, name);
        assert!(self.is_japanese || shown.replace('\n', " ").contains(words), "{shown}");
    }

    fn host(&mut self) -> String {
        self.press(HOST, TO_THE_LOBBY);
        self.shows(HOST, "start", "Host this game");
        assert_eq!(self.network.sockets(), 0);
        self.press(HOST, "a");
        let shown = self.read(HOST, "hosting");
        assert!(shown.contains("10.0.0.1"), "{shown}");
        shown.lines().find(|line| line.len() == 6 && line.parse::<u32>().is_ok()).unwrap().into()
    }

    /// From the keypad's first key.
    fn type_in(&mut self, text: &str) {
        let mut at = 0;
        for key in text.chars().map(|key| "123456789.0:".find(key).unwrap()) {
            let (across, down) = ((3 + key % 3 - at % 3) % 3, (5 + key / 3 - at / 3) % 5);
            self.press(GUEST, &format!("{}{}a", "right ".repeat(across), "down ".repeat(down)));
            at = key;
        }
        self.read(GUEST, "keypad");
        self.press(GUEST, "start");
    }

    fn call(&mut self, code: &str) {
        self.press(GUEST, &format!("{TO_THE_LOBBY} down a 90"));
        self.shows(GUEST, "finding", " - ");
        self.press(GUEST, "a");
        self.type_in(code);
        self.press(GUEST, "90");
    }

    fn begin(&mut self) {
        let code = self.host();
        self.call(&code);
        self.shows(GUEST, "waiting", "Waiting for the host");
        self.read(HOST, "hosting-two");
        self.press(HOST, "a 120");
    }

    fn counts(&mut self) -> [u32; 2] {
        self.consoles.each_mut().map(|console| console.toy().score)
    }

    fn file(&self, side: usize, name: &str) -> Option<Vec<u8>> {
        fs::read(self.folders[side].path().join(name)).ok()
    }
}

#[test]
fn the_host_s_save_is_played_and_kept_and_the_guest_s_own_game_is_untouched() {
    let mut friends = Friends::alike();
    for (side, presses) in [(HOST, "right"), (GUEST, "right right")] {
        friends.press(side, &format!("a {presses} select home up a 60"));
    }
    let guests =
        ["saves/duel.save", "moments/duel.suspended"].map(|it| friends.file(GUEST, it).unwrap());
    let hosts = friends.file(HOST, "saves/duel.save");
    friends.begin();
    friends.shows(GUEST, "greeting", "You are player 2");
    assert_eq!(friends.counts(), [1, 1]);
    assert_eq!(friends.consoles.each_mut().map(|it| it.toy().presses_of_a), [1, 2]);

    // A player's own press shows at once, and the other's when it has come.
    friends.press(GUEST, "right");
    for _ in 0..40 {
        if friends.counts() == [1, 1] {
            friends.send(GUEST, |_| {});
        }
    }
    assert_eq!(friends.counts(), [1, 101]);
    friends.press(GUEST, "select 60 y 60");
    assert_eq!(friends.counts(), [101, 101]);
    assert_ne!(friends.file(HOST, "saves/duel.save"), hosts);
    friends.press(GUEST, "l");
    let felt = (0..40).map(|_| {
        (friends.send(GUEST, |_| {}), friends.consoles.each_ref().map(|it| it.rumble[0].is_some()))
            .1
    });
    assert_eq!(Vec::from_iter(felt.filter(|it| it.contains(&true))), [[false, true]]);

    // Each signs the score.
    friends.press(HOST, "200 a a a 30 a");
    friends.press(GUEST, "a a a 30 a 60");
    friends.press(HOST, "home up a up a 60");
    friends.shows(GUEST, "left", "Player 1 has left.");
    friends.press(GUEST, "60 x right select 60");
    assert_eq!(friends.consoles[GUEST].toy().score, 102);
    friends.press(GUEST, "home up a up a 200");
    assert_eq!(friends.network.sockets(), 0);
    friends.press(HOST, "a");
    friends.shows(HOST, "behind", "You have saved since you left");
    assert_eq!(
        ["saves/duel.save", "moments/duel.suspended"].map(|it| friends.file(GUEST, it).unwrap()),
        guests
    );
    for folder in &friends.folders {
        let scores = kyotai_host::Home::open(data(folder.path())).unwrap().scores("duel");
        assert_eq!(Vec::from_iter(scores.iter().map(|row| row.score)), [101]);
    }
}

#[test]
fn a_pause_an_unplugged_pad_and_a_lost_connection_are_each_shown() {
    let mut friends = Friends::alike();
    friends.begin();
    friends.press(HOST, "home 40");
    assert!(!friends.read(HOST, "menu").contains("Restart"));
    friends.shows(GUEST, "paused", "Player 1 has paused");
    let frame = friends.consoles[HOST].toy().frame;
    friends.press(GUEST, "right 60");
    assert_eq!(friends.consoles.each_mut().map(|it| it.toy().frame), [frame; 2]);
    friends.press(HOST, "home 40");
    assert!(friends.consoles[GUEST].toy().frame > frame && friends.counts() == [0, 0]);

    (0..40).for_each(|_| friends.send(GUEST, |it| it.unplugged[0] = true));
    friends.shows(HOST, "unplugged", "Player 2's pad is unplugged");
    friends.press(GUEST, "a 40");
    friends.network.set_weather(Weather::CUT);
    friends.press(HOST, "120");
    friends.shows(HOST, "stalled", "Waiting for the others");
    friends.press(HOST, "560");
    for side in [HOST, GUEST] {
        friends.shows(side, "lost", "The connection was lost.");
    }
}

#[test]
fn a_desync_stops_both_games_and_each_keeps_its_replay() {
    let mut friends =
        Friends::with([CartImage::linked::<Duel<1, 1>>(), CartImage::linked::<Duel<2, 1>>()]);
    friends.begin();
    friends.press(HOST, "right 120");
    let checks = [HOST, GUEST].map(|side| {
        friends.shows(side, "desync", "(a desync)");
        let mut kept = fs::read_dir(friends.folders[side].path().join("crashes")).unwrap();
        let replay = fs::read_to_string(kept.next().unwrap().unwrap().path()).unwrap();
        assert!(replay.contains(" right") && replay.contains("apart yes"), "{replay}");
        Vec::from_iter(replay.lines().filter(|it| it.starts_with("check")).map(String::from))
    });
    let shared = checks[0].len().min(checks[1].len()) - 1;
    assert!(checks[0][0] == checks[1][0] && checks[0][shared] != checks[1][shared]);
}

#[test]
fn a_wrong_code_and_another_build_are_refused_by_name_at_an_address_that_is_typed() {
    let mut friends =
        Friends::with([CartImage::linked::<Duel<1, 1>>(), CartImage::linked::<Duel<1, 2>>()]);
    let code = friends.host();
    friends.call("7");
    friends.shows(GUEST, "wrong-code", "not the host's code");
    friends.press(GUEST, "a down a up a");
    friends.type_in("10.0.0.1");
    friends.type_in(&code);
    friends.press(GUEST, "120");
    friends.shows(GUEST, "other-build", "another build of Duel (duel)");
}

#[test]
fn a_guest_borrows_a_cart_only_by_choice_and_keeps_nothing_of_it() {
    let code = &wat::parse_str(
        r#"(module (import "kyotai" "rumble" (func $rumble (param i32 i32 i32)))
            (import "kyotai" "save" (func $save (param i32 i32 i32)))
            (import "kyotai" "end_play" (func $end (param i32 i32)))
            (memory (export "memory") 1) (func (export "boot") (param i64 i32))
            (func (export "update") (call $rumble (i32.const 1) (i32.const 7) (i32.const 1))
                (call $save (i32.const 1) (i32.const 0) (i32.const 1)))
            (func (export "draw") (param i32 i32 i32)))"#,
    )
    .unwrap();
    let file = CartFile {
        manifest: "id = 'duel'\nplayers = 3\nrevision = '2'",
        code,
        rom: Toy::<true>::rom(),
        demo: "",
    };
    let mut friends = Friends::with([file.open().unwrap(), CartImage::linked::<Duel<1, 1>>()]);
    let code = friends.host();
    friends.call(&code);
    friends.shows(GUEST, "offer", "Borrow it");
    friends.press(HOST, "a 30");
    friends.shows(HOST, "hosting", "Tell your friends");
    friends.press(GUEST, "a 90");
    friends.press(HOST, "a 200");
    assert!(
        (0..9)
            .any(|_| (friends.send(HOST, |_| {}), friends.consoles[GUEST].counter()).1
                == Some((7, 1)))
    );
    assert_eq!(
        [HOST, GUEST].map(|side| friends.file(side, "saves/duel.save").is_some()),
        [true, false]
    );
}
