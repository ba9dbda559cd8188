//! One walk through the menu gives the same pictures on the desktop and as firmware in QEMU.

use std::path::Path;
use std::process::Command;

use kyotai_console::Controls;
use kyotai_host::{
    CartImage, Console, DataDir, Home, HomeConsole, Session, Setup, SoftwareChip, Source,
    VideoChip, black_frame,
};
use tempfile::tempdir;

use self::walk::{FRAMES, Shown, held, is_seen};
use crate::program::{Outcome, program, root, write};

mod walk;

fn on_the_desktop(folder: &Path) -> String {
    let mut home = Home::open(DataDir::new(Some(folder.into())).unwrap()).unwrap();
    home.passing_language = Some(kyotai::Language::English);
    let mut setup = Setup::new(Source::live());
    setup.history = true;
    let session = Session::start(&CartImage::linked::<hello::Hello>(), setup).unwrap();
    let (mut console, mut video) = (HomeConsole::run(home, session, None), SoftwareChip::default());
    let (mut pixels, mut lines) = (black_frame(), String::new());
    for frame in 0..FRAMES {
        let mut controls = Controls::default();
        (controls.input, controls.home) = held(frame);
        console.update(&controls, &mut video).unwrap();
        if is_seen(frame) {
            video.render(&console.picture(), &mut pixels).unwrap();
            let mut shown = Shown::default();
            (0..)
                .zip(pixels.chunks(16))
                .for_each(|(strip, rows)| shown.show(16 * strip, rows.as_flattened()));
            lines += &format!("{:08x}\n", shown.hash());
        }
    }
    lines
}

fn in_qemu(folder: &Path) -> String {
    let (board, layer) = (folder.join("walker"), root().join("runtime/boards"));
    let manifest = format!(
        "[package]\nname = 'walker'\nedition = '2024'\n[dependencies]\ncortex-m-rt = '0.7'\n\
         semihosting = {{ version = '0.1', features = ['stdio', 'panic-handler'] }}\n\
         kyotai-boards.path = {layer:?}\n"
    );
    let description = "target = 'thumbv7em-none-eabihf'\nlink = ['-Tlink.x']\n[budget]\n\
        flash_kib = 1024\nram_kib = 224\ninstructions = 2_000_000\nclock_mhz = 150\nbus_mhz = 60\n";
    let memory =
        "MEMORY { FLASH : ORIGIN = 0, LENGTH = 1M\nRAM : ORIGIN = 0x20000000, LENGTH = 224K }";
    write(&board, "Cargo.toml", &manifest);
    write(&board, "board.toml", description);
    write(&board, "memory.x", memory);
    write(&board, "src/lib.rs", include_str!("menu_walk/walker.rs"));
    write(&board, "src/walk.rs", include_str!("menu_walk/walk.rs"));
    let fit =
        Outcome::of(program(root()).args(["fit", "carts/hello", "--board"]).arg(board)).succeeds();
    let mut qemu = Command::new("qemu-system-arm");
    qemu.args("-machine mps2-an386 -display none -serial none -monitor none".split(' '));
    qemu.args(["-semihosting-config", "enable=on,target=native", "-kernel"]);
    Outcome::of(qemu.arg(fit.row("firmware").join(" "))).succeeds().output
}

#[test]
fn the_pages_that_a_board_has_too_are_the_desktops_pixel_for_pixel() {
    let folder = tempdir().unwrap();
    let wanted = on_the_desktop(folder.path());
    let pictures = std::collections::BTreeSet::from_iter(wanted.lines());
    assert_eq!(pictures.len(), 5, "each stop shows something else");
    assert_eq!(in_qemu(folder.path()), wanted);
}
