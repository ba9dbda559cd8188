//! `cargo xtask install-check`: both ways of installing give a whole Kyotai, away from the checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::{self, cargo, read, root, target};
use crate::setup;

pub(crate) fn run() -> Result<()> {
    setup::run()?;
    let scratch = std::env::temp_dir().join(format!("kyotai-install-{}", std::process::id()));
    let [unpacked, installed] = ["unpacked", "installed"].map(|name| scratch.join(name));
    fs::create_dir_all(&unpacked)?;
    let archive = crate::dist::archive()?;
    process::run(
        Command::new("tar")
            .arg("-xzf")
            .arg(archive)
            .arg("--strip-components=1")
            .current_dir(&unpacked),
    )?;
    use_it(&unpacked)?;
    export_without_rust(&unpacked)?;
    ensure!(unpacked.join("lib/libretro/kyotai_libretro.so").is_file(), "the core is missing");
    let mut greed = Command::new(unpacked.join("bin/kyotai"));
    greed.args(["run", "share/kyotai/carts/greed.cart", "--headless", "--demo"]);
    process::run(greed.current_dir(&unpacked))?;

    // In the usual target folder, cargo would take the checkout's libraries for those from git, and
    // an earlier run's packages for this one's.
    let untouched = scratch.join("target");
    let mut install = cargo("install --locked kyotai-cli --git");
    install.arg(format!("file://{}", root().display())).arg("--root").arg(&installed);
    process::run(install.arg("--target-dir").arg(&untouched))?;
    use_it(&installed)?;

    // Each is built again from its own archive.
    let mut package = cargo("package --locked --target-dir");
    process::run(package.arg(untouched).args(published()?.iter().flat_map(|name| ["-p", name])))?;
    Ok(fs::remove_dir_all(scratch)?)
}

/// `cargo package --workspace` would take the others too.
fn published() -> Result<Vec<String>> {
    let manifests =
        read(Command::new("git").current_dir(root()).args(["ls-files", "*/Cargo.toml"]))?;
    let mut names = Vec::new();
    for manifest in manifests.lines() {
        let text = fs::read_to_string(root().join(manifest))?;
        if !text.lines().any(|line| line == "publish = false") {
            let name = text.lines().find_map(|line| line.strip_prefix("name = "));
            names.extend(name.map(|name| name.trim_matches('"').to_owned()));
        }
    }
    Ok(names)
}

fn use_it(prefix: &Path) -> Result<()> {
    let kyotai = |arguments: &str| {
        let mut command = Command::new(prefix.join("bin/kyotai"));
        command.args(arguments.split(' ')).current_dir(prefix).env("CARGO_TARGET_DIR", target());
        command
    };
    let listed = read(&mut kyotai("list"))?;
    ensure!(listed.contains("daigoro"), "the bundled carts are missing");
    for id in listed.lines().filter_map(|line| line.split(' ').next()) {
        process::run(&mut kyotai(&format!("run {id} --headless --demo")))?;
    }
    run_the_kiosk(prefix)?;
    let steps = [
        "new game",
        "build game",
        "run game/game.cart --headless --demo",
        "export game/game.cart -o game.html",
    ];
    steps.into_iter().try_for_each(|step| process::run(&mut kyotai(step)))
}

fn export_without_rust(prefix: &Path) -> Result<()> {
    let kyotai = || Command::new(prefix.join("bin/kyotai"));
    let listed = read(kyotai().arg("list"))?;
    for id in listed.lines().filter_map(|line| line.split(' ').next()) {
        let mut export = kyotai();
        process::run(
            export.args(["export", id]).current_dir(prefix).env_clear().env("PATH", "bin"),
        )?;
    }
    Ok(())
}

/// Shows attract mode for a while on a display of its own, and then asks it to end.
fn run_the_kiosk(prefix: &Path) -> Result<()> {
    let mut kiosk = Command::new("xvfb-run");
    kiosk.args("--auto-servernum timeout --foreground --preserve-status 20".split(' '));
    kiosk.args(["bin/kyotai", "kiosk", "--data-dir", "data"]);
    process::run(kiosk.current_dir(prefix).env_remove("WAYLAND_DISPLAY"))?;
    let log = fs::read_to_string(prefix.join("data/kiosk.log"))?;
    ensure!(log.matches("is running").count() == 1, "the kiosk did not start just once:\n{log}");
    Ok(())
}
