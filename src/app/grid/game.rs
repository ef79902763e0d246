//! What is asked of a game that is played by clicking on the cells of a 2-D list.

use macroquad::math::{Rect, Vec2};
use pairs_and_pegs::memory::board::{Board, Cell};

use super::click::Click;
use crate::app::action::Layout;
use crate::app::controller::Status;
use crate::app::lesson::trace::Trace;

pub trait GridGame: 'static {
    fn board(&self) -> &Board;

    /// The game's own `click_to_cell`.
    fn cell_at(&self, area: Rect, at: Vec2) -> Option<Cell>;

    /// Every move comes through here. False means that the click changed nothing.
    fn play(&mut self, click: Click) -> bool;

    /// The clicks that changed something, oldest first.
    fn clicks(&self) -> Vec<Click>;

    /// Goes back to before the first click.
    fn restart(&mut self);

    fn is_over(&self) -> bool;

    fn is_computers_turn(&self) -> bool;

    fn computers_choice(&self) -> Cell;

    /// While something stays on view until the next click: a cell that does no more than end that.
    fn dismissal(&self) -> Option<Cell> {
        None
    }

    /// Whether a game with these options can set a best score.
    fn is_scored(&self) -> bool {
        false
    }

    /// Whether the board's numbers hold more than its picture shows.
    fn has_secrets(&self) -> bool {
        false
    }

    /// Adds what decides a best score, in a game that keeps any.
    fn with_score(&self, status: Status) -> Status {
        status
    }

    fn restart_captions(&self) -> &'static [&'static str];

    /// The game's name and size.
    fn title(&self) -> String;

    /// All that someone who cannot see the board needs, to go on.
    fn standing(&self) -> String;

    fn under_cursor(&self, cell: Cell) -> String;

    /// The lines that the last move has earned.
    fn narration(&self) -> Vec<String>;

    /// What to do next, or the result.
    fn prompt(&self) -> String;

    /// What stands under the result.
    fn remark(&self) -> Option<String>;

    /// What the last move did, or else the later click that was `ignored`.
    fn trace(&self, ignored: Option<Click>) -> Trace;

    fn lay_out_score(&self, row: Rect, layout: &mut Layout);

    fn lay_out_over_board(&self, _area: Rect, _layout: &mut Layout) {}

    /// The game's own `draw_board`, and the polish over it.
    fn draw(&self, scene: &Scene);
}

pub struct Scene {
    pub area: Rect,
    /// The cells that have just changed, and how far each one's animation has got, from 0 to 1.
    pub changing: Vec<(Cell, f32)>,
    pub hovered: Option<Cell>,
    /// The cell that Enter plays, while the board has the keyboard.
    pub cursor: Option<Cell>,
}
