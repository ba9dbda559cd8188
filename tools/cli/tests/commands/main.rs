//! The real program, from the command line, with no window.

mod archive;
mod asset;
mod audition;
mod boards;
mod browser;
mod c;
mod cart_files;
mod compile_errors;
mod examples;
mod kiosk;
mod menu_walk;
mod messages;
mod mistakes;
mod new;
mod outputs;
mod packages;
mod program;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests in a window use the rest")]
#[path = "../rigs/mod.rs"]
mod rigs;
mod run;
mod saves;
mod sound;
mod stand;
mod targets;
mod together;
mod toolchain;
mod upgrade;
mod user_folder;
mod web;
