//! Outside test files, for the tests of the check programs.

use std::path::Path;

/// The text of a file.
pub(crate) fn read(name: &str) -> String {
    let folder = std::env::var_os("KYOTAI_CORPUS").expect("KYOTAI_CORPUS is set");
    let path = Path::new(&folder).join("reversi").join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
