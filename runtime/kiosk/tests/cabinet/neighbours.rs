//! Cabinets of one stand playing each other.

use std::rc::Rc;

use kyotai::Button;
use kyotai_kiosk::{Cabinet, Showing, StandKey};
use kyotai_net::{Simulated, Weather};
use tempfile::tempdir;

use crate::driver::Driver;
use crate::stand::cabinet;
use crate::visitor::report;

fn run(network: &Simulated, cabinets: &mut [Driver<Cabinet>], frames: u32) {
    for _ in 0..frames {
        network.pass();
        cabinets.iter_mut().for_each(|cabinet| cabinet.wait(1));
    }
}

#[test]
fn two_that_choose_one_game_at_once_share_a_go_and_another_stand_s_cabinet_is_left_out() {
    let (network, folders) =
        (Simulated::new(Weather::BAD, 3), [(); 3].map(|()| tempdir().unwrap()));
    let mut cabinets = [0, 1, 2].map(|place| {
        let key = String::from(StandKey::new([place / 2; 22]));
        let config = format!(
            "carts = ['other']\ntime_limit_seconds = 100\nstand = 'hub'\nstand_key = '{key}'"
        );
        let console = cabinet(folders[usize::from(place)].path(), &config).console;
        let mut visitor = Driver::new(console.with_network(Rc::new(network.computer(place + 1))));
        visitor.press("a a 30");
        visitor
    });
    assert_eq!(network.sockets(), 0);
    cabinets.iter_mut().for_each(|visitor| visitor.press("r"));
    run(&network, &mut cabinets, 360);
    let showing = cabinets.each_ref().map(|it| it.console.showing());
    assert_eq!(showing, [Showing::Game, Showing::Game, Showing::Neighbours]);

    // Only the host's pad scores in this toy, and either may be the host.
    for button in [Button::Right, Button::Y] {
        cabinets[..2].iter_mut().for_each(|visitor| visitor.hold(&[button], 1));
        run(&network, &mut cabinets, 40);
    }
    for visitor in &mut cabinets[..2] {
        let seen = visitor.toy();
        assert!(
            seen.score == 1 && seen.is_kiosk && seen.frames_left + seen.frame == 6001,
            "{seen:?}"
        );
    }
    cabinets[2].press("b");
    run(&network, &mut cabinets, 600);
    assert_eq!(network.sockets(), 0);
    assert!(folders[..2].iter().all(|folder| report(folder).carts[0].finished == 1));
}
