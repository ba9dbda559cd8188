//! What the console asks of page/player.js, apart from storage and running a cart.

use core::fmt::{Display, Write};
use core::mem::MaybeUninit;

use bytemuck::{Pod, Zeroable};
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_machine::{Fault, Samples};

pub(crate) use imports::{date, offer_files, rumble, set_fullscreen};

mod imports {
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        /// Gives zeroed memory, aligned to 16, that it never gives again.
        pub(super) safe fn claim(len: usize) -> *mut u8;
        /// Offers a field of a cart's description, which is empty if there is none.
        pub(super) safe fn look_up(cart: usize, name: *const u8, len: usize);
        /// Copies as much as fits of the bytes on offer, and gives their length.
        pub(super) fn take(to: *mut u8, room: usize) -> usize;
        /// Adds to the answer of the present call.
        pub(super) safe fn give(from: *const u8, len: usize);
        pub(super) safe fn sound(from: *const u8, len: usize);
        pub(super) safe fn picture(from: *const u8, len: usize);
        pub(super) safe fn random() -> u32;
        pub(super) safe fn stop(from: *const u8, len: usize) -> !;
        pub(crate) safe fn date() -> u32;
        pub(crate) safe fn rumble(player: usize, strength: u32, frames: u32);
        pub(crate) safe fn set_fullscreen(is_on: bool);
        /// Opens the dialog with the save file and the licences.
        pub(crate) safe fn offer_files();
    }
}

pub(crate) type Pixels = [[u8; 4]; WIDTH * HEIGHT];

/// Memory that lasts as long as the page. Nothing claims any twice for one purpose.
pub(crate) fn claim<T: Zeroable>(count: usize) -> &'static mut [T] {
    const { assert!(align_of::<T>() <= 16) };
    let start = imports::claim(count * size_of::<T>());
    // SAFETY: it is that long, aligned, zeroed, and nobody else's.
    unsafe { core::slice::from_raw_parts_mut(start.cast(), count) }
}

/// Moves a value into such memory.
#[inline(always)]
pub(crate) fn keep<T>(value: T) -> &'static mut T {
    const { assert!(align_of::<T>() <= 16) };
    let place = imports::claim(size_of::<T>()).cast::<MaybeUninit<T>>();
    // SAFETY: as for `claim`.
    unsafe { &mut *place }.write(value)
}

/// Copies as much as fits of the bytes on offer, and gives their length.
pub(crate) fn take(room: &mut [u8]) -> usize {
    // SAFETY: the page writes at most `room.len()` bytes.
    unsafe { imports::take(room.as_mut_ptr(), room.len()) }
}

pub(crate) fn take_value<T: Pod>() -> T {
    let mut value = T::zeroed();
    take(bytemuck::bytes_of_mut(&mut value));
    value
}

/// Keeps all of the bytes on offer.
pub(crate) fn take_all() -> &'static [u8] {
    let bytes = claim(take(&mut []));
    take(bytes);
    bytes
}

pub(crate) fn field(cart: usize, name: impl Display) -> &'static [u8] {
    let name = written::<32>(name);
    imports::look_up(cart, name.as_ptr(), name.len());
    take_all()
}

pub(crate) fn give(bytes: &[u8]) {
    imports::give(bytes.as_ptr(), bytes.len());
}

pub(crate) fn give_text(text: impl Display) {
    give(written::<512>(text).as_bytes());
}

pub(crate) fn sound(samples: &Samples) {
    imports::sound(samples.as_ptr().cast(), size_of_val(samples));
}

pub(crate) fn picture(pixels: &Pixels) {
    imports::picture(pixels.as_ptr().cast(), size_of_val(pixels));
}

pub(crate) fn seed() -> u64 {
    u64::from(imports::random()) << 32 | u64::from(imports::random())
}

/// Running out of room only cuts it short.
pub(crate) fn written<const N: usize>(text: impl Display) -> heapless::String<N> {
    let mut whole = heapless::String::new();
    let _ = write!(whole, "{text}");
    whole
}

/// Throws an error in the page, which ends a trace, or the console.
pub(crate) fn stop(why: impl Display) -> ! {
    let text = written::<256>(Fault::new(why));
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
