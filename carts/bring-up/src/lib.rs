//! The first cart to run on a new board: colours, orientation, buttons, tones and a save.
//!
//! The middle 160×128 pixels hold all that has to be read, so a small, cropped panel shows it too.
#![no_std]
use kyotai::prelude::*;

kyotai::cart!(
    BringUp,
    id = "bring-up",
    title = "Bring-up",
    title_ja = "きばんテスト",
    how_to_play = "Tests a board's panel, buttons, sound and saves.",
    how_to_play_ja = "きばんの画面、ボタン、音、セーブをためします。",
    controls = &[
        Control::new(&[Button::A], "440 Hz", "440 Hz"),
        Control::new(&[Button::X, Button::Y], "Left, right", "左、右"),
        Control::new(&[Button::B], "Count and save", "かぞえてセーブ"),
    ],
);

const SAVE_VERSION: u16 = 1;
/// Each is named on the screen, which shows up swapped channels, swapped bytes and inversion.
const BARS: [(char, Color); 8] = [
    ('W', Color::WHITE),
    ('Y', Color::hex(0xffff00)),
    ('C', Color::hex(0x00ffff)),
    ('G', Color::hex(0x00ff00)),
    ('M', Color::hex(0xff00ff)),
    ('R', Color::hex(0xff0000)),
    ('B', Color::hex(0x0000ff)),
    ('K', Color::BLACK),
];

/// All of the cart's state.
#[derive(Clone)]
pub struct BringUp {
    /// A bit for each button that is down, and for each that has ever been.
    held: u16,
    tried: u16,
    count: u32,
}

impl Cart for BringUp {
    const POWER_ON: Self = Self { held: 0, tried: 0, count: 0 };

    fn boot(&mut self, io: &mut Io) {
        let bytes = io.saved().and_then(|save| save.bytes.try_into().ok());
        self.count = bytes.map_or(0, u32::from_le_bytes);
    }

    fn update(&mut self, io: &mut Io) {
        let pad = io.pad(0);
        self.held =
            Button::ALL.into_iter().filter(|&button| pad.held(button)).map(Button::bit).sum();
        self.tried |= self.held;
        for (button, pan) in [(Button::A, 0), (Button::X, -1), (Button::Y, 1)] {
            if pad.pressed(button) {
                io.play(assets::TONE).pan(pan.into());
            }
        }
        if pad.pressed(Button::B) {
            self.count += 1;
            io.save(SAVE_VERSION, &self.count.to_le_bytes());
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::NAVY);
        draw_ramps(screen);
        draw_edges(screen);
        draw_bars(screen);
        self.draw_buttons(screen);

        screen.text(Phrase::new("A:440Hz X:left Y:right", "A:440Hz X:左 Y:右"), (84, 128));
        let saved = Phrase::new("B:count and save", "B:かぞえてセーブ").get(screen.language());
        screen.text(format_args!("{saved} {}", self.count), (84, 141));
        screen.text(Phrase::new("Home:check the trace", "Home:トレースの検査"), (84, 154));
        // It crosses in a second, to set against a watch.
        screen.rect(Rect::pixels(84, 171, 152, 6), Color::BLACK);
        screen.rect(
            Rect::pixels(84, 171, (screen.frame() % 60 + 1) as i32 * 152 / 60, 6),
            Color::CYAN,
        );
    }
}

impl BringUp {
    fn draw_buttons(&self, screen: &mut Screen) {
        for (place, button) in (0..).zip(Button::ALL) {
            let key = Rect::pixels(84 + place % 4 * 38, 88 + place / 4 * 13, 36, 11);
            let color = match (self.held & button.bit(), self.tried & button.bit()) {
                (0, 0) => Color::GRAY,
                (0, _) => Color::GREEN,
                _ => Color::YELLOW,
            };
            screen.rect(key, color);
            screen
                .text(button.name(), key.center() - (0, 3))
                .font(Font::Small)
                .center()
                .color(Color::BLACK);
        }
    }
}

fn draw_bars(screen: &mut Screen) {
    for (place, (letter, color)) in (0..).zip(BARS) {
        let bar = Rect::pixels(84 + place * 19, 60, 19, 24);
        screen.rect(bar, color);
        screen.text(letter, bar.center() - (0, 6)).center().outline(Color::BLACK);
    }
}

/// Every level of red, green and blue: a bit that is lost or out of place breaks a ramp.
fn draw_ramps(screen: &mut Screen) {
    for step in 0..64 {
        let level = step as u8 * 4;
        let colors = [Color::rgb(level, 0, 0), Color::rgb(0, level, 0), Color::rgb(0, 0, level)];
        for (row, color) in (0..).zip(colors) {
            screen.rect(Rect::pixels(32 + step * 4, 188 + row * 10, 4, 10), color);
        }
    }
}

/// The outermost pixels, and which way is up.
fn draw_edges(screen: &mut Screen) {
    screen.rect(Rect::SCREEN, Color::WHITE).border(1);
    screen.text(Phrase::new("Top left", "左上"), (4, 3));
    screen.text(Phrase::new("Top right", "右上"), (WIDTH - 4, 3)).right();
    screen.text(Phrase::new("Bottom left", "左下"), (4, HEIGHT - 15));
    screen.text(Phrase::new("Bottom right", "右下"), (WIDTH - 4, HEIGHT - 15)).right();
    screen.polygon([(160, 12), (180, 34), (140, 34)], Color::WHITE);
    screen.rect(Rect::pixels(153, 34, 14, 16), Color::WHITE);
}
