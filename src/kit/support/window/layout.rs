//! Where the game and the lesson stand in the window.

use macroquad::prelude::*;

use super::panel;

pub const ON_A_PAGE: bool = cfg!(target_arch = "wasm32");

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The size that the game draws for, whatever size the window really has.
    pub size: Vec2,
    pub real_size: Vec2,
    pub shows_lesson: bool,
}

impl Layout {
    pub fn new_game_button(self) -> Rect {
        Rect::new(self.size.x - 150.0, self.size.y - 52.0, 130.0, 44.0)
    }

    /// Beside the game, or under it on a page that is tall.
    pub fn panel_corner(self) -> Vec2 {
        if ON_A_PAGE && self.real_size.y > self.real_size.x {
            vec2((self.size.x - panel::SIZE.x).max(0.0) / 2.0, self.size.y)
        } else {
            vec2(self.size.x, 0.0)
        }
    }

    pub fn whole_size(self) -> Vec2 {
        if self.shows_lesson { self.size.max(self.panel_corner() + panel::SIZE) } else { self.size }
    }

    /// Makes the picture as large as fits, in the middle of the window.
    pub fn camera(self) -> Camera2D {
        let zoom = 2.0 * self.scale() / self.real_size;
        Camera2D { target: self.whole_size() / 2.0, zoom, ..Default::default() }
    }

    /// The game's x and y for a real pixel of the window.
    pub fn in_game(self, pixel: Vec2) -> Vec2 {
        self.whole_size() / 2.0 + (pixel - self.real_size / 2.0) / self.scale()
    }

    /// Real pixels for each of the game's.
    fn scale(self) -> f32 {
        (self.real_size / self.whole_size()).min_element()
    }
}
