//! Records each stage as it is played, beside the ghost of its best run.

use kyotai::prelude::*;
use kyotai_kit::Playback;

use crate::records::{self, Records, Run};
use crate::rules::{Fate, World};

/// The bits of a ghost's pose.
pub(crate) const FACES_LEFT: u8 = 1;
pub(crate) const RUNS: u8 = 2;
pub(crate) const FLIES: u8 = 4;
const HAS_FALLEN: u8 = 8;

#[derive(Clone)]
pub(crate) struct Race {
    run: Run,
    rival: Run,
    playback: Playback,
    /// The stage's best time in frames, as it began.
    pub(crate) to_beat: Option<u32>,
}

impl Race {
    pub(crate) const NONE: Self =
        Self { run: Run::EMPTY, rival: Run::EMPTY, playback: Playback::START, to_beat: None };

    /// Call it as a go begins, and after each of the world's updates.
    pub(crate) fn follow(&mut self, io: &mut Io, world: &World, records: &mut Records) {
        let field = &world.field;
        if field.stage_clock == 0 {
            self.run.clear();
            records::load_ghost(io, field.stage, &mut self.rival);
            self.playback = Playback::START;
            self.to_beat = records.frames(field.stage);
        } else if let Fate::Cleared(_) = field.fate {
            self.playback = Playback::START;
            records.offer_time(io, field.stage, field.stage_clock, &self.run);
        } else if let Some((area, dog)) = world.dog() {
            let bit = |bit: u8, is_so: bool| bit * u8::from(is_so);
            let pose = bit(FACES_LEFT, dog.facing < 0)
                | bit(RUNS, dog.velocity.x != 0)
                | bit(FLIES, !dog.grounded)
                | bit(HAS_FALLEN, !field.is_playing());
            self.run.record(Vec2::new(area.center().x, area.bottom()), pose);
            self.playback.update(&self.rival);
        }
    }

    /// The ghost's feet and pose, while it is to be seen.
    pub(crate) fn ghost(&self) -> Option<(Vec2, u8)> {
        self.playback.now().filter(|(_, pose)| pose & HAS_FALLEN == 0)
    }
}
