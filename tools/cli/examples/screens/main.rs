//! Writes every screen of the shell and the kiosk, in both languages, to look at and for the docs:
//! `cargo run -p kyotai-cli --example screens -- FOLDER`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../../../runtime/host/tests/consoles/driver.rs"]
mod driver;
mod kiosk;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use driver::Driver;
use kyotai::{Button, Language};
use kyotai_cli::bundled;
use kyotai_console::Hotkey;
use kyotai_host::{CartImage, Catalogue, Console, DataDir, Home, HomeConsole, save_png};

/// For each screen, its name and the presses that lead to it from the one before.
const SHELL: &[(&str, &str)] = &[
    ("launcher", "900"),
    ("how-to-play", "b down a"),
    ("system-menu", "b b left a a 200 home"),
    ("restart", "up up up a"),
    ("settings", "a down a"),
    ("remap", "up up a 40"),
    ("rewind", "home b up up a left left left"),
];
fn main() -> Result<()> {
    let out = PathBuf::from(std::env::args_os().nth(1).context("name a folder")?);
    std::fs::create_dir_all(&out)?;
    for language in Language::ALL {
        let folder = tempfile::tempdir()?;
        let camera = Camera { out: &out, language };
        shell(&camera, DataDir::new(Some(folder.path().join("home")))?)?;
        saves(&camera, DataDir::new(Some(folder.path().join("saves")))?)?;
        kiosk::tour(&camera, folder.path())?;
    }
    Ok(())
}

struct Camera<'a> {
    out: &'a Path,
    language: Language,
}

impl Camera<'_> {
    fn launcher(&self, data: &DataDir, carts: Vec<CartImage>) -> Result<Driver<HomeConsole>> {
        let mut home = Home::open(data.clone())?;
        home.passing_language = Some(self.language);
        Ok(Driver::new(HomeConsole::launcher(home, Catalogue::gather(carts, data))))
    }

    fn tour(&self, driver: &mut Driver<impl Console>, stops: &[(&str, &str)]) -> Result<()> {
        stops.iter().try_for_each(|(name, presses)| {
            driver.press(presses);
            self.shoot(driver, name)
        })
    }

    fn shoot(&self, driver: &mut Driver<impl Console>, name: &str) -> Result<()> {
        save_png(&self.out.join(format!("{name}-{}.png", self.language.code())), &driver.frame())
    }
}

fn saves(camera: &Camera, data: DataDir) -> Result<()> {
    let carts = vec![CartImage::linked::<doomsday_prequel::__Cart>()];
    let mut player = camera.launcher(&data, carts)?;
    player.press("a 60 home down down down a 300");
    for option in ["9000 left", "down left", "down down left"] {
        player.press(&format!("down down a {option} b home down down down down a"));
    }
    let kept = [
        ("save-kept", "1200 down down a right b 40"),
        ("kept-saves", "1200 home up up up up a down"),
    ];
    camera.tour(&mut player, &kept)?;
    std::fs::create_dir(data.path("saves/doomsday-prequel.save.new"))?;
    camera.tour(&mut player, &[("not-saved", "home a left b 1200"), ("kept-menu", "home")])?;
    Ok(std::fs::remove_dir(data.path("saves/doomsday-prequel.save.new"))?)
}

fn shell(camera: &Camera, data: DataDir) -> Result<()> {
    let mut carts = bundled::all();
    carts.push(CartImage::linked::<starter::Game>());
    let mut player = camera.launcher(&data, carts)?;
    for cart in bundled::all() {
        let [shelf, card] = ["shelf", "card"].map(|name| format!("{name}-{}", cart.info.id));
        camera.tour(&mut player, &[(&shelf, "300"), (&card, "b down a")])?;
        player.press("b b right");
    }
    player.press("right");
    camera.tour(&mut player, SHELL)?;
    player.press("b home up up up a down a a");
    for way in [Button::Up, Button::Left, Button::Down, Button::Right].into_iter().cycle().take(20)
    {
        player.hold(&[way], 102);
    }
    camera.tour(
        &mut player,
        &[("name", "1"), ("scores", "up a a a"), ("suspended", "a home up a 100")],
    )?;
    player.press("a a");
    for name in ["inspector", "inspector-tasks", "inspector-board"] {
        player.key(Hotkey::Inspector);
        camera.tour(&mut player, &[(name, "30")])?;
    }
    Ok(())
}
