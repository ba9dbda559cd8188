//! The title, where the rival is chosen.

use kyotai::prelude::*;
use kyotai_kit::{confirmed, ease};

use crate::computer::Level;
use crate::puzzles::Puzzle;
use crate::records::Records;
use crate::rules::Side;
use crate::table::{Mood, Seats};
use crate::view::{GOLD, INK, PANEL, cast, garden, letter};
use crate::{assets, layout, text};

/// Where the four rivals sit, and then the pair of cats.
const PLACES: [i32; 5] = [32, 88, 146, 202, 274];
const CUSHIONS: Rect = Rect::pixels(0, 112, WIDTH, 70);
const SIGN: Rect = Rect::pixels(8, 184, WIDTH - 16, 54);
const PUZZLES: Rect = Rect::pixels(14, 82, 118, 24);
const OPTION: Rect = Rect::pixels(18, 216, 150, 18);

const LETTER_PITCH: i32 = 42;
/// A wave runs along the logo this often, and each letter takes this long to turn.
const LOGO_PERIOD: u32 = 200;
const LETTER_FRAMES: u32 = 18;

/// Who is to play.
#[derive(Clone, Copy)]
pub(crate) struct Lineup {
    place: usize,
    /// The side that one person takes against a rival.
    side: Side,
    two_pads: bool,
    pub(super) puzzle: Puzzle,
}

impl Lineup {
    pub(crate) const FIRST: Self =
        Self { place: 0, side: Side::Black, two_pads: false, puzzle: Puzzle(0) };
    /// Those who meet over a network have come to play each other.
    pub(crate) const APART: Self = Self { place: Level::ALL.len(), two_pads: true, ..Self::FIRST };

    pub(super) fn seats(self) -> Seats {
        match Level::ALL.get(self.place) {
            Some(&level) => Seats::Solo(self.side, level),
            None if self.two_pads => Seats::TwoPads,
            None => Seats::OnePad,
        }
    }

    pub(super) const fn step(&mut self, by: i32) {
        self.place = (self.place as i32 + by).rem_euclid(PLACES.len() as i32) as usize;
    }

    pub(super) fn wants_puzzles(io: &Io) -> bool {
        io.pad(0).pressed(Button::X) || layout::clicked(io, PUZZLES)
    }

    /// Says whether the choice is made.
    pub(super) fn update(&mut self, io: &mut Io) -> bool {
        let (before, pad) = (self.seats(), io.pad(0));
        self.step(pad.steps().0);
        if let Some(at) = layout::pointed(io).filter(|&at| CUSHIONS.contains(at)) {
            let nearest = (0..PLACES.len()).min_by_key(|&place| (at.x - PLACES[place]).abs());
            self.place = nearest.unwrap_or(self.place);
        }
        let option_clicked = layout::clicked(io, OPTION);
        if pad.pressed(Button::Up) || pad.pressed(Button::Down) || option_clicked {
            match self.seats().rival() {
                Some(_) => self.side = self.side.other(),
                None => self.two_pads = !self.two_pads || io.is_apart(),
            }
        }
        if self.seats() != before {
            io.play(assets::SFX_FLIP).pitch([0, 2, 5, 7, 9][self.place]);
        }
        confirmed(io) || layout::click(io).is_some() && !option_clicked
    }

    pub(super) fn draw(self, screen: &mut Screen, age: u32, records: Records) {
        garden::draw_around(screen, self.seats(), SIGN);
        draw_logo(screen, age);
        if records.best > 0 {
            let label = text::BEST.get(screen.language());
            let at = (WIDTH / 2, 6);
            letter(screen, format_args!("{label} {}", records.best), at)
                .center()
                .color(GOLD)
                .outline(INK);
        }
        PANEL.draw(screen, PUZZLES);
        let (label, solved) = (text::PUZZLES.get(screen.language()), records.solved());
        letter(
            screen,
            format_args!("{label} {solved}/{}", Puzzle::COUNT),
            PUZZLES.center() - (0, 6),
        )
        .center()
        .buttons(&[Button::X])
        .color(INK);
        let floor = CUSHIONS.bottom();
        for (place, x) in PLACES.into_iter().enumerate() {
            let (mood, shade) = if place == self.place { (Mood::Glad, 0) } else { (Mood::Calm, 7) };
            let mut seat = |level, side, x: i32| {
                let pose = cast::pose(cast::sheet(level, side), mood, age + x as u32);
                let flipped = side == Side::White;
                screen
                    .sprite(pose, (x, floor))
                    .origin((28, 56))
                    .flip_x_if(flipped)
                    .tint(INK, shade);
            };
            if let Some(&level) = Level::ALL.get(place) {
                seat(Some(level), Side::Black, x);
                if records.has_beaten(level) {
                    screen.sprite(assets::CROWN, (x + 10, floor - 13));
                }
            } else {
                seat(None, Side::White, x + 17);
                seat(None, Side::Black, x - 17);
            }
        }
        screen.sprite(assets::ARROW, (PLACES[self.place] - 7, ease::sway(age, 40, 2) + 113));
        self.draw_sign(screen);
    }

    fn draw_sign(self, screen: &mut Screen) {
        PANEL.draw(screen, SIGN);
        let (left, right) = (SIGN.left() + 11, SIGN.right() - 11);
        let line = |number: i32| SIGN.top() + 6 + number * 14;
        let (name, about, option) = match self.seats().rival() {
            Some(level) => {
                let stars = text::STARS[level as usize];
                letter(screen, stars, (left + 56, line(0))).color(PANEL.accent);
                let rival = text::rival(level);
                (rival.name, rival.about, text::YOUR_SIDE[self.side as usize])
            }
            None => (text::TWO_PLAYERS, text::ABOUT_TWO, text::PADS[usize::from(self.two_pads)]),
        };
        letter(screen, name, (left, line(0))).color(PANEL.accent);
        letter(screen, about, (left, line(1))).color(INK);
        letter(screen, option, (left, line(2))).buttons(&[Button::Up, Button::Down]).color(INK);
        letter(screen, text::WHO, (right, line(0) + 1))
            .right()
            .buttons(&[Button::Left, Button::Right])
            .color(INK);
        letter(screen, text::START, (right, line(2)))
            .right()
            .buttons(&[Button::A])
            .color(PANEL.accent);
    }
}

fn draw_logo(screen: &mut Screen, age: u32) {
    let sheet =
        if screen.language() == Language::Japanese { assets::LOGO_JA } else { assets::LOGO_EN };
    let letters = sheet.frames() / 2;
    for letter in 0..letters {
        let time = age.saturating_sub(letter * 5);
        let turn = ease::linear(time % LOGO_PERIOD, LOGO_PERIOD - LETTER_FRAMES..LOGO_PERIOD);
        let face = (letter + time / LOGO_PERIOD + u32::from(turn > fix!(0.5))) % 2;
        let angle = Angle::turns(turn / 2);
        let x = WIDTH / 2 + (2 * letter as i32 + 1 - letters as i32) * LETTER_PITCH / 2;
        let y = Fix::int(-24).lerp(Fix::int(52), ease::overshoot(time, 0..24)) - angle.sin() * 10;
        let disc = screen.sprite(sheet.frame(letter * 2 + face), (x, y));
        disc.centered().stretch((angle.cos().abs().max(fix!(0.12)), 1));
    }
}
