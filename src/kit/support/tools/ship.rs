//! Builds what is handed out, into `dist/`.
//! `cargo web` makes one self-contained page, and `cargo desktop` one program.
//! It builds whichever project it is run in, so a kit carries this same file.

mod page;

use std::error::Error;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use page::Page;

type Outcome<T> = Result<T, Box<dyn Error>>;

const WASM: &str = "wasm32-unknown-unknown";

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
    let mut target = output(tool("RUSTC", "rustc").args(["--print", "host-tuple"]))?;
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
    // Base64 compresses badly, so the wasm is compressed first and the page unpacks it.
    let effort = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(effort, zopfli::Format::Gzip, &fs::read(built.program)?[..], &mut packed)?;

    let root = root()?;
    let is_kit = root.join("support/tools/ship.rs").exists();
    let parts = root.join(if is_kit { "support/tools" } else { "assets/web" });
    let page = Page {
        title,
        loader: &fs::read_to_string(built.miniquad.join("js/gl.js"))?,
        gzipped_wasm: &packed,
        assets: &if is_kit { assets(&root)? } else { Vec::new() },
    };
    let page = page.html(|name| fs::read_to_string(parts.join(name)).unwrap_or_default());
    let path = dist()?.join("index.html");
    fs::write(&path, page)?;
    Ok(path)
}

/// Each file of the project's `assets/`, but for hidden ones.
fn assets(root: &Path) -> Outcome<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    let folder = Some(root.join("assets")).filter(|folder| folder.exists());
    let walk = |folder| WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let is_shown = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    for entry in folder.into_iter().flat_map(|folder| walk(folder).filter_entry(is_shown)) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            files.push((name, fs::read(path)?));
        }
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
        tool("CARGO", "cargo")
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

/// Fetches Rust's standard library for `target`, if it is not there yet.
fn install(target: &str) -> Outcome<()> {
    let mut rustc = tool("RUSTC", "rustc");
    if Path::new(&output(rustc.args(["--print", "target-libdir", "--target", target]))?).exists() {
        return Ok(());
    }
    output(Command::new("rustup").args(["target", "add", target])).map_err(|why| {
        format!(
            "Rust's library for {target} is missing, and {why}.\n\
             Install Rust from https://rustup.rs, or add that library from where your Rust came.\n\
             For a page, the package is libstd-rust-dev-wasm32 (with lld) on Debian and Ubuntu,\n\
             rust-std-static-{WASM} on Fedora, rust-wasm on Arch,\n\
             and rust-std-{WASM} on conda-forge"
        )
    })?;
    Ok(())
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

fn root() -> Outcome<PathBuf> {
    let locate = ["locate-project", "--workspace", "--message-format", "plain"];
    let mut path = PathBuf::from(output(tool("CARGO", "cargo").args(locate))?);
    path.pop();
    Ok(path)
}

fn dist() -> Outcome<PathBuf> {
    let folder = root()?.join("dist");
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// The program that the environment names, or else the usual one.
fn tool(variable: &str, usual: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or(usual.into()))
}

fn output(command: &mut Command) -> Outcome<String> {
    let name = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let name = name.to_string_lossy().into_owned();
    let result = command.stderr(Stdio::inherit()).output();
    let result = result.map_err(|error| format!("{name} could not start ({error})"))?;
    if !result.status.success() {
        return Err(format!("{name} failed").into());
    }
    Ok(String::from_utf8(result.stdout)?.trim().to_owned())
}
