//! Whether colours can be told apart by eye.

use macroquad::color::Color;
use macroquad::math::{Vec3, vec3};

use crate::check::{Attempt, Verdict};

/// Red, green, blue and opacity, from 0 to 255.
pub type Rgba = [u8; 4];

pub const WHITE: Rgba = [255; 4];

/// The least difference between two colours, by the CIE's formulas of 1976 and 1994.
/// About 2 can just be noticed side by side. The later one is stricter with two strong colours.
const LEAST_CIE76: f32 = 10.0;
const LEAST_CIE94: f32 = 5.0;

pub fn color_of(yours: fn(i32) -> Color, number: i32, hint: &str) -> Rgba {
    let tried = format!("number_to_color({number})");
    Attempt { tried: &tried, expected: "a colour", hint }.run(|| yours(number).into())
}

/// Checks that the colours of `numbers` show on the board, and are not all one.
/// `board` finds the board's colour. Drawing is a later step, so only a pale colour asks for it.
pub fn all_show(
    yours: fn(i32) -> Color,
    numbers: &[i32],
    board: impl Fn() -> Rgba,
    hint: &str,
) -> Verdict {
    let is_lost_on =
        |color, board| look_alike(board, WHITE) || look_alike(over(color, board), board);
    for &number in numbers {
        let color = color_of(yours, number, hint);
        if look_alike(color, WHITE) && is_lost_on(color, board()) {
            let hint = if color[3] < 128 {
                "The fourth part of a colour is its opacity. Color::from_hex sets it for you."
            } else {
                "Choose a stronger colour. The parts of Color::new go from 0.0 to 1.0, not to 255."
            };
            let tried = format!("number_to_color({number})");
            return Attempt { tried: &tried, expected: "a colour that shows on white", hint }
                .fail(&format!("{}, which cannot be told from the white board", name(color)));
        }
    }
    differ(yours, numbers, 2, hint)
}

/// Checks that at least `least` of the colours of `numbers` can be told from each other.
pub fn differ(yours: fn(i32) -> Color, numbers: &[i32], least: usize, hint: &str) -> Verdict {
    let mut different = Vec::new();
    let mut first_clash = Ok(());
    for &number in numbers {
        let color = color_of(yours, number, hint);
        let Some(&(other, like)) = different.iter().find(|(_, it)| look_alike(color, *it)) else {
            different.push((number, color));
            continue;
        };
        let got = if color == like {
            format!("{} for both", name(color))
        } else {
            format!("{} and {}, which look the same", name(like), name(color))
        };
        let tried = format!("number_to_color({other}) and number_to_color({number})");
        let expected = "two colours that a player can tell apart";
        first_clash = first_clash.and(Attempt { tried: &tried, expected, hint }.fail(&got));
    }
    if different.len() >= least { Ok(()) } else { first_clash }
}

/// As a student would write it.
pub fn name([red, green, blue, opacity]: Rgba) -> String {
    let hex = format!("0x{red:02X}{green:02X}{blue:02X}");
    if opacity == 255 { hex } else { format!("{hex} with opacity {opacity} of 255") }
}

/// What is seen where `top` is painted on `bottom`.
pub fn over(top: Rgba, bottom: Rgba) -> Rgba {
    let opacity = u32::from(top[3]);
    let mix = |part: usize| {
        ((u32::from(top[part]) * opacity + u32::from(bottom[part]) * (255 - opacity)) / 255) as u8
    };
    [mix(0), mix(1), mix(2), 255]
}

/// The largest difference in red, green or blue.
pub fn distance(a: Rgba, b: Rgba) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// Whether an edge between the two can be seen at all.
pub fn contrast(a: Rgba, b: Rgba) -> bool {
    a != b && distance(a, b) >= 10
}

pub fn look_alike(a: Rgba, b: Rgba) -> bool {
    let [a, b] = [a, b].map(|color| lab(over(color, WHITE)));
    let [chroma_a, chroma_b] = [a, b].map(|color| color.y.hypot(color.z));
    let (lightness, chroma) = (a.x - b.x, chroma_a - chroma_b);
    let hue = (a.distance_squared(b) - lightness.powi(2) - chroma.powi(2)).max(0.0).sqrt();
    let strength = (chroma_a * chroma_b).sqrt();
    let weighted =
        vec3(lightness, chroma / (1.0 + 0.045 * strength), hue / (1.0 + 0.015 * strength));
    a.distance(b) < LEAST_CIE76 || weighted.length() < LEAST_CIE94
}

/// From sRGB to CIELAB, in which equal distances look about equally different.
fn lab([red, green, blue, _]: Rgba) -> Vec3 {
    let linear = |part: u8| match f32::from(part) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        part => ((part + 0.055) / 1.055).powf(2.4),
    };
    let light = vec3(linear(red), linear(green), linear(blue));
    let response = |weights: Vec3| match light.dot(weights) / weights.dot(Vec3::ONE) {
        dark if dark <= 0.008856 => 7.787 * dark + 16.0 / 116.0,
        part => part.cbrt(),
    };
    let x = response(vec3(0.4124, 0.3576, 0.1805));
    let y = response(vec3(0.2126, 0.7152, 0.0722));
    let z = response(vec3(0.0193, 0.1192, 0.9505));
    vec3(116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z))
}
