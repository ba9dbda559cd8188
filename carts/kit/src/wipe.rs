use kyotai::prelude::*;

const SLAT: i32 = 16;
const BLOCK: i32 = 20;
const COLUMNS: i32 = WIDTH / BLOCK;
const ROWS: i32 = HEIGHT / BLOCK;

/// Draws [`Wipe::Slats`].
pub fn wipe(screen: &mut Screen, color: Color, shut: Fix) {
    Wipe::Slats.draw(screen, color, shut);
}

/// A way to cover the screen. Each is at most 192 opaque boxes that fill no pixel twice, and so
/// costs a board far less than a fade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wipe {
    /// Upright slats that close from the left.
    Slats,
    /// Two doors that slide to the middle.
    Doors,
    /// A circle that closes on this column and row of the screen.
    Iris(i16, i16),
    /// Squares that grow, in a wave from the top left corner.
    Tiles,
    /// Paint that runs down.
    Drips,
    /// Bands that come from the left and the right by turns.
    Weave,
    /// A path that winds in from the edge.
    Spiral,
    /// Blocks in a scattered order.
    Crumble,
    /// A stage curtain with a scalloped hem.
    Drape,
}

impl Wipe {
    /// Draws it, wherever the camera is: open at 0 and shut at 1.
    #[inline]
    pub fn draw(self, screen: &mut Screen, color: Color, shut: Fix) {
        let corner = screen.camera();
        if shut >= 1 {
            screen.rect(Rect::SCREEN.moved(corner), color);
        } else if shut > 0 {
            self.boxes(shut, &mut |x, y, width, height| {
                screen.rect(Rect::pixels(x, y, width, height).moved(corner), color);
            });
        }
    }

    // Inlined, a cart holds only the styles that it names.
    #[inline(always)]
    fn boxes(self, shut: Fix, fill: Fill) {
        match self {
            Self::Slats => slats(shut, fill),
            Self::Doors => doors(shut, fill),
            Self::Iris(x, y) => iris(shut, (x.into(), y.into()), fill),
            Self::Tiles => tiles(shut, fill),
            Self::Drips => drips(shut, fill),
            Self::Weave => weave(shut, fill),
            Self::Spiral => spiral(shut, fill),
            Self::Crumble => crumble(shut, fill),
            Self::Drape => drape(shut, fill),
        }
    }
}

/// Takes a box's left, top, width and height.
type Fill<'a> = &'a mut dyn FnMut(i32, i32, i32, i32);

/// How much of its `length` a piece has grown, if it starts `delay` late and the last starts `most`.
fn grown(shut: Fix, length: i32, delay: i32, most: i32) -> i32 {
    ((shut * (length + most)).round() - delay).clamp(0, length)
}

fn slats(shut: Fix, fill: Fill) {
    for slat in 0..WIDTH / SLAT {
        fill(slat * SLAT, 0, grown(shut, SLAT, slat, WIDTH / SLAT), HEIGHT);
    }
}

fn doors(shut: Fix, fill: Fill) {
    let width = grown(shut, WIDTH / 2, 0, 0);
    fill(0, 0, width, HEIGHT);
    fill(WIDTH - width, 0, width, HEIGHT);
}

fn iris(shut: Fix, (x, y): (i32, i32), fill: Fill) {
    const BAND: i32 = 3;
    let (x, y) = (x.clamp(0, WIDTH), y.clamp(0, HEIGHT));
    let widest = (x.max(WIDTH - x).pow(2) + y.max(HEIGHT - y).pow(2)).isqrt() + 2;
    let radius = widest - grown(shut, widest, 0, 0);
    for top in (0..HEIGHT).step_by(BAND as usize) {
        let half = (radius.pow(2) - (top + 1 - y).pow(2)).max(0).isqrt();
        let right = (x + half).min(WIDTH);
        fill(0, top, (x - half).max(0), BAND);
        fill(right, top, WIDTH - right, BAND);
    }
}

fn tiles(shut: Fix, fill: Fill) {
    for block in 0..COLUMNS * ROWS {
        let (column, row) = (block % COLUMNS, block / COLUMNS);
        let side = grown(shut, BLOCK, column + row, COLUMNS + ROWS);
        let margin = (BLOCK - side) / 2;
        fill(column * BLOCK + margin, row * BLOCK + margin, side, side);
    }
}

