//! What the table tells a player, and how long it keeps them waiting.

use kyotai::prelude::*;
use kyotai_test::{Boot, Console};

use super::{bot, go_on, sit_down, switch_on, wait_for_a_person};
use crate::Greed;
use crate::play::Phase;
use crate::rules::{SEATS, TURNS};
use crate::text;

#[test]
fn the_aim_is_stated_before_the_first_card_is_laid() {
    let mut console = sit_down(Console::new(), 1);
    console.wait(16);
    assert_eq!(console.cart().play.phase, Phase::Deal);
    assert!(console.read().says("the highest loses it"));
    console.look("aim");
}

#[test]
fn the_forecast_is_named_and_explained_at_three_tables_and_gone_from_the_rest() {
    for (wins, is_coached) in [(2, true), (3, false)] {
        let save = Some(kyotai::Saved { version: 2, bytes: &[0, 0, 0, 0, 1, 2, 2, 2][..5 + wins] });
        let mut console = sit_down(Console::booted(Boot { save, ..Boot::default() }), 1);
        wait_for_a_person(&mut console);
        assert_eq!(console.read().says("Average"), is_coached);
        console.look(&format!("table-{wins}"));
        console.press(Button::Start);
        assert_eq!(console.read().says("Average score"), is_coached);
        assert_eq!(console.read().says("Tells"), !is_coached);
        console.look(&format!("rules-{wins}"));
    }
}

#[test]
fn the_list_of_tables_says_what_gold_takes() {
    let mut console = switch_on(0);
    console.press(Button::Down);
    go_on(&mut console, Button::A);
    console.wait(20);
    assert!(console.read().says("1st with 85 points: gold"));
}

#[test]
fn each_tell_is_pointed_out_and_true() {
    let mut unseen = vec![(1, 9..=13), (2, 11..=13), (3, 1..=4)];
    for seed in 0..40 {
        let mut console = sit_down(switch_on(seed), 1);
        bot::play_until(&mut console, |console| {
            let play = &console.cart().play;
            unseen.retain(|(seat, numbers)| {
                let is_asked = play.phase == Phase::Choosing(0) && play.age == 12;
                let Some(rival) = play.tell(*seat).filter(|_| is_asked) else { return true };
                let card = play.game.open().hands[*seat].cards[play.game.laid(*seat).unwrap()];
                assert!(numbers.contains(&card.number()));
                console.look(&format!("tell-{seat}"));
                !console.read().says(text::tell(rival).unwrap().get(Language::English))
            });
            unseen.is_empty()
        });
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn rivals_are_brisk_and_the_last_cards_go_down_together() {
    let mut console: Console<Greed> = sit_down(switch_on(0), 1);
    let mut waited = 0;
    bot::play_until(&mut console, |console| {
        let play = &console.cart().play;
        waited += u32::from(matches!(play.phase, Phase::Choosing(1..) | Phase::Laying(1..)));
        play.game.open().turn == TURNS - 1
    });
    assert!(waited < 20 * 60, "{waited}");
    assert!((0..SEATS).all(|seat| console.cart().play.game.laid(seat).is_some()));
}
