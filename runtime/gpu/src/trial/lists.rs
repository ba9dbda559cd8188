//! Random display lists that pass the machine's checks.

use kyotai::Rng;
use kyotai_format::command::{self, Blend, Body, Bounds, Head, Op, Source};
use kyotai_format::font::RIGHT_HALF;
use kyotai_format::limits::{LIST_COMMANDS, POLYGON_CORNERS, SHAPE_REACH, TILE_SWAPS};
use kyotai_format::list::DisplayList;
use kyotai_format::rom::{AssetId, Bank, Entry, Kind};
use kyotai_machine::Banks;

use super::banks::{self, DOTS, LARGE_PALETTE, SMALL_PALETTE};

/// All that a cart can draw with.
pub(crate) const OPS: [Op; 11] = [
    Op::FILL,
    Op::SPRITE,
    Op::WARP,
    Op::TILES,
    Op::LINE,
    Op::ELLIPSE,
    Op::POLYGON,
    Op::TEXT,
    Op::PART,
    Op::PLANE,
    Op::DOTS,
];

/// Where [`Lists::piled`] puts everything.
const SPOT: Bounds = Bounds { left: 64, right: 80, top: 32, bottom: 36 };

pub(crate) struct Lists<'a> {
    rng: Rng,
    banks: &'a Banks<'a>,
    list: DisplayList,
    /// The box of the command being made.
    bounds: Bounds,
    /// Every command is as costly as its op allows.
    heaviest: bool,
    /// Commands are mostly opaque.
    hiding: bool,
}

impl<'a> Lists<'a> {
    pub(crate) fn new(seed: u64, banks: &'a Banks) -> Self {
        let (list, bounds) = (DisplayList::EMPTY, SPOT);
        Self { rng: Rng::new(seed), banks, list, bounds, heaviest: false, hiding: false }
    }

    pub(crate) fn mixed(mut self, commands: usize, insets: bool) -> DisplayList {
        for _ in 0..commands {
            let op = if insets && self.rng.chance(1, 9) { Op::INSET } else { self.any_op() };
            self.bounds = self.any_bounds();
            self.add(op);
        }
        self.list
    }

    /// Wide fills, pictures and layers over and under everything else.
    pub(crate) fn overlapping(mut self, commands: usize) -> DisplayList {
        self.hiding = true;
        for _ in 0..commands {
            let any = self.any_op();
            let op =
                *self.rng.pick(&[Op::FILL, Op::SPRITE, Op::TILES, Op::TILES, any, any]).unwrap();
            let (x, y) = (self.rng.range(-40..200), self.rng.range(0..40));
            let (width, height) = (self.rng.range(41..300), self.rng.range(1..50));
            self.bounds = Bounds::SCREEN.clip(x, y, x + width, y + height).unwrap();
            self.add(op);
        }
        self.list
    }

    pub(crate) fn piled(mut self, op: Op) -> DisplayList {
        self.heaviest = true;
        for _ in 0..=LIST_COMMANDS {
            self.add(op);
        }
        self.list
    }

    fn any_op(&mut self) -> Op {
        *self.rng.pick(&OPS).unwrap()
    }

    fn any_bounds(&mut self) -> Bounds {
        let reach = *self.rng.pick(&[3, 20, 60, 60, 400]).unwrap();
        let (x, y) = (self.rng.range(0..320), self.rng.range(0..240));
        let [left, top, right, bottom] = [(); 4].map(|()| self.rng.range(0..reach));
        Bounds::SCREEN.clip(x - left, y - top, x + right + 1, y + bottom + 1).unwrap()
    }

    /// Mostly near `usual`, and sometimes anywhere up to `limit`, or at it.
    fn number(&mut self, usual: std::ops::Range<i32>, limit: i32) -> i32 {
        match self.rng.range(0..if self.heaviest { 1 } else { 16 }) {
            1 => limit,
            2 => -limit,
            3 => self.rng.range(-limit..=limit),
            _ => self.rng.range(usual),
        }
    }

    /// A point that is mostly in or near the command's box.
    fn point(&mut self, limit: i32) -> [i32; 2] {
        let Bounds { left, right, top, bottom } = self.bounds;
        [
            self.number(i32::from(left) - 24..i32::from(right) + 4, limit),
            self.number(i32::from(top) - 24..i32::from(bottom) + 4, limit),
        ]
    }

    fn short_point(&mut self, limit: i16) -> [i16; 2] {
        self.point(limit.into()).map(|along| along as i16)
    }

    fn color(&mut self) -> u16 {
        let any = self.rng.bits() as u16;
        *self.rng.pick(&[0, 0xffff, any, any, any, any]).unwrap()
    }

