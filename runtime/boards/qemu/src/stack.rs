//! Finding how deep the stack has been, by how much of a pattern below it is left.
#![allow(unsafe_code, reason = "free RAM is known only by the linker's symbols")]

const PATTERN: u32 = 0x6b79_6f74;
/// More than the frame of [`paint`].
const OWN_FRAME_BYTES: usize = 256;

unsafe extern "C" {
    /// The end of the statics. There is no heap, so the stack may grow down to it.
    #[cfg_attr(target_arch = "riscv32", link_name = "_sheap")]
    static mut __sheap: u32;
    static _stack_start: u32;
}

fn free_words(end: usize) -> impl Iterator<Item = *mut u32> {
    ((&raw mut __sheap).addr()..end).step_by(4).map(core::ptr::with_exposed_provenance_mut)
}

#[inline(never)]
pub(crate) fn paint() {
    let here = 0u32;
    for word in free_words((&raw const here).addr() - OWN_FRAME_BYTES) {
        // SAFETY: nothing lives between the statics and this frame, and interrupts are off.
        unsafe { word.write_volatile(PATTERN) };
    }
}

/// In bytes, since [`paint`].
pub(crate) fn peak() -> usize {
    let top = (&raw const _stack_start).addr();
    // SAFETY: all of it is RAM, and the search ends at the latest in this function's own frame.
    let deepest = free_words(top).find(|word| unsafe { word.read_volatile() } != PATTERN);
    deepest.map_or(0, |word| top - word.addr())
}
