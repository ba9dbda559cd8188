//! The frame step. It changes the machine and nothing else, so a frame can be run, undone and run
//! again.

use kyotai::Screen;
use kyotai::host::HostScreen;
use kyotai_format::input::{Boot, Input, View};
use kyotai_format::limits::FRAME_SAMPLES;
use kyotai_format::output::{Output, SoundCommand, TaskMeter};
use kyotai_format::rom::Bank;

use crate::sound::module;
use crate::{Banks, DrawOrder, Fault, ListMeter, Program, Samples, Scene, SoundChip};

/// A cart with its sound chip. The program's state and that chip are all that a snapshot needs.
#[derive(Clone)]
pub struct Machine<P: ?Sized> {
    /// The sound chip.
    pub sound: SoundChip,
    samples: Samples,
    list: ListMeter,
    dropped_commands: u32,
    camera: (i32, i32),
    /// The cart.
    pub program: P,
}

/// The room in which a display list is built and sorted. It is apart from the machine, which can
/// therefore run on while a slow panel is sent a picture.
pub struct Canvas {
    /// The list.
    pub screen: Screen,
    order: DrawOrder,
}

impl Canvas {
    /// With nothing on it.
    pub const BLANK: Self = Self { screen: Screen::BLANK, order: DrawOrder::EMPTY };

    /// Checks and sorts a cart's list.
    pub fn scene<'a>(&'a mut self, banks: Banks<'a>) -> Result<Scene<'a>, Fault> {
        self.order.arrange(self.screen.list().words(), &banks)
    }

    /// The same for the shell's, which may show the cart's frame.
    pub fn shell_scene<'a>(&'a mut self, banks: Banks<'a>) -> Scene<'a> {
        let scene = self.order.arrange_shell(self.screen.list().words(), &banks);
        scene.expect("the API builds sound lists")
    }
}

/// How near the machine is to its limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meter {
    /// The task pool.
    pub tasks: TaskMeter,
    /// The last list drawn.
    pub list: ListMeter,
    /// Commands dropped from that list.
    pub dropped_commands: u32,
    /// Sound commands dropped in the last update.
    pub dropped_sounds: u32,
    /// Voices sounding.
    pub voices: u32,
    /// Fuel used, for a cart in the sandbox.
    pub fuel: Option<u64>,
}

impl<P> Machine<P> {
    /// A machine to be [`reset`](Self::reset) before use. It is a constant so that firmware can
    /// keep it in a static.
    pub const fn new(program: P) -> Self {
        Self {
            sound: SoundChip::SILENT,
            samples: [[0; 2]; FRAME_SAMPLES],
            list: ListMeter::EMPTY,
            dropped_commands: 0,
            camera: (0, 0),
            program,
        }
    }
}

impl<P: Program + ?Sized> Machine<P> {
    /// Starts from power-on, in place.
    pub fn reset(&mut self, boot: &Boot) -> Result<(), Fault> {
        self.sound = SoundChip::SILENT;
        self.samples.fill([0; 2]);
        if let Some((tracker, _)) = self.program.tracker_mut() {
            tracker.room().fill(0);
        }
        self.program.reset(boot)
    }

    /// Runs one update and hands its commands to the sound chip. [`mix`](Self::mix) must follow,
    /// unless the sound of this frame and of all later ones is of no interest.
    pub fn update(&mut self, input: &Input) -> Result<&Output, Fault> {
        let ticks = self.sound.music_ticks().or_else(|| self.program.tracker()?.music_ticks());
        self.program.hear(ticks);
        self.program.update(input)?;
        let (output, rom) = (self.program.output(), self.program.banks().rom(Bank::Cart));
        for &command in &output.sounds {
            self.sound.command(command, rom);
        }
        self.sound.end_update(rom);
        if self.program.tracker().is_some() {
            self.update_tracker()?;
        }
        Ok(self.program.output())
    }

    // Its fault would lie on a board's stack, under the cart's update.
    #[inline(never)]
    fn update_tracker(&mut self) -> Result<(), Fault> {
        for number in 0..self.program.output().sounds.len() {
            let command = self.program.output().sounds[number];
            let Some((tracker, rom)) = self.program.tracker_mut() else { break };
            if matches!(command, SoundCommand::Effect(it) if module(it.asset, rom).is_some()) {
                return Err(Fault::new("a tracker module plays only as music: use `io.music`"));
            }
            tracker.command(command, rom);
        }
        if let Some((tracker, rom)) = self.program.tracker_mut() {
            tracker.end_update(rom);
        }
        Ok(())
    }

    /// Makes this frame's sound.
    pub fn mix(&mut self) -> &Samples {
        self.sound.mix(self.program.banks().rom(Bank::Cart), &mut self.samples);
        if let Some((tracker, rom)) = self.program.tracker_mut() {
            tracker.mix(&mut self.sound, rom, &mut self.samples);
        }
        self.sound.add_echo(self.program.echo_room(), &mut self.samples);
        &self.samples
    }

    /// The sound in the echo, which a moment keeps with the chip's state.
    pub fn echo_state(&mut self) -> &mut [u8] {
        let held = self.program.echo_room().get_mut(..self.sound.echo_frames());
        bytemuck::cast_slice_mut(held.unwrap_or_default())
    }

    /// The sound last mixed.
    pub fn samples(&self) -> &Samples {
        &self.samples
    }

    /// Builds, checks and sorts the display list. A host may skip this, or repeat it.
    pub fn draw<'a>(&'a mut self, view: View, canvas: &'a mut Canvas) -> Result<Scene<'a>, Fault> {
        self.camera = self.program.draw(view, &mut canvas.screen)?;
        self.dropped_commands = canvas.screen.list().dropped();
        canvas.scene(self.program.banks()).inspect(|scene| self.list = scene.meter())
    }

    /// The camera that the tasks were last drawn with.
    pub fn camera(&self) -> (i32, i32) {
        self.camera
    }

    /// The meters, after the last update and the last draw.
    pub fn meter(&self) -> Meter {
        Meter {
            tasks: self.program.task_meter(),
            list: self.list,
            dropped_commands: self.dropped_commands,
            dropped_sounds: self.program.output().dropped_sounds,
            voices: self.sound.voices_in_use() as u32,
            fuel: self.program.fuel(),
        }
    }
}
