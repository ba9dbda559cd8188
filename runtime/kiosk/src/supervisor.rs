//! The process that starts the console again whenever it dies or hangs, and the console's half of
//! their talk: it writes a line a few times a second, and stops when its input is closed.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use kyotai_host::{Console, Controls, DataDir, Picture, Tick, VideoChip};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::config::Pin;
use crate::log::Log;
use crate::memory::{Memory, RUNNING_REPLAY};
use crate::records::{Event, Ledger};
use crate::{Cabinet, Config, hours};

const BEAT_FRAMES: u32 = 10;
const QUIT: &str = "quit!";
/// Opening the window and compiling the shaders can take this long on a small computer.
const STARTING: Duration = Duration::from_secs(60);
const STOPPING: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(50);
/// A console that lived this long starts the back-off again.
const SETTLED: Duration = Duration::from_secs(60);

enum End {
    Stopped,
    /// With why, and the cart to blame.
    Failed(String, Option<String>),
}

/// Runs the command that `console` makes, again and again, until the operator quits or a signal
/// comes. It fails only if the very first start does.
pub fn supervise(config: &Config, data: &DataDir, console: impl Fn() -> Command) -> Result<()> {
    let _lock = claim(data)?;
    let log = Log(data.path("kiosk.log"));
    let stop = Arc::<AtomicBool>::default();
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    greet(config, data)?;
    let (mut ledger, mut failures, mut has_run) = (Ledger::new(data), 0, false);
    while !stop.load(Ordering::Relaxed) {
        let started = Instant::now();
        let (why, cart) = match watch(console(), config.watchdog, &stop, &log, &mut has_run) {
            Ok(End::Stopped) => break,
            Ok(End::Failed(why, cart)) => (why, cart),
            Err(error) => (format!("the console cannot be started: {error}"), None),
        };
        if !has_run {
            bail!("{why}");
        }
        failures = if started.elapsed() > SETTLED { 0 } else { failures } + 1;
        let pause = back_off(failures);
        log.write(&format!("kyotai: {why}; starting it again in {:.1} s", pause.as_secs_f32()));
        if let Some(cart) = &cart {
            blame(cart, data).unwrap_or_else(|error| log.write(&format!("kyotai: {error:#}")));
        }
        ledger
            .add(hours::believed(jiff::Zoned::now()).as_ref(), Event::Fault { cart, message: why });
        let until = Instant::now() + pause;
        while Instant::now() < until && !stop.load(Ordering::Relaxed) {
            thread::sleep(POLL);
        }
    }
    log.write("kyotai: the kiosk has stopped");
    Ok(())
}

fn back_off(failures: u32) -> Duration {
    match failures {
        ..=2 => Duration::ZERO,
        more => Duration::from_millis(250 << (more - 3).min(7)),
    }
}

/// Two kiosks in one folder would overwrite each other's scores.
fn claim(data: &DataDir) -> Result<File> {
    let (folder, path) = (data.path(""), data.path("kiosk.lock"));
    let lock = fs::create_dir_all(&folder).and_then(|()| File::create(&path));
    let lock = lock.with_context(|| format!("cannot write in {}", folder.display()))?;
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        bail!(
            "a kiosk is running in {} already; stop it, or give another --data-dir",
            folder.display()
        );
    }
    Ok(lock)
}

fn greet(config: &Config, data: &DataDir) -> Result<()> {
    let (mut memory, mut out) = (Memory::load(data)?, io::stdout());
    writeln!(out, "Records are kept in {}", data.path("").display())?;
    if config.pin.is_none() && memory.pin.is_none() {
        let pin = memory.pin.insert(Pin(fastrand::u32(100_000..1_000_000).to_string()));
        let buttons = &config.operator_buttons;
        writeln!(
            out,
            "For the operator menu, hold {buttons} for 3 seconds between games. The new PIN is {}",
            pin.0
        )?;
        memory.keep(data);
    }
    Ok(())
}

fn blame(cart: &str, data: &DataDir) -> Result<()> {
    Memory::load(data)?.strike(cart, data);
    let running = data.path(RUNNING_REPLAY);
    if let Ok(replay) = fs::read_to_string(&running) {
        data.keep_crash(cart, &replay)?;
        fs::remove_file(running)?;
    }
    Ok(())
}

