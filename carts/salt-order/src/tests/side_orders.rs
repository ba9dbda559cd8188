//! The ten rooms that combine skills, and their medals. `search` shows that none yields on foot.

use std::collections::BTreeSet;

use kyotai::prelude::*;
use kyotai_kit::{Medal, Menu};

use super::hints::ask_for;
use super::routes::{self, Step};
use super::{Game, bot, gimmick, take_order};
use crate::memory::Memory;
use crate::rules::cell::Way;
use crate::rules::skill::Skill;
use crate::scene::Scene;
use crate::world::PARS;

/// Solves the room that Gimmick is in, and waits for the medal.
fn serve(game: &mut Game, watch: impl FnMut(&Game)) -> Medal {
    bot::follow(game, routes::of(game.cart().journey.place().number), watch);
    game.wait(120);
    let Scene::Served(served, _) = game.cart().scene else { panic!("{:?}", game.cart().scene) };
    served.medal
}

#[test]
fn the_bot_serves_all_ten_at_par_with_every_skill_in_each_and_the_medals_last() {
    let mut game = take_order(0);
    for (order, par) in PARS.into_iter().enumerate() {
        assert_eq!(game.cart().journey.order(), Some(order));
        let (place, mut used) = (game.cart().journey.place(), BTreeSet::new());
        let medal = serve(&mut game, |game| {
            used.extend(gimmick(game).active_skill());
            if game.frame().is_multiple_of(4) {
                game.assert_clean();
            }
        });
        assert_eq!((medal, gimmick(&game).spent), (Medal::Gold, par), "{}", place.number);
        assert!(used.len() >= 2 && used == place.skills().collect(), "{}", place.number);
        game.play("1 a\n30\n1 a\n20");
    }
    assert_eq!(game.result(), None, "a side order has no score");
    game.reboot();
    game.wait(1);
    assert_eq!(game.cart().memory, Memory { medals: [Some(Medal::Gold); _], ..Memory::BLANK });
}

#[test]
fn waste_costs_the_gold_and_the_answer_the_silver_but_the_best_medal_is_kept() {
    let mut game = take_order(0);
    ask_for(&mut game, "Hint");
    bot::follow(
        &mut game,
        &[Step::Take(Skill::Dash), Step::Use(Way::West), Step::Throw(Way::East)],
        |_| {},
    );
    assert_eq!(serve(&mut game, |_| {}), Medal::Silver);

    game.play("1 down\n1 a\n20");
    ask_for(&mut game, "Hint");
    ask_for(&mut game, "answer");
    game.play("1 select\n30");
    assert_eq!(serve(&mut game, |_| {}), Medal::Bronze);
    assert_eq!(game.cart().memory.medals[0], Some(Medal::Silver));
}

#[test]
fn a_medal_leaves_a_released_save_its_story_and_scores() {
    let bytes = include_bytes!("../../../../fixtures/cart-saves-1/salt-order.bin");
    let save = Some(kyotai::Saved { version: 1, bytes });
    let mut game = Game::booted(kyotai_test::Boot { save, ..Default::default() });
    game.play("20\n1 up\n1 a\n30\n1 a\n20");
    let mut expected = game.cart().memory;
    assert!(expected.story.is_some());
    expected.medals[0] = Some(serve(&mut game, |_| {}));
    game.reboot();
    game.wait(1);
    assert_eq!(game.cart().memory, expected);
}

#[test]
fn giving_up_goes_back_to_the_list_and_from_there_to_the_title() {
    let mut game = take_order(3);
    game.play("30\n1 start\n1\n1 up\n1 a\n30");
    assert_eq!(game.cart().scene, Scene::Orders(Menu { row: 3 }));
    game.press(Button::B);
    game.wait(30);
    assert_eq!((game.cart().scene, game.cart().memory), (Scene::Title(Menu::TOP), Memory::BLANK));
}
