//! The card that says why a shared game has ended.

use kyotai::prelude::*;
use kyotai_shell::{Stage, look};

use super::{Trouble, pages};

/// A player in the thick of a game must not dismiss it unread.
const DEAF_FRAMES: u32 = 45;

pub(crate) struct Farewell {
    why: Trouble,
    /// Where the replay of a desync is. Such a game does not go on.
    note: Option<String>,
    age: u32,
}

impl Farewell {
    pub(crate) fn open(stage: &mut Stage, why: Trouble, note: Option<String>) -> Self {
        stage.swallow();
        stage.play(look::REFUSE);
        Self { why, note, age: 0 }
    }

    /// Gives whether the player goes on alone, once that is chosen.
    pub(crate) fn update(&mut self, stage: &mut Stage) -> Option<bool> {
        self.age = self.age.saturating_add(1);
        let goes_on = self.note.is_none() && stage.pad().pressed(Button::X);
        (self.age > DEAF_FRAMES && (goes_on || stage.confirmed())).then_some(goes_on)
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        look::dim(screen);
        pages::trouble(screen, &self.why, self.note.as_deref().unwrap_or_default());
        let prompts: [look::Prompt; 2] = [
            (&[Button::A], Phrase::new("Leave", "おわる")),
            (&[Button::X], Phrase::new("Play on at this console", "ここで つづける")),
        ];
        look::footer(screen, &prompts[..if self.note.is_some() { 1 } else { 2 }]);
    }
}
