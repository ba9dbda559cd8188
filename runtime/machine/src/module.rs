//! A `.cart` as a [`Program`], on any WebAssembly engine. Its whole state is bytes: what the host
//! keeps for it, its mutable globals in 64 bits each, and its memory.

use kyotai::Screen;
use kyotai::host::{HostScreen, TaskView};
use kyotai_format::abi::Export;
use kyotai_format::input::{Boot, Input, Saved, View};
use kyotai_format::limits::{ECHO_FRAMES, FRAME_FUEL};
use kyotai_format::output::{EchoFrame, Output, TaskMeter};
use kyotai_format::rom::{Bank, Rom};
use kyotai_format::tracker::{MOST_SLOTS, Slot};

use crate::bus::Kept;
use crate::{Banks, Bus, Fault, Overflow, Program, Tracker};

const KEPT_BYTES: usize = size_of::<Kept>();
type Echo = [EchoFrame; ECHO_FRAMES as usize];
type Slots = [Slot; MOST_SLOTS];
/// In a snapshot, the echo and the tracker follow the state.
const SOUND_BYTES: usize = size_of::<Echo>() + size_of::<Slots>();
/// The places in a module's room. The snapshots follow.
const POWER_ON: usize = 0;
const SCRATCH: usize = 1;
const OWN_PLACES: usize = 2;
/// A state is written as the runs of these in which it differs from power-on.
const CHUNK_BYTES: usize = 16;

/// One instance of a cart's code, whose imports go to its [`Bus`].
pub trait Engine {
    /// That bus.
    fn bus(&self) -> &Bus;

    /// The same.
    fn bus_mut(&mut self) -> &mut Bus;

    /// The cart's pictures and sounds.
    fn banks(&self) -> Banks<'_>;

    /// Calls an export, if the cart has it, and gives the fuel that it burnt. `boot` takes the seed's
    /// low and high halves, and the kiosk flag.
    fn run(&mut self, export: Export, arguments: [u32; 3], fuel: u64) -> Result<u64, Fault>;

    /// The size of its globals and its memory together.
    fn size(&self) -> usize;

    /// Copies those out.
    fn copy_to(&self, bytes: &mut [u8]);

    /// And back in.
    fn copy_from(&mut self, bytes: &[u8]);
}

/// A cart on an engine, with room for copies of its state.
pub struct Module<E, R> {
    engine: E,
    room: R,
    draw_fuel: u64,
    echo: Echo,
    tracker: Slots,
}

impl<E: Engine, R: AsRef<[u8]> + AsMut<[u8]>> Module<E, R> {
    /// How much room it takes with so many snapshots, if its globals and memory have this size.
    pub const fn room_bytes(size: usize, snapshots: usize) -> usize {
        (OWN_PLACES + snapshots) * (KEPT_BYTES + size + SOUND_BYTES)
    }

    /// The instance must not have run yet.
    pub fn new(engine: E, room: R) -> Self {
        let mut module =
            Self { engine, room, draw_fuel: 0, echo: [[0; _]; _], tracker: [[0; _]; _] };
        module.engine.bus_mut().kept.start(None);
        module.copy_to(POWER_ON);
        module
    }

    fn range(&self, place: usize) -> core::ops::Range<usize> {
        let size = KEPT_BYTES + self.engine.size();
        let start = place * (size + SOUND_BYTES);
        start..start + size
    }

    fn sound_range(&self, place: usize) -> core::ops::Range<usize> {
        self.range(place).end..self.range(place + 1).start
    }

    fn copy_to(&mut self, place: usize) {
        let range = self.range(place);
        let (kept, rest) = self.room.as_mut()[range].split_at_mut(KEPT_BYTES);
        kept.copy_from_slice(bytemuck::bytes_of(&self.engine.bus().kept));
        self.engine.copy_to(rest);
    }

    fn copy_from(&mut self, place: usize) {
        let (kept, rest) = self.room.as_ref()[self.range(place)].split_at(KEPT_BYTES);
        bytemuck::bytes_of_mut(&mut self.engine.bus_mut().kept).copy_from_slice(kept);
        self.engine.copy_from(rest);
    }

    fn run(&mut self, export: Export, arguments: [u32; 3], fuel: u64) -> Result<u64, Fault> {
        self.engine.bus_mut().export = export;
        self.engine.run(export, arguments, fuel)
    }

    /// Calls an export, and undoes whatever it did.
    fn look(&mut self, export: Export, arguments: [u32; 3]) -> Result<u64, Fault> {
        let range = self.range(SCRATCH);
        let range = range.start + KEPT_BYTES..range.end;
        self.engine.copy_to(&mut self.room.as_mut()[range.clone()]);
        let fuel = FRAME_FUEL.saturating_sub(self.engine.bus().kept.update_fuel.into());
        let burnt = self.run(export, arguments, fuel);
        self.engine.copy_from(&self.room.as_ref()[range]);
        burnt
    }
}

