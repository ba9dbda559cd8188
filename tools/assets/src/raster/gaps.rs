//! Sheets with a margin around their frames, and spacing between them.

use image::RgbaImage;
use kyotai_pictures::picture::{Image, Indexed};

/// The widest that are looked for. A name can state wider ones.
const WIDEST: u32 = 8;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Gaps {
    pub(super) margin: u32,
    pub(super) spacing: u32,
}

impl Gaps {
    /// Where each frame starts along a side, if they fill it. The last may have a gap after it.
    fn starts(self, whole: u32, frame: u32) -> Option<Vec<u32>> {
        let pitch = frame.checked_add(self.spacing).filter(|_| frame > 0)?;
        let count = (whole.checked_sub(self.margin)?.checked_add(self.spacing)?) / pitch;
        let after = whole - self.margin - (count * pitch).checked_sub(self.spacing)?;
        let fits = count > 0 && [0, self.margin, self.spacing].contains(&after);
        fits.then(|| (0..count).map(|place| self.margin + place * pitch).collect())
    }

    /// The columns and the rows of pixels that are in frames.
    fn lines(self, pixels: &RgbaImage, frame: [u32; 2]) -> Option<[Vec<u32>; 2]> {
        let lines = |whole, frame| {
            Some(self.starts(whole, frame)?.into_iter().flat_map(|at| at..at + frame).collect())
        };
        Some([lines(pixels.width(), frame[0])?, lines(pixels.height(), frame[1])?])
    }

    pub(super) fn fit(self, pixels: &RgbaImage, frame: [u32; 2]) -> bool {
        self.lines(pixels, frame).is_some()
    }

    /// Of those that fit and are all of one colour, or clear: the ones that leave the fewest frames.
    pub(super) fn find(pixels: &RgbaImage, frame: [u32; 2]) -> Option<Self> {
        let all = (0..=WIDEST)
            .flat_map(|margin| (0..=WIDEST).map(move |spacing| Self { margin, spacing }));
        let fitting = all.skip(1).filter_map(|gaps| Some((gaps, gaps.lines(pixels, frame)?)));
        let blank = fitting.filter(|(_, [columns, rows])| {
            let is_gap = |lines: &[u32], at| lines.binary_search(&at).is_err();
            is_blank(pixels, |x, y| is_gap(columns, x) || is_gap(rows, y))
        });
        let best = blank.min_by_key(|(gaps, [columns, rows])| {
            (columns.len() * rows.len(), gaps.margin + gaps.spacing)
        });
        best.map(|(gaps, _)| gaps)
    }

    /// The picture without them.
    pub(super) fn remove(self, image: Image, frame: [u32; 2]) -> Option<Image> {
        let Image { pixels, indexed } = image;
        let [columns, rows] = self.lines(&pixels, frame)?;
        let kept = rows.iter().flat_map(|&y| columns.iter().map(move |&x| (x, y)));
        let indexed = indexed.map(|Indexed { palette, indices }| {
            let indices = kept.clone().map(|(x, y)| indices[(y * pixels.width() + x) as usize]);
            Indexed { palette, indices: indices.collect() }
        });
        let colors = kept.flat_map(|at| pixels[at].0).collect();
        let pixels = RgbaImage::from_raw(columns.len() as u32, rows.len() as u32, colors)?;
        Some(Image { pixels, indexed })
    }
}

/// Whether frames that touch would each start or end with a blank line, as a cut there suggests.
pub(super) fn are_apart(pixels: &RgbaImage, [width, height]: [u32; 2]) -> bool {
    let at_edge = |at: u32, side: u32, whole: u32, inset: u32| {
        whole > side && (at + inset).is_multiple_of(side)
    };
    let (across, down) = pixels.dimensions();
    [0, 1].into_iter().any(|inset| {
        is_blank(pixels, |x, y| at_edge(x, width, across, inset) || at_edge(y, height, down, inset))
    })
}

fn is_blank(pixels: &RgbaImage, is_in: impl Fn(u32, u32) -> bool) -> bool {
    let inside = pixels.enumerate_pixels().filter(|&(x, y, _)| is_in(x, y));
    let mut colors = inside.map(|(.., pixel)| (pixel[3] > 0).then_some(*pixel));
    colors.next().is_none_or(|first| colors.all(|color| color == first))
}
