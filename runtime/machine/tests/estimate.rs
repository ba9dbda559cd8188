//! What an estimate lays to which command. The tests of `kyotai fit` judge its size.

#[path = "../../gpu/src/trial/banks.rs"]
mod banks;
#[allow(dead_code, reason = "the GPU chip's tests use the rest")]
#[path = "../../gpu/src/trial/lists.rs"]
mod lists;

use std::collections::BTreeSet;

use kyotai::host::HostScreen;
use kyotai::prelude::*;
use kyotai_format::command::Op;
use kyotai_format::input::View;
use kyotai_format::rom::Rom;
use kyotai_machine::{Banks, Canvas, DrawOrder, Estimate, Estimator, SoundChip};

fn estimate(estimator: &mut Estimator, frame: u32, draw: impl FnOnce(&mut Screen)) -> Estimate {
    let mut canvas = Box::new(Canvas::BLANK);
    canvas.screen.begin(View::DEFAULT, frame);
    draw(&mut canvas.screen);
    let scene = canvas.scene(Banks::new(Rom::EMPTY)).unwrap();
    estimator.estimate(frame, &scene, &SoundChip::SILENT, None)
}

#[test]
fn the_costliest_commands_and_kinds_come_first_and_what_is_hidden_costs_next_to_nothing() {
    let found = estimate(&mut { Estimator::NEW }, 1, |screen| {
        screen.fade(Color::RED, 9);
        screen.clear(Color::BLUE);
        for place in 0..9 {
            screen.circle((20 + 30 * place, 50), 10 + place, Color::RED).lighten(9);
        }
        screen.rect((0, 100, 300, 100), Color::RED).lighten(9);
    });
    let widths = found.heaviest.iter().map(|load| load.bounds.right - load.bounds.left);
    assert_eq!(Vec::from_iter(widths), [300, 320, 37, 35, 33, 31]);
    let kinds = found.kinds.iter().map(|load| (load.op, load.commands));
    assert_eq!(Vec::from_iter(kinds), [(Op::FILL, 3), (Op::ELLIPSE, 9)]);
    let named: u32 = found.kinds.iter().map(|load| load.instructions).sum();
    assert!((found.picture * 9 / 10..=found.picture).contains(&named), "{found:?}");
}

#[test]
fn only_changed_strips_count_a_paused_frame_keeps_its_cost_and_a_peak_lasts_a_second() {
    let mut estimator = Estimator::NEW;
    let mut with_a_dot_at = |frame, left| {
        estimate(&mut estimator, frame, |screen| {
            screen.fade(Color::RED, 9);
            screen.rect((left, 2, 1, 1), Color::WHITE);
        })
    };
    let (whole, strip) = (with_a_dot_at(1, 0), with_a_dot_at(2, 1));
    assert_eq!((whole.picture + strip.picture / 2) / strip.picture, 15);
    assert_eq!(with_a_dot_at(2, 1), strip);
    let still = Vec::from_iter((3..63).map(|frame| with_a_dot_at(frame, 1)));
    assert_eq!((still[0].picture, still[0].heaviest.len()), (0, 0));
    let peaks = [57, 58, 59].map(|at| still[at].peak);
    assert_eq!(peaks, [&whole, &strip, &still[0]].map(Estimate::total));
}

#[test]
fn any_list_has_an_estimate_and_every_command_a_price() {
    let (all_banks, mut priced) = ([11, 12, 13, 14].map(banks::random), BTreeSet::new());
    for seed in 0..2000 {
        let (banks, mut order) = (&all_banks[seed % all_banks.len()], DrawOrder::EMPTY);
        let list = lists::Lists::new(seed as u64, banks).mixed(1 + seed % 12, false);
        let scene = order.arrange(list.words(), banks).unwrap();
        let found = { Estimator::NEW }.estimate(1, &scene, &SoundChip::SILENT, None);
        assert!(found.picture < 100_000 + 2000 * scene.meter().fill, "seed {seed}: {found:?}");
        let dear = found.heaviest.iter().filter(|load| load.instructions > 10_000);
        priced.extend(dear.map(|load| load.op.0));
    }
    assert_eq!(priced, (0..Op::CARRY.0).filter(|&op| op != Op::INSET.0).collect());
}
