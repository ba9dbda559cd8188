use kyotai::prelude::*;

use crate::{Curtain, confirmed};

/// One update of a game whose scenes change behind a [`Curtain`].
///
/// `parts` finds the age of the present scene and the curtain. `update` runs a frame of that scene,
/// and returns the next one once it is over; the scene then stands still while the curtain shuts.
/// `enter` puts the next in its place, at an age of 0, while the screen is covered.
pub fn run_scenes<G, S, const FRAMES: u32>(
    game: &mut G,
    io: &mut Io,
    parts: impl Fn(&mut G) -> (&mut u32, &mut Curtain<S, FRAMES>),
    enter: impl FnOnce(&mut G, &mut Io, S),
    update: impl FnOnce(&mut G, &mut Io) -> Option<S>,
) {
    let (age, curtain) = parts(game);
    *age = age.saturating_add(1);
    if let Some(scene) = curtain.update() {
        *age = 0;
        enter(game, io, scene);
    } else if !curtain.is_shutting()
        && let Some(next) = update(game, io)
    {
        parts(game).1.shut(next);
    }
}

/// The frames for which a screen ignores buttons, as the player may still be pressing for the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deaf(pub u32);

impl Deaf {
    /// Whether a screen of this age listens.
    pub const fn is_over(self, age: u32) -> bool {
        age > self.0
    }

    /// As [`confirmed`], once it listens.
    pub fn confirmed(self, io: &Io, age: u32) -> bool {
        self.is_over(age) && confirmed(io)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_stands_still_until_the_next_comes_in_behind_the_curtain() {
        let mut io = kyotai_test::io_with_save(1, &[]);
        let mut game = (0, Curtain::<u8, 2>::SHUT, Vec::new());
        for _ in 0..8 {
            run_scenes(
                &mut game,
                &mut io,
                |game| (&mut game.0, &mut game.1),
                |game, _, scene| game.2.push(("enter", u32::from(scene))),
                |game, _| {
                    game.2.push(("update", game.0));
                    Deaf(2).is_over(game.0).then_some(7)
                },
            );
        }
        let update = |age| ("update", age);
        assert_eq!(game.2, [update(1), update(2), update(3), ("enter", 7), update(1), update(2)]);
    }
}
