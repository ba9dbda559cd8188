//! Soft shadows, glass and mist. There is nothing to call: each picture's own alpha is drawn.
#![no_std]
use kyotai::prelude::*;

kyotai::cart!(
    Game,
    id = "translucency",
    title = "Translucency",
    title_ja = "はんとうめい",
    controls = &[Control::new(Control::DPAD, "Drift", "ただよう")],
);

const LAMP: Vec2 = Vec2::pixels(256, 82);

/// All of the game's state.
#[derive(Clone)]
pub struct Game {
    /// The point of the yard under the ghost.
    pub ghost: Vec2,
}

impl Cart for Game {
    const POWER_ON: Self = Game { ghost: Vec2::pixels(90, 196) };

    fn update(&mut self, io: &mut Io) {
        let to = self.ghost + io.pad(0).direction();
        self.ghost = Vec2::new(to.x.clamp(20, 300), to.y.clamp(170, 230));
    }

    fn draw(&self, screen: &mut Screen) {
        let age = screen.frame();
        let wave = |ahead: u32, period: u16| Angle::cycle(age + ahead, period).sin();
        screen.sprite(assets::GARDEN, (0, 0));
        screen.sprite(assets::CLOUD, ((age as i32 / 6 + 160) % 432 - 112, 30));

        // A command's own level and mode apply on top of each pixel's.
        let rise = wave(0, 120) * 5;
        screen.sprite(assets::SHADOW, self.ghost).centered().alpha(26 - rise.floor());
        screen.sprite(assets::GHOST, self.ghost - (0, rise + 14)).origin((20, 52));
        screen.sprite(assets::GLOW, LAMP).centered().lighten(22 + (wave(0, 50) * 2).floor());

        for number in 0..4 {
            let x = wave(number * 40, 200) * 12 + 40 + number as i32 * 62;
            let y = HEIGHT - ((age / 2 + 60 + number * 107) % 280) as i32;
            screen.sprite(assets::BUBBLE, (x, y));
        }
    }
}
