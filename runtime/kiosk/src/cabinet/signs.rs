//! The stand's own words: the invitation, the banner, and that it is closed.

use kyotai::prelude::*;
use kyotai_shell::look::{self, DIM, FOOTER_TOP, GOLD, INK, MINT, ROSE};
use qrcodegen::QrCode;

use super::Stand;
use crate::Config;

/// The clear border that scanners need, in modules.
const QUIET: i32 = 4;

fn banner_text(config: &Config, language: Language) -> &str {
    let is_translated = language == Language::Japanese && !config.banner_ja.0.is_empty();
    if is_translated { &config.banner_ja.0 } else { &config.banner.0 }
}

/// The strip along the bottom in attract mode.
pub(super) fn invitation(screen: &mut Screen, stand: &mut Stand) {
    let words = match stand.may_play() {
        true => Phrase::new("Press any button to play", "ボタンを おして スタート"),
        false => Phrase::new("Insert a coin", "コインを いれてください"),
    };
    let is_disk_failing = stand.is_disk_failing();
    look::footer(screen, &[]);
    let color = GOLD.mix(Color::WHITE, 16 + look::sway(screen, 16));
    screen.text(words, (WIDTH / 2, FOOTER_TOP + 2)).center().color(color);
    if !stand.config.free_play {
        let credits = format_args!("CREDIT {}", stand.memory.credits);
        screen.text(credits, (WIDTH - 4, FOOTER_TOP + 4)).right().font(Font::Small).color(MINT);
    }
    let flag = match (&stand.now, is_disk_failing) {
        (_, true) => "DISK FULL",
        (None, _) if !stand.config.hours.is_always() => "CLOCK NOT SET",
        _ => "",
    };
    screen.text(flag, (4, FOOTER_TOP + 4)).font(Font::Small).color(ROSE);
}

/// The banner beside the logo, scrolling if it is long.
pub(super) fn ticker(screen: &mut Screen, stand: &mut Stand) {
    const LEFT: i32 = 130;
    const ROOM: i32 = WIDTH - 6 - LEFT;
    let text = banner_text(&stand.config, screen.language());
    let width = screen.text(text, (0, 0)).measure().x.floor();
    let moved = if width > ROOM { (screen.frame() % (width + ROOM) as u32) as i32 } else { width };
    screen.set_clip((LEFT, 0, ROOM, 22));
    screen.text(text, (LEFT + ROOM - moved, 5)).color(DIM);
    screen.set_clip(Rect::SCREEN);
}

/// The whole banner, over its QR code.
pub(super) fn banner(screen: &mut Screen, stand: &mut Stand) {
    let text = banner_text(&stand.config, screen.language());
    let words = screen.text(text, (0, 0)).wrap(288).measure().y.floor();
    let modules = stand.config.qr.as_ref().map_or(0, |qr| qr.0.size() + 2 * QUIET);
    let scale = ((170 - words) / modules.max(1)).min(5);
    let height = words + modules * scale + if modules > 0 { 22 } else { 16 };
    let top = 25 + (FOOTER_TOP - 25 - height) / 2;
    look::panel(screen, (8, top, 304, height));
    screen.text(text, (WIDTH / 2, top + 8)).center().wrap(288).color(GOLD);
    if let Some(qr) = &stand.config.qr {
        draw_qr(screen, &qr.0, ((WIDTH - modules * scale) / 2, top + words + 14), scale);
    }
}

fn draw_qr(screen: &mut Screen, code: &QrCode, (left, top): (i32, i32), scale: i32) {
    let side = (code.size() + 2 * QUIET) * scale;
    screen.rect((left, top, side, side), Color::WHITE);
    for y in 0..code.size() {
        // A command for each run of dark modules, which keeps the largest code within the list.
        for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count() as i32;
            screen.rect(
                (left + (x + QUIET) * scale, top + (y + QUIET) * scale, run * scale, scale),
                Color::BLACK,
            );
        }
    }
}

/// It drifts, so that it does not burn into a screen overnight.
pub(super) fn closed(screen: &mut Screen, stand: &mut Stand) {
    let opening = stand.closed_until();
    let drift = |period, reach: i32| (Angle::cycle(screen.frame(), period).sin() * reach).round();
    let (x, y) = (WIDTH / 2 + drift(7000, 60), 90 + drift(4300, 60));
    screen.clear(INK);
    look::panel(screen, (x - 90, y, 180, 58));
    let Some(time) = opening else {
        let words = Phrase::new("Back soon", "じゅんびちゅう");
        screen.text(words, (x, y + 17)).center().scale(2).color(GOLD);
        return;
    };
    screen.text(Phrase::new("Closed", "おやすみちゅう"), (x, y + 8)).center().scale(2).color(GOLD);
    let (before, after) =
        if screen.language() == Language::Japanese { ("", " から") } else { ("Opens at ", "") };
    screen
        .text(format_args!("{before}{}:{:02}{after}", time.hour(), time.minute()), (x, y + 38))
        .center()
        .color(DIM);
}
