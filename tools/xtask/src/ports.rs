//! `cargo xtask ports`: the code that only other computers compile.

use anyhow::Result;

use crate::process::{self, cargo};
use crate::targets::cargo_for;
use crate::{dist, packages, setup};

/// The workspace's own run of clippy sees only what compiles for the host.
const FIRMWARE: [(&str, &str); 3] = [
    ("kyotai-qemu", "thumbv7em-none-eabihf"),
    ("kyotai-qemu", "riscv32imac-unknown-none-elf"),
    ("kyotai-rp2350", "thumbv8m.main-none-eabihf"),
];

pub(crate) fn run() -> Result<()> {
    setup::run()?;
    for (package, target) in FIRMWARE {
        process::run(&mut cargo(&format!(
            "clippy --locked --package {package} --target {target} -- --deny warnings"
        )))?;
    }
    packages::install(&[&["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross", "qemu-user"]])?;
    // The core's tests hold its states to the same bytes on Arm.
    for tests in ["kyotai-machine --test vectors", "kyotai-libretro --test core"] {
        let mut arm =
            cargo_for(&format!("test --locked --package {tests}"), "aarch64-unknown-linux-gnu")?;
        arm.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
        process::run(arm.env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
            "qemu-aarch64 -L /usr/aarch64-linux-gnu",
        ))?;
    }
    packages::install(&[&["retroarch"]])?;
    process::run(&mut cargo("test --workspace --locked --test core -- --ignored retroarch::"))?;
    packages::install(&[&["clang", "gcc-mingw-w64-x86-64"]])?;
    for target in ["x86_64-pc-windows-gnu", "aarch64-apple-darwin"] {
        let mut lint = cargo_for("clippy --locked --package kyotai-cli", target)?;
        // One crate has assembly, which clang builds with no SDK.
        lint.env("CC_aarch64_apple_darwin", "clang");
        // On Windows with GNU's tools, that lint is raised where the value is already `const`.
        let allowed = ["--allow", "clippy::missing_const_for_thread_local"];
        process::run(lint.args(["--", "--deny", "warnings"]).args(allowed))?;
    }
    under_wine()
}

fn under_wine() -> Result<()> {
    let zip = dist::windows_zip()?;
    packages::install(&[&["unzip", "wine", "wine64"]])?;
    let mut tests = cargo("test --locked --package kyotai-cli --test window -- --ignored wine::");
    process::run(tests.env("KYOTAI_WINDOWS_ZIP", zip))
}
