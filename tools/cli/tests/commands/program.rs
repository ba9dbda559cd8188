//! Running `kyotai`, and judging how it went.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub(crate) struct Outcome {
    pub(crate) status: Option<i32>,
    pub(crate) output: String,
    pub(crate) errors: String,
}

impl Outcome {
    pub(crate) fn of(command: &mut Command) -> Self {
        // Carts outside the checkout would each build the asset compiler and the machine again.
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
        let ran = command.output().unwrap();
        let [output, errors] =
            [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: ran.status.code(), output, errors }
    }

    #[track_caller]
    pub(crate) fn succeeds(self) -> Self {
        self.ends_with(0, &[])
    }

    #[track_caller]
    pub(crate) fn fails_with(self, words: &[&str]) -> Self {
        self.ends_with(1, words)
    }

    /// With this status, and these words on standard error.
    #[track_caller]
    pub(crate) fn ends_with(self, status: i32, words: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.output, self.errors);
        assert!(words.iter().all(|word| self.errors.contains(word)), "{}", self.errors);
        self
    }
}

/// To run in a folder.
pub(crate) fn program(folder: impl AsRef<Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kyotai"));
    command.current_dir(folder);
    command
}

/// Runs it in a folder, with arguments parted by spaces. `ROOT` stands for the checkout.
pub(crate) fn kyotai(folder: impl AsRef<Path>, arguments: &str) -> Outcome {
    let arguments =
        arguments.split_whitespace().map(|word| word.replace("ROOT", root().to_str().unwrap()));
    Outcome::of(program(&folder).env("XDG_DATA_HOME", folder.as_ref().join("home")).args(arguments))
}

pub(crate) fn write(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Builds `ID.cart` from a new folder `ID`. `update` may call `$log`, and `$n` counts from 1.
pub(crate) fn wat_cart(folder: &Path, id: &str, update: &str) {
    let module = format!(
        r#"(module (import "kyotai" "log" (func $log (param i32 i32))) (memory (export "memory") 1)
        (func (export "boot") (param i64 i32)) (func (export "draw") (param i32 i32 i32))
        (func (export "update") (local $n i32)
            (local.set $n (i32.add (i32.load (i32.const 0)) (i32.const 1)))
            (i32.store (i32.const 0) (local.get $n))
            {update}))"#
    );
    write(folder, &format!("{id}/cart.toml"), &format!("id = '{id}'"));
    write(folder, &format!("{id}/cart.wat"), &module);
    kyotai(folder, &format!("build {id} -o {id}.cart")).succeeds();
}

/// A cart outside the checkout, of 4 KiB, whose demo is twenty frames.
pub(crate) fn outside_cart(name: &str, update: &str, draw: &str) -> TempDir {
    let folder = tempfile::Builder::new().prefix("my cart ").tempdir().unwrap();
    let (api, assets) = (root().join("runtime/api"), root().join("tools/assets"));
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n[dependencies]\nkyotai.path = {api:?}\n\
         [build-dependencies]\nkyotai-assets.path = {assets:?}\n"
    );
    let source = format!(
        r#"#![no_std]
        use kyotai::prelude::*;
        kyotai::cart!(Game, id = "{name}");
        #[derive(Clone)]
        pub struct Game([u8; 4096]);
        impl Cart for Game {{
            const POWER_ON: Self = Self([0; 4096]);
            fn update(&mut self, io: &mut Io) {{ {update} }}
            fn draw(&self, screen: &mut Screen) {{ {draw} }}
        }}"#
    );
    write(folder.path(), "Cargo.toml", &manifest);
    write(folder.path(), "build.rs", "fn main() { kyotai_assets::build() }");
    write(folder.path(), "src/lib.rs", &source);
    write(folder.path(), "demo.replay", "kyotai-replay 1\n20 a\n");
    folder
}

/// What `kyotai run` traces, headless. It must have nothing to complain of.
#[track_caller]
pub(crate) fn trace(folder: impl AsRef<Path>, arguments: &str) -> String {
    let ran = kyotai(folder, &format!("run --headless --trace - {arguments}")).succeeds();
    assert!(!ran.errors.contains("kyotai:"), "{}", ran.errors);
    ran.output
}

#[track_caller]
pub(crate) fn assert_same_trace(trace: &str, wanted: &str) {
    assert_eq!(trace.lines().zip(wanted.lines()).find(|(line, wanted)| line != wanted), None);
    assert!(trace.len() == wanted.len() && !wanted.is_empty());
}
