//! Stand-ins for a display, gamepads and a sound card, and the real program running among them.

pub(crate) mod bus;
pub(crate) mod console;
pub(crate) mod display;
pub(crate) mod graphics_card;
pub(crate) mod pads;
pub(crate) mod speakers;
pub(crate) mod wine;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// Long enough for a machine that is busy with something else.
const PATIENCE: Duration = Duration::from_secs(90);

/// Polls until `ready`, and fails the test if that never comes.
#[track_caller]
pub(crate) fn wait_for(what: &str, ready: impl FnMut() -> bool) {
    wait_longer_for(what, PATIENCE, ready);
}

#[track_caller]
pub(crate) fn wait_longer_for(what: &str, patience: Duration, mut ready: impl FnMut() -> bool) {
    let start = Instant::now();
    while !ready() {
        assert!(start.elapsed() < patience, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A child process that ends with the test, however the test ends.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    pub(crate) fn start(command: &mut Command) -> Self {
        let program = command.get_program().to_owned();
        Self(command.spawn().unwrap_or_else(|error| {
            panic!("cannot start {program:?}: {error}; `cargo verify` installs what the tests need")
        }))
    }

    /// The next line of a process that prints one line and then waits.
    fn read_line(&mut self) -> String {
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert!(!line.is_empty(), "a rig stopped early");
        line.trim().to_owned()
    }

    fn signal(&self, name: &str) {
        signal(self.0.id(), name);
    }
}

pub(crate) fn signal(process: u32, name: &str) {
    run(Command::new("sh").arg("-c").arg(format!("kill -s {name} {process}")));
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked first, so that servers remove their sockets and folders.
        drop(self.0.stdin.take());
        for patience in 0..200 {
            if !matches!(self.0.try_wait(), Ok(None)) {
                return;
            }
            if patience == 10 {
                self.signal("TERM");
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// What a command prints. It must succeed.
#[track_caller]
fn run(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}
