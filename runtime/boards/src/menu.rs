//! The menu that Home opens.

use kyotai::prelude::*;
use kyotai_console::{Kept, KeptSaves, words};

use crate::measure::Verdict;

/// It fits the middle of a cropped 160×128 panel.
const PANEL: Rect = Rect::pixels(84, 58, 152, 124);
const ROW_HEIGHT: i32 = 17;
const SHOWN_ROWS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Choice {
    Resume,
    Language,
    KeptSaves,
    BringBack(Kept),
    Restart,
    CheckTrace,
}

const CHOICES: [(Choice, Phrase); SHOWN_ROWS] = [
    (Choice::Resume, Phrase::new("Resume", "つづける")),
    (Choice::Language, Phrase::new("日本語", "English")),
    (Choice::KeptSaves, words::KEPT_SAVES),
    (Choice::Restart, Phrase::new("Restart", "はじめから")),
    (Choice::CheckTrace, Phrase::new("Restart and check", "検査してはじめから")),
];

#[derive(Clone, Copy, Default)]
pub(crate) struct Menu {
    row: usize,
    is_on_kept_saves: bool,
    verdict: Option<Verdict>,
}

impl Menu {
    pub(crate) fn showing(verdict: Verdict) -> Self {
        Self { verdict: Some(verdict), ..Self::default() }
    }

    fn rows(self, kept: &KeptSaves) -> impl Iterator<Item = (Choice, Phrase)> {
        let is_of_use = |(choice, _): &_| *choice != Choice::KeptSaves || !kept.is_empty();
        let main = CHOICES.into_iter().filter(is_of_use).filter(move |_| !self.is_on_kept_saves);
        let saves = kept.iter().map(|&kept| (Choice::BringBack(kept), kept.why.label()));
        main.chain(saves.filter(move |_| self.is_on_kept_saves))
    }

    /// `pressed` is the buttons that went down, on any pad.
    pub(crate) fn update(&mut self, pressed: u16, kept: &KeptSaves) -> Option<Choice> {
        let went_down = |button: Button| pressed & button.bit() != 0;
        let (down, up) = (usize::from(went_down(Button::Down)), usize::from(went_down(Button::Up)));
        let count = self.rows(kept).count();
        self.row = (self.row + count + down - up) % count.max(1);
        if went_down(Button::B) {
            return (!core::mem::take(self).is_on_kept_saves).then_some(Choice::Resume);
        }
        let (choice, _) = self.rows(kept).nth(self.row).filter(|_| went_down(Button::A))?;
        if choice == Choice::KeptSaves {
            *self = Self { is_on_kept_saves: true, ..Self::default() };
            return None;
        }
        Some(choice)
    }

    pub(crate) fn draw(&self, screen: &mut Screen, kept: &KeptSaves) {
        screen.fade(Color::BLACK, 16);
        screen.rect(PANEL, Color::NAVY);
        screen.rect(PANEL, Color::WHITE).border(1);
        let heading_at = (PANEL.center().x, PANEL.top() + 9);
        match kept.get(self.row).filter(|_| self.is_on_kept_saves) {
            Some(kept) if kept.played_minutes.is_some() => {
                screen.text(kept.play(screen.language()), heading_at).center().color(Color::CYAN);
            }
            Some(_) => _ = screen.text(words::KEPT_SAVES, heading_at).center().color(Color::CYAN),
            None => self.draw_heading(screen, heading_at),
        }
        let hidden = self.row.saturating_sub(SHOWN_ROWS - 1);
        for (row, (_, label)) in self.rows(kept).enumerate().skip(hidden).take(SHOWN_ROWS) {
            let at = PANEL.corner + (26, 32 + ROW_HEIGHT * (row - hidden) as i32);
            let color = if row == self.row { Color::YELLOW } else { Color::WHITE };
            screen.text(label, at).color(color);
            if row == self.row {
                screen.text('▶', at - (16, 0)).color(color);
            }
        }
    }

    fn draw_heading(&self, screen: &mut Screen, at: (Fix, Fix)) {
        let (en, ja, number, color) = match self.verdict {
            Some(Verdict::Equal { frames }) => {
                ("Frames right:", "正常:", Some(frames), Color::GREEN)
            }
            Some(Verdict::Differs { frame }) => {
                ("Wrong at frame", "異常:", Some(frame), Color::RED)
            }
            Some(Verdict::NoChecks) => {
                ("No demo to check", "デモがありません", None, Color::ORANGE)
            }
            None => ("Paused", "ポーズ", None, Color::CYAN),
        };
        let words = Phrase::new(en, ja).get(screen.language());
        match number {
            Some(number) => {
                drop(screen.text(format_args!("{words} {number}"), at).center().color(color))
            }
            None => drop(screen.text(words, at).center().color(color)),
        }
    }
}
