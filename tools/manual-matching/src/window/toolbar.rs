//! The column of tool icons.

use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2,
};

use super::commands::{Command, Tool};
use super::{App, theme};
use crate::document::Column;

const BUTTON: Vec2 = vec2(34.0, 30.0);

#[derive(Clone, Copy)]
enum Icon {
    Sign(&'static str),
    Drawn(fn(&Painter, Pos2, Stroke)),
}

use Icon::{Drawn, Sign};

const GROUPS: &[&[(Command, Icon, &str)]] = &[
    &[
        (Command::New, Sign("🗋"), "New: discard the work"),
        (Command::Open, Sign("🗁"), "Open a picture or a match file"),
        (Command::Save, Sign("💾"), "Save"),
    ],
    &[(Command::Undo, Sign("⟲"), "Undo"), (Command::Redo, Sign("⟳"), "Redo")],
    &[
        (Command::Use(Tool::Point), Drawn(sight), "Point: a click sets the current id's point"),
        (Command::Use(Tool::Pan), Drawn(arrows), "Pan: drag the detail"),
        (Command::Use(Tool::Zoom), Sign("🔍"), "Zoom: left click in, right click out"),
        (Command::Use(Tool::Select), Drawn(dashed_box), "Select: drag a box to invert checks"),
    ],
    &[
        (Command::Lines, Drawn(line), "Show lines"),
        (Command::Points, Drawn(dots), "Show points"),
        (Command::Ids, Sign("12"), "Show ids"),
        (Command::Grey, Drawn(greys), "Show the pictures in greyscale"),
    ],
    &[
        (Command::Delete(Column::Both), Sign("🗑"), "Reset the checked matches, or all"),
        (Command::Delete(Column::First), Sign("🗑"), "Reset the checked picture 1 points, or all"),
        (Command::Delete(Column::Second), Sign("🗑"), "Reset the checked picture 2 points, or all"),
    ],
    &[(Command::Help, Sign("❓"), "Open the manual")],
];

impl App {
    pub(super) fn show_toolbar(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, group) in GROUPS.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &(command, icon, hint) in *group {
                self.tool_button(ui, command, icon, hint);
            }
        }
    }

    fn tool_button(&mut self, ui: &mut Ui, command: Command, icon: Icon, hint: &str) {
        let is_on = match command {
            Command::Use(tool) => self.tool == tool,
            Command::Lines => self.layers.lines,
            Command::Points => self.layers.points,
            Command::Ids => self.layers.ids,
            Command::Grey => self.layers.grey,
            _ => false,
        };
        let colour = match command {
            Command::Undo if !self.session.document.can_undo() => theme::TEXT.gamma_multiply(0.3),
            Command::Redo if !self.session.document.can_redo() => theme::TEXT.gamma_multiply(0.3),
            Command::Use(Tool::Select) => theme::SELECTION,
            Command::Delete(column) => theme::colour_of(column),
            _ => theme::TEXT,
        };
        let (area, response) = ui.allocate_exact_size(BUTTON, Sense::CLICK);
        let painter = ui.painter();
        if is_on || response.hovered() {
            painter.rect_filled(area, 5, if is_on { theme::CHOSEN } else { theme::HOVERED });
        }
        match icon {
            Sign(sign) => {
                let font = FontId::proportional(18.0);
                painter.text(area.center(), Align2::CENTER_CENTER, sign, font, colour);
            }
            Drawn(draw) => draw(painter, area.center(), Stroke::new(1.5, colour)),
        }
        if response.on_hover_text(command.tooltip(ui.ctx(), hint)).clicked() {
            self.obey(command);
        }
    }
}

const WAYS: [Vec2; 4] = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];

fn sight(painter: &Painter, at: Pos2, stroke: Stroke) {
    painter.circle_stroke(at, 5.5, stroke);
    for way in WAYS {
        painter.line_segment([at + way * 3.0, at + way * 10.0], stroke);
    }
}

fn arrows(painter: &Painter, at: Pos2, stroke: Stroke) {
    for way in WAYS {
        let (tip, neck, across) = (at + way * 9.0, at + way * 6.0, way.rot90() * 3.0);
        painter.line_segment([at, tip], stroke);
        painter.line(vec![neck + across, tip, neck - across], stroke);
    }
}

fn dashed_box(painter: &Painter, at: Pos2, stroke: Stroke) {
    for way in WAYS {
        let ends = [at + (way + way.rot90()) * 8.0, at + (way - way.rot90()) * 8.0];
        painter.extend(Shape::dashed_line(&ends, stroke, 3.6, 2.6));
    }
}

fn line(painter: &Painter, at: Pos2, stroke: Stroke) {
    let ends = [at + vec2(-8.0, 5.0), at + vec2(8.0, -5.0)];
    painter.line_segment(ends, stroke);
    for (end, colour) in ends.into_iter().zip(theme::SIDES) {
        painter.circle_filled(end, 3.0, colour);
    }
}

fn dots(painter: &Painter, at: Pos2, stroke: Stroke) {
    for offset in [vec2(-6.0, 4.0), vec2(0.0, -5.0), vec2(6.0, 4.0)] {
        painter.circle_stroke(at + offset, 2.5, stroke);
    }
}

fn greys(painter: &Painter, at: Pos2, _: Stroke) {
    for (offset, grey) in [(-6.0, 235), (0.0, 165), (6.0, 100)] {
        let bar = Rect::from_center_size(at + vec2(offset, 0.0), vec2(6.0, 16.0));
        painter.rect_filled(bar, 0, Color32::from_gray(grey));
    }
}
