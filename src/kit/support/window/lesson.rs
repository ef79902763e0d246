//! Notes what your functions did, click by click, for the lesson to show.

use std::cell::RefCell;
use std::fmt::Debug;
use std::rc::Rc;
use std::sync::{Mutex, PoisonError};

use macroquad::math::Vec2;

type Board = Vec<Vec<i32>>;
type Cell = (usize, usize);
type Drawer = Rc<dyn Fn(&Board)>;

/// A board that moves by itself would otherwise fill the memory.
const MOST_MOMENTS: usize = 1000;

#[derive(Clone, Default)]
pub struct Moment {
    pub board: Board,
    pub turn: String,
    /// The click that led to it.
    pub click: Option<Click>,
}

#[derive(Clone, Copy)]
pub struct Click {
    pub place: Vec2,
    /// What `click_to_cell` returned, once it has.
    pub cell: Option<Option<Cell>>,
}

/// How far the game loop has come. It tells whose function has crashed, or has not returned.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Unknown,
    Dealing,
    Drawing,
    FindingTheCell,
    Playing,
    PlayingOffTheBoard,
}

/// The watchdog's thread reads it too.
static STAGE: Mutex<Stage> = Mutex::new(Stage::Unknown);

impl Stage {
    pub fn now() -> Self {
        *STAGE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn begin(self) {
        *STAGE.lock().unwrap_or_else(PoisonError::into_inner) = self;
    }
}

#[derive(Default)]
pub struct History {
    pub moments: Vec<Moment>,
    /// The moment that the student has stepped back to.
    pub past: Option<usize>,
    click: Option<Click>,
    drawer: Option<Drawer>,
}

thread_local!(pub static HISTORY: RefCell<History> = RefCell::default());

/// Begins the lesson of a new game. `draw` lets it show an earlier board.
pub fn start(board: &Board, turn: &impl Debug, draw: impl Fn(&Board) + 'static) {
    HISTORY.set(History { drawer: Some(Rc::new(draw)), ..History::default() });
    watch(board, turn);
}

/// Call this in every frame, after the click has been played.
pub fn watch(board: &Board, turn: &impl Debug) {
    let turn = format!("{turn:?}");
    HISTORY.with_borrow_mut(|history| history.note(board.clone(), turn));
}

/// Notes what `click_to_cell` made of a click, and hands it on.
pub fn watch_cell(cell: Option<Cell>) -> Option<Cell> {
    HISTORY.with_borrow_mut(|history| {
        let is_off = history.moments.last().is_some_and(|last| last.lacks(cell));
        Stage::begin(if is_off { Stage::PlayingOffTheBoard } else { Stage::Playing });
        history.click = history.click.map(|click| Click { cell: Some(cell), ..click });
    });
    cell
}

/// Has the student's code draw the board that is shown, or one before it.
pub fn draw_board(moments_before: usize) {
    let found = HISTORY.with_borrow(|history| {
        let moment = history.moments.get(history.shown().checked_sub(moments_before)?)?;
        Some((history.drawer.clone()?, moment.board.clone()))
    });
    if let Some((draw, board)) = found {
        draw(&board);
    }
}

impl Moment {
    pub fn number(&self, (row, column): Cell) -> Option<i32> {
        self.board.get(row)?.get(column).copied()
    }

    pub fn lacks(&self, cell: Option<Cell>) -> bool {
        cell.is_some_and(|cell| self.number(cell).is_none())
    }
}

impl History {
    pub fn newest(&self) -> usize {
        self.moments.len().saturating_sub(1)
    }

    pub fn shown(&self) -> usize {
        self.past.unwrap_or(self.newest())
    }

    pub fn step(&mut self, by: isize) {
        self.past = Some(self.shown().saturating_add_signed(by)).filter(|&to| to < self.newest());
    }

    pub fn hear_click(&mut self, place: Vec2) {
        if Stage::now() == Stage::Drawing {
            Stage::FindingTheCell.begin();
            self.click = Some(Click { place, cell: None });
        }
    }

    /// Keeps the click that was being played when the game crashed.
    pub fn break_off(&mut self) {
        if let Some(Moment { board, turn, .. }) = self.moments.last().cloned() {
            self.note(board, turn);
        }
    }

    fn note(&mut self, board: Board, turn: String) {
        Stage::Drawing.begin();
        match (self.moments.last_mut(), self.click.take()) {
            // A turn that holds a clock changes in every frame.
            (Some(last), None) if last.board == board => last.turn = turn,
            (_, click) => self.moments.push(Moment { board, turn, click }),
        }
        if self.moments.len() > MOST_MOMENTS {
            self.moments.remove(0);
        }
    }
}
