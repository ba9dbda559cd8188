//! The video chip as docs/machine.md states it: one pixel at a time, in 64 bits, with no short cuts.

use kyotai_format::command::{self, Blend, Body, Command, Op, Source};
use kyotai_format::font::RIGHT_HALF;
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_format::rom::{AssetId, Bank, Kind, cell};
use kyotai_machine::{Banks, Frame, Scene};

type Point = [i64; 2];
/// A colour, and its own level.
type Texel = (u16, u16);

pub(crate) fn draw(scene: Scene, cart: Option<&Frame>) -> Box<Frame> {
    let (mut commands, mut rest) = (Vec::new(), scene.words());
    while let Some(command) = Command::at(rest) {
        commands.push(command);
        rest = &rest[command.head.words.into()..];
    }
    commands.sort_by_key(|command| command.head.layer);

    let mut frame = Box::new([[0; WIDTH]; HEIGHT]);
    for command in commands {
        let (bounds, shown) = (command.head.bounds, Shown { command, banks: scene.banks(), cart });
        for y in bounds.top..bounds.bottom {
            for x in bounds.left..bounds.right {
                if let Some((color, level)) = shown.color([x.into(), y.into()]) {
                    let level = u16::from(command.head.blend.level()) * level / 32;
                    let pixel = &mut frame[usize::from(y)][usize::from(x)];
                    *pixel = blend(*pixel, color, Blend(command.head.blend.mode() | level as u8));
                }
            }
        }
    }
    frame
}

/// Applies `channel` to the reds, the greens and the blues of `colors`.
fn by_channel<const N: usize>(colors: [u16; N], channel: impl Fn([i64; N]) -> i64) -> u16 {
    [(11, 31), (5, 63), (0, 31)].into_iter().fold(0, |sum, (shift, most): (u16, i64)| {
        let value = channel(colors.map(|color| i64::from(color >> shift) & most));
        sum | (value.clamp(0, most) as u16) << shift
    })
}

fn blend(under: u16, color: u16, blend: Blend) -> u16 {
    let level = i64::from(blend.level());
    by_channel([under, color], |[under, color]| match blend.mode() {
        Blend::ALPHA => (color * level + under * (32 - level)) / 32,
        Blend::ADD => under + color * level / 32,
        _ => under - color * level / 32,
    })
}

fn wide(point: [impl Into<i64>; 2]) -> Point {
    point.map(Into::into)
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

fn within([x, y]: Point, [width, height]: Point) -> bool {
    (0..width).contains(&x) && (0..height).contains(&y)
}

struct Shown<'a> {
    command: Command<'a>,
    banks: &'a Banks<'a>,
    cart: Option<&'a Frame>,
}

impl<'a> Shown<'a> {
    fn body<B: Body>(&self) -> (&'a B, &'a [u32]) {
        self.command.body().unwrap()
    }

    fn flag(&self, flag: u8) -> bool {
        self.command.head.flags & flag != 0
    }

    fn color(&self, pixel: Point) -> Option<Texel> {
        match self.command.head.op {
            Op::SPRITE => self.sprite(pixel),
            Op::WARP => self.warp(pixel),
            Op::PART => self.part(pixel),
            Op::TILES => self.tiles(pixel),
            Op::PLANE => self.plane(pixel),
            _ => self.solid(pixel).map(|color| (color, 32)),
        }
    }

    fn solid(&self, pixel: Point) -> Option<u16> {
        match self.command.head.op {
            Op::FILL => Some(self.body::<command::Fill>().0.color),
            Op::DOTS => self.dots(pixel),
            Op::CARRY => None,
            Op::LINE => self.line(pixel),
            Op::ELLIPSE => self.ellipse(pixel),
            Op::POLYGON => self.polygon(pixel),
            Op::TEXT => self.text(pixel),
            _ => self.inset(pixel),
        }
    }

    fn size(&self, source: Source) -> Point {
        let entry = self.banks.get(source.picture, Kind::PICTURE).unwrap().entry;
        wide([entry.width, entry.height])
    }

    fn texel(&self, source: Source, [x, y]: Point) -> Option<Texel> {
        let picture = self.banks.get(source.picture, Kind::PICTURE).unwrap();
        let entry = picture.entry;
        if !within([x, y], self.size(source)) || source.frame >= entry.frames {
            return None;
        }
        let row = usize::from(source.frame) * usize::from(entry.height) + y as usize;
        let colors = entry.stride() * usize::from(entry.height) * usize::from(entry.frames);
        let number = row * entry.stride() * 8 / usize::from(entry.bits) + x as usize;
        let levels = picture.data.get(colors.next_multiple_of(4) + number / 2);
        let level = levels.map_or(32, |two| 2 * u16::from(two >> (number % 2 * 4) & 15) + 2);
        let (row, x) = (&picture.data[row * entry.stride()..], x as usize);
        let value = match entry.bits {
            4 => u16::from(row[x / 2] >> (x % 2 * 4) & 15),
            8 => u16::from(row[x]),
            _ => u16::from_le_bytes([row[2 * x], row[2 * x + 1]]),
        };
        if u32::from(value) == entry.key {
            return None;
        }
        let own = AssetId(source.picture.0 & 0xc000 | entry.link as u16);
        let palette = if source.palette == AssetId::NONE { own } else { source.palette };
        let color = match entry.bits {
            16 => value,
            _ => self.banks.get(palette, Kind::PALETTE).unwrap().halves()[usize::from(value)],
        };
        let tint_level = self.command.head.flags & command::TINT_LEVEL;
        Some((blend(color, source.tint, Blend(Blend::ALPHA | tint_level)), level))
    }