    /// Now and then, an asset that the list carries.
    fn carried(&mut self, kind: Kind, bits: u8) -> Option<(AssetId, Entry)> {
        (!self.heaviest && self.rng.chance(1, 6)).then_some(())?;
        let (entry, data) = banks::carried(&mut self.rng, kind, bits);
        Some((self.list.carry(self.rng.bits() as u8, entry, &data)?, entry))
    }

    fn asset(&mut self, kind: Kind) -> (AssetId, Entry) {
        let bits = *self.rng.pick(&[4, 8, 16]).unwrap();
        if let Some(carried) = self.carried(kind, bits) {
            return carried;
        }
        let bank = *self.rng.pick(&[Bank::Cart, Bank::User]).unwrap();
        let entries = self.banks.rom(bank).entries();
        loop {
            let index = self.rng.range(0..entries.len() as i32) as usize;
            if entries[index].kind == kind {
                return (AssetId::new(bank, index as u16), entries[index]);
            }
        }
    }

    fn source(&mut self) -> (Source, Entry) {
        let (picture, entry) = self.asset(Kind::PICTURE);
        let palette = match self.rng.range(0..6) {
            1 if entry.bits != 8 => AssetId::new(Bank::Cart, SMALL_PALETTE),
            2.. if !picture.is_carried() => AssetId::NONE,
            _ => AssetId::new(Bank::User, LARGE_PALETTE),
        };
        let palette = self.carried(Kind::PALETTE, entry.bits).map_or(palette, |(id, _)| id);
        let frame = self.rng.range(0..entry.frames.into()) as u16;
        (Source { picture, frame, palette, tint: self.color() }, entry)
    }

    fn push(&mut self, body: impl Body, tail: &[u32]) {
        let mode = *self.rng.pick(&[Blend::ALPHA, Blend::ADD, Blend::SUBTRACT]).unwrap();
        let blended = Blend(mode | self.rng.range(0..=32) as u8);
        let is_opaque = self.rng.chance(if self.hiding { 3 } else { 2 }, 4);
        let blend = if is_opaque && !self.heaviest { Blend::OPAQUE } else { blended };
        let low_flags = if self.rng.chance(1, 2) { 0 } else { self.rng.range(0..=32) as u8 };
        let flags = self.rng.bits() as u8 & 0xc0 | low_flags;
        let layer = *self.rng.pick(&[0, 0, 1, 7, 255]).unwrap();
        let head = Head { op: Op::FILL, layer, blend, flags, bounds: self.bounds, words: 0 };
        if let Some(room) = self.list.push(head, body, tail.len()) {
            room.copy_from_slice(tail);
        }
    }

    fn add(&mut self, op: Op) {
        let color = self.color();
        match op {
            Op::FILL => self.push(command::Fill { color, unused: 0 }, &[]),
            Op::SPRITE => {
                let (source, at) = (self.source().0, self.short_point(i16::MAX));
                self.push(command::Sprite { source, at }, &[]);
            }
            Op::WARP | Op::PART => self.warp(op),
            Op::PLANE => self.plane(),
            Op::DOTS => self.dots(color),
            Op::TILES => self.tiles(),
            Op::LINE => {
                let width = self.number(1..6, u16::MAX.into()).unsigned_abs().max(1) as u16;
                let [from, to] = [(); 2].map(|()| self.short_point(SHAPE_REACH));
                self.push(command::Line { color, width, from, to }, &[]);
            }
            Op::ELLIPSE => {
                let ring = self.number(-8..8, u16::MAX.into()).max(0) as u16;
                let center = self.short_point(SHAPE_REACH);
                let radii = [(); 2].map(|()| self.number(0..70, SHAPE_REACH.into()).abs() as i16);
                self.push(command::Ellipse { color, ring, center, radii }, &[]);
            }
            Op::POLYGON => {
                let most = POLYGON_CORNERS as i32;
                let count = if self.heaviest { most } else { self.rng.range(3..=most) };
                let corners: Vec<u32> =
                    (0..count).map(|_| bytemuck::cast(self.short_point(SHAPE_REACH))).collect();
                self.push(command::Polygon { color, unused: 0 }, &corners);
            }
            Op::TEXT => self.text(color),
            _ => {
                let [x, y] = self.short_point(i16::MAX);
                let at = [x.saturating_sub(100), y.saturating_sub(80)];
                self.push(command::Inset { at }, &[]);
            }
        }
    }

