//! The lesson panel, in both games. Memory's seed 7 deals 5 2 3 6 / 1 7 3 4 / 6 4 7 8 / 2 1 8 5.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::harness::Player;
use super::layout::assert_tidy;
use super::tictactoe::{mark, tictactoe};
use crate::app::action::{Action, BOARD, Play};
use crate::app::lesson::trace::LineKind;
use crate::ui::input::Key;
use crate::ui::theme::{ACCENT, INK, MARKED};

const BACK: Action = Action::Play(Play::Back);
const STEP: Action = Action::Play(Play::Step);
const MORE: Action = Action::Play(Play::NextPage);

/// The text on each step that is lit.
fn lit(player: &Player) -> Vec<String> {
    let layout = player.app.top_layout();
    let steps = (0..9).filter_map(|step| layout.control_for(Action::Play(Play::ShowStep(step))));
    let is_lit = |rect| layout.tiles.iter().any(|tile| tile.rect == rect && tile.fill == ACCENT);
    let text_on = |rect: macroquad::math::Rect| {
        let labels = layout.labels.iter().filter(|label| rect.contains(label.rect.center()));
        labels.map(|label| label.text.as_str()).collect::<Vec<_>>().join(": ")
    };
    steps.map(|step| step.rect).filter(|&rect| is_lit(rect)).map(text_on).collect()
}

/// What is lit, from now until Step comes round again.
fn walk(player: &mut Player) -> Vec<String> {
    let mut seen = lit(player);
    loop {
        player.click(STEP);
        let now = lit(player);
        assert_eq!(now.len(), 1, "one step is lit at a time");
        if seen.first() == now.first() {
            return seen;
        }
        seen.extend(now);
    }
}

/// The numbers of the list that are marked as changed.
fn changed(player: &Player) -> Vec<String> {
    let layout = player.app.top_layout();
    let board = player.rect_of(BOARD);
    let is_marked = |at: Vec2| {
        let look = |fill: Color, edge: Color| fill == MARKED && edge == INK;
        layout.tiles.iter().any(|tile| look(tile.fill, tile.edge) && tile.rect.contains(at))
    };
    let labels = layout.labels.iter().filter(|label| !board.contains(label.rect.center()));
    labels.filter(|label| is_marked(label.rect.center())).map(|label| label.text.clone()).collect()
}

#[test]
fn it_shows_the_real_arithmetic_of_a_click_and_says_what_the_numbers_are() {
    let mut player = Player::open("seed=7&lesson");
    let board = player.rect_of(BOARD);
    assert_eq!(board.w, 4.0 * 128.0);
    player.click_at(board.point() + vec2(58.7, 301.2));
    player.assert_sees("How it works 58 301");
    player.assert_sees(
        "in screen pixels From the board’s corner x 58, y 301 row = y ÷ cell height 301 ÷ 128 → 2 \
        column = x ÷ cell width 58 ÷ 128 → 0 make_move board[2][0] was 6, is now −6",
    );
    assert_eq!(changed(&player), ["−6"]);
    player.turn(&[(2, 0)]);
    player.assert_sees("make_move Not called: face up board[2][0] is −6");
    assert!(changed(&player).is_empty());
}

#[test]
fn its_pixels_are_those_of_the_screen_at_any_scale() {
    for (width, height, ratio) in [(1024., 768., 1.), (1920., 1080., 1.), (1040., 720., 1.25)] {
        for query in ["lesson", "game=tictactoe&lesson"] {
            let mut player = Player::open(query);
            player.resize(width, height, ratio);
            let scale = player.app.top_layout().scale;
            let board = player.rect_of(BOARD);
            let (corner, side) = (board.point() * scale, board.w * scale);
            assert!(scale > 1.0 && corner.abs_diff_eq(corner.round(), 0.01));
            let at = corner.round() + vec2(250.0, 40.0);
            player.click_at(at / scale);
            let cell = (side / if query == "lesson" { 4.0 } else { 3.0 }).round();
            player.assert_sees(&format!("40 ÷ {cell} → 0"));
            player.assert_sees(&format!("250 ÷ {cell} → {}", (250.0 / cell).floor()));
            if query != "lesson" {
                player.assert_sees(&format!("x = {}, y = {}", at.x, at.y));
                player.assert_sees(&format!("{} ÷ 3 = {cell}", side.round()));
            }
        }
    }
}

