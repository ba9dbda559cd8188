//! Kyotai as a libretro core: the entry points of `libretro.h`. docs/libretro.md is its manual.
#![allow(unsafe_code, reason = "this is a foreign interface")]
#![allow(missing_docs, clippy::missing_safety_doc, reason = "libretro.h has each call's contract")]

mod abi;
mod controls;
mod frontend;
mod play;
mod save_ram;

use std::ffi::{c_char, c_uint, c_void};
use std::slice;
use std::sync::{Mutex, MutexGuard, PoisonError};

use kyotai_format::limits::{FRAME_RATE, FRAME_SAMPLES, HEIGHT, WIDTH};

use self::abi::{AvInfo, GameInfo, SystemInfo};
use self::frontend::Frontend;
use self::play::Play;

struct Core {
    frontend: Frontend,
    play: Option<Play>,
}

// SAFETY: a `.cart`'s machine owns all that it uses, and none of that belongs to a thread.
unsafe impl Send for Core {}

fn core() -> MutexGuard<'static, Core> {
    static CORE: Mutex<Core> = Mutex::new(Core { frontend: Frontend::NONE, play: None });
    CORE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn with_play<T>(work: impl FnOnce(&mut Play, &Frontend) -> T) -> Option<T> {
    let Core { frontend, play } = &mut *core();
    play.as_mut().map(|play| work(play, frontend))
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_api_version() -> c_uint {
    1
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_system_info(info: &mut SystemInfo) {
    *info = SystemInfo {
        library_name: c"Kyotai".as_ptr(),
        library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        valid_extensions: c"cart".as_ptr(),
        need_fullpath: false,
        block_extract: false,
    };
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_system_av_info(info: &mut AvInfo) {
    let size = [WIDTH as c_uint, HEIGHT as c_uint];
    *info = AvInfo {
        base_size: size,
        max_size: size,
        aspect_ratio: WIDTH as f32 / HEIGHT as f32,
        fps: FRAME_RATE.into(),
        sample_rate: (FRAME_RATE * FRAME_SAMPLES as u32).into(),
    };
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_environment(callback: Option<abi::Environment>) {
    let frontend = &mut core().frontend;
    frontend.environment = callback;
    frontend.declare_options();
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_video_refresh(callback: Option<abi::VideoRefresh>) {
    core().frontend.video = callback;
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_audio_sample_batch(callback: Option<abi::AudioBatch>) {
    core().frontend.audio = callback;
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_input_poll(callback: Option<abi::InputPoll>) {
    core().frontend.poll = callback;
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_input_state(callback: Option<abi::InputState>) {
    core().frontend.input = callback;
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_load_game(game: Option<&GameInfo>) -> bool {
    let Some(game) = game.filter(|game| !game.data.is_null()) else { return false };
    // SAFETY: the frontend lends that many bytes for this call.
    let bytes = unsafe { slice::from_raw_parts(game.data.cast(), game.size) };
    let Core { frontend, play } = &mut *core();
    let loaded = frontend.prepare().and_then(|()| Play::load(bytes));
    *play = loaded.map_err(|error| frontend.tell(format_args!("{error:#}"))).ok();
    play.is_some()
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_unload_game() {
    with_play(Play::stop_rumble);
    core().play = None;
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_deinit() {
    core().play = None;
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_reset() {
    with_play(|play, _| play.restart());
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_run() {
    with_play(Play::run);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_serialize_size() -> usize {
    with_play(|play, _| play.state_bytes).unwrap_or(0)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    // SAFETY: the frontend lends that many bytes for this call. They may be unset until this fills them.
    let room = unsafe {
        data.cast::<u8>().write_bytes(0, size);
        slice::from_raw_parts_mut(data.cast(), size)
    };
    with_play(|play, _| play.write_state(room)).flatten().is_some()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    // SAFETY: the frontend lends that many bytes for this call.
    let bytes = unsafe { slice::from_raw_parts(data.cast(), size) };
    let read = |play: &mut Play, frontend: &Frontend| {
        play.read_state(bytes, frontend.is_undoing()).map_err(|error| frontend.tell(error))
    };
    with_play(read) == Some(Ok(()))
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_memory_data(kind: c_uint) -> *mut c_void {
    if kind == abi::MEMORY_SAVE_RAM { save_ram::address() } else { std::ptr::null_mut() }
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_memory_size(kind: c_uint) -> usize {
    if kind == abi::MEMORY_SAVE_RAM { save_ram::BYTES } else { 0 }
}

/// NTSC, which to a frontend means 60 Hz.
#[unsafe(no_mangle)]
pub extern "C" fn retro_get_region() -> c_uint {
    0
}

// Every core must have these, and this one has no use for them.

#[unsafe(no_mangle)]
pub extern "C" fn retro_init() {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_audio_sample(_: *const c_void) {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_controller_port_device(_: c_uint, _: c_uint) {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_cheat_reset() {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_cheat_set(_: c_uint, _: bool, _: *const c_char) {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_load_game_special(_: c_uint, _: *const GameInfo, _: usize) -> bool {
    false
}
