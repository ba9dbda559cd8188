//! Sound as it plays: an engine that follows the speed, lamps on the beat, and a cave that echoes.
#![no_std]
use kyotai::prelude::*;

kyotai::cart!(
    Game,
    id = "voices",
    title = "Voices",
    title_ja = "サウンド",
    controls = &[
        Control::new(Control::DPAD, "Drive", "はしる"),
        Control::new(&[Button::A], "Horn", "クラクション"),
        Control::new(&[Button::B], "Engine on or off", "エンジン"),
    ],
);

const TOP_SPEED: Fix = fix!(2.5);
const PULL: Fix = fix!(0.04);
const CAVE_MOUTH: i32 = 170;

/// All of the game's state.
#[derive(Clone)]
pub struct Game {
    /// The music's beat. `draw` cannot ask for it, so it is kept here.
    pub beat: Fix,
    x: Fix,
    speed: Fix,
    engine: EffectId,
}

impl Cart for Game {
    const POWER_ON: Self =
        Game { beat: Fix::ZERO, x: fix!(40), speed: Fix::ZERO, engine: EffectId::NONE };
    const ECHO_FRAMES: u8 = 13;

    fn boot(&mut self, io: &mut Io) {
        io.music(assets::THEME);
        self.switch_engine(io);
    }

    fn update(&mut self, io: &mut Io) {
        let pad = io.pad(0);
        if pad.pressed(Button::A) {
            io.play(assets::SFX_HORN).pan_to(self.x);
        }
        if pad.pressed(Button::B) {
            self.switch_engine(io);
        }
        let wanted = if self.is_running() { pad.direction().x * TOP_SPEED } else { Fix::ZERO };
        self.speed = self.speed.approach(wanted, PULL);
        self.x = (self.x + self.speed).clamp(fix!(24), fix!(296));

        let effort = self.speed.abs() / TOP_SPEED;
        io.bend(self.engine, effort * 14);
        io.set_volume(self.engine, fix!(0.5) + effort / 2);
        io.set_pan(self.engine, (self.x - WIDTH / 2) / (WIDTH / 2));

        let depth = ((self.x - CAVE_MOUTH) / 60).clamp(Fix::ZERO, Fix::ONE);
        io.echo(Self::ECHO_FRAMES, depth * fix!(0.6), fix!(0.45));
        io.mute_tracks(if depth > 0 { "C" } else { "" });
        self.beat = io.music_beat().unwrap_or_default();
    }

    fn draw(&self, screen: &mut Screen) {
        screen.sprite(assets::HILL, (0, 0));
        let glow = 24 - (self.beat.fract() * 20).floor();
        for lamp in 0..4 {
            let at = (190 + 34 * lamp, 128);
            screen.line((at.0, 104), at, Color::GRAY);
            if lamp == self.beat.floor() % 4 {
                screen.circle(at, 20, Color::ORANGE).lighten(glow / 2);
                screen.circle(at, 6, Color::YELLOW);
            } else {
                screen.circle(at, 5, Color::BROWN);
            }
        }
        let shake = if self.is_running() { screen.frame() / 4 % 2 } else { 0 };
        screen.sprite(assets::ROVER.frame(shake), (self.x, 180)).centered().scale(2);
        screen.text(Phrase::new("Horn", "クラクション"), (8, 220)).buttons(&[Button::A]);
        screen.text(Phrase::new("Engine", "エンジン"), (312, 220)).right().buttons(&[Button::B]);
    }
}

impl Game {
    fn is_running(&self) -> bool {
        self.engine != EffectId::NONE
    }

    fn switch_engine(&mut self, io: &mut Io) {
        if self.is_running() {
            io.silence(self.engine);
            self.engine = EffectId::NONE;
        } else {
            self.engine = io.play(assets::SFX_ENGINE).priority(9).handle();
        }
    }
}
