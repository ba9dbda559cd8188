//! The settings screen, where Tetra explains each of the rules' numbers.

use kyotai::prelude::*;
use kyotai_kit::{Menu, ease};

use crate::rules::{River, Rules, Setting};
use crate::view::mascot::{self, Mood};
use crate::view::{BAR, WOOD, color, letter, scenery};
use crate::{assets, text};

const RESET_ROW: usize = Setting::ALL.len();
const DONE_ROW: usize = RESET_ROW + 1;
const ROW_PITCH: i32 = 16;
const REACTION_FRAMES: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Workshop {
    menu: Menu,
    /// Frames on this row.
    age: u32,
    /// How Tetra took the last change, and for how many more frames.
    reaction: (Mood, u32),
}

impl Workshop {
    pub(super) const OPEN: Self = Self { menu: Menu::TOP, age: 0, reaction: (Mood::Calm, 0) };

    /// Says whether the player has finished.
    pub(super) fn update(&mut self, io: &mut Io, rules: &mut Rules) -> bool {
        let before = self.menu;
        let chosen = self.menu.update(io, DONE_ROW + 1, assets::SFX_MOVE);
        self.age = if self.menu == before { self.age.saturating_add(1) } else { 0 };
        self.reaction.1 = self.reaction.1.saturating_sub(1);
        let pad = io.pad(0);
        if chosen == Some(DONE_ROW) || pad.pressed(Button::B) || pad.pressed(Button::Start) {
            io.play(assets::SFX_BACK);
            return true;
        }
        let wanted = match (Setting::ALL.get(self.menu.row), chosen, pad.steps().0) {
            (None, Some(_), _) => Rules::STANDARD,
            (None, ..) | (_, None, 0) => return false,
            (Some(&setting), None, step) => {
                rules.with(setting, i32::from(rules.get(setting)) + step)
            }
            // A goes round the values.
            (Some(&setting), Some(_), _) => {
                let next =
                    Some(rules.get(setting) + 1).filter(|next| setting.range().contains(next));
                rules.with(setting, next.unwrap_or(0).into())
            }
        };
        let changed = core::mem::replace(rules, wanted) != wanted || chosen.is_some();
        io.play(if changed { assets::SFX_ADJUST } else { assets::SFX_REFUSE });
        self.reaction = (if changed { Mood::Glad } else { Mood::Sorry }, REACTION_FRAMES);
        false
    }

    pub(super) fn draw(self, screen: &mut Screen, rules: Rules) {
        scenery::valley(screen, River::Ford);
        WOOD.draw(screen, (4, 6, 184, 208));
        for row in 0..=DONE_ROW {
            self.draw_row(screen, row, rules);
        }

        WOOD.draw(screen, (192, 6, 124, 80));
        screen.polygon([(238, 82), (254, 82), (250, 94)], color::INK);
        screen.polygon([(240, 80), (252, 80), (249, 91)], WOOD.paper);
        letter(screen, text::MASCOT, (201, 13)).color(WOOD.accent);
        let typed = if screen.language() == Language::Japanese { self.age } else { self.age * 2 };
        let (_, tip) = words(self.menu.row);
        letter(screen, tip, (201, 28)).wrap(108).line_gap(1).color(color::INK).reveal(typed);
        let mood = match self.reaction {
            (mood, 1..) => mood,
            _ if self.age < 40 => Mood::Talking,
            _ => Mood::Calm,
        };
        mascot::draw(screen, Vec2::pixels(206, 95), mood);

        scenery::planks(screen);
        BAR.draw(screen, text::SETTINGS_PROMPTS);
    }

    fn draw_row(self, screen: &mut Screen, row: usize, rules: Rules) {
        let (top, chosen) = (14 + row as i32 * ROW_PITCH, row == self.menu.row);
        if chosen {
            screen.rect((11, top + 1, 170, ROW_PITCH - 2), WOOD.accent);
            screen.rect((12, top, 168, ROW_PITCH), WOOD.accent);
        } else if row.is_multiple_of(2) && row < RESET_ROW {
            screen.rect((12, top, 168, ROW_PITCH), color::STRIPE);
        }
        let (ink, (name, _)) = (if chosen { WOOD.paper } else { color::INK }, words(row));
        let Some(&setting) = Setting::ALL.get(row) else {
            let buttons: &[Button] = if chosen { &[Button::A] } else { &[] };
            letter(screen, name, (96, top + 2)).center().buttons(buttons).color(ink);
            return;
        };
        letter(screen, name, (16, top + 2)).color(ink);
        let value = rules.get(setting);
        let altered = value != Rules::STANDARD.get(setting);
        let figure = match (altered, chosen) {
            (false, _) => ink,
            (true, true) => color::GOLD,
            (true, false) => color::RED,
        };
        letter(screen, value, (156, top + 2)).center().color(figure);
        let (range, nudge) = (setting.range(), ease::sway(self.age, 40, 1).round());
        for (arrow, way, end) in [("◀", -1, range.start()), ("▶", 1, range.end())] {
            if chosen && value != *end {
                screen.text(arrow, (156 + way * (15 + nudge), top + 2)).center().color(ink);
            }
        }
    }
}

fn words(row: usize) -> (Phrase, Phrase) {
    match row {
        RESET_ROW => text::RESET,
        DONE_ROW => text::DONE,
        _ => text::setting(Setting::ALL[row]),
    }
}
