//! The service's own command line, under the real cage with no screen.

use std::collections::HashSet;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::rigs::{Process, signal, wait_for};

const SERVICE: &str = include_str!("../../share/kyotai-kiosk.service");
const NOBODY: u32 = 65534;

/// A folder that stands for the cabinet's whole disk.
struct Cabinet(TempDir);

impl Cabinet {
    fn new() -> Self {
        let cabinet = Self(TempDir::new().unwrap());
        fs::set_permissions(&cabinet.0, Permissions::from_mode(0o777)).unwrap();
        // Another user may have no way into the checkout.
        fs::copy(env!("CARGO_BIN_EXE_kyotai"), cabinet.path("kyotai")).unwrap();
        fs::write(cabinet.path("kiosk.toml"), "watchdog_seconds = 30\ncarts = ['hello']").unwrap();
        fs::write(cabinet.path("alsa.conf"), "").unwrap();
        cabinet
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn service(&self) -> Command {
        let line = SERVICE.lines().find_map(|line| line.strip_prefix("ExecStart=")).unwrap();
        let line = line.replace("/usr/local/bin", ".").replace("/etc/kyotai", ".");
        // Through the shell, which tries again while another test's fork has the copy open.
        let line = line.replace("/var/lib/kyotai", "data");
        let script = format!("until ./kyotai --version; do sleep 0.1; done; exec {line}");
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &script]).current_dir(&self.0).env_clear().env("PATH", "/usr/bin:/bin");
        command
            .env("XDG_RUNTIME_DIR", self.0.path())
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command.env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman");
        command.stdout(File::create(self.path("stdout")).unwrap());
        command.stderr(File::create(self.path("stderr")).unwrap());
        // Cage refuses root.
        if self.0.path().metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    /// Waits for that many consoles to have run, and for a picture. Returns the process of cage.
    fn wait_for_a_picture(&self, kiosk: &mut Process, consoles: usize) -> u32 {
        wait_for("a picture in cage", || {
            assert_eq!(kiosk.0.try_wait().unwrap(), None, "{}", self.read("stderr"));
            self.read("data/kiosk.log").matches("is running").count() >= consoles
                && self.colours() > 8
        });
        let id = kiosk.0.id();
        let children = fs::read_to_string(format!("/proc/{id}/task/{id}/children")).unwrap();
        let is_cage =
            |child: &&str| fs::read(format!("/proc/{child}/comm")).is_ok_and(|it| it == b"cage\n");
        children.split_whitespace().find(is_cage).unwrap().parse().unwrap()
    }

    fn colours(&self) -> usize {
        let mut grim = Command::new("grim");
        grim.env("XDG_RUNTIME_DIR", self.0.path()).env("WAYLAND_DISPLAY", "wayland-0");
        let shot = grim.args(["-t", "ppm", "-"]).output().unwrap().stdout;
        // Past the header, and sparsely.
        shot.rchunks_exact(3).step_by(53).take(10_000).collect::<HashSet<_>>().len()
    }
}

fn status_of(kiosk: &mut Process) -> Option<i32> {
    wait_for("the kiosk to end", || kiosk.0.try_wait().unwrap().is_some());
    kiosk.0.wait().unwrap().code()
}

fn wait_until_gone(process: u32) {
    let status = || fs::read_to_string(format!("/proc/{process}/status"));
    wait_for("cage to end", || status().map_or(true, |status| status.contains("zombie")));
}

#[test]
fn the_kiosk_outlives_its_compositor_and_a_signal_to_the_service_alone_ends_all() {
    let cabinet = Cabinet::new();
    let mut kiosk = Process::start(&mut cabinet.service());
    for (before, name) in ["KILL", "TERM"].into_iter().enumerate() {
        let cage = cabinet.wait_for_a_picture(&mut kiosk, before + 1);
        signal(cage, name);
        wait_until_gone(cage);
    }
    let cage = cabinet.wait_for_a_picture(&mut kiosk, 3);
    // The login session takes the other processes out of systemd's reach.
    signal(kiosk.0.id(), "TERM");
    assert_eq!(status_of(&mut kiosk), Some(0), "{}", cabinet.read("stderr"));
    wait_until_gone(cage);

    let mut kiosk = Process::start(&mut cabinet.service());
    let cage = cabinet.wait_for_a_picture(&mut kiosk, 4);
    signal(kiosk.0.id(), "KILL");
    wait_until_gone(cage);
}

#[test]
fn wayland_shows_the_picture_through_opengl_and_with_no_driver() {
    for backend in ["gl", "none"] {
        let cabinet = Cabinet::new();
        let mut kiosk = Process::start(cabinet.service().env("WGPU_BACKEND", backend));
        cabinet.wait_for_a_picture(&mut kiosk, 1);
        let log = cabinet.read("data/kiosk.log");
        let console = log.lines().find_map(|line| Some(line.split_once("as process ")?.1));
        let libraries = fs::read_to_string(format!("/proc/{}/maps", console.unwrap())).unwrap();
        assert!(libraries.contains("libwayland-client") && !libraries.contains("libxkbcommon-x11"));
        assert_eq!(libraries.contains("libEGL_mesa"), backend == "gl");
    }
}

#[test]
fn a_failure_reaches_systemd_with_its_cause() {
    assert!(SERVICE.contains("\nRestart=on-failure\n"));
    let cabinet = Cabinet::new();
    let fails_with = |words: &str, change: (&str, &str)| {
        let mut kiosk = Process::start(cabinet.service().env(change.0, change.1));
        assert_eq!(status_of(&mut kiosk), Some(1));
        assert!(cabinet.read("stderr").contains(words), "{}", cabinet.read("stderr"));
    };
    fails_with("cage did not start", ("WLR_BACKENDS", "none"));
    fails_with("install cage", ("PATH", "/missing"));
}
