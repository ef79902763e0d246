//! Pictures that the student's code drew.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

const MOMENTS: [&str; 3] = ["At the start", "After a turn", "At the end"];

/// The board at one moment of a game.
pub struct Moment {
    pub caption: &'static str,
    /// `None` if the drawing was stopped.
    pub image: Option<String>,
}

/// Empty if nothing could be drawn.
pub fn moments(pictures: &[String]) -> Vec<Moment> {
    if pictures.is_empty() {
        return Vec::new();
    }
    let mut moments = Vec::new();
    for (index, caption) in MOMENTS.into_iter().enumerate() {
        moments.push(Moment { caption, image: pictures.get(index).map(|svg| image(svg)) });
    }
    moments
}

/// The `src` of an image. As one, SVG can run no script and fetch nothing.
pub fn image(svg: &str) -> String {
    format!("data:image/svg+xml;base64,{}", STANDARD.encode(svg))
}
