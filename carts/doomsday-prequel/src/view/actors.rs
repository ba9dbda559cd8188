//! The hero, enemies, townsfolk, things on the ground, and sparks.

use kyotai::prelude::*;

use super::{CYAN, GOLD, GREEN, INK, PAPER, Pose, RED, Say, arena, hero_sprite, layer};
use crate::assets;
use crate::data::{Ailment, Stat};
use crate::play::{Spark, Stage, middle};
use crate::rules::{Beat, Body, Cue, Enemy, Game, KEEPERS, Missile, Outcome, Rank, Stance, Tone};
use crate::terrain::Pos;
use crate::text::ui;

/// From the middle of a cell down to the feet of whoever stands in it.
const FEET: i32 = 9;
const LUNGE: i32 = 11;
const KNOCKBACK: i32 = 8;

/// How a creature looks at this moment of the beat.
struct Motion {
    feet: Vec2,
    /// Above its shadow.
    lift: i32,
    is_acting: bool,
    is_hurt: bool,
}

/// Where a creature's middle is, on its way between two cells.
pub(super) fn place(body: &Body, stage: &Stage) -> Vec2 {
    middle(body.from).lerp(middle(body.at), stage.travel())
}

fn motion(game: &Game, stage: &Stage, body: &Body) -> Motion {
    let feet = place(body, stage) + (0, FEET);
    let mut motion = Motion { feet, lift: 0, is_acting: false, is_hurt: false };
    if stage.beat == Beat::Walk && body.at != body.from {
        motion.lift = (Angle::turns(stage.travel() / 2).sin() * 2).round();
    }
    let swell = if stage.has_landed { Fix::ONE - stage.recovery() } else { stage.approach() };
    for &cue in game.cues.iter().filter(|_| stage.beat == Beat::Action) {
        match cue {
            Cue::Lunge(at) if at == body.at => {
                motion.is_acting = true;
                motion.feet = feet + Vec2::from(body.facing.delta()) * (swell * swell * LUNGE);
            }
            Cue::Gesture(at) if at == body.at => {
                (motion.is_acting, motion.lift) = (true, (swell * 4).round())
            }
            Cue::Number(at, _, Tone::Damage | Tone::Critical | Tone::Wound)
                if at == body.at && stage.has_landed =>
            {
                motion.is_hurt = true;
                motion.feet = feet + knocked(game, at) * (swell * KNOCKBACK);
            }
            _ => {}
        }
    }
    motion
}

/// The way that a blow throws whoever stands there: away from the one who is acting.
fn knocked(game: &Game, at: Pos) -> Vec2 {
    let from = game.cues.iter().find_map(|&cue| match cue {
        Cue::Lunge(from) | Cue::Gesture(from) if from != at => Some(from),
        _ => None,
    });
    let (x, y) = from.map_or((1, 0), |from| from.to(at));
    Vec2::pixels(x.signum(), y.signum())
}

/// Draws a creature on its shadow, in its row's layer.
fn stand(
    screen: &mut Screen,
    sprite: Sprite,
    motion: &Motion,
    is_flipped: bool,
    tint: (Color, i32),
) {
    screen
        .sprite(assets::FX_SHADOW, motion.feet - (0, 1))
        .centered()
        .alpha(14)
        .layer(layer::GROUND);
    let row = (motion.feet.y.floor() / crate::play::CELL).clamp(0, 30) as u8;
    let origin = (sprite.width() / 2, sprite.height() - 1 + motion.lift);
    let drawn = screen.sprite(sprite, motion.feet).origin(origin).flip_x_if(is_flipped);
    drawn.tint(tint.0, tint.1).layer(layer::GROUND + 1 + row);
}

fn still(at: Pos) -> Motion {
    Motion { feet: middle(at) + (0, FEET), lift: 0, is_acting: false, is_hurt: false }
}

/// One that carries nothing is a little ghostly.
const LATECOMER: (Color, i32) = (Color::hex(0xb878e0), 12);
const UNTINTED: (Color, i32) = (INK, 0);

fn flash(motion: &Motion, stage: &Stage) -> Option<(Color, i32)> {
    (motion.is_hurt && stage.recovery() < fix!(0.3)).then_some((PAPER, 26))
}

