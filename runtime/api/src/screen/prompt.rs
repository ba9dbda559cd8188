//! Pictures of buttons, as they are marked on the device in use.

use kyotai_format::input::Prompts;

use super::{Draw, Screen, Shape, Style};
use crate::{Button, Color, Font, Vec2};

pub(super) const HEIGHT: i32 = 13;
const GAP: i32 = 1;
const GAP_BEFORE_TEXT: i32 = 2;

const EDGE: Color = Color::hex(0x14142a);
const FACE: Color = Color::hex(0xf4f2ea);
const SIDE: Color = Color::hex(0x9a9cb4);
const IDLE: Color = Color::hex(0x6a6e8c);
/// The bottom, right, left and top face buttons.
const FACE_COLORS: [Color; 4] =
    [Color::hex(0x2fa24a), Color::hex(0xe0404e), Color::hex(0x3878e8), Color::hex(0xd08c10)];

const DIRECTIONS: [(Button, (i32, i32)); 4] = [
    (Button::Up, (0, -1)),
    (Button::Left, (-1, 0)),
    (Button::Down, (0, 1)),
    (Button::Right, (1, 0)),
];

#[derive(Clone, Copy)]
enum Icon {
    /// A d-pad, with a bit for each direction that is lit.
    Cross(u16),
    Round(&'static str, Color),
    /// One of the PlayStation's four shapes.
    Symbol(Button),
    Key(&'static str),
    ArrowKey((i32, i32)),
}

impl Icon {
    fn width(self) -> i32 {
        match self {
            Self::Key(name) => name.len() as i32 * 5 + 5,
            Self::ArrowKey(_) => 11,
            _ => HEIGHT,
        }
    }
}

fn icons<'a>(
    screen: &Screen,
    player: usize,
    buttons: &'a [Button],
) -> impl Iterator<Item = Icon> + use<'a> {
    // Whoever reads a prompt has this console's buttons in hand.
    let mut styles = screen.view.prompts[player..].iter().chain(&screen.view.prompts);
    let prompts = styles.find(|&&style| style != Prompts::Away).copied().unwrap_or_default();
    let own_names = screen.button_names;
    let own = move |button: Button| {
        // On such a device, this style means that the player has swapped A with B, and X with Y.
        let is_face = matches!(button, Button::A | Button::B | Button::X | Button::Y);
        own_names?[button as usize ^ usize::from(is_face && prompts == Prompts::Nintendo)]
    };
    let keyboard = matches!(prompts, Prompts::Keys1 | Prompts::Keys2);
    let directions = DIRECTIONS
        .into_iter()
        .filter(move |&(button, _)| buttons.contains(&button) && own(button).is_none());
    let lit = directions.clone().fold(0, |lit, (button, _)| lit | button.bit());
    // Four keys would crowd out the words, so all the arrows together are a cross too.
    let cross = lit != 0 && (!keyboard || prompts == Prompts::Keys1 && lit.count_ones() == 4);
    let wasd = prompts == Prompts::Keys2 && lit.count_ones() == 4;
    let keys =
        directions.filter(move |_| !cross && !wasd).map(move |(button, way)| match prompts {
            Prompts::Keys1 => Icon::ArrowKey(way),
            _ => Icon::Key(["W", "S", "A", "D"][button as usize]),
        });
    let others = buttons.iter().filter_map(move |&button| {
        if let Some(name) = own(button) {
            return Some(Icon::Key(name));
        }
        let number = (button as usize).checked_sub(Button::A as usize)?;
        let names = match prompts {
            Prompts::Nintendo => ["B", "A", "Y", "X", "L", "R", "+", "-"],
            Prompts::PlayStation | Prompts::PlayStationSwapped => {
                ["", "", "", "", "L1", "R1", "OPTIONS", "SHARE"]
            }
            Prompts::Keys1 => ["Z", "X", "C", "V", "B", "N", "Enter", "Bksp"],
            Prompts::Keys2 => ["F", "G", "R", "T", "Q", "E", "1", "2"],
            _ => ["A", "B", "X", "Y", "L", "R", "START", "SELECT"],
        };
        Some(match (prompts, FACE_COLORS.get(number)) {
            (Prompts::Pad, Some(&color)) => Icon::Round(names[number], color),
            (Prompts::Nintendo, Some(_)) => Icon::Round(names[number], IDLE),
            (Prompts::PlayStation, Some(_)) => Icon::Symbol(button),
            (Prompts::PlayStationSwapped, Some(_)) => {
                Icon::Symbol(Button::ALL[button as usize ^ 1])
            }
            _ => Icon::Key(names[number]),
        })
    });
    let group = cross.then_some(Icon::Cross(lit)).or(wasd.then_some(Icon::Key("WASD")));
    group.into_iter().chain(keys).chain(others)
}