impl<E: Engine, R: AsRef<[u8]> + AsMut<[u8]>> Program for Module<E, R> {
    fn banks(&self) -> Banks<'_> {
        self.engine.banks()
    }

    fn reset(&mut self, boot: &Boot) -> Result<(), Fault> {
        self.copy_from(POWER_ON);
        let bus = self.engine.bus_mut();
        bus.kept.start(boot.save);
        bus.output = Output::EMPTY;
        let arguments = [boot.seed as u32, (boot.seed >> 32) as u32, boot.kiosk.into()];
        self.run(Export::Boot, arguments, FRAME_FUEL).map(drop)
    }

    fn hear(&mut self, music_ticks: Option<u32>) {
        self.engine.bus_mut().music_ticks = music_ticks;
    }

    fn echo_room(&mut self) -> &mut [EchoFrame] {
        &mut self.echo
    }

    fn tracker(&self) -> Option<&dyn Tracker> {
        Some(&self.tracker)
    }

    fn tracker_mut(&mut self) -> Option<(&mut dyn Tracker, Rom<'_>)> {
        Some((&mut self.tracker, self.engine.banks().rom(Bank::Cart)))
    }

    fn update(&mut self, input: &Input) -> Result<(), Fault> {
        let bus = self.engine.bus_mut();
        bus.input = *input;
        bus.output = Output::EMPTY;
        let burnt = self.run(Export::Update, [0; 3], FRAME_FUEL)?;
        self.engine.bus_mut().kept.update_fuel = burnt as u32;
        Ok(())
    }

    fn output(&self) -> &Output {
        &self.engine.bus().output
    }

    fn draw(&mut self, view: View, screen: &mut Screen) -> Result<(i32, i32), Fault> {
        let bus = self.engine.bus_mut();
        bus.list.clear();
        bus.dropped = 0;
        bus.camera = (0, 0);
        self.draw_fuel = self.look(Export::Draw, view.to_numbers())?;
        let bus = self.engine.bus();
        screen.list_mut().replace(&bus.list, bus.dropped);
        Ok(bus.camera)
    }

    fn saved(&self) -> Option<Saved<'_>> {
        self.engine.bus().kept.saved()
    }

    fn task_meter(&self) -> TaskMeter {
        let [used, capacity, refused] = self.engine.bus().kept.pool;
        TaskMeter { used, capacity, refused }
    }

    fn visit_tasks(&mut self, visit: &mut dyn FnMut(TaskView)) {
        self.engine.bus_mut().tasks.clear();
        // Looking at a game must not stop it.
        let _ = self.look(Export::Tasks, [0; 3]);
        for task in &self.engine.bus().tasks {
            let kind = &format_args!("{}", task.kind);
            visit(TaskView { slot: task.slot, area: task.area, kind });
        }
    }

    fn fuel(&self) -> Option<u64> {
        Some(u64::from(self.engine.bus().kept.update_fuel) + self.draw_fuel)
    }

    fn take_overflow(&mut self) -> Option<Overflow> {
        self.engine.bus_mut().overflows.pop_front()
    }

    fn snapshots(&self) -> usize {
        self.room.as_ref().len() / self.range(1).start - OWN_PLACES
    }

    fn store(&mut self, snapshot: usize) {
        self.copy_to(OWN_PLACES + snapshot);
        let range = self.sound_range(OWN_PLACES + snapshot);
        let (echo, tracker) = self.room.as_mut()[range].split_at_mut(size_of::<Echo>());
        echo.copy_from_slice(bytemuck::bytes_of(&self.echo));
        tracker.copy_from_slice(self.tracker.room());
    }

    fn restore(&mut self, snapshot: usize) {
        self.copy_from(OWN_PLACES + snapshot);
        let stored = &self.room.as_ref()[self.sound_range(OWN_PLACES + snapshot)];
        let (echo, tracker) = stored.split_at(size_of::<Echo>());
        bytemuck::bytes_of_mut(&mut self.echo).copy_from_slice(echo);
        self.tracker.room().copy_from_slice(tracker);
    }

    /// Its size; then for each run, where it starts, its length and its bytes.
    fn write_state(&mut self, out: &mut dyn FnMut(&[u8])) {
        self.copy_to(SCRATCH);
        let [power_on, now] =
            [POWER_ON, SCRATCH].map(|place| &self.room.as_ref()[self.range(place)]);
        out(&(now.len() as u32).to_le_bytes());
        let chunks = now.chunks(CHUNK_BYTES).zip(power_on.chunks(CHUNK_BYTES));
        let changes = chunks.map(|(now, then)| now != then).chain([false]);
        let mut run_start = None;
        for (at, has_changed) in (0..).step_by(CHUNK_BYTES).zip(changes) {
            if has_changed {
                run_start.get_or_insert(at);
            } else if let Some(start) = run_start.take() {
                let run = &now[start..at.min(now.len())];
                out(bytemuck::bytes_of(&[start as u32, run.len() as u32]));
                out(run);
            }
        }
    }

    fn read_state(&mut self, mut bytes: &[u8]) -> Option<()> {
        let number = |bytes: &mut &[u8]| {
            Some(bytemuck::pod_read_unaligned::<u32>(bytes.split_off(..4)?) as usize)
        };
        let (power_on, scratch) = (self.range(POWER_ON), self.range(SCRATCH));
        (number(&mut bytes)? == scratch.len()).then_some(())?;
        self.room.as_mut().copy_within(power_on, scratch.start);
        let state = &mut self.room.as_mut()[scratch];
        while !bytes.is_empty() {
            let (start, len) = (number(&mut bytes)?, number(&mut bytes)?);
            state.get_mut(start..)?.get_mut(..len)?.copy_from_slice(bytes.split_off(..len)?);
        }
        self.copy_from(SCRATCH);
        Some(())
    }
}
