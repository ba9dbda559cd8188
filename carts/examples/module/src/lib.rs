//! A tracker module as music: lamps follow its rows, and its eight channels can be switched off.
#![no_std]
use kyotai::prelude::*;

kyotai::cart!(
    Game,
    id = "module",
    title = "Module",
    title_ja = "モジュール",
    controls = &[
        Control::new(Control::DPAD, "Choose a channel", "チャンネルを えらぶ"),
        Control::new(&[Button::A], "Mute", "ミュート"),
        Control::new(&[Button::B], "Fade out or play", "フェードアウト / さいせい"),
    ],
);

const ROWS_IN_BEAT: i32 = 4;
const ROWS_IN_BAR: i32 = 16;
const BARS: i32 = 20;
const FADE_FRAMES: u16 = 90;
const NIGHT: Color = Color::hex(0x0c1024);
const UNLIT: Color = Color::hex(0x2c3860);

/// Each channel's name and colour, and the rows of a bar in which it is mostly heard.
const CHANNELS: [(Phrase, Color, u16); 8] = [
    (Phrase::new("Kick", "キック"), Color::RED, 0b1000_0010_1000_0000),
    (Phrase::new("Snare", "スネア"), Color::ORANGE, 0b0000_1000_0000_1000),
    (Phrase::new("Hat", "ハット"), Color::YELLOW, 0b1010_1010_1010_1010),
    (Phrase::new("Bass", "ベース"), Color::GREEN, 0b1001_0010_1001_0010),
    (Phrase::new("Pad L", "パッド左"), Color::BLUE, 0b1111_1111_1111_1111),
    (Phrase::new("Pad R", "パッド右"), Color::BLUE, 0b1111_1111_1111_1111),
    (Phrase::new("Bell", "ベル"), Color::PINK, 0b0010_0100_0010_0100),
    (Phrase::new("Lead", "リード"), Color::WHITE, 0b1010_1010_1010_1010),
];

/// All of the game's state.
#[derive(Clone)]
pub struct Game {
    /// The row that the music is at. `draw` cannot ask for it, so it is kept here.
    pub row: Option<i32>,
    chosen: usize,
    is_muted: [bool; CHANNELS.len()],
}

impl Cart for Game {
    const POWER_ON: Self = Game { row: None, chosen: 0, is_muted: [false; _] };

    fn boot(&mut self, io: &mut Io) {
        io.music(assets::HARBOR);
    }

    fn update(&mut self, io: &mut Io) {
        let pad = io.pad(0);
        for (button, step) in [(Button::Down, 1), (Button::Up, CHANNELS.len() - 1)] {
            if pad.pressed(button) {
                self.chosen = (self.chosen + step) % CHANNELS.len();
                io.play(assets::SFX_CLICK);
            }
        }
        if pad.pressed(Button::A) {
            self.is_muted[self.chosen] ^= true;
            self.mute(io);
        }
        self.row = io.music_beat().map(|beat| (beat * ROWS_IN_BEAT).floor());
        match self.row {
            Some(_) if pad.pressed(Button::B) => io.stop_music(FADE_FRAMES),
            None if pad.pressed(Button::B) => io.music(assets::HARBOR),
            _ => {}
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.rect((0, 0, WIDTH, HEIGHT), NIGHT);
        screen.text("harbor.xm", (16, 12));
        for bar in 0..BARS {
            let is_reached = self.row.is_some_and(|row| row / ROWS_IN_BAR >= bar);
            screen.rect((106 + 10 * bar, 15, 8, 6), if is_reached { Color::YELLOW } else { UNLIT });
        }
        for (channel, (name, color, rows)) in CHANNELS.into_iter().enumerate() {
            let top = 38 + 22 * channel as i32;
            if channel == self.chosen {
                screen.rect((10, top - 3, 300, 22), Color::NAVY);
            }
            screen.text(name, (16, top + 2));
            let color = if self.is_muted[channel] { Color::GRAY.mix(NIGHT, 12) } else { color };
            for step in 0..ROWS_IN_BAR {
                let lamp = if rows << step & 0x8000 != 0 { color } else { UNLIT };
                let is_now = self.row.is_some_and(|row| row % ROWS_IN_BAR == step);
                let lamp = if is_now { lamp.mix(Color::WHITE, 8) } else { lamp.mix(NIGHT, 14) };
                screen.rect((76 + 14 * step + 2 * (step / ROWS_IN_BEAT), top, 12, 16), lamp);
            }
        }
        screen.text(Phrase::new("Mute", "ミュート"), (16, 220)).buttons(&[Button::A]);
        let other = match self.row {
            Some(_) => Phrase::new("Fade out", "フェードアウト"),
            None => Phrase::new("Play", "さいせい"),
        };
        screen.text(other, (304, 220)).right().buttons(&[Button::B]);
    }
}

impl Game {
    fn mute(&self, io: &mut Io) {
        let (mut letters, mut count) = ([0; CHANNELS.len()], 0);
        for (letter, _) in (b'A'..).zip(self.is_muted).filter(|&(_, is_muted)| is_muted) {
            letters[count] = letter;
            count += 1;
        }
        io.mute_tracks(str::from_utf8(&letters[..count]).unwrap_or_default());
    }
}