    fn warp(&mut self, op: Op) {
        let (source, entry) = self.source();
        let (mut corner, mut size) = ([0; 2], [entry.width, entry.height]);
        for axis in (0..2).filter(|_| op == Op::PART) {
            corner[axis] = self.rng.range(0..size[axis].into()) as u16;
            size[axis] = self.rng.range(1..=(size[axis] - corner[axis]).into()) as u16;
        }
        let start = size.map(|side| self.number(-(4 << 16)..i32::from(side) << 16, i32::MAX));
        let [mut across, mut down] =
            [[(); 2]; 2].map(|step| step.map(|()| self.number(-70_000..70_000, i32::MAX)));
        if self.rng.chance(1, 3) {
            (across[1], down[0]) = (0, 0);
        }
        let warp = command::Warp { source, start, across, down };
        match op {
            Op::PART => self.push(command::Part { warp, corner, size }, &[]),
            _ => self.push(warp, &[]),
        }
    }

    /// With its swaps.
    fn tileset(&mut self) -> (Source, Vec<u32>) {
        let mut source = Source { frame: 0, ..self.source().0 };
        let swaps = self.number(-4..7, TILE_SWAPS as i32).max(0) as u16;
        let mut tile = || if self.rng.chance(1, 4) { self.rng.range(0..0x2100) } else { self.rng.range(0..9) } as u16;
        let mut swaps: Vec<u32> = (0..swaps).map(|_| bytemuck::cast([tile(), tile()])).collect();
        if self.heaviest {
            source.picture = AssetId::new(Bank::Cart, DOTS);
            swaps = (0..TILE_SWAPS as u32).map(|swap| 0x1fff - swap).collect();
        }
        (source, swaps)
    }

    fn plane(&mut self) {
        let ((source, mut tail), (layer, _)) = (self.tileset(), self.asset(Kind::LAYER));
        let swaps = tail.len() as u16;
        for _ in self.bounds.top..self.bounds.bottom {
            let start = [(); 2].map(|()| self.number(-(40 << 16)..90 << 16, i32::MAX));
            let any = [(); 2].map(|()| self.number(-150_000..150_000, i32::MAX));
            let across = *self.rng.pick(&[[1 << 16, 0], any, any]).unwrap();
            tail.extend(start.into_iter().chain(across).map(|word| word as u32));
        }
        self.push(command::Plane { source, layer, swaps }, &tail);
    }

    fn dots(&mut self, color: u16) {
        let [row_words, rows] = [4, 20].map(|most| self.rng.range(0..=most) as u8);
        let tail: Vec<_> = (0..row_words * rows)
            .map(|_| self.rng.bits() & self.rng.bits() & self.rng.bits())
            .collect();
        let (outline, at) = (self.color(), self.short_point(i16::MAX));
        let scale = self.rng.range(-6..=8).max(1) as u8;
        self.push(command::Dots { color, outline, at, missing: 0, scale, row_words, rows }, &tail);
    }

    fn tiles(&mut self) {
        let (source, mut tail) = self.tileset();
        let swaps = tail.len() as u16;
        let (layer, size) = if self.heaviest || self.rng.chance(1, 2) {
            let (layer, entry) = self.asset(Kind::LAYER);
            (layer, [entry.width, entry.height])
        } else {
            let size = [(); 2].map(|()| self.rng.range(1..12) as u16);
            for _ in 0..(size[0] * size[1]).div_ceil(2) {
                tail.push(bytemuck::cast([(); 2].map(|()| banks::cell(&mut self.rng))));
            }
            (AssetId::NONE, size)
        };
        let at = self.point(1 << 30);
        self.push(command::Tiles { source, at, layer, swaps, size }, &tail);
    }

    fn text(&mut self, color: u16) {
        let mut codes = Vec::new();
        for _ in 0..self.rng.range(0..14) {
            match self.rng.range(0..8) {
                0 => codes.push(self.rng.bits() as u16),
                1 => codes.push(RIGHT_HALF),
                2 | 3 => codes.extend([self.rng.range(0x3041..0x30f7) as u16, RIGHT_HALF]),
                4 => codes.extend([self.rng.range(0x4e00..0x4f00) as u16, RIGHT_HALF]),
                _ => codes.push(self.rng.range(0x20..0x7f) as u16),
            }
        }
        let body = command::Text {
            color,
            outline: self.color(),
            at: self.short_point(i16::MAX),
            font: self.rng.range(0..2) as u8,
            scale: self.rng.range(-6..=8).max(1) as u8,
            cells: codes.len() as u16,
        };
        codes.push(u16::from(b'#'));
        let tail: Vec<u32> =
            codes.as_chunks::<2>().0.iter().map(|&two| bytemuck::cast(two)).collect();
        self.push(body, &tail);
    }
}