#[test]
fn it_invents_no_pixels_for_a_key_or_for_the_computer() {
    for query in ["seed=7&lesson&opponent=sharp", "game=tictactoe&lesson&opponent=easy"] {
        let mut player = Player::open(query);
        player.key(Key::Arrow(1, 1));
        player.key(Key::Enter);
        assert!(!player.screen().contains('÷'));
        player.key(Key::Arrow(0, 1));
        player.key(Key::Enter);
        (0..2).for_each(|_| player.wait(2.0));
        if query.contains("tictactoe") {
            player.click(Action::Play(Play::ShowStep(0)));
        }
        player.assert_sees("Not called: the computer chose");
        assert!(!player.screen().contains('÷'));
    }
}

#[test]
fn it_says_when_the_keyboard_chose_the_cell() {
    let mut player = Player::open("seed=7&lesson");
    player.key(Key::Arrow(1, 0));
    for _ in ["a move", "a card that is face up"] {
        player.key(Key::Enter);
        player.assert_sees("Not called: the keyboard chose board[1][0]");
    }
    player.turn(&[(0, 0)]);
    player.click_at(vec2(5.0, 300.0));
    player.assert_sees("click_to_cell Not needed to turn cards back");

    let mut player = Player::open("game=tictactoe&lesson");
    player.key(Key::Enter);
    player.click(Action::Play(Play::ShowStep(0)));
    player.assert_sees("Not called: the keyboard chose a cell");
}

#[test]
fn memory_lights_what_the_last_click_ran_in_order() {
    let mut player = Player::open("seed=7&lesson");
    assert!(lit(&player).is_empty());
    for (cell, steps) in [
        ((0, 0), &["1 First click: 5 → −5"][..]),
        ((0, 2), &["2 Second click: 3 → −3", "3 Compare: −5, −3 differ"]),
        ((1, 2), &["4 Turn back: both down", "1 First click: 3 → −3"]),
        ((0, 2), &["2 Second click: 3 → −3", "3 Compare: −3, −3 match"]),
    ] {
        player.turn(&[cell]);
        let walked = walk(&mut player);
        let (turn, ending) = walked.split_at(walked.len() - 2);
        assert_eq!(turn, steps);
        assert_eq!(ending[0], "5 game_over: false");
        assert!(ending[1].starts_with("6 draw_board"));
    }
    player.types("b");
    player.assert_sees("board[0][0] was −5, is now 5 board[0][2] was −3, is now 3");
    assert_eq!(changed(&player), ["5", "3", "−3"]);
    player.win_memory();
    assert!(walk(&mut player).contains(&"5 game_over: true".to_owned()));
}

#[test]
fn memory_shows_no_source() {
    let mut player = Player::open("seed=7&lesson");
    for cell in [(0, 0), (0, 0), (0, 2), (1, 2), (0, 2)] {
        player.turn(&[cell]);
        for step in 0..6 {
            player.click(Action::Play(Play::ShowStep(step)));
            assert!(!player.screen().contains(['{', ';', '&']), "{}", player.screen());
        }
    }
}

