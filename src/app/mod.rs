//! The game in its window. Each module imports only from those listed below it.

pub mod shell; // the header, the sheets and the focus

pub mod launch; // what the command line or the link asked for

pub mod games; // the list of games

pub mod mastermind;
pub mod memory;
pub mod tictactoe;

pub mod grid; // all that the games on a 2-D list share

pub mod lesson; // the "How it works" panel

pub mod dialog; // a sheet with a question or the help
pub mod form; // the Options sheet
pub mod saves; // each game's save, and the best scores

pub mod controller; // what the shell asks of a game

pub mod outbox; // what is said and printed

pub mod action; // what a click or a key asks for
pub mod options; // what an option is, and its one validation
