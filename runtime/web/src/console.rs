//! The shell with a page behind it, as page/console.js drives it.

use core::time::Duration;

use kyotai::{Button, Language, Phrase};
use kyotai_console::file::{self, HEADER_BYTES, Refusal};
use kyotai_console::{About, Display, Host, Pacer, Resumed, Shelf, words};
use kyotai_format::limits::{FRAME_RATE, SAVE_BYTES};
use kyotai_machine::{Canvas, Frame, rgb888};
use kyotai_shell::Shell;

use crate::browser::{self, Pixels};
use crate::controls;
use crate::host::{Page, System};

const REFUSED: Phrase = Phrase::new(
    "This browser refuses to save. You can download the save under Settings.",
    "ブラウザが セーブできません。「せってい」から ダウンロードできます。",
);
const FLEETING: Phrase = Phrase::new(
    "This browser forgets saves on this site. Download yours under Settings.",
    "このサイトでは セーブが のこりません。「せってい」から ダウンロードできます。",
);
const NOT_SUSPENDED: Phrase = Phrase::new(
    "This game could not be stored, and lasts only while the page is open.",
    "かきこめませんでした。ページを ひらいている あいだだけ のこります。",
);
const NEWER: Phrase =
    Phrase::new("That save needs a newer page.", "そのセーブには 新しいページが ひつようです。");
const NO_SAVE: Phrase =
    Phrase::new("That file is no save, or is damaged.", "セーブでないか、こわれています。");

/// The page knows only its address.
struct Console {
    page: Page,
    shell: &'static mut Shell,
    pacer: Pacer,
    shells_canvas: &'static mut Canvas,
    carts_canvas: &'static mut Canvas,
    /// The cart's, and the shell's.
    frames: &'static mut [Frame; 2],
    pixels: &'static mut Pixels,
    /// Storage takes every write and ends with the session, and the player has not been told.
    must_warn: bool,
    is_save_failing: bool,
}

#[unsafe(no_mangle)]
extern "C" fn console_start(
    carts: usize,
    language: usize,
    has_fullscreen: bool,
    is_fleeting: bool,
) -> &'static mut Console {
    let language = Language::ALL.get(language).copied().unwrap_or_default();
    let console = browser::keep(Console {
        page: Page::new(carts, System { language, has_fullscreen, ..System::default() }),
        shell: browser::keep(Shell::NEW),
        pacer: Pacer::new(Duration::ZERO),
        shells_canvas: browser::keep(Canvas::BLANK),
        carts_canvas: browser::keep(Canvas::BLANK),
        frames: &mut browser::claim(1)[0],
        pixels: &mut browser::claim(1)[0],
        must_warn: is_fleeting,
        is_save_failing: false,
    });
    if !console.page.has_launcher() {
        console.page.play(0);
        console.shell.play(Resumed::Done);
    }
    console
}

/// How many updates to run at this refresh of the display.
#[unsafe(no_mangle)]
extern "C" fn console_due(console: &mut Console, milliseconds: f64) -> u32 {
    // The pacer starts at zero, so the first refresh ends a stall however soon it comes.
    console.pacer.at_refresh(Duration::from_micros((milliseconds * 1e3) as u64 + 1_000_000))
}

/// Runs a sixtieth of a second, with the controls that are on offer.
#[unsafe(no_mangle)]
extern "C" fn console_update(console: &mut Console, reduces_motion: bool) {
    let Console { page, shell, .. } = console;
    page.system.reduces_motion = reduces_motion;
    let tick = shell.update(page, &controls::take());
    page.pass(shell.is_open());
    page.news.take().inspect(|&news| shell.stage.say(news));
    let has_quick_save = page.has_quick_save();
    if let Some(game) = page.played() {
        let has_saved = has_quick_save || game.game().output().saved;
        if has_saved && core::mem::take(&mut console.must_warn) {
            shell.stage.say(FLEETING);
        }
        let is_failing = game.progress.save_pace().is_failing();
        if !core::mem::replace(&mut console.is_save_failing, is_failing) && is_failing {
            shell.stage.say(REFUSED);
        }
    }
    for (player, rumble) in tick.rumble.into_iter().enumerate() {
        rumble.inspect(|it| browser::rumble(player, it.strength.into(), it.frames.into()));
    }
    if !page.habits.is_muted {
        browser::sound(shell.stage.samples());
    }
}

