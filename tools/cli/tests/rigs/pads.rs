//! Virtual gamepads, driven through `virtual_pads.py`.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::Process;

/// A button or an axis, and its values when pushed and at rest.
#[derive(Clone, Copy)]
pub(crate) struct Control {
    kind: u16,
    code: u16,
    pub(crate) pushed: i32,
    pub(crate) rest: i32,
}

pub(crate) const fn key(code: u16) -> Control {
    Control { kind: 1, code, pushed: 1, rest: 0 }
}

pub(crate) const fn axis(code: u16, pushed: i32, rest: i32) -> Control {
    Control { kind: 3, code, pushed, rest }
}

pub(crate) const A: Control = key(0x130);
pub(crate) const B: Control = key(0x131);
pub(crate) const SELECT: Control = key(0x13a);
pub(crate) const START: Control = key(0x13b);
pub(crate) const GUIDE: Control = key(0x13c);
pub(crate) const LEFT: Control = axis(16, -1, 0);
pub(crate) const RIGHT: Control = axis(16, 1, 0);
pub(crate) const UP: Control = axis(17, -1, 0);

/// What a kind of pad tells the kernel about itself.
pub(crate) struct Model {
    /// Bus, vendor, product and version.
    pub(crate) ids: [u16; 4],
    pub(crate) keys: Vec<u16>,
    /// Code, least value and greatest value.
    pub(crate) axes: Vec<(u16, i32, i32)>,
}

impl Model {
    pub(crate) fn xbox() -> Self {
        let sticks = [0, 1, 3, 4].map(|code| (code, -32768, 32767));
        let others = [(2, 0, 255), (5, 0, 255), (16, -1, 1), (17, -1, 1)];
        Self {
            ids: [3, 0x045e, 0x028e, 0x0114],
            keys: [0x130, 0x131, 0x133, 0x134, 0x136, 0x137]
                .into_iter()
                .chain(0x13a..=0x13e)
                .collect(),
            axes: [sticks, others].concat(),
        }
    }

    /// An arcade encoder that no database knows.
    pub(crate) fn encoder() -> Self {
        let axes = vec![(0, 0, 255), (1, 0, 255)];
        Self { ids: [3, 0x1209, 0x0001, 0x0110], keys: (0x120..0x12c).collect(), axes }
    }

    /// A pad whose d-pad is mapped as the halves of two axes: iBuffalo's Super Famicom pad.
    pub(crate) fn half_axis() -> Self {
        Self { ids: [3, 0x0583, 0x2060, 0x0110], keys: (0x120..0x128).collect(), ..Self::encoder() }
    }
}

/// A plugged-in pad.
#[derive(Clone, Copy)]
pub(crate) struct Pad(u32);

pub(crate) struct Pads {
    server: Process,
    root: PathBuf,
    plugs: u32,
}

impl Pads {
    pub(crate) fn start() -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rigs/virtual_pads.py");
        let mut server = Process::start(
            // Only the system's Python has the system's `gi`.
            Command::new("umockdev-wrapper")
                .args(["/usr/bin/python3", script])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped()),
        );
        Self { root: server.read_line().into(), server, plugs: 0 }
    }

    /// Makes `command` see these pads, and no real ones.
    pub(crate) fn attach(&self, command: &mut Command) {
        command.env("LD_PRELOAD", "libumockdev-preload.so.0").env("UMOCKDEV_DIR", &self.root);
    }

    /// Whether a program is listening for hot-plugs.
    pub(crate) fn are_watched(&self) -> bool {
        let mut entries = self.root.read_dir().unwrap().flatten();
        entries.any(|entry| entry.file_name().to_string_lossy().starts_with("event"))
    }

    /// The file that a program holds open while it reads `pad`.
    pub(crate) fn file(&self, Pad(number): Pad) -> PathBuf {
        self.root.join(format!("dev/input/event{number}")).canonicalize().unwrap()
    }

    pub(crate) fn plug(&mut self, model: &Model, socket: &str) -> Pad {
        let list =
            |numbers: &[u16]| numbers.iter().map(u16::to_string).collect::<Vec<_>>().join(",");
        let axes = model.axes.iter().map(|(code, low, high)| format!("{code}:{low}:{high}"));
        let (ids, keys) = (list(&model.ids), list(&model.keys));
        let axes = axes.collect::<Vec<_>>().join(",");
        self.plugs += 1;
        self.order(&format!("plug {} {socket} {ids} {keys} {axes}", self.plugs));
        Pad(self.plugs)
    }

    pub(crate) fn send(&mut self, Pad(number): Pad, control: Control, value: i32) {
        self.order(&format!("send {number} {} {} {value}", control.kind, control.code));
    }

    pub(crate) fn unplug(&mut self, Pad(number): Pad) {
        self.order(&format!("unplug {number}"));
    }

    fn order(&mut self, line: &str) {
        writeln!(self.server.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        assert_eq!(self.server.read_line(), "ok");
    }
}
