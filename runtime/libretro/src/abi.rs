//! The parts of `libretro.h` that this core uses.

use std::ffi::{c_char, c_uint, c_void};

pub(crate) type Environment = unsafe extern "C" fn(c_uint, *mut c_void) -> bool;
pub(crate) type VideoRefresh = unsafe extern "C" fn(*const c_void, c_uint, c_uint, usize);
pub(crate) type AudioBatch = unsafe extern "C" fn(*const i16, usize) -> usize;
pub(crate) type InputPoll = extern "C" fn();
/// By port, device, index and id.
pub(crate) type InputState = extern "C" fn(c_uint, c_uint, c_uint, c_uint) -> i16;
/// By port, motor and strength.
pub(crate) type SetRumble = extern "C" fn(c_uint, c_uint, u16) -> bool;

const EXPERIMENTAL: c_uint = 0x10000;
pub(crate) const SET_MESSAGE: c_uint = 6;
pub(crate) const SET_PIXEL_FORMAT: c_uint = 10;
pub(crate) const SET_INPUT_DESCRIPTORS: c_uint = 11;
pub(crate) const GET_VARIABLE: c_uint = 15;
pub(crate) const SET_VARIABLES: c_uint = 16;
pub(crate) const GET_VARIABLE_UPDATE: c_uint = 17;
pub(crate) const GET_RUMBLE_INTERFACE: c_uint = 23;
pub(crate) const GET_LANGUAGE: c_uint = 39;
pub(crate) const GET_AUDIO_VIDEO_ENABLE: c_uint = 47 | EXPERIMENTAL;
pub(crate) const GET_SAVESTATE_CONTEXT: c_uint = 72 | EXPERIMENTAL;

pub(crate) const PIXEL_FORMAT_RGB565: c_uint = 2;
pub(crate) const LANGUAGE_JAPANESE: c_uint = 1;
pub(crate) const MEMORY_SAVE_RAM: c_uint = 0;
pub(crate) const DEVICE_JOYPAD: c_uint = 1;
pub(crate) const DEVICE_MOUSE: c_uint = 2;
pub(crate) const DEVICE_ANALOG: c_uint = 5;
pub(crate) const DEVICE_POINTER: c_uint = 6;
pub(crate) const MOUSE_RIGHT: c_uint = 3;

#[repr(C)]
pub struct SystemInfo {
    pub(crate) library_name: *const c_char,
    pub(crate) library_version: *const c_char,
    pub(crate) valid_extensions: *const c_char,
    pub(crate) need_fullpath: bool,
    pub(crate) block_extract: bool,
}

/// Its geometry, and then its timing.
#[repr(C)]
pub struct AvInfo {
    pub(crate) base_size: [c_uint; 2],
    pub(crate) max_size: [c_uint; 2],
    pub(crate) aspect_ratio: f32,
    pub(crate) fps: f64,
    pub(crate) sample_rate: f64,
}

#[repr(C)]
pub struct GameInfo {
    path: *const c_char,
    pub(crate) data: *const c_void,
    pub(crate) size: usize,
    meta: *const c_char,
}

#[repr(C)]
pub(crate) struct Message {
    pub(crate) text: *const c_char,
    pub(crate) frames: c_uint,
}

#[repr(C)]
pub(crate) struct Variable {
    pub(crate) key: *const c_char,
    pub(crate) value: *const c_char,
}

#[repr(C)]
pub(crate) struct InputDescriptor {
    /// Its port, device, index and id.
    pub(crate) control: [c_uint; 4],
    pub(crate) description: *const c_char,
}