pub(super) fn draw(screen: &mut Screen, game: &Game, stage: &Stage) {
    for heap in game.ground.iter().filter(|heap| game.is_in_town() || game.floor.is_seen(heap.at)) {
        let sprite = heap.item.map_or(assets::ICON_GOLD, |item| game.def(&item).icon);
        screen.sprite(assets::FX_SHADOW, middle(heap.at) + (0, 6)).centered().alpha(10);
        screen.sprite(sprite, middle(heap.at)).centered();
    }
    if game.is_in_town() {
        let beat = screen.frame() / 28;
        for (at, _, sheet) in KEEPERS {
            stand(screen, sheet.frame(beat % 2), &still(at), false, UNTINTED);
        }
        for (at, def) in game.townsfolk() {
            stand(screen, def.look.frame((beat + 1) % 2), &still(at), false, UNTINTED);
        }
    }
    let sight = game.sight();
    let cell = |body: &Body| if stage.travel() < fix!(0.5) { body.from } else { body.at };
    let is_shown = |body: &Body| {
        game.floor.is_seen(cell(body)) && (sight.covers(body.at) || sight.covers(body.from))
    };
    for foe in game.enemies.iter().filter(|foe| is_shown(&foe.body)) {
        enemy(screen, game, stage, foe);
    }
    hero(screen, game, stage);
    screen.set_layer(layer::SPARKS);
    for &cue in game.cues.iter().filter(|_| !stage.has_landed) {
        match cue {
            // The rules have already buried it, but the blow is still on its way.
            Cue::Fall(at, kind) => stand(
                screen,
                game.library.creature(kind).look.frame(0),
                &still(at),
                false,
                UNTINTED,
            ),
            Cue::Shot { from, to, missile } => {
                let at = middle(from).lerp(middle(to), stage.approach());
                let sprite = match missile {
                    Missile::Item(icon) => icon,
                    Missile::Bolt(element) => assets::FX_BOLT.frame(element as u32),
                };
                screen.sprite(sprite, at).centered().rotate((middle(to) - middle(from)).angle());
            }
            _ => {}
        }
    }
    for task in stage.sparks.iter() {
        spark(screen, game, task.kind, task.at);
    }
}

fn hero(screen: &mut Screen, game: &Game, stage: &Stage) {
    let (body, frame) = (&game.hero.body, screen.frame());
    let motion = motion(game, stage, body);
    let pose = match stage.beat {
        _ if motion.is_hurt || body.life <= 0 && stage.has_landed => Pose::Hurt,
        _ if motion.is_acting => Pose::Act,
        Beat::Walk if body.at != body.from => Pose::walking(frame / 4),
        _ => Pose::walking(frame / 14),
    };
    let sprite = hero_sprite(game.hero.calling, body.facing, pose);
    if game.trip.outcome == Some(Outcome::Fell) && stage.is_idle() {
        let fall = Angle::degrees(stage.idle_frames.min(10) as i32 * 9);
        screen
            .sprite(sprite, motion.feet - (0, 5))
            .origin((12, 18))
            .rotate(fall)
            .layer(layer::SPARKS);
        return;
    }
    let mut tint = UNTINTED;
    if game.trip.burst.is_some() {
        screen.sprite(assets::FX_AURA.frame(frame / 4), motion.feet + (0, 4)).origin((20, 44));
        tint = (GOLD, 8 + (Angle::cycle(frame, 40).sin() * 5).round());
    }
    stand(screen, sprite, &motion, false, flash(&motion, stage).unwrap_or(tint));
    badge(screen, body, motion.feet - (0, sprite.height()));
}

