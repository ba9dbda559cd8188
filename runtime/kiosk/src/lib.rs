//! Kyotai as an exhibition stand that runs by itself, and its report.
//!
//! [`supervise`] keeps a second process alive, which shows a [`Cabinet`] in a window. What happens
//! there is written down, for [`Report`] to add up. docs/kiosk.md is the exhibitor's manual.

mod cabinet;
mod config;
mod hours;
mod ledger;
mod log;
mod memory;
mod names;
mod operator;
mod playlist;
mod records;
mod report;
mod reserve;
mod supervised;
mod supervisor;

pub use cabinet::{Cabinet, Clock, Showing};
pub use config::Config;
pub use report::{CartTally, Report};
pub use supervised::Supervised;
pub use supervisor::supervise;
