//! What `draw` draws with.

mod art;
mod face;
mod lettering;
mod map;
mod panel;
mod perspective;
mod pixels;
mod plane;
mod pose;
mod prompt;
mod shape;
mod sprite;
mod staggered;
mod text;
mod tiles;
#[cfg(all(feature = "transcript", not(feature = "sandbox")))]
pub(crate) mod transcript;
mod words;
mod wrap;

use bytemuck::Zeroable;
use kyotai_format::command::{self, Blend, Body, Bounds, FULL, Head, Op};
use kyotai_format::input::{Prompts, View};
use kyotai_format::list::DisplayList;
use kyotai_format::rom::{AssetId, Entry, Kind};

pub use perspective::Perspective;
pub use staggered::Staggered;
pub use words::{Phrase, Words};

use crate::host::{ButtonNames, HostScreen};
use crate::{Color, Language, Rect, UserFolder, Vec2};

/// What a [`Draw`] can hold. A cart seldom needs to name these.
pub mod drawing {
    pub use super::art::Drawable;
    pub use super::face::Face;
    pub use super::panel::PanelShape;
    pub use super::pixels::{Pixel, Pixels};
    pub use super::shape::{EllipseShape, LineShape, PolygonShape, RectShape};
    pub use super::sprite::SpriteShape;
    pub use super::text::TextShape;
    pub use super::tiles::TilesShape;
}

/// In place of a palette for which the list had no room. No list is long enough to hold it.
const UNCARRIED: AssetId = AssetId(AssetId::NONE.0 - 1);

/// Builds the display list of one frame.
///
/// Each drawing call returns a [`Draw`], whose methods adjust it. Higher layers are drawn over
/// lower ones, and within a layer later calls over earlier ones. What is wholly off the screen
/// costs nothing. Past 2,048 commands, 48 KiB or 16 screens of pixels, calls are dropped and
/// counted on the meter: see [`protect`](Self::protect).
///
/// ```
/// # use kyotai::prelude::*;
/// # fn draw(screen: &mut Screen, hero: Sprite, at: Vec2, score: u32) {
/// screen.clear(Color::NAVY);
/// screen.set_camera(at - (160, 120));
/// screen.ellipse(at, (8, 3), Color::BLACK).alpha(12);
/// screen.sprite(hero, at).origin((8, 16)).flip_x();
/// screen.set_camera((0, 0));
/// screen.text(format_args!("{score:06}"), (312, 8)).right().outline(Color::BLACK);
/// # }
/// ```
pub struct Screen {
    list: DisplayList,
    view: View,
    button_names: Option<&'static ButtonNames>,
    frame: u32,
    pub(crate) user: UserFolder,
    camera: (i32, i32),
    world_camera: (i32, i32),
    /// `None` when the clip window is wholly off the screen.
    clip: Option<Bounds>,
    layer: u8,
}

impl Screen {
    /// Fills the clip window, on the present layer.
    pub fn clear(&mut self, color: Color) {
        self.cover(color, Blend::OPAQUE);
    }

    /// Lays a colour over the clip window, at a level from 0 to 32: for fades.
    pub fn fade(&mut self, color: Color, level: i32) {
        self.cover(color, Blend(Blend::ALPHA | self::level(level)));
    }

    /// As [`fade`](Self::fade), but much fainter for a player who asked for less flashing.
    pub fn flash(&mut self, color: Color, level: i32) {
        self.fade(color, if self.view.calm { level.min(FULL.into()) / 4 } else { level });
    }

    fn cover(&mut self, color: Color, blend: Blend) {
        self.fill(Style { layer: self.layer, blend }, [0, 0, crate::WIDTH, crate::HEIGHT], color);
    }

    /// Puts this point of the world at the top left of the screen, for the calls that follow.
    pub fn set_camera(&mut self, at: impl Into<Vec2>) {
        self.camera = at.into().floor();
        if self.camera != (0, 0) {
            self.world_camera = self.camera;
        }
    }

    /// Where the camera is.
    pub const fn camera(&self) -> Vec2 {
        Vec2::pixels(self.camera.0, self.camera.1)
    }

