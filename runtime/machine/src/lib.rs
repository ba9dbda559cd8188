//! Kyotai's frame step, software video chip, sound chip and replays.
