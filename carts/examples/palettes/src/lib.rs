//! Two still pictures, moved by their colours: water cycles, night falls, and each boat has a team.
#![no_std]
use kyotai::prelude::*;

kyotai::cart!(
    Game,
    id = "palettes",
    title = "Palettes",
    title_ja = "パレット",
    controls = &[Control::new(&[Button::A], "Day or night", "ひる・よる")],
);

/// The valley's entries: three each of sky, rock and leaf, the sun, and the water.
const DAY: [u32; 16] = [
    0x4c98f0, 0x78bcf8, 0xb0e0f8, 0x584058, 0x8c6860, 0xc09878, 0x1c6848, 0x38a048, 0x90d858,
    0xfff8c0, 0x3878d8, 0x4890e8, 0x68b0f0, 0xa0d8f8, 0xf0fcff, 0x68b0f0,
];
const NIGHT: [u32; 16] = [
    0x0c0c30, 0x281c58, 0x683878, 0x141028, 0x2c2444, 0x504068, 0x0c2030, 0x184048, 0x306858,
    0xe0e8ff, 0x182868, 0x203888, 0x3858b0, 0x6088d0, 0xb0c8f8, 0x3858b0,
];
const FIRST_WATER: usize = 10;
const TEAMS: [Color; 3] = [Color::RED, Color::YELLOW, Color::PURPLE];
const SHORE: i32 = 160;

/// All of the game's state.
#[derive(Clone)]
pub struct Game {
    /// The valley's colours now.
    pub palette: [Color; 16],
    is_night: bool,
    /// From 0 by day to 32.
    darkness: i32,
}

impl Cart for Game {
    const POWER_ON: Self = Game { palette: [Color::BLACK; 16], is_night: false, darkness: 0 };

    fn update(&mut self, io: &mut Io) {
        self.is_night ^= io.pad(0).pressed(Button::A);
        self.darkness = (self.darkness + if self.is_night { 1 } else { -1 }).clamp(0, 32);
        for (entry, color) in self.palette.iter_mut().enumerate() {
            *color = Color::hex(DAY[entry]).mix(Color::hex(NIGHT[entry]), self.darkness);
        }
        let water = &mut self.palette[FIRST_WATER..];
        water.rotate_right(io.frame() as usize / 4 % water.len());
    }

    fn draw(&self, screen: &mut Screen) {
        let age = screen.frame();
        screen.sprite(assets::VALLEY, (0, 0)).colors(&self.palette);

        // Each row of the lake shows a row of the valley, further up the further down it is.
        let mirrored = |row: i32| {
            let depth = row - SHORE + 1;
            let ripple = Angle::cycle(age + row as u32 * 9, 80).sin() * (1 + depth / 16);
            Vec2::from((ripple, depth * 5 / 2))
        };
        let lake = Color::hex(DAY[FIRST_WATER]).mix(Color::hex(NIGHT[FIRST_WATER]), self.darkness);
        screen.set_clip((0, SHORE, WIDTH, HEIGHT - SHORE));
        screen
            .backdrop(assets::VALLEY, (0, 0))
            .colors(&self.palette)
            .tint(lake, 14)
            .line_offsets(&mirrored);
        screen.set_clip(Rect::SCREEN);

        for (lane, team) in (0..).zip(TEAMS) {
            let [outline, wood, trim] = [0x201830, 0x8c5634, 0xd09858].map(Color::hex);
            let colors = [outline, outline, wood, trim, team, team.mix(Color::WHITE, 22)];
            let x = (age as i32 / (2 + lane) + 20 + lane * 100) % (WIDTH + 40) - 40;
            let bob = Angle::cycle(age + lane as u32 * 30, 100).sin() * 2;
            let boat = screen.sprite(assets::BOAT, (x, bob + 148 + lane * 20));
            boat.colors(&colors).tint(Color::NAVY, self.darkness / 3);
        }
    }
}
