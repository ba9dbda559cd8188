//! The program as the release archive lays it out, on a computer with no Rust.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::program::{Outcome, kyotai, root, write};

fn without_rust(program: &Path, folder: &Path, arguments: &str) -> Outcome {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", folder.join("bin")).env("HOME", folder);
    Outcome::of(command.current_dir(folder).args(arguments.split(' ')))
}

#[test]
fn exporting_needs_no_rust_unless_the_built_parts_are_another_kyotais() {
    // Beside the program, so that a hard link will do for a copy.
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folder = scratch.path();
    let program = folder.join(format!("bin/kyotai{EXE_SUFFIX}"));
    fs::create_dir(folder.join("bin")).unwrap();
    fs::hard_link(env!("CARGO_BIN_EXE_kyotai"), &program).unwrap();
    fs::copy(root().join("fixtures/cart-1/starter.cart"), folder.join("it.cart")).unwrap();
    kyotai(folder, "prebuild . hello").succeeds();

    for cart in ["it.cart", "hello"] {
        without_rust(&program, folder, &format!("export {cart} -o got.html")).succeeds();
        kyotai(folder, &format!("export {cart} -o wanted.html")).succeeds();
        let [got, wanted] = ["got.html", "wanted.html"].map(|name| fs::read(folder.join(name)));
        assert!(got.unwrap() == wanted.unwrap(), "{cart}");
    }
    #[cfg(unix)]
    {
        let link = folder.join("link");
        std::os::unix::fs::symlink(&program, &link).unwrap();
        without_rust(&link, folder, "export it.cart").succeeds();
    }
    without_rust(&program, folder, "export greed").fails_with(&["greed.cart"]);

    write(folder, "share/kyotai/sources.hash", "0000000000000000\n");
    without_rust(&program, folder, "export it.cart").fails_with(&["needs Rust"]);
}
