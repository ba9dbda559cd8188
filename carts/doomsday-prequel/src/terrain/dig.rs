//! Making a floor: split a rectangle again and again, put a room in each part, and join the rooms.

use core::ops::Range;

use heapless::Vec;
use kyotai::Rng;

use super::floor::{Cell, Floor, MOST_ROOMS, Room};
use super::grid::{Area, COLUMNS, Pos, ROWS};

/// The width and height of the smallest part, and of the smallest and largest room.
pub(crate) const LEAST_PART: [i32; 2] = [8, 7];
const LEAST_ROOM: [i32; 2] = [4, 3];
const MOST_ROOM: [i32; 2] = [9, 6];

/// The first and last cell along each axis, so that one piece of code serves both.
type Bounds = [[i32; 2]; 2];

struct Digger<'a> {
    floor: &'a mut Floor,
    rng: &'a mut Rng,
    /// The part round each of the floor's rooms.
    parts: Vec<Bounds, MOST_ROOMS>,
}

/// Digs a floor in so many columns and rows of rock, and returns the part that holds each room.
pub(crate) fn dig(floor: &mut Floor, rng: &mut Rng, size: (i32, i32)) -> Vec<Area, MOST_ROOMS> {
    *floor = Floor::ROCK;
    let mut digger = Digger { floor, rng, parts: Vec::new() };
    digger.split([[0, size.0.min(COLUMNS as i32) - 1], [0, size.1.min(ROWS as i32) - 1]]);
    digger.floor.find_doorways();
    digger.parts.into_iter().map(area).collect()
}

fn area([x, y]: Bounds) -> Area {
    Area { first: Pos::new(x[0], y[0]), last: Pos::new(x[1], y[1]) }
}

const _: () = assert!(
    (COLUMNS as i32 + 1) / (LEAST_PART[0] + 1) * ((ROWS as i32 + 1) / (LEAST_PART[1] + 1))
        <= MOST_ROOMS as i32
);

impl Digger<'_> {
    /// Returns the numbers of the rooms that it made, which are all joined to each other.
    fn split(&mut self, part: Bounds) -> Range<usize> {
        // The line between two halves belongs to neither, and is kept for corridors.
        let lines =
            [0, 1].map(|axis| part[axis][0] + LEAST_PART[axis]..=part[axis][1] - LEAST_PART[axis]);
        let axis = match [&lines[0], &lines[1]].map(|lines| lines.is_empty()) {
            [true, true] => return self.make_room(part),
            [false, true] => 0,
            [true, false] => 1,
            [false, false] => self.rng.range(0..2) as usize,
        };
        let line = self.rng.range(lines[axis].clone());
        let (mut low, mut high) = (part, part);
        (low[axis][1], high[axis][0]) = (line - 1, line + 1);
        let (low, high) = (self.split(low), self.split(high));
        // A second way across makes a loop, so that there is less walking back.
        for _ in 0..if low.len() + high.len() > 2 { 2 } else { 1 } {
            let ends =
                [self.beside(low.clone(), axis, line), self.beside(high.clone(), axis, line)];
            self.join(ends, axis, line);
        }
        low.start..high.end
    }

    fn make_room(&mut self, part: Bounds) -> Range<usize> {
        let room = area([0, 1].map(|axis| {
            let (first, last) = (part[axis][0] + 1, part[axis][1] - 1);
            let size = self.rng.range(LEAST_ROOM[axis]..=MOST_ROOM[axis].min(last - first + 1));
            let start = self.rng.range(first..=last + 1 - size);
            [start, start + size - 1]
        }));
        room.cells().for_each(|at| self.floor.set(at, Cell::Room));
        self.floor.rooms.push(Room { area: room, doorways: Vec::new() }).ok();
        self.parts.push(part).ok();
        self.parts.len() - 1..self.parts.len()
    }

    /// One of these rooms whose part touches the line.
    fn beside(&mut self, rooms: Range<usize>, axis: usize, line: i32) -> usize {
        let touches =
            |&room: &usize| self.parts[room][axis].iter().any(|end| (end - line).abs() == 1);
        let touching: Vec<usize, MOST_ROOMS> = rooms.clone().filter(touches).collect();
        self.rng.pick(&touching).copied().unwrap_or(rooms.start)
    }

    /// Digs straight from each room to the line, and then along that.
    fn join(&mut self, rooms: [usize; 2], axis: usize, line: i32) {
        let [one, other] = rooms.map(|room| {
            let Area { first, last } = self.floor.rooms[room].area;
            let room: Bounds =
                [[first.x, last.x], [first.y, last.y]].map(|ends| ends.map(i32::from));
            // Even rows and columns only, so that two corridors never run side by side.
            let [from, to] = room[1 - axis];
            let across = self.rng.range((from + 1) / 2..=to / 2) * 2;
            self.tunnel(axis, [room[axis][0], line], [across; 2]);
            across
        });
        self.tunnel(axis, [line; 2], [one, other]);
    }

    fn tunnel(&mut self, axis: usize, along: [i32; 2], across: [i32; 2]) {
        let mut bounds = [along, across].map(|[one, other]| [one.min(other), one.max(other)]);
        bounds.swap(0, axis);
        for at in area(bounds).cells() {
            if self.floor.cell(at) == Cell::Wall {
                self.floor.set(at, Cell::Corridor);
            }
        }
    }
}
