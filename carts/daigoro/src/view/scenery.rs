//! Skies, the three bands of parallax, and the props behind the action.

use kyotai::prelude::*;
use kyotai_kit::ease;

use super::{FLOOR, weather};
use crate::assets;
use crate::rules::Stage;

/// The top of each band, the row from which the next one hides it, and its share of the camera's
/// movement. Hidden rows are not drawn, which a board's budget needs.
const BANDS: [(i32, i32, Fix); 3] =
    [(56, 160, fix!(0.125)), (104, 200, fix!(0.25)), (160, HEIGHT, fix!(0.5))];
/// The far band hides the sky from here down.
const HORIZON: i32 = 128;
/// Unbroken level ground hides everything from here down.
pub(super) const UNDER_FLOOR: i32 = FLOOR + 8;
const SKY_STRIPES: i32 = 16;
/// Clouds and stars repeat after this many pixels.
const SKY_WIDTH: i32 = 448;
/// Level ground: a row of surface tiles over two of earth.
const LANE: [Tile; 24] = {
    let frames = [1, 1, 22, 1, 1, 1, 31, 1, 9, 14, 9, 9, 9, 30, 9, 9, 9, 9, 9, 15, 9, 9, 9, 9];
    let (mut tiles, mut cell) = ([Tile::EMPTY; 24], 0);
    while cell < tiles.len() {
        tiles[cell] = Tile::new(frames[cell]);
        cell += 1;
    }
    tiles
};

/// What a place has besides its sky and its bands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Air {
    Clear,
    Starry,
    /// The sea stands for the nearest band.
    Seaside,
    Hot,
    Water,
}

/// The look of a place.
pub(crate) struct Scenery {
    /// Overhead, and at the horizon.
    sky: [Color; 2],
    air: Air,
    clouds: Sheet,
    bands: &'static [Sprite],
    tiles: Sheet,
    /// By the number of the map's `Prop`.
    props: &'static [Sprite],
}

pub(crate) const MEADOW: Scenery = Scenery {
    sky: [Color::hex(0x58b4f8), Color::hex(0xc8f0ff)],
    air: Air::Clear,
    clouds: assets::MEADOW_CLOUD,
    bands: &[assets::MEADOW_FAR, assets::MEADOW_MID, assets::MEADOW_NEAR],
    tiles: assets::MEADOW_TILES,
    props: &[
        assets::MEADOW_TREE,
        assets::MEADOW_DOGHOUSE,
        assets::MEADOW_SIGNPOST,
        assets::MEADOW_WINDMILL,
    ],
};
const CANDY: Scenery = Scenery {
    sky: [Color::hex(0xb098e8), Color::hex(0xffe0c8)],
    air: Air::Clear,
    clouds: assets::CANDY_CLOUD,
    bands: &[assets::CANDY_FAR, assets::CANDY_MID, assets::CANDY_NEAR],
    tiles: assets::CANDY_TILES,
    props: &[
        assets::CANDY_TREE,
        assets::CANDY_LOLLIPOP,
        assets::CANDY_ICE_CREAM,
        assets::CANDY_BALLOON,
    ],
};
pub(crate) const CASTLE: Scenery = Scenery {
    sky: [Color::hex(0x282868), Color::hex(0xb880c8)],
    air: Air::Starry,
    clouds: assets::CASTLE_CLOUD,
    bands: &[assets::CASTLE_FAR, assets::CASTLE_MID, assets::CASTLE_NEAR],
    tiles: assets::CASTLE_TILES,
    props: &[
        assets::CASTLE_SERVER,
        assets::CASTLE_ANTENNA,
        assets::CASTLE_BANNER,
        assets::CASTLE_ANTENNA,
    ],
};
pub(crate) const COAST: Scenery = Scenery {
    sky: [Color::hex(0x6888e0), Color::hex(0xffc8a0)],
    air: Air::Seaside,
    clouds: assets::CANDY_CLOUD,
    bands: &[assets::COAST_FAR, assets::COAST_MID],
    tiles: assets::COAST_TILES,
    props: &[assets::COAST_PALM, assets::COAST_PARASOL, assets::COAST_BOARD],
};
const VOLCANO: Scenery = Scenery {
    sky: [Color::hex(0x381840), Color::hex(0xf08060)],
    air: Air::Hot,
    clouds: assets::VOLCANO_CLOUD,
    bands: &[assets::VOLCANO_FAR, assets::VOLCANO_MID, assets::VOLCANO_NEAR],
    tiles: assets::VOLCANO_TILES,
    props: &[assets::VOLCANO_TREE, assets::VOLCANO_CRYSTALS, assets::VOLCANO_WARNING],
};
const DEEP: Scenery = Scenery {
    sky: [Color::hex(0x48b8d8), Color::hex(0x2860a8)],
    air: Air::Water,
    clouds: assets::DEEP_CLOUD,
    bands: &[assets::DEEP_FAR, assets::DEEP_MID, assets::DEEP_NEAR],
    tiles: assets::DEEP_TILES,
    props: &[assets::DEEP_KELP, assets::DEEP_CORAL, assets::DEEP_WRECK],
};
const LAIR: Scenery = Scenery { sky: [Color::hex(0x101840), Color::hex(0x205090)], ..DEEP };
/// The meadow on the morning after.
pub(crate) const DAWN: Scenery = Scenery {
    sky: [Color::hex(0xf890a8), Color::hex(0xfff0b0)],
    clouds: assets::CANDY_CLOUD,
    ..MEADOW
};

