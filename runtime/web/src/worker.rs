//! What the machine asks of the worker, apart from running the cart.

use core::fmt::{Display, Write};

use kyotai_format::input::Input;
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_machine::{Fault, Samples};

mod imports {
    #[link(wasm_import_module = "worker")]
    unsafe extern "C" {
        pub(super) fn file(which: u32, to: *mut u8, room: usize) -> usize;
        pub(super) fn input(to: *mut u8);
        pub(super) safe fn sound(from: *const u8, len: usize);
        pub(super) safe fn picture(from: *const u8, len: usize);
        pub(super) safe fn traced(from: *const u8, len: usize);
        pub(super) safe fn stop(from: *const u8, len: usize) -> !;
    }
}

#[derive(Clone, Copy)]
pub(crate) enum File {
    Rom,
    Replay,
}

impl File {
    pub(crate) fn read(self, room: &mut [u8]) -> &[u8] {
        // SAFETY: the worker writes nothing if the file is longer than the room.
        let len = unsafe { imports::file(self as u32, room.as_mut_ptr(), room.len()) };
        room.get(..len).ok_or("the file is too long for a page").or_stop()
    }
}

pub(crate) fn input() -> Input {
    let mut input = Input::default();
    // SAFETY: the worker writes one `Input`, for which any bytes will do.
    unsafe { imports::input((&raw mut input).cast()) };
    input
}

pub(crate) fn sound(samples: &Samples) {
    imports::sound(samples.as_ptr().cast(), size_of_val(samples));
}

pub(crate) fn picture(rgba: &[[u8; 4]; WIDTH * HEIGHT]) {
    imports::picture(rgba.as_ptr().cast(), size_of_val(rgba));
}

pub(crate) fn traced(line: &str) {
    imports::traced(line.as_ptr(), line.len());
}

/// Ends the worker, and has the page show why.
pub(crate) fn stop(why: impl Display) -> ! {
    let mut text = heapless::String::<256>::new();
    // A fault is shorter than the room.
    let _ = write!(text, "{}", Fault::new(why));
    imports::stop(text.as_ptr(), text.len())
}

pub(crate) trait OrStop<T> {
    fn or_stop(self) -> T;
}

impl<T, E: Display> OrStop<T> for Result<T, E> {
    fn or_stop(self) -> T {
        self.unwrap_or_else(|error| stop(error))
    }
}
