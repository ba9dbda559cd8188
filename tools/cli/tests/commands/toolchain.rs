//! What a build does when Rust lacks a target.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::{env, fs};

use tempfile::tempdir;

use crate::program::{Outcome, program, root, write};

#[test]
fn a_missing_target_is_asked_of_rustup_and_of_nothing_else() {
    let folder = tempdir().unwrap();
    let asked = folder.path().join("asked");
    for name in ["rustup", "micromamba"] {
        let script = format!("#!/bin/sh\necho {name} \"$@\" >> {asked:?}\nexit 1\n");
        write(folder.path(), name, &script);
        fs::set_permissions(folder.path().join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let qemu = root().join("runtime/boards/qemu");
    let board = format!(
        "target = 'no-such-target'\ncrate = {qemu:?}\nqemu = ['true']\n[budget]\nflash_kib = 1\n\
         ram_kib = 1\ninstructions = 1\nclock_mhz = 1\nbus_mhz = 1\n"
    );
    write(folder.path(), "board.toml", &board);

    let toolchain = Path::new(env!("CARGO")).parent().unwrap();
    let mut fit = program(root());
    fit.args(["fit", "carts/hello", "--board"]).arg(folder.path());
    fit.env("PATH", env::join_paths([folder.path(), toolchain]).unwrap());
    Outcome::of(&mut fit).fails_with(&["run `rustup target add no-such-target`"]);
    assert_eq!(fs::read_to_string(asked).unwrap(), "rustup target add no-such-target\n");
}
