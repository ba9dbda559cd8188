//! A list of rows with a cursor.

use kyotai::prelude::*;
use kyotai_console::Text;

use crate::Stage;
use crate::look::{self, DIM, EDGE, GOLD, MINT, RAISED, ROSE};

const WIDE: i32 = 224;
const ROW: i32 = 16;
const VISIBLE: usize = 10;

/// What a row shows on its right, which left and right change.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Value {
    /// Words.
    Words(Phrase),
    /// On or off.
    Switch(bool),
    /// So many out of ten.
    Level(u8),
    /// A language, in its own words.
    Language(Language),
}

/// One row. `T` says which.
#[derive(Clone, Copy)]
pub struct Row<'a, T> {
    id: T,
    label: Text<'a>,
    value: Option<Value>,
    enabled: bool,
}

impl<'a, T> Row<'a, T> {
    /// A row that can be chosen.
    pub fn new(id: T, label: impl Into<Text<'a>>) -> Self {
        Self { id, label: label.into(), value: None, enabled: true }
    }

    /// With a value.
    #[must_use]
    pub fn showing(self, value: Value) -> Self {
        Self { value: Some(value), ..self }
    }

    /// Greyed out unless `enabled`.
    #[must_use]
    pub fn only_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

/// What the player did with a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<T> {
    /// Chose a row, with a step of 1, or stepped its value by -1 or 1.
    Row(T, i32),
    /// Left it.
    Back,
}

/// The cursor of a menu. The rows are given anew on each call, so they are never out of date.
#[derive(Clone, Copy, Default)]
pub struct Menu {
    row: usize,
    top: usize,
}

impl Menu {
    /// On the first row.
    pub const NEW: Self = Self { row: 0, top: 0 };

    /// Moves the cursor by pad or pointer.
    pub fn update<T: Copy>(&mut self, stage: &mut Stage, rows: &[Row<T>]) -> Option<Choice<T>> {
        let (pointer, (across, down)) = (stage.pointer(), stage.pad().steps());
        // The list may have grown shorter.
        self.row = self.row.min(rows.len() - 1);
        let clicked = pointer.pressed(PointerButton::Primary);
        let area = |row: usize| Rect::from(self.area(rows.len(), row));
        let under =
            pointer.at().and_then(|at| self.shown(rows).find(|&row| area(row).contains(at)));
        let stepped = (self.row as i32 + down).rem_euclid(rows.len() as i32) as usize;
        let next = under.filter(|_| pointer.moved() || clicked).unwrap_or(stepped);
        if core::mem::replace(&mut self.row, next) != next {
            stage.play(look::MOVE);
        }
        self.top = self.top.clamp(next.saturating_sub(VISIBLE - 1), next);

        let (row, (x, y, ..)) = (rows[next], self.area(rows.len(), next));
        stage.point_at(row.label, (x, y));
        let (sound, choice) = if stage.cancelled() {
            (look::BACK, Some(Choice::Back))
        } else if across != 0 && row.value.is_some() {
            (look::MOVE, Some(Choice::Row(row.id, across)))
        } else if !stage.confirmed() || clicked && under.is_none() {
            return None;
        } else if row.enabled {
            let on_left_arrow = pointer.at().is_some_and(|at| (170..205).contains(&at.x.floor()));
            let step = if clicked && on_left_arrow && row.value.is_some() { -1 } else { 1 };
            (look::CHOOSE, Some(Choice::Row(row.id, step)))
        } else {
            (look::REFUSE, None)
        };
        stage.play(sound);
        choice
    }

    pub(super) fn row(self) -> usize {
        self.row
    }

    /// Each row that is in view, and where words on its right would end.
    pub(super) fn right_ends<T>(
        self,
        rows: &[Row<T>],
    ) -> impl Iterator<Item = (usize, (i32, i32))> {
        self.shown(rows).map(move |row| {
            let (x, y, ..) = self.area(rows.len(), row);
            (row, (x + WIDE - 4, y + 2))
        })
    }

    fn shown<T>(self, rows: &[Row<T>]) -> core::ops::Range<usize> {
        self.top..rows.len().min(self.top + VISIBLE)
    }

    fn area(self, rows: usize, row: usize) -> (i32, i32, i32, i32) {
        let (x, y) = look::card_corner(WIDE, rows.min(VISIBLE) as i32 * ROW);
        (x, y + (row - self.top) as i32 * ROW, WIDE, ROW)
    }

    /// Draws the menu on a card, and the footer.
    pub fn draw<T>(self, screen: &mut Screen, title: impl Words, rows: &[Row<T>]) {
        look::card(screen, title, WIDE, rows.len().min(VISIBLE) as i32 * ROW);
        for number in self.shown(rows) {
            let (row, area @ (x, y, ..)) = (&rows[number], self.area(rows.len(), number));
            let selected = number == self.row;
            if selected {
                screen.rect(area, if row.enabled { ROSE } else { RAISED });
                screen.text("▶", (x + 3 + look::sway(screen, 1), y + 2)).color(GOLD);
            }
            let color = if row.enabled { Color::WHITE } else { EDGE.mix(RAISED, 12) };
            let room = WIDE - 18 - if row.value.is_some() { 92 } else { 0 };
            look::line(screen, row.label, (x + 18, y + 2), room, color);
            if let Some(value) = row.value {
                value.draw(screen, (x + WIDE - 46, y + 2), selected);
            }
        }
        if rows.len() > VISIBLE {
            let (x, y, ..) = self.area(rows.len(), self.top);
            let along = |rows_down: usize| (rows_down * VISIBLE * ROW as usize / rows.len()) as i32;
            screen.rect((x + WIDE + 2, y + along(self.top), 2, along(VISIBLE)), DIM);
        }
        look::footer(screen, &[look::OK, look::RETURN]);
    }
}

impl Value {
    fn draw(self, screen: &mut Screen, (x, y): (i32, i32), selected: bool) {
        let color = if selected { Color::WHITE } else { MINT };
        if selected {
            screen.text("◀", (x - 44, y)).color(GOLD);
            screen.text("▶", (x + 44, y)).right().color(GOLD);
        }
        let words = match self {
            Self::Words(words) => words,
            Self::Switch(true) => Phrase::new("On", "オン"),
            Self::Switch(false) => Phrase::new("Off", "オフ"),
            Self::Language(Language::Japanese) => Phrase::new("日本語", ""),
            Self::Language(_) => Phrase::new("English", ""),
            Self::Level(level) => {
                for step in 0..10 {
                    let color = if step < level.into() { color } else { look::INK };
                    screen.rect((x - 29 + step * 6, y + 9 - step, 4, 2 + step), color);
                }
                return;
            }
        };
        screen.text(words, (x, y)).center().color(color).shadow(look::INK);
    }
}
