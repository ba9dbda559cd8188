//! `cargo xtask install-check`: both ways of installing give a whole Kyotai, away from the checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::packages;
use crate::process::{self, cargo, read, root, target};

pub(crate) fn run() -> Result<()> {
    packages::install(&[packages::RUN, &["git", "xauth", "xvfb"]])?;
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

    // In the usual target folder, cargo would take the checkout's libraries for those from git, and
    // an earlier run's packages for this one's.
    let untouched = scratch.join("target");
    let mut install = cargo("install --locked kyotai-cli --git");
    install.arg(format!("file://{}", root().display())).arg("--root").arg(&installed);
    process::run(install.arg("--target-dir").arg(&untouched))?;
    use_it(&installed)?;

    // Each is built again from its own archive.
    let unpublished = ["kyotai-bench-chips", "kyotai-bench-console", "kyotai-fuzz", "xtask"];
    let mut package = cargo("package --workspace --locked --target-dir");
    process::run(package.arg(untouched).args(unpublished.map(|name| format!("--exclude={name}"))))?;
    Ok(fs::remove_dir_all(scratch)?)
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
