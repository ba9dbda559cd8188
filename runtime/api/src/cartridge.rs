//! A cart together with the state that the API keeps for it.

use kyotai_format::input::{Boot, Input, View};
use kyotai_format::output::{Output, TaskMeter};

use crate::host::{HostIo, HostScreen, TaskView};
use crate::{Cart, Io, Screen};

/// Everything on the cart's side of the machine. A copy of it is a snapshot.
#[derive(Clone)]
pub struct Cartridge<C> {
    /// The game.
    pub cart: C,
    /// Its pads, random numbers and save RAM.
    pub io: Io,
}

impl<C: Cart> Cartridge<C> {
    /// The state before [`reset`](Self::reset).
    pub const POWER_ON: Self = Self { cart: C::POWER_ON, io: Io::POWER_ON };

    /// Starts again, in place.
    pub fn reset(&mut self, boot: &Boot) {
        self.cart.__power_on();
        self.io.reset(boot);
    }

    /// Runs one update.
    pub fn update(&mut self, input: &Input) -> &Output {
        self.io.begin(input);
        self.io.speakers.most_echo_frames = C::ECHO_FRAMES;
        if self.io.frame() == 0 {
            self.cart.boot(&mut self.io);
        }
        self.cart.update(&mut self.io);
        self.io.end()
    }

    /// Builds the display list.
    pub fn draw(&mut self, view: View, screen: &mut Screen) {
        screen.begin(view, self.io.frame());
        screen.user = self.io.user_folder();
        self.cart.__draw(screen);
    }

    /// How full the cart's task pool is.
    pub fn task_meter(&self) -> TaskMeter {
        self.cart.tasks().map(|tasks| tasks.__meter()).unwrap_or_default()
    }

    /// Shows each live task.
    pub fn visit_tasks(&self, visit: &mut dyn FnMut(TaskView)) {
        if let Some(tasks) = self.cart.tasks() {
            tasks.__visit(visit);
        }
    }
}
