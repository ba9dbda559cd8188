//! A cart in C, as the machine sees it.

use kyotai::host::TaskView;
use kyotai::{Io, Rng, Screen, TaskList};
use kyotai_format::output::TaskMeter;
use kyotai_format::rom::Aligned;

use crate::Assets;
use crate::call::{Call, Side};
use crate::memory::{Block, Memory};
use crate::tasks::{Ledger, Pool, Row};

/// What was compiled.
pub struct Program {
    /// From [`CONSTANTS_START`](crate::CONSTANTS_START) on.
    pub constants: &'static Aligned<[u8]>,
    /// The address after them.
    pub constants_end: u32,
    /// The address of the first block of static variables, which may start with the last constants.
    pub ram_start: u32,
    /// The sources, which places count.
    pub files: &'static [&'static str],
    /// C++'s constructors, and `ky_boot`.
    pub boot: fn(&mut Call),
    /// `ky_update`.
    pub update: fn(&mut Call),
    /// `ky_draw`.
    pub draw: fn(&mut Call),
    /// Calls a pointer to a `KyTaskWork`, with a task.
    pub run_task: fn(&mut Call, u32, u32),
    /// What `KY_TASKS` declared.
    pub pool: Pool,
    /// What `assets.h` numbers.
    pub assets: &'static Assets,
    /// From `cart.toml`.
    pub echo_frames: u8,
}

/// So many words of static variables and stack, blocks that a draw may change, and tasks.
#[derive(Clone)]
pub struct State<const WORDS: usize, const BLOCKS: usize, const TASKS: usize> {
    ram: [u64; WORDS],
    kept: [Block; BLOCKS],
    ledger: Ledger<[Row; TASKS]>,
    program: &'static Program,
}

impl<const WORDS: usize, const BLOCKS: usize, const TASKS: usize> State<WORDS, BLOCKS, TASKS> {
    /// The static variables start as `data`, and then zeros.
    pub const fn new(program: &'static Program, data: &[u64]) -> Self {
        let mut ram = [0; WORDS];
        ram.split_at_mut(data.len()).0.copy_from_slice(data);
        Self { ram, kept: [Block::BLANK; _], ledger: Ledger::EMPTY, program }
    }

    /// See [`Cart::boot`](kyotai::Cart::boot).
    pub fn boot(&mut self, io: &mut Io) {
        self.run(self.program.boot, Side::Update(io));
    }

    /// See [`Cart::update`](kyotai::Cart::update).
    pub fn update(&mut self, io: &mut Io) {
        self.run(self.program.update, Side::Update(io));
    }

    /// Leaves the state as it was.
    pub fn draw(&mut self, screen: &mut Screen) {
        self.run(self.program.draw, Side::Draw(screen, Rng::new(0)));
    }

    fn run(&mut self, function: fn(&mut Call), side: Side) {
        let kept = matches!(side, Side::Draw(..)).then_some(&mut self.kept[..]);
        let memory = Memory::new(self.program, &mut self.ram, kept);
        let mut call = Call::new(memory, &mut self.ledger, side);
        function(&mut call);
        call.memory.finish();
    }
}

impl<const WORDS: usize, const BLOCKS: usize, const TASKS: usize> TaskList
    for State<WORDS, BLOCKS, TASKS>
{
    fn __meter(&self) -> TaskMeter {
        Ledger::<[Row]>::meter(&self.ledger)
    }

    fn __visit(&self, visit: &mut dyn FnMut(TaskView)) {
        let ram = bytemuck::must_cast_slice(&self.ram);
        Ledger::<[Row]>::visit(&self.ledger, self.program, ram, visit);
    }
}

/// Declares `Game`, a cart whose state is a [`State`] of these sizes.
#[macro_export]
macro_rules! game {
    ($program:ident, $data:expr, $words:literal, $blocks:literal, $tasks:literal, $echo:literal) => {
        #[derive(Clone)]
        pub struct Game($crate::State<$words, $blocks, $tasks>);

        impl ::kyotai::Cart for Game {
            const POWER_ON: Self = Self($crate::State::new(&$program, $data));
            const ECHO_FRAMES: u8 = $echo;
            const __IS_MEASURED: bool = true;

            fn boot(&mut self, io: &mut ::kyotai::Io) {
                self.0.boot(io);
            }

            fn update(&mut self, io: &mut ::kyotai::Io) {
                self.0.update(io);
            }

            fn draw(&self, screen: &mut ::kyotai::Screen) {
                self.0.clone().draw(screen);
            }

            fn __draw(&mut self, screen: &mut ::kyotai::Screen) {
                self.0.draw(screen);
            }

            fn tasks(&self) -> Option<&dyn ::kyotai::TaskList> {
                Some(&self.0)
            }
        }
    };
}