fn drips(shut: Fix, fill: Fill) {
    const DRIP: i32 = 8;
    const SPREAD: i32 = 101;
    for drip in 0..WIDTH / DRIP {
        fill(drip * DRIP, 0, DRIP, grown(shut, HEIGHT, drip * drip * 37 % SPREAD, SPREAD));
    }
}

fn weave(shut: Fix, fill: Fill) {
    let width = grown(shut, WIDTH, 0, 0);
    for row in 0..ROWS {
        fill(row % 2 * (WIDTH - width), row * BLOCK, width, BLOCK);
    }
}

fn spiral(shut: Fix, fill: Fill) {
    const PATH: i32 = 30;
    let mut left = grown(shut, WIDTH * HEIGHT / PATH, 0, 0);
    let mut take = |most: i32| {
        let length = left.min(most);
        left -= length;
        length
    };
    for edge in (0..HEIGHT / 2).step_by(PATH as usize) {
        let (right, bottom) = (WIDTH - edge, HEIGHT - edge);
        let (across, down) = (right - edge, bottom - edge - 2 * PATH);
        fill(edge, edge, take(across), PATH);
        fill(right - PATH, edge + PATH, PATH, take(down));
        let back = take(across);
        fill(right - back, bottom - PATH, back, PATH);
        let up = take(down);
        fill(edge, bottom - PATH - up, PATH, up);
    }
}

fn crumble(shut: Fix, fill: Fill) {
    // The powers of 5 run through every number from 1 to 192, modulo 193.
    let mut power = 1;
    for _ in 0..grown(shut, COLUMNS * ROWS, 0, 0) {
        power = power * 5 % (COLUMNS * ROWS + 1);
        fill((power - 1) % COLUMNS * BLOCK, (power - 1) / COLUMNS * BLOCK, BLOCK, BLOCK);
    }
}

fn drape(shut: Fix, fill: Fill) {
    const STRIP: i32 = 4;
    const SWAG: i32 = 20;
    for strip in 0..WIDTH / STRIP {
        let lift = (2 * (strip % SWAG) + 1 - SWAG).pow(2) / 12;
        fill(strip * STRIP, 0, STRIP, grown(shut, HEIGHT, lift, SWAG * SWAG / 12));
    }
}

#[cfg(test)]
mod tests {
    use super::Wipe::*;
    use super::*;

    /// How many times each pixel is filled.
    fn cover(wipe: Wipe, shut: Fix) -> Vec<u8> {
        let (mut pixels, mut boxes) = (vec![0; (WIDTH * HEIGHT) as usize], 0);
        wipe.boxes(shut, &mut |x, y, width, height| {
            boxes += 1;
            for start in (y..y + height).map(|row| (row * WIDTH + x) as usize) {
                pixels[start..start + width as usize].iter_mut().for_each(|count| *count += 1);
            }
        });
        assert!(boxes <= 192, "{wipe:?}");
        pixels
    }

    #[test]
    fn every_style_shuts_steadily_in_its_own_way_and_fills_no_pixel_twice() {
        let all = [
            Slats,
            Doors,
            Iris(160, 120),
            Iris(-9, 999),
            Tiles,
            Drips,
            Weave,
            Spiral,
            Crumble,
            Drape,
        ];
        for (place, &wipe) in all.iter().enumerate() {
            let steps = [0, 1, 2, 3, 4].map(|step| cover(wipe, Fix::ratio(step, 4)));
            assert!(steps[0].iter().all(|&count| count == 0), "{wipe:?}");
            assert!(steps[4].iter().all(|&count| count == 1), "{wipe:?}");
            assert!(steps.is_sorted_by(|one, next| one.iter().zip(next).all(|(a, b)| a <= b)));
            for &other in &all[..place] {
                let theirs = cover(other, fix!(0.5));
                let unlike = theirs.iter().zip(&steps[2]).filter(|(a, b)| a != b).count();
                assert!(unlike > theirs.len() / 20, "{wipe:?} and {other:?}");
            }
        }
    }
}
