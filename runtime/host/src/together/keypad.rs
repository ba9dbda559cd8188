//! Typing a code or an address with a pad.

use kyotai::prelude::*;
use kyotai_console::{Controls, Hotkey};
use kyotai_shell::{Stage, look};

const KEYS: [[char; 3]; 5] =
    [['1', '2', '3'], ['4', '5', '6'], ['7', '8', '9'], ['.', '0', ':'], [ERASE, DONE, DONE]];
const ERASE: char = '◀';
const DONE: char = '\n';
const LONGEST: usize = "255.255.255.255:65535".len();
const WIDE: i32 = 180;
const TALL: i32 = 140;

pub(super) enum Typed {
    Done,
    Back,
}

#[derive(Default)]
pub(super) struct Keypad {
    pub(super) text: String,
    at: (usize, usize),
}

fn area((column, row): (usize, usize)) -> (i32, i32, i32, i32) {
    let (x, y) = look::card_corner(WIDE, TALL);
    let (column, wide) = if KEYS[row][column] == DONE { (1, 86) } else { (column as i32, 42) };
    (x + 25 + column * 44, y + 28 + row as i32 * 22, wide, 20)
}

fn places() -> impl Iterator<Item = (usize, usize)> {
    (0..KEYS.len()).flat_map(|row| (0..3).map(move |column| (column, row)))
}

impl Keypad {
    /// B erases, and leaves once there is nothing to erase.
    pub(super) fn update(&mut self, stage: &mut Stage, controls: &Controls) -> Option<Typed> {
        let (pointer, (across, down)) = (stage.pointer(), stage.pad().steps());
        let turn =
            |at: usize, by: i32, len: usize| (at as i32 + by).rem_euclid(len as i32) as usize;
        let stepped = (turn(self.at.0, across, 3), turn(self.at.1, down, KEYS.len()));
        let under =
            pointer.at().and_then(|at| places().find(|&it| Rect::from(area(it)).contains(at)));
        let is_click = pointer.pressed(PointerButton::Primary);
        let next = under.filter(|_| pointer.moved() || is_click).unwrap_or(stepped);
        if std::mem::replace(&mut self.at, next) != next {
            stage.play(look::MOVE);
        }
        // The keys 1 and 2 are also the second keyboard player's Start and Select.
        let key = match controls.hotkey {
            Some(Hotkey::Digit(digit)) => char::from_digit(digit.into(), 10)?,
            _ if stage.cancelled() && self.text.is_empty() => return Some(Typed::Back),
            // That is Backspace, on a keyboard.
            _ if stage.cancelled() || stage.pad().pressed(Button::Select) => ERASE,
            _ if stage.pad().pressed(Button::Start) => DONE,
            _ if stage.confirmed() && (under.is_some() || !is_click) => KEYS[next.1][next.0],
            _ => return None,
        };
        match key {
            DONE => return Some(Typed::Done),
            ERASE => _ = self.text.pop(),
            _ if self.text.len() < LONGEST => self.text.push(key),
            _ => return None,
        }
        stage.play(if key == ERASE { look::BACK } else { look::CHOOSE });
        None
    }

    pub(super) fn draw(&self, screen: &mut Screen, title: Phrase) {
        let (x, y) = look::card(screen, title, WIDE, TALL);
        screen.rect((x, y + 2, WIDE, 20), look::INK);
        let caret = if screen.frame() % 40 < 20 { '_' } else { ' ' };
        screen.text(format_args!("{}{caret}", self.text), (x + 8, y + 6)).color(look::GOLD);
        for place in places() {
            let (area @ (x, y, wide, _), key) = (area(place), KEYS[place.1][place.0]);
            screen.rect(area, if area == self::area(self.at) { look::ROSE } else { look::RAISED });
            match key {
                DONE => {
                    _ = screen.text(look::OK.1, (x + wide / 2, y + 4)).center().shadow(look::INK)
                }
                _ => _ = screen.text(key, (x + wide / 2, y + 4)).center().shadow(look::INK),
            }
        }
        let erase: look::Prompt = (&[Button::B], Phrase::new("Erase", "けす"));
        look::footer(
            screen,
            &[
                (&[Button::A], Phrase::new("Type", "いれる")),
                if self.text.is_empty() { look::RETURN } else { erase },
                (&[Button::Start], look::OK.1),
            ],
        );
    }
}
