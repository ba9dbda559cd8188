//! What the tasks share: the terrain, the camera and the state of the go.

use kyotai::prelude::*;
use kyotai_kit::{Feedback, slide};

use super::{Course, Stage, Tally};
use crate::assets::{self, TileClass};

/// The widest stage, and the most objects in one.
const COLUMNS: usize = 192;
const OBJECTS: usize = 192;
/// Where on the screen the camera likes the dog: well left, to show what is coming.
const DOG_COLUMN: i32 = 112;
/// How far he can walk back before the camera follows.
const CAMERA_SLACK: i32 = 32;
/// How far the camera can go back at all.
const BACKTRACK: i32 = 160;

const _: () = {
    let mut stages = Stage::ALL.as_slice();
    while let [stage, rest @ ..] = stages {
        assert!(stage.map().size.x.floor() <= COLUMNS as i32 * slide::CELL, "raise COLUMNS");
        assert!(stage.map().objects.len() <= OBJECTS, "raise OBJECTS");
        stages = rest;
    }
};

/// How the attempt stands, and for how many frames it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Playing,
    Fallen(u32),
    Cleared(u32),
}

#[derive(Clone)]
pub(crate) struct Field {
    pub(crate) course: Course,
    pub(crate) stage: Stage,
    pub(crate) tally: Tally,
    pub(crate) fate: Fate,
    pub(crate) feedback: Feedback,
    pub(crate) rng: Rng,
    /// Where his feet come back to, and the boss's phase, which is a checkpoint too.
    pub(crate) checkpoint: Vec2,
    pub(crate) boss_phase: u8,
    pub(crate) stage_frames: u32,
    pub(crate) attempt_frames: u32,
    /// The stage's time in frames, with its misses and hit pauses, up to the goal.
    pub(crate) stage_clock: u32,
    /// The balls found in this stage.
    pub(crate) stage_balls: u32,
    /// The blue pads are solid, and the gold ones are not.
    pub(crate) is_blue: bool,
    pub(crate) camera: Fix,
    /// Nothing left of this can be reached any more.
    pub(super) rear: Fix,
    /// How many of the map's objects have been spawned.
    pub(crate) woken: usize,
    /// His box as of his last update.
    pub(crate) dog: Rect,
    /// Which of the map's objects have been collected.
    pub(super) taken: [bool; OBJECTS],
    /// A bit for each cell that a block's task fills.
    blocks: [u16; COLUMNS],
}

impl Field {
    pub(super) const fn new(course: Course, seed: u32) -> Self {
        Self {
            course,
            stage: Stage::Meadow,
            tally: Tally::FRESH,
            fate: Fate::Playing,
            feedback: Feedback::CALM,
            rng: Rng::new(seed as u64),
            checkpoint: Vec2::ZERO,
            boss_phase: 0,
            stage_frames: 0,
            attempt_frames: 0,
            stage_clock: 0,
            stage_balls: 0,
            is_blue: false,
            camera: Fix::ZERO,
            rear: Fix::ZERO,
            woken: 0,
            dog: Rect::pixels(0, 0, 0, 0),
            taken: [false; OBJECTS],
            blocks: [0; COLUMNS],
        }
    }

    pub(super) fn enter(&mut self, stage: Stage) {
        self.checkpoint = stage.start();
        (self.stage_clock, self.stage_balls) = (0, 0);
        (self.stage, self.stage_frames, self.taken) = (stage, 0, [false; OBJECTS]);
    }

    pub(super) fn rewind(&mut self) {
        self.camera = (self.checkpoint.x - DOG_COLUMN).clamp(Fix::ZERO, self.last_camera());
        self.dog = Rect::at(self.checkpoint, Vec2::ZERO);
        (self.rear, self.woken, self.blocks) = (self.camera, 0, [0; COLUMNS]);
        (self.fate, self.attempt_frames) = (Fate::Playing, 0);
        self.is_blue = false;
    }

    fn last_camera(&self) -> Fix {
        self.stage.map().size.x - WIDTH
    }

    pub(super) fn follow_dog(&mut self) {
        let ideal = self.dog.center().x - DOG_COLUMN;
        self.camera = self.camera.clamp(ideal, ideal + CAMERA_SLACK);
        self.camera = self.camera.clamp(self.rear, self.last_camera());
        self.rear = self.rear.max(self.camera - BACKTRACK);
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.fate == Fate::Playing
    }

    pub(crate) fn is_before_first_flag(&self) -> bool {
        self.checkpoint == self.stage.start()
    }

    /// He has come back after a miss.
    pub(crate) const fn is_retry(&self) -> bool {
        self.attempt_frames < self.stage_frames
    }

    /// Whether `x` is on the screen, or within `margin` of it.
    pub(super) fn shows(&self, x: Fix, margin: i32) -> bool {
        x > self.camera - margin && x < self.camera + WIDTH + margin
    }

    /// -1 if the dog is left of `x`, and otherwise 1.
    pub(super) fn way_to_dog(&self, x: Fix) -> i32 {
        if self.dog.center().x < x { -1 } else { 1 }
    }

    /// Ends the attempt, if it is still going.
    pub(super) fn fell_dog(&mut self) {
        if self.is_playing() {
            self.fate = Fate::Fallen(0);
            self.feedback.pause(4);
            self.feedback.shake(12);
            self.feedback.sound(assets::VOICE_YELP);
            self.feedback.sound(assets::SFX_MISS);
        }
    }

    /// Above the screen, the top row goes on, so that a wall up to it cannot be jumped.
    pub(crate) fn class(&self, column: i32, row: i32) -> Option<TileClass> {
        self.stage.map().class(column, row.max(0))
    }

    pub(crate) fn is_solid(&self, column: i32, row: i32) -> bool {
        let blocks = self.blocks.get(column as usize).copied().unwrap_or(0);
        (0..16).contains(&row) && blocks >> row & 1 != 0
            || self.class(column, row) == Some(TileClass::Solid)
    }

    /// Whether something falling stops on the cell.
    pub(crate) fn is_floor(&self, column: i32, row: i32) -> bool {
        self.is_solid(column, row) || self.class(column, row) == Some(TileClass::Ledge)
    }

    pub(super) fn set_block(&mut self, at: Vec2, solid: bool) {
        let (column, row) = slide::cell_at(at);
        if let Some(blocks) = self.blocks.get_mut(column as usize) {
            *blocks = *blocks & !(1 << row) | u16::from(solid) << row;
        }
    }

    /// Whether `area` touches spikes or liquid. Each fills only half of its cell.
    pub(super) fn is_deadly(&self, area: Rect) -> bool {
        slide::touches(area, |column, row| {
            let middle = slide::center_of((column, row)).y;
            match self.class(column, row) {
                Some(TileClass::Spikes | TileClass::Liquid) => area.bottom() > middle,
                Some(TileClass::HangingSpikes) => area.top() < middle,
                _ => false,
            }
        })
    }
}
