//! Builds what is handed out, into `dist/`.
//! `cargo web` makes one self-contained page, and `cargo desktop` one program.
//! It builds whichever project it is run in, so a kit carries this same file.

mod imports;
mod page;
mod project;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use serde_json::Value;

use page::Page;
use project::{Outcome, WASM, cargo, install, output, root, rustc};

fn main() -> ExitCode {
    let words: Vec<String> = env::args_os().skip(1).map(|w| w.to_string_lossy().into()).collect();
    let shipped = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["web", title] => page(title),
        ["desktop"] => desktop(&[]),
        ["desktop", "--no-kits"] => desktop(&["--no-default-features"]),
        ["desktop", ..] => Err("the only option of `cargo desktop` is --no-kits".into()),
        _ => Err("`cargo web` takes no options".into()),
    };
    match shipped {
        Ok(path) => {
            println!("Wrote {}", path.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("The build stopped: {error}.");
            ExitCode::FAILURE
        }
    }
}

fn desktop(features: &[&str]) -> Outcome<PathBuf> {
    let mut target = output(rustc().args(["--print", "host-tuple"]))?;
    if target.contains("windows") {
        // miniquad's Arm build gets no input, and Windows for Arm runs x86-64 programs.
        target = target.replace("aarch64", "x86_64");
    }
    // Otherwise the program needs VCRUNTIME140.dll, which Windows does not come with.
    let flags = target.ends_with("msvc").then_some("-Ctarget-feature=+crt-static");
    let program = build(&target, &[&["--release"], features].concat(), flags)?.program;
    let path = dist()?.join(program.file_name().ok_or("the program has no name")?);
    fs::copy(&program, &path)?;
    Ok(path)
}

fn page(title: &str) -> Outcome<PathBuf> {
    // Otherwise the linker pads every address to five bytes.
    let built = build(WASM, &["--profile", "web"], Some("-Clink-arg=--compress-relocations"))?;
    let wasm = fs::read(built.program)?;
    // Base64 compresses badly, so the wasm is compressed first and the page unpacks it.
    let effort = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(effort, zopfli::Format::Gzip, &wasm[..], &mut packed)?;

    let root = root()?;
    let is_kit = root.join("support/tools/ship.rs").exists();
    let parts = root.join(if is_kit { "support/tools" } else { "assets/web" });
    let page = Page {
        title,
        loader: &fs::read_to_string(built.miniquad.join("js/gl.js"))?,
        gzipped_wasm: &packed,
        assets: &if is_kit { assets(&root)? } else { Vec::new() },
    };
    let part = |name: &str| fs::read_to_string(parts.join(name)).unwrap_or_default();
    imports::check(&wasm, &[page.loader, &part("page.js")].concat())?;
    let path = dist()?.join("index.html");
    fs::write(&path, page.html(part))?;
    Ok(path)
}

fn assets(root: &Path) -> Outcome<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for path in project::assets(root)? {
        let bytes = fs::read(root.join(&path))?;
        files.push((path, bytes));
    }
    Ok(files)
}

struct Built {
    program: PathBuf,
    /// The folder of the locked miniquad crate, which holds the matching JavaScript loader.
    miniquad: PathBuf,
}

fn build(target: &str, arguments: &[&str], rustc_flag: Option<&str>) -> Outcome<Built> {
    install(target)?;
    let mut flags = without_private_folders()?;
    flags.extend(rustc_flag.map(String::from));
    let messages = output(
        cargo()
            .args(["build", "--locked", "--bins", "--message-format=json-render-diagnostics"])
            .args(["--target", target])
            .args(arguments)
            .current_dir(root()?)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")),
    )?;
    let messages: Vec<Value> = messages.lines().flat_map(serde_json::from_str).collect();
    let path = |value: &Value| PathBuf::from(value.as_str().unwrap_or_default());
    let program = messages.iter().find(|m| path(&m["target"]["src_path"]).ends_with("src/main.rs"));
    let miniquad = messages.iter().find(|message| message["target"]["name"] == "miniquad");
    Ok(Built {
        program: path(&program.ok_or("cargo built no src/main.rs")?["executable"]),
        miniquad: path(&miniquad.ok_or("cargo built no miniquad")?["manifest_path"])
            .with_file_name(""),
    })
}

/// Panic messages name source files. These flags keep the builder's folders out of those names.
fn without_private_folders() -> Outcome<Vec<String>> {
    #[allow(deprecated)] // It is, until Rust 1.87.
    let home = env::home_dir().unwrap_or_default();
    let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let private = [home, root()?].into_iter().chain(registries.map(|entry| entry.path()));
    Ok(private.map(|folder| format!("--remap-path-prefix={}=.", folder.display())).collect())
}

fn dist() -> Outcome<PathBuf> {
    let folder = root()?.join("dist");
    fs::create_dir_all(&folder)?;
    Ok(folder)
}
