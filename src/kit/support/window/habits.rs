//! What a game's code needs of the window, as its words show.

/// With one of these, even the loop that came with the kit may show something that moves.
const SIGNS_OF_MOVEMENT: [&str; 7] =
    ["get_time", "get_frame_time", "Instant", "SystemTime", "static", "gen_range", "draw_fps"];
const READERS_OF_ANY_KEY: [&str; 5] = [
    "get_char_pressed",
    "get_last_key_pressed",
    "get_keys_pressed",
    "get_keys_down",
    "get_keys_released",
];

/// `build.rs` writes this out with `{:?}`, which is also how Rust spells it.
#[derive(Debug, Default, PartialEq)]
pub struct Habits {
    /// Then the window never rests.
    pub may_move_by_itself: bool,
    /// The lesson leaves these keys to the game.
    pub uses_key_l: bool,
    pub uses_arrows: bool,
}

impl Habits {
    /// Each argument is a list of tokens: of all the game's files, of `main.rs`, and of the kit's.
    pub fn of(all: &[&str], main: &[&str], given_main: &[&str]) -> Self {
        let says = |words: &[&str]| all.iter().any(|token| words.contains(token));
        // A loop of the student's own may count frames, and no word would show that.
        let has_own_loop = names(main) != names(given_main);
        Self {
            may_move_by_itself: has_own_loop || says(&SIGNS_OF_MOVEMENT),
            uses_key_l: says(&READERS_OF_ANY_KEY) || says(&["L"]),
            uses_arrows: says(&READERS_OF_ANY_KEY)
                || says(&["Left", "Right"]) && says(&["KeyCode"]),
        }
    }
}

/// Other numbers, texts or layout do not make another loop.
fn names<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    tokens.iter().copied().filter(|token| token.starts_with(char::is_alphabetic)).collect()
}
