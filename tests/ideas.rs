//! What a kit makes of a student's own ideas. `tests/e2e/ideas.test.js` plays them.
#![allow(dead_code)] // Some of each file serves only the kit.

// These belong to a kit's crates, which this project cannot depend on.
#[path = "../src/kit/support/window/habits.rs"]
mod habits;
#[path = "../src/kit/support/tools/imports.rs"]
mod imports;
#[path = "../src/kit/support/marking/tokens.rs"]
mod tokens;
#[path = "../src/kit/support/marking/unworkable.rs"]
mod unworkable;

use habits::Habits;
use tokens::tokens;

const MAIN: &str = include_str!("../assets/assignments/memory/src/main.rs");

fn refusal(code: &str) -> Option<String> {
    let tokens = tokens(code);
    Some(unworkable::first(&tokens, &tokens)?.1)
}

#[test]
fn an_idea_that_cannot_work_everywhere_is_refused_with_its_reason() {
    for (code, reason) in [
        (r#"draw_text("You won 🎉", 0.0, 0.0, 9.0, INK); println!("a");"#, "font has no 🎉"),
        (r#"draw_text(format!("{} \u{2665}", 1), 0.0, 0.0, 9.0, INK);"#, "font has no ♥"),
        ("const FACES: [char; 2] = ['🐶', '🐱'];", "font has no 🐶"),
        (r##"draw(&board, r#"Ходы"#);"##, "font has no Х"),
        (r#"let beep = load_sound("assets/beep.wav").await;"#, "cannot play sound"),
        (r#"std::fs::write("best.txt", "12");"#, "has no files"),
        ("use std::fs::File;", "has no files"),
        ("std::thread::spawn(think);", "has no threads"),
        ("io::stdin().read_line(&mut name);", "has no terminal"),
    ] {
        assert!(refusal(code).is_some_and(|why| why.contains(reason)), "{code}");
    }
}

#[test]
fn what_only_looks_like_such_an_idea_is_not_refused() {
    for code in [
        r#"draw_text("¡Olé! Größe: 5 €", 0.0, 0.0, 9.0, INK); // 🎉 Names: Łucja, 明"#,
        r#"draw_text("a"); println!("{}", format!("🎉")); panic!("💥"); card.expect("🃏");"#,
        r#"const SIDES: [&str; 2] = ["🂠", "🂡"]; fn show() { println!("{}", SIDES[0]); }"#,
        r#"window::run("Пары", 520, 560, play); draw_text("a"); let cat = "assets/кот.png";"#,
        r#"let font = load_ttf_font("assets/a.ttf").await; draw_text_ex("Ходы");"#,
        "enum File { A } let file = File::A; let größe = 1; let 高さ = 2;",
        "fn play_sound() {} play_sound();",
        "std::thread::sleep(pause); std::time::Instant::now();",
        MAIN,
        include_str!("../src/memory/board.rs"),
    ] {
        assert_eq!(refusal(code), None, "{code}");
    }
}

fn habits(main: &str, other_file: &str) -> Habits {
    let main = tokens(main);
    Habits::of(&[&main[..], &tokens(other_file)].concat(), &main, &tokens(MAIN))
}

#[test]
fn the_window_rests_only_if_nothing_can_move_by_itself() {
    let larger = MAIN.replace("new_board(4, 4)", "new_board(6,\r\n6) // get_time");
    for given in ["board", "draw", "shapes", "turn"] {
        let text = std::fs::read_to_string(format!("src/memory/{given}.rs")).unwrap();
        assert_eq!(habits(&larger, &text), Habits::default(), "{given}");
    }
    let counting = MAIN.replace("let mut turns = 0;", "let mut turns = 0; let mut frames = 0;");
    assert!(habits(&counting, "").may_move_by_itself);
    for draws in ["get_time()", "get_frame_time()", "Instant::now()", "static FRAMES: u8"] {
        assert!(habits(MAIN, draws).may_move_by_itself, "{draws}");
    }
}

#[test]
fn the_lesson_leaves_a_game_its_keys() {
    let keys = |code| {
        let habits = habits(MAIN, code);
        (habits.uses_key_l, habits.uses_arrows)
    };
    assert_eq!(keys("is_key_pressed(KeyCode::N)"), (false, false));
    assert_eq!(keys("is_mouse_button_down(MouseButton::Left)"), (false, false));
    assert_eq!(keys("is_key_pressed(KeyCode::L)"), (true, false));
    assert_eq!(keys("is_key_down(KeyCode::Left)"), (false, true));
    assert_eq!(keys("get_char_pressed()"), (true, true));
}

/// A WebAssembly module with a long section of no meaning, and then these functions as imports.
fn importing(functions: &[(&str, &str)]) -> Vec<u8> {
    let mut section = vec![functions.len() as u8];
    for (module, name) in functions {
        for text in [module, name] {
            section.push(text.len() as u8);
            section.extend(text.bytes());
        }
        section.extend([0, 0]);
    }
    [b"\0asm\x01\0\0\0", &[0, 0x80, 1][..], &[0; 128], &[2, section.len() as u8], &section].concat()
}

#[test]
fn a_page_is_refused_if_the_game_imports_what_it_lacks() {
    let check = |functions| imports::check(&importing(functions), "{ now() {}, glClearColor: f }");
    assert_eq!(check(&[("env", "now"), ("env", "glClearColor")]), Ok(()));
    assert!(check(&[("env", "now"), ("env", "audio_init")]).unwrap_err().contains("play sound"));
    assert!(check(&[("env", "glClear")]).unwrap_err().contains("`glClear`"));
    assert!(check(&[("wbg", "now")]).unwrap_err().contains("`now`"));
    assert!(imports::check(&importing(&[("env", "now")])[..100], "now").is_err());
}
