//! System packages, by their names on Debian and Ubuntu. Windows and macOS need none to play.

use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{read, run};

/// To compile the console.
pub(crate) const BUILD: &[&str] = &["pkg-config", "libasound2-dev", "libdbus-1-dev", "libudev-dev"];

/// What the console loads as it runs.
pub(crate) const RUN: &[&str] = &[
    "libasound2-plugins",
    "libegl1",
    "libvulkan1",
    "libwayland-client0",
    "libx11-6",
    "libx11-xcb1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
    "mesa-vulkan-drivers",
];

/// For the checks, and for the rigs that stand in for a display, gamepads, a sound card and boards.
pub(crate) const TEST: &[&str] = &[
    "cage",
    "chromium",
    "clang",
    "dbus-daemon",
    "desktop-file-utils",
    "firefox-esr",
    "fonts-ipaexfont-gothic",
    "gir1.2-umockdev-1.0",
    "git",
    "glslang-tools",
    "grim",
    "libgl1",
    "libgl1-mesa-dri",
    "libglib2.0-bin",
    "libsox-fmt-mp3",
    "mosquitto",
    "openmpt123",
    "pulseaudio",
    "pulseaudio-utils",
    "python3-gi",
    "python3-venv",
    "qemu-system-arm",
    "qemu-system-misc",
    "shared-mime-info",
    "sox",
    "spirv-tools",
    "tiled",
    "umockdev",
    "webkit2gtk-driver",
    "x11-apps",
    "x11-utils",
    "x11-xkb-utils",
    "xauth",
    "xdotool",
    "xprintidle",
    "xvfb",
    "xwayland",
];

/// Installs those of `groups` that are missing, or names them where there is no apt.
pub(crate) fn install(groups: &[&[&str]]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let wanted = groups.concat();
    if !is_debian(&std::fs::read_to_string("/etc/os-release").unwrap_or_default()) {
        eprintln!(
            "Kyotai needs your system's versions of these Debian packages: {}",
            wanted.join(" ")
        );
        return Ok(());
    }
    let format = "${db:Status-Status} ${Package}\n";
    let listing = read(Command::new("dpkg-query").args(["--show", "--showformat", format]))?;
    let missing = missing(&wanted, &listing);
    if missing.is_empty() {
        return Ok(());
    }

    let names = missing.join(" ");
    let is_root = read(Command::new("id").arg("-u"))?.trim() == "0";
    eprintln!("Installing missing packages{}: {names}", if is_root { "" } else { " with sudo" });
    // One unreachable source fails the update, and need not stop the installation.
    if let Err(error) = run(apt_get(is_root).arg("update")) {
        eprintln!("warning: {error:#}");
    }
    run(apt_get(is_root).args(["install", "--yes", "--no-install-recommends"]).args(&missing))
        .with_context(|| format!("as root, run `apt-get install {names}`, then try again"))
}

fn apt_get(is_root: bool) -> Command {
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    if !is_root {
        command.arg("env");
    }
    // A new machine is often still running its first updates, and holds the lock.
    command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=300"]);
    // Standard output is the console's: it may be a trace.
    command.stdout(std::io::stderr());
    command
}

fn is_debian(os_release: &str) -> bool {
    let ids = os_release.lines().filter_map(|line| line.split_once('='));
    ids.filter(|(key, _)| matches!(*key, "ID" | "ID_LIKE"))
        .flat_map(|(_, ids)| ids.split(['"', '\'', ' ']))
        .any(|id| matches!(id, "debian" | "ubuntu"))
}

fn missing<'a>(wanted: &[&'a str], listing: &str) -> Vec<&'a str> {
    let installed: Vec<_> =
        listing.lines().filter_map(|line| line.strip_prefix("installed ")).collect();
    wanted.iter().copied().filter(|name| !installed.contains(name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debians_relatives_count_and_others_do_not() {
        assert!(is_debian("NAME=\"Debian\"\nID=debian\n"));
        assert!(is_debian("ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n"));
        assert!(!is_debian("ID=fedora\nNAME=\"not debian\"\n"));
    }

    #[test]
    fn a_removed_package_is_missing() {
        let listing = "installed git\nconfig-files xvfb\ninstalled xauth-extra\n";
        assert_eq!(missing(&["git", "xvfb", "xauth"], listing), ["xvfb", "xauth"]);
    }

    #[test]
    fn only_other_users_go_through_sudo() {
        assert_eq!(apt_get(false).get_program(), "sudo");
        assert_ne!(apt_get(true).get_program(), "sudo");
    }
}
