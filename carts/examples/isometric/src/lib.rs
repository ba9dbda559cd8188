//! An isometric map. Its tiles' properties set the pace, and its objects bring their own pictures.
#![no_std]
use assets::{ISLAND, ISLAND_GROUND, Object};
use kyotai::prelude::*;

kyotai::cart!(
    Game,
    id = "isometric",
    title = "Isometric",
    title_ja = "クォータービュー",
    controls = &[Control::new(Control::DPAD, "Walk", "あるく")],
);

/// All of the game's state.
#[derive(Clone)]
pub struct Game {
    /// Where the hero stands.
    pub feet: Vec2,
    /// The worth of the mushrooms that were picked.
    pub score: i32,
    steps: u32,
    faces_left: bool,
    /// By their places in the map's objects.
    is_picked: [bool; ISLAND.objects.len()],
}

impl Cart for Game {
    const POWER_ON: Self = Game {
        feet: ISLAND.objects[0].area.corner,
        score: 0,
        steps: 0,
        faces_left: false,
        is_picked: [false; ISLAND.objects.len()],
    };

    fn update(&mut self, io: &mut Io) {
        // The floor is seen from the side, so a step up the screen is half as long.
        let step = io.pad(0).direction() * Vec2::new(fix!(1.5), fix!(0.75)) * pace_at(self.feet);
        if step != Vec2::ZERO && is_free(self.feet + step) {
            self.feet += step;
            self.steps += 1;
        }
        if step.x != 0 {
            self.faces_left = step.x < 0;
        }
        let (column, row) = ISLAND.cell_at(self.feet);
        for (object, is_picked) in ISLAND.objects.iter().zip(&mut self.is_picked) {
            if let Object::Mushroom { worth } = object.kind
                && !*is_picked
                && ISLAND.cell_at(object.pivot()) == (column, row)
            {
                *is_picked = true;
                self.score += worth;
                io.play(assets::SFX_PICK);
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(ISLAND.background.unwrap_or(Color::NAVY));
        screen.set_camera(self.feet - (WIDTH / 2, HEIGHT / 2));
        screen.map(ISLAND);
        // What stands lower on the screen is nearer, so it goes on a higher layer.
        let layer = |feet: Vec2| ((feet.y - self.feet.y).floor() / 2 + 128).clamp(1, 254) as u8;
        for (object, _) in ISLAND.objects.iter().zip(self.is_picked).filter(|(_, is)| !is) {
            screen.set_layer(layer(object.pivot()));
            screen.object(object);
        }
        screen.set_layer(layer(self.feet));
        screen.ellipse(self.feet, (9, 3), Color::BLACK).alpha(8);
        let hero = assets::HERO.frame(self.steps / 6);
        screen.sprite(hero, self.feet).origin((10, 16)).flip_x_if(self.faces_left);

        screen.set_camera(Vec2::ZERO);
        screen.set_layer(u8::MAX);
        screen.text(format_args!("★{}", self.score), (8, 6)).scale(2).outline(Color::NAVY);
        screen.text(ISLAND.properties().title, (WIDTH - 8, 8)).right().outline(Color::NAVY);
    }
}

/// Water has none.
fn pace_at(point: Vec2) -> Fix {
    let (column, row) = ISLAND.cell_at(point);
    ISLAND.tile_properties(ISLAND_GROUND.tile(column, row)).pace
}

fn is_free(point: Vec2) -> bool {
    let mut obstacles = ISLAND.objects.iter().filter(|object| object.kind == Object::Obstacle);
    let cell = ISLAND.cell_at(point);
    pace_at(point) > 0 && obstacles.all(|object| ISLAND.cell_at(object.pivot()) != cell)
}
