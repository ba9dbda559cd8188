//! How to play, before each go. A visitor also chooses the game and the language here.

use kyotai::prelude::*;
use kyotai_format::limits::FRAME_RATE;
use kyotai_host::Session;
use kyotai_shell::{cards, look};

use super::go::Go;
use super::{Scene, Stand};

const PATIENCE_FRAMES: u32 = 20 * FRAME_RATE;
/// A double tap on the attract screen must not skip the card.
const DEAF_FRAMES: u32 = 20;

pub(super) struct Card {
    pub(super) cart: usize,
    /// The demo that was showing, stopped where it was.
    pub(super) demo: Option<Box<Session>>,
    age: u32,
}

impl Card {
    pub(super) fn open(stand: &mut Stand, cart: usize, demo: Option<Box<Session>>) -> Self {
        stand.stage.swallow();
        stand.stage.play(look::OPEN);
        Self { cart, demo, age: 0 }
    }

    pub(super) fn update(&mut self, stand: &mut Stand) -> Option<Scene> {
        self.age = self.age.saturating_add(1);
        if stand.idle > PATIENCE_FRAMES || stand.closed_until().is_some() {
            return Some(Scene::rest(stand, self.cart));
        }
        if self.age < DEAF_FRAMES {
            return None;
        }
        let (pad, takes_over) = (stand.stage.pad(), stand.stage.cancelled() && self.demo.is_some());
        let step = pad.steps().0 as isize;
        let other =
            stand.cart_from(self.cart as isize + step, step).filter(|&other| other != self.cart);
        if let Some(other) = other {
            (self.cart, self.demo) = (other, None);
            stand.stage.play(look::MOVE);
        } else if pad.pressed(Button::X) {
            let next = (stand.stage.view().language as usize + 1) % Language::ALL.len();
            stand.home.passing_language = Some(Language::ALL[next]);
            stand.stage.play(look::MOVE);
        } else if stand.stage.confirmed() || takes_over {
            if stand.may_play() {
                return Some(Go::start(stand, self.cart, self.demo.take().filter(|_| takes_over)));
            }
            stand.stage.play(look::REFUSE);
        }
        None
    }

    pub(super) fn draw(&self, screen: &mut Screen, stand: &mut Stand) {
        let has_others = stand.cart_from(self.cart as isize + 1, 1) != Some(self.cart);
        let start = match stand.may_play() {
            true => Phrase::new("Start", "スタート"),
            false => Phrase::new("Needs a coin", "コインが いります"),
        };
        if self.demo.is_none() {
            look::wall(screen);
        }
        look::dim(screen);
        cards::how_to_play(screen, &*stand.carts[self.cart].info);
        let mut prompts = heapless::Vec::<look::Prompt, 4>::new();
        if has_others {
            let sway = look::sway(screen, 1);
            screen.text("◀", (sway, 106)).color(look::GOLD).outline(look::INK);
            screen.text("▶", (WIDTH - sway, 106)).right().color(look::GOLD).outline(look::INK);
            prompts.extend([(&[Button::Left, Button::Right][..], Phrase::new("Game", "えらぶ"))]);
        }
        prompts.extend([(&[Button::A][..], start)]);
        let take_over = (&[Button::B][..], Phrase::new("Take over", "つづきから"));
        prompts.extend(
            self.demo
                .as_ref()
                .filter(|_| stand.config.free_play || stand.memory.credits > 0)
                .map(|_| take_over),
        );
        prompts.extend([(&[Button::X][..], Phrase::new("日本語", "English"))]);
        look::footer(screen, &prompts);
    }
}
