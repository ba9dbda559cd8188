//! The rules, which are the pause screen.

use kyotai::prelude::*;

use crate::rules::{Card, Hand, SEATS, Scoring};
use crate::view::{self, GOLD, INK, IVORY, PANEL};
use crate::{Greed, assets, text};

const EXAMPLE: [usize; SEATS] = [12, 9, 4, 2];
/// The special rules: the cards that stand for each, and its words.
const SPECIALS: [(&[usize], Phrase); 5] = [
    (&[13, 1], text::CARD_KING),
    (&[1, 2, 3, 4], text::CARD_ACE),
    (&[7, 7, 7, 3], text::CARD_FEW),
    (&[10], text::CARD_TEN),
    (&[11], text::CARD_JACK),
];

fn numbered(number: usize) -> Card {
    Hand::FULL.cards[number - 1]
}

pub(super) fn draw(screen: &mut Screen, greed: &Greed) {
    screen.clear(Color::hex(0x0e4c44));
    PANEL.draw(screen, (2, 2, WIDTH - 4, 220));
    view::caption(screen, text::CARD_TITLE, 11, GOLD);
    view::caption(screen, text::CARD_AIM, 27, IVORY);

    let table = EXAMPLE.map(numbered);
    for (seat, verdict) in Scoring::default().judge(table).into_iter().enumerate() {
        let at = Vec2::pixels(31 + seat as i32 * 35, 61);
        let hop = if screen.frame() as usize / 30 % SEATS == seat { 2 } else { 0 };
        let card = view::card(assets::CARD_HELD, table[seat], Scoring::default());
        screen.sprite(card, at - (0, hop)).centered();
        view::points(screen, verdict.points, at + (0, 26));
    }
    view::letter(screen, text::CARD_BASICS, (158, 49)).line_gap(4).color(GOLD);

    let rules = SPECIALS.len() - usize::from(!greed.variants.jack_reverses);
    let (mut y, gap) = if greed.variants.jack_reverses { (104, 3) } else { (106, 7) };
    for &(numbers, words) in &SPECIALS[..rules] {
        for (&number, place) in numbers.iter().rev().zip(0..) {
            let late = Scoring { late: true, ..Scoring::default() };
            screen.sprite(
                view::card(assets::CARD_SMALL, numbered(number), late),
                (44 - place * 10, y),
            );
        }
        view::letter(screen, words, (60, y)).color(IVORY);
        y += view::letter(screen, words, (0, 0)).measure().y.floor() + gap;
    }
    for y in [99, 195] {
        screen.rect((14, y, WIDTH - 28, 1), Color::hex(0x8c1838));
    }
    if greed.play.is_coached {
        screen.rect((15, 202, 18, 9), INK);
        screen.text("+5", (25, 203)).font(Font::Small).center().color(GOLD);
        view::letter(screen, text::CARD_AVERAGE, (38, 200)).color(IVORY);
    } else {
        view::caption(screen, text::CARD_TELLS, 200, IVORY);
    }
    view::prompts(screen, &[text::RESUME, text::LEAVE], 0, 225);
}
