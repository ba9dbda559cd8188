//! Shows the manual, which is built in. This reads only as much Markdown as that page uses.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Context, FontId, RichText, ScrollArea, TextFormat, Ui};

use super::theme;

/// Named through the manifest, since `cargo package` moves it.
const PAGE: &str = include_str!(concat!("../../", env!("CARGO_PKG_README")));
/// Of a table, before its last column.
const LEADING_WIDTH: f32 = 260.0;

/// Returns whether the manual stays open.
pub(super) fn show(context: &Context) -> bool {
    let room = context.content_rect().size();
    let modal = theme::modal(context, "manual").show(context, |ui| {
        ui.set_width((room.x - 80.0).min(800.0));
        ui.set_height(room.y - 80.0);
        ScrollArea::vertical().auto_shrink(false).max_height(room.y - 120.0).show(ui, |ui| {
            for text in PAGE.split("\n\n") {
                block(ui, text);
                ui.add_space(8.0);
            }
        });
        ui.separator();
        ui.button("Close  (Escape)").clicked()
    });
    !(modal.inner || modal.should_close())
}

fn block(ui: &mut Ui, text: &str) {
    if text.starts_with('#') {
        let title = text.trim_start_matches(['#', ' ']);
        ui.label(RichText::new(title).size(20.0).color(theme::CURRENT));
    } else if text.starts_with("    ") {
        ui.label(RichText::new(text).monospace().color(theme::SIDES[0]));
    } else if text.starts_with('|') {
        text.lines().filter(|row| !row.starts_with("| ---")).for_each(|row| table_row(ui, row));
    } else if !text.starts_with("![") {
        ui.label(inline(&text.replace('\n', " ")));
    }
}

fn table_row(ui: &mut Ui, row: &str) {
    let cells: Vec<_> = row.trim_matches('|').split('|').map(str::trim).collect();
    ui.horizontal_top(|ui| {
        for (index, cell) in cells.iter().enumerate() {
            let is_last = index + 1 == cells.len();
            let shared = LEADING_WIDTH / (cells.len() - 1) as f32;
            let width = if is_last { ui.available_width() } else { shared };
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.label(inline(cell));
            });
        }
    });
    ui.separator();
}

/// Text with `code` in it.
fn inline(text: &str) -> LayoutJob {
    let formats = [
        TextFormat::simple(FontId::proportional(14.0), theme::TEXT),
        TextFormat::simple(FontId::monospace(13.0), theme::SIDES[0]),
    ];
    let mut job = LayoutJob::default();
    for (part, format) in text.split('`').zip(formats.iter().cycle()) {
        job.append(part, 0.0, format.clone());
    }
    job
}
