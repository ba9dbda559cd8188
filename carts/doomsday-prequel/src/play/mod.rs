//! Between the pad and the rules, and between the rules and the screen.

mod camera;
mod controls;
mod stage;

pub(crate) use camera::{CELL, middle};
pub(crate) use controls::{Controls, Wish};
pub(crate) use stage::{Spark, Stage};
#[cfg(test)]
pub(crate) use stage::{TICKS, WALK_TICKS};
