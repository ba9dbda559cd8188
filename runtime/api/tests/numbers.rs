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

#[test]
fn numbers_mix_with_integers_as_they_are_written() {
    let (half, count, place) = (fix!(0.5), 6u32, 3usize);
    assert_eq!(
        [2 * half, half * count, fix!(6) / place, 1 - half + half, 2 / half],
        [1, 3, 2, 1, 4]
    );
    assert_eq!([(2 * half).floor(), (half * 4).floor()], [1, 2]);
    assert_eq!([fix!(7.5) % 3, fix!(-7.5) % 3, fix!(2) % fix!(0.75)], [1.5, -1.5, 0.5].map(near));
    assert_eq!([half % 0, half % 65_536, Fix::MIN % Fix::from_bits(-1)], [0.0, 0.5, 0.0].map(near));
    assert_eq!(fix!(-7.5).rem_euclid(5), fix!(2.5));
    assert_eq!([fix!(7).clamp(0, 3), fix!(-7).clamp(0, half)], [3, 0]);

    let size = Vec2::pixels(3, -4);
    assert_eq!([size * size, size * size / size], [Vec2::pixels(9, 16), size]);
    assert_eq!([2 * size, size * 2, fix!(2) * size], [Vec2::pixels(6, -8); 3]);
    let halves = [90, 180, 270].map(|degrees| Angle::degrees(degrees) / 2);
    assert_eq!(halves, [45, 90, -45].map(Angle::degrees));
    assert_eq!(Angle::QUARTER / 0, Angle::ZERO);
}

/// A wider choice of operands would leave each of these without a type.
#[test]
fn what_earlier_carts_left_to_inference_still_has_a_type() {
    let (half, small) = (fix!(0.5), 2u8);
    assert_eq!([half.max(1.into()), half.min(Default::default())], [1, 0]);
    assert_eq!(Angle::QUARTER * small.into(), Angle::HALF);
    for step in -1..0 {
        assert_eq!(Vec2::ONE * step * step.abs(), Vec2::pixels(-1, -1));
    }
}

fn near(value: f64) -> Fix {
    Fix::from_bits((value / STEP).round() as i32)
}

#[test]
fn geometry_is_right_between_any_places() {
    let mut rng = Rng::new(5);
    let plain = |place: Vec2| [real(place.x), real(place.y)];
    let apart = |[ax, ay]: [f64; 2], [bx, by]: [f64; 2]| (ax - bx).hypot(ay - by);
    for round in 0..20_000 {
        let mut number = || Fix::from_bits(rng.bits() as i32 >> (round % 12));
        let [place, from, to] = [(); 3].map(|()| Vec2::new(number(), number()));
        let ([x, y], [ax, ay], [bx, by]) = (plain(place), plain(from), plain(to));
        let (distance, radius) = (apart([x, y], [ax, ay]), number());
        assert!((real(place.distance(from)) - distance.min(real(Fix::MAX))).abs() <= STEP);
        assert_eq!(place.is_within(radius, from), distance < real(radius));
        assert_eq!(f64::from(from.dot_sign(to)), (ax * bx + ay * by).signum());
        let side = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
        assert_eq!(f64::from(place.side_of(from, to)), side.signum());

        let along =
            ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / apart([ax, ay], [bx, by]).powi(2);
        let share = along.clamp(0.0, 1.0);
        let nearest = [ax + (bx - ax) * share, ay + (by - ay) * share];
        assert!(apart(plain(place.nearest_on(from, to)), nearest) < 2.0 * STEP);

        let size = Vec2::new(to.x.abs(), to.y.abs());
        let nearest = [x.clamp(ax, ax + bx.abs()), y.clamp(ay, ay + by.abs())];
        assert_eq!(plain(Rect::at(from, size).nearest(place)), nearest);
    }
    assert!(!Vec2::pixels(3, 4).is_within(5, Vec2::ZERO));
    assert_eq!(Vec2::ONE.nearest_on((5, 5), (5, 5)), Vec2::pixels(5, 5));
}

#[test]
fn a_time_is_a_score_that_no_likely_points_are_taken_for() {
    for (frames, shown) in [(0, "0:00.00"), (59, "0:00.98"), (216_001, "60:00.01")] {
        let score = Time::frames(frames).score();
        assert_eq!(kyotai::host::ShownScore(score).to_string(), shown);
    }
    assert_eq!(Time::of_score(Time::frames(u32::MAX).score()), Some(Time::frames(u32::MAX)));
    for points in [0, 999_999_999, 1 << 31, 4_000_000_000, -1_000_000i32 as u32, u32::MAX] {
        assert_eq!(kyotai::host::ShownScore(points).to_string(), points.to_string());
    }
}