/// Hands over the picture.
#[unsafe(no_mangle)]
extern "C" fn console_show(console: &mut Console) {
    let Console { page, shell, shells_canvas, carts_canvas, frames, pixels, .. } = console;
    let [cart, over] = &mut **frames;
    match page.game().and_then(|game| game.scene(shell.stage.view(), carts_canvas)) {
        Some(scene) => scene.render(cart, None),
        None => cart.as_flattened_mut().fill(0),
    }
    let is_drawn =
        shell.stage.draw_apart(&mut shells_canvas.screen, |screen| shell.draw(page, screen));
    if is_drawn {
        shells_canvas.shell_scene(page.labels.banks()).render(over, Some(cart));
    }
    let frame = if is_drawn { over } else { cart };
    for (pixel, &color) in pixels.iter_mut().zip(frame.as_flattened()) {
        let [red, green, blue] = rgb888(color);
        *pixel = [red, green, blue, u8::MAX];
    }
    browser::picture(pixels);
}

/// Gives the texts of `Status` in page/console.js, in their order.
#[unsafe(no_mangle)]
extern "C" fn console_status(Console { page, shell, .. }: &mut Console) {
    let (settings, cart) = (page.settings(), page.places[page.chosen].cart);
    let language = settings.language.unwrap_or_default();
    let title = cart.title().get(language);
    let chosen = if shell.is_playing() { "" } else { title };
    browser::give_text(language.code());
    browser::give_text(cart.id);
    browser::give_text(title);
    browser::give_text(shell.stage.cursor().map_or(chosen, |(row, _)| row));
    browser::give_text(shell.stage.notice().unwrap_or_default());
    match page.played().and_then(|game| game.progress.fault()) {
        Some(fault) => browser::give_text(fault),
        None if shell.stage.is_unsaved => browser::give_text(words::NOT_SAVED.get(language)),
        None => browser::give_text(""),
    }
    browser::give_text(shell.is_playing());
    browser::give_text(page.habits.is_muted);
    browser::give_text(settings.display != Display::Sharp);
}

/// The buttons that a device's control presses. `usual` is the number of the one that it has with
/// no remap.
#[unsafe(no_mangle)]
extern "C" fn console_buttons(
    console: &mut Console,
    device: u32,
    control: u32,
    usual: usize,
) -> u32 {
    console.page.bindings.buttons(device, control, Button::ALL.get(usual).copied()).into()
}

#[unsafe(no_mangle)]
extern "C" fn console_is_remapped(console: &mut Console, device: u32) -> bool {
    console.page.bindings.get(device).is_some()
}

#[unsafe(no_mangle)]
extern "C" fn console_switch_sound(console: &mut Console) {
    console.page.habits.change().is_muted ^= true;
    console.page.pass(false);
}

/// The page may be about to close, so all that waits is written.
#[unsafe(no_mangle)]
extern "C" fn console_leave(Console { page, .. }: &mut Console) {
    // The keeper remembers a failure, and the screen shows it.
    let is_playing = page.played().map(|game| game.game().write_save()).is_some();
    let can_resume = is_playing && page.has_launcher();
    if can_resume && page.places[page.chosen].suspend(&mut page.moments).is_err() {
        page.news = Some(NOT_SUSPENDED);
    }
    page.pass(true);
}

/// A second has passed with the page hidden, in which failed writes are tried again.
#[unsafe(no_mangle)]
extern "C" fn console_rest(Console { page, .. }: &mut Console) {
    for _ in 0..FRAME_RATE {
        page.idle();
        page.pass(true);
    }
}

/// Another tab may have changed the settings or the scores.
#[unsafe(no_mangle)]
extern "C" fn console_come_back(console: &mut Console) {
    console.page.read();
}

/// Gives the latest save as the two parts of a file, if there is one.
#[unsafe(no_mangle)]
extern "C" fn console_export(console: &mut Console) {
    if let Some(latest) = console.page.played().and_then(|game| game.latest_save()) {
        browser::give(&file::header(latest));
        browser::give(latest.bytes);
    }
}

/// Restarts the game with the file that is on offer, or gives why not.
#[unsafe(no_mangle)]
extern "C" fn console_import(Console { page, shell, .. }: &mut Console) {
    let mut room = [0; HEADER_BYTES + SAVE_BYTES + 1];
    let len = browser::take(&mut room).min(room.len());
    let (head, bytes) = room[..len].split_at(HEADER_BYTES.min(len));
    let language = page.settings().language.unwrap_or_default();
    match (file::parse(head, bytes), page.played()) {
        (Ok(save), Some(game)) => {
            game.game().import_save(save);
            game.restart();
            shell.play(Resumed::Done);
        }
        (Err(Refusal::Newer(_)), _) => browser::give_text(NEWER.get(language)),
        _ => browser::give_text(NO_SAVE.get(language)),
    }
}
