//! The mistakes that these assignments bring out, in a beginner's words.

use Sign::{Mixes, Says};

#[derive(Debug)]
pub struct Advice {
    signs: &'static [Sign],
    /// One or two sentences.
    pub words: &'static str,
    /// An example of the right form.
    pub mended: &'static str,
}

/// How a mistake shows in one of rustc's messages.
#[derive(Debug)]
enum Sign {
    /// It has this code, and these words.
    Says(&'static str, &'static str),
    /// A value of one of these types stands where the other is wanted, or in a sum with it.
    Mixes(&'static str, &'static str),
}

/// The first entry that fits is used.
pub const TABLE: &[Advice] = &[
    Advice {
        signs: &[Says("E0277", "cannot be indexed by `(usize, usize)`"), Says("E0608", "`(usize")],
        words: "A cell is a pair of numbers, and square brackets take one number at a time. \
                Take the cell apart first.",
        mended: "let (row, column) = cell;\nlet number = board[row][column];",
    },
    Advice {
        signs: &[
            Says("E0277", "cannot be indexed by `i32`"),
            Says("E0277", "cannot be indexed by `u32`"),
            Says("E0277", "cannot be indexed by `u64`"),
            Says("E0277", "cannot be indexed by `f32`"),
        ],
        words: "The number in square brackets must be a `usize`, which is Rust's type for \
                a place in a list. Turn it into one with `as usize`.",
        mended: "let card = board[number as usize][column];",
    },
    Advice {
        signs: &[Mixes("f32", "usize"), Mixes("f32", "i32")],
        words: "Rust does not mix whole numbers with fractions (`f32`). `as f32` turns a whole \
                number into a fraction, and `as usize` after a sum in brackets goes the other way.",
        mended: "let height = area.h / board.len() as f32;\nlet row = (y / height) as usize;",
    },
    Advice {
        signs: &[Mixes("f32", "{integer}")],
        words: "Pixels are fractions (`f32`), and this is a whole number. \
                Write `2.0` for `2`, and put `as f32` after a loop's counter.",
        mended: "let middle = row as f32 * area.h / 2.0;",
    },
    Advice {
        signs: &[Mixes("f32", "f64")],
        words: "Rust has two types of fraction, and does not mix them: the clock gives an `f64`, \
                and pixels are `f32`. Turn one into the other with `as`.",
        mended: "let x = area.x + seconds as f32;",
    },
    Advice {
        signs: &[
            Mixes("i32", "usize"),
            Mixes("Vec<i32>", "Vec<usize>"),
            Mixes("Vec<Vec<i32>>", "Vec<Vec<usize>>"),
        ],
        words: "The numbers on the board are `i32`, which can be negative, but rows, columns and \
                lengths are `usize`, which cannot. Turn one into the other with `as`.",
        mended: "let number = (row + column) as i32;",
    },
    Advice {
        signs: &[Mixes("&i32", "{integer}"), Mixes("&i32", "i32")],
        words: "A `&i32` points to a number, and is not the number itself. \
                A loop over a list gives you such pointers, and a `*` in front gets the number.",
        mended: "for number in &board[row] {\n    let is_positive = *number > 0;\n}",
    },
    Advice {
        signs: &[
            Says("E0499", "cannot borrow `*board`"),
            Says("E0502", "cannot borrow `*board` as mutable"),
        ],
        words: "Rust does not let you change the board while something else still points into it, \
                as a `&` or a loop over `board` does. Copy the numbers that you need into \
                variables, and loop over `0..board.len()`.",
        mended: "let kept = board[0][0];\n\
                 board[0][0] = board[row][column];\n\
                 board[row][column] = kept;",
    },
    Advice {
        signs: &[
            Says("E0596", "the binding is already a mutable borrow"),
            Says("E0596", "try removing `&mut` here"),
            Says("E0308", "found reference `&&mut "),
        ],
        words: "This function was lent the board with `&mut` already. \
                Pass it on by its plain name, with no `&` or `&mut`.",
        mended: "make_move(board, cell);",
    },
    Advice {
        signs: &[
            Says("E0596", "`*board` as mutable, as it is behind a `&` reference"),
            Says("E0308", "found reference `&Vec<"),
        ],
        words: "With a plain `&`, the board is lent only to be looked at, and this line would \
                change it. Only a function that is given `&mut Board` may do that.",
        mended: "",
    },
    Advice {
        signs: &[Says("E0384", ""), Says("E0596", "as it is not declared as mutable")],
        words: "A variable cannot change unless it was made with `mut`. \
                Add that word where the variable is made.",
        mended: "let mut count = 0;\ncount += 1;",
    },
    Advice {
        signs: &[Says("E0308", "remove this semicolon")],
        words: "The last line between the braces is the answer, but a semicolon after it throws \
                the answer away. Take that semicolon out.",
        mended: "let answer = number + 1;\nanswer",
    },
    Advice {
        signs: &[Says("E0308", "you might have meant to return this value")],
        words: "To leave a function before its last line, write `return`, the answer and \
                a semicolon.",
        mended: "if number > 0 {\n    return false;\n}\ntrue",
    },
    Advice {
        signs: &[
            Says("E0308", "implicitly returns `()`"),
            Says("E0308", "loops evaluate to unit type"),
            Says("E0317", ""),
        ],
        words: "This code can reach its end without an answer. \
                Give an `if` its `else`, or put the answer on the last line, with no semicolon.",
        mended: "if number > 0 {\n    return false;\n}\ntrue",
    },
    Advice {
        signs: &[Says("E0004", "")],
        words: "A `match` needs an arm for every value that there could be. \
                End it with an arm that begins `_ =>`, which takes all the rest.",
        mended: "match number {\n    1 => 10,\n    _ => 0,\n}",
    },
    Advice {
        signs: &[Says("E0308", "expected `Option<(usize, usize)>`, found `(")],
        words: "This answer may be a cell or no cell, so it must say which: \
                `Some` with the cell in brackets, or `None`.",
        mended: "Some((row, column))",
    },
    Advice {
        signs: &[Says("E0533", "`Turn::"), Says("E0559", "`Turn::")],
        words: "What a `Turn` remembers goes in curly braces, \
                with the name that `enum Turn` gives it and then a colon.",
        mended: "let turn = Turn::SecondClick { first: cell };",
    },
    Advice {
        signs: &[Says("E0061", "to construct a tuple")],
        words: "A cell is one value, so its row and column need brackets of their own.",
        mended: "make_move(board, (row, column));",
    },
    Advice {
        signs: &[Says("E0277", "`usize` is not an iterator")],
        words: "A `for` loop needs to know where to start as well as where to stop.",
        mended: "for row in 0..board.len() {}",
    },
    Advice {
        signs: &[Says("E0382", "has type `Vec<i32>`")],
        words: "This list has been handed over, by `push` or `=`, and cannot be used again. \
                Make a new one each time round the loop, or hand over a `.clone()` of it.",
        mended: "for _ in 0..4 {\n    let numbers = Vec::new();\n    board.push(numbers);\n}",
    },
    Advice {
        signs: &[Says("E0308", "you might have meant to compare for equality")],
        words: "One `=` stores a value. To ask whether two values are equal, write `==`.",
        mended: "if number == 0 {}",
    },
    Advice {
        signs: &[Says("unused_must_use", "unused comparison")],
        words: "`==` only asks whether two values are equal, so this line changes nothing. \
                To store a value, write one `=`.",
        mended: "board[row][column] = number;",
    },
    Advice {
        signs: &[
            Says("unused_must_use", "unused unary operation"),
            Says("unused_must_use", "unused arithmetic operation"),
        ],
        words: "This line works out a number, and then forgets it. Store it with `=`.",
        mended: "board[row][column] = number + 1;",
    },
    Advice {
        signs: &[
            Says("E0659", "`rand` is ambiguous"),
            Says("E0432", "`rand::RngExt`"),
            Says("E0432", "`rand::SeedableRng`"),
            Says("E0432", "`rngs` in `rand`"),
            Says("E0433", "`rngs` in `rand`"),
        ],
        words: "macroquad has something called `rand` too. \
                Two colons in front say that you mean the library of that name.",
        mended: "use ::rand::rngs::Xoshiro256PlusPlus;\nuse ::rand::{RngExt, SeedableRng};",
    },
    Advice {
        signs: &[
            Says("E0425", "function `rng` in"),
            Says("E0425", "function `thread_rng` in"),
            Says("E0425", "function `random` in"),
        ],
        words: "In this project all dice are made from a seed, so that a game can be played again.",
        mended: "let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);",
    },
    Advice {
        signs: &[
            Says("E0583", ""),
            Says("E0432", "unresolved import `super"),
            Says("E0432", "unresolved import `crate"),
            Says("E0432", "unresolved import `pairs_and_pegs"),
            Says("E0433", "` in `super`"),
            Says("E0433", "` in the crate root"),
        ],
        words: "Rust cannot find this, so check its spelling. If it is a new file of yours, \
                keep it beside board.rs, and name it in src/lib.rs, under `pub mod board;`.",
        mended: "pub mod score;",
    },
];

/// `text` is all that one message says: its heading, its labels and its notes.
pub fn find(code: &str, text: &str) -> Option<&'static Advice> {
    TABLE.iter().find(|advice| advice.signs.iter().any(|sign| sign.fits(code, text)))
}

impl Sign {
    fn fits(&self, code: &str, text: &str) -> bool {
        match *self {
            Says(wanted, words) => code == wanted && text.contains(words),
            Mixes(one, other) => {
                let is_about_types = code == "E0277" || code == "E0308";
                is_about_types && (mixes(text, one, other) || mixes(text, other, one))
            }
        }
    }
}

fn mixes(text: &str, left: &str, right: &str) -> bool {
    // rustc has two names for a whole number whose type is still open.
    let text = text.replace("found integer", "found `{integer}`");
    let text = text.replace("expected integer", "expected `{integer}`");
    if text.contains(&format!("expected `{left}`, found `{right}`")) {
        return true;
    }
    let operators = ["+", "-", "*", "/", "%", "+=", "-=", "*=", "/=", "==", "<"];
    operators.iter().any(|operator| text.contains(&format!("`{left} {operator} {right}`")))
}
