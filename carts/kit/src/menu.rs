use kyotai::prelude::*;

/// Whether the first player pressed A or Start.
pub fn confirmed(io: &Io) -> bool {
    io.pad(0).pressed(Button::A) || io.pad(0).pressed(Button::Start)
}

/// A cursor in a column of choices. [`Panel::menu`](crate::Panel::menu) draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Menu {
    /// The chosen row, from 0.
    pub row: usize,
}

impl Menu {
    /// On the first row.
    pub const TOP: Self = Self { row: 0 };

    /// Follows up and down, round the ends and with a `tick`. Returns the row once it is confirmed.
    pub fn update(&mut self, io: &mut Io, rows: usize, tick: Sound) -> Option<usize> {
        let step = io.pad(0).steps().1;
        if step != 0 {
            io.play(tick);
        }
        self.row = (self.row as i32 + step).rem_euclid(rows.max(1) as i32) as usize;
        confirmed(io).then_some(self.row)
    }
}
