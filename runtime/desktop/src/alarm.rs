//! Keeps the game going while its window is dragged or resized on Windows.
//!
//! Windows then runs a loop of its own in place of ours, which keeps no timer but still delivers
//! messages. So a thread sends one whenever our loop is overdue.

use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use winit::event_loop::EventLoopProxy;

/// In this time a loop that is running wakes by itself.
const GRACE: Duration = Duration::from_millis(2);
const WAITING_SETTINGS: usize = 64;

pub(crate) struct Alarm(SyncSender<Instant>);

impl Alarm {
    pub(crate) fn start(proxy: EventLoopProxy<()>) -> Result<Self> {
        let (alarm, settings) = mpsc::sync_channel::<Instant>(WAITING_SETTINGS);
        thread::Builder::new().name("alarm".into()).spawn(move || {
            while let Ok(mut due) = settings.recv() {
                loop {
                    match settings.recv_timeout((due + GRACE).duration_since(Instant::now())) {
                        Ok(later) => due = later,
                        Err(RecvTimeoutError::Timeout) => break,
                        Err(RecvTimeoutError::Disconnected) => return,
                    }
                }
                let _ = proxy.send_event(());
            }
        })?;
        Ok(Self(alarm))
    }

    /// It rings once, unless it is set again first.
    pub(crate) fn set(&self, due: Instant) {
        // If the thread is that far behind, it rings for an earlier time and is set again.
        let _ = self.0.try_send(due);
    }
}
