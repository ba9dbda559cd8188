//! A session bus of the test's own, with a screen saver on it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::Process;

pub(crate) struct Bus {
    _screen_saver: Process,
    _daemon: Process,
    pub(crate) address: String,
    log: PathBuf,
}

impl Bus {
    pub(crate) fn start(folder: &Path) -> Self {
        let config = folder.join("bus.conf");
        let policy = r#"<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>"#;
        let text = format!(
            r#"<busconfig><listen>unix:path={}/bus</listen>
               <policy context="default">{policy}</policy></busconfig>"#,
            folder.display()
        );
        std::fs::write(&config, text).unwrap();
        let mut daemon = Process::start(
            Command::new("dbus-daemon")
                .args(["--nofork", "--print-address", "--config-file"])
                .arg(config)
                .stderr(Stdio::null())
                .stdout(Stdio::piped()),
        );
        let address = daemon.read_line();
        let log = folder.join("inhibited");
        let mut screen_saver = Process::start(
            Command::new("/usr/bin/python3")
                .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rigs/screen_saver.py"))
                .arg(&log)
                .env("DBUS_SESSION_BUS_ADDRESS", &address)
                .stdout(Stdio::piped()),
        );
        assert_eq!(screen_saver.read_line(), "ready");
        Self { _screen_saver: screen_saver, _daemon: daemon, address, log }
    }

    /// The program that asked the screen saver to hold off.
    pub(crate) fn inhibitor(&self) -> Option<String> {
        std::fs::read_to_string(&self.log).ok()
    }
}
