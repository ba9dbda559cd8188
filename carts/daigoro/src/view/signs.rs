//! The lines of advice.

use kyotai::prelude::*;

use super::{INK, PANEL, letter};
use crate::assets::Object;
use crate::rules::Field;
use crate::text;

/// From the screen's edge, and from the next sign.
const MARGIN: i32 = 4;
/// A sign's right edge follows him this far past the flag that ends its stretch.
const PAST_FLAG: i32 = 64;
/// No sign is half as wide as this.
const REACH: i32 = 110;

/// The stage's signs. Each waits at the screen's left edge until the next flag or sign.
pub(super) fn draw(screen: &mut Screen, field: &Field) {
    let camera = field.camera.floor();
    let mut limit = field.stage.map().size.x.floor();
    for object in field.stage.map().objects.iter().rev() {
        let (x, y) = object.area.center().floor();
        match object.kind {
            Object::Flag => limit = limit.min(x + PAST_FLAG),
            Object::Hint { number } if x - REACH < camera + WIDTH && limit + REACH > camera => {
                let advice = text::hints(field.stage)[number as usize];
                let half = width(screen, advice) / 2;
                let held = (camera + MARGIN + half).min(limit - half).max(x);
                if held + half > camera {
                    draw_one(screen, advice, Vec2::pixels(held, y));
                }
                limit = limit.min(x - half - MARGIN);
            }
            _ => {}
        }
    }
}

fn width(screen: &mut Screen, advice: Control) -> i32 {
    letter(screen, advice.action, (0, 0)).buttons(advice.buttons).measure().x.floor() + 18
}

pub(super) fn draw_one(screen: &mut Screen, advice: Control, center: Vec2) {
    let width = width(screen, advice);
    PANEL.draw(screen, Rect::at(center - (width / 2, 13), Vec2::pixels(width, 26)));
    letter(screen, advice.action, center - (0, 6)).center().buttons(advice.buttons).color(INK);
}
