//! A cart as the machine runs it.

use kyotai::Screen;
use kyotai::host::{Cartridge, Declared, EchoRoom, HostIo, HostScreen, TaskView, TrackerRoom};
use kyotai_format::input::{Boot, Input, Saved, View};
use kyotai_format::output::{EchoFrame, Output, TaskMeter};
use kyotai_format::rom::{Bank, Rom};

use crate::{Banks, Fault, Overflow, Tracker};

/// A cart in any of its forms.
pub trait Program {
    /// Its pictures and sounds.
    fn banks(&self) -> Banks<'_>;

    /// Starts again from power-on.
    fn reset(&mut self, boot: &Boot) -> Result<(), Fault>;

    /// Says how many ticks into its score the music is, for the next update.
    fn hear(&mut self, music_ticks: Option<u32>);

    /// Room for the sound chip's echo. It is in a snapshot, but the cart never sees it.
    fn echo_room(&mut self) -> &mut [EchoFrame];

    /// What plays its tracker modules, if it can have any. That is in a snapshot too.
    fn tracker(&self) -> Option<&dyn Tracker>;

    /// The same, with the bank that the modules are in.
    fn tracker_mut(&mut self) -> Option<(&mut dyn Tracker, Rom<'_>)>;

    /// Runs one update.
    fn update(&mut self, input: &Input) -> Result<(), Fault>;

    /// What the last update put out.
    fn output(&self) -> &Output;

    /// Builds a display list, changing nothing else. Gives the camera that tasks were drawn with.
    fn draw(&mut self, view: View, screen: &mut Screen) -> Result<(i32, i32), Fault>;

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

    /// The next overflow that it has told of, if it was built to.
    fn take_overflow(&mut self) -> Option<Overflow> {
        None
    }

    /// How many copies of its state its host has given it room for.
    fn snapshots(&self) -> usize {
        0
    }

    /// Copies its state into one of those.
    fn store(&mut self, _snapshot: usize) {}

    /// Goes back to one.
    fn restore(&mut self, _snapshot: usize) {}

    /// Gives its state to `out` as bytes that another process can take up, or nothing if it has no
    /// such form.
    fn write_state(&mut self, _out: &mut dyn FnMut(&[u8])) {}

    /// Takes up those bytes. If they are not its own, it gives `None` and stays as it was.
    fn read_state(&mut self, _bytes: &[u8]) -> Option<()> {
        None
    }
}

/// A cart compiled into the host or the firmware.
#[derive(Clone)]
pub struct Linked<C: Declared> {
    /// Its state.
    pub cartridge: Cartridge<C>,
    /// Its own from the first reset on, unless others are put here.
    pub banks: Banks<'static>,
    echo: C::EchoRoom,
    tracker: C::TrackerRoom,
}

impl<C: Declared> Linked<C> {
    /// The cart before its first reset.
    pub const POWER_ON: Self = Self {
        cartridge: Cartridge::POWER_ON,
        banks: Banks::EMPTY,
        echo: C::EchoRoom::SILENT,
        tracker: C::TrackerRoom::IDLE,
    };

    /// The cart's own bank.
    pub fn rom() -> Rom<'static> {
        Rom::parse(C::rom()).expect("the asset compiler writes sound banks")
    }
}

impl<C: Declared> Program for Linked<C> {
    fn banks(&self) -> Banks<'_> {
        self.banks
    }

    fn reset(&mut self, boot: &Boot) -> Result<(), Fault> {
        if self.banks.rom(Bank::Cart).bytes().is_empty() {
            self.banks = Banks::new(Self::rom());
        }
        self.cartridge.reset(boot);
        Ok(())
    }

    fn hear(&mut self, music_ticks: Option<u32>) {
        self.cartridge.io.hear(music_ticks);
    }

    fn echo_room(&mut self) -> &mut [EchoFrame] {
        self.echo.as_mut()
    }

    fn tracker(&self) -> Option<&dyn Tracker> {
        if const { C::TrackerRoom::SLOTS > 0 } { Some(&self.tracker) } else { None }
    }

    fn tracker_mut(&mut self) -> Option<(&mut dyn Tracker, Rom<'_>)> {
        if const { C::TrackerRoom::SLOTS > 0 } {
            Some((&mut self.tracker, self.banks.rom(Bank::Cart)))
        } else {
            None
        }
    }

    fn update(&mut self, input: &Input) -> Result<(), Fault> {
        self.cartridge.update(input);
        Ok(())
    }

    fn output(&self) -> &Output {
        self.cartridge.io.output()
    }

    fn draw(&mut self, view: View, screen: &mut Screen) -> Result<(i32, i32), Fault> {
        self.cartridge.draw(view, screen);
        Ok(screen.world_camera())
    }

    fn saved(&self) -> Option<Saved<'_>> {
        self.cartridge.io.saved()
    }

    fn task_meter(&self) -> TaskMeter {
        self.cartridge.task_meter()
    }

    fn visit_tasks(&mut self, visit: &mut dyn FnMut(TaskView)) {
        self.cartridge.visit_tasks(visit);
    }
}
