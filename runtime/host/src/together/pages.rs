//! How the lobby's pages look.

use std::net::{Ipv4Addr, SocketAddr};

use kyotai::prelude::*;
use kyotai_console::{Text, words};
use kyotai_net::{PORTS, Terms};
use kyotai_shell::look::{self, DIM, GOLD, INK, MINT, RAISED, ROSE};

use super::meeting::Step;
use super::{Hosting, Joining, Trouble};

const WIDE: i32 = 250;
const MIDDLE: i32 = WIDTH / 2;

fn title(terms: &Terms) -> Text<'_> {
    Text { en: &terms.title[0], ja: &terms.title[1] }
}

/// A row of seats, 22 pixels tall, of which the first few are taken.
pub fn seats(screen: &mut Screen, y: i32, taken: usize, all: u8) {
    for seat in 0..all {
        let x = MIDDLE + (2 * i32::from(seat) + 1 - i32::from(all)) * 22;
        let is_taken = usize::from(seat) < taken;
        screen.rect((x - 19, y, 38, 22), INK);
        screen.rect((x - 18, y + 1, 36, 20), if is_taken { ROSE } else { RAISED });
        if is_taken {
            screen.text(format_args!("{}P", seat + 1), (x, y + 5)).center().shadow(INK);
        } else {
            let dots = &"..."[..screen.frame() as usize / 20 % 4];
            screen.text(dots, (x - 9, y + 3)).color(DIM);
        }
    }
}

pub(super) fn hosting(screen: &mut Screen, hosting: &Hosting, code: &str, own: &[Ipv4Addr]) {
    let (room, bound) = (hosting.room(), hosting.room().address());
    let (x, y) = look::card(screen, title(room.terms()), WIDE, 152);
    let ask = Phrase::new("Tell your friends this code", "この コードを ともだちに つたえてね");
    screen.text(ask, (MIDDLE, y + 2)).center().color(MINT);
    let scale = if code.len() > 12 { 2 } else { 3 };
    screen.text(code, (MIDDLE, y + 18)).center().scale(scale).color(GOLD).outline(INK);
    seats(screen, y + 62, room.players(), room.terms().seats);
    screen.rect((x, y + 92, WIDE, 1), RAISED);
    let here = Phrase::new("This computer's address", "この コンピューターの アドレス");
    screen.text(here, (MIDDLE, y + 97)).center().color(DIM);
    let mut addresses = Vec::from_iter(own.iter().map(|&ip| SocketAddr::from((ip, bound.port()))));
    if addresses.is_empty() || !bound.ip().is_unspecified() {
        addresses = vec![bound];
    }
    for (row, address) in (0..3).zip(addresses) {
        let is_usual = address.port() == *PORTS.start();
        let words = if is_usual { address.ip().to_string() } else { address.to_string() };
        screen.text(words, (MIDDLE, y + 111 + 13 * row)).center();
    }
    let start: look::Prompt =
        (&[Button::A], Phrase::new("Start with these", "この 人数で はじめる"));
    look::footer(screen, &[start, look::RETURN][usize::from(room.players() == 1)..]);
}

pub(super) fn joining(screen: &mut Screen, joining: &Joining) {
    let Some(terms) = joining.call.terms() else {
        let (_, y) = look::card(screen, words::PLAY_TOGETHER, WIDE, 40);
        let calling = Phrase::new("Calling the host...", "ホストを よんでいます...");
        screen.text(calling, (MIDDLE, y + 4)).center();
        screen.text(joining.call.host(), (MIDDLE, y + 22)).center().color(DIM);
        return look::footer(screen, &[look::RETURN]);
    };
    let (x, y) = look::card(screen, title(terms), WIDE, 64);
    let words = match joining.step {
        Step::Offered => Phrase::new(
            "You do not have the host's cart. Borrow it for this game? It runs in the sandbox, and is not kept.",
            "ホストの カートが ありません。この ゲームの あいだだけ かりますか？ サンドボックスで うごきます。",
        ),
        Step::Fetching => {
            let (part, whole) = joining.call.fetched();
            look::gauge(screen, (x + 25, y + 38, WIDE - 50, 8), part as u64, whole as u64, MINT);
            Phrase::new("Fetching the cart...", "カートを うけとっています...")
        }
        Step::Calling | Step::Ready => {
            seats(screen, y + 32, joining.call.players(), terms.seats);
            Phrase::new("Waiting for the host to start", "ホストの スタートを まっています")
        }
    };
    screen.text(words, (MIDDLE, y + 8)).center().wrap(WIDE);
    let borrow: look::Prompt = (&[Button::A], Phrase::new("Borrow it", "かりる"));
    look::footer(screen, &[borrow, look::RETURN][usize::from(joining.step != Step::Offered)..]);
}

/// A card of words, with smaller ones below if there are any.
pub(super) fn trouble(screen: &mut Screen, trouble: &Trouble, note: &str) {
    let tall = screen.text(trouble.text(), (0, 0)).wrap(WIDE).measure().y.floor().min(130);
    let (x, y) = look::card(
        screen,
        words::PLAY_TOGETHER,
        WIDE,
        tall + if note.is_empty() { 12 } else { 48 },
    );
    screen.text(trouble.text(), (MIDDLE, y + 6)).center().wrap(WIDE);
    screen.text(note, (x, y + tall + 14)).font(Font::Small).line_gap(1).wrap(WIDE).color(GOLD);
}
