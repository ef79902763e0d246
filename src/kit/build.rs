//! Cargo's build script. It finds the assignments, and lists their files for `embedded.rs`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;

/// What every kit is cut from, beside its game's folder under `src/`.
const SHARED: [&str; 7] = [
    "assets/assignments",
    "assets/kit",
    "assets/web",
    "src/drawing.rs",
    "src/kit/support",
    "src/platform/x11.rs",
    ".rustfmt.toml",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets\ncargo::rerun-if-changed=src/lib.rs");
    let (mut assignments, mut files) = (Vec::new(), String::new());
    if cfg!(feature = "kits") {
        assignments = find_assignments()?;
        let games = assignments.iter().map(|(_, module)| format!("src/{module}"));
        for top in games.filter(|top| Path::new(top).exists()).chain(SHARED.map(String::from)) {
            println!("cargo::rerun-if-changed={top}");
            files += &list(&top)?;
        }
    }
    let code = format!(
        "pub const ASSIGNMENTS: &[(&str, &str)] = &{assignments:?};
        static FILES: &[File] = &[{files}];"
    );
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("embedded.rs"), code)?;
    // The examples have a kit's window, and no function that is left to write.
    fs::write(Path::new(&folder).join("functions.rs"), "&[]")?;
    let habits = "Habits { may_move_by_itself: false, uses_key_l: false, uses_arrows: false }";
    fs::write(Path::new(&folder).join("habits.rs"), habits)?;
    Ok(())
}

/// Each one's name and module, in the order of `src/lib.rs`.
fn find_assignments() -> Result<Vec<(String, String)>, Box<dyn Error>> {
    let mut found = Vec::new();
    for entry in fs::read_dir("assets/assignments")? {
        let entry = entry?;
        if entry.path().is_dir() {
            let name = entry.file_name().to_string_lossy().into_owned();
            found.push((name.clone(), name.replace('-', "_")));
        }
    }
    let library = fs::read_to_string("src/lib.rs")?;
    let place = |module: &str| library.find(&format!("pub mod {module};")).unwrap_or(usize::MAX);
    found.sort_by_key(|(name, module)| (place(module), name.clone()));
    Ok(found)
}

/// A name loses its `.in`, which hides a manifest or a dotfile from the checkout's own tools.
fn list(top: &str) -> walkdir::Result<String> {
    let mut files = String::new();
    for entry in WalkDir::new(top).sort_by_file_name() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        // Editors and file managers leave these about.
        let is_litter = name.starts_with('.') && !name.ends_with(".in") || name.ends_with('~');
        if entry.file_type().is_file() && (entry.depth() == 0 || !is_litter) {
            let path = entry.path().to_string_lossy().replace('\\', "/");
            let whole = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})");
            files += &format!("({:?}, include_str!({whole})),\n", path.trim_end_matches(".in"));
        }
    }
    Ok(files)
}
