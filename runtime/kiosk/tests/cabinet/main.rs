//! The kiosk, driven a frame at a time with no window.

mod changes;
mod day;
#[allow(dead_code, reason = "the home console's tests use the rest")]
#[path = "../../../host/tests/consoles/driver.rs"]
mod driver;
mod kills;
mod neighbours;
mod operator;
mod stand;
#[allow(dead_code, reason = "the home console's tests use the rest")]
#[path = "../../../host/tests/consoles/toy.rs"]
mod toy;
mod visitor;
mod vote;