fn lines(
    from: impl Read + Send + 'static,
    mut take: impl FnMut(String) + Send + 'static,
) -> io::Result<thread::JoinHandle<()>> {
    let lines = BufReader::new(from).split(b'\n').map_while(Result::ok);
    thread::Builder::new()
        .spawn(move || lines.for_each(|line| take(String::from_utf8_lossy(&line).into_owned())))
}

fn watch(
    mut console: Command,
    watchdog: Duration,
    stop: &AtomicBool,
    log: &Log,
    has_run: &mut bool,
) -> io::Result<End> {
    let mut child =
        console.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (sender, beats) = mpsc::channel();
    let (out, errors) = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
    lines(out, move |line| _ = sender.send(line))?;
    let copy = log.clone();
    let errors = lines(errors, move |line| copy.write(&line))?;

    let (mut heard, mut count, mut cart) = (Instant::now(), 0u64, None);
    let hung = loop {
        match beats.recv_timeout(POLL) {
            _ if stop.load(Ordering::Relaxed) => return end(&mut child).map(|_| End::Stopped),
            Ok(line) if line == QUIT => return end(&mut child).map(|_| End::Stopped),
            Ok(line) => {
                (heard, count, cart) =
                    (Instant::now(), count + 1, Some(line).filter(|id| !id.is_empty()));
                // By the second beat, frames have been drawn.
                if count == 2 {
                    *has_run = true;
                    log.write(&format!(
                        "kyotai: the console is running, as process {}",
                        child.id()
                    ));
                }
            }
            Err(RecvTimeoutError::Timeout)
                if heard.elapsed() < if count < 2 { STARTING } else { watchdog } => {}
            Err(error) => break error == RecvTimeoutError::Timeout,
        }
    };
    if hung {
        child.kill().and_then(|()| child.wait())?;
        return Ok(End::Failed("the console hung".into(), cart));
    }
    let status = end(&mut child)?;
    let _ = errors.join();
    Ok(End::Failed(
        format!("the console ended with {status}"),
        cart.filter(|_| is_own_fault(status)),
    ))
}

/// An orderly error, such as a lost GPU, is not the cart's doing, and nor is being killed.
fn is_own_fault(status: std::process::ExitStatus) -> bool {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return [signal_hook::consts::SIGSEGV, signal_hook::consts::SIGABRT].contains(&signal);
    }
    !matches!(status.code(), Some(0..=2))
}

fn end(child: &mut Child) -> io::Result<std::process::ExitStatus> {
    drop(child.stdin.take());
    let asked = Instant::now();
    while child.try_wait()?.is_none() && asked.elapsed() < STOPPING {
        thread::sleep(POLL / 10);
    }
    child.kill().and_then(|()| child.wait())
}

/// A cabinet that answers to [`supervise`].
pub struct Supervised {
    cabinet: Cabinet,
    dismissed: Arc<AtomicBool>,
    frames: u32,
}

impl Supervised {
    /// Takes over standard input and output.
    pub fn new(cabinet: Cabinet) -> Result<Self> {
        let dismissed = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&dismissed);
        thread::Builder::new().name("supervisor".into()).spawn(move || {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            flag.store(true, Ordering::Relaxed);
        })?;
        Ok(Self { cabinet, dismissed, frames: 0 })
    }
}

impl Console for Supervised {
    fn update(&mut self, controls: &Controls, video: &mut dyn VideoChip) -> Result<Tick<'_>> {
        if self.frames.is_multiple_of(BEAT_FRAMES) {
            writeln!(io::stdout(), "{}", self.cabinet.running_cart().unwrap_or(""))?;
        }
        self.frames = self.frames.wrapping_add(1);
        let mut tick = self.cabinet.update(controls, video)?;
        if tick.quit {
            writeln!(io::stdout(), "{QUIT}")?;
        }
        tick.quit |= self.dismissed.load(Ordering::Relaxed);
        Ok(tick)
    }

    fn picture(&mut self) -> Picture<'_> {
        self.cabinet.picture()
    }

    fn close(&mut self, video: &mut dyn VideoChip) -> Result<()> {
        self.cabinet.close(video)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn restarts_are_at_once_and_then_ever_slower_up_to_a_limit() {
        let pauses = [1, 2, 3, 4, 10, u32::MAX].map(|failures| back_off(failures).as_millis());
        assert_eq!(pauses, [0, 0, 250, 500, 32_000, 32_000]);
    }
}
