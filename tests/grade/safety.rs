//! Nothing that a student sends reaches the teacher's machine, or another student's row.

use std::fs;

use crate::support::{Marked, file, program, read_all, under, write_all, zipped};
use crate::{ALL, NONE, solved};

const SECRET: &str = "the teacher's own secret";

#[test]
fn code_that_would_read_the_machine_is_not_compiled() {
    let private = tempfile::tempdir().unwrap();
    let path = private.path().join("secret.rs");
    fs::write(&path, format!("compile_error!({SECRET:?});")).unwrap();
    let in_step = |body: &str| solved().body("board.rs", "game_over", &format!("{body}; true"));
    let glue = "macro_rules! call { ($name:ident) => { $name!(\"PATH\") } } call!(env)";
    let marked = Marked::class(vec![
        ("text", in_step(&format!("panic!(\"{{}}\", r#include_str /* */ ! ({path:?}))"))),
        (
            "climbs",
            in_step(&format!(
                "panic!(include_str!(\"../../assets/{}{}\"))",
                "../".repeat(9),
                &path.to_str().unwrap()[1..]
            )),
        ),
        ("code", in_step(&format!("std::include!({path:?})"))),
        ("variable", in_step("use std::env as get; get!(\"PATH\")")),
        ("glued", in_step(glue)),
        ("path", solved().append("turn.rs", &format!("#[path = {path:?}]\nmod other;"))),
        ("unsafe", in_step("unsafe { std::hint::unreachable_unchecked() }")),
        (
            "stand-in",
            solved().body("board.rs", "game_over", "__kit::memory::board::__kit_game_over(board)"),
        ),
        (
            "shebang",
            solved().edit("draw.rs", |text| format!("#!/*\ninclude!({path:?});\n// */\n{text}")),
        ),
    ]);
    marked.check(&[
        ("text", &[6], "`include_str!` would read"),
        ("climbs", &[6], "`include_str!` would read"),
        ("code", &[6], "`include!` would read"),
        ("variable", &[6], "`env!` would read"),
        ("glued", &[6], "`env!` would read"),
        ("path", NONE, "`#[path]` would read"),
        ("unsafe", &[6], "`unsafe` could rewrite the checks"),
        ("stand-in", &[6], "Some code was not compiled"),
        ("shebang", NONE, "did not compile"),
    ]);
    for (path, bytes) in read_all(&marked.path("")) {
        assert!(!String::from_utf8_lossy(&bytes).contains("own secret"), "{path}");
    }
}

#[test]
fn a_runaway_costs_its_own_step() {
    let outside = tempfile::tempdir().unwrap();
    let written = outside.path().join("written");
    let slow_to_compile =
        "#[allow(long_running_const_eval)]\n    const NEVER: bool = loop {};\n    NEVER";
    let marked = Marked::class(vec![
        (
            "memory",
            solved().body(
                "board.rs",
                "new_board",
                "let mut all = vec![]; loop { all.push(vec![1; 999]); }",
            ),
        ),
        ("endless", solved().body("board.rs", "shuffle", "loop { println!(\"<b>{board:?}\"); }")),
        ("exit", solved().body("board.rs", "game_over", "std::process::exit(0)")),
        (
            "recursion",
            solved().body(
                "turn.rs",
                "second_click",
                "let shown = second_click(board, cell); make_move(board, cell); shown",
            ),
        ),
        (
            "file",
            solved().body(
                "board.rs",
                "make_move",
                &format!("std::fs::write({written:?}, \"\").unwrap();"),
            ),
        ),
        ("slow", solved().replace("board.rs", "0..1000", "0..500_000")),
        ("thorough", solved().replace("board.rs", "0..1000", "0..10_000")),
        ("compiler", solved().body("board.rs", "game_over", slow_to_compile)),
    ]);
    marked.check(&[
        ("memory", &[1], "filled the memory"),
        ("endless", &[2], "endless loop"),
        ("exit", &[6], "exit"),
        ("recursion", &[7], "recursion"),
        ("file", &[3], "Step 3 is not judged. It needs a clock, a file"),
        ("slow", &[2], "Step 2 is not judged. It gives answers"),
        ("thorough", NONE, ""),
        ("compiler", &[6], "Compiling took over"),
    ]);
    assert!(!written.exists());
    let page = marked.page("endless");
    assert!(page.contains("&#60;b&#62;[[") && page.contains("(cut short)"));
}

