//! A cart as the machine runs it.

use kyotai::__private::{Cartridge, TaskView};
use kyotai::{Cart, Screen, UserFolder};
use kyotai_format::input::{Boot, Input, Saved, View};
use kyotai_format::output::{Output, TaskMeter};

use crate::Fault;

/// A cart in any of its forms.
pub trait Program {
    /// Starts again from power-on.
    fn reset(&mut self, boot: &Boot) -> Result<(), Fault>;

    /// Shows the cart its user folder from now on, laid out as `kyotai_format::user` says.
    fn offer(&mut self, directory: &'static [u8]);

    /// Runs one update.
    fn update(&mut self, input: &Input) -> Result<(), Fault>;

    /// What the last update put out.
    fn output(&self) -> &Output;

    /// Builds a display list, changing nothing else.
    fn draw(&mut self, view: View) -> Result<Drawn<'_>, Fault>;

    /// The contents of save RAM.
    fn saved(&self) -> Option<Saved<'_>>;

    /// How full the task pool was after the last update.
    fn task_meter(&self) -> TaskMeter;

    /// Shows each live task to the inspector.
    fn visit_tasks(&mut self, visit: &mut dyn FnMut(TaskView));

    /// Fuel that the last update and draw used together, where it is counted.
    fn fuel(&self) -> Option<u64> {
        None
    }
}

/// A display list that has not been checked yet.
pub struct Drawn<'a> {
    /// Its commands.
    pub words: &'a [u32],
    /// Commands dropped at a limit.
    pub dropped: u32,
    /// The camera that the tasks were drawn with.
    pub camera: (i32, i32),
}

impl<'a> From<&'a Screen> for Drawn<'a> {
    fn from(screen: &'a Screen) -> Self {
        let list = screen.__list();
        Self { words: list.words(), dropped: list.dropped(), camera: screen.__world_camera() }
    }
}

/// A cart compiled into the host or the firmware.
pub struct Linked<C> {
    /// Its state.
    pub cartridge: Cartridge<C>,
    screen: Screen,
}

impl<C: Cart> Linked<C> {
    /// The cart before its first reset.
    pub const POWER_ON: Self = Self { cartridge: Cartridge::POWER_ON, screen: Screen::BLANK };
}

impl<C: Cart> Program for Linked<C> {
    fn reset(&mut self, boot: &Boot) -> Result<(), Fault> {
        self.cartridge.reset(boot);
        Ok(())
    }

    fn offer(&mut self, directory: &'static [u8]) {
        self.cartridge.io.__offer(UserFolder::__new(directory));
    }

    fn update(&mut self, input: &Input) -> Result<(), Fault> {
        self.cartridge.update(input);
        Ok(())
    }

    fn output(&self) -> &Output {
        self.cartridge.io.__output()
    }

    fn draw(&mut self, view: View) -> Result<Drawn<'_>, Fault> {
        self.cartridge.draw(view, &mut self.screen);
        Ok(Drawn::from(&self.screen))
    }

    fn saved(&self) -> Option<Saved<'_>> {
        self.cartridge.io.saved()
    }

    fn task_meter(&self) -> TaskMeter {
        self.cartridge.cart.tasks().map(|tasks| tasks.__meter()).unwrap_or_default()
    }

    fn visit_tasks(&mut self, visit: &mut dyn FnMut(TaskView)) {
        if let Some(tasks) = self.cartridge.cart.tasks() {
            tasks.__visit(visit);
        }
    }
}
