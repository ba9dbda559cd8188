//! Each RP2350 board's real image in the cycle model, which reads the panel's bus back into pixels.

use std::fs;
use std::path::Path;

use bring_up::BringUp;
use kyotai::Button;
use kyotai_boards::{Console, Language, Panel};

use super::image::{FRAME_SECONDS, Image, REST, is_bring_ups, picture, pitch_hz, press};
use super::{HEAVY_DRAW, declare, fit};
use crate::program::{outside_cart, root, write};

/// What the board's makers, or its panel's datasheet, give.
struct Expected {
    address_mode: u8,
    is_inverted: bool,
    bus_mhz: f64,
    /// For each of [`Button::ALL`], `-` if there is none.
    chords: &'static str,
    home: &'static str,
    speaker_sides: usize,
}

const BREADBOARD: Expected = Expected {
    address_mode: 0x60,
    is_inverted: true,
    bus_mhz: 62.5,
    chords: "up down left right a b x y l r start select",
    home: "home",
    speaker_sides: 2,
};

/// Gives the model, with the menu open.
fn works(board: &str, expected: Expected) -> (Image, kyotai_rp2350_model::Model) {
    let image = Image::of_bring_up(board);
    let mut model = image.switch_on(image.blank_flash());
    let commands = model.panel_commands();
    assert!(commands.contains(&vec![0x36, expected.address_mode]), "{commands:x?}");
    assert!(commands.contains(&vec![0x20 + u8::from(expected.is_inverted)]), "{commands:x?}");
    assert_eq!(model.bus_mhz(), expected.bus_mhz);

    let mut desktop = kyotai_test::Console::<BringUp>::new();
    assert!(is_bring_ups(picture(&model), desktop.fork()));
    for (button, chord) in
        Button::ALL.into_iter().zip(expected.chords.split(' ')).filter(|it| it.1 != "-")
    {
        press(&mut model, chord);
        desktop.press(button);
        assert!(is_bring_ups(picture(&model), desktop.fork()), "{chord} is not {button:?} alone");
        if matches!(button, Button::A | Button::X) {
            model.run(0.5).unwrap();
            let sound = model.take_sound();
            let heard = [0, 1]
                .map(|side| pitch_hz(&sound, side).is_some_and(|hz| (hz - 440.0).abs() < 1.0));
            let is_on_the_right =
                expected.speaker_sides == 1 || expected.speaker_sides == 2 && button == Button::A;
            assert_eq!(heard, [expected.speaker_sides > 0, is_on_the_right], "{button:?}");
        }
    }

    let mut model = image.switch_on(model.into_flash());
    desktop.reboot();
    assert!(desktop.saved().is_some() && is_bring_ups(picture(&model), desktop.fork()));
    press(&mut model, expected.home);
    assert!(picture(&model).contains(&kyotai_shell::look::ROSE.bits()));
    (image, model)
}

#[test]
fn a_pico_2_works_with_either_panel() {
    works("pico2", BREADBOARD);
    works(
        "pico2-ili9341",
        Expected { address_mode: 0x28, is_inverted: false, bus_mhz: 37.5, ..BREADBOARD },
    );
}

#[test]
fn a_picopad_reaches_every_button() {
    let chords = "up down left right a b x y y+x y+b y+a y+x+up";
    let (image, _) =
        works("picopad2", Expected { chords, home: "y+x+down", speaker_sides: 1, ..BREADBOARD });
    assert_eq!(image.report["carts"][0]["out_of_reach"]["buttons"], serde_json::json!([]));
}

#[test]
fn a_tufty_writes_on_the_tearing_signal() {
    let chords = "up down a c b h+b h+a h+c - - h+up h+down";
    let expected = Expected {
        address_mode: 0xa0,
        bus_mhz: 15.0,
        chords,
        home: "h",
        speaker_sides: 0,
        ..BREADBOARD
    };
    assert_eq!(works("tufty2350", expected).1.pictures_begun_mid_refresh(), 0);
}

#[test]
fn a_picocalc_is_played_from_its_keyboard() {
    let chords = "up down left right k l j i u o enter bksp";
    works(
        "picocalc",
        Expected { address_mode: 0x48, bus_mhz: 25.0, chords, home: "esc", ..BREADBOARD },
    );
}

#[test]
fn the_report_gives_what_the_bus_allows_and_what_cannot_be_reached() {
    let cart = outside_cart("scroller", "", "screen.clear(Color::hex(screen.frame() << 3));");
    write(cart.path(), "demo.replay", "kyotai-replay 1\n130 a\n");
    declare(
        cart.path(),
        r#"controls = &[Control::new(&[Button::L], "Cast", ""), Control::new(&[Button::A, Button::R], "Hit", "")]"#,
    );
    let report = Image::of(&[cart.path()], "picopad2").report;
    // 320 × 240 × 16 bits at 62.5 MHz are 50.9 pictures a second.
    let rate = |key: &str| report["pictures_per_second"][key].as_f64().unwrap();
    assert!((49.5..51.5).contains(&rate("mean")) && rate("worst_second") >= 49.0, "{report}");
    assert_eq!(report["fits"], true);

    let on_a_tufty = fit(cart.path(), "tufty2350").succeeds();
    assert_eq!(
        (on_a_tufty.row("out of reach"), on_a_tufty.row("controls lost")),
        (vec!["l,", "r"], vec!["Cast"])
    );
    let slow =
        fit(cart.path(), "picocalc").fails_with(&["of 30; the largest cost is the display bus"]);
    assert!(Path::new(&slow.row("firmware").join(" ")).is_file());
    assert!((13.0..14.5).contains(&slow.figure("pictures a second", 0)), "{}", slow.output);
}

