//! The current id and the list of matches.

use eframe::egui::{
    Align, Align2, Button, Color32, FontId, Layout, Rect, Response, RichText, ScrollArea, Sense,
    StrokeKind, TopBottomPanel, Ui, Vec2, pos2, vec2,
};

use super::commands::Command;
use super::{App, theme};
use crate::document::Column;

pub(super) const WIDTH: f32 = 300.0;
const ROW_HEIGHT: f32 = 22.0;
// From the left of a row: where the id ends, and the middles of the check boxes and the "!".
const ID_END: f32 = 36.0;
const BOXES: [f32; 3] = [51.0, 73.0, 169.0];
const ALERT: f32 = 264.0;

impl App {
    pub(super) fn show_list(&mut self, ui: &mut Ui) {
        let document = &self.session.document;
        let (current, count) = (document.current(), document.matches().len());
        let complete = document.matches().iter().filter(|pair| !pair.contains(&None)).count();
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 44.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.label(
                    RichText::new(format!("id {}", current + 1)).size(26.0).color(theme::CURRENT),
                );
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.label(
                        RichText::new(format!("{complete} of {count} complete"))
                            .color(theme::FAINT),
                    );
                });
            },
        );
        self.list_heading(ui);
        ui.separator();
        TopBottomPanel::bottom("list buttons")
            .frame(Default::default())
            .exact_height(44.0)
            .show_inside(ui, |ui| self.list_buttons(ui));

        // The buttons may have changed both.
        let (current, count) =
            (self.session.document.current(), self.session.document.matches().len());
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).animated(false).show_rows(
            ui,
            ROW_HEIGHT,
            count,
            |ui, rows| {
                if self.listed_row.replace(current) != Some(current) {
                    let top = ui.cursor().top() + (current as f32 - rows.start as f32) * ROW_HEIGHT;
                    let row =
                        Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + ROW_HEIGHT);
                    ui.scroll_to_rect(row, None);
                }
                rows.for_each(|row| self.list_row(ui, row));
            },
        );
    }

    fn list_heading(&mut self, ui: &mut Ui) {
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let document = &mut self.session.document;
        text(ui, area, ID_END, Align2::RIGHT_CENTER, "id", theme::FAINT);
        for (side, name) in ["picture 1", "picture 2"].into_iter().enumerate() {
            text(ui, area, BOXES[side + 1] + 12.0, Align2::LEFT_CENTER, name, theme::SIDES[side]);
        }
        for column in Column::ALL {
            let checked = document.count_checked(column);
            let is_all = checked > 0 && checked == document.matches().len();
            let hint = format!("Check or uncheck all. Checked now: {checked}");
            if check_box(ui, area, None, column, is_all).on_hover_text(hint).clicked() {
                document.check_all(column, !is_all);
            }
        }
    }

    fn list_buttons(&mut self, ui: &mut Ui) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let plus = Button::new(RichText::new("+").size(22.0)).fill(theme::CHOSEN);
            let hint = Command::NewId.tooltip(ui.ctx(), "Make a new id");
            if ui.add_sized([64.0, 32.0], plus).on_hover_text(hint).clicked() {
                self.obey(Command::NewId);
            }
            let has_empty = self.session.document.matches().contains(&[None; 2]);
            let remove = ui.add_enabled(has_empty, Button::new("Remove empty ids"));
            if remove.on_hover_text("Later ids move up").clicked() {
                self.obey(Command::RemoveEmpty);
            }
        });
    }

    fn list_row(&mut self, ui: &mut Ui, row: usize) {
        let (area, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
        let document = &mut self.session.document;
        if row == document.current() {
            ui.painter().rect_filled(area, 3, theme::CHOSEN);
        } else if response.contains_pointer() {
            ui.painter().rect_filled(area, 3, theme::HOVERED);
        }
        text(ui, area, ID_END, Align2::RIGHT_CENTER, &(row + 1).to_string(), theme::TEXT);
        let pair = document.matches()[row];
        for (side, point) in pair.into_iter().enumerate() {
            let size = self.panes[side].shown().map_or([u32::MAX; 2], |shown| shown.port().size);
            let (words, colour) = match point {
                None => ("not set".into(), theme::FAINT),
                Some([x, y]) if x < size[0] && y < size[1] => (format!("{x}, {y}"), theme::TEXT),
                Some([x, y]) => (format!("{x}, {y}"), theme::ALERT),
            };
            text(ui, area, BOXES[side + 1] + 12.0, Align2::LEFT_CENTER, &words, colour);
        }
        if pair.contains(&None) {
            let at = area.left_center() + vec2(ALERT, 0.0);
            ui.painter().rect_filled(
                Rect::from_center_size(at - vec2(0.0, 2.5), vec2(3.0, 9.0)),
                1,
                theme::ALERT,
            );
            ui.painter().circle_filled(at + vec2(0.0, 5.5), 1.8, theme::ALERT);
        }
        for column in Column::ALL {
            if check_box(ui, area, Some(row), column, document.is_checked(row, column)).clicked() {
                document.toggle(row, column);
            }
        }
        if response.clicked() {
            self.go_to(row);
        }
    }
}

fn text(ui: &Ui, row: Rect, x: f32, anchor: Align2, words: &str, colour: Color32) {
    ui.painter().text(
        row.left_center() + vec2(x, 0.0),
        anchor,
        words,
        FontId::proportional(12.5),
        colour,
    );
}

fn check_box(
    ui: &Ui,
    area: Rect,
    row: Option<usize>,
    column: Column,
    is_checked: bool,
) -> Response {
    let at = pos2(area.left() + BOXES[column as usize], area.center().y);
    let square = Rect::from_center_size(at, Vec2::splat(14.0));
    let response =
        ui.interact(square.expand(4.0), ui.id().with((row, column as usize)), Sense::CLICK);
    let colour = theme::colour_of(column);
    let (fill, width) =
        (if is_checked { colour } else { theme::WELL }, if response.hovered() { 2.5 } else { 1.5 });
    ui.painter().rect(square, 3, fill, (width, colour), StrokeKind::Inside);
    if is_checked {
        let tick = [vec2(-4.0, 0.0), vec2(-1.0, 3.0), vec2(4.0, -3.5)].map(|offset| at + offset);
        ui.painter().line(tick.into(), (2.0, theme::WELL));
    }
    response
}
