//! The kinds of work, and their prices.
//!
//! The prices are a least-squares fit to QEMU's counts, over the frames of the bundled carts, the
//! examples, and random scenes of each command. The tests of `kyotai fit` hold them to its totals.

use core::ops::AddAssign;

macro_rules! prices {
    ($($(#[$about:meta])* $work:ident = $price:literal,)*) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Work { $($(#[$about])* $work,)* }

        const PRICES: &[u32] = &[$($price,)*];
    };
}

// In hundredths of an instruction.
prices! {
    Fuel = 24,
    /// Past what a usual frame burns.
    BusyFuel = 38,

    ListedCommand = 24_500,

    CommandInStrip = 19_500,
    /// Of a wide picture, which may be read to find what it hides.
    CoverPixel = 46,

    Span = 3730,
    FilledPixel = 44,
    FadedPixel = 550,
    /// Added or subtracted.
    LitPixel = 1240,
    LineStep = 3390,
    EllipseRow = 7840,
    PolygonRow = 17_700,
    /// In the box of a text, at the font's own size.
    TextDot = 507,
    OutlinedDot = 920,
    ScaledDot = 260,
    BlendedDot = 312,
    TextRow = 18_300,

    /// A sprite's part of a strip, or a tile's.
    Blit = 4390,
    BlitRow = 1950,
    /// A run of eight pixels.
    ClearRun = 1120,
    SolidRun4 = 2300,
    SolidRun8 = 3910,
    SolidRun16 = 2630,
    /// Each of its pixels is tested.
    MixedRun = 5450,
    KeyedRun = 454,
    /// Beyond the last whole run.
    OddPixel = 1970,
    /// These three are on top of reading the pixel.
    AlphaPixel = 998,
    AddedPixel = 2050,
    /// With any other tint or blend.
    PaintedPixel = 3620,

    WarpRow = 18_900,
    /// In the box, whether or not the picture is there.
    WarpPixel = 865,
    ScaledPixel = 578,
    RotatedPixel = 1650,
    /// Drawn from its number, as a part's and a plane's are.
    NumberedPixel = 3760,
    TranslucentPixel = 4910,
    /// The same, in a whole run with no tint and the usual blend.
    SoftPixel = 2350,
    TinyTilePixel = 6610,
    PlanePixel = 4320,
    CopiedPlanePixel = 2490,
    PlaneCell = 17_500,
    LayerPart = 70_300,
    /// Empty or not. The fit gives its sum with the next; the split is judged from the loop.
    Cell = 1500,
    /// On top of that.
    FilledCell = 11_000,
    RepeatedRun = 2080,

    /// Each of these is for a whole frame.
    Mix = 2_150_000,
    Track = 254_000,
    Voice = 1_810_000,
    Pulse = 1_140_000,
    Saw = 553_000,
    Sine = 718_000,
    Sample = 2_570_000,
    Noise = 582_000,
    LowPass = 668_000,
    HighPass = 347_000,
    Panned = 483_000,
    Echo = 2_180_000,
    Tracker = 2_500_000,
    TrackerVoice = 3_000_000,
}

/// The cost of some work.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bill(u64);

impl Bill {
    pub(crate) fn of(work: Work, count: u32) -> Self {
        Self(u64::from(PRICES[work as usize]) * u64::from(count))
    }

    pub(crate) fn add(&mut self, work: Work, count: u32) {
        *self += Self::of(work, count);
    }

    pub(super) fn instructions(self) -> u32 {
        (self.0 / 100) as u32
    }
}

impl AddAssign for Bill {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}