#[test]
fn a_slow_right_step_keeps_its_points_after_many_runaways() {
    let work = solved()
        .body("board.rs", "new_board", "loop {}")
        .body("board.rs", "shuffle", "loop {}")
        .body("board.rs", "make_move", "loop {}")
        .body("draw.rs", "number_to_color", "loop {}");
    // About 190 million units of fuel: more than four halvings leave, and less than the floor.
    let slowly = "let is_over = board.iter().flatten().all(|number| *number < 0);
        if is_over { for count in 0..24_000_000 { std::hint::black_box(count); } }
        is_over";
    let marked = Marked::class(vec![("many", work.body("board.rs", "game_over", slowly))]);
    marked.check(&[("many", &[1, 2, 3, 4], "endless loop")]);
}

#[test]
fn nothing_of_their_cargo_set_up_is_used() {
    let outside = tempfile::tempdir().unwrap();
    let ran = outside.path().join("ran");
    let mut project = crate::never_over().0;
    project.retain(|(path, _)| path.starts_with("src/"));
    let own = [
        file("Cargo.toml", "[package]\nname = \"memory\"\nedition = \"2024\""),
        file("build.rs", format!("fn main() {{ std::fs::write({ran:?}, \"\").unwrap(); }}")),
        file(".cargo/config.toml", "[build]\nrustc = \"missing\""),
        file("rust-toolchain.toml", "[toolchain]\npath = \"/missing\""),
        file("support/steps.rs", "fn main() {}"),
    ];
    // The teacher may even be standing in the student's folder.
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &[project, own.concat()].concat());
    Marked::run(folder, &["src"]).check(&[("src", &[6], "")]);
    assert!(!ran.exists());
}

#[test]
fn zips_have_limits_and_reach_nothing_outside() {
    let deep = (0..5).fold(solved().loose(), |files, _| file("again.zip", zipped(files)));
    let class = [
        file("climbs.zip", zipped(under("../../", solved().loose()))),
        under("deep/", deep),
        file("large.zip", zipped(file("board.rs", vec![b' '; 2 << 20]))),
        file(
            "many.zip",
            zipped((0..100_001).flat_map(|name| file(&format!("{name}/"), "")).collect()),
        ),
    ];
    Marked::of(&under("class/", class.concat()), "class").check(&[
        ("climbs", NONE, ""),
        ("deep", ALL, "inside 4 other zips"),
        ("large", ALL, "over 1 MB"),
        ("many", ALL, "over 100000 files"),
    ]);
}

#[cfg(unix)]
#[test]
fn links_are_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    let (class, private) = (folder.path().join("class"), folder.path().join("private"));
    write_all(&private, &solved().loose());
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    zip.add_symlink("board.rs", private.join("board.rs").to_str().unwrap(), options).unwrap();
    write_all(&class, &file("zipped.zip", zip.finish().unwrap().into_inner()));
    std::os::unix::fs::symlink(private, class.join("linked")).unwrap();
    Marked::run(folder, &["class"]).check(&[("linked", ALL, "a link"), ("zipped", ALL, "a link")]);
}

#[test]
fn nothing_is_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [file("class/one/board.rs", ""), file("junk.zip", "junk"), file("marks/.mine", "87")];
    write_all(folder.path(), &files.concat());
    for (arguments, said) in [
        (&["class", "--out", "marks"][..], "is not empty"),
        (&["class", "--out", "class/one/marks"], "never changed"),
        (&["class", "--out", "junk.zip"], "cannot be written"),
        (&["--gradescope", "junk.zip", "--game", "memory"], "cannot be written"),
        (&["junk.zip", "--out", "new"], "cannot be read"),
        (&["absent", "--out", "new"], "cannot be read"),
        (&[], "grade needs"),
    ] {
        let output = program(folder.path()).arg("grade").args(arguments).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && error.contains(said), "{arguments:?}: {error}");
    }
    assert_eq!(read_all(folder.path()), files.concat());
}
