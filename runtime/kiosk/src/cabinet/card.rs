//! How to play, before each go.

use kyotai::prelude::*;
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::Session;
use kyotai_shell::{cards, look};

use super::go::Go;
use super::neighbours::{self, Neighbours};
use super::shelf::{Browsing, OTHER_LANGUAGE};
use super::{Scene, Stand};

const PATIENCE_FRAMES: u32 = 20 * FRAME_RATE;
/// A double tap on the shelf must not skip the card.
const DEAF_FRAMES: u32 = 20;

pub(super) struct Card {
    pub(super) cart: usize,
    /// The demo that was showing, stopped where it was, if it may be taken over.
    pub(super) demo: Option<Box<Session>>,
    age: u32,
}

impl Card {
    pub(super) fn open(stand: &mut Stand, cart: usize, demo: Option<Box<Session>>) -> Self {
        stand.stage.swallow();
        Self { cart, demo: demo.filter(|_| stand.config.take_over), age: 0 }
    }

    pub(super) fn update(&mut self, stand: &mut Stand) -> Option<Scene> {
        self.age = self.age.saturating_add(1);
        if stand.idle > PATIENCE_FRAMES || stand.closed_until().is_some() {
            return Some(Scene::rest(stand, self.cart));
        }
        if self.age < DEAF_FRAMES {
            return None;
        }
        stand.offer_the_other_language();
        let takes_over = stand.stage.pad().pressed(Button::Y) && self.demo.is_some();
        if stand.stage.cancelled() {
            stand.stage.play(look::BACK);
            return Some(Browsing::open(stand, self.cart, self.demo.take()));
        }
        if stand.stage.pad().pressed(Button::R) && stand.may_play() {
            return Neighbours::open(stand, self.cart);
        }
        if stand.stage.confirmed() || takes_over {
            if stand.may_play() {
                let demo = self.demo.take().filter(|_| takes_over);
                return Some(Go::start(stand, self.cart, demo, None));
            }
            stand.stage.play(look::REFUSE);
        }
        None
    }

    pub(super) fn draw(&self, screen: &mut Screen, stand: &mut Stand) {
        if self.demo.is_none() {
            look::wall(screen);
        }
        look::dim(screen);
        cards::how_to_play(screen, &*stand.carts[self.cart].info);
        if Neighbours::means(stand, self.cart).is_some() && stand.may_play() {
            let (buttons, words) = neighbours::PROMPT;
            screen.rect((0, 0, WIDTH, 15), look::INK);
            screen.text(words, (WIDTH / 2, 1)).buttons(buttons).center().color(look::GOLD);
        }
        let start = stand.prompt_to_play(Phrase::new("Start", "スタート"));
        let take_over: look::Prompt = (&[Button::Y], Phrase::new("Take over", "つづきから"));
        match self.demo.is_some() && stand.may_play() {
            true => look::footer(screen, &[start, take_over, look::RETURN, OTHER_LANGUAGE]),
            false => look::footer(screen, &[start, look::RETURN, OTHER_LANGUAGE]),
        }
    }
}
