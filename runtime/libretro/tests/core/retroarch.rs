//! The real RetroArch, under Xvfb. It is a large download, so `cargo xtask ports` runs these.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use kyotai_format::input::View;
use kyotai_host::{CartImage, black_frame};
use kyotai_machine::Canvas;

use crate::{fixture, frontend, probe, saved};

fn command(home: &Path, cart: &Path, settings: &str) -> Command {
    let config = home.join("retroarch.cfg");
    let folder = home.display();
    let usual = format!(
        "audio_driver = null\nvideo_gpu_screenshot = false\nvideo_vsync = false\nvideo_scale = 1\n\
         config_save_on_exit = false\npause_nonactive = false\nsavefile_directory = {folder}\n\
         savestate_directory = {folder}\nlibretro_directory = {folder}\nlibretro_info_path = {folder}\n"
    );
    // It allows states only to a core that is installed with its info.
    let core = home.join("kyotai_libretro.so");
    fs::copy(frontend::library(), &core).unwrap();
    fs::write(core.with_extension("info"), include_str!("../../kyotai_libretro.info")).unwrap();
    let quoted = |line: &str| line.split_once(" = ").map(|it| format!("{} = \"{}\"\n", it.0, it.1));
    fs::write(&config, String::from_iter((usual + settings).lines().filter_map(quoted))).unwrap();
    let mut command = Command::new("xvfb-run");
    command.args(["-a", "retroarch", "-c"]).arg(config).arg("-L").arg(core);
    command.arg(cart).env("HOME", home).env_remove("XDG_CONFIG_HOME");
    command
}

/// Has it save a state once a second has been played, and gives that state's frame.
fn save_a_state(home: &Path, cart: &Path) -> u32 {
    let settings =
        "stdin_cmd_enable = true\nsavestate_file_compression = false\nquit_press_twice = false\n";
    let mut running = command(home, cart, settings).stdin(Stdio::piped()).spawn().unwrap();
    let (mut orders, file) = (running.stdin.take().unwrap(), home.join("drawing.state"));
    let frame = || {
        let state = fs::read(&file).ok()?;
        let moment = state.windows(4).position(|it| it == b"KMOM")?;
        Some(u32::from_le_bytes(*state.get(moment + 24..)?.first_chunk()?))
    };
    for _ in (0..60).take_while(|_| frame() < Some(60)) {
        writeln!(orders, "SAVE_STATE").unwrap();
        std::thread::sleep(Duration::from_secs(1));
    }
    writeln!(orders, "QUIT").unwrap();
    assert!(running.wait().unwrap().success());
    fs::copy(&file, file.with_added_extension("auto")).unwrap();
    frame().unwrap()
}

/// Gives the last picture, as RGB565.
fn retroarch(home: &Path, cart: &Path, frames: u32, settings: &str) -> Vec<u16> {
    let (mut command, picture) = (command(home, cart, settings), home.join("picture.png"));
    command.args(["--max-frames", &frames.to_string(), "--max-frames-ss", "--max-frames-ss-path"]);
    let ran = command.arg(&picture).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    let pixels = image::open(picture).unwrap().into_rgb8();
    let packed = |[r, g, b]: [u16; 3]| r >> 3 << 11 | g >> 2 << 5 | b >> 3;
    pixels.pixels().map(|pixel| packed(pixel.0.map(u16::from))).collect()
}

fn own_picture(cart: &Path, frames: u32) -> Vec<u16> {
    let mut machine = CartImage::load(cart).unwrap().machine(None, 0).unwrap();
    machine.reset(&Default::default()).unwrap();
    (0..frames).for_each(|_| _ = machine.update(&Default::default()).unwrap());
    let (mut canvas, mut pixels) = (Box::new(Canvas::BLANK), black_frame());
    machine.draw(View::DEFAULT, &mut canvas).unwrap().render(&mut pixels, None);
    pixels.as_flattened().into()
}

#[test]
#[ignore = "needs RetroArch"]
fn retroarch_shows_the_console_s_picture_and_goes_on_from_a_state() {
    let (home, cart) = (tempfile::tempdir().unwrap(), fixture("cart-3/drawing.cart"));
    assert!(retroarch(home.path(), &cart, 100, "") == own_picture(&cart, 100));
    let saved_at = save_a_state(home.path(), &cart);
    // It loads the state in the background, within its first few frames.
    let resumed = retroarch(home.path(), &cart, 20, "savestate_auto_load = true\n");
    assert!(resumed != own_picture(&cart, 20));
    assert!((10..=20).any(|more| resumed == own_picture(&cart, saved_at + more)), "{saved_at}");

    let ahead =
        "run_ahead_enabled = true\nrun_ahead_frames = 3\nrun_ahead_secondary_instance = false\n";
    let home = tempfile::tempdir().unwrap();
    assert!(retroarch(home.path(), &cart, 100, ahead) == own_picture(&cart, 103));
}

#[test]
#[ignore = "needs RetroArch"]
fn retroarch_keeps_a_save_over_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let cart = home.path().join("probe.cart");
    fs::write(&cart, probe(true)).unwrap();
    for start in 0..2 {
        retroarch(home.path(), &cart, 10, "");
        assert_eq!(saved(&fs::read(home.path().join("probe.srm")).unwrap()), (start + 1, start));
    }
}
