//! The counters, the progress bar and the boss's health.

use core::fmt::{self, Display, Write};

use kyotai::prelude::*;
use kyotai_kit::{Medal, ease};

use super::{GOLD, INK, Icon, signs};
use crate::assets::{self, Object};
use crate::rules::boss::{Boss, Mood, PHASE_HEALTH, PHASES};
use crate::rules::{Field, Stage, World};
use crate::text;

/// The characters of `digits.10x14.png`, in order.
const GLYPHS: &str = "0123456789x:/+";
const GLYPH_PITCH: i32 = 8;
/// The progress bar, or the boss's health.
const BAR: Rect = Rect::pixels(108, 9, 98, 6);

/// The rows that the counters keep to themselves. Only under water can he stay up there.
pub(super) const fn backed_rows(stage: Stage) -> i32 {
    if stage.is_underwater() { 22 } else { 0 }
}

/// Seconds, shown as minutes and seconds.
pub(crate) struct Clock(pub(crate) u32);

impl Clock {
    /// The time to beat for a medal.
    pub(crate) fn for_medal(stage: Stage, medal: Medal) -> Self {
        let frames = Time::frames(0).score() - stage.medals().goal(medal);
        Self(frames / 60)
    }
}

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// Draws figures in the game's own digits, ending at `right`.
fn digits(screen: &mut Screen, figures: impl Display, right: i32, top: i32) {
    struct EachChar<F>(F);
    impl<F: FnMut(char)> Write for EachChar<F> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().for_each(&mut self.0);
            Ok(())
        }
    }
    let mut x = right;
    // Neither writer can fail.
    _ = write!(EachChar(|_| x -= GLYPH_PITCH), "{figures}");
    let draw = |glyph| {
        if let Some(frame) = GLYPHS.find(glyph) {
            screen.sprite(assets::DIGITS.frame(frame as u32), (x, top));
        }
        x += GLYPH_PITCH;
    };
    _ = write!(EachChar(draw), "{figures}");
}

/// `ghost` is how far along the ghost is, in a race.
pub(super) fn draw(screen: &mut Screen, world: &World, ghost: Option<Fix>) {
    let (field, tally) = (&world.field, world.field.tally);
    if let rows @ 1.. = backed_rows(field.stage) {
        screen.rect((0, 0, WIDTH, rows - 1), Color::hex(0x283878));
        screen.rect((0, rows - 1, WIDTH, 1), Color::hex(0xa8e4ff));
    }
    // The count of continues jumps as one is spent.
    let hop = if field.is_retry() {
        (Angle::turns(ease::linear(field.attempt_frames, 4..24) / 2).sin() * 6).round()
    } else {
        0
    };
    screen.sprite(Icon::Dog.sprite(), (6, 4 + hop));
    digits(screen, format_args!("x{:02}", tally.continues), 47, 6 + hop);
    screen.sprite(Icon::Bone.sprite(), (56, 4));
    digits(screen, format_args!("{:03}", tally.bones), 97, 6);
    let balls = field.stage.balls();
    if balls > 0 {
        screen.sprite(Icon::Ball.sprite(), (215, 4));
        digits(screen, format_args!("{}/{balls}", field.stage_balls), 255, 6);
    }
    let seconds = if field.course.is_trial() { field.stage_clock / 60 } else { tally.seconds() };
    screen.sprite(Icon::Clock.sprite(), (262, 4));
    digits(screen, Clock(seconds.min(599)), 312, 6);

    screen.rect(BAR.grown(1), INK);
    screen.rect(BAR, Color::hex(0x707498));
    match world.boss() {
        Some(boss) => draw_health(screen, boss, field),
        None => draw_progress(screen, field, ghost),
    }
}

fn draw_progress(screen: &mut Screen, field: &Field, ghost: Option<Fix>) {
    let map = field.stage.map();
    let along = |x: Fix| x.floor() * BAR.size.x.floor() / map.size.x.floor();
    let covered = along(field.dog.center().x);
    fill_bar(screen, 0, covered, GOLD);
    for flag in map.objects.iter().filter(|object| object.kind == Object::Flag) {
        screen.rect((BAR.left() + along(flag.area.left()), BAR.top(), 1, BAR.size.y), INK);
    }
    if let Some(x) = ghost {
        let at = (BAR.left() + along(x), BAR.center().y);
        screen.sprite(assets::ICONS.frame(3), at).centered().tint(Color::hex(0x407cd8), 22);
    }
    screen.sprite(assets::ICONS.frame(3), (BAR.left() + covered, BAR.center().y)).centered();
}

fn draw_health(screen: &mut Screen, boss: &Boss, field: &Field) {
    let share = (BAR.size.x.floor() + 1) / i32::from(PHASES);
    for phase in boss.phase..PHASES {
        let health = if phase == boss.phase { boss.health } else { PHASE_HEALTH };
        let color = if phase == boss.phase && boss.flinch > 0 {
            Color::WHITE
        } else {
            Color::hex(0xf85450)
        };
        fill_bar(
            screen,
            i32::from(PHASES - 1 - phase) * share,
            health * (share - 1) / PHASE_HEALTH,
            color,
        );
    }
    // The advice lies on the floor, clear of the fight, until he is half beaten.
    if field.is_playing() && boss.mood != Mood::Sinking && boss.health > PHASE_HEALTH / 2 {
        signs::draw_one(
            screen,
            text::hints(field.stage)[usize::from(boss.phase)],
            Vec2::pixels(WIDTH / 2, 220),
        );
    }
}

fn fill_bar(screen: &mut Screen, from: i32, width: i32, color: Color) {
    screen.rect((BAR.left() + from, BAR.top(), width, BAR.size.y), color);
    screen.rect((BAR.left() + from, BAR.top() + 1, width, 1), color.mix(Color::WHITE, 20));
}
