//! The real program on an X server of the test's own, which has no window manager.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

/// A screen pixel. The window is at the screen's corner.
pub(crate) type At = [i16; 2];

pub(crate) const LEFT: u8 = 1;
pub(crate) const MIDDLE: u8 = 2;
pub(crate) const RIGHT: u8 = 3;
pub(crate) const WHEEL_UP: u8 = 4;
pub(crate) const WHEEL_DOWN: u8 = 5;

#[track_caller]
pub(crate) fn wait_for(what: &str, mut ready: impl FnMut() -> bool) {
    let start = Instant::now();
    while !ready() {
        assert!(start.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

pub(crate) struct Desk {
    server: Child,
    display: String,
    x11: RustConnection,
    root: u32,
    program: Option<Child>,
    window: u32,
    folder: TempDir,
}

impl Drop for Desk {
    fn drop(&mut self) {
        if let Some(program) = &mut self.program {
            let _ = program.kill();
            let _ = program.wait();
        }
        // Asked, not killed, so that it removes its socket.
        let _ = Command::new("sh").arg("-c").arg(format!("kill {}", self.server.id())).status();
        let _ = self.server.wait();
    }
}

impl Desk {
    pub(crate) fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 2048x1280x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("`cargo verify` installs Xvfb");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb stopped early");
        let display = format!(":{}", number.trim());
        let (x11, screen) = RustConnection::connect(Some(&display)).unwrap();
        let (root, folder) = (x11.setup().roots[screen].root, TempDir::new().unwrap());
        Self { server, display, x11, root, program: None, window: NONE, folder }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Starts the program with space-separated arguments, on a display of this scale.
    pub(crate) fn launch(&mut self, arguments: &str, scale: f32) {
        self.move_to([2047, 1279]);
        let mut command = Command::new(env!("CARGO_BIN_EXE_manual-matching"));
        command.args(arguments.split_whitespace()).current_dir(&self.folder).env_clear();
        command.env("DISPLAY", &self.display).env("HOME", self.folder.path());
        let mut program = command.env("WINIT_X11_SCALE_FACTOR", scale.to_string()).spawn().unwrap();
        let is_visible = |&window: &u32| {
            let attributes = self.x11.get_window_attributes(window).unwrap().reply();
            attributes.is_ok_and(|it| it.map_state == xproto::MapState::VIEWABLE)
        };
        let mut window = None;
        wait_for("a window", || {
            assert_eq!(program.try_wait().unwrap(), None, "the program ended");
            let tree = self.x11.query_tree(self.root).unwrap().reply().unwrap();
            window = tree.children.into_iter().find(is_visible);
            window.is_some()
        });
        (self.program, self.window) = (Some(program), window.unwrap());
        self.xdotool(&format!("windowfocus --sync {}", self.window));
    }

    #[track_caller]
    pub(crate) fn expect_exit(&mut self) {
        let program = self.program.as_mut().unwrap();
        wait_for("the program to end", || program.try_wait().unwrap().is_some());
        assert!(self.program.take().unwrap().wait().unwrap().success());
        wait_for("its window to go", || {
            self.x11.get_geometry(self.window).unwrap().reply().is_err()
        });
    }

    pub(crate) fn xdotool(&self, arguments: &str) {
        let mut command = Command::new("xdotool");
        command.env("DISPLAY", &self.display).args(arguments.split_whitespace());
        assert!(command.status().unwrap().success(), "xdotool {arguments}");
    }

    pub(crate) fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    fn fake(&self, kind: u8, detail: u8, [x, y]: At) {
        let request = self.x11.xtest_fake_input(kind, detail, CURRENT_TIME, self.root, x, y, 0);
        request.unwrap().check().unwrap();
    }

    pub(crate) fn move_to(&self, at: At) {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, at);
    }

    pub(crate) fn press(&self, button: u8, at: At) {
        self.move_to(at);
        self.fake(xproto::BUTTON_PRESS_EVENT, button, at);
    }

    pub(crate) fn release(&self, button: u8, at: At) {
        self.move_to(at);
        self.fake(xproto::BUTTON_RELEASE_EVENT, button, at);
    }

    pub(crate) fn drag(&self, button: u8, from: At, to: At) {
        self.press(button, from);
        self.release(button, to);
    }

    pub(crate) fn click(&self, button: u8, at: At) {
        self.drag(button, at, at);
    }

    /// The colours of a row of screen pixels.
    pub(crate) fn row(&self, [x, y]: At, width: u16) -> Vec<[u8; 3]> {
        let image =
            self.x11.get_image(xproto::ImageFormat::Z_PIXMAP, self.root, x, y, width, 1, !0);
        let bytes = image.unwrap().reply().unwrap().data;
        bytes.chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()
    }

    pub(crate) fn colour(&self, at: At) -> [u8; 3] {
        self.row(at, 1)[0]
    }

    fn atom(&self, name: &str) -> u32 {
        self.x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn tell(&self, kind: &str, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, self.window, self.atom(kind), data);
        self.x11.send_event(false, self.window, EventMask::NO_EVENT, message).unwrap();
        self.x11.sync().unwrap();
    }

    /// What a window manager does when the close button is clicked.
    pub(crate) fn ask_to_close(&self) {
        self.tell("WM_PROTOCOLS", [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
    }

    /// What a file manager does when files are dragged out of it and dropped.
    pub(crate) fn drop_files(&self, names: &[&str], at: At) {
        let (x11, source) = (&self.x11, self.x11.generate_id().unwrap());
        let class = xproto::WindowClass::INPUT_ONLY;
        x11.create_window(0, source, self.root, 0, 0, 1, 1, 0, class, 0, &Default::default())
            .unwrap();
        x11.set_selection_owner(source, self.atom("XdndSelection"), CURRENT_TIME).unwrap();
        let (list, action) = (self.atom("text/uri-list"), self.atom("XdndActionCopy"));
        self.move_to([2047, 1279]);
        self.tell("XdndEnter", [source, 5 << 24, list, 0, 0]);
        self.tell("XdndPosition", [source, 0, ((at[0] as u32) << 16) | at[1] as u32, 0, action]);

        let request = loop {
            if let Event::SelectionRequest(request) = x11.wait_for_event().unwrap() {
                break request;
            }
        };
        let uri = |name: &&str| format!("file://{}\r\n", self.path(name).display());
        let (uris, mode) = (names.iter().map(uri).collect::<String>(), xproto::PropMode::REPLACE);
        let xproto::SelectionRequestEvent { time, requestor, selection, target, property, .. } =
            request;
        x11.change_property8(mode, requestor, property, list, uris.as_bytes()).unwrap();
        let response_type = xproto::SELECTION_NOTIFY_EVENT;
        let notice = xproto::SelectionNotifyEvent {
            response_type,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        x11.send_event(false, requestor, EventMask::NO_EVENT, notice).unwrap();
        self.move_to(at);
        self.tell("XdndDrop", [source, 0, 0, 0, 0]);
    }

    #[track_caller]
    pub(crate) fn expect_title(&self, start: &str) {
        let name = self.atom("_NET_WM_NAME");
        wait_for(start, || {
            let title = self.x11.get_property(false, self.window, name, AtomEnum::ANY, 0, 256);
            title.unwrap().reply().unwrap().value.starts_with(start.as_bytes())
        });
    }
}
