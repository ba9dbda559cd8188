//! The timing of frames.

use kyotai_format::limits::FRAME_RATE;

/// A frame, and the updates that it is shown for.
pub(crate) type Step = (u16, u16);

/// Steps for frames that last so many milliseconds. The rounding does not add up along them.
pub(crate) fn steps(frames: impl IntoIterator<Item = (u16, u32)>) -> Vec<Step> {
    let (mut milliseconds, mut updates) = (0, 0);
    let step = |(frame, duration): (u16, u32)| {
        milliseconds += u64::from(duration);
        let end = (milliseconds * u64::from(FRAME_RATE) + 500) / 1000;
        let shown = end.saturating_sub(updates).clamp(1, u16::MAX.into());
        updates += shown;
        (frame, shown as u16)
    };
    frames.into_iter().map(step).collect()
}
