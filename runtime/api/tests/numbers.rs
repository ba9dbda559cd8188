//! Fixed point, trigonometry and random numbers, against floating point where that is the truth.

use std::f64::consts::TAU;

use kyotai::prelude::*;

const STEP: f64 = 1.0 / 65536.0;

fn real(value: Fix) -> f64 {
    f64::from(value.bits()) * STEP
}

#[test]
fn products_and_quotients_round_towards_zero() {
    let mut rng = Rng::new(1);
    for _ in 0..10_000 {
        let (a, b) = (rng.between(-150, 150), rng.between(1, 150));
        assert_eq!(real(a * b), (real(a) * real(b) / STEP).trunc() * STEP, "{a} * {b}");
        assert_eq!(real(a / b), (real(a) / real(b) / STEP).trunc() * STEP, "{a} / {b}");
    }
}

#[test]
fn rounding_follows_its_name_on_both_sides_of_zero() {
    let rounded = |value: Fix| [value.floor(), value.round(), value.ceil()];
    assert_eq!(rounded(fix!(2.5)), [2, 3, 3]);
    assert_eq!(rounded(fix!(-2.5)), [-3, -2, -2]);
    assert_eq!(rounded(fix!(-2.75)), [-3, -3, -2]);
    assert_eq!(rounded(fix!(-2)), [-2, -2, -2]);
    assert_eq!(rounded(Fix::MAX), [32767, 32768, 32768]);
}

#[test]
fn overflow_wraps_and_division_by_zero_saturates() {
    assert_eq!(Fix::MAX + Fix::from_bits(1), Fix::MIN);
    assert_eq!(fix!(256) * fix!(256), 0);
    assert_eq!([-Fix::MIN, Fix::MIN.abs(), Fix::MIN / -1], [Fix::MIN; 3]);
    assert_eq!([1, 0, -1].map(|top| Fix::int(top) / 0), [Fix::MAX, Fix::ZERO, Fix::MIN]);
    assert_eq!(Fix::MAX.approach(Fix::MIN, Fix::MAX), 0);
    assert!(Fix::MAX < 40_000);
}

#[test]
fn square_roots_round_down() {
    let mut rng = Rng::new(2);
    for value in (0..10_000).map(|_| rng.between(0, Fix::MAX)).chain([Fix::ZERO, Fix::MAX]) {
        assert_eq!(real(value.sqrt()), (real(value).sqrt() / STEP).floor() * STEP, "{value}");
    }
    assert_eq!(fix!(-4).sqrt(), 0);
    assert_eq!(Vec2::new(Fix::MIN, Fix::MIN).length(), Fix::MAX);
}

#[test]
fn numbers_display_as_decimals() {
    assert_eq!(format!("{} {} {}", fix!(1.5), fix!(-3), fix!(1.0 / 3.0)), "1.5 -3 0.3333");
    assert_eq!(
        format!("{:.1} {:06.2} {:.0}", fix!(9.96), fix!(-1.5), fix!(-0.25)),
        "10.0 -01.50 0"
    );
    assert_eq!(format!("{:.5}", Fix::MIN), "-32768.00000");
}

#[test]
fn an_angle_is_shown_in_degrees() {
    let angles = [Angle::QUARTER, Angle::turns(Fix::from_bits(-1))];
    assert_eq!(format!("{angles:?}"), "[90.000 deg, 359.995 deg]");
}

#[test]
fn every_sine_and_cosine_is_within_two_steps() {
    for turns in (0..65536).map(Fix::from_bits) {
        let (angle, radians) = (Angle::turns(turns), real(turns) * TAU);
        assert!((real(angle.sin()) - radians.sin()).abs() < 2.0 * STEP, "sin {turns}");
        assert!((real(angle.cos()) - radians.cos()).abs() < 2.0 * STEP, "cos {turns}");
    }
    assert_eq!([0, 90, 180, -90].map(|degrees| Angle::degrees(degrees).sin()), [0, 1, 0, -1]);
}

#[test]
fn a_vector_knows_its_angle() {
    let mut rng = Rng::new(3);
    for _ in 0..10_000 {
        let vector = Vec2::new(rng.between(-300, 300), rng.between(-300, 300));
        let turns = real(vector.y).atan2(real(vector.x)) / TAU;
        let error = vector.angle() - Angle::turns(Fix::from_bits((turns / STEP).round() as i32));
        assert!(error.to_turns().bits().abs() <= 2, "{vector:?}");
    }
    assert_eq!(Vec2::pixels(-5, 0).angle(), Angle::HALF);
    assert_eq!(Vec2::ZERO.angle(), Angle::ZERO);
}

/// Recorded replays depend on this sequence.
#[test]
fn a_seed_names_the_xoshiro_sequence() {
    use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
    let (mut ours, mut theirs) = (Rng::new(7), rand_xoshiro::Xoshiro128PlusPlus::seed_from_u64(7));
    assert_eq!([(); 8].map(|()| ours.bits()), [(); 8].map(|()| theirs.next_u32()));
}

#[test]
fn ranges_are_even_and_survive_extremes() {
    let (mut rng, mut counts) = (Rng::new(4), [0; 6]);
    for _ in 0..6_000 {
        counts[(rng.range(-2..=3) + 2) as usize] += 1;
    }
    assert!(counts.iter().all(|count| (900..1_100).contains(count)), "{counts:?}");
    assert_eq!(rng.range(5..5), 5);
    assert_eq!(rng.range(i32::MAX..), i32::MAX);
    assert_eq!(rng.pick::<u8>(&[]), None);
}
