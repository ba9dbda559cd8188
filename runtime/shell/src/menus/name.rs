//! Three letters for the score table.

use kyotai::host::ShownScore;
use kyotai::prelude::*;
use kyotai_console::Name;

use crate::look::{self, DIM, GOLD, INK, MINT, RAISED, ROSE};
use crate::{Stage, assets};

/// Whoever is still hammering a button from the game must not sign by accident, so the page waits
/// for this long without a press.
const DEAF_FRAMES: u32 = 40;

/// The page on which a player signs a high score.
pub struct NameEntry {
    row: usize,
    score: u32,
    name: Name,
    place: usize,
    age: u32,
    quiet: u32,
}

impl NameEntry {
    /// For a score in this row of its table, starting from `name`.
    pub fn open(stage: &mut Stage, row: usize, score: u32, name: Name) -> Self {
        stage.swallow();
        stage.play(assets::SFX_RECORD);
        Self { row, score, name, place: 0, age: 0, quiet: 0 }
    }

    /// The score that is being signed.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Returns the name when the last letter is confirmed.
    pub fn update(&mut self, stage: &mut Stage) -> Option<Name> {
        self.age += 1;
        if self.quiet < DEAF_FRAMES {
            let is_pressing = stage.pad().any_pressed() || stage.confirmed();
            self.quiet = if is_pressing { 0 } else { self.quiet + 1 };
            return None;
        }
        let (across, down) = stage.pad().steps();
        let onward = i32::from(stage.confirmed()) - i32::from(stage.cancelled());
        if onward > 0 && self.place == 2 {
            stage.play(look::CHOOSE);
            return Some(self.name);
        }
        let letter = &mut self.name.0[self.place];
        *letter = super::cycle(Name::LETTERS.as_bytes(), *letter as u8, -down).into();
        self.place = (self.place as i32 + across + onward).clamp(0, 2) as usize;
        if (across, down, onward) != (0, 0, 0) {
            stage.play(look::MOVE);
        }
        None
    }

    /// Draws it, with the footer.
    pub fn draw(&self, screen: &mut Screen) {
        let is_a_time = Time::of_score(self.score).is_some();
        let title = match is_a_time {
            true => Phrase::new("New best time!", "ベストタイム たっせい！"),
            false => Phrase::new("New high score!", "ハイスコア たっせい！"),
        };
        let (_, y) = look::card(screen, title, 200, 122);
        let counted =
            u64::from(self.score) * u64::from(self.age.min(DEAF_FRAMES)) / u64::from(DEAF_FRAMES);
        let shown = ShownScore(if is_a_time { self.score } else { counted as u32 });
        screen.text(shown, (WIDTH / 2, y + 2)).center().scale(2).color(GOLD).outline(INK);
        let (before, after) = match screen.language() {
            Language::Japanese => ("", "位"),
            _ => ("Rank ", ""),
        };
        let rank = format_args!("{before}{}{after}", self.row + 1);
        screen.text(rank, (WIDTH / 2, y + 30)).center().color(MINT);
        for (place, letter) in self.name.0.into_iter().enumerate() {
            let (x, selected) = (WIDTH / 2 + (place as i32 - 1) * 42, place == self.place);
            screen.rect((x - 17, y + 60, 34, 44), INK);
            screen.rect((x - 16, y + 61, 32, 42), if selected { ROSE } else { RAISED });
            let color = if selected { Color::WHITE } else { DIM };
            screen.text(letter, (x - 2, y + 63)).center().scale(3).color(color).shadow(INK);
            if selected {
                let sway = look::sway(screen, 1);
                screen.text("▲", (x, y + 47 - sway)).center().color(GOLD);
                screen.text("▼", (x, y + 106 + sway)).center().color(GOLD);
            }
        }
        let letter: look::Prompt = (&[Button::Up, Button::Down], Phrase::new("Letter", "もじ"));
        look::footer(screen, &[letter, look::OK, look::RETURN]);
    }
}
