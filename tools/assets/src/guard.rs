use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{Error, Result};

/// Runs a reader from another crate, which may panic on a damaged file.
pub(crate) fn guarded<T>(damaged: Error, read: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or(Err(damaged))
}
