//! Pictures to look at, as SVG.

use std::fmt::Write;

use macroquad::math::{Rect, Vec2};

use super::pixels::PAPER;
use crate::colors::Rgba;
use crate::stand_in::recorder::{Drawing, Kind, Label, Shape};
use crate::stand_in::text::ADVANCE;

const START: &str = r#"<svg xmlns="http://www.w3.org/2000/svg""#;
/// How much of the window is shown around the board.
const MARGIN: f32 = 20.0;
/// More shapes than an honest picture has. It bounds the size of the file.
const MOST_SHAPES: usize = 50_000;

pub fn alone(drawing: &Drawing, area: Rect) -> String {
    panel(drawing, area, Vec2::ZERO, None)
}

/// Both pictures, with a dashed frame around the part to look at.
pub fn side_by_side(yours: &Drawing, model: &Drawing, area: Rect, look: Option<Rect>) -> String {
    let step = area.w + 3.0 * MARGIN;
    let (width, height) = (2.0 * step + MARGIN, area.h + 3.0 * MARGIN + 50.0);
    let mut svg = format!(
        r##"{START} width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="100%" height="100%" fill="#fff"/>"##
    );
    let panels = [(yours, "Your picture"), (model, "Expected (yours may have its own style)")];
    for (index, (drawing, title)) in panels.into_iter().enumerate() {
        let x = MARGIN + index as f32 * step;
        svg += &format!(
            r##"<text x="{x}" y="34" font-family="sans-serif" font-size="20" fill="#1E2433">{title}</text>"##
        );
        svg += &panel(drawing, area, Vec2::new(x, 50.0), look);
    }
    svg + "</svg>\n"
}

fn panel(drawing: &Drawing, area: Rect, corner: Vec2, look: Option<Rect>) -> String {
    let (x, y) = (area.x - MARGIN, area.y - MARGIN);
    let (width, height) = (area.w + 2.0 * MARGIN, area.h + 2.0 * MARGIN);
    let mut svg = format!(
        r#"{START} x="{}" y="{}" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}">
<rect x="{x}" y="{y}" width="{width}" height="{height}" {}/>"#,
        corner.x,
        corner.y,
        fill(PAPER)
    );
    let shapes = &drawing.shapes[..drawing.shapes.len().min(MOST_SHAPES)];
    let mut written = 0;
    for label in drawing.labels.iter().take(MOST_SHAPES).filter(|it| it.after <= shapes.len()) {
        svg += &paths(&shapes[written..label.after]);
        svg += &text(label);
        written = label.after;
    }
    svg += &paths(&shapes[written..]);
    if let Some(Rect { x, y, w, h }) = look {
        svg += &format!(
            r##"<rect x="{x}" y="{y}" width="{w}" height="{h}" fill="none" stroke="#E0007A" stroke-width="4" stroke-dasharray="10 6"/>"##
        );
    }
    svg + "</svg>\n"
}

fn fill([red, green, blue, opacity]: Rgba) -> String {
    let color = format!(r##"fill="#{red:02X}{green:02X}{blue:02X}""##);
    match opacity {
        255 => color,
        _ => format!(r#"{color} fill-opacity="{:.2}""#, f32::from(opacity) / 255.0),
    }
}

/// Shapes of one colour share a path and all wind one way, so that no seams show between them.
fn paths(shapes: &[Shape]) -> String {
    let mut svg = String::new();
    for run in shapes.chunk_by(|a, b| a.color == b.color) {
        // Whole tenths of a pixel are short, and quick to write.
        svg += &format!(r#"<path transform="scale(.1)" {} d=""#, fill(run[0].color));
        for shape in run.iter().filter(|shape| shape.kind != Kind::Dot) {
            let [a, b, c, d] = shape.corners;
            let mut corners =
                if (c - a).perp_dot(d - b) < 0.0 { vec![d, c, b, a] } else { vec![a, b, c, d] };
            corners.dedup();
            for (index, corner) in corners.into_iter().enumerate() {
                let tenths = (corner * 10.0).round().as_ivec2();
                let _ =
                    write!(svg, "{}{} {}", if index == 0 { 'M' } else { ' ' }, tenths.x, tenths.y);
            }
        }
        svg += "\"/>\n";
    }
    svg
}

fn text(label: &Label) -> String {
    let letters: String =
        label.text.chars().filter(|letter| !letter.is_control()).take(200).collect();
    format!(
        r#"<text transform="translate({} {}) rotate({})" font-family="monospace" font-size="{}" textLength="{}" xml:space="preserve" {}>{}</text>"#,
        label.start.x,
        label.start.y,
        label.rotation.to_degrees(),
        // A common monospace font is this much smaller when its letters are as large as macroquad's.
        label.size.y * 0.72,
        letters.chars().count() as f32 * ADVANCE * label.size.x,
        fill(label.color),
        letters.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
    )
}
