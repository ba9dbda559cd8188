use heapless::Vec;
use kyotai_format::command;
use kyotai_format::limits::{POLYGON_CORNERS, SHAPE_REACH};

use super::{Draw, Screen, Shape, Style, edges};
use crate::{Color, Fix, Rect, Vec2};

/// A rectangle: see [`Screen::rect`].
pub struct RectShape {
    area: Rect,
    color: Color,
    border: Option<i32>,
}

/// A line: see [`Screen::line`].
pub struct LineShape {
    ends: [Vec2; 2],
    color: Color,
    width: i32,
}

/// A circle or an ellipse: see [`Screen::circle`].
pub struct EllipseShape {
    center: Vec2,
    radii: Vec2,
    color: Color,
    border: Option<i32>,
}

/// A triangle or a polygon: see [`Screen::polygon`].
pub struct PolygonShape {
    corners: Vec<Vec2, POLYGON_CORNERS>,
    color: Color,
}

/// Shapes. Points more than 16,383 pixels from the screen's corner are pulled in to there.
impl Screen {
    /// A filled rectangle.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen) {
    /// screen.rect((8, 8, 100, 40), Color::NAVY).alpha(24);
    /// screen.rect((8, 8, 100, 40), Color::WHITE).border(1);
    /// screen.line((8, 60), (108, 80), Color::RED).width(2);
    /// screen.circle((160, 120), 20, Color::YELLOW).border(3).lighten(32);
    /// screen.polygon([(0, 0), (30, 10), (10, 30)], Color::GREEN);
    /// # }
    /// ```
    pub fn rect(&mut self, area: impl Into<Rect>, color: Color) -> Draw<'_, RectShape> {
        self.draw(RectShape { area: area.into(), color, border: None })
    }

    /// A line that includes both its ends.
    pub fn line(
        &mut self,
        from: impl Into<Vec2>,
        to: impl Into<Vec2>,
        color: Color,
    ) -> Draw<'_, LineShape> {
        self.draw(LineShape { ends: [from.into(), to.into()], color, width: 1 })
    }

    /// A disc, with `radius` pixels on each side of the middle one.
    pub fn circle(
        &mut self,
        center: impl Into<Vec2>,
        radius: impl Into<Fix>,
        color: Color,
    ) -> Draw<'_, EllipseShape> {
        let radius = radius.into();
        self.ellipse(center, (radius, radius), color)
    }

    /// A filled ellipse.
    pub fn ellipse(
        &mut self,
        center: impl Into<Vec2>,
        radii: impl Into<Vec2>,
        color: Color,
    ) -> Draw<'_, EllipseShape> {
        self.draw(EllipseShape { center: center.into(), radii: radii.into(), color, border: None })
    }

    /// A filled triangle, or a polygon of up to 16 corners; more are left out. Corners lie between
    /// pixels, so two polygons that share an edge leave no gap and do not overlap.
    pub fn polygon(
        &mut self,
        corners: impl IntoIterator<Item = impl Into<Vec2>>,
        color: Color,
    ) -> Draw<'_, PolygonShape> {
        let corners = corners.into_iter().take(POLYGON_CORNERS).map(Into::into).collect();
        self.draw(PolygonShape { corners, color })
    }

    fn place_in_reach(&self, at: Vec2) -> [i16; 2] {
        let (x, y) = self.place(at);
        [in_reach(x), in_reach(y)]
    }
}

fn in_reach(value: i32) -> i16 {
    value.clamp((-SHAPE_REACH).into(), SHAPE_REACH.into()) as i16
}

impl Draw<'_, RectShape> {
    /// Only a border of this thickness, inside its edge. It takes four commands.
    pub fn border(mut self, thickness: i32) -> Self {
        self.shape.border = Some(thickness);
        self
    }
}

impl Shape for RectShape {
    fn emit(&self, screen: &mut Screen, style: Style) {
        let [left, top, right, bottom] = edges(self.area, screen.camera);
        match self.border.map(|border| in_reach(border).max(0).into()) {
            Some(border) if 2 * border < (right - left).min(bottom - top) => {
                let border: i32 = border;
                let (inner_top, inner_bottom) = (top + border, bottom - border);
                screen.fill(style, [left, top, right, inner_top], self.color);
                screen.fill(style, [left, inner_top, left + border, inner_bottom], self.color);
                screen.fill(style, [right - border, inner_top, right, inner_bottom], self.color);
                screen.fill(style, [left, inner_bottom, right, bottom], self.color);
            }
            _ => screen.fill(style, [left, top, right, bottom], self.color),
        }
    }
}

impl Draw<'_, LineShape> {
    /// This many pixels high if it is nearer level than upright, and otherwise this many wide.
    pub fn width(mut self, width: i32) -> Self {
        self.shape.width = width;
        self
    }
}

impl Shape for LineShape {
    fn emit(&self, screen: &mut Screen, style: Style) {
        let [from, to] = self.ends.map(|end| screen.place_in_reach(end));
        let width = i32::from(in_reach(self.width));
        let [x0, y0, x1, y1] = [from[0], from[1], to[0], to[1]].map(i32::from);
        let mut edges = [x0.min(x1), y0.min(y1), x0.max(x1) + 1, y0.max(y1) + 1];
        let across = usize::from((x1 - x0).abs() >= (y1 - y0).abs());
        edges[across] -= (width - 1) / 2;
        edges[across + 2] += width / 2;
        if let Some(bounds) = screen.visible(style, edges).filter(|_| width > 0) {
            let body = command::Line { color: self.color.0, width: width as u16, from, to };
            screen.push(style, 0, bounds, body, 0);
        }
    }
}

impl Draw<'_, EllipseShape> {
    /// Only a ring of this thickness, inside its edge.
    pub fn border(mut self, thickness: i32) -> Self {
        self.shape.border = Some(thickness);
        self
    }
}

impl Shape for EllipseShape {
    fn emit(&self, screen: &mut Screen, style: Style) {
        if self.border.is_some_and(|border| border <= 0) {
            return;
        }
        let center = screen.place_in_reach(self.center);
        let radii = [in_reach(self.radii.x.floor()), in_reach(self.radii.y.floor())];
        let ([x, y], [across, down]) = (center.map(i32::from), radii.map(i32::from));
        if let Some(bounds) =
            screen.visible(style, [x - across, y - down, x + across + 1, y + down + 1])
        {
            let ring = in_reach(self.border.unwrap_or(0)) as u16;
            screen.push(
                style,
                0,
                bounds,
                command::Ellipse { color: self.color.0, ring, center, radii },
                0,
            );
        }
    }
}

impl Shape for PolygonShape {
    fn emit(&self, screen: &mut Screen, style: Style) {
        let corners: Vec<[i16; 2], POLYGON_CORNERS> =
            self.corners.iter().map(|&corner| screen.place_in_reach(corner)).collect();
        let nothing = [i32::MAX, i32::MAX, i32::MIN, i32::MIN];
        let edges = corners.iter().fold(nothing, |[left, top, right, bottom], corner| {
            let [x, y] = corner.map(i32::from);
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        });
        let body = command::Polygon { color: self.color.0, unused: 0 };
        if let Some(bounds) = screen.visible(style, edges).filter(|_| corners.len() >= 3)
            && let Some(tail) = screen.push(style, 0, bounds, body, corners.len())
        {
            bytemuck::cast_slice_mut(tail).copy_from_slice(&corners);
        }
    }
}
