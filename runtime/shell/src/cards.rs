//! Pages that only show something.

use kyotai::host::ShownScore;
use kyotai::prelude::*;
use kyotai_console::{About, Host, Score, Table, Text};

use crate::look::{self, DIM, GOLD, MINT, RAISED, ROSE};

/// The name of the how-to-play card.
pub const HOW_TO_PLAY: Phrase = Phrase::new("How to play", "あそびかた");
/// The name of the score table.
pub const HIGH_SCORES: Phrase = Phrase::new("High scores", "ハイスコア");

/// Of a cart on the host's shelf, or else of the one that is in.
pub(crate) fn about(host: &mut dyn Host, cart: Option<usize>) -> Option<&dyn About> {
    match cart {
        Some(cart) => Some(host.shelf()?.about(cart)),
        None => Some(host.game()?.about),
    }
}

/// The same cart's scores.
pub(crate) fn scores_of(host: &mut dyn Host, cart: Option<usize>) -> Table {
    let id = about(host, cart).and_then(|about| heapless::String::<32>::try_from(about.id()).ok());
    id.map(|id| host.scores(&id)).unwrap_or_default()
}

/// How many can play.
pub fn players(about: &dyn About) -> Phrase {
    [
        Phrase::new("1 player", "1人"),
        Phrase::new("1-2 players", "1-2人"),
        Phrase::new("1-3 players", "1-3人"),
        Phrase::new("1-4 players", "1-4人"),
    ][usize::from(about.players().clamp(1, 4)) - 1]
}

fn rules(about: &dyn About) -> Text<'_> {
    match about.how_to_play().get(Language::Japanese) {
        "" => Phrase::new("Try the buttons and see!", "ボタンを おしてみよう！").into(),
        _ => about.how_to_play(),
    }
}

/// As many whole sentences of the rules as fit a box, with a pixel between lines; at least one.
pub fn blurb<'a>(
    screen: &mut Screen,
    about: &'a dyn About,
    (width, height): (i32, i32),
) -> &'a str {
    let text = rules(about).get(screen.language());
    let ends =
        text.match_indices(['.', '!', '?', '。', '！', '？']).map(|(at, mark)| at + mark.len());
    let mut starts = ends.chain([text.len()]).map(|end| &text[..end]);
    let first = starts.next().unwrap_or(text);
    let fits =
        |start: &&str| screen.text(start, (0, 0)).wrap(width).line_gap(1).measure().y <= height;
    starts.take_while(fits).last().unwrap_or(first)
}

/// What a cart says of its rules and controls.
pub fn how_to_play(screen: &mut Screen, about: &dyn About) {
    const WIDE: i32 = 280;
    const TALL: i32 = 182;
    const ROW: i32 = 16;
    let all = || (0..).map_while(|row| about.control(row));
    let width = |(buttons, action): (_, Text)| {
        screen.text(action, (0, 0)).buttons(buttons).measure().x.floor()
    };
    let widest = all().map(width).max().unwrap_or(0);
    let columns = if widest <= WIDE / 2 - 8 { 2 } else { 1 };
    let rows = all().count().div_ceil(columns) as i32;
    let controls = rows * ROW + rows.min(1) * 8;
    let rules = blurb(screen, about, (WIDE, TALL - controls));
    let text = screen.text(rules, (0, 0)).wrap(WIDE).measure().y.floor().min(TALL - controls);

    let (x, y) = look::card(screen, about.title(), WIDE, text + controls + 2);
    screen.set_clip((x, y, WIDE, text + 2));
    screen.text(rules, (x, y + 2)).wrap(WIDE);
    screen.set_clip((x, y, WIDE, text + controls + 2));
    screen.rect((x, y + text + 6, WIDE, 1), RAISED);
    for (number, (buttons, action)) in (0..).zip(all()) {
        let at = (x + 4 + number / rows * WIDE / 2, y + text + 12 + number % rows * ROW);
        screen.text(action, at).buttons(buttons).color(MINT);
    }
    screen.set_clip(Rect::SCREEN);
}

/// A table of high scores, with one row marked.
pub fn scores(screen: &mut Screen, about: &dyn About, table: &[Score], marked: Option<usize>) {
    const WIDE: i32 = 200;
    const ROW: i32 = 14;
    const MEDALS: [Color; 3] = [GOLD, Color::hex(0xd8e0f0), Color::hex(0xf0a068)];
    let (x, y) = look::card(screen, about.title(), WIDE, ROW * (Table::ROWS as i32 + 1));
    screen.text(HIGH_SCORES, (WIDTH / 2, y)).center().color(MINT);
    for row in 0..Table::ROWS {
        let y = y + ROW * (row as i32 + 1);
        if marked == Some(row) || row.is_multiple_of(2) {
            screen.rect((x, y, WIDE, ROW), if marked == Some(row) { ROSE } else { RAISED });
        }
        screen.text(row + 1, (x + 36, y + 1)).right().color(DIM);
        let Some(Score { name, score }) = table.get(row) else { continue };
        let color = MEDALS.get(row).copied().unwrap_or(Color::WHITE);
        if row < MEDALS.len() {
            screen.text("★", (x + 8, y + 1)).color(color);
        }
        screen.text(name, (x + 60, y + 1)).color(color).shadow(look::INK);
        screen
            .text(ShownScore(*score), (x + WIDE - 12, y + 1))
            .right()
            .color(color)
            .shadow(look::INK);
    }
}

/// A compiler's or a cart's own words on what went wrong, in the small font so that lines of source
/// keep their shape.
pub fn trouble(screen: &mut Screen, title: Phrase, text: &str) {
    const WIDE: i32 = 300;
    let (x, y) = look::card(screen, title, WIDE, 184);
    screen.set_clip((x, y, WIDE, 184));
    screen.text(text, (x, y)).font(Font::Small).line_gap(1).wrap(WIDE);
    screen.set_clip(Rect::SCREEN);
}
