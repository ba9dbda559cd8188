//! The operator's menu.

use kyotai::Button;
use kyotai_console::Hotkey;
use kyotai_host::Scores;
use kyotai_kiosk::{Cabinet, Showing};
use tempfile::tempdir;

use crate::driver::Driver;
use crate::stand::{WALK_UP, cabinet};
use crate::toy::data;
use crate::visitor::report;

const CONFIG: &str = "pin = '2109'\n";

fn try_pin(operator: &mut Driver<Cabinet>, pin: [u8; 4]) -> bool {
    if operator.console.showing() != Showing::Pin {
        operator.hold(&[Button::L, Button::R, Button::Start], 190);
        operator.wait(1);
    }
    pin.into_iter().for_each(|digit| operator.key(Hotkey::Digit(digit)));
    operator.console.showing() == Showing::Operator
}

#[test]
fn the_pin_is_entered_by_pad_and_the_menu_quits() {
    let folder = tempdir().unwrap();
    let mut operator = cabinet(folder.path(), CONFIG);
    operator.hold(&[Button::L, Button::R, Button::Start], 170);
    assert_eq!(operator.console.showing(), Showing::Card("toy"));
    operator.hold(&[Button::L, Button::R, Button::Start], 60);
    operator.press("1 up up a up a a down a up");
    assert!(!operator.has_quit);
    operator.press("a");
    assert!(operator.has_quit);
}

#[test]
fn wrong_pins_bring_a_growing_delay_that_a_restart_does_not_clear() {
    let folder = tempdir().unwrap();
    let mut operator = cabinet(folder.path(), CONFIG);
    assert!(!try_pin(&mut operator, [1; 4]) && !try_pin(&mut operator, [2, 1, 0, 9]));
    operator.wait(300);
    assert!(!try_pin(&mut operator, [2; 4]));

    let mut operator = cabinet(folder.path(), CONFIG);
    operator.wait(300);
    assert!(!try_pin(&mut operator, [2, 1, 0, 9]));
    operator.wait(110);
    assert!(try_pin(&mut operator, [2, 1, 0, 9]));
    operator.wait(46 * 60);
    assert_eq!(operator.console.showing(), Showing::Attract, "a forgotten menu closes");
}

#[test]
fn the_volume_and_the_carts_that_are_off_last() {
    let folder = tempdir().unwrap();
    let mut operator = cabinet(folder.path(), CONFIG);
    assert!(try_pin(&mut operator, [2, 1, 0, 9]));
    operator.press(&format!("down {} down down down a a b b", "left ".repeat(8)));
    assert_eq!(operator.console.showing(), Showing::Closed);

    let both = format!("{CONFIG}carts = ['toy', 'other']\n");
    let [muted, louder] = [both.clone(), both + "volume = 9"].map(|config| {
        let mut visitor = cabinet(folder.path(), &config);
        visitor.press("a 30 right");
        assert_eq!(visitor.console.showing(), Showing::Card("other"));
        visitor.peak
    });
    assert!(muted == 0 && louder > 0);
}

#[test]
fn a_score_is_deleted_by_two_presses_and_leaves_the_report() {
    let folder = tempdir().unwrap();
    let mut operator = cabinet(folder.path(), &format!("{CONFIG}vote = 'off'"));
    for points in ["down", "right"] {
        operator.press(&format!("{WALK_UP} {points} y 420 a a a 50 a 130"));
    }
    let scores = || {
        data(folder.path()).load::<Scores>(Scores::FILE, &mut Vec::new()).unwrap().of("toy").len()
    };
    assert!(try_pin(&mut operator, [2, 1, 0, 9]));
    operator.press("up up up a a");
    assert_eq!(scores(), 2);
    operator.press("a");
    assert_eq!((scores(), &report(&folder).carts[0].best), (1, &Some((1, "AAA".into()))));
}
