//! A floor drawn in signs: the town, the lords' room, and the player's own maps.

use heapless::Vec;

use super::floor::{Cell, Distances, Floor, Room};
use super::grid::{Area, COLUMNS, Dir, Pos, ROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    TooWide,
    Sign,
    /// It lacks a start or stairs, or has two.
    Ends,
    Apart,
}

/// What stands on a cell at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Item,
    Gold,
    Enemy,
}

pub(crate) struct Layout {
    pub(crate) floor: Floor,
    pub(crate) start: Option<Pos>,
    pub(crate) stairs: Option<Pos>,
    /// As many as a floor can hold; more are plain floor.
    pub(crate) marks: Vec<(Pos, Mark), 36>,
}

impl Layout {
    pub(crate) const fn blank() -> Self {
        Self { floor: Floor::ROCK, start: None, stairs: None, marks: Vec::new() }
    }

    pub(crate) fn draw_built_in(&mut self, rows: &[&str]) {
        let drawn =
            rows.iter().enumerate().all(|(row, signs)| self.draw_row(row, signs.chars()).is_ok());
        let finished = self.finish().is_ok();
        debug_assert!(drawn && finished);
    }

    pub(crate) fn draw_row(
        &mut self,
        row: usize,
        signs: impl Iterator<Item = char>,
    ) -> Result<(), Flaw> {
        for (column, sign) in signs.enumerate() {
            if column == COLUMNS {
                return Err(Flaw::TooWide);
            }
            let at = Pos::new(column as i32, row as i32);
            let cell = match sign {
                '#' => Cell::Wall,
                ',' => Cell::Corridor,
                '~' => Cell::Fish,
                '*' => Cell::Ore,
                '!' => Cell::Sigil,
                '>' if self.stairs.replace(at).is_none() => Cell::Stairs,
                '@' if self.start.replace(at).is_none() => Cell::Room,
                '>' | '@' => return Err(Flaw::Ends),
                '.' | 'i' | '$' | 'e' => Cell::Room,
                _ => return Err(Flaw::Sign),
            };
            self.floor.set(at, cell);
            let marks = [('i', Mark::Item), ('$', Mark::Gold), ('e', Mark::Enemy)];
            if let Some((_, mark)) = marks.into_iter().find(|mark| mark.0 == sign) {
                self.marks.push((at, mark)).ok();
            }
        }
        Ok(())
    }

    /// Checks that every open cell can be reached, and finds the rooms. A flaw comes with its row.
    pub(crate) fn finish(&mut self) -> Result<(), (usize, Flaw)> {
        let start = self.start.filter(|_| self.stairs.is_some()).ok_or((ROWS, Flaw::Ends))?;
        let mut distances = Distances::UNKNOWN;
        distances.search(&self.floor, start, Distances::FAR);
        let is_apart = |&at: &Pos| self.floor.is_open(at) && distances.at(at) == Distances::FAR;
        if let Some(at) = Pos::all().find(is_apart) {
            return Err((at.y as usize, Flaw::Apart));
        }
        for at in Pos::all() {
            if self.floor.rooms.is_full() {
                break;
            }
            if self.is_indoors(at) && self.floor.room_at(at).is_none() {
                let area = self.room_round(at);
                self.floor.rooms.push(Room { area, doorways: Vec::new() }).ok();
            }
        }
        self.floor.find_doorways();
        Ok(())
    }

    fn is_indoors(&self, at: Pos) -> bool {
        self.floor.is_open(at) && self.floor.cell(at) != Cell::Corridor
    }

    /// Grows a rectangle from the cell for as long as room floor runs over its edge.
    fn room_round(&self, at: Pos) -> Area {
        let mut area = Area { first: at, last: at };
        loop {
            let before = area;
            for dir in Dir::ALL.into_iter().step_by(2) {
                let Area { first, last } = area;
                let edge = match dir {
                    Dir::North => Area { first, last: Pos { y: first.y, ..last } },
                    Dir::East => Area { first: Pos { x: last.x, ..first }, last },
                    Dir::South => Area { first: Pos { y: last.y, ..first }, last },
                    _ => Area { first, last: Pos { x: first.x, ..last } },
                };
                if edge.cells().any(|at| self.is_indoors(at) && self.is_indoors(at.step(dir))) {
                    match dir {
                        Dir::North | Dir::West => area.first = first.step(dir),
                        _ => area.last = last.step(dir),
                    }
                }
            }
            if area == before {
                return area;
            }
        }
    }
}
