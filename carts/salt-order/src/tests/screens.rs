//! What is on the screen: the manual's pictures, and words that must fit their boxes.

use kyotai::prelude::*;

use super::routes;
use super::{Game, bot, start, visit};
use crate::comms::{Comms, Line};
use crate::journey::Route;
use crate::rules::skill::Skill;
use crate::text::story;
use crate::world::PLACES;

const LANGUAGES: [Language; 2] = [Language::English, Language::Japanese];

fn assert_shown_in_the_manual(game: &Game, name: &str, language: Language) {
    let mut game = game.fork();
    game.set_language(language);
    assert_eq!(game.meter().list.missing_glyphs, 0, "{name}");
    game.assert_picture(format!("../../docs/games/salt-order/{name}.png"));
}

#[test]
fn the_manual_shows_the_screens_around_play() {
    let mut game = Game::new();
    game.wait(70);
    assert_shown_in_the_manual(&game, "title", Language::English);
    game.play("1 a\n50");
    assert_shown_in_the_manual(&game, "card", Language::English);
    game.play("1 a\n40\n1 start\n5");
    assert_shown_in_the_manual(&game, "controls", Language::Japanese);
    game.play("1 start");
    bot::follow(&mut game, routes::of("1-1"), |_| {});
    game.play("70\n1 a\n1\n1 a\n1\n1 a\n60");
    assert_shown_in_the_manual(&game, "prologue", Language::Japanese);
}

#[test]
fn the_manual_shows_each_skill_at_work() {
    let moments = [
        ("flight", "1-2", Skill::Flight, 30),
        ("magnet", "2-3", Skill::Magnet, 5),
        ("spark", "2-6", Skill::Spark, 9),
        ("heavy", "3-1", Skill::Heavy, 90),
        ("boss", "3-5", Skill::Spark, 30),
    ];
    for (name, room, skill, frames) in moments {
        let (mut game, mut shown) = (visit(room), None);
        bot::follow(&mut game, routes::of(room), |game| {
            let gimmick = &game.cart().room.gimmick;
            let is_time = gimmick.time.is_some_and(|time| time.total - time.left == frames);
            if is_time && gimmick.skill() == Some(skill) {
                shown.get_or_insert_with(|| game.fork());
            }
        });
        assert_shown_in_the_manual(&shown.expect(name), name, Language::English);
    }
}

/// Whether all of a line shows, and in its box: text is pure white, which nothing under it is.
fn fits(game: &mut Game, line: &'static Line, rows_below: std::ops::Range<usize>) -> bool {
    game.cart_mut().comms = Comms { lines: std::slice::from_ref(line), age: 150 };
    let picture = game.picture();
    let spills =
        rows_below.into_iter().any(|y| (76..290).any(|x| picture.pixel(x, y) == Color::WHITE));
    !spills && game.meter().list.missing_glyphs == 0
}

#[test]
fn every_line_fits_its_box_in_both_languages() {
    let fight = [story::SHIELD_BROKEN, story::IRON_BROKEN, story::STONE_BROKEN, story::BEATEN];
    let rooms = PLACES.iter().flat_map(|it| it.script.greeting.iter().chain([&it.script.hint]));
    let in_play: Vec<_> = rooms.chain(fight.into_iter().flatten()).chain(story::CRYSTAL).collect();
    let in_scenes = [story::PROLOGUE, story::ENDING, story::EPILOGUE];

    let (mut playing, mut prologue) = (visit("1-1"), start(Route::Story));
    bot::follow(&mut prologue, routes::of("1-1"), |_| {});
    prologue.wait(60);
    let mut misfits = Vec::new();
    for language in LANGUAGES {
        playing.set_language(language);
        prologue.set_language(language);
        let too_long = in_play.iter().copied().filter(|line| !fits(&mut playing, line, 235..240));
        let scenes =
            in_scenes.into_iter().flatten().filter(|it| !fits(&mut prologue, it, 228..240));
        misfits.extend(too_long.chain(scenes).map(|line| line.words.get(language)));
    }
    assert_eq!(misfits, [""; 0]);
}
