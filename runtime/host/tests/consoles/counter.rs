//! A `.cart` that counts its updates, and tells the count and its edition by rumbling.

use std::fs;
use std::path::{Path, PathBuf};

use kyotai_host::{CartFile, Console};

use crate::driver::Driver;

/// Writes one into the carts folder.
pub(crate) fn shelve(data: &Path, id: &str, edition: u8) -> PathBuf {
    let code = wat::parse_str(format!(
        r#"(module
            (import "kyotai" "rumble" (func $rumble (param i32 i32 i32)))
            (memory (export "memory") 1)
            (global $count (mut i32) (i32.const 0))
            (func (export "boot") (param i64 i32))
            (func (export "update")
                (global.set $count (i32.add (global.get $count) (i32.const 1)))
                (call $rumble (i32.const 0) (global.get $count) (i32.const {edition})))
            (func (export "draw") (param i32 i32 i32)))"#
    ));
    let (manifest, code) = (format!("id = '{id}'"), code.unwrap());
    let file = CartFile { manifest: &manifest, code: &code, rom: b"KROM\x01\0\0\0", demo: "" };
    let path = data.join(format!("carts/{id}.cart"));
    fs::create_dir_all(data.join("carts")).unwrap();
    fs::write(&path, file.to_bytes().unwrap()).unwrap();
    path
}

impl<C: Console> Driver<C> {
    /// The count and the edition, if the last update ran a counter.
    pub(crate) fn counter(&self) -> Option<(u8, u8)> {
        self.rumble[0].map(|rumble| (rumble.strength, rumble.frames))
    }
}
