//! What the `ky_with_` calls have asked of the next thing that is drawn or played.

use kyotai::drawing::{Face, PanelShape, TextShape, TilesShape};
use kyotai::{Angle, Button, Color, Draw, Fix, Palette, Perspective, Play, Rect, Vec2, Words};

use crate::Memory;
use crate::values::{Colors, Points};

/// For each field that is set, calls the method of that name.
macro_rules! adjust {
    ($it:ident by $from:expr; $($field:ident)*) => {$(
        if let Some(value) = $from.$field {
            $it = $it.$field(value);
        }
    )*};
}
pub(crate) use adjust;

#[derive(Clone, Copy)]
pub(crate) enum Blend {
    Alpha(i32),
    Lighten(i32),
    Darken(i32),
}

#[derive(Default)]
pub(crate) struct Look {
    pub(crate) layer: Option<u8>,
    pub(crate) blend: Option<Blend>,
    pub(crate) thickness: Option<i32>,
    pub(crate) is_centered: bool,
    pub(crate) scale: Option<Fix>,
    pub(crate) stretch: Option<Vec2>,
    pub(crate) origin: Option<Vec2>,
    pub(crate) rotate: Option<Angle>,
    pub(crate) tint: Option<(Color, i32)>,
    pub(crate) palette: Option<Palette>,
    pub(crate) colors: Option<(Colors, usize)>,
    pub(crate) flips: [bool; 2],
    pub(crate) part: Option<Rect>,
    pub(crate) clear: Option<u16>,
    pub(crate) borders: Option<[i32; 4]>,
    pub(crate) repeats: [bool; 2],
    pub(crate) at: Option<Vec2>,
    pub(crate) parallax: Option<Vec2>,
    pub(crate) line_offsets: Option<Points>,
    pub(crate) perspective: Option<Perspective>,
    pub(crate) color: Option<Color>,
    pub(crate) outline: Option<Color>,
    pub(crate) shadow: Option<Color>,
    pub(crate) font: Option<Face>,
    pub(crate) is_right: bool,
    pub(crate) wrap: Option<i32>,
    pub(crate) line_gap: Option<i32>,
    pub(crate) reveal: Option<u32>,
    pub(crate) buttons: Option<&'static [Button]>,
    pub(crate) player: Option<usize>,
}

/// What every [`Draw`] takes. These are macros, since the bounds of its methods are sealed.
macro_rules! style {
    ($draw:ident by $look:ident) => {
        $crate::look::adjust!($draw by $look; layer);
        $draw = match $look.blend {
            Some($crate::look::Blend::Alpha(level)) => $draw.alpha(level),
            Some($crate::look::Blend::Lighten(level)) => $draw.lighten(level),
            Some($crate::look::Blend::Darken(level)) => $draw.darken(level),
            None => $draw,
        };
    };
}
pub(crate) use style;

macro_rules! recolor {
    ($draw:ident by $look:ident in $memory:ident) => {
        $crate::look::adjust!($draw by $look; palette);
        if let Some((colors, count)) = $look.colors {
            $draw = $draw.colors($memory.array(colors.0, count));
        }
    };
}
pub(crate) use recolor;

/// Draws a shape. `$thickness` is the method that takes one.
macro_rules! shape {
    ($draw:expr, $look:ident $(, $thickness:ident)?) => {{
        let mut draw = $draw;
        if let Some(look) = $look {
            $crate::look::style!(draw by look);
            $(if let Some(pixels) = look.thickness {
                draw = draw.$thickness(pixels);
            })?
        }
        drop(draw);
    }};
}
pub(crate) use shape;

/// Draws a sprite, a part of one, or pixels.
macro_rules! picture {
    ($draw:expr, $look:ident, $memory:ident) => {{
        let mut draw = $draw;
        if let Some(look) = $look {
            $crate::look::style!(draw by look);
            $crate::look::recolor!(draw by look in $memory);
            if look.is_centered {
                draw = draw.centered();
            }
            $crate::look::adjust!(draw by look; origin scale stretch rotate);
            if let Some((color, level)) = look.tint {
                draw = draw.tint(color, level);
            }
            draw = draw.flip_x_if(look.flips[0]).flip_y_if(look.flips[1]);
        }
        drop(draw);
    }};
}
pub(crate) use picture;

pub(crate) fn tiles(draw: Draw<TilesShape>, look: Option<&Look>, memory: &Memory) {
    let Some(look) = look else { return };
    let rows = look.line_offsets.map(|rows| memory.array(rows.0, kyotai::HEIGHT as usize));
    let offset = |row: i32| {
        let offset = rows.and_then(|rows| rows.get(row as usize));
        offset.copied().map_or(Vec2::ZERO, crate::values::vec2)
    };
    let mut draw = draw;
    style!(draw by look);
    recolor!(draw by look in memory);
    adjust!(draw by look; at parallax origin scale rotate perspective);
    if let Some((color, level)) = look.tint {
        draw = draw.tint(color, level);
    }
    if look.repeats[0] {
        draw = draw.wrap_x();
    }
    if look.repeats[1] {
        draw = draw.wrap_y();
    }
    if rows.is_some() {
        draw.line_offsets(&offset);
    }
}

pub(crate) fn panel(mut draw: Draw<PanelShape>, look: Option<&Look>, memory: &Memory) {
    let Some(look) = look else { return };
    style!(draw by look);
    recolor!(draw by look in memory);
    if let Some([left, top, right, bottom]) = look.borders {
        draw = draw.borders(left, top, right, bottom);
    }
    if look.repeats.contains(&true) {
        draw.tiled();
    }
}

pub(crate) fn text<'a, W: Words>(
    mut draw: Draw<'a, TextShape<W>>,
    look: Option<&Look>,
) -> Draw<'a, TextShape<W>> {
    let Some(look) = look else { return draw };
    style!(draw by look);
    adjust!(draw by look; color outline shadow font wrap line_gap reveal buttons player);
    if let Some(scale) = look.scale {
        draw = draw.scale(scale.floor());
    }
    match (look.is_centered, look.is_right) {
        (true, _) => draw.center(),
        (_, true) => draw.right(),
        _ => draw,
    }
}

#[derive(Default)]
pub(crate) struct Voicing {
    pub(crate) volume: Option<Fix>,
    pub(crate) pan: Option<Fix>,
    pub(crate) pan_to: Option<Fix>,
    pub(crate) pitch: Option<i32>,
    pub(crate) priority: Option<u8>,
}

impl Voicing {
    pub(crate) fn apply(self, mut play: Play) -> Play {
        adjust!(play by self; volume pan pan_to pitch priority);
        play
    }
}
