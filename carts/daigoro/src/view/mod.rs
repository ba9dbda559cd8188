//! Draws the world. Nothing here changes it.

pub(crate) mod actors;
pub(crate) mod banners;
pub(crate) mod dog;
pub(crate) mod hud;
pub(crate) mod scenery;
mod signs;
mod weather;

use kyotai::Draw;
use kyotai::drawing::TextShape;
use kyotai::prelude::*;
use kyotai_kit::{Lettered, Medal, Panel, Wipe, ease};

use crate::assets::{self, Object};
use crate::race::Race;
use crate::rules::{CLEARED_FRAMES, FALLEN_FRAMES, Fate, Field, World};

pub(crate) const INK: Color = Color::hex(0x382048);
const GOLD: Color = Color::hex(0xffdc40);
pub(crate) const PANEL: Lettered = Panel {
    frame: assets::PANEL,
    paper: Color::hex(0xfff4d8),
    ink: INK,
    accent: Color::hex(0xc05820),
}
.in_font(assets::LETTERS);
pub(crate) const IRIS: Wipe = Wipe::Iris(WIDTH as i16 / 2, HEIGHT as i16 / 2);
/// The top of level ground.
pub(crate) const FLOOR: i32 = 192;

/// The frames of `icons.16x16.png` that stand for things to count.
#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Dog = 0,
    Bone = 1,
    Clock = 2,
    Ball = 5,
}

impl Icon {
    pub(crate) const fn sprite(self) -> Sprite {
        assets::ICONS.frame(self as u32)
    }
}

pub(crate) fn draw(screen: &mut Screen, world: &World, race: &Race) {
    let field = &world.field;
    let look = scenery::of(field.stage);
    screen.set_camera((field.camera.floor(), 0));
    let is_floored = field.stage.is_arena() || field.stage.is_underwater();
    let bottom = if is_floored { scenery::UNDER_FLOOR } else { HEIGHT };
    look.draw_distance_between(screen, hud::backed_rows(field.stage), bottom);
    screen.shake(field.feedback.jolt());
    let near = |x: Fix| x > field.camera - 100 && x < field.camera + WIDTH + 100;
    for object in field.stage.map().objects.iter().filter(|object| near(object.area.left())) {
        if let Object::Prop { number } = object.kind {
            look.draw_prop(screen, number as usize, object.area.center() + (0, 8));
        }
    }
    signs::draw(screen, field);
    if field.stage.is_arena() {
        draw_captive(screen, field);
    }
    // Flames come out of the liquid, so they go behind the terrain.
    let tasks = || world.pool.iter().filter(|task| near(task.at.x));
    tasks()
        .filter(|task| actors::is_submerged(task))
        .for_each(|task| actors::draw(screen, task, field));
    screen.map(*field.stage.map());
    let ghost = race.ghost().filter(|_| field.course.is_trial());
    if let Some((feet, pose)) = ghost {
        dog::draw_ghost(screen, feet, pose, field.stage_frames);
    }
    tasks()
        .filter(|task| !actors::is_submerged(task))
        .for_each(|task| actors::draw(screen, task, field));

    screen.set_camera((0, 0));
    screen.set_clip(Rect::SCREEN);
    hud::draw(screen, world, ghost.map(|(feet, _)| feet.x));
    banners::draw(screen, field, race.to_beat);
    let (x, y) = (field.dog.center() - (field.camera, 0)).floor();
    Wipe::Iris(x as i16, y as i16).draw(screen, INK, curtain(field));
}

/// How far the wipe is shut around a miss or a change of stage.
fn curtain(field: &Field) -> Fix {
    match field.fate {
        Fate::Fallen(frames) => ease::linear(frames, FALLEN_FRAMES - 10..FALLEN_FRAMES),
        Fate::Cleared(frames) => ease::linear(frames, CLEARED_FRAMES - 12..CLEARED_FRAMES),
        Fate::Playing => Fix::ONE - ease::linear(field.attempt_frames, 0..8),
    }
}

fn draw_captive(screen: &mut Screen, field: &Field) {
    let feet = Vec2::new(ease::sway(field.stage_frames, 200, 2) + 30, Fix::int(94));
    screen.line((30, 0), feet - (0, 62), GOLD);
    let pose = if matches!(field.fate, Fate::Fallen(_)) {
        assets::ERITAN_STARTLED
    } else {
        assets::ERITAN_WAVE
    };
    draw_cage(screen, feet, Some(pose));
}

/// The shut cage, standing on `feet`.
pub(crate) fn draw_cage(screen: &mut Screen, feet: Vec2, eritan: Option<Sheet>) {
    screen.sprite(assets::CAGE.frame(0), feet).origin((24, 64));
    if let Some(pose) = eritan {
        screen.sprite(pose, feet - (0, 6)).origin((16, 32));
    }
}

/// Large gold words across the middle of the screen.
pub(crate) fn heading(screen: &mut Screen, words: Phrase, top: i32) {
    bold(screen, words, (WIDTH / 2, top));
}

/// Large words centred on `x`, with a lit upper edge.
pub(crate) fn bold(screen: &mut Screen, words: impl Words + Copy, (x, y): (i32, i32)) {
    let font = assets::HEADINGS;
    screen.text(words, (x, y + 2)).font(font).center().color(INK).outline(INK);
    screen.text(words, (x, y)).font(font).center().color(Color::WHITE).outline(INK);
    screen.text(words, (x, y + 1)).font(font).center().color(GOLD);
}

/// Words in the game's own font.
pub(crate) fn letter<W: Words>(
    screen: &mut Screen,
    words: W,
    at: impl Into<Vec2>,
) -> Draw<'_, TextShape<W>> {
    screen.text(words, at.into()).font(PANEL.font)
}

/// A medal, or the place for one.
pub(crate) fn draw_medal(screen: &mut Screen, medal: Option<Medal>, at: (i32, i32), place: Color) {
    match medal {
        Some(medal) => medal.draw(screen, at),
        None => Medal::draw_missing(screen, at, place),
    }
}
