//! Who acts when, and how long it takes on the screen.

use kyotai::prelude::*;

use super::{HALL, give, on, place, press_on, redraw, switched_on, turn};
use crate::play::{TICKS, WALK_TICKS, middle};
use crate::rules::Beat::{Action, Walk};
use crate::rules::Command;
use crate::terrain::Dir;

#[test]
fn when_the_hero_moves_all_who_move_do_so_together_and_attackers_follow_alone() {
    let mut game = on(HALL);
    let starts = [(2, 0), (-3, 0), (2, 1), (0, 3)].map(|by| place(&mut game, "Moss Slime", by));
    assert_eq!(game.act(Command::Step(Dir::East)), Some(Walk));
    let has_moved: Vec<_> =
        game.enemies.iter().zip(starts).map(|(enemy, at)| enemy.body.at != at).collect();
    assert_eq!(has_moved, [false, true, false, true]);
    assert_eq!([(); 2].map(|()| game.next_beat()), [Some(Action); 2]);
}

#[test]
fn an_attack_or_an_item_plays_alone_before_the_others_move() {
    for uses_item in [false, true] {
        let mut game = on(HALL);
        let starts = [(4, 0), (-4, 0)].map(|by| place(&mut game, "Moss Slime", by));
        let command =
            if uses_item { Command::Use(give(&mut game, "Herb")) } else { Command::Strike };
        assert_eq!(game.act(command), Some(Action));
        assert!(game.enemies.iter().map(|enemy| enemy.body.at).eq(starts));
        assert_eq!(game.next_beat(), Some(Walk));
        assert!(game.enemies.iter().zip(starts).all(|(enemy, at)| enemy.body.at != at));
    }
}

#[test]
fn dying_uses_up_an_enemys_turn() {
    let mut game = on(HALL);
    place(&mut game, "Moss Slime", (1, 0));
    game.enemies[0].body.life = 1;
    game.hero.base.raise(crate::data::Stat::Hit, 100);
    assert_eq!(turn(&mut game, Command::Strike), [Action]);
    assert_eq!((game.trip.turns, game.trip.kills), (1, 1));
}

#[test]
fn turning_and_refusals_cost_no_turn() {
    let mut game = on(&["@#", ">#"]);
    for command in [Command::Face(Dir::West), Command::Step(Dir::East), Command::Descend] {
        assert_eq!(turn(&mut game, command), []);
    }
    assert_eq!(game.trip.turns, 0);
}

#[test]
fn held_walking_moves_the_same_distance_every_frame() {
    let mut console = switched_on(1);
    press_on(&mut console);
    redraw(&mut console.cart_mut().game, &["@..................>"]);
    assert_ne!(WALK_TICKS % TICKS, 0, "a step ends within a frame, so time is left over");
    console.hold(&[Button::Right], 5);
    let mut x = || {
        console.hold(&[Button::Right], 1);
        let (body, stage) = (console.cart().game.hero.body, &console.cart().stage);
        middle(body.from).lerp(middle(body.at), stage.travel()).x
    };
    let places: Vec<Fix> = (0..90).map(|_| x()).collect();
    assert!(
        places.windows(2).all(|pair| (pair[1] - pair[0] - fix!(3.2)).abs() < fix!(0.01)),
        "{places:?}"
    );
}

#[test]
fn the_turn_waits_for_an_attacks_animation() {
    let mut console = switched_on(1);
    press_on(&mut console);
    let game = &mut console.cart_mut().game;
    redraw(game, HALL);
    let at = place(game, "Moss Slime", (4, 0));
    console.press(Button::A);
    console.wait(9);
    assert_eq!(console.cart().game.enemies[0].body.at, at);
    console.wait(4);
    assert_ne!(console.cart().game.enemies[0].body.at, at);
}
