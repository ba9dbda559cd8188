//! Floors with nobody on them: cells, rooms, sight and distances, and the two ways to make one.

mod dig;
mod floor;
mod grid;
mod layout;

#[cfg(test)]
pub(crate) use dig::LEAST_PART;
pub(crate) use dig::dig;
pub(crate) use floor::{Cell, Distances, Floor, Room, Sight};
pub(crate) use grid::{Area, COLUMNS, Dir, Pos, ROWS};
pub(crate) use layout::{Flaw, Layout, Mark};
