//! What is drawn over the pictures: points, ids, lines and boxes.

use eframe::egui::{Color32, FontId, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::camera::View;
use super::theme;
use crate::document::{Document, Match};

// So that a crowd does not hide the picture: the square points that each mark needs to itself.
const ROOM_FOR_ID: f32 = 2000.0;
const ROOM_FOR_RING: f32 = 700.0;
/// So many are never a crowd.
const FEW: usize = 30;
const MAX_LINES: usize = 100;

const RING_RADIUS: f32 = 4.5;
const OUTLINE: Color32 = Color32::from_black_alpha(200);

/// Which of the things that can be hidden are shown.
pub(super) struct Layers {
    pub(super) lines: bool,
    pub(super) points: bool,
    pub(super) ids: bool,
    pub(super) grey: bool,
}

pub(super) fn points(
    painter: &Painter,
    document: &Document,
    side: usize,
    view: &View,
    layers: &Layers,
) {
    let painter = painter.with_clip_rect(view.port.area);
    let colour_of = |row| match row {
        _ if document.is_point_checked(row, side) => theme::SELECTION,
        _ if row == document.current() => theme::CURRENT,
        _ => theme::SIDES[side],
    };
    let rows = document.matches().iter().enumerate();
    let marks: Vec<_> =
        rows.filter_map(|(row, pair)| Some((row, view.mark_of(pair[side]?)?))).collect();
    let current = marks.iter().find(|(row, _)| *row == document.current());
    let room = view.rect_of(view.visible()).intersect(view.port.area).area() / marks.len() as f32;

    if layers.points {
        if room >= ROOM_FOR_RING || marks.len() <= FEW {
            marks.iter().for_each(|&(row, at)| ring(&painter, at, colour_of(row)));
        } else {
            let (mut dots, size) = (Mesh::default(), (room.sqrt() / 3.5).clamp(1.0, 4.0));
            for &(row, at) in &marks {
                dots.add_colored_rect(
                    Rect::from_center_size(at, Vec2::splat(size)),
                    colour_of(row),
                );
            }
            painter.add(dots);
        }
        if let Some(&(row, at)) = current {
            ring(&painter, at, colour_of(row));
            crosshair(&painter, at);
        }
    }
    if layers.ids {
        let has_room = room >= ROOM_FOR_ID || marks.len() <= FEW;
        let others = marks.iter().filter(|&mark| has_room && Some(mark) != current);
        for &(row, at) in others.chain(current) {
            let colour = colour_of(row);
            let text =
                painter.layout_no_wrap((row + 1).to_string(), FontId::monospace(11.0), colour);
            let corner = at + vec2(8.0, -7.0 - text.size().y);
            let plate = Rect::from_min_size(corner, text.size()).expand2(vec2(2.0, 0.0));
            painter.rect_filled(plate, 2, OUTLINE);
            painter.galley(corner, text, colour);
        }
    }
}

/// Hollow, so that the marked pixel stays in sight.
fn ring(painter: &Painter, at: Pos2, colour: Color32) {
    painter.circle_stroke(at, RING_RADIUS - 1.0, (3.5, OUTLINE));
    painter.circle_stroke(at, RING_RADIUS, (1.5, colour));
}

fn crosshair(painter: &Painter, at: Pos2) {
    for stroke in [Stroke::new(3.5, OUTLINE), Stroke::new(1.5, theme::CURRENT)] {
        for way in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
            painter.line_segment([at + way * 7.0, at + way * 14.0], stroke);
        }
    }
}

/// Joins the points of each match that has both in sight. Of a crowd, an even sample is joined.
pub(super) fn lines(painter: &Painter, document: &Document, views: &[View; 2]) {
    let ends = |[first, second]: Match| {
        let (from, to) = (views[0].mark_of(first?)?, views[1].mark_of(second?)?);
        let gap = (to - from).normalized() * (RING_RADIUS + 1.5);
        Some([from + gap, to - gap])
    };
    let rows = document.matches().iter().enumerate();
    let lines: Vec<_> = rows.filter_map(|(row, &pair)| Some((row, ends(pair)?))).collect();
    // Sampled by id, so that the same lines stay as the picture moves.
    let stride = lines.len().div_ceil(MAX_LINES).next_power_of_two();
    for &(_, line) in lines.iter().filter(|(row, _)| row % stride == 0) {
        painter.line_segment(line, (1.0, theme::LINE));
    }
    if let Some(line) = ends(document.current_match()) {
        painter.line_segment(line, (1.5, theme::CURRENT));
    }
}

/// The box on the whole picture that marks the detail.
pub(super) fn detail_box(painter: &Painter, whole: &View, detail: &View) {
    let painter = painter.with_clip_rect(whole.port.area);
    let area = whole.rect_of(detail.visible());
    let area = Rect::from_center_size(area.center(), area.size().max(Vec2::splat(7.0)));
    painter.rect_stroke(area.expand(1.0), 0, (3.5, OUTLINE), StrokeKind::Inside);
    painter.rect_stroke(area, 0, (1.5, Color32::WHITE), StrokeKind::Inside);
}

pub(super) fn selection_box(painter: &Painter, area: Rect) {
    let fill = theme::SELECTION.gamma_multiply(0.15);
    painter.rect(area, 0, fill, (1.5, theme::SELECTION), StrokeKind::Inside);
}
