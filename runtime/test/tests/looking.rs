//! A test can read the screen, check its meters and save it.

use kyotai::host::{Declared, Info};
use kyotai::prelude::*;
use kyotai_format::output::EchoFrame;
use kyotai_test::{Console, ContactSheet};

#[derive(Clone)]
struct Signs {
    is_crowded: bool,
}

impl Cart for Signs {
    const POWER_ON: Self = Self { is_crowded: false };

    fn update(&mut self, io: &mut Io) {
        self.is_crowded = io.pad(0).held(Button::B);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.set_camera((100, 0));
        screen.text(Phrase::new("Jump", "ジャンプ"), (110, 20)).buttons(&[Button::A]);
        screen.text("Off the screen", (500, 20));
        screen.text("Measured", (110, 20)).measure();
        screen.set_camera((0, 0));
        screen.text("over the gap ahead", (0, 50)).wrap(50).reveal(11).shadow(Color::RED);
        screen.text("", (0, 120)).buttons(&[Button::X]);
        screen.text("Far", (200, 120));
        screen.text("Near", (40, 120));
        for _ in 0..3000 * u32::from(self.is_crowded) {
            screen.rect((0, 0, 1, 1), Color::RED);
        }
    }
}

impl Declared for Signs {
    const INFO: Info = Info::new("signs", None, 0, "");

    type EchoRoom = [EchoFrame; 0];
    type TrackerRoom = [kyotai_format::tracker::Slot; 0];

    fn rom() -> &'static [u8] {
        hello::Hello::rom()
    }
}

#[test]
fn a_bot_reads_what_is_shown_and_no_more() {
    let console = Console::<Signs>::new();
    let screen = console.read();
    assert_eq!(screen.captions.len(), 5, "{screen}");
    assert_eq!(screen.find("jump").unwrap().area.corner, Vec2::pixels(10, 20));
    assert!(screen.says("over the gap") && !screen.says("ahead"), "{screen}");
    assert_eq!(screen.buttons_for("Near"), Some(&[Button::X][..]));
    assert_eq!(screen.buttons_for("Far"), None);
    assert!(screen.offers(Button::A) && !screen.offers(Button::B));
    let japanese = console.in_language(Language::Japanese).read();
    assert_eq!(japanese.buttons_for("ジャンプ"), Some(&[Button::A][..]));
}

#[test]
#[should_panic = "something was lost in frame 1"]
fn dropped_commands_are_not_clean() {
    let mut console = Console::<Signs>::new();
    console.assert_clean();
    console.hold(&[Button::B], 1);
    console.assert_clean();
}

#[test]
fn a_contact_sheet_has_both_languages_enlarged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/sheet.png");
    let mut sheet = ContactSheet::default();
    (0..3).for_each(|_| sheet.add_both(&Console::<Signs>::new()));
    sheet.save(&path, 2);
    let saved = image::open(path).unwrap();
    assert_eq!((saved.width(), saved.height()), (2584, 968));
    let cell = |column: u32| saved.crop_imm(column * 648, 0, 640, 480);
    assert!(cell(0) == cell(2) && cell(0) != cell(1));
}
