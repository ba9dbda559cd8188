const CONTINUES: u32 = 30;
const BONE_POINTS: u32 = 50;
const BALL_POINTS: u32 = 1000;
/// Each second under this earns points.
const PAR_SECONDS: u32 = 360;
/// Time and continues pay for each stage cleared, so that giving up early earns nothing.
const SECOND_POINTS: u32 = 10;
const CONTINUE_POINTS: u32 = 100;

/// What a go has earned and spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) continues: u32,
    pub(crate) bones: u32,
    pub(crate) balls: u32,
    pub(crate) frames: u32,
    /// Stages cleared, the boss's included.
    pub(crate) stages: u32,
}

impl Tally {
    pub(crate) const FRESH: Self =
        Self { continues: CONTINUES, bones: 0, balls: 0, frames: 0, stages: 0 };

    pub(crate) const fn seconds(&self) -> u32 {
        self.frames / 60
    }

    /// The points for bones, balls, time and continues.
    pub(crate) const fn points(&self) -> [u32; 4] {
        [
            self.bones * BONE_POINTS,
            self.balls * BALL_POINTS,
            PAR_SECONDS.saturating_sub(self.seconds()) * SECOND_POINTS * self.stages,
            self.continues * CONTINUE_POINTS * self.stages,
        ]
    }

    pub(crate) fn score(&self) -> u32 {
        self.points().iter().sum()
    }
}