#[test]
fn both_cores_draw_and_slow_pictures_make_no_frame_late() {
    let cart = outside_cart("heavy", "", HEAVY_DRAW);
    declare(cart.path(), "pictures_per_second = 5");
    let report = &Image::of(&[cart.path()], "picopad2").report["carts"][0];
    let busy = |core: usize| report["model"]["cores_busy"][core].as_f64().unwrap();
    assert!(busy(0) > 0.9 && busy(1) > 0.8 && report["late_frames"] == 0, "{report}");
}

#[test]
fn saving_and_erasing_leave_the_music_as_it_is() {
    let update = "if io.frame() == 0 { io.music(assets::TUNE) }
        if io.pad(0).held(Button::B) { let byte = (io.frame() / 300) as u8; io.save_with(1, |all| { all.fill(byte); all.len() }) }";
    let cart = outside_cart("saver", update, "");
    write(
        cart.path(),
        "assets/tune.mml",
        "instrument tone sine\nA: @tone o4 v15 [c4 e4 g4 b4]16\n",
    );
    let image = Image::of(&[cart.path()], "pico2");
    let [(quiet, _), (saving, erasures)] = [&[][..], &["b"]].map(|keys| {
        let mut model = image.switch_on(vec![0; image.blank_flash().len()]);
        let at_first = model.erasures();
        model.hold(keys);
        model.run(6.5).unwrap();
        (model.take_sound(), model.erasures() - at_first)
    });
    assert!(
        erasures >= 3 && quiet[quiet.len() - 44_100..].iter().any(|levels| levels[0] > REST + 20)
    );
    assert_eq!(quiet.iter().zip(&saving).position(|(quiet, saving)| quiet != saving), None);
}

#[test]
fn the_trace_check_is_silent() {
    let image = Image::of_bring_up("pico2");
    let mut model = image.switch_on(image.blank_flash());
    press(&mut model, "home up a down a");
    model.take_sound();
    model.run(0.4).unwrap();
    assert!(model.take_sound().iter().all(|&levels| levels == [REST; 2]));
}

fn fault_screen(why: &str) -> Vec<u16> {
    let mut pixels = Vec::new();
    let mut console = Box::new(Console::<BringUp>::new(Panel::FULL, Language::English));
    console.show_fault(format_args!("{why}"), &mut |strip| pixels.extend(strip.pixels));
    pixels
}

#[test]
fn a_panic_or_a_hard_fault_shows_its_place_and_falls_silent() {
    let update = r#"if io.frame() == 0 { io.music(assets::TUNE) } assert!(!io.pad(0).held(Button::B), "out of lives");
        if io.pad(0).held(Button::X) { unsafe { (0x7000_0000 as *mut u32).write_volatile(1) } }"#;
    let cart = outside_cart("faulty", update, "screen.clear(Color::hex(screen.frame() << 3));");
    write(cart.path(), "assets/tune.mml", "instrument tone sine\nA: @tone o4 v15 [c1]8\n");
    let image = Image::of(&[cart.path()], "pico2");
    let after = |key| {
        let mut model = image.switch_on(image.blank_flash());
        assert!(pitch_hz(&model.take_sound(), 0).is_some());
        press(&mut model, key);
        model.take_sound();
        model.run(20.0 * FRAME_SECONDS).unwrap();
        assert!(model.take_sound().iter().all(|&levels| levels == [REST; 2]));
        picture(&model).to_vec()
    };
    assert!(after("b") == fault_screen("src/lib.rs:8\nout of lives"));

    let (shown, start) = (after("x"), fault_screen("Hard fault at 0x100"));
    assert!(
        (0..42).all(|row| shown[row * 320..][..8 + 19 * 6] == start[row * 320..][..8 + 19 * 6])
    );
}

#[test]
fn a_description_that_the_chip_cannot_follow_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let good = fs::read_to_string(root().join("runtime/boards/picopad2/board.toml")).unwrap();
    for (right, wrong, said) in [
        ("cs = 21", "cs = 4", "`cs` and the key `up` are both on pin 4"),
        ("cs = 21", "cs = 48", "the last is 47"),
        ("data = 19", "data = 11", "not SCK and TX of one SPI port"),
        ("mhz = 62.5", "mhz = 90", "1 to 75"),
        ("rotation = 90", "rotation = 45", "give 0, 90, 180 or 270"),
        ("[15]", "[13, 14]", "an even pin and the next"),
        ("\"y+a\"", "\"y+z\"", "\"z\", which is not among the `keys`"),
        ("\"y+a\"", "\"Y + B\"", "is given to two buttons"),
        ("start =", "begin =", "there is no button \"begin\""),
        ("invert", "inverted", "line 11"),
    ] {
        write(folder.path(), "board.toml", &good.replace(right, wrong));
        fit(Path::new("carts/hello"), folder.path()).fails_with(&["board.toml", said]);
    }
}