/// How far the buttons push the text to the right.
pub(super) fn width(screen: &Screen, player: usize, buttons: &[Button]) -> i32 {
    if buttons.is_empty() {
        return 0;
    }
    icons(screen, player, buttons).map(|icon| icon.width() + GAP).sum::<i32>() + GAP_BEFORE_TEXT
}

/// Draws the buttons with their top left corner at a pixel of the screen.
pub(super) fn draw(
    screen: &mut Screen,
    style: Style,
    player: usize,
    buttons: &[Button],
    at: (i32, i32),
) {
    let mut corner = Vec2::from(at) + screen.camera;
    for icon in icons(screen, player, buttons) {
        draw_icon(screen, style, icon, corner);
        corner.x += icon.width() + GAP;
    }
}

impl<S: Shape> Draw<'_, S> {
    fn styled(mut self, style: Style) -> Self {
        self.style = style;
        self
    }
}

fn draw_icon(screen: &mut Screen, style: Style, icon: Icon, corner: Vec2) {
    let mut block = |x: i32, y: i32, width: i32, height: i32, color| {
        screen.rect((corner.x + x, corner.y + y, width, height), color).styled(style);
    };
    let middle = corner + (6, 6);
    match icon {
        Icon::Cross(lit) => {
            block(3, 0, 7, 13, EDGE);
            block(0, 3, 13, 7, EDGE);
            block(4, 4, 5, 5, if lit.count_ones() > 1 { FACE } else { IDLE });
            for (button, (x, y)) in DIRECTIONS {
                let (width, height) = (5 - 2 * x.abs(), 5 - 2 * y.abs());
                let color = if lit & button.bit() != 0 { FACE } else { IDLE };
                block(6 + 4 * x - width / 2, 6 + 4 * y - height / 2, width, height, color);
            }
            block(6, 6, 1, 1, SIDE);
        }
        Icon::Key(_) | Icon::ArrowKey(_) => {
            let width = icon.width();
            block(1, 0, width - 2, 13, EDGE);
            block(0, 1, width, 11, EDGE);
            block(1, 1, width - 2, 9, FACE);
            block(1, 10, width - 2, 2, SIDE);
            if let Icon::ArrowKey((x, y)) = icon {
                for step in 0..3 {
                    let (width, height) = (1 + 2 * step * y.abs(), 1 + 2 * step * x.abs());
                    block(
                        5 + x * (1 - step) - width / 2,
                        5 + y * (1 - step) - height / 2,
                        width,
                        height,
                        EDGE,
                    );
                }
            } else if let Icon::Key(name) = icon {
                screen.text(name, corner + (3, 2)).font(Font::Small).color(EDGE).styled(style);
            }
        }
        Icon::Round(name, color) => {
            screen.circle(middle, 6, EDGE).styled(style);
            screen.circle(middle, 5, color).styled(style);
            screen.text(name, corner + (4, 0)).styled(style);
        }
        Icon::Symbol(button) => {
            screen.circle(middle, 6, SIDE).styled(style);
            screen.circle(middle, 5, EDGE).styled(style);
            let mut stroke = |from: (i32, i32), to: (i32, i32), color| {
                screen.line(middle + from, middle + to, color).styled(style);
            };
            match button {
                Button::A => {
                    stroke((-2, -2), (2, 2), Color::CYAN);
                    stroke((-2, 2), (2, -2), Color::CYAN);
                }
                Button::Y => {
                    stroke((0, -3), (3, 2), Color::GREEN);
                    stroke((0, -3), (-3, 2), Color::GREEN);
                    stroke((-3, 2), (3, 2), Color::GREEN);
                }
                Button::B => drop(screen.circle(middle, 3, Color::RED).border(1).styled(style)),
                _ => drop(
                    screen
                        .rect((middle.x - 2, middle.y - 2, 5, 5), Color::PINK)
                        .border(1)
                        .styled(style),
                ),
            }
        }
    }
}
