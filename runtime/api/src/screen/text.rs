use heapless::String;
use kyotai_format::command::{self, OUTLINED};
use kyotai_format::font::{RIGHT_HALF, UNKNOWN, cells};
use kyotai_format::limits::{PADS, TEXT_SCALE};

use super::face::{Face, Letters};
use super::lettering::Line;
use super::wrap::lines;
use super::{Draw, Screen, Shape, Style, Words, prompt};
use crate::io::Cut;
use crate::{Button, Color, Font, Vec2};

/// Bytes of text in one call: more than fills the screen in either language.
const TEXT_BYTES: usize = 2048;

/// Text: see [`Screen::text`].
pub struct TextShape<W> {
    words: W,
    layout: Layout,
}

#[derive(Clone, Copy)]
struct Layout {
    at: Vec2,
    color: Color,
    outline: Option<Color>,
    shadow: Option<Color>,
    face: Face,
    scale: i32,
    /// How much of a line's width lies left of `at`, in halves.
    halves_left: i32,
    wrap: Option<i32>,
    gap: i32,
    reveal: usize,
    buttons: &'static [Button],
    player: usize,
}

impl Screen {
    /// White text with its top left corner at `at`. A line feed starts a new line, and each line
    /// is one command. A character that the font lacks is a box, and counts on the meter. Text
    /// past 2,048 bytes is cut.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, story: Phrase, age: u32) {
    /// screen.text("GAME OVER", (160, 60)).center().scale(2).outline(Color::BLACK);
    /// screen.text(story, (40, 100)).wrap(240).reveal(age / 2);
    /// screen.text("Again", (160, 200)).center().buttons(&[Button::A]);
    /// let size = screen.text(story, (0, 0)).wrap(240).measure();
    /// # }
    /// ```
    pub fn text<W: Words>(&mut self, words: W, at: impl Into<Vec2>) -> Draw<'_, TextShape<W>> {
        let layout = Layout {
            at: at.into(),
            color: Color::WHITE,
            outline: None,
            shadow: None,
            face: Font::Normal.into(),
            scale: 1,
            halves_left: 0,
            wrap: None,
            gap: 2,
            reveal: usize::MAX,
            buttons: &[],
            player: 0,
        };
        self.draw(TextShape { words, layout })
    }
}

impl<W: Words> Draw<'_, TextShape<W>> {
    /// In this colour.
    pub fn color(mut self, color: Color) -> Self {
        self.shape.layout.color = color;
        self
    }

    /// With a line of this colour all round it.
    pub fn outline(mut self, color: Color) -> Self {
        self.shape.layout.outline = Some(color);
        self
    }

    /// Over a copy in this colour, one pixel down and right. It takes a second command.
    pub fn shadow(mut self, color: Color) -> Self {
        self.shape.layout.shadow = Some(color);
        self
    }

    /// In this font: a [`Font`] of the console's, or a [`Typeface`](crate::Typeface) of the cart's.
    pub fn font(mut self, font: impl Into<Face>) -> Self {
        self.shape.layout.face = font.into();
        self
    }

    /// From 1 to 8 times the size.
    pub fn scale(mut self, scale: i32) -> Self {
        self.shape.layout.scale = scale.clamp(1, TEXT_SCALE.into());
        self
    }

    /// With the middle of each line under `at`.
    pub fn center(mut self) -> Self {
        self.shape.layout.halves_left = 1;
        self
    }

    /// With the right end of each line under `at`.
    pub fn right(mut self) -> Self {
        self.shape.layout.halves_left = 2;
        self
    }

    /// In lines of at most this many pixels, broken at spaces or by the Japanese rules.
    pub fn wrap(mut self, width: i32) -> Self {
        self.shape.layout.wrap = Some(width);
        self
    }

    /// With this many pixels between lines, instead of 2.
    pub fn line_gap(mut self, pixels: i32) -> Self {
        self.shape.layout.gap = pixels.clamp(-crate::HEIGHT, crate::HEIGHT);
        self
    }

    /// Only its first so many characters, each where it will be in the end.
    pub fn reveal(mut self, characters: u32) -> Self {
        self.shape.layout.reveal = characters as usize;
        self
    }

    /// After pictures of these buttons, as they are marked on the player's pad or keyboard.
    pub fn buttons(mut self, buttons: &'static [Button]) -> Self {
        self.shape.layout.buttons = buttons;
        self
    }

    /// Takes the [`buttons`](Self::buttons) from this player's pad instead of the first.
    pub fn player(mut self, player: usize) -> Self {
        self.shape.layout.player = player % PADS;
        self
    }

    /// Draws nothing, and returns the width and height that it would take, outline aside.
    pub fn measure(self) -> Vec2 {
        let size = self.shape.layout.measure(self.screen, &self.shape.words);
        self.alpha(0);
        size
    }
}

impl<W: Words> Shape for TextShape<W> {
    fn emit(&self, screen: &mut Screen, style: Style) {
        if style.blend.level() > 0 {
            #[cfg(all(feature = "transcript", not(feature = "sandbox")))]
            let _pause =
                super::transcript::note(|| self.layout.caption(screen, style, &self.words));
            self.layout.emit(screen, style, &self.words);
        }
    }
}

