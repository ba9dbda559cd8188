//! The two things of a cart's that the API holds as `'static`. Each value is kept once, however often
//! it is loaded.

use std::sync::{Mutex, PoisonError};

use kyotai::Button;

/// The buttons of a row of controls.
pub(super) fn buttons(buttons: &[Button]) -> &'static [Button] {
    static KEPT: Mutex<Vec<&[Button]>> = Mutex::new(Vec::new());
    once(&KEPT, buttons)
}

/// What a linked cart reads of its user folder.
pub(super) fn directory(directory: &[u8]) -> &'static [u8] {
    static KEPT: Mutex<Vec<&[u8]>> = Mutex::new(Vec::new());
    once(&KEPT, directory)
}

fn once<T: Clone + PartialEq>(kept: &Mutex<Vec<&'static [T]>>, wanted: &[T]) -> &'static [T] {
    let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
    let found = kept.iter().copied().find(|&kept| kept == wanted);
    found.unwrap_or_else(|| kept.push_mut(wanted.to_vec().leak()))
}
