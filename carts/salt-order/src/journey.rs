//! How far a go has come, and what it is worth.

use crate::world::{CELLAR, COURSE, MILL, PLACES, Place, STORY_ROOMS};

pub(crate) const COURSE_FRAMES: u32 = 3 * 60 * 60;
/// The story earns a time bonus up to here.
const PAR_SECONDS: u32 = 40 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Story,
    /// Five rooms against the clock, for exhibitions.
    Course,
    /// One room, for a medal instead of a score.
    SideOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Journey {
    pub(crate) route: Route,
    /// A place in [`PLACES`].
    pub(crate) room: usize,
    /// Data from the rooms before this one.
    pub(crate) chips: u8,
    pub(crate) crystal: bool,
    pub(crate) frames: u32,
}

impl Journey {
    pub(crate) const fn new(route: Route) -> Self {
        let room = if matches!(route, Route::Course) { COURSE[0] } else { 0 };
        Self { route, room, chips: 0, crystal: false, frames: 0 }
    }

    pub(crate) const fn side_order(order: usize) -> Self {
        Self { room: STORY_ROOMS + order, ..Self::new(Route::SideOrder) }
    }

    /// Which side order it is, if it is one.
    pub(crate) const fn order(&self) -> Option<usize> {
        self.room.checked_sub(STORY_ROOMS)
    }

    pub(crate) fn place(&self) -> &'static Place {
        &PLACES[self.room]
    }

    /// The journey in the next room.
    pub(crate) fn onward(self, chips: u8, secret: bool) -> Self {
        let room = match self.route {
            _ if secret => CELLAR,
            Route::Story => MILL.min(self.room + 1),
            Route::Course => COURSE.into_iter().find(|&room| room > self.room).unwrap_or(MILL),
            Route::SideOrder => self.room,
        };
        Self { room, chips: self.chips.saturating_add(chips), ..self }
    }

    /// All the data on its route.
    pub(crate) fn chips_to_find(&self) -> usize {
        let on_route = |&room: &usize| match self.route {
            Route::Story => room < STORY_ROOMS,
            Route::Course => COURSE.contains(&room),
            Route::SideOrder => room == self.room,
        };
        (0..PLACES.len()).filter(on_route).map(|room| PLACES[room].chips()).sum()
    }

    /// What the course's clock shows. The story has none.
    pub(crate) fn seconds_left(&self) -> Option<u32> {
        (self.route == Route::Course)
            .then(|| COURSE_FRAMES.saturating_sub(self.frames).div_ceil(60))
    }

    /// Points for data, the boss, time and the crystal.
    pub(crate) fn points(&self, won: bool) -> [u32; 4] {
        let time = match self.seconds_left() {
            Some(left) => left * 50,
            None => PAR_SECONDS.saturating_sub(self.frames / 60) * 5,
        };
        let (won, crystal) = (u32::from(won), u32::from(self.crystal));
        [u32::from(self.chips) * 500, won * 5000, won * time, crystal * 10_000]
    }

    pub(crate) fn score(&self, won: bool) -> u32 {
        self.points(won).iter().sum()
    }
}