impl Layout {
    /// Calls `visit` with each line, and returns how many there are.
    fn each_line(
        &self,
        language: crate::Language,
        words: &dyn Words,
        indent: i32,
        visit: &mut dyn FnMut(i32, &str),
    ) -> i32 {
        let mut text = String::<TEXT_BYTES>::new();
        // A full buffer only cuts the text short.
        let _ = words.write(language, &mut Cut(&mut text));
        let dots = |width: i32| (width.saturating_sub(indent) / self.scale).max(0);
        let mut count = 0;
        for line in lines(&text, self.wrap.map_or(i32::MAX, dots), |it| self.face.advance(it)) {
            visit(count, line);
            count += 1;
        }
        count
    }

    fn height(&self) -> i32 {
        self.face.height() * self.scale
    }

    fn width_of(&self, line: &str) -> i32 {
        line.chars().map(|character| self.face.advance(character)).sum::<i32>() * self.scale
    }

    fn indent(&self, screen: &Screen) -> i32 {
        prompt::width(screen, self.player, self.buttons)
    }

    fn measure(&self, screen: &Screen, words: &dyn Words) -> Vec2 {
        let (indent, mut width) = (self.indent(screen), 0);
        let mut widen = |_, line: &str| width = self.width_of(line).max(width);
        let count = self.each_line(screen.language(), words, indent, &mut widen);
        Vec2::pixels(indent + width, (count * (self.height() + self.gap) - self.gap).max(0))
    }

    fn emit(&self, screen: &mut Screen, style: Style, words: &dyn Words) {
        let ((x, y), indent) = (screen.place(self.at), self.indent(screen));
        let left_of = |width: i32| x - (indent + width) * self.halves_left / 2;
        let (mut hidden_from, mut first_width) = (self.reveal, 0);
        self.each_line(screen.language(), words, indent, &mut |number, line| {
            let width = self.width_of(line);
            if number == 0 {
                first_width = width;
            }
            let shown = line.char_indices().nth(hidden_from).map_or(line, |(end, _)| &line[..end]);
            hidden_from = hidden_from.saturating_sub(line.chars().count());
            let (x, y) = (left_of(width) + indent, y + number * (self.height() + self.gap));
            if let Some(color) = self.shadow {
                let shadow = Self { color, outline: self.outline.and(self.shadow), ..*self };
                shadow.emit_line(screen, style, (x + self.scale, y + self.scale), shown);
            }
            self.emit_line(screen, style, (x, y), shown);
        });
        if !self.buttons.is_empty() {
            let at = (left_of(first_width), y + (self.height() - prompt::HEIGHT) / 2);
            prompt::draw(screen, style, self.player, self.buttons, at);
        }
    }

    #[cfg(all(feature = "transcript", not(feature = "sandbox")))]
    fn caption(
        &self,
        screen: &Screen,
        style: Style,
        words: &dyn Words,
    ) -> Option<super::transcript::Caption> {
        let ((x, y), (width, height)) =
            (screen.place(self.at), self.measure(screen, words).floor());
        let (left, height) = (x - width * self.halves_left / 2, height.max(self.height()));
        screen.visible(style, [left, y, left + width, y + height])?;
        let mut caption = super::transcript::Caption {
            words: Default::default(),
            buttons: self.buttons,
            player: self.player,
            area: crate::Rect::pixels(left, y, width, height),
            color: self.color,
        };
        let mut hidden_from = self.reveal;
        self.each_line(screen.language(), words, self.indent(screen), &mut |number, line| {
            caption.words.extend((number > 0 && hidden_from > 0).then_some('\n'));
            caption.words.extend(line.chars().take(hidden_from));
            hidden_from = hidden_from.saturating_sub(line.chars().count());
        });
        (!caption.words.is_empty() || !self.buttons.is_empty()).then_some(caption)
    }

    fn emit_line(&self, screen: &mut Screen, style: Style, at: (i32, i32), text: &str) {
        let Self { color, outline, scale, .. } = *self;
        match self.face.0 {
            Letters::System(font) => self.emit_cells(screen, style, font, at, text),
            Letters::Own(own) => own.emit(screen, style, &Line { text, at, color, outline, scale }),
        }
    }

    fn emit_cells(
        &self,
        screen: &mut Screen,
        style: Style,
        font: Font,
        (mut x, y): (i32, i32),
        mut line: &str,
    ) {
        let (cell_width, height) = (font.cell().0 * self.scale, self.height());
        let margin = self.outline.map_or(0, |_| self.scale);
        // Characters far to the left are dropped, so that the position fits 16 bits.
        while let Some(first) = line.chars().next().filter(|_| x < -crate::WIDTH) {
            x += cells(first) as i32 * cell_width;
            line = &line[first.len_utf8()..];
        }
        let count: usize = line.chars().map(cells).sum();
        let edges =
            [x - margin, y - margin, x + count as i32 * cell_width + margin, y + height + margin];
        let Some(bounds) = screen.visible(style, edges).filter(|_| count > 0) else { return };
        let body = command::Text {
            color: self.color.0,
            outline: self.outline.unwrap_or_default().0,
            at: [x as i16, y as i16],
            font: font as u8,
            scale: self.scale as u8,
            cells: count as u16,
        };
        let flags = self.outline.map_or(0, |_| OUTLINED);
        let tail = screen.push(style, flags, bounds, body, count.div_ceil(2)).unwrap_or_default();
        let codes = line.chars().flat_map(|character| {
            let code = u32::from(character).min(UNKNOWN.into()) as u16;
            [code, RIGHT_HALF].into_iter().take(cells(character))
        });
        for (cell, code) in bytemuck::cast_slice_mut(tail).iter_mut().zip(codes) {
            *cell = code;
        }
    }
}
