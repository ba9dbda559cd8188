//! The menu that Home opens.

use kyotai::prelude::*;

use crate::measure::Verdict;

/// It fits the middle of a cropped 160×128 panel.
const PANEL: Rect = Rect::pixels(84, 66, 152, 108);
const ROW_HEIGHT: i32 = 17;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Choice {
    Resume,
    Language,
    Restart,
    CheckTrace,
}

const CHOICES: [(Choice, Phrase); 4] = [
    (Choice::Resume, Phrase::new("Resume", "つづける")),
    (Choice::Language, Phrase::new("日本語", "English")),
    (Choice::Restart, Phrase::new("Restart", "はじめから")),
    (Choice::CheckTrace, Phrase::new("Restart and check", "検査してはじめから")),
];

#[derive(Clone, Copy, Default)]
pub(crate) struct Menu {
    row: usize,
    verdict: Option<Verdict>,
}

impl Menu {
    pub(crate) fn showing(verdict: Verdict) -> Self {
        Self { row: 0, verdict: Some(verdict) }
    }

    /// `pressed` is the buttons that went down, on any pad.
    pub(crate) fn update(&mut self, pressed: u16) -> Option<Choice> {
        let went_down = |button: Button| pressed & button.bit() != 0;
        let (down, up) = (usize::from(went_down(Button::Down)), usize::from(went_down(Button::Up)));
        self.row = (self.row + CHOICES.len() + down - up) % CHOICES.len();
        if went_down(Button::B) {
            return Some(Choice::Resume);
        }
        went_down(Button::A).then_some(CHOICES[self.row].0)
    }

    pub(crate) fn draw(&self, screen: &mut Screen, save_failed: bool) {
        screen.set_layer(u8::MAX);
        screen.set_camera(Vec2::ZERO);
        screen.set_clip(Rect::SCREEN);
        screen.fade(Color::BLACK, 16);
        screen.rect(PANEL, Color::NAVY);
        screen.rect(PANEL, Color::WHITE).border(1);
        self.draw_heading(screen, save_failed);
        for (row, (_, label)) in CHOICES.into_iter().enumerate() {
            let at = PANEL.corner + (26, 32 + ROW_HEIGHT * row as i32);
            let color = if row == self.row { Color::YELLOW } else { Color::WHITE };
            screen.text(label, at).color(color);
            if row == self.row {
                screen.text('▶', at - (16, 0)).color(color);
            }
        }
    }

    fn draw_heading(&self, screen: &mut Screen, save_failed: bool) {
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
            None if save_failed => ("Cannot save", "セーブできません", None, Color::RED),
            None => ("Paused", "ポーズ", None, Color::CYAN),
        };
        let words = Phrase::new(en, ja).get(screen.language());
        let at = (PANEL.center().x, PANEL.top() + 9);
        match number {
            Some(number) => {
                drop(screen.text(format_args!("{words} {number}"), at).center().color(color))
            }
            None => drop(screen.text(words, at).center().color(color)),
        }
    }
}