pub(crate) const fn of(stage: Stage) -> &'static Scenery {
    match stage {
        Stage::Meadow => &MEADOW,
        Stage::Candy => &CANDY,
        Stage::Castle | Stage::Roof => &CASTLE,
        Stage::Coast => &COAST,
        Stage::Volcano => &VOLCANO,
        Stage::Deep => &DEEP,
        Stage::Lair => &LAIR,
    }
}

impl Scenery {
    /// Fills the screen with all that lies behind the stage, as the camera sees it.
    pub(crate) fn draw_distance(&self, screen: &mut Screen) {
        self.draw_distance_between(screen, 0, HEIGHT);
    }

    /// The same between two rows. Whatever follows is clipped at the first of them too.
    pub(super) fn draw_distance_between(&self, screen: &mut Screen, first_row: i32, last_row: i32) {
        let clip = Rect::pixels(0, first_row, WIDTH, HEIGHT - first_row);
        screen.set_clip(clip);
        let camera = screen.camera();
        screen.set_camera((0, 0));
        self.draw_sky(screen, camera.x.floor());
        screen.set_camera(camera);
        let age = screen.frame();
        let (period, reach) = if self.air == Air::Hot { (50, 1) } else { (150, 3) };
        let ripple =
            |row: i32| Vec2::new(ease::sway(age + row as u32 * 4, period, reach), Fix::ZERO);
        for (depth, (&band, (top, bottom, share))) in self.bands.iter().zip(BANDS).enumerate() {
            screen.set_clip((0, top, WIDTH, bottom.min(last_row) - top));
            let band = screen.backdrop(band, (0, top)).parallax((share, 0));
            if matches!((self.air, depth), (Air::Hot, 0) | (Air::Water, 1)) {
                band.line_offsets(&ripple);
            }
        }
        screen.set_clip(clip);
        match self.air {
            Air::Seaside => weather::draw_sea(screen, last_row),
            Air::Hot => weather::draw_embers(screen),
            Air::Water => weather::draw_shafts_and_bubbles(screen),
            Air::Clear | Air::Starry => {}
        }
    }

    fn draw_sky(&self, screen: &mut Screen, scroll: i32) {
        let is_open = matches!(self.air, Air::Seaside | Air::Hot | Air::Water);
        let horizon = if is_open { weather::SEA_TOP } else { HORIZON };
        let (age, height) = (screen.frame(), horizon / SKY_STRIPES);
        for stripe in 0..SKY_STRIPES {
            let color = self.sky[0].mix(self.sky[1], stripe * 32 / (SKY_STRIPES - 1));
            screen.rect((0, stripe * height, WIDTH, height), color);
        }
        if self.air == Air::Starry {
            for star in 0..28 {
                let at = ((star * star * 37 + star * 61) % WIDTH, star * 29 % 84);
                let side = if (age / 16 + star as u32).is_multiple_of(7) { 2 } else { 1 };
                screen.rect((at.0, at.1, side, side), Color::hex(0xfff4d8));
            }
            screen.sprite(assets::CASTLE_MOON, (252, 28));
        }
        let drift = scroll / 16 + (age / 12) as i32;
        for (cloud, (x, y)) in (0..).zip([(40, 26), (190, 44), (290, 18), (370, 50)]) {
            screen.sprite(self.clouds.frame(cloud), ((x - drift).rem_euclid(SKY_WIDTH) - 64, y));
        }
    }

    pub(super) fn draw_prop(&self, screen: &mut Screen, number: usize, feet: Vec2) {
        let (prop, age) = (self.props[number], screen.frame());
        let lift =
            if prop == assets::CANDY_BALLOON { ease::sway(age, 220, 5) + 90 } else { Fix::ZERO };
        screen.sprite(prop, feet - (0, lift)).origin((prop.width() / 2, prop.height()));
        if prop == assets::MEADOW_WINDMILL {
            screen
                .sprite(assets::MEADOW_BLADES, feet - (0, 58))
                .centered()
                .rotate(Angle::cycle(age, 420));
        }
    }

    /// Endless level ground, after so many frames of running along it.
    pub(crate) fn draw_lane(&self, screen: &mut Screen, frames: u32) {
        // Every band, and the clouds, have come round together after this far.
        let scroll = (frames % (SKY_WIDTH as u32 * 8)) as i32 * 2;
        screen.set_camera((scroll, 0));
        self.draw_distance_between(screen, 0, UNDER_FLOOR);
        for place in scroll / SKY_WIDTH..=scroll / SKY_WIDTH + 1 {
            self.draw_prop(screen, 0, Vec2::pixels(place * SKY_WIDTH + 36, FLOOR));
        }
        screen.grid(self.tiles, &LANE, 8).at((0, FLOOR)).wrap_x();
        screen.set_camera((0, 0));
    }
}