#[test]
fn tictactoe_steps_through_four_functions_with_their_values() {
    let mut player = Player::open("game=tictactoe&lesson");
    player.assert_sees("board [[0, 0, 0], [0, 0, 0], [0, 0, 0]]");
    mark(&mut player, &[(1, 1)]);
    let board = player.rect_of(BOARD);
    let cell = board.w / 3.0;
    player.click_at(board.point() + vec2(250.0, 31.0));
    assert_eq!(
        walk(&mut player),
        [
            "1 click_to_cell: (0, 2)",
            "2 make_move: 0 → −1",
            "3 game_over: false",
            "4 draw_board: 2 marks"
        ]
    );
    assert_eq!(changed(&player), ["−1"]);
    for line in [
        format!("row = ((y - area.y) / cell_height) as usize; 31 ÷ {cell} → 0"),
        "board[row][column] = player; board[0][2] was 0, is now −1".into(),
        "if winner(board) != 0 { 0 != 0 is false".into(),
        "draw_mark(board[row][column], place); [0][2] is −1: O".into(),
    ] {
        player.assert_sees(&line);
        player.types("s");
    }
    mark(&mut player, &[(1, 1)]);
    player.types("s");
    player.assert_sees("if number_at(board, cell) != 0 { 1 != 0 is true");
    player.assert_sees("return turn; Turn::X");

    mark(&mut player, &[(0, 0), (0, 1), (2, 2)]);
    player.types("ss");
    player.assert_sees("return true; true");
    player.assert_sees("Rows [−1, 1, 1] Columns [1, 0, 0] Diagonals [3, 0]");
}

/// If a function is reworded so that a value finds no line, this says which.
#[test]
fn the_source_is_whole_and_comes_from_the_files_and_every_value_finds_its_line() {
    let mut player = Player::open("game=tictactoe&lesson");
    let draw = [(0, 0), (0, 1), (0, 2), (1, 1), (1, 0), (1, 2), (2, 1), (2, 0), (2, 2)];
    for (cells, values) in
        [(&draw[..1], [8, 3, 3, 3]), (&draw[..1], [8, 2, 3, 2]), (&draw[1..], [8, 3, 3, 3])]
    {
        mark(&mut player, cells);
        let trace = tictactoe(&player).trace();
        for (step, values) in trace.steps.iter().zip(values).chain([(&trace.opening, 3)]) {
            let path = format!("{}/{}", env!("CARGO_MANIFEST_DIR"), step.lines[0].text);
            let file = std::fs::read_to_string(path).unwrap();
            let mut source = Vec::new();
            for line in &step.lines {
                if let LineKind::Source { number, .. } = line.kind {
                    assert_eq!(file.lines().nth(number - 1), Some(&*line.text));
                    source.push(line);
                }
            }
            assert!(source[0].text.starts_with("pub fn") && source[source.len() - 1].text == "}");
            let found = source.iter().filter(|line| !line.value.is_empty()).count();
            assert_eq!(found, values, "{}", source[0].text);
        }
    }
}

#[test]
fn back_and_forward_retrace_the_game_and_a_click_branches_off() {
    let mut player = Player::open("seed=7&lesson");
    let mut boards = vec![player.memory().game.board.clone()];
    for cell in [(0, 0), (3, 3), (0, 1), (0, 2), (1, 1)] {
        player.turn(&[cell]);
        boards.push(player.memory().game.board.clone());
    }
    let end = player.memory().game.clone();
    for board in boards.iter().rev() {
        assert_eq!(&player.memory().game.board, board);
        player.click(BACK);
    }
    player.assert_sees("Click 0 of 5");
    player.types("ffffff");
    assert_eq!(player.memory().game, end);

    player.types("bb");
    player.turn(&[(3, 0)]);
    player.assert_sees("Click 4 of 4");
    player.assert_sees("2 of 8 pairs");
}

/// Each game, after the player's turn and the computer's. Returns how many clicks that took.
fn against_the_computer() -> [(Player, usize); 2] {
    ["seed=7&opponent=sharp&lesson", "game=tictactoe&opponent=expert&lesson"].map(|query| {
        let mut player = Player::open(query);
        for key in [Key::Enter, Key::Arrow(0, 1), Key::Enter] {
            player.key(key);
        }
        while player.app.is_busy() {
            player.wait(1.0);
        }
        let clicks = clicks(&player).0;
        (player, clicks)
    })
}