    /// Jolts the camera until it is next set, unless the player asked for less shake.
    pub fn shake(&mut self, by: impl Into<Vec2>) {
        if !self.view.calm {
            self.set_camera(self.camera() + by.into());
        }
    }

    /// Keeps the calls that follow inside this part of the screen; the camera does not move it.
    /// [`Rect::SCREEN`] undoes it.
    pub fn set_clip(&mut self, window: impl Into<Rect>) {
        let [left, top, right, bottom] = edges(window.into(), (0, 0));
        self.clip = Bounds::SCREEN.clip(left, top, right, bottom);
    }

    /// Sets the layer of the calls that follow. A frame starts on layer 0.
    pub const fn set_layer(&mut self, layer: u8) {
        self.layer = layer;
    }

    /// Keeps an eighth of the list for this layer and those above it, for the rest of the frame: 256
    /// commands, 6 KiB and two screens of pixels. When there is too much to draw, what is lower is
    /// then dropped first.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, sparks: &[Vec2], score: u32) {
    /// const HUD: u8 = 9;
    /// screen.protect(HUD);
    /// for &spark in sparks {
    ///     screen.circle(spark, 2, Color::YELLOW);
    /// }
    /// screen.text(score, (8, 8)).layer(HUD);
    /// # }
    /// ```
    pub fn protect(&mut self, layer: u8) {
        self.list.protect(layer);
    }

    /// The player's language. A [`Phrase`] follows it by itself.
    pub const fn language(&self) -> Language {
        self.view.language
    }

    /// Whether this player, from 0, is at this screen. All are, except over a network.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// # fn draw(screen: &mut Screen, cards: [u32; 2]) {
    /// for (player, x) in [(0, 80), (1, 240)] {
    ///     if screen.is_here(player) {
    ///         screen.text(cards[player], (x, 200));
    ///     }
    /// }
    /// # }
    /// ```
    pub fn is_here(&self, player: usize) -> bool {
        self.view.prompts.get(player).is_some_and(|&style| style != Prompts::Away)
    }

    /// Updates so far: a clock for things that only blink or sway.
    pub const fn frame(&self) -> u32 {
        self.frame
    }

    /// The player's own files and pictures.
    pub const fn user_folder(&self) -> UserFolder {
        self.user
    }

    fn draw<S: Shape>(&mut self, shape: S) -> Draw<'_, S> {
        Draw { style: Style { layer: self.layer, blend: Blend::OPAQUE }, screen: self, shape }
    }

    /// The pixel of the screen that shows a point of the world.
    #[inline]
    fn place(&self, at: Vec2) -> (i32, i32) {
        (at.x.floor() - self.camera.0, at.y.floor() - self.camera.1)
    }

    /// What can be seen of the box with these edges.
    #[inline]
    fn visible(&self, style: Style, [left, top, right, bottom]: [i32; 4]) -> Option<Bounds> {
        self.clip.filter(|_| style.blend.level() > 0)?.clip(left, top, right, bottom)
    }

    #[inline]
    fn push<B: Body>(
        &mut self,
        style: Style,
        flags: u8,
        bounds: Bounds,
        body: B,
        tail_words: usize,
    ) -> Option<&mut [u32]> {
        let Style { layer, blend } = style;
        self.list.push(
            Head { op: Op::FILL, layer, blend, flags, bounds, words: 0 },
            body,
            tail_words,
        )
    }

    /// Puts a palette of `len` colours in the list: these, and then black.
    fn carry_colors(&mut self, style: Style, colors: &[Color], len: u16) -> Option<AssetId> {
        let entry = Entry { kind: Kind::PALETTE, len: u32::from(len) * 2, ..Entry::zeroed() };
        let colors = &colors[..colors.len().min(len.into())];
        self.list.carry(style.layer, entry, bytemuck::cast_slice(colors))
    }

    fn fill(&mut self, style: Style, edges: [i32; 4], color: Color) {
        if let Some(bounds) = self.visible(style, edges) {
            self.push(style, 0, bounds, command::Fill { color: color.0, unused: 0 }, 0);
        }
    }
}

impl HostScreen for Screen {
    const BLANK: Self = Self {
        list: DisplayList::EMPTY,
        view: View::DEFAULT,
        button_names: None,
        frame: 0,
        user: UserFolder::new(&[]),
        camera: (0, 0),
        world_camera: (0, 0),
        clip: None,
        layer: 0,
    };

