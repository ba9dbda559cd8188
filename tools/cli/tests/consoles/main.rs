//! The launcher, the system menu and the kiosk, driven a frame at a time with no window.

mod day;
mod driver;
mod kills;
mod kiosk;
mod operator;
mod saves;
mod system_menu;
mod toy;
mod watch;
mod words;
