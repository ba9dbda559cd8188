//! Where the cells of an isometric, staggered or hexagonal map lie.
//!
//! All three put their cells on every second point of a grid, like the dark squares of a
//! chessboard. A point of that grid is a *place*. Tiled draws the places in reading order.

/// How columns and rows lie on the places.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// Isometric, with this many rows.
    Diamond(i32),
    /// The odd rows are pushed right, or with 1 the even ones.
    Rows(i32),
    /// The odd columns are pushed down, or with 1 the even ones.
    Columns(i32),
}

/// The cells of a map that is not orthogonal.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// How they lie.
    pub form: Form,
    /// The pixels from a place to the next but one, across and down.
    pub pitch: [i32; 2],
    /// The box around a cell.
    pub cell: [i32; 2],
    /// Otherwise a cell is a diamond.
    pub is_hexagonal: bool,
}

impl Lattice {
    /// The place of a cell.
    pub const fn place(&self, column: i32, row: i32) -> [i32; 2] {
        match self.form {
            Form::Diamond(rows) => [column - row + rows - 1, column + row],
            Form::Rows(even) => [2 * column + (row & 1 ^ even), row],
            Form::Columns(even) => [column, 2 * row + (column & 1 ^ even)],
        }
    }

    /// The cell at a place, if one can be there.
    pub(crate) fn cell(&self, place @ [across, down]: [i32; 2]) -> Option<(i32, i32)> {
        let (column, row) = match self.form {
            Form::Diamond(rows) => {
                ((down + across + 1 - rows) >> 1, (down - across - 1 + rows) >> 1)
            }
            Form::Rows(_) => (across >> 1, down),
            Form::Columns(_) => (across, down >> 1),
        };
        (self.place(column, row) == place).then_some((column, row))
    }

    /// The top left of the box at a place.
    pub const fn corner(&self, [across, down]: [i32; 2]) -> [i32; 2] {
        [(across * self.pitch[0]) >> 1, (down * self.pitch[1]) >> 1]
    }

    /// The last place along an axis whose corner is not past this pixel.
    pub(crate) const fn place_before(&self, axis: usize, pixel: i32) -> i32 {
        (2 * pixel + 1).div_euclid(self.pitch[axis])
    }

    /// The cell whose middle is nearest to that of a pixel.
    pub(crate) fn cell_at(&self, pixel: [i32; 2]) -> (i32, i32) {
        let [across, down] =
            [0, 1].map(|axis| self.place_before(axis, pixel[axis] - self.cell[axis] / 2));
        let distance = |place: [i32; 2]| {
            let [x, y] = [0, 1].map(|axis| {
                let middle = place[axis] * self.pitch[axis] + self.cell[axis];
                (2 * pixel[axis] + 1 - middle).abs()
            });
            if self.is_hexagonal { x * x + y * y } else { x * self.cell[1] + y * self.cell[0] }
        };
        let around = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[x, y]| [across + x, down + y]);
        let cells =
            around.into_iter().filter_map(|place| Some((distance(place), self.cell(place)?)));
        cells.min().map_or((0, 0), |(_, cell)| cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_holds_its_middle_and_not_the_corner_of_its_box() {
        for (form, pitch, is_hexagonal) in [
            (Form::Diamond(5), [32, 16], false),
            (Form::Rows(0), [32, 16], false),
            (Form::Columns(1), [32, 16], false),
            (Form::Rows(1), [32, 24], true),
            (Form::Columns(0), [48, 16], true),
        ] {
            let lattice = Lattice { form, pitch, cell: [32, 16], is_hexagonal };
            for (column, row) in (-3..4).flat_map(|column| (-3..4).map(move |row| (column, row))) {
                let [x, y] = lattice.corner(lattice.place(column, row));
                for inside in [[16, 8], [6, 8], [25, 7], [16, 2], [15, 13]] {
                    assert_eq!(lattice.cell_at([x + inside[0], y + inside[1]]), (column, row));
                }
                assert_ne!(lattice.cell_at([x + 1, y + 1]), (column, row), "{form:?}");
            }
        }
    }
}
