//! What a frame would cost a board, in the Cortex-M4 instructions that `kyotai fit` counts.
//!
//! The chips count the work that their scalar code would do, and each kind of work has a price.

mod prices;

use kyotai_format::command::{Bounds, Command, Op};
use kyotai_format::limits::{FRAME_RATE, LIST_COMMANDS};
pub(crate) use prices::{Bill, Work};

use crate::video::BandHashes;
use crate::{Scene, SoundChip};

/// How many kinds of command, and how many single ones, an estimate names.
const NAMED: usize = 6;
/// The interpreter charges for branches that are not taken. So the first fuel of a frame, which is
/// mostly for choosing what to do, stands for fewer instructions than that of a long loop.
const USUAL_FUEL: u32 = 400_000;

/// Commands, with what it takes to rasterise them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Load {
    /// Their kind.
    pub op: Op,
    /// How many there are.
    pub commands: u32,
    /// The box of the last.
    pub bounds: Bounds,
    /// For all of them.
    pub instructions: u32,
}

/// The instructions of one frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// The cart's update and draw, if it burns fuel to tell by.
    pub code: Option<u32>,
    /// Checking and sorting the list.
    pub list: u32,
    /// Rasterising the strips that changed.
    pub picture: u32,
    /// Mixing.
    pub sound: u32,
    /// The costliest kinds of command, in order.
    pub kinds: heapless::Vec<Load, NAMED>,
    /// The costliest commands, in order.
    pub heaviest: heapless::Vec<Load, NAMED>,
    /// The highest total of the last second.
    pub peak: u32,
}

impl Estimate {
    /// All of the frame.
    pub fn total(&self) -> u32 {
        self.code.unwrap_or(0) + self.list + self.picture + self.sound
    }
}

/// Follows a game from one picture to the next, since a board draws only the strips that change.
pub struct Estimator {
    frame: Option<u32>,
    /// Those of that frame, and of the one that was seen before it.
    hashes: [Option<BandHashes>; 2],
    totals: [u32; FRAME_RATE as usize],
    turn: usize,
}

impl Estimator {
    /// Before the first picture, all of which is drawn.
    pub const NEW: Self = Self { frame: None, hashes: [None; 2], totals: [0; _], turn: 0 };

    /// For the frame of this number, which may be the same as the last time.
    pub fn estimate(
        &mut self,
        frame: u32,
        scene: &Scene,
        sound: &SoundChip,
        fuel: Option<u64>,
    ) -> Estimate {
        if self.frame.replace(frame) != Some(frame) {
            self.hashes[1] = self.hashes[0];
            self.turn = (self.turn + 1) % self.totals.len();
        }
        let hashes = *self.hashes[0].insert(scene.band_hashes());
        let mut bills = [Bill::default(); LIST_COMMANDS];
        let mut picture = Bill::default();
        for (band, hash) in hashes.into_iter().enumerate() {
            if self.hashes[1].is_none_or(|before| before[band] != hash) {
                picture += scene.bill_band(band, &mut bills);
            }
        }
        bills.iter().for_each(|&bill| picture += bill);
        let mut estimate = Estimate {
            code: fuel.map(|fuel| bill_code(fuel as u32).instructions()),
            list: Bill::of(Work::ListedCommand, scene.meter().commands).instructions(),
            picture: picture.instructions(),
            sound: sound.bill().instructions(),
            ..Estimate::default()
        };
        estimate.name_the_costliest(scene, &bills);
        self.totals[self.turn] = estimate.total();
        estimate.peak = self.totals.into_iter().fold(0, u32::max);
        estimate
    }
}

impl Estimate {
    fn name_the_costliest(&mut self, scene: &Scene, bills: &[Bill]) {
        let mut kinds = [None::<Load>; 1 << u8::BITS];
        for (&place, bill) in scene.order().iter().zip(bills) {
            let Some(Command { head, .. }) = Command::at(&scene.words()[place.into()..]) else {
                continue;
            };
            let instructions = bill.instructions();
            let load = Load { op: head.op, commands: 1, bounds: head.bounds, instructions };
            rank(&mut self.heaviest, load);
            let kind = &mut kinds[usize::from(head.op.0)];
            *kind = Some(kind.map_or(load, |earlier| Load {
                commands: earlier.commands + 1,
                instructions: earlier.instructions + instructions,
                ..load
            }));
        }
        kinds.into_iter().flatten().for_each(|kind| rank(&mut self.kinds, kind));
    }
}

fn bill_code(fuel: u32) -> Bill {
    let mut bill = Bill::of(Work::Fuel, fuel.min(USUAL_FUEL));
    bill.add(Work::BusyFuel, fuel.saturating_sub(USUAL_FUEL));
    bill
}

fn rank(costliest: &mut heapless::Vec<Load, NAMED>, load: Load) {
    let place = costliest.partition_point(|other| other.instructions >= load.instructions);
    if place < NAMED && load.instructions > 0 {
        costliest.truncate(NAMED - 1);
        costliest.insert(place, load).expect("there is room for one");
    }
}
