// Added to a main.rs that never calls the lesson. There it hides the student's library behind a
// module of the same name, in which three functions also tell the lesson what they were given.
mod pairs_and_pegs {
    pub use ::pairs_and_pegs::*;

    pub mod GAME_MODULE {
        pub use ::pairs_and_pegs::GAME_MODULE::*;

        pub mod turn {
            use ::pairs_and_pegs::GAME_MODULE::board::{Board, Cell};
            use ::pairs_and_pegs::GAME_MODULE::turn as students;
            pub use ::pairs_and_pegs::GAME_MODULE::turn::*;

            pub fn play_click(board: &mut Board, turn: Turn, cell: Cell) -> Turn {
                let next = students::play_click(board, turn, cell);
                super::LAST_TURN.set(format!("{next:?}"));
                next
            }
        }

        pub mod draw {
            use ::macroquad::math::Rect;
            use ::pairs_and_pegs::GAME_MODULE::board::{Board, Cell};
            use ::pairs_and_pegs::GAME_MODULE::draw as students;
            pub use ::pairs_and_pegs::GAME_MODULE::draw::*;
            use ::window::lesson;

            pub fn click_to_cell(board: &Board, area: Rect, x: f32, y: f32) -> Option<Cell> {
                lesson::watch_cell(students::click_to_cell(board, area, x, y))
            }

            pub fn draw_board(board: &Board, area: Rect) {
                if lesson::HISTORY.with_borrow(|history| history.moments.is_empty()) {
                    super::LAST_TURN.set("not known before play_click is called".into());
                    lesson::start(board, &(), move |board| students::draw_board(board, area));
                }
                super::LAST_TURN.with_borrow(|turn| lesson::watch(board, &format_args!("{turn}")));
                students::draw_board(board, area);
            }
        }

        thread_local!(static LAST_TURN: std::cell::RefCell<String> = Default::default());
    }
}
