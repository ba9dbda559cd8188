//! Several carts in one image.

use kyotai::host::user_sprite;
use kyotai::{Phrase, Sprite};
use kyotai_console::{About, Host, Resumed, Shelf};
use kyotai_format::input::View;
use kyotai_format::limits::LABEL_SIZE;
use kyotai_format::rom::{Kind, Rom};
use kyotai_machine::replay::Step;

use crate::deck::{Deck, Showing};
use crate::{Board, Cart};

const UNSAVED: Phrase = Phrase::new(
    "The last game could not be saved. Choose this one again to play it and lose that.",
    "まえのゲームを セーブできていません。もういちど えらぶと それを すてて あそびます。",
);

/// Declares `Carts`, a state that is any one of these carts, so that they share their RAM.
#[doc(hidden)]
#[macro_export]
macro_rules! __shelf {
    ($($name:ident = $cart:ty),+) => {
        // With a tag of its own, a variant is written in place.
        #[derive(Clone)]
        #[repr(u32)]
        enum Carts {
            None,
            $($name($cart)),+
        }

        const _: () = {
            use $crate::__private::{Cart, EchoFrame, Info, Io, Screen, Shelved, TaskList};
            use $crate::__private::{Slot, TrackerRoom};

            const TRACKER_SLOTS: usize = {
                let mut most = 0;
                $(let slots = <<$cart as $crate::Cart>::TrackerRoom as TrackerRoom>::SLOTS;
                if slots > most {
                    most = slots;
                })+
                most
            };

            impl Cart for Carts {
                const POWER_ON: Self = Self::None;
                const ECHO_FRAMES: u8 = {
                    let mut most = 0;
                    $(if <$cart as Cart>::ECHO_FRAMES > most {
                        most = <$cart as Cart>::ECHO_FRAMES;
                    })+
                    most
                };

                fn boot(&mut self, io: &mut Io) {
                    match self {
                        Self::None => {}
                        $(Self::$name(cart) => Cart::boot(cart, io)),+
                    }
                }

                fn update(&mut self, io: &mut Io) {
                    match self {
                        Self::None => {}
                        $(Self::$name(cart) => Cart::update(cart, io)),+
                    }
                }

                fn draw(&self, screen: &mut Screen) {
                    match self {
                        Self::None => {}
                        $(Self::$name(cart) => Cart::draw(cart, screen)),+
                    }
                }

                fn __draw(&mut self, screen: &mut Screen) {
                    match self {
                        Self::None => {}
                        $(Self::$name(cart) => cart.__draw(screen)),+
                    }
                }

                fn tasks(&self) -> Option<&dyn TaskList> {
                    match self {
                        Self::None => None,
                        $(Self::$name(cart) => Cart::tasks(cart)),+
                    }
                }

                fn __power_on(&mut self) {
                    match self {
                        Self::None => {}
                        $(Self::$name(cart) => cart.__power_on()),+
                    }
                }
            }

            impl $crate::Cart for Carts {
                const INFO: Info = *Self::SHELF[0].info;
                const SHELF: &'static [Shelved<Self>] = &[$(
                    Shelved::of::<$cart>(|carts| *carts = Self::$name(<$cart as Cart>::POWER_ON))
                ),+];

                type EchoRoom = [EchoFrame; <Carts as Cart>::ECHO_FRAMES as usize];
                type TrackerRoom = [Slot; TRACKER_SLOTS];

                fn rom() -> &'static [u8] {
                    (Self::SHELF[0].rom)()
                }
            }
        };
    };
}

impl<C: Cart, B: Board> Shelf for Deck<'_, C, B> {
    fn count(&self) -> usize {
        C::SHELF.len()
    }

    fn about(&self, cart: usize) -> &dyn About {
        C::SHELF[cart].info
    }

    fn label(&mut self, cart: usize) -> Option<Sprite> {
        Rom::reopen(self.keepings.labels).get(2 * cart, Kind::PICTURE)?;
        Some(user_sprite(2 * cart as u16, LABEL_SIZE))
    }

    fn best_score(&self, cart: usize) -> Option<u32> {
        self.scores(C::SHELF[cart].info.id).first().map(|best| best.score)
    }

    fn is_suspended(&self, _cart: usize) -> bool {
        false
    }

    fn turn_to(&mut self) -> Option<usize> {
        None
    }

    fn choose(&mut self, cart: usize) {
        self.keepings.chosen = cart;
    }

    fn tours(&self) -> bool {
        !matches!(self.keepings.showing, Showing::Rehearsal(_))
    }

    fn start_demo(&mut self, cart: usize) {
        // A save that could not be written is still in the machine.
        if !C::SHELF[cart].info.demo.is_empty() && !self.progress.save_pace().is_waiting() {
            self.keepings.showing = Showing::DemoDue(cart);
        }
    }

    fn step_demo(&mut self, view: View) {
        let Showing::Demo(script) = &mut self.keepings.showing else { return };
        if self.progress.frame() == script.frames() {
            self.keepings.showing = Showing::DemoDue(self.keepings.inserted);
            return;
        }
        let input = script.next_step().input;
        self.step(Step { input, view });
    }

    fn play(&mut self, cart: usize) -> Option<Resumed> {
        let would_lose = cart != self.keepings.inserted && self.holds_what_is_unwritten();
        if would_lose && !core::mem::replace(&mut self.keepings.has_warned, true) {
            self.keepings.notice = Some(UNSAVED);
            return None;
        }
        self.keepings.has_warned = false;
        self.begin_game(cart);
        Some(Resumed::Done)
    }

    fn eject(&mut self) {
        self.keepings.showing = Showing::Launcher;
    }
}
