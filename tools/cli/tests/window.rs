//! The real program in a real window, with virtual gamepads and a sound server.
//!
//! These tests wait for things to happen and never judge speed, so a busy machine only slows them.
#![cfg(target_os = "linux")]

mod rigs;

mod scenarios {
    mod cage;
    mod controls;
    mod corpus;
    mod doctor;
    mod drivers;
    mod kiosk;
    mod making;
    mod opening;
    mod outputs;
    mod play;
    mod saves;
    mod screen;
    mod sound;
    mod stand;
    mod together;
    mod wine;
}