/// Those played, and those that Forward would replay.
fn clicks(player: &Player) -> (usize, usize) {
    let history = player.app.tabs[player.app.showing].controller.history();
    (history.moves.len(), history.undone.len())
}

#[test]
fn back_into_the_computers_turn_says_to_press_forward_in_any_window() {
    for (mut player, all) in against_the_computer() {
        player.types("b");
        let said = "Press Forward for the computer’s move.";
        assert!(player.heard.last().unwrap().ends_with(said));
        for (width, height) in [(1024.0, 768.0), (390.0, 664.0), (844.0, 390.0)] {
            player.resize(width, height, 1.0);
            (0..5).for_each(|_| player.wait(1.0));
            player.assert_sees(said);
        }
        let mut player = player.restart("");
        (0..5).for_each(|_| player.wait(1.0));
        assert_eq!(clicks(&player), (all - 1, 1));
        assert!(player.heard.iter().any(|line| line.ends_with(said)));
    }
}

#[test]
fn closing_the_lesson_after_back_loses_no_move() {
    for steps_back in 1..=2 {
        for (mut player, _) in against_the_computer() {
            let history =
                |player: &Player| player.app.tabs[player.app.showing].controller.history();
            let before = history(&player);
            (0..steps_back).for_each(|_| player.click(BACK));
            player.types("l");
            assert!(player.heard.last().unwrap().starts_with("Back at the last click."));
            (0..9).for_each(|_| player.wait(1.0));
            assert!(history(&player) == before && history(&player.restart("")) == before);
        }
    }
}

#[test]
fn space_enter_or_a_stray_click_after_back_keeps_forward() {
    for query in ["seed=7&lesson", "game=tictactoe&lesson"] {
        let mut player = Player::open(query);
        let board = player.rect_of(BOARD);
        for across in [0.1, 0.4, 0.9] {
            player.click_at(board.point() + board.size() * vec2(across, 0.1));
        }
        player.click(BACK);
        player.click_at(vec2(5.0, 300.0));
        assert_eq!(clicks(&player), (2, 1));
        player.click(Action::Play(Play::Forward));
        player.click(BACK);
        player.key(Key::Space);
        player.types("b\n\n");
        let (played, undone) = clicks(&player);
        assert_eq!(played + undone, 3);

        player.key(Key::Arrow(1, 0));
        player.key(Key::Space);
        assert_eq!(clicks(&player), (played + 1, 0), "a cell chosen on purpose branches off");
    }
}

#[test]
fn a_small_screen_numbers_its_pages_and_more_speaks_each_one() {
    for (query, texts) in [
        ("size=8&lesson", &["Row 7: ", "row = y ÷ cell height", "4 Turn back"][..]),
        ("game=tictactoe&lesson", &["pub fn click_to_cell", "Some((row, column))", "4 draw_board"]),
    ] {
        let mut player = Player::open(query);
        player.resize(320.0, 480.0, 2.0);
        player.click(BOARD);
        let name = player.app.top_layout().control_for(MORE).unwrap().name.clone();
        let pages: usize = name.split([' ', '.']).nth(3).unwrap().parse().unwrap();
        player.heard.clear();
        for page in 1..=pages {
            player.assert_sees(&format!("{page} of {pages} More ›"));
            player.click(MORE);
            let next = format!("Page {} of {pages}. ", page % pages + 1);
            assert!(player.heard.last().unwrap().starts_with(&next), "{:?}", player.heard);
        }
        for text in texts {
            assert!(player.heard.concat().contains(text), "no {text:?} in {:?}", player.heard);
        }
        let more = player.rect_of(MORE);
        let is_boxed = player.app.top_layout().tiles.iter().any(|tile| tile.rect == more);
        assert!(!is_boxed && more.bottom() < player.rect_of(BACK).y, "it is unlike Back");
    }
}

