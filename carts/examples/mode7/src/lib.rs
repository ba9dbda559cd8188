//! A racer for two: one tile layer is the ground in both views, and the small map too.
#![no_std]
mod kart;

use assets::{Object, TRACK, TRACK_GROUND};
pub use kart::Kart;
use kyotai::prelude::*;

kyotai::cart!(
    Game,
    id = "mode7",
    title = "Mode 7",
    title_ja = "モード7",
    players = 2,
    controls = &[
        Control::new(Control::DPAD, "Steer", "ハンドル"),
        Control::new(&[Button::A], "Go", "アクセル"),
        Control::new(&[Button::B], "Race again", "もういちど"),
    ],
);

const VIEW_HEIGHT: i32 = HEIGHT / 2;
/// The eye follows so far behind a kart, and so far above it.
const BEHIND: i32 = 40;
const ABOVE: i32 = 19;
/// What a perspective's scale is there, where the kart is drawn at its own size.
const KART_SCALE: i32 = 160 / BEHIND;
const HAZE: Color = Color::hex(0xa8d8e8);
const TEAMS: [Color; 2] = [Color::RED, Color::BLUE];
const GRID: [Kart; 2] = [Kart::on_the_grid(118, 650), Kart::on_the_grid(138, 632)];
const LAPS: usize = 2;
const LAP: Phrase = Phrase::new("LAP", "ラップ");
const JOIN: Phrase = Phrase::new("Join", "さんか");
const AGAIN: Phrase = Phrase::new("Race again", "もういちど");
const PLACES: [Phrase; 2] = [Phrase::new("WINNER!", "ゆうしょう！"), Phrase::new("2nd", "2い")];
/// What stands on the ground takes the layers between 0 and this, the nearest the highest.
const HUD: u8 = 255;

/// All of the game's state.
#[derive(Clone)]
pub struct Game {
    /// Red's and blue's.
    pub karts: [Kart; 2],
    /// Whose kart finished first.
    pub winner: Option<usize>,
    /// The computer drives blue until the second player presses A.
    has_second_player: bool,
    engines: [EffectId; 2],
}

impl Cart for Game {
    const POWER_ON: Self =
        Game { karts: GRID, winner: None, has_second_player: false, engines: [EffectId::NONE; 2] };

    fn boot(&mut self, io: &mut Io) {
        self.engines = [60, 260].map(|x| io.play(assets::SFX_ENGINE).pan_to(x).handle());
    }

