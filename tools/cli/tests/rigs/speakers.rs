//! A sound server of the test's own, and a recording of all that it plays.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{Process, wait_for};

pub(crate) struct Speakers {
    _recorder: Process,
    server: Process,
    recording: PathBuf,
}

/// Sends the sound of `command` to the server in `folder`, running or not, and nowhere else.
pub(crate) fn attach<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    let config = folder.join("asound.conf");
    if !config.exists() {
        std::fs::write(&config, "pcm.!default { type pulse }\n").unwrap();
    }
    command
        .env("ALSA_CONFIG_PATH", config)
        .env("PULSE_SERVER", format!("unix:{}/pulse.socket", folder.display()))
        .env("PULSE_COOKIE", folder.join("pulse.cookie"))
        .env("HOME", folder)
        .env("XDG_RUNTIME_DIR", folder)
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
}

impl Speakers {
    pub(crate) fn start(folder: &Path) -> Self {
        let socket = folder.join("pulse.socket");
        let server = Process::start(
            attach(&mut Command::new("pulseaudio"), folder)
                .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
                .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"])
                .args(["--realtime=no", "--high-priority=no", "-L"])
                .arg("module-null-sink sink_name=speakers rate=48000 format=s16le norewinds=1")
                .args(["-L", "module-null-sink sink_name=unheard norewinds=1"])
                .arg("-L")
                .arg(format!(
                    "module-native-protocol-unix socket={} auth-anonymous=1",
                    socket.display()
                ))
                .stderr(Stdio::null()),
        );
        wait_for("the sound server", || {
            let info = attach(&mut Command::new("pactl"), folder).arg("info").output();
            info.unwrap().status.success()
        });
        let recording = folder.join("speakers.raw");
        let recorder = Process::start(
            attach(&mut Command::new("parec"), folder)
                .args(["-d", "speakers.monitor", "--raw", "--format=s16le", "--latency-msec=20"])
                .stdout(File::create(&recording).unwrap())
                .stderr(Stdio::null()),
        );
        Self { _recorder: recorder, server, recording }
    }

    /// Whether anything clearly audible has been played.
    pub(crate) fn have_sounded(&self) -> bool {
        let bytes = std::fs::read(&self.recording).unwrap();
        let levels = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        levels.filter(|level| level.unsigned_abs() > 300).count() > 500
    }

    /// Ends the server without warning.
    pub(crate) fn crash(self) {
        self.server.signal("KILL");
    }
}
