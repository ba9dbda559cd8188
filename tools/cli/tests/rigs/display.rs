//! An X server of the test's own, with no window manager.

use std::process::{Command, Stdio};

use image::{Rgb, RgbImage};

use super::{Process, run, wait_for};

pub(crate) struct Display {
    _server: Process,
    pub(crate) name: String,
}

impl Display {
    pub(crate) fn start() -> Self {
        let mut server = Process::start(
            Command::new("Xvfb")
                .args("-displayfd 1 -screen 0 1024x720x24 -nolisten tcp -noreset".split(' '))
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let display = Self { name: format!(":{}", server.read_line()), _server: server };
        // Out of the window's way, so that the pointer is absent until a test moves it.
        display.xdotool("mousemove 1023 719");
        display
    }

    /// Runs an X client with space-separated arguments.
    #[track_caller]
    pub(crate) fn client(&self, program: &str, arguments: &str) -> Vec<u8> {
        run(Command::new(program).env("DISPLAY", &self.name).args(arguments.split_whitespace()))
    }

    #[track_caller]
    pub(crate) fn xdotool(&self, arguments: &str) -> String {
        String::from_utf8(self.client("xdotool", arguments)).unwrap().trim().to_owned()
    }

    /// The id of each window that is shown.
    pub(crate) fn windows(&self) -> Vec<String> {
        let mut search = Command::new("xdotool");
        search.env("DISPLAY", &self.name);
        search.args(["search", "--onlyvisible", "--maxdepth", "1", "--name", "."]);
        let ids = String::from_utf8(search.output().unwrap().stdout).unwrap();
        ids.lines().map(String::from).collect()
    }

    /// The id of the console's window, once there is one.
    pub(crate) fn window(&self) -> String {
        let mut id = None;
        wait_for("a window", || {
            id = self.windows().pop();
            id.is_some()
        });
        id.unwrap()
    }

    pub(crate) fn idle_milliseconds(&self) -> u64 {
        String::from_utf8(self.client("xprintidle", "")).unwrap().trim().parse().unwrap()
    }

    /// What a window shows.
    pub(crate) fn capture(&self, window: &str) -> RgbImage {
        let (mut xwd, mut dump) = (Command::new("xwd"), Vec::new());
        xwd.env("DISPLAY", &self.name).args(["-silent", "-id", window]);
        // It fails if any window there goes while it is read, as Wine's do when a driver starts.
        wait_for("a picture of the window", || {
            let output = xwd.output().unwrap();
            dump = output.stdout;
            output.status.success()
        });
        let field = |index: usize| u32::from_be_bytes(dump[index * 4..][..4].try_into().unwrap());
        let [header, width, height, byte_order, depth, stride, colors] =
            [0, 4, 5, 7, 11, 12, 19].map(field);
        assert_eq!(byte_order, 0, "expected blue first");
        RgbImage::from_fn(width, height, |x, y| {
            let at = (header + colors * 12 + y * stride + x * depth / 8) as usize;
            Rgb([dump[at + 2], dump[at + 1], dump[at]])
        })
    }
}

/// `frame` as a window of this size should show it: centred, at a whole scale, on black.
pub(crate) fn enlarged(frame: &RgbImage, (width, height): (u32, u32)) -> RgbImage {
    let scale = (width / frame.width()).min(height / frame.height());
    let corner = [width - frame.width() * scale, height - frame.height() * scale];
    let [left, top] = corner.map(|spare| spare.div_ceil(2));
    RgbImage::from_fn(width, height, |x, y| {
        let (x, y) = (x.wrapping_sub(left) / scale, y.wrapping_sub(top) / scale);
        frame.get_pixel_checked(x, y).copied().unwrap_or(Rgb([0; 3]))
    })
}
