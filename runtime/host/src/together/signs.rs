//! What is shown over a shared game: the delay, and whom it waits for.

use kyotai::prelude::*;
use kyotai_format::limits::FRAME_RATE;
use kyotai_net::Presence;
use kyotai_shell::look::{self, GOLD, INK, MINT, ROSE};

use super::Table;

const GREETING_FRAMES: u32 = 4 * FRAME_RATE;

fn banner(screen: &mut Screen, y: i32, words: impl Words + Copy) {
    let wide = screen.text(words, (0, 0)).measure().x.floor();
    look::panel(screen, ((WIDTH - wide) / 2 - 10, y - 7, wide + 20, 26));
    screen.text(words, (WIDTH / 2, y)).center().shadow(INK);
}

impl Table {
    /// Nothing but the delay goes over a menu of this console's own.
    pub(crate) fn draw(&self, screen: &mut Screen, is_covered: bool) {
        let is_waiting = self.exchange.patience().is_some() || self.exchange.awaited().is_some();
        if let Some(ms) = self.exchange.round_trip_ms() {
            let color = [MINT, GOLD, ROSE][(ms as usize / 100).min(2)];
            let long = 4 + ms.min(600) as i32 / 10;
            screen.rect((WIDTH - long, HEIGHT - 1, long, 1), color);
            // Games use their corners, so the figure keeps out of play.
            if is_covered || is_waiting || self.age < GREETING_FRAMES {
                let (words, at) = (format_args!("{ms}ms"), (WIDTH - 1, HEIGHT - 10));
                screen.text(words, at).font(Font::Small).right().color(color).outline(INK);
            }
        }
        if is_covered {
            return;
        }
        let language = screen.language();
        let say = |screen: &mut Screen, y, number: u64, [before, after]: [Phrase; 2]| {
            banner(
                screen,
                y,
                format_args!("{}{number}{}", before.get(language), after.get(language)),
            );
        };
        let player = Phrase::new("Player ", "プレイヤー");
        if let Some(left) = self.exchange.patience() {
            look::dim(screen);
            let waiting = Phrase::new("Waiting for the others... ", "あいてを まっています... ");
            say(screen, 108, left.as_secs() + 1, [waiting, Phrase::new("", "")]);
        } else if let Some((seat, presence)) = self.exchange.awaited() {
            let doing = match presence {
                Presence::Unplugged => {
                    Phrase::new("'s pad is unplugged", "の パッドが ぬけています")
                }
                Presence::Paused => Phrase::new(" has paused the game", "が ポーズしています"),
                _ => return,
            };
            look::dim(screen);
            say(screen, 108, seat as u64 + 1, [player, doing]);
        } else if self.age < GREETING_FRAMES {
            let you =
                [Phrase::new("You are player ", "あなたは プレイヤー"), Phrase::new("", "です")];
            say(screen, 12, self.exchange.seat() as u64 + 1, you);
        }
    }
}
