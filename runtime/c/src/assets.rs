//! The assets behind the handles in `assets.h`, which count each table from 1.

use kyotai::drawing::Face;
use kyotai::host::{sprite_asset, user_sprite};
use kyotai::{Font, Map, Palette, Rect, Screen, Sheet, Sound, Sprite, TileLayer, Typeface, Vec2};

use crate::Memory;
use crate::values::{Answer, Argument};

/// A cart's assets, by their kinds.
#[allow(missing_docs, reason = "the names say it all")]
pub struct Assets {
    pub sprites: &'static [Sheet],
    pub palettes: &'static [Palette],
    pub fonts: &'static [Typeface],
    pub sounds: &'static [Sound],
    pub layers: &'static [TileLayer],
    pub slices: &'static [Rect],
    pub maps: &'static [&'static dyn AnyMap],
}

/// A cart's classes of tile.
pub trait Class: Copy + Sync {
    /// The value of its `CLASS_*`.
    fn number(self) -> i32;
}

/// A [`Map`], whatever its classes are.
#[allow(missing_docs, reason = "they are the map's own")]
pub trait AnyMap: Sync {
    fn layers(&self) -> &'static [TileLayer];
    fn class(&self, column: i32, row: i32) -> i32;
    fn cell_at(&self, point: Vec2) -> (i32, i32);
    fn cell_area(&self, column: i32, row: i32) -> Rect;
    fn draw(&self, screen: &mut Screen);
    fn draw_with_objects(&self, screen: &mut Screen);
    fn draw_object(&self, screen: &mut Screen, number: usize);
}

impl<C: Class, O: Copy + Sync> AnyMap for Map<C, O> {
    fn layers(&self) -> &'static [TileLayer] {
        self.layers
    }

    fn class(&self, column: i32, row: i32) -> i32 {
        self.class(column, row).map_or(0, C::number)
    }

    fn cell_at(&self, point: Vec2) -> (i32, i32) {
        self.cell_at(point)
    }

    fn cell_area(&self, column: i32, row: i32) -> Rect {
        self.cell_area(column, row)
    }

    fn draw(&self, screen: &mut Screen) {
        screen.map(*self);
    }

    fn draw_with_objects(&self, screen: &mut Screen) {
        screen.map_with_objects(*self);
    }

    fn draw_object(&self, screen: &mut Screen, number: usize) {
        self.objects.get(number).inspect(|object| screen.object(object));
    }
}

pub(crate) fn entry<T>(
    memory: &Memory,
    table: &'static [T],
    number: u32,
    kind: &str,
) -> &'static T {
    let found = table.get((number as usize).wrapping_sub(1));
    found.unwrap_or_else(|| memory.stop(format_args!("this is given no {kind}")))
}

impl Argument for Sound {
    const C: &str = "KySound";

    fn take(memory: &Memory, raw: u32) -> Self {
        *entry(memory, memory.program.assets.sounds, raw, "sound")
    }
}

impl Argument for Palette {
    const C: &str = "KyPalette";

    fn take(memory: &Memory, raw: u32) -> Self {
        *entry(memory, memory.program.assets.palettes, raw, "palette")
    }
}

/// The console's two come first.
pub(crate) enum AnyFont {
    System(Font),
    Own(Typeface),
}

impl AnyFont {
    pub(crate) fn face(self) -> Face {
        match self {
            Self::System(font) => font.into(),
            Self::Own(own) => own.into(),
        }
    }
}

impl Argument for AnyFont {
    const C: &str = "KyFont";

    fn take(memory: &Memory, raw: u32) -> Self {
        match Font::ALL.get(raw as usize) {
            Some(&font) => Self::System(font),
            None => Self::Own(*entry(memory, memory.program.assets.fonts, raw - 1, "font")),
        }
    }
}

/// A `KyMap` starts with its number.
pub(crate) struct NumberedMap {
    number: u32,
    pub(crate) map: &'static dyn AnyMap,
}

impl Argument for NumberedMap {
    const C: &str = "const KyMap *";

    fn take(memory: &Memory, raw: u32) -> Self {
        let number = memory.read(raw);
        Self { number, map: *entry(memory, memory.program.assets.maps, number, "map") }
    }
}

/// A number in the table of layers, or a map's number above the place of one among its own.
#[derive(Clone, Copy)]
pub(crate) struct LayerHandle(u32);

impl LayerHandle {
    pub(crate) fn of(map: &NumberedMap, place: usize) -> Self {
        Self(if place < map.map.layers().len() { map.number << 16 | place as u32 } else { 0 })
    }

    pub(crate) fn get(self, memory: &Memory) -> &'static TileLayer {
        let assets = memory.program.assets;
        match (self.0 >> 16, self.0 & 0xffff) {
            (0, number) => entry(memory, assets.layers, number, "layer"),
            (map, place) => {
                entry(memory, entry(memory, assets.maps, map, "layer").layers(), place + 1, "layer")
            }
        }
    }
}

/// Its low half is a number in the table of sprites, and its high half 1 more than a frame, or 0 for
/// the whole sheet. The player's pictures are their place in the user bank, under their size.
#[derive(Clone, Copy)]
pub(crate) struct SpriteHandle(u32);

impl SpriteHandle {
    pub(crate) const NONE: Self = Self(0);
    const USERS: u32 = 0x8000;

    pub(crate) fn of_user(sprite: Sprite) -> Self {
        let size = (sprite.width() << 8 | sprite.height()) as u32;
        Self(size << 16 | Self::USERS | sprite_asset(sprite).index() as u32)
    }

    /// The asset compiler puts every tileset in the table.
    pub(crate) fn of_tileset(memory: &Memory, tileset: Sheet) -> Self {
        let place = memory.program.assets.sprites.iter().position(|&sheet| sheet == tileset);
        Self(place.map_or(0, |place| place as u32 + 1))
    }

    pub(crate) fn sheet(self, memory: &Memory) -> Sheet {
        if self.0 & Self::USERS == 0 {
            return *entry(memory, memory.program.assets.sprites, self.0 & 0xffff, "sprite");
        }
        let size = ((self.0 >> 24) as u16, (self.0 >> 16) as u8 as u16);
        Sheet::__new(user_sprite((self.0 % Self::USERS) as u16, size), 1, &[])
    }

    /// The handle of the frame that `choose` takes from its sheet.
    pub(crate) fn choose(self, memory: &Memory, choose: impl FnOnce(Sheet) -> Sprite) -> Self {
        if self.0 & Self::USERS != 0 {
            return self;
        }
        Self((u32::from(choose(self.sheet(memory)).__frame()) + 1) << 16 | self.0 & 0xffff)
    }

    /// What it shows after so many updates.
    pub(crate) fn shown(self, memory: &Memory, age: u32) -> Sprite {
        let sheet = self.sheet(memory);
        match ((self.0 >> 16) as u16).checked_sub(1).filter(|_| self.0 & Self::USERS == 0) {
            Some(frame) => sheet.frame(0).__at_frame(frame),
            None => sheet.looped(age),
        }
    }
}

crate::values::words! {
    LayerHandle = "KyLayer", |raw| Self(raw), |it| it.0;
    SpriteHandle = "KySprite", |raw| Self(raw), |it| it.0;
}
