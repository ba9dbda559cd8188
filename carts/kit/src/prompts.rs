use kyotai::Draw;
use kyotai::drawing::{Face, TextShape};
use kyotai::prelude::*;

/// A line of buttons and what they do.
///
/// ```
/// # use kyotai::prelude::*;
/// use kyotai_kit::PromptBar;
///
/// const BAR: PromptBar = PromptBar::new(226).shadow(Color::BLACK);
/// # fn draw(screen: &mut Screen, font: Typeface) {
/// BAR.in_font(font).player(1).draw(screen, &[Control::new(&[Button::A], "Jump", "ジャンプ")]);
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PromptBar<F = Font> {
    top: i32,
    font: F,
    color: Color,
    shadow: Option<Color>,
    outline: Option<Color>,
    gap: i32,
    player: usize,
}

impl PromptBar {
    /// From `top` down, in white and the console's font, for the first player.
    pub const fn new(top: i32) -> Self {
        let (shadow, outline) = (None, None);
        Self { top, font: Font::Normal, color: Color::WHITE, shadow, outline, gap: 12, player: 0 }
    }

    /// In the game's own font.
    pub const fn in_font<F>(self, font: F) -> PromptBar<F> {
        let Self { top, color, shadow, outline, gap, player, .. } = self;
        PromptBar { top, font, color, shadow, outline, gap, player }
    }
}

impl<F: Copy + Into<Face>> PromptBar<F> {
    /// With words of this colour.
    #[must_use]
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// With a shadow.
    #[must_use]
    pub const fn shadow(self, color: Color) -> Self {
        Self { shadow: Some(color), ..self }
    }

    /// With an outline.
    #[must_use]
    pub const fn outline(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    /// With this many pixels between prompts, instead of 12.
    #[must_use]
    pub const fn gap(self, gap: i32) -> Self {
        Self { gap, ..self }
    }

    /// With the buttons as they are marked on this player's pad.
    #[must_use]
    pub const fn player(self, player: usize) -> Self {
        Self { player, ..self }
    }

    /// Draws them in a centred row.
    pub fn draw(self, screen: &mut Screen, controls: &[Control]) {
        self.draw_words(screen, controls.iter().map(|control| (control.buttons, control.action)));
    }

    /// The same, for words that are not a [`Phrase`].
    pub fn draw_words<W: Words>(
        self,
        screen: &mut Screen,
        prompts: impl Iterator<Item = (&'static [Button], W)> + Clone,
    ) {
        let width = |screen: &mut Screen, (buttons, words)| {
            self.place(screen, buttons, words, 0).measure().x.floor() + self.gap
        };
        let all: i32 = prompts.clone().map(|prompt| width(screen, prompt)).sum();
        let mut x = (WIDTH - all + self.gap) / 2;
        for ((buttons, words), again) in prompts.clone().zip(prompts) {
            self.place(screen, buttons, words, x);
            x += width(screen, again);
        }
    }

    /// Draws one prompt from `x`, for a bar whose prompts keep their places.
    pub fn place<'a, W: Words>(
        self,
        screen: &'a mut Screen,
        buttons: &'static [Button],
        words: W,
        x: i32,
    ) -> Draw<'a, TextShape<W>> {
        let mut text = screen.text(words, (x, self.top)).font(self.font).color(self.color);
        if let Some(color) = self.shadow {
            text = text.shadow(color);
        }
        if let Some(color) = self.outline {
            text = text.outline(color);
        }
        text.buttons(buttons).player(self.player)
    }
}
