//! What is on the screen: the manual's pictures, and words that must fit their boxes.

use kyotai::prelude::*;

use super::routes;
use super::{Game, bot, start, take_order, visit};
use crate::comms::{Comms, Line};
use crate::journey::Route;
use crate::rules::cell::Cell;
use crate::rules::skill::Skill;
use crate::scene::Scene;
use crate::text::story;
use crate::view::{self, speech::STRIP_TOP};
use crate::world::PLACES;

const LANGUAGES: [Language; 2] = [Language::English, Language::Japanese];

fn assert_shown_in_the_manual(game: &Game, name: &str, language: Language) {
    game.look(name);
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
        ("side-order", "4-10", Skill::Flight, 25),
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

#[test]
fn the_manual_shows_a_hint_the_side_orders_and_a_medal() {
    let mut game = take_order(1);
    game.play("30\n1 y\n60");
    game.look("requests");
    game.play("1 y\n70");
    assert_shown_in_the_manual(&game, "hint", Language::English);
    bot::follow(&mut game, routes::of("4-2"), |_| {});
    game.wait(140);
    assert_shown_in_the_manual(&game, "served", Language::Japanese);
    game.play("1 a\n30");
    assert_shown_in_the_manual(&game, "orders", Language::English);
    game.play("1 up\n1\n1 up\n1\n1 up\n1");
    game.look("last-order");
}

#[test]
fn the_screens_after_a_lost_go_are_clean() {
    let mut game = super::resume(3);
    game.cart_mut().open_scene(Scene::GameOver(kyotai_kit::Menu::TOP));
    game.wait(60);
    game.look("game-over");
    game.play("1 down\n1 a\n200");
    assert!(game.read().says("LOGGED OUT"));
    game.look("result");
    game.play("1 down\n1 a\n90");
    assert!(game.read().says("Continue"));
    game.look("title-with-a-save");
}

#[test]
fn no_room_has_floor_under_the_talk_or_the_gauges() {
    for place in &PLACES {
        let mut game = visit(place.number);
        game.wait(50);
        game.look(&format!("room-{}", place.number.replace('?', "0")));
        let floor = &game.cart().room.floor;
        for cell in Cell::all().filter(|&cell| floor.is_walkable(cell)) {
            let middle = cell.center().y.floor() - view::lift(floor);
            assert!((32..STRIP_TOP).contains(&middle), "{} {cell:?}", place.number);
        }
        let screen = game.read();
        let talk =
            screen.find(&place.script.greeting[0].words.get(Language::English)[..5]).unwrap();
        assert!(talk.area.top() >= STRIP_TOP);
    }
}

/// Whether all of a line shows, and ends above `bottom` and left of the button beside it.
fn fits(game: &mut Game, line: &'static Line, language: Language, bottom: i32) -> bool {
    game.cart_mut().comms = Comms { lines: std::slice::from_ref(line), age: 150 };
    game.assert_clean();
    let screen = game.read();
    let area = screen.find(line.words.get(language)).unwrap().area;
    area.bottom() <= bottom && area.right() <= 303
}

#[test]
fn every_line_fits_its_box_in_both_languages() {
    let fight = [story::SHIELD_BROKEN, story::IRON_BROKEN, story::STONE_BROKEN, story::BEATEN];
    let scripts = PLACES.iter().map(|place| &place.script);
    let rooms = scripts.flat_map(|it| it.greeting.iter().chain([&it.nudge]).chain(it.answer));
    let in_play: Vec<_> = rooms
        .chain(fight.into_iter().flatten())
        .chain(story::CRYSTAL)
        .chain(story::JAMMED)
        .collect();
    let in_scenes = [story::PROLOGUE, story::ENDING, story::EPILOGUE];

    let (mut playing, mut prologue) = (visit("1-1"), start(Route::Story));
    bot::follow(&mut prologue, routes::of("1-1"), |_| {});
    prologue.wait(60);
    let mut misfits = Vec::new();
    for language in LANGUAGES {
        playing.set_language(language);
        prologue.set_language(language);
        let too_long = in_play.iter().copied().filter(|it| !fits(&mut playing, it, language, 237));
        let scenes =
            in_scenes.into_iter().flatten().filter(|it| !fits(&mut prologue, it, language, 230));
        misfits.extend(too_long.chain(scenes).map(|line| line.words.get(language)));
    }
    assert_eq!(misfits, [""; 0]);
}