fn enemy(screen: &mut Screen, game: &Game, stage: &Stage, enemy: &Enemy) {
    let (body, motion) = (&enemy.body, motion(game, stage, &enemy.body));
    let duel = (enemy.rank == Rank::Lord).then_some(game.duel);
    let is_looming = duel.is_some_and(|duel| duel.omen.is_some());
    let frame = match motion {
        Motion { is_hurt: true, .. } => 3,
        Motion { is_acting: true, .. } => 2,
        _ if is_looming => 2,
        _ if duel.is_some_and(|duel| duel.stance == Stance::Reeling) => 3,
        _ if body.has(Ailment::Sleep) => 1,
        _ => (screen.frame() + enemy.id % 8 * 5) / 16 % 2,
    };
    let sprite = game.library.creature(enemy.kind).look.frame(frame);
    let glow = if is_looming {
        (RED, 6 + (Angle::cycle(screen.frame(), 30).sin() * 5).round())
    } else if game.stay.is_native(enemy) {
        UNTINTED
    } else {
        LATECOMER
    };
    let tint = flash(&motion, stage).unwrap_or(glow);
    if duel.is_some_and(|duel| duel.guard_turns > 0) {
        screen
            .sprite(assets::FX_GUARD.frame(screen.frame() / 8), motion.feet - (0, 18))
            .centered()
            .layer(layer::GROUND);
    }
    stand(screen, sprite, &motion, body.facing.delta().0 < 0, tint);
    let head = motion.feet - (0, sprite.height());
    if enemy.rank == Rank::Elite {
        screen.sprite(assets::UI_CROWN, head - (7, -2)).centered().layer(layer::SPARKS);
    }
    badge(screen, body, head);
    let most = enemy.stats(&game.library).get(Stat::MaxLife);
    if i32::from(body.life) < most && enemy.rank != Rank::Lord {
        let Vec2 { x, y } = motion.feet - (10, -1);
        screen.rect((x, y, 20, 4), INK).layer(layer::SPARKS);
        screen
            .rect((x + 1, y + 1, (i32::from(body.life) * 18 / most).max(1), 2), RED)
            .layer(layer::SPARKS);
    }
}

/// Its ailments over its head, one at a time.
fn badge(screen: &mut Screen, body: &Body, head: Vec2) {
    let ailments = || Ailment::ALL.into_iter().filter(|&ailment| body.has(ailment));
    if let Some(ailment) = ailments().nth(screen.frame() as usize / 40 % ailments().count().max(1))
    {
        let bob = (screen.frame() / 16 % 2) as i32;
        screen
            .sprite(assets::UI_AILMENTS.frame(ailment as u32), head + (9, bob))
            .centered()
            .layer(layer::SPARKS);
    }
}

/// Over the head. Beside a lord, the two sides' numbers keep clear of both fighters.
fn number_start(game: &Game, at: Vec2) -> Vec2 {
    let hero = game.hero.body.at;
    let lord = game.lord().map(|lord| lord.body.at).filter(|lord| lord.distance(hero) == 1);
    let heros_side = if lord.is_some_and(|lord| hero.x < lord.x) { -1 } else { 1 };
    match lord {
        Some(_) if at == middle(hero) => at + (24 * heros_side, -4),
        Some(lord) if at == middle(lord) => at - (32 * heros_side, 16),
        _ => at - (0, 16),
    }
}

fn spark(screen: &mut Screen, game: &Game, spark: Spark, at: Vec2) {
    match spark {
        Spark::Particle(particle) => particle.draw(screen, at),
        Spark::Number { age: ..0, .. } => {}
        Spark::Number { value, tone, age } => {
            let rise = kyotai_kit::ease::overshoot(age as u32, 0..10) * 8;
            let at = (number_start(game, at) - (0, rise)).floor();
            let (line, color) = match tone {
                Tone::Damage => (fill!(t!("{0}", ""), value), PAPER),
                Tone::Wound => (fill!(t!("{0}", ""), value), RED.mix(PAPER, 10)),
                Tone::Critical => (fill!(t!("{0}!", ""), value), GOLD),
                Tone::Life => (fill!(t!("+{0}", ""), value), GREEN),
                Tone::Energy => (fill!(t!("{0}", ""), value), CYAN),
                Tone::Gold => (fill!(t!("{0}G", ""), value), GOLD),
                Tone::Guard => (ui::GUARD.into(), CYAN),
                Tone::Miss => (ui::MISS.into(), CYAN),
            };

            let drawn = screen.say(line, at).center().color(color);
            drawn.outline(INK).layer(layer::SPARKS + 1);
        }
        Spark::Fall { kind, age } => {
            let sprite = game.library.creature(kind).look.frame(3);
            let left = Fix::ONE - kyotai_kit::ease::linear(age as u32, 5..16);
            let drawn =
                screen.sprite(sprite, at + (0, FEET)).origin((sprite.width() / 2, sprite.height()));
            drawn.stretch((left, Fix::int(2) - left)).tint(PAPER, 26 - age);
        }
        Spark::Eruption { omen, age } => arena::eruption(screen, game, omen, age),
        Spark::Shockwave { age } => {
            screen.flash(GOLD, 14 - 3 * age);
            screen.circle(at, 7 * age, GOLD).border(6 - age / 4);
            screen.circle(at, 4 * age, PAPER).border(3 - age / 7);
        }
    }
}
