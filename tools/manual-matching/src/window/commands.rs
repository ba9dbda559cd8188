//! Everything that a key or a button can ask for.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::App;
use super::camera::Camera;
use super::files::{Next, Purpose};
use crate::document::Column;
use crate::session::Other;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Point,
    Pan,
    Zoom,
    Select,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Quit,
    Undo,
    Redo,
    Use(Tool),
    Lines,
    Points,
    Ids,
    Grey,
    Delete(Column),
    Help,
    NewId,
    RemoveEmpty,
    /// Makes the id this many rows further down the current one.
    Walk(isize),
    Nudge([i32; 2]),
    Fit,
    CheckAll(bool),
}

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;

const KEYS: &[(Modifiers, Key, Command)] = &[
    (CTRL, Key::N, Command::New),
    (CTRL, Key::O, Command::Open),
    (CTRL, Key::S, Command::Save),
    (CTRL.plus(SHIFT), Key::S, Command::SaveAs),
    (CTRL, Key::Q, Command::Quit),
    (CTRL, Key::Z, Command::Undo),
    (CTRL, Key::Y, Command::Redo),
    (CTRL.plus(SHIFT), Key::Z, Command::Redo),
    (PLAIN, Key::P, Command::Use(Tool::Point)),
    (PLAIN, Key::H, Command::Use(Tool::Pan)),
    (PLAIN, Key::Z, Command::Use(Tool::Zoom)),
    (PLAIN, Key::S, Command::Use(Tool::Select)),
    (PLAIN, Key::L, Command::Lines),
    (PLAIN, Key::D, Command::Points),
    (PLAIN, Key::I, Command::Ids),
    (PLAIN, Key::G, Command::Grey),
    (PLAIN, Key::Delete, Command::Delete(Column::Both)),
    (CTRL, Key::Num1, Command::Delete(Column::First)),
    (CTRL, Key::Num2, Command::Delete(Column::Second)),
    (PLAIN, Key::F1, Command::Help),
    (PLAIN, Key::N, Command::NewId),
    (PLAIN, Key::ArrowUp, Command::Walk(-1)),
    (PLAIN, Key::ArrowDown, Command::Walk(1)),
    (SHIFT, Key::ArrowLeft, Command::Nudge([-1, 0])),
    (SHIFT, Key::ArrowRight, Command::Nudge([1, 0])),
    (SHIFT, Key::ArrowUp, Command::Nudge([0, -1])),
    (SHIFT, Key::ArrowDown, Command::Nudge([0, 1])),
    (PLAIN, Key::F, Command::Fit),
    (CTRL, Key::A, Command::CheckAll(true)),
    (PLAIN, Key::Escape, Command::CheckAll(false)),
];

impl Command {
    pub(super) fn for_key(held: Modifiers, pressed: Key) -> Option<Self> {
        let found =
            KEYS.iter().find(|(needed, key, _)| *key == pressed && held.matches_exact(*needed));
        found.map(|&(_, _, command)| command)
    }

    /// `text` with this command's key after it.
    pub(super) fn tooltip(self, context: &Context, text: &str) -> String {
        match KEYS.iter().find(|(_, _, command)| *command == self) {
            Some(&(held, key, _)) => {
                format!("{text}  ({})", context.format_shortcut(&KeyboardShortcut::new(held, key)))
            }
            None => text.into(),
        }
    }
}

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        self.status.clear();
        let document = &mut self.session.document;
        match command {
            Command::New => self.leave(Next::New),
            Command::Open => self.browse(Purpose::Open),
            Command::Save => self.save(None, Other::Keep, Next::Stay),
            Command::SaveAs => self.browse(Purpose::SaveAs(Next::Stay)),
            Command::Quit => self.leave(Next::Quit),
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Use(tool) => self.tool = tool,
            Command::Lines => self.layers.lines ^= true,
            Command::Points => self.layers.points ^= true,
            Command::Ids => self.layers.ids ^= true,
            Command::Grey => self.layers.grey ^= true,
            Command::Delete(column) => self.delete(column),
            Command::Help => self.is_manual_open = true,
            Command::NewId => {
                document.add_id();
                self.tool = Tool::Point;
            }
            Command::RemoveEmpty => {
                self.status = format!("Empty ids removed: {}.", document.remove_empty());
            }
            Command::Walk(rows) => {
                let row = document.current().saturating_add_signed(rows);
                self.go_to(row);
            }
            Command::Nudge(by) => self.nudge(by),
            Command::Fit => {
                for shown in self.panes.iter_mut().filter_map(|pane| pane.shown_mut()) {
                    shown.camera = Camera::fitting(shown.port());
                }
            }
            Command::CheckAll(is_checked) => {
                Column::ALL.into_iter().for_each(|column| document.check_all(column, is_checked));
            }
        }
    }

    /// Makes a row the current one, and brings its points into the details.
    pub(super) fn go_to(&mut self, row: usize) {
        self.session.document.go_to(row);
        for (pane, point) in self.panes.iter_mut().zip(self.session.document.current_match()) {
            if let (Some(shown), Some(point)) = (pane.shown_mut(), point) {
                shown.reveal(point);
            }
        }
    }

    fn delete(&mut self, column: Column) {
        let what = ["Matches", "Points of picture 1", "Points of picture 2"][column as usize];
        self.status = match self.session.document.reset(column) {
            0 => {
                "Nothing to reset: check boxes of that colour, or uncheck all to reset all.".into()
            }
            count => format!("{what} reset: {count}. Undo brings them back."),
        };
    }

    fn nudge(&mut self, by: [i32; 2]) {
        let (document, side) = (&mut self.session.document, self.latest_side);
        if let (Some(point), Some(shown)) =
            (document.current_match()[side], self.panes[side].shown())
        {
            let size = shown.port().size;
            let moved =
                |axis: usize| point[axis].saturating_add_signed(by[axis]).min(size[axis] - 1);
            document.place(side, [moved(0), moved(1)]);
        }
    }
}
