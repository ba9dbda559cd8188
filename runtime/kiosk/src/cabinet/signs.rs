//! The stand's own words: the invitation, the banner, and that it is closed.

use kyotai::prelude::*;
use kyotai_shell::look::{self, DIM, FOOTER_TOP, GOLD, INK, MINT, ROSE};

use super::Stand;
use crate::Config;
use crate::config::Qr;

/// The clear border that scanners need, in modules.
const QUIET: i32 = 4;

/// The banner in each language that has one.
pub(super) fn banners(config: &Config) -> impl Iterator<Item = &str> {
    [&*config.banner.0, &config.banner_ja.0].into_iter().filter(|text| !text.is_empty())
}

/// The strip along the bottom in attract mode, and over it whatever a volunteer should know.
pub(super) fn invitation(screen: &mut Screen, stand: &mut Stand) {
    let words = match stand.may_play() {
        true => "Press any button  ボタンを おしてね",
        false => "Insert a coin  コインを いれてね",
    };
    look::invitation(screen, words);
    if !stand.config.free_play {
        let credits = format_args!("CREDIT {}", stand.memory.credits);
        screen.text(credits, (WIDTH - 4, FOOTER_TOP + 4)).right().font(Font::Small).color(MINT);
    }
    let flags = [
        (stand.is_disk_failing(), "DISK FULL"),
        (stand.is_unplugged, "PAD UNPLUGGED"),
        (stand.is_sound_failing(), "CHECK SOUND"),
        (stand.now.is_none() && !stand.config.hours.is_always(), "CLOCK NOT SET"),
        (!stand.mistakes.is_empty(), "SEE OPERATOR MENU"),
    ];
    for (row, (_, flag)) in (1..).zip(flags.into_iter().filter(|(is_up, _)| *is_up)) {
        let y = FOOTER_TOP - 10 * row;
        screen.rect((0, y, 5 * flag.len() as i32 + 6, 10), INK);
        screen.text(flag, (3, y + 1)).font(Font::Small).color(ROSE);
    }
}

/// The banners beside the logo, scrolling if they are long.
pub(super) fn ticker(screen: &mut Screen, stand: &mut Stand) {
    const LEFT: i32 = 130;
    const ROOM: i32 = WIDTH - 6 - LEFT;
    let mut banners = banners(&stand.config);
    let [first, second] = [(); 2].map(|()| banners.next().unwrap_or(""));
    let text = format_args!("{first}{}{second}", if second.is_empty() { "" } else { "   " });
    let width = screen.text(text, (0, 0)).measure().x.floor();
    let moved = if width > ROOM { (screen.frame() % (width + ROOM) as u32) as i32 } else { width };
    screen.set_clip((LEFT, 0, ROOM, 22));
    screen.text(text, (LEFT + ROOM - moved, 5)).color(DIM);
    screen.set_clip(Rect::SCREEN);
}

/// The whole of each banner, over the QR code. Two that would crowd the code take turns.
pub(super) fn banner(screen: &mut Screen, stand: &mut Stand, is_late: bool) {
    const ROOM: i32 = 170;
    let (config, qr) = (&stand.config, stand.config.qr.as_ref());
    let mut tall = |text: &str| screen.text(text, (0, 0)).wrap(288).measure().y.floor() + 4;
    let mut texts: Vec<_> = banners(config).map(|text| (text, tall(text))).collect();
    let words = |texts: &[(&str, i32)]| texts.iter().map(|(_, tall)| tall).sum::<i32>();
    if texts.len() == 2 && qr.is_some_and(|qr| side_of(qr, ROOM - words(&texts)) < 3 * modules(qr))
    {
        texts.remove(usize::from(!is_late));
    }
    let side = qr.map_or(0, |qr| side_of(qr, ROOM - words(&texts)));
    let height = words(&texts) + side + if side > 0 { 18 } else { 12 };
    let mut top = 25 + (FOOTER_TOP - 25 - height) / 2;
    look::panel(screen, (8, top, 304, height));
    for (text, tall) in texts {
        screen.text(text, (WIDTH / 2, top + 8)).center().wrap(288).color(GOLD);
        top += tall;
    }
    if let Some(qr) = qr {
        draw_qr(screen, qr, (WIDTH / 2, top + 10 + side / 2), side);
    }
}

fn modules(qr: &Qr) -> i32 {
    qr.0.size() + 2 * QUIET
}

/// The largest that fits with whole pixels for its modules.
fn side_of(qr: &Qr, room: i32) -> i32 {
    (room / modules(qr)).min(5) * modules(qr)
}

pub(super) fn draw_qr(screen: &mut Screen, qr: &Qr, (x, y): (i32, i32), room: i32) {
    let (code, side) = (&qr.0, side_of(qr, room));
    let (left, top, scale) = (x - side / 2, y - side / 2, side / modules(qr));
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
    look::panel(screen, (x - 98, y, 196, 58));
    let words = if opening.is_some() { "Closed おやすみ" } else { "Back soon" };
    screen.text(words, (x, y + 8)).center().scale(2).color(GOLD);
    let below = opening.map_or("じゅんびちゅう".into(), |time| {
        let time = time.strftime("%-H:%M");
        format!("Opens at {time}  {time} から")
    });
    screen.text(below, (x, y + 38)).center().color(DIM);
}
