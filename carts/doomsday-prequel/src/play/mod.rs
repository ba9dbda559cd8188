//! Between the pad and the rules, and between the rules and the screen.

mod camera;
mod coach;
mod controls;
mod stage;

pub(crate) use camera::{CELL, Camera, VIEW_BOTTOM, VIEW_TOP, middle};
pub(crate) use coach::{Lesson, advise, short_name};
pub(crate) use controls::{Controls, Wish};
pub(crate) use stage::{Spark, Stage};
#[cfg(test)]
pub(crate) use stage::{TICKS, WALK_TICKS};
