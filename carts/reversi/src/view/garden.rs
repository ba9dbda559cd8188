//! The garden, in the season of whoever sits at the table.

use kyotai::prelude::*;
use kyotai_kit::ease;

use crate::assets;
use crate::table::Seats;

const SEASONS: [Palette; 4] = [assets::SPRING, assets::SUMMER, assets::AUTUMN, assets::WINTER];
const FLAKES: u32 = 28;

/// Only what shows round something that will cover `hidden`, to spare a small processor.
pub(crate) fn draw_around(screen: &mut Screen, seats: Seats, hidden: Rect) {
    let season = seats.rival().map_or(0, |level| level as usize);
    let (width, height) = (Fix::int(WIDTH), Fix::int(HEIGHT));
    for part in [
        (Fix::ZERO, Fix::ZERO, hidden.left(), height),
        (hidden.right(), Fix::ZERO, width - hidden.right(), height),
        (hidden.left(), Fix::ZERO, hidden.size.x, hidden.top()),
        (hidden.left(), hidden.bottom(), hidden.size.x, height - hidden.bottom()),
    ] {
        screen.set_clip(part);
        screen.sprite(assets::GARDEN, (0, 0)).palette(SEASONS[season]);
    }
    screen.set_clip(Rect::SCREEN);
    draw_weather(screen, season);
}

/// Petals, leaves or snow, each on a course that follows from its number.
fn draw_weather(screen: &mut Screen, season: usize) {
    for flake in 0..FLAKES {
        let age = screen.frame().wrapping_add(flake * 977) % (1 << 24);
        let y = age * (3 + flake % 3) / 10 % 250;
        let x = (flake * 137 + age / (4 + flake % 4)) % 330;
        let at = Vec2::pixels(x as i32 - 5, y as i32 - 5) + (ease::sway(age, 130, 5), 0);
        screen.sprite(assets::WEATHER.frame(season as u32 * 2 + age / 18 % 2), at);
    }
}
