use kyotai::{Ending, SAVE_BYTES, Time};

use crate::format::Formatted;
use crate::values::{Bytes, IntRoom, Rest, Room, Text};

calls! { call;
    fn ky_save(version: u16, from: Bytes, size: usize) {
        let (io, memory) = call.updating();
        if size > SAVE_BYTES {
            memory.stop(format_args!("a save of {size} bytes does not fit the 32 KiB of save RAM"));
        }
        io.save_with(version, |ram| {
            ram[..size].copy_from_slice(memory.bytes(from.0, size));
            size
        });
    }
    fn ky_load(version: IntRoom, to: Room, size: usize) -> i32 {
        let (io, memory) = call.updating();
        let Some(saved) = io.saved() else { return -1 };
        let size = size.min(saved.bytes.len());
        memory.bytes_mut(to.0, size).copy_from_slice(&saved.bytes[..size]);
        if version.0 != 0 {
            memory.write(version.0, i32::from(saved.version));
        }
        saved.bytes.len() as i32
    }
    fn ky_start_play() { call.io().start_play() }
    fn ky_report_score(score: u32) { call.io().report_score(score) }
    fn ky_end_play(ending: bool, score: u32) {
        call.io().end_play(if ending { Ending::Lost } else { Ending::Finished }, score);
    }
    fn ky_time_score(frames: usize) -> u32 { Time::frames(frames as u32).score() }
    fn ky_is_kiosk() -> bool { call.io().is_kiosk() }
    fn ky_frames_left() -> i32 { call.io().frames_left().unwrap_or(0) as i32 }
    fn ky_is_apart() -> bool { call.io().is_apart() }
    fn ky_today() -> i32 { call.io().today().unwrap_or(0) as i32 }
    fn ky_log(format: Text, rest: Rest) {
        let (io, memory) = call.updating();
        io.log(Formatted(memory, format, rest));
    }
}
