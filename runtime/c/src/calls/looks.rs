use kyotai::{Angle, Button, Color, Fix, Palette, Perspective, Rect, Vec2};

use crate::assets::AnyFont;
use crate::look::Blend;
use crate::values::{Colors, Points};

const BUTTONS: usize = Button::ALL.len();
static RUN: [Button; BUTTONS] = Button::ALL;
static PAIRS: [[Button; 2]; BUTTONS * BUTTONS] = {
    let (mut pairs, mut number) = ([[Button::A; 2]; BUTTONS * BUTTONS], 0);
    while number < pairs.len() {
        pairs[number] = [Button::ALL[number / BUTTONS], Button::ALL[number % BUTTONS]];
        number += 1;
    }
    pairs
};

/// The list must last, so only some sets have one.
fn listed(bits: u32) -> Option<&'static [Button]> {
    let Some(last) = bits.checked_ilog2() else { return Some(&[]) };
    let (first, last) = (bits.trailing_zeros() as usize, last as usize);
    let run = RUN.get(first..=last)?;
    match bits.count_ones() as usize {
        count if count == run.len() => Some(run),
        2 => Some(&PAIRS[first * BUTTONS + last]),
        _ => None,
    }
}

calls! { call;
    fn ky_with_depth(depth: u8) { call.look().layer = Some(depth) }
    fn ky_with_alpha(level: i32) { call.look().blend = Some(Blend::Alpha(level)) }
    fn ky_with_lighten(level: i32) { call.look().blend = Some(Blend::Lighten(level)) }
    fn ky_with_darken(level: i32) { call.look().blend = Some(Blend::Darken(level)) }
    fn ky_with_thickness(pixels: i32) { call.look().thickness = Some(pixels) }
    fn ky_with_center() { call.look().is_centered = true }
    fn ky_with_scale(scale: Fix) { call.look().scale = Some(scale) }
    fn ky_with_origin(point: Vec2) { call.look().origin = Some(point) }
    fn ky_with_rotation(angle: Angle) { call.look().rotate = Some(angle) }
    fn ky_with_tint(color: Color, level: i32) { call.look().tint = Some((color, level)) }
    fn ky_with_palette(palette: Palette) { call.look().palette = Some(palette) }
    fn ky_with_colors(colors: Colors, count: usize) { call.look().colors = Some((colors, count)) }
    fn ky_with_flip(x: bool, y: bool) { call.look().flips = [x, y] }
    fn ky_with_stretch(scale: Vec2) { call.look().stretch = Some(scale) }
    fn ky_with_part(part: Rect) { call.look().part = Some(part) }
    fn ky_with_clear(value: u16) { call.look().clear = Some(value) }
    fn ky_with_borders(left: i32, top: i32, right: i32, bottom: i32) {
        call.look().borders = Some([left, top, right, bottom]);
    }
    fn ky_with_repeat(x: bool, y: bool) { call.look().repeats = [x, y] }
    fn ky_with_offset(at: Vec2) { call.look().at = Some(at) }
    fn ky_with_parallax(share: Vec2) { call.look().parallax = Some(share) }
    fn ky_with_line_offsets(offsets: Points) { call.look().line_offsets = Some(offsets) }
    fn ky_with_view(view: Perspective) { call.look().perspective = Some(view) }
    fn ky_with_color(color: Color) { call.look().color = Some(color) }
    fn ky_with_outline(color: Color) { call.look().outline = Some(color) }
    fn ky_with_shadow(color: Color) { call.look().shadow = Some(color) }
    fn ky_with_font(font: AnyFont) { call.look().font = Some(font.face()) }
    fn ky_with_right() { call.look().is_right = true }
    fn ky_with_width(pixels: i32) { call.look().wrap = Some(pixels) }
    fn ky_with_line_gap(pixels: i32) { call.look().line_gap = Some(pixels) }
    fn ky_with_reveal(characters: usize) { call.look().reveal = Some(characters as u32) }
    fn ky_with_buttons(player: usize, buttons: i32) {
        let Some(buttons) = listed(buttons as u32) else {
            call.memory.stop("a prompt shows one of a pad's buttons, two, or a run like KY_DPAD")
        };
        call.look().buttons = Some(buttons);
        call.look().player = Some(player);
    }
}
