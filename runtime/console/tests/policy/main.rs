//! The save policy, on storage that is in memory and fails when it is told to.

mod memory;
mod rules;
mod simulation;
