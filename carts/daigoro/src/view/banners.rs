//! What is shown as a stage begins, and once it is cleared.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::hud::Clock;
use super::{INK, PANEL, draw_medal, heading, letter};
use crate::rules::{Fate, Field};
use crate::text;

const NAME_FRAMES: u32 = 110;
/// When the medal drops into its place.
pub(crate) const MEDAL_FRAME: u32 = 44;

/// `to_beat` is the stage's best time before this one.
pub(super) fn draw(screen: &mut Screen, field: &Field, to_beat: Option<u32>) {
    if let Fate::Cleared(frames) = field.fate {
        screen.set_camera((0, ((Fix::ONE - ease::overshoot(frames, 0..20)) * 130).round()));
        draw_time(screen, field, frames, to_beat);
    } else if field.stage_frames < NAME_FRAMES {
        let age = field.stage_frames;
        let slid = ease::out(age, 4..24) + ease::smooth(age, NAME_FRAMES - 20..NAME_FRAMES);
        screen.set_camera(((slid - 1) * WIDTH, 0));
        heading(screen, text::stage_name(field.stage), 26);
    }
    screen.set_camera((0, 0));
}

fn draw_time(screen: &mut Screen, field: &Field, age: u32, to_beat: Option<u32>) {
    let (frames, medals) = (field.stage_clock, field.stage.medals());
    let score = Time::frames(frames).score();
    PANEL.draw(screen, (68, 46, 184, 66));
    heading(screen, text::CLEAR, 30);
    let counted = Time::frames(ease::count(frames, age, 12..MEDAL_FRAME - 6));
    screen.text(counted, (112, 58)).font(crate::assets::HEADINGS).color(INK);
    let drop = (Fix::ONE - ease::overshoot(age, MEDAL_FRAME..MEDAL_FRAME + 10)) * 12;
    let medal = medals.earned(score).filter(|_| age >= MEDAL_FRAME);
    draw_medal(screen, medal, (94, 72 - medal.map_or(0, |_| drop.round())), PANEL.accent);
    if age < MEDAL_FRAME {
        return;
    }
    match to_beat.filter(|&best| best <= frames) {
        Some(best) => {
            let behind = Time::frames(frames - best);
            letter(screen, format_args!("+{behind}"), (82, 88)).color(PANEL.accent);
        }
        None => _ = letter(screen, text::RECORD, (82, 88)).color(Color::RED),
    }
    if let Some(next) = medals.next(score) {
        next.draw(screen, (198, 96));
        letter(screen, Clock::for_medal(field.stage, next), (210, 88)).color(INK);
    }
}