#[test]
fn on_a_projector_every_step_is_whole_and_large() {
    for (query, steps) in [("seed=7&lesson", 6), ("game=tictactoe&lesson", 4)] {
        for (width, height) in [(1024.0, 768.0), (1280.0, 720.0), (1040.0, 720.0), (1920.0, 1080.0)]
        {
            let mut player = Player::open(query);
            player.resize(width, height, 1.0);
            let board = player.rect_of(BOARD);
            for across in [0.1, 0.1, 0.4, 0.9] {
                player.click_at(board.point() + board.size() * vec2(across, 0.9));
                for step in 0..steps {
                    player.click(Action::Play(Play::ShowStep(step)));
                    let layout = player.app.top_layout();
                    assert!(layout.control_for(MORE).is_none(), "{}", player.screen());
                    for label in layout.labels.iter().filter(|label| label.rect.y > board.y) {
                        assert!(label.style.size >= 16.0, "{:?} in {width} x {height}", label.text);
                    }
                }
            }
        }
    }
}

/// Opens the lesson, checks each page of four steps, and closes it.
pub fn tour_lesson(player: &mut Player) {
    player.types("l");
    player.agree();
    for _ in 0..4 {
        assert_tidy(player);
        let first = player.screen();
        while player.app.top_layout().control_for(MORE).is_some() {
            player.click(MORE);
            assert_tidy(player);
            assert!(!player.screen().contains(".rs Back"), "a title ends its page");
            if player.screen() == first {
                break;
            }
        }
        player.types("s");
    }
    player.types("l");
}

#[test]
fn each_of_memorys_steps_is_tidy() {
    for (width, height) in [(320.0, 480.0), (390.0, 664.0), (640.0, 360.0), (1024.0, 768.0)] {
        for size in ["2x3", "4x4", "8x8"] {
            let mut player = Player::open(&format!("size={size}&seed=7&opponent=human"));
            player.resize(width, height, 3.0);
            for cell in [(0, 0), (0, 0), (0, 1), (1, 0)] {
                player.turn(&[cell]);
                tour_lesson(&mut player);
            }
        }
    }
}

#[test]
fn a_reload_keeps_the_click_and_the_lit_step() {
    let mut player = Player::open("game=tictactoe&lesson");
    mark(&mut player, &[(2, 1)]);
    for _ in 0..4 {
        assert_eq!(player.restart("").screen(), player.screen());
        player.click(STEP);
    }
}

#[test]
fn a_win_on_both_diagonals_counts_two_lines() {
    let mut player = Player::open("game=tictactoe&lesson");
    mark(&mut player, &[(0, 0), (0, 1), (0, 2), (1, 0), (2, 0), (1, 2), (2, 2), (2, 1), (1, 1)]);
    player.click(Action::Play(Play::ShowStep(2)));
    player.assert_sees("Two lines add up to 3,");
}

#[test]
fn a_function_that_was_not_called_has_no_line_that_ran() {
    let mut player = Player::open("game=tictactoe&lesson");
    let has_run = |player: &Player, step: usize| {
        let lines = &tictactoe(player).trace().steps[step].lines;
        lines.iter().any(|line| matches!(line.kind, LineKind::Source { ran: true, .. }))
    };
    assert_eq!([has_run(&player, 0), has_run(&player, 1)], [false, false]);
    player.key(Key::Enter);
    assert_eq!([has_run(&player, 0), has_run(&player, 1)], [false, true]);
}

#[test]
fn a_click_that_changes_nothing_has_no_number_and_is_spoken() {
    for link in ["game=tictactoe&lesson", "seed=7&lesson"] {
        let mut player = Player::open(link);
        let corner = player.rect_of(BOARD).point() + 20.0;
        player.click_at(corner);
        player.assert_sees("Click 1 of 1");
        player.click_at(corner);
        player.assert_heard_last(&["Ignored click on row 1, column 1: nothing changes."]);
        assert!(player.screen().contains("Ignored click") && !player.screen().contains("Click 1"));
    }
}