    fn begin(&mut self, view: View, frame: u32) {
        self.list.clear();
        (self.view, self.frame, self.layer) = (view, frame, 0);
        (self.camera, self.world_camera, self.clip) = ((0, 0), (0, 0), Some(Bounds::SCREEN));
    }

    fn begin_over(&mut self, view: View, frame: u32) {
        (self.view, self.frame, self.layer) = (view, frame, u8::MAX);
        (self.camera, self.clip) = ((0, 0), Some(Bounds::SCREEN));
    }

    fn name_buttons(&mut self, names: Option<&'static ButtonNames>) {
        self.button_names = names;
    }

    fn list(&self) -> &DisplayList {
        &self.list
    }

    fn list_mut(&mut self) -> &mut DisplayList {
        &mut self.list
    }

    fn world_camera(&self) -> (i32, i32) {
        self.world_camera
    }

    fn inset(&mut self, at: Vec2, halved: bool) {
        let style = Style { layer: self.layer, blend: Blend::OPAQUE };
        let ((x, y), shift) = (self.place(at), u8::from(halved));
        let edges = [x, y, x + (crate::WIDTH >> shift), y + (crate::HEIGHT >> shift)];
        if let Some(bounds) = self.visible(style, edges) {
            let body = command::Inset { at: [x as i16, y as i16] };
            self.push(style, command::HALVED * shift, bounds, body, 0);
        }
    }
}

/// The left, top, right and bottom edges of a box, in pixels from `origin`.
fn edges(area: Rect, origin: (i32, i32)) -> [i32; 4] {
    let ((x, y), (width, height)) = (area.corner.floor(), area.size.floor());
    let (x, y) = (x - origin.0, y - origin.1);
    [x, y, x + width, y + height]
}

pub(crate) fn level(level: i32) -> u8 {
    level.clamp(0, FULL.into()) as u8
}

mod sealed {
    #[derive(Clone, Copy)]
    pub struct Style {
        pub(in crate::screen) layer: u8,
        pub(in crate::screen) blend: super::Blend,
    }

    pub trait Shape {
        fn emit(&self, screen: &mut super::Screen, style: Style);
    }
}
use sealed::{Shape, Style};

/// Something about to be drawn. It joins the display list at the end of the statement.
///
/// Levels run from 0, none, to 32, full; others are clamped.
///
/// ```
/// # use kyotai::prelude::*;
/// # fn draw(screen: &mut Screen, ghost: Sprite, at: Vec2) {
/// screen.sprite(ghost, at).alpha(20).layer(2);
/// screen.circle(at, 24, Color::CYAN).lighten(8).layer(1);
/// # }
/// ```
pub struct Draw<'a, S: Shape> {
    screen: &'a mut Screen,
    style: Style,
    shape: S,
}

impl<S: Shape> Draw<'_, S> {
    /// On this layer instead of the screen's present one.
    #[inline]
    pub fn layer(mut self, layer: u8) -> Self {
        self.style.layer = layer;
        self
    }

    /// Translucent: invisible at 0, and solid at 32.
    #[inline]
    pub fn alpha(self, level: i32) -> Self {
        self.blend(Blend::ALPHA, level)
    }

    /// Added to what is under it, like light.
    #[inline]
    pub fn lighten(self, level: i32) -> Self {
        self.blend(Blend::ADD, level)
    }

    /// Subtracted from what is under it.
    #[inline]
    pub fn darken(self, level: i32) -> Self {
        self.blend(Blend::SUBTRACT, level)
    }

    /// Names a palette from the state. If the list has no room for it, nothing is drawn.
    fn carry_colors(&mut self, colors: &[Color], len: u16) -> AssetId {
        self.screen.carry_colors(self.style, colors, len).unwrap_or(UNCARRIED)
    }

    #[inline]
    fn blend(mut self, mode: u8, level: i32) -> Self {
        self.style.blend = Blend(mode | self::level(level));
        self
    }
}

impl<S: Shape> Drop for Draw<'_, S> {
    #[inline]
    fn drop(&mut self) {
        self.shape.emit(self.screen, self.style);
    }
}
