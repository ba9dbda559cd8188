//! What anyone sees and hears.

use kyotai::prelude::*;
use kyotai_test::{Console, Loudness};

use super::*;
use crate::rules::REACTOR;
use crate::{assets, iso};

/// The mean red, green and blue of five by five pixels, out of 31.
fn patch(picture: &kyotai_test::Picture, middle: Vec2) -> [u16; 3] {
    let (x, y) = middle.floor();
    let pixels = (0..25).map(|n| picture.pixel((x + n % 5 - 2) as usize, (y + n / 5 - 2) as usize));
    let sums = pixels.map(Color::bits).fold([0; 3], |[red, green, blue], bits| {
        [red + (bits >> 11), green + (bits >> 6 & 31), blue + (bits & 31)]
    });
    sums.map(|sum| sum / 25)
}

#[test]
fn player_reactor_and_enemy_each_have_a_hue_and_outshine_the_ground() {
    let mut world = arena();
    let (stand, lair) = (REACTOR.moved(-2, 2), REACTOR.moved(2, -2));
    world.field.players[0].spot = Spot::new(stand.center(), 1);
    world.wave.phase = Phase::Fight;
    world.wave.age = 100;
    let mite = spawn(&mut world, Species::Mite, lair);
    let hills = [(Material::Soil, 9), (Material::Stone, 11), (Material::Crystal, 13)];
    let tops = hills.map(|(material, x)| {
        pile(&mut world, Cell::new(x, 22 - x), material, 4);
        iso::middle(Cell::new(x, 22 - x), 4).into()
    });
    let core = enemy(&world, mite).spot(lair.center(), 0).pixel() - (0, 2);
    let places =
        [core, Spot::new(REACTOR.center(), 5).pixel(), world.field.players[0].chest().pixel()];
    let camera = world.camera;
    let mut console = start(Course::FiveWaves, seeded(0));
    console.wait(20);
    console.cart_mut().world = world;
    let picture = console.picture();
    let ground = tops.map(|top: Vec2| patch(&picture, top - camera));
    let brightest = ground.as_flattened().iter().max();
    // In the order of the channels: red, green, blue.
    for (hue, place) in places.into_iter().enumerate() {
        let color = patch(&picture, place - camera);
        assert_eq!(color.iter().max(), Some(&color[hue]), "{color:?}");
        assert!(Some(&color[hue]) > brightest, "{color:?} on {ground:?}");
    }
}

#[test]
fn the_font_has_every_character_of_the_words() {
    let words = include_str!("../text.rs").chars();
    for character in words.filter(|it| it.is_alphanumeric() || !it.is_ascii()) {
        assert!(assets::LETTERS.has(character), "{character}");
    }
}

#[test]
fn each_tune_is_as_loud_as_the_others_and_in_stereo() {
    let [waves, colossus] = [Course::FiveWaves, Course::Colossus].map(|it| start(it, seeded(0)));
    let heard = [Console::new(), waves, colossus].map(|mut console| {
        let from = console.frame() + 30;
        console.wait(12 * 60);
        console.loudness(from)
    });
    println!("{heard:.1?}");
    let is_even =
        |it: &Loudness| (it.lufs + 18.0).abs() < 1.5 && it.peak_db < -1.0 && it.width_db > -14.0;
    assert!(heard.iter().all(is_even));
}
