//! Warnings of the lines at which a cart's `Fix` overflowed.

use std::cell::RefCell;
use std::io::{self, Write};
use std::sync::Mutex;

use kyotai_machine::Overflow;

/// Each is printed once, however many tests come to it.
static PRINTED: Mutex<Vec<Overflow>> = Mutex::new(Vec::new());

#[derive(Clone, Default)]
pub(crate) struct Overflows(RefCell<Vec<Overflow>>);

impl Overflows {
    /// Runs some of the cart's code.
    pub(crate) fn during<T>(&self, run: impl FnOnce() -> T) -> T {
        // These are the test's own.
        let _ = kyotai::host::take_overflows();
        let result = run();
        for place in kyotai::host::take_overflows() {
            let (overflow, mut all) =
                (Overflow::at(place.file(), place.line()), self.0.borrow_mut());
            if !all.contains(&overflow) {
                warn(&overflow);
                all.push(overflow);
            }
        }
        result
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        self.0.borrow().iter().map(Overflow::to_string).collect()
    }
}

fn warn(overflow: &Overflow) {
    let mut printed = PRINTED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if !printed.contains(overflow) {
        // What `eprintln!` writes is hidden unless the test fails.
        let _ = writeln!(io::stderr(), "warning: {overflow}");
        printed.push(overflow.clone());
    }
}