    fn update(&mut self, io: &mut Io) {
        if self.winner.is_some() && (0..2).any(|player| io.pad(player).pressed(Button::B)) {
            self.karts = GRID;
            self.winner = None;
        }
        self.has_second_player |= io.pad(1).pressed(Button::A);
        for (player, kart) in self.karts.iter_mut().enumerate() {
            let (pad, laps) = (io.pad(player), kart.laps());
            if self.winner.is_none() && (player == 0 || self.has_second_player) {
                kart.drive(pad.held(Button::A), pad.direction().x);
            } else {
                // It lifts off now and then, so that it can be caught.
                kart.drive(!io.frame().is_multiple_of(12), kart.steer_by_route());
            }
            io.bend(self.engines[player], kart.speed * 6);
            if kart.laps() > laps {
                io.play(assets::SFX_LAP);
                self.winner = self.winner.or((kart.laps() == LAPS).then_some(player));
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        for (kart, top) in self.karts.iter().zip([0, VIEW_HEIGHT]) {
            screen.set_clip((0, top, WIDTH, VIEW_HEIGHT));
            self.draw_view(screen, kart, top);
        }
        screen.set_clip(Rect::SCREEN);
        screen.set_layer(HUD);
        screen.rect((0, VIEW_HEIGHT - 1, WIDTH, 2), Color::NAVY);
        self.draw_small_map(screen, Vec2::pixels(WIDTH - 48, VIEW_HEIGHT - 21));
        for (player, top) in [0, VIEW_HEIGHT].into_iter().enumerate() {
            self.draw_hud(screen, player, top);
        }
    }
}

impl Game {
    fn draw_view(&self, screen: &mut Screen, own: &Kart, top: i32) {
        let horizon = top + assets::SKY.height();
        // The view is a quarter of a turn wide.
        screen.backdrop(assets::SKY, (-own.gaze.to_turns() * (4 * WIDTH), top));
        let eye = own.at - own.gaze.direction() * BEHIND;
        let view = Perspective::new(eye, own.gaze, horizon - 3).height(ABOVE);
        screen.set_clip((0, horizon, WIDTH, top + VIEW_HEIGHT - horizon));
        screen.tiles(TRACK_GROUND).wrap_x().wrap_y().perspective(view);
        for row in 0..7 {
            screen.rect((0, horizon + row, WIDTH, 1), HAZE).alpha(22 - 3 * row);
        }

        screen.set_clip((0, top, WIDTH, VIEW_HEIGHT));
        let seen = |at: Vec2| {
            let (foot, scale) = view.project(at).filter(|&(_, scale)| scale < 2 * KART_SCALE)?;
            Some((foot, scale, 1 + (scale * 30).floor() as u8))
        };
        let trees = TRACK.objects.iter().filter(|object| object.kind == Object::Tree);
        for (foot, scale, layer) in trees.filter_map(|tree| seen(tree.area.corner)) {
            screen
                .sprite(assets::TREE, foot)
                .origin((16, 46))
                .scale(scale * fix!(0.6))
                .layer(layer);
        }
        for (player, kart) in self.karts.iter().enumerate() {
            let Some((foot, scale, layer)) = seen(kart.at) else { continue };
            // Rounded, so that a player's own kart holds still.
            let (foot, scale) =
                (foot + (fix!(0.5), fix!(0.5)), Fix::ratio((scale * 16).round(), 16 * KART_SCALE));
            let turned = (kart.heading - (kart.at - eye).angle()).to_turns();
            let side = assets::KART.frame((turned * 16).round() as u32);
            screen.ellipse(foot + (0, scale), (scale * 18, scale * 6), Color::BLACK).alpha(10);
            let sprite = screen.sprite(side, foot).origin((20, 24)).scale(scale).layer(layer);
            if player == 1 {
                sprite.palette(assets::BLUE);
            }
        }
    }

    fn draw_hud(&self, screen: &mut Screen, player: usize, top: i32) {
        let (kart, word) = (&self.karts[player], LAP.get(screen.language()));
        let (lap, speed) = (LAPS.min(kart.laps() + 1), (kart.speed * 40).round());
        screen.text(format_args!("{word} {lap}/{LAPS}"), (6, top + 5)).outline(Color::NAVY);
        screen.text(speed, (44, top + 92)).right().scale(2).outline(Color::NAVY);
        screen.text("km/h", (48, top + 106)).font(Font::Small).outline(Color::NAVY);
        let (prompt, button) = if let Some(winner) = self.winner {
            let place = screen.text(PLACES[usize::from(player != winner)], (WIDTH / 2, top + 26));
            place.center().scale(3).color(Color::YELLOW).outline(Color::NAVY);
            (AGAIN, &[Button::B])
        } else if player == 1 && !self.has_second_player {
            (JOIN, &[Button::A])
        } else {
            return;
        };
        let prompt = screen.text(prompt, (WIDTH / 2, top + 5)).buttons(button).player(player);
        prompt.center().outline(Color::NAVY);
    }

    fn draw_small_map(&self, screen: &mut Screen, at: Vec2) {
        const SHRINK: i32 = 24;
        screen.rect(Rect::at(at, TRACK.size / SHRINK).grown(2), Color::NAVY);
        screen.tiles(TRACK_GROUND).at(at).scale(Fix::ratio(1, SHRINK));
        for (kart, team) in self.karts.iter().zip(TEAMS) {
            screen.circle(at + kart.at / SHRINK, 3, Color::WHITE);
            screen.circle(at + kart.at / SHRINK, 2, team);
        }
    }
}
