use kyotai::prelude::*;

const OUTLINE: Color = Color::hex(0x201828);

/// A prize. The better one is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// The easiest.
    Bronze,
    /// The next.
    Silver,
    /// The best.
    Gold,
}

impl Medal {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// What it is called.
    pub const fn name(self) -> Phrase {
        match self {
            Self::Bronze => Phrase::new("Bronze", "銅メダル"),
            Self::Silver => Phrase::new("Silver", "銀メダル"),
            Self::Gold => Phrase::new("Gold", "金メダル"),
        }
    }

    /// Draws it on a ribbon, in 15 by 20 pixels, with the middle of its disc on `at`. It has one,
    /// two or three notches, to be told apart without colour.
    pub fn draw(self, screen: &mut Screen, at: impl Into<Vec2>) {
        let at: Vec2 = at.into();
        let [shade, metal, shine, ribbon] = match self {
            Self::Bronze => [0x804020, 0xc87838, 0xf0b078, 0x38a058],
            Self::Silver => [0x687090, 0xb8c0d8, 0xffffff, 0x3868d8],
            Self::Gold => [0xb87010, 0xf8c828, 0xfff8b0, 0xd83040],
        }
        .map(Color::hex);
        screen.rect(Rect::pixels(-4, -12, 9, 7).moved(at), OUTLINE);
        screen.rect(Rect::pixels(-3, -11, 7, 6).moved(at), ribbon);
        screen.rect(Rect::pixels(0, -11, 1, 6).moved(at), Color::WHITE);
        screen.circle(at, 7, OUTLINE);
        screen.circle(at, 6, shade);
        screen.circle(at - (1, 1), 5, shine);
        screen.circle(at, 5, metal);
        let rank = self as i32;
        for notch in 0..=rank {
            screen.rect(Rect::pixels(2 * notch - rank, -2, 1, 5).moved(at), shade);
        }
    }

    /// Draws the place of one that is still to be won.
    pub fn draw_missing(screen: &mut Screen, at: impl Into<Vec2>, color: Color) {
        screen.circle(at.into(), 6, color).border(1);
    }
}

/// What each [`Medal`] takes. Everything is a score: points, or a [`Time::score`]. A game saves its
/// best score, and the medal follows from that.
///
/// ```
/// # use kyotai::prelude::*;
/// use kyotai_kit::{Medal, Medals};
///
/// const MEADOW: Medals = Medals::seconds([60, 40, 30]);
/// let time = Time::frames(40 * 60);
/// assert_eq!(MEADOW.earned(time.score()), Some(Medal::Silver));
/// assert_eq!(MEADOW.next(time.score()), Some(Medal::Gold));
/// assert_eq!(Time::of_score(MEADOW.goal(Medal::Gold)), Some(Time::frames(1800)));
/// assert_eq!(MEADOW.earned(Time::frames(3601).score()), None);
/// assert_eq!(Medals::points([10, 20, 30]).next(30), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals([u32; 3]);

impl Medals {
    /// The least scores for bronze, silver and gold. It panics unless each is harder than the last.
    pub const fn points(goals: [u32; 3]) -> Self {
        assert!(goals[0] < goals[1] && goals[1] < goals[2], "each medal is harder than the last");
        Self(goals)
    }

    /// The longest times for bronze, silver and gold.
    pub const fn times([bronze, silver, gold]: [Time; 3]) -> Self {
        Self::points([bronze.score(), silver.score(), gold.score()])
    }

    /// The same in whole seconds.
    pub const fn seconds([bronze, silver, gold]: [u32; 3]) -> Self {
        Self::times([Time::frames(bronze * 60), Time::frames(silver * 60), Time::frames(gold * 60)])
    }

    /// The score that just earns it.
    pub const fn goal(self, medal: Medal) -> u32 {
        self.0[medal as usize]
    }

    /// The best that this score earns.
    pub fn earned(self, score: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.goal(medal))
    }

    /// The easiest that it does not.
    pub fn next(self, score: u32) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| score < self.goal(medal))
    }
}
