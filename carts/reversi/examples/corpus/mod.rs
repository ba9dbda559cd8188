//! Outside test files, for the tests of the check programs.

use std::io::Write;
use std::path::Path;

/// The text of a file, or `None` if `KYOTAI_CORPUS` is not set.
pub(crate) fn read(name: &str) -> Option<String> {
    let Some(folder) = std::env::var_os("KYOTAI_CORPUS") else {
        // `eprintln!` would be captured, and the skip would look like a pass.
        writeln!(std::io::stderr(), "skipped {name}: KYOTAI_CORPUS is not set").unwrap();
        return None;
    };
    let path = Path::new(&folder).join("reversi").join(name);
    let text = std::fs::read_to_string(&path);
    Some(text.unwrap_or_else(|error| panic!("{}: {error}", path.display())))
}
