//! Where a map's cells and points are on the screen.

use kyotai::__private::{Form, Lattice};
use kyotai_format::limits::{MAP_SIDE, PICTURE_SIDE};

use super::cells;
use super::element::Element;
use crate::Result;
use crate::map::plan;

/// An infinite map is cut to whole chunks of this side.
const CHUNK: i32 = 16;

pub(super) struct Space {
    pub(super) cell: [i32; 2],
    /// The top left cell, which in an infinite map may be before zero.
    pub(super) first: [i32; 2],
    pub(super) size: [i32; 2],
    pub(super) lattice: Option<Lattice>,
    /// The rows that the file states, from which Tiled places an isometric map.
    stated_rows: i32,
}

impl Space {
    pub(super) fn of(map: &Element) -> Result<Self> {
        let cell = map.wholes(["tilewidth", "tileheight"], 1..=PICTURE_SIDE.into())?;
        let (mut first, mut end) = ([0; 2], [1; 2]);
        if map.flag("infinite", false) {
            take_in_chunks(map, &mut first, &mut end)?;
        } else {
            end = map.wholes(["width", "height"], 1..=MAP_SIDE.into())?;
        }
        let size = [0, 1].map(|axis| end[axis] - first[axis]);
        plan::check_sides(size.map(|side| side as u32))?;
        let stated_rows = map.whole("height", 0..=cells::REACH)?;
        Ok(Self { cell, first, size, lattice: lattice(map, cell, size[1])?, stated_rows })
    }

    pub(super) fn is_isometric(&self) -> bool {
        matches!(self.lattice, Some(Lattice { form: Form::Diamond(_), .. }))
    }

    pub(super) fn pixels(&self) -> [u32; 2] {
        let [columns, rows] = self.size;
        let pixels = match self.lattice {
            None => [columns * self.cell[0], rows * self.cell[1]],
            Some(lattice) => {
                let farthest = match lattice.form {
                    Form::Diamond(_) => [columns + rows - 2; 2],
                    Form::Rows(_) => [2 * columns - 1 - i32::from(rows == 1), rows - 1],
                    Form::Columns(_) => [columns - 1, 2 * rows - 1 - i32::from(columns == 1)],
                };
                let corner = lattice.corner(farthest);
                [0, 1].map(|axis| corner[axis] + lattice.cell[axis])
            }
        };
        pixels.map(|side| side as u32)
    }

    /// Where the corner of Tiled's own picture of the map is.
    pub(super) fn origin(&self) -> [f32; 2] {
        let [column, row] = self.first.map(|first| -first);
        let origin = match self.lattice {
            None => [column as f32 * self.cell[0] as f32, row as f32 * self.cell[1] as f32],
            Some(lattice) => {
                let tileds = match lattice.form {
                    Form::Diamond(_) => {
                        Lattice { form: Form::Diamond(self.stated_rows), ..lattice }
                    }
                    _ => lattice,
                };
                let (ours, theirs) = (lattice.place(column, row), tileds.place(0, 0));
                [0, 1].map(|axis| {
                    (ours[axis] - theirs[axis]) as f32 * lattice.pitch[axis] as f32 / 2.0
                })
            }
        };
        // Not minus zero.
        origin.map(|along| along + 0.0)
    }

    /// Where an object's point is in Tiled's own picture.
    pub(super) fn project(&self, point @ [x, y]: [f32; 2]) -> [f32; 2] {
        if !self.is_isometric() {
            return point;
        }
        let [width, height] = self.cell.map(|side| side as f32);
        [((x - y) / height + self.stated_rows as f32) * width / 2.0, (x + y) / 2.0]
    }
}

fn take_in_chunks(parent: &Element, first: &mut [i32; 2], end: &mut [i32; 2]) -> Result<()> {
    if parent.name == "chunk" {
        let [corner, size] = cells::chunk_area(parent)?;
        for axis in 0..2 {
            first[axis] = first[axis].min(corner[axis].div_euclid(CHUNK) * CHUNK);
            end[axis] =
                end[axis].max((corner[axis] + size[axis] + CHUNK - 1).div_euclid(CHUNK) * CHUNK);
        }
    }
    parent.children.iter().try_for_each(|child| take_in_chunks(child, first, end))
}

fn lattice(map: &Element, cell: [i32; 2], rows: i32) -> Result<Option<Lattice>> {
    let is_hexagonal = match map.get("orientation") {
        "orthogonal" => return Ok(None),
        "isometric" => {
            return Ok(Some(Lattice {
                form: Form::Diamond(rows),
                pitch: cell,
                cell,
                is_hexagonal: false,
            }));
        }
        "staggered" => false,
        "hexagonal" => true,
        other => {
            return Err(map.error(format!(
                "the orientation is `{other}`; in Map Properties, make it orthogonal, isometric or hexagonal"
            )));
        }
    };
    // Tiled rounds these cells down to even sides.
    let cell = cell.map(|side| (side & !1).max(2));
    let (axis, even) =
        (usize::from(map.get("staggeraxis") != "x"), i32::from(map.get("staggerindex") == "even"));
    let side = if is_hexagonal { map.whole("hexsidelength", 0..=PICTURE_SIDE.into())? } else { 0 };
    let mut pitch = cell;
    pitch[axis] = ((cell[axis] - side) / 2 + side) * 2;
    let form = if axis == 0 { Form::Columns(even) } else { Form::Rows(even) };
    Ok(Some(Lattice { form, pitch, cell, is_hexagonal }))
}
