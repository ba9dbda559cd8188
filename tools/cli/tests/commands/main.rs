//! The real program, from the command line, with no window.

mod asset;
mod boards;
mod browser;
mod cart_files;
mod kiosk;
mod messages;
mod new;
mod outputs;
mod packages;
mod program;
mod run;
mod saves;
mod targets;
mod user_folder;
mod web;
