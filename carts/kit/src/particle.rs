use kyotai::prelude::*;

/// A puff, a spark or a piece of something: the data of a task that only decorates.
#[derive(Clone, Copy, Debug)]
pub struct Particle {
    sheet: Sheet,
    velocity: Vec2,
    gravity: Fix,
    age: u16,
    frames: u16,
    tumbles: bool,
}

impl Particle {
    /// Plays `sheet` once over so many frames, where it is.
    pub const fn new(sheet: Sheet, frames: u16) -> Self {
        Self { sheet, velocity: Vec2::ZERO, gravity: Fix::ZERO, age: 0, frames, tumbles: false }
    }

    /// Drifting, and slowed by the air.
    #[must_use]
    pub fn drifting(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// Thrown: it falls, and turns as it goes.
    #[must_use]
    pub fn thrown(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), gravity: fix!(0.25), tumbles: true, ..self }
    }

    /// Copies that drift outwards at `speed`, evenly spread round a circle.
    pub fn burst(self, count: u16, speed: Fix) -> impl Iterator<Item = Self> {
        (0..count).map(move |ray| {
            let way = Angle::cycle(ray.into(), count) + Angle::degrees(20);
            self.drifting(way.direction() * speed)
        })
    }

    /// Moves `at` on by a frame, and says whether the particle lives on.
    pub fn update(&mut self, at: &mut Vec2) -> bool {
        *at += self.velocity;
        self.velocity.y += self.gravity;
        if !self.tumbles {
            self.velocity *= fix!(0.92);
        }
        self.age += 1;
        self.age < self.frames
    }

    /// Draws it centred on `at`.
    pub fn draw(&self, screen: &mut Screen, at: Vec2) {
        let frame = u32::from(self.age) * self.sheet.frames() / u32::from(self.frames.max(1));
        let turn = if self.tumbles { self.velocity.x.signum() * i32::from(self.age) } else { 0 };
        screen.sprite(self.sheet.frame(frame), at).centered().rotate(Angle::degrees(turn * 14));
    }
}
