use std::fmt;

use kyotai::Button;
use kyotai::host::Caption;

/// The text and the button prompts of one frame: all that a bot may know, if it is to do only what
/// the screen has told it. Text counts even if something is drawn over it; words in a sprite do not.
///
/// Words are found whatever their letter case, spaces and line breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// In the order in which they were drawn.
    pub captions: Vec<Caption>,
}

impl Reading {
    /// The first caption that has these words in it.
    pub fn find(&self, words: &str) -> Option<&Caption> {
        self.captions.iter().find(|caption| has(caption, words))
    }

    /// Whether any has.
    pub fn says(&self, words: &str) -> bool {
        self.find(words).is_some()
    }

    /// The captions that picture buttons. One with no words of its own, such as a menu's cursor,
    /// takes the nearest to its right.
    pub fn prompts(&self) -> Vec<Caption> {
        let prompts = self.captions.iter().filter(|caption| !caption.buttons.is_empty());
        prompts.map(|prompt| self.with_words(prompt.clone())).collect()
    }

    /// The buttons that are pictured with these words.
    pub fn buttons_for(&self, words: &str) -> Option<&'static [Button]> {
        self.prompts().iter().find(|prompt| has(prompt, words)).map(|prompt| prompt.buttons)
    }

    /// Whether a prompt pictures this button.
    pub fn offers(&self, button: Button) -> bool {
        self.captions.iter().any(|caption| caption.buttons.contains(&button))
    }

    fn with_words(&self, mut prompt: Caption) -> Caption {
        let middle = prompt.area.center();
        let is_beside = |other: &&Caption| {
            let is_level = (other.area.top()..other.area.bottom()).contains(&middle.y);
            is_level && other.area.left() >= middle.x && !other.words.is_empty()
        };
        if prompt.words.is_empty() {
            let nearest = self.captions.iter().filter(is_beside).min_by_key(|it| it.area.left());
            prompt.words.extend(nearest.map(|other| other.words.as_str()));
        }
        prompt
    }
}

fn has(caption: &Caption, words: &str) -> bool {
    let plain = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
    plain(&caption.words).contains(&plain(words))
}

/// A caption on each line, after its place.
impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.captions.iter().try_for_each(|Caption { words, buttons, area, .. }| {
            writeln!(f, "{:?} {buttons:?} {words:?}", area.corner.floor())
        })
    }
}