    fn flipped(&self, source: Source, place: Point, flips: [bool; 2]) -> Point {
        let size = self.size(source);
        [0, 1].map(|axis| if flips[axis] { size[axis] - 1 - place[axis] } else { place[axis] })
    }

    fn sprite(&self, pixel: Point) -> Option<Texel> {
        let &command::Sprite { source, at } = self.body().0;
        let flips = [self.flag(command::FLIP_X), self.flag(command::FLIP_Y)];
        self.texel(source, self.flipped(source, minus(pixel, wide(at)), flips))
    }

    fn in_box(&self, pixel: Point) -> Point {
        let bounds = self.command.head.bounds;
        minus(pixel, [bounds.left.into(), bounds.top.into()])
    }

    fn warped(&self, warp: &command::Warp, pixel: Point) -> Point {
        let ([start, across, down], [x, y]) =
            ([warp.start, warp.across, warp.down].map(wide), self.in_box(pixel));
        [0, 1].map(|axis| i64::from((start[axis] + x * across[axis] + y * down[axis]) as i32 >> 16))
    }

    fn warp(&self, pixel: Point) -> Option<Texel> {
        let warp = self.body::<command::Warp>().0;
        self.texel(warp.source, self.warped(warp, pixel))
    }

    fn part(&self, pixel: Point) -> Option<Texel> {
        let command::Part { warp, corner, size } = self.body().0;
        let [x, y] = Some(self.warped(warp, pixel)).filter(|&place| within(place, wide(*size)))?;
        self.texel(warp.source, [x + i64::from(corner[0]), y + i64::from(corner[1])])
    }

    fn tiles(&self, pixel: Point) -> Option<Texel> {
        let (tiles, tail) = self.body::<command::Tiles>();
        let (swaps, inline) = tail.split_at(tiles.swaps.into());
        let cells: &[u16] = match tiles.layer {
            AssetId::NONE => bytemuck::cast_slice(inline),
            layer => self.banks.get(layer, Kind::LAYER).unwrap().halves(),
        };
        self.layer(tiles.source, swaps, cells, wide(tiles.size), minus(pixel, wide(tiles.at)))
    }

    fn plane(&self, pixel: Point) -> Option<Texel> {
        let (plane, tail) = self.body::<command::Plane>();
        let (swaps, walks) = tail.split_at(plane.swaps.into());
        let [x, y] = self.in_box(pixel);
        let command::Walk { start, across } = bytemuck::cast_slice(walks)[y as usize];
        let place = [0, 1].map(|axis| (wide(start)[axis] + x * wide(across)[axis]) >> 16 & 0xffff);
        let layer = self.banks.get(plane.layer, Kind::LAYER).unwrap();
        let size = wide([layer.entry.width, layer.entry.height]);
        self.layer(plane.source, swaps, layer.halves(), size, place)
    }

    fn layer(
        &self,
        source: Source,
        swaps: &[u32],
        cells: &[u16],
        size: Point,
        place: Point,
    ) -> Option<Texel> {
        let side = self.size(source);
        let wraps = [self.flag(command::WRAP_X), self.flag(command::WRAP_Y)];
        let [column, row] = [0, 1].map(|axis| {
            let number = place[axis].div_euclid(side[axis]);
            if wraps[axis] { number.rem_euclid(size[axis]) } else { number }
        });
        if !within([column, row], size) {
            return None;
        }
        let contents = cells[(row * size[0] + column) as usize];
        let tile = Some(contents & cell::TILE).filter(|&tile| tile != 0)?;
        let swap = swaps.iter().find(|&&swap| swap as u16 == tile);
        let frame = swap.map_or(tile, |swap| (swap >> 16) as u16).checked_sub(1)?;

        let flips = [cell::FLIP_X, cell::FLIP_Y].map(|flip| contents & flip != 0);
        let inside = [0, 1].map(|axis| place[axis].rem_euclid(side[axis]));
        let [x, y] = self.flipped(source, inside, flips);
        let transposed = contents & cell::FLIP_DIAGONAL != 0 && side[0] == side[1];
        self.texel(Source { frame, ..source }, if transposed { [y, x] } else { [x, y] })
    }

