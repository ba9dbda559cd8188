//! Colours and fonts.

use ab_glyph::{Font, FontRef};
use eframe::egui::{
    Color32, Context, FontData, FontFamily, Frame, Id, Modal, TextStyle, Theme, vec2,
};
use eframe::epaint::text::{FontInsert, FontPriority, InsertFontFamily};

use crate::document::Column;

/// Picture 1's light blue and picture 2's pink.
pub(super) const SIDES: [Color32; 2] =
    [Color32::from_rgb(125, 205, 255), Color32::from_rgb(255, 150, 200)];
pub(super) const SELECTION: Color32 = Color32::from_rgb(70, 235, 110);
pub(super) const CURRENT: Color32 = Color32::from_rgb(255, 220, 70);
/// Neither light nor dark, so that it shows on both.
pub(super) const LINE: Color32 = Color32::from_rgb(165, 110, 255);
pub(super) const ALERT: Color32 = Color32::from_rgb(255, 85, 85);
pub(super) const TEXT: Color32 = Color32::from_gray(222);
pub(super) const FAINT: Color32 = Color32::from_gray(155);
pub(super) const PANEL: Color32 = Color32::from_rgb(37, 39, 45);
pub(super) const WELL: Color32 = Color32::from_rgb(19, 20, 24);
pub(super) const HOVERED: Color32 = Color32::from_rgb(56, 60, 70);
pub(super) const CHOSEN: Color32 = Color32::from_rgb(56, 84, 130);
/// Shows both the dark outline and the highlights of a sprite.
pub(super) const BEHIND_PICTURE: Color32 = Color32::from_gray(110);

pub(super) fn colour_of(column: Column) -> Color32 {
    match column {
        Column::Both => Color32::WHITE,
        Column::First => SIDES[0],
        Column::Second => SIDES[1],
    }
}

pub(super) fn apply(context: &Context) {
    context.set_theme(Theme::Dark);
    context.style_mut(|style| {
        style.visuals.panel_fill = PANEL;
        style.visuals.window_fill = PANEL;
        style.visuals.selection.bg_fill = Color32::from_rgb(75, 125, 210);
        style.visuals.selection.stroke.color = Color32::WHITE;
        style.visuals.widgets.noninteractive.fg_stroke.color = TEXT;
        style.visuals.widgets.inactive.fg_stroke.color = TEXT;
        style.spacing.button_padding = vec2(8.0, 4.0);
        style.spacing.scroll.floating = false;
        style.interaction.selectable_labels = false;
        style.animation_time = 0.0;
        for text in [TextStyle::Body, TextStyle::Button] {
            style.text_styles.entry(text).and_modify(|font| font.size = 14.0);
        }
    });
}

pub(super) fn modal(context: &Context, name: &str) -> Modal {
    Modal::new(Id::new(name)).frame(Frame::popup(&context.style()).inner_margin(18))
}

/// Adds one of the system's fonts for the Japanese that egui's lack. False if there is none.
pub(super) fn add_japanese_font(context: &Context) -> bool {
    let Some(data) = japanese_font() else { return false };
    let families = [FontFamily::Proportional, FontFamily::Monospace]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    context.add_font(FontInsert::new("Japanese", data, families.into()));
    true
}

fn japanese_font() -> Option<FontData> {
    // Chinese fonts have the same characters in other shapes, and so come after these.
    const PREFERRED: [&str; 5] = ["Sans CJK JP", "Sans JP", "Hiragino Sans", "Meiryo", "Gothic"];
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<_> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        let is_called = |part: &&str| face.families.iter().any(|(name, _)| name.contains(part));
        let rank = PREFERRED.iter().position(is_called).unwrap_or(PREFERRED.len());
        (rank, face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400))
    });
    faces.into_iter().find_map(|face| {
        fonts.with_face_data(face.id, |bytes, index| {
            let font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
            let has =
                |sign| font.outline(font.glyph_id(sign)).is_some() && font.glyph_id(sign).0 != 0;
            let is_japanese = "あア対応".chars().all(has);
            is_japanese.then(|| FontData { index, ..FontData::from_owned(bytes.to_vec()) })
        })?
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use eframe::egui::{FontId, RawInput};

    use super::*;

    #[test]
    fn japanese_paths_have_no_boxes() {
        let context = Context::default();
        assert!(add_japanese_font(&context), "`cargo verify` installs a Japanese font");
        let _ = context.run(RawInput::default(), |context| {
            let (font, path) = (FontId::default(), "写真/髙﨑・ひだりスキャン（１）ｶﾅ.png");
            assert!(context.fonts_mut(|fonts| fonts.has_glyphs(&font, path)));
        });
    }
}
