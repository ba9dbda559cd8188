//! Running firmware in QEMU, and reading what `Console::measure` writes.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::board::Board;

/// A frame within any budget takes QEMU a few hundredths of a second.
const PATIENCE: Duration = Duration::from_secs(30);
/// `-icount` makes the clock count instructions, so that every run gives the same figures.
const OPTIONS: &str = "-display none -monitor none -serial none -nic none \
    -semihosting-config enable=on,target=native -icount shift=0";

/// The parts of a frame.
pub(super) const PHASES: [&str; 4] = ["update", "draw", "rasterise", "sound"];

#[derive(Default)]
pub(super) struct Run {
    /// At least one.
    pub(super) frames: Vec<Frame>,
    pub(super) state_bytes: u64,
    pub(super) rom_bytes: u64,
    pub(super) demo_bytes: u64,
    pub(super) font_bytes: u64,
    pub(super) stack_bytes: u64,
    /// A line for each frame.
    pub(super) trace: String,
    /// With a `heaviest.replay`, its trace. The frames are then its own.
    pub(super) heaviest: Option<String>,
    /// The first frame that is unlike the demo's check of it.
    pub(super) differs: Option<u64>,
    /// The pictures a second that the cart asks for, and its id, if its sources can say.
    pub(super) declared: Option<(u8, String)>,
    /// The bits of each control's buttons, and its words.
    pub(super) controls: Vec<(u16, String)>,
}

pub(super) struct Frame {
    /// Instructions in each of [`PHASES`].
    pub(super) phases: [u64; 4],
    /// Instructions that hashing took, to find the strips that changed.
    pub(super) compare: u64,
    pub(super) sent_bytes: u64,
}

/// If the firmware stops, `run` has the frames before that.
pub(super) fn run(board: &Board, firmware: &Path, run: &mut Run) -> Result<()> {
    let mut qemu = Command::new(&board.qemu[0]);
    qemu.args(&board.qemu[1..]).args(OPTIONS.split_whitespace()).arg("-kernel").arg(firmware);
    follow(&mut qemu, PATIENCE, run)
}

fn follow(qemu: &mut Command, patience: Duration, run: &mut Run) -> Result<()> {
    let child = qemu.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = child.with_context(|| {
        let program = qemu.get_program().display();
        format!(
            "cannot run {program}: install QEMU (on Debian, qemu-system-arm and qemu-system-misc)"
        )
    })?;
    let (output, errors) = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
    let errors = thread::spawn(|| io::read_to_string(errors).unwrap_or_default());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line).ok())
    });

    let read = loop {
        let taken = match lines.recv_timeout(patience) {
            Ok(line) => line.map_err(Into::into).and_then(|line| run.take(&line)),
            Err(RecvTimeoutError::Disconnected) => break Ok(()),
            Err(RecvTimeoutError::Timeout) => {
                Err(anyhow!("frame {} never ended: look for an endless loop", run.frames.len()))
            }
        };
        if taken.is_err() {
            child.kill()?;
            break taken;
        }
    };
    let (status, errors) = (child.wait()?, errors.join().unwrap_or_default());
    read?;
    let said = errors.lines().filter(|line| !line.contains(": warning: "));
    let (frames, said) = (run.frames.len(), Vec::from_iter(said).join("\n"));
    ensure!(
        status.success() && run.stack_bytes > 0,
        "the firmware stopped in frame {frames}: {said}"
    );
    let name = if run.heaviest.is_some() { "heaviest" } else { "demo" };
    ensure!(frames > 0, "{name}.replay has no frames: record it again, or remove it");
    Ok(())
}

impl Run {
    fn take(&mut self, line: &str) -> Result<()> {
        let words: Vec<_> = line.split(' ').collect();
        let numbers = |from: usize| words[from..].iter().map(|word| word.parse().ok());
        let numbers = |from| numbers(from).collect::<Option<Vec<u64>>>().unwrap_or_default();
        match (words[0], &numbers(1)[..], &numbers(words.len().min(3))[..]) {
            ("sizes", &[state, rom, demo, fonts], _) => {
                (self.state_bytes, self.rom_bytes) = (state, rom);
                (self.demo_bytes, self.font_bytes) = (demo, fonts);
            }
            ("cart", ..) if words.len() == 3 => {
                self.declared = Some((words[1].parse()?, words[2].into()))
            }
            ("control", ..) if words.len() > 2 => {
                self.controls.push((words[1].parse()?, words[2..].join(" ")))
            }
            ("heaviest", [], _) => {
                self.frames.clear();
                self.heaviest = Some(String::new());
            }
            ("differs", &[frame], _) => self.differs = Some(frame),
            ("stack", &[bytes], _) => self.stack_bytes = bytes,
            (_, _, &[update, draw, rasterise, sound, compare, sent_bytes]) => {
                self.frames.push(Frame {
                    phases: [update, draw, rasterise, sound],
                    compare,
                    sent_bytes,
                });
                *self.heaviest.as_mut().unwrap_or(&mut self.trace) +=
                    &(words[..3].join(" ") + "\n");
            }
            _ => bail!("the firmware wrote `{line}`, which is no measurement"),
        }
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn firmware_that_falls_silent_is_ended() {
        let mut silent = Command::new("sleep");
        let error = follow(silent.arg("1000"), Duration::ZERO, &mut Run::default()).unwrap_err();
        assert_eq!(error.to_string(), "frame 0 never ended: look for an endless loop");
    }
}
