use kyotai::{Angle, Fix, Rect, Rng, Vec2};

use crate::values::Room;

calls! { call;
    fn ky_mul(a: Fix, b: Fix) -> Fix { a * b }
    fn ky_div(a: Fix, b: Fix) -> Fix { a / b }
    fn ky_ratio(numerator: i32, denominator: i32) -> Fix { Fix::ratio(numerator, denominator) }
    fn ky_round(x: Fix) -> i32 { x.round() }
    fn ky_ceil(x: Fix) -> i32 { x.ceil() }
    fn ky_abs(x: Fix) -> Fix { x.abs() }
    fn ky_clamp(x: Fix, low: Fix, high: Fix) -> Fix {
        if low > high {
            call.memory.stop("ky_clamp's low is above its high");
        }
        x.clamp(low, high)
    }
    fn ky_wrap(x: Fix, period: Fix) -> Fix { x.rem_euclid(period) }
    fn ky_approach(x: Fix, target: Fix, step: Fix) -> Fix { x.approach(target, step) }
    fn ky_lerp(from: Fix, to: Fix, share: Fix) -> Fix { from.lerp(to, share) }
    fn ky_sqrt(x: Fix) -> Fix { x.sqrt() }
    fn ky_degrees(degrees: i32) -> Angle { Angle::degrees(degrees) }
    fn ky_cycle(age: i32, period: u16) -> Angle { Angle::cycle(age as u32, period) }
    fn ky_sin(angle: Angle) -> Fix { angle.sin() }
    fn ky_cos(angle: Angle) -> Fix { angle.cos() }

    fn ky_px(x: i32, y: i32) -> Vec2 { (x, y).into() }
    fn ky_vec(x: Fix, y: Fix) -> Vec2 { Vec2::new(x, y) }
    fn ky_add(a: Vec2, b: Vec2) -> Vec2 { a + b }
    fn ky_sub(a: Vec2, b: Vec2) -> Vec2 { a - b }
    fn ky_times(v: Vec2, factor: Fix) -> Vec2 { v * factor }
    fn ky_polar(angle: Angle, length: Fix) -> Vec2 { angle.direction() * length }
    fn ky_resized(v: Vec2, length: Fix) -> Vec2 { v.with_length(length) }
    fn ky_rotated(v: Vec2, angle: Angle) -> Vec2 { v.rotated(angle) }
    fn ky_between(from: Vec2, to: Vec2, share: Fix) -> Vec2 { from.lerp(to, share) }
    fn ky_angle(v: Vec2) -> Angle { v.angle() }
    fn ky_length(v: Vec2) -> Fix { v.length() }
    fn ky_dot(a: Vec2, b: Vec2) -> Fix { a.dot(b) }
    fn ky_dot_sign(a: Vec2, b: Vec2) -> i32 { a.dot_sign(b) }
    fn ky_distance(a: Vec2, b: Vec2) -> Fix { a.distance(b) }
    fn ky_is_within(point: Vec2, radius: Fix, center: Vec2) -> bool { point.is_within(radius, center) }
    fn ky_side_of(point: Vec2, from: Vec2, to: Vec2) -> i32 { point.side_of(from, to) }
    fn ky_nearest_on(point: Vec2, from: Vec2, to: Vec2) -> Vec2 { point.nearest_on(from, to) }
    fn ky_nearest_in(point: Vec2, area: Rect) -> Vec2 { area.nearest(point) }

    fn ky_box(x: i32, y: i32, width: i32, height: i32) -> Rect { (x, y, width, height).into() }
    fn ky_around(center: Vec2, size: Vec2) -> Rect { Rect::around(center, size) }
    fn ky_grown(area: Rect, margin: Fix) -> Rect { area.grown(margin) }
    fn ky_center(area: Rect) -> Vec2 { area.center() }
    fn ky_contains(area: Rect, point: Vec2) -> bool { area.contains(point) }
    fn ky_overlaps(a: Rect, b: Rect) -> bool { a.overlaps(b) }

    fn ky_seed(seed: u32) { *call.rng() = Rng::new(seed.into()) }
    fn ky_random(low: i32, high: i32) -> i32 { call.rng().range(low..=high) }
    fn ky_random_bits() -> u32 { call.rng().bits() }
    fn ky_random_angle() -> Angle { call.rng().angle() }
    fn ky_chance(times: usize, out_of: usize) -> bool { call.rng().chance(times as u32, out_of as u32) }
    // `Rng::shuffle`'s swaps, for items whose size is known only now.
    fn ky_shuffle(items: Room, count: usize, item_size: usize) {
        for last in (1..count).rev() {
            let other = call.rng().range(0..=last as i32) as usize;
            let all = call.memory.bytes_mut(items.0, count.saturating_mul(item_size));
            (0..item_size).for_each(|byte| all.swap(last * item_size + byte, other * item_size + byte));
        }
    }
}
