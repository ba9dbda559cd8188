//! Scores that are times.

use kyotai::host::{HostScreen, Info};
use kyotai::{Screen, Time};
use kyotai_console::{Name, Score};
use kyotai_format::input::View;
use kyotai_shell::cards;

fn list_of(draw: impl FnOnce(&mut Screen)) -> Vec<u32> {
    let mut screen = Box::new(Screen::BLANK);
    screen.begin(View::DEFAULT, 0);
    draw(&mut screen);
    screen.list().words().to_vec()
}

#[test]
fn a_table_shows_a_time_as_minutes_and_seconds() {
    let row = Score { name: Name::NOBODY, score: Time::frames(5007).score() };
    let table =
        list_of(|screen| cards::scores(screen, &Info::new("race", None, 0, ""), &[row], None));
    let text = list_of(|screen| _ = screen.text("1:23.45", (0, 0)));
    // A text's command ends with its glyphs.
    let glyphs = &text[text.len() - 3..];
    assert!(table.windows(glyphs.len()).any(|words| words == glyphs));
}
