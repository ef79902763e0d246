//! What a kit refuses before the marker does. tests/grade/safety.rs tries the marker's side.

use crate::kit::support::marking::rules as list;
use crate::kit::support::marking::tokens::tokens;

fn refusal(code: &str) -> Option<String> {
    let tokens = tokens(code);
    list::refusal("src/memory/draw.rs", &tokens, list::can_assemble(&tokens)).map(|it| it.1)
}

#[test]
fn honest_code_that_only_looks_forbidden_is_allowed() {
    for code in [
        "// unsafe\n/* a /* unsafe */ unsafe */ let env = \"unsafe \\\" unsafe\"; env != 1;",
        "let quote = '\"'; let text = r#\"\" unsafe \"#; b'\\''; \"unsafe\"; 'unsafe_loop: loop {}",
        "mod helpers; pub mod more { mod inner; }",
        "vec![include_bytes!(\"../../assets/é 1.png\"), include_str!(\"./words.txt\",)]",
        "fn first<'a>(path: &'a str) -> &'a str { path }",
    ] {
        assert_eq!(refusal(code), None, "{code}");
    }
}

#[test]
fn what_reaches_outside_the_project_is_refused() {
    for (code, word) in [
        ("let quote = '\"'; unsafe {}", "`unsafe`"),
        ("fn f<'a>(a: &'a str) { \"\\\\\"; r\"\\\"; unsafe {} }", "`unsafe`"),
        ("include_bytes!(\"../../../1.png\")", "`include_bytes!`"),
        ("include_bytes!(\"../../Cargo.toml\")", "`include_bytes!`"),
        ("include_bytes!(\"/assets/1.png\")", "`include_bytes!`"),
        ("include_bytes!(\"C:/1.png\")", "`include_bytes!`"),
        ("include_bytes!(\"\\x2e./\\x2e./\\x2e./1.png\")", "`include_bytes!`"),
        ("include_str!(concat!(\"a\", \".txt\"))", "`include_str!`"),
        ("macro_rules! m { () => { include_str!(\"a.txt\") } }", "`include_str!`"),
        (
            "macro_rules! m { ($a:ident $b:expr) => { $a!(\"/a\") } } m!(include_str!(\"a\"));",
            "`include_str!`",
        ),
        ("#[path = \"a.rs\"] mod a;", "`#[path]`"),
        ("m!(mod a;);", "`mod` in a macro"),
    ] {
        assert!(refusal(code).is_some_and(|why| why.starts_with(word)), "{code}");
    }
}

#[test]
fn a_module_is_looked_for_where_rust_looks() {
    let found = |path, code| list::modules(path, &tokens(code)).concat();
    assert_eq!(
        found("src/lib.rs", "pub mod a { fn f() {} mod b; }"),
        ["src/a/b.rs", "src/a/b/mod.rs"]
    );
    assert_eq!(found("src/a/b.rs", "mod c;")[0], "src/a/b/c.rs");
    assert_eq!(found("src/a/mod.rs", "mod c;")[0], "src/a/c.rs");
}

#[test]
fn only_the_kits_crates_are_allowed() {
    let kits = include_str!("../../assets/kit/Cargo.toml.in");
    assert_eq!(list::added_crate(kits), None);
    assert_eq!(list::added_crate(&format!("{kits}[dev-dependencies.a]\nversion = \"1\"")), None);
    for changed in [
        kits.replace("[dependencies]", "[dependencies]\nitertools = \"0.14\""),
        kits.replace("[\"alloc\"]", "[\"alloc\", \"thread_rng\"]"),
        kits.replace("support/macroquad\"", "support/macroquad\", features = [\"audio\"]"),
        kits.replace("[dependencies]", "[dependencies]\nmine = { path = \"support/mine\" }"),
        format!("{kits}[target.'cfg(target_os = \"linux\")'.dependencies]\nlibc = \"0.2\""),
        format!("{kits}[dependencies.itertools]\nversion = \"0.14\""),
    ] {
        assert!(list::added_crate(&changed).is_some(), "{changed}");
    }
}