    fn line(&self, pixel: Point) -> Option<u16> {
        let line = self.body::<command::Line>().0;
        let [run, rise] = minus(wide(line.to), wide(line.from));
        let turn = |[x, y]: Point| if run.abs() < rise.abs() { [y, x] } else { [x, y] };
        let mut ends = [turn(wide(line.from)), turn(wide(line.to))];
        ends.sort();
        let ([along, across], [length, rise]) =
            (minus(turn(pixel), ends[0]), minus(ends[1], ends[0]));
        let steps = length.max(1);
        let middle = rise.signum() * ((2 * along * rise.abs() + steps) / (2 * steps));
        let width = i64::from(line.width);
        within([along, across - middle + (width - 1) / 2], [length + 1, width])
            .then_some(line.color)
    }

    fn ellipse(&self, pixel: Point) -> Option<u16> {
        let ellipse = self.body::<command::Ellipse>().0;
        let [x, y] = minus(pixel, wide(ellipse.center)).map(i64::abs);
        let inside = |[a, b]: Point| {
            a >= 0 && y <= b && x * x + (y * (2 * a + 1) / (2 * b + 1)).pow(2) <= a * a + a
        };
        let (radii, ring) = (wide(ellipse.radii), i64::from(ellipse.ring));
        let hollow = ring > 0 && inside(minus(radii, [ring; 2]));
        (inside(radii) && !hollow).then_some(ellipse.color)
    }

    fn polygon(&self, pixel: Point) -> Option<u16> {
        let (polygon, tail) = self.body::<command::Polygon>();
        let corners: &[[i16; 2]] = bytemuck::cast_slice(tail);
        let crosses = |&at: &usize| {
            let mut ends = [wide(corners[at]), wide(corners[(at + 1) % corners.len()])];
            ends.sort_by_key(|end| end[1]);
            let ([x, y], [run, fall]) = (minus(pixel, ends[0]), minus(ends[1], ends[0]));
            (0..fall).contains(&y) && (2 * x + 1) * fall >= (2 * y + 1) * run
        };
        ((0..corners.len()).filter(crosses).count() % 2 == 1).then_some(polygon.color)
    }

    fn text(&self, pixel: Point) -> Option<u16> {
        let text = self.body::<command::Text>().0;
        let dot = minus(pixel, wide(text.at)).map(|along| along.div_euclid(text.scale.into()));
        self.inked(dot, [text.color, text.outline], |dot| self.ink(dot))
    }

    fn dots(&self, pixel: Point) -> Option<u16> {
        let (dots, words) = self.body::<command::Dots>();
        let dot = minus(pixel, wide(dots.at)).map(|along| along.div_euclid(dots.scale.into()));
        let (width, height) = (32 * i64::from(dots.row_words), dots.rows.into());
        self.inked(dot, [dots.color, dots.outline], |[x, y]| {
            within([x, y], [width, height])
                && words[((y * width + x) / 32) as usize] << (x % 32) >> 31 != 0
        })
    }

    fn inked(
        &self,
        [x, y]: Point,
        [color, outline]: [u16; 2],
        ink: impl Fn(Point) -> bool,
    ) -> Option<u16> {
        if ink([x, y]) {
            return Some(color);
        }
        let beside_ink = || (0..9).any(|n| ink([x + n % 3 - 1, y + n / 3 - 1]));
        (self.flag(command::OUTLINED) && beside_ink()).then_some(outline)
    }

    fn ink(&self, [x, y]: Point) -> bool {
        let (text, tail) = self.body::<command::Text>();
        let codes: &[u16] = bytemuck::cast_slice(tail);
        let font =
            self.banks.get(AssetId::new(Bank::System, text.font.into()), Kind::FONT).unwrap();
        let [width, height] = wide([font.entry.width, font.entry.height]);
        if !within([x, y], [width * i64::from(text.cells), height]) {
            return false;
        }
        let first_cell = x / width - i64::from(codes[(x / width) as usize] == RIGHT_HALF);
        let Some(&code) = codes.get(first_cell as usize) else { return false };
        let (data, [high, low]) = (font.halves(), code.to_be_bytes().map(usize::from));
        let glyph = data[256 + usize::from(data[high]) * 256 + low];
        let row = data[(i64::from(font.entry.link) + i64::from(glyph) * height + y) as usize];
        row << (x - first_cell * width) & 0x8000 != 0
    }

    fn inset(&self, pixel: Point) -> Option<u16> {
        let step = 1 + i64::from(self.flag(command::HALVED));
        let at = wide(self.body::<command::Inset>().0.at);
        let [x, y] = minus(pixel, at).map(|along| along * step);
        let cart = self.cart.filter(|_| within([x, y], [WIDTH as i64, HEIGHT as i64]))?;
        let four = [0, 1, 2, 3]
            .map(|n| cart[(y + n / 2 * (step - 1)) as usize][(x + n % 2 * (step - 1)) as usize]);
        Some(by_channel(four, |values| values.iter().sum::<i64>() / 4))
    }
}
