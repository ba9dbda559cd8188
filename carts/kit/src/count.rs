use kyotai::prelude::*;

use crate::ease;

/// When a result's numbers count up, a row at a time, by the age of the scene.
///
/// ```
/// use kyotai_kit::CountUp;
///
/// const COUNT: CountUp = CountUp::new(10, 20).rows(3);
/// assert_eq!([0, 1, 2].map(|row| COUNT.row(row).value(500, 40)), [500, 250, 0]);
/// assert_eq!(COUNT.end(), 70);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountUp {
    start: u32,
    row_frames: u32,
    rows: u32,
    tick_frames: u32,
    semitone_frames: u32,
}

impl CountUp {
    /// One row, which starts at this age and takes so many frames.
    pub const fn new(start: u32, row_frames: u32) -> Self {
        Self { start, row_frames, rows: 1, tick_frames: 3, semitone_frames: 8 }
    }

    /// So many rows, one after another.
    #[must_use]
    pub const fn rows(self, rows: u32) -> Self {
        Self { rows, ..self }
    }

    /// With so many frames between ticks, instead of 3, and for a rise of a semitone, instead of 8.
    #[must_use]
    pub const fn ticking(self, tick_frames: u32, semitone_frames: u32) -> Self {
        assert!(tick_frames > 0 && semitone_frames > 0, "each takes a frame or more");
        Self { tick_frames, semitone_frames, ..self }
    }

    /// One of its rows, from 0.
    #[must_use]
    pub const fn row(self, row: usize) -> Self {
        Self { start: self.start + row as u32 * self.row_frames, rows: 1, ..self }
    }

    /// The age at which it starts.
    pub const fn start(self) -> u32 {
        self.start
    }

    /// The age at which all is counted.
    pub const fn end(self) -> u32 {
        self.start + self.rows * self.row_frames
    }

    /// How much of `total` to show.
    pub fn value(self, total: u32, age: u32) -> u32 {
        ease::count(total, age, self.start..self.end())
    }

    /// Plays a rising tick while it counts. Call it in every update.
    pub fn tick(self, io: &mut Io, age: u32, sound: Sound) {
        if (self.start..self.end()).contains(&age) && age.is_multiple_of(self.tick_frames) {
            io.play(sound).pitch((age / self.semitone_frames) as i32);
        }
    }
}
