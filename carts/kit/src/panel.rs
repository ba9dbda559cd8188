use core::ops::Deref;

use kyotai::drawing::Face;
use kyotai::prelude::*;

use crate::{Menu, Rows, ease};

const ROW_HEIGHT: i32 = 16;

/// A game's framed boxes, and the menus, control lists and speech that go in them.
#[derive(Clone, Copy, Debug)]
pub struct Panel {
    /// Nine square frames in three rows: corners and edges. The middle one is not used.
    pub frame: Sheet,
    /// The inside.
    pub paper: Color,
    /// Text.
    pub ink: Color,
    /// Names, and the bar behind a chosen row.
    pub accent: Color,
}

impl Panel {
    /// An empty box.
    pub fn draw(&self, screen: &mut Screen, area: impl Into<Rect>) {
        let area: Rect = area.into();
        let side = self.frame.size().x.floor();
        let ((left, top), (width, height)) = (area.corner.floor(), area.size.floor());
        let (right, bottom) = (left + width - side, top + height - side);
        screen.rect(area.grown(-side), self.paper);
        // The last piece of an edge may run under the corner, so it is pulled back.
        for x in (left + side..right).step_by(side as usize).map(|x| x.min(right - side)) {
            screen.sprite(self.frame.frame(1), (x, top));
            screen.sprite(self.frame.frame(7), (x, bottom));
        }
        for y in (top + side..bottom).step_by(side as usize).map(|y| y.min(bottom - side)) {
            screen.sprite(self.frame.frame(3), (left, y));
            screen.sprite(self.frame.frame(5), (right, y));
        }
        for (frame, x, y) in
            [(0, left, top), (2, right, top), (6, left, bottom), (8, right, bottom)]
        {
            screen.sprite(self.frame.frame(frame), (x, y));
        }
    }

    /// A box of choices, `width` wide and centred on the screen, from `top` down.
    pub fn menu(&self, screen: &mut Screen, menu: Menu, rows: &[Phrase], top: i32, width: i32) {
        self.in_font(Font::Normal).menu(screen, menu, rows, top, width);
    }

    /// Buttons and what they do, in rows `pitch` apart. `at` is where the first row's words start.
    pub fn controls(&self, screen: &mut Screen, controls: &[Control], at: (i32, i32), pitch: i32) {
        self.in_font(Font::Normal).controls(screen, controls, at, pitch);
    }

    /// A face, a name and up to three lines of speech, typed out over `age` frames, in a box 68
    /// pixels high that spans the screen from `top` down.
    pub fn speech(
        &self,
        screen: &mut Screen,
        top: i32,
        who: (Sprite, Phrase),
        words: Phrase,
        age: u32,
    ) {
        self.in_font(Font::Normal).speech(screen, top, who, words, age);
    }

    /// Where [`menu`](Self::menu) puts so many rows, for [`Menu::update_pointed`].
    pub const fn rows(count: usize, top: i32, width: i32) -> Rows {
        Rows::new(Rect::pixels((WIDTH - width) / 2, top + 8, width, ROW_HEIGHT), count)
    }

    /// The same panel, with its words in the game's own font.
    pub const fn in_font<F>(self, font: F) -> Lettered<F> {
        Lettered { panel: self, font }
    }
}

/// A [`Panel`] with a font, which is used just as the panel is.
#[derive(Clone, Copy, Debug)]
pub struct Lettered<F = Typeface> {
    /// The frame and the colours.
    pub panel: Panel,
    /// A [`Typeface`] or a [`Font`], up to 14 pixels high.
    pub font: F,
}

impl<F> Deref for Lettered<F> {
    type Target = Panel;

    fn deref(&self) -> &Panel {
        &self.panel
    }
}

impl<F: Copy + Into<Face>> Lettered<F> {
    /// As [`Panel::menu`].
    pub fn menu(&self, screen: &mut Screen, menu: Menu, rows: &[Phrase], top: i32, width: i32) {
        let left = (WIDTH - width) / 2;
        self.draw(screen, (left, top, width, rows.len() as i32 * ROW_HEIGHT + 16));
        for (row, &words) in rows.iter().enumerate() {
            let y = top + 8 + row as i32 * ROW_HEIGHT;
            let chosen = row == menu.row;
            if chosen {
                screen.rect((left + 8, y + 1, width - 16, ROW_HEIGHT - 2), self.accent);
                screen.rect((left + 9, y, width - 18, ROW_HEIGHT), self.accent);
                let x = ease::sway(screen.frame(), 40, 2) + left + 13;
                screen.text("", (x, y + 2)).buttons(&[Button::A]);
            }
            let color = if chosen { self.paper } else { self.ink };
            let height = screen.text(words, (0, 0)).font(self.font).measure().y.floor();
            screen
                .text(words, (WIDTH / 2 + 8, y + (ROW_HEIGHT - height) / 2))
                .font(self.font)
                .center()
                .color(color);
        }
    }

    /// As [`Panel::controls`].
    pub fn controls(&self, screen: &mut Screen, controls: &[Control], at: (i32, i32), pitch: i32) {
        for (control, row) in controls.iter().zip(0..) {
            let y = at.1 + row * pitch;
            screen.text("", (at.0 - 2, y)).buttons(control.buttons).right();
            screen.text(control.action, (at.0, y)).font(self.font).color(self.ink);
        }
    }

    /// As [`Panel::speech`].
    pub fn speech(
        &self,
        screen: &mut Screen,
        top: i32,
        who: (Sprite, Phrase),
        words: Phrase,
        age: u32,
    ) {
        let (face, name) = who;
        self.draw(screen, (8, top, WIDTH - 16, 68));
        screen.sprite(face, (16 + face.width() / 2, top + 34)).centered();
        let left = 24 + face.width();
        screen.text(name, (left, top + 7)).font(self.font).color(self.accent);
        let typed = if screen.language() == Language::Japanese { age } else { age * 2 };
        screen
            .text(words, (left, top + 21))
            .font(self.font)
            .color(self.ink)
            .wrap(WIDTH - 18 - left)
            .line_gap(1)
            .reveal(typed);
    }
}
