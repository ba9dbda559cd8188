//! The launcher, the menu and `watch`, driven a frame at a time with no window.

mod counter;
mod driver;
mod launcher;
mod moments;
mod saves;
mod system_menu;
mod together;
mod toy;
mod watch;
