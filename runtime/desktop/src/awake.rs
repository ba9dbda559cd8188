//! Keeps the screen lit while someone plays on a pad, which desktops do not count as activity.
//!
//! Every way of asking can fail, and none of the failures matters to the game.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use anyhow::Result;

/// The screen may blank again once the pads have been still this long.
const IDLE: Duration = Duration::from_secs(120);
const POKE_INTERVAL: Duration = Duration::from_secs(1);

pub(crate) struct KeepAwake {
    pokes: SyncSender<()>,
}

impl KeepAwake {
    pub(crate) fn start() -> Result<Self> {
        let (pokes, receiver) = sync_channel(1);
        thread::Builder::new().name("keep awake".into()).spawn(move || hold(&receiver))?;
        Ok(Self { pokes })
    }

    /// Says that a pad is in use. Never blocks.
    pub(crate) fn poke(&self) {
        let _ = self.pokes.try_send(());
    }
}

fn hold(pokes: &Receiver<()>) {
    while pokes.recv().is_ok() {
        let inhibitor = Inhibitor::take();
        loop {
            inhibitor.renew();
            thread::sleep(POKE_INTERVAL);
            if pokes.recv_timeout(IDLE).is_err() {
                break;
            }
        }
    }
}

/// Desktops listen on D-Bus, and hold off until the connection closes. A bare X server, as in a
/// cabinet, has only its own timer.
#[cfg(target_os = "linux")]
struct Inhibitor {
    _bus: Option<dbus::blocking::Connection>,
    x11: Option<x11rb::rust_connection::RustConnection>,
}

#[cfg(target_os = "linux")]
impl Inhibitor {
    fn take() -> Self {
        let x11 = x11rb::rust_connection::RustConnection::connect(None);
        Self { _bus: Self::ask_desktop(), x11: x11.ok().map(|(connection, _)| connection) }
    }

    fn ask_desktop() -> Option<dbus::blocking::Connection> {
        const SERVICE: &str = "org.freedesktop.ScreenSaver";
        // Without an address, libdbus would start a bus of its own.
        std::env::var_os("DBUS_SESSION_BUS_ADDRESS")?;
        let bus = dbus::blocking::Connection::new_session().ok()?;
        let saver = bus.with_proxy(SERVICE, "/org/freedesktop/ScreenSaver", Duration::from_secs(5));
        let (_cookie,): (u32,) =
            saver.method_call(SERVICE, "Inhibit", ("Kyotai", "Playing with a gamepad")).ok()?;
        Some(bus)
    }

    fn renew(&self) {
        use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
        if let Some(x11) = &self.x11 {
            let _ = x11.force_screen_saver(ScreenSaver::RESET).map(|request| request.check());
        }
    }
}

#[cfg(not(target_os = "linux"))]
struct Inhibitor {
    #[cfg(any(windows, target_os = "macos"))]
    _held: Option<keepawake::KeepAwake>,
}

#[cfg(not(target_os = "linux"))]
impl Inhibitor {
    fn take() -> Self {
        Self {
            #[cfg(any(windows, target_os = "macos"))]
            _held: keepawake::Builder::default()
                .display(true)
                .app_name("Kyotai")
                .reason("Playing with a gamepad")
                .create()
                .ok(),
        }
    }

    /// These systems hold off until the inhibitor is dropped.
    fn renew(&self) {}
}
