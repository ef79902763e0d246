//! Compiles a student's own program into the page that their `cargo web` makes.

use std::fs;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::compile::harness::Built;
use super::compile::project::{File, LIBRARY, Project};
use super::compile::toolchain::{Toolchain, without_private_folders};
use super::compile::{diagnostics, limits};
use super::doubt::Doubt;
use super::given::is_given;
use super::marks::{Marks, StepMark};
use super::report::player::{playable, unplayable};
use super::source::screen::{can_assemble, refusal};
use super::source::tokens::words;
use super::work::{Remark, Work};
use crate::kit::page::Page;

const MAIN: &str = "src/main.rs";

/// The part of their page that plays it, or says why not. An error is the machine's fault.
pub fn game(toolchain: &Toolchain, marks: &Marks) -> io::Result<String> {
    let Some(work) = &marks.work else { return Ok(String::new()) };
    if let Some(why @ Doubt::Compiler(_)) = marks.steps.iter().find_map(StepMark::doubt) {
        return Ok(unplayable(work, &[Remark::general(why.to_string())]));
    }
    let (program, mut said) = program(work);
    let mut faults = obstacles(&program);
    if faults.is_empty() {
        faults = match compile_or_prove(toolchain, &program)? {
            Built::Wasm(wasm) => return Ok(playable(&page(toolchain, work, &wasm)?, &said)),
            Built::Said(errors) => errors.into_iter().map(|error| error.remark).collect(),
            Built::Stopped(limit) => vec![Remark::general(format!("Compiling {limit}."))],
            Built::Silent => vec![Remark::general("The compiler failed, and named no line.")],
        };
    }
    if faults.iter().any(|fault| fault.text.contains("unlinked crate")) {
        said.push("No crates but macroquad and rand can be used here.".into());
    }
    faults.extend(said.into_iter().map(Remark::general));
    Ok(unplayable(work, &faults))
}

/// The files of both crates, and a sentence for each of the kit's that stands in for theirs.
fn program(work: &Work) -> (Project<'_>, Vec<String>) {
    let can_assemble = can_assemble(work.sources().filter_map(|(_, text)| text));
    let (mut said, mut unused) = (Vec::new(), Vec::new());
    for (source, (path, text)) in work.sources().enumerate() {
        let is_plumbing = path.starts_with("src/window") && !work.solution.text_of(path).is_empty();
        let Some(text) = text.filter(|_| is_plumbing) else { continue };
        // Today's copy explains a crash, and a released one may not.
        if is_given(work.solution, path, text) {
            unused.push(source);
        } else if let Some((line, why)) = refusal(path, text, can_assemble) {
            let why = work.placed(&Remark::at(source, line, why));
            said.push(format!("The kit's copy of a changed file is used ({why})."));
            unused.push(source);
        }
    }
    let [mut program, main] =
        [LIBRARY, MAIN].map(|root| Project::of(work, root, |source| !unused.contains(&source)));
    if main.files.iter().any(|file| file.path == MAIN && file.source.is_none()) {
        said.push("No `main.rs` came, so the kit's is used.".into());
        program.files.iter_mut().for_each(|file| add_given_functions(work, file));
    }
    program.files.extend(main.files);
    program.included.extend(main.included);
    program.missing.extend(main.missing);
    (program, said)
}

/// The kit's `main.rs` calls `play_click`, which the first kit's `turn.rs` did not have.
fn add_given_functions(work: &Work, file: &mut File) {
    for function in work.solution.functions.iter().filter(|function| function.is_given) {
        let given = &work.solution.files[function.file];
        if given.path == file.path && !words(&file.text).contains(&function.name) {
            let items = given.items.iter().filter(|item| item.name == function.name);
            file.text.extend(items.map(|item| format!("\n{}", item.text)));
        }
    }
}

/// Why it must not be compiled. A file that did not come is never made up for.
fn obstacles(program: &Project) -> Vec<Remark> {
    let is_absent = |path| program.files.iter().any(|it| it.path == path && it.source.is_none());
    let absent = program.work.solution.files.iter().filter(|file| is_absent(file.path));
    let absent = absent.map(|file| file.name).chain(program.missing.iter().map(String::as_str));
    let absent = absent.map(|name| Remark::general(format!("`{name}` was not handed in.")));
    absent.chain(program.refusals()).chain(program.strays()).collect()
}

/// A compiler that fails in silence is tried on the kit's own program, and then once more.
fn compile_or_prove(toolchain: &Toolchain, theirs: &Project) -> io::Result<Built> {
    let built = compile(toolchain, theirs)?;
    if !matches!(built, Built::Silent) {
        return Ok(built);
    }
    let starter =
        Work { solution: theirs.work.solution, files: vec![], extras: Default::default() };
    match compile(toolchain, &program(&starter).0)? {
        Built::Wasm(_) => compile(toolchain, theirs),
        _ => Err(io::Error::other("the kit's own game does not compile on this machine")),
    }
}

/// Nothing is optimised, which halves the time and makes the game a tenth larger.
fn compile(toolchain: &Toolchain, program: &Project) -> io::Result<Built> {
    let folder = tempfile::tempdir()?;
    program.write(folder.path(), |file| file.text.clone())?;
    let library = [folder.path().join("libpairs_and_pegs.rlib")];
    let crates = [
        ("macroquad", &toolchain.macroquad[..]),
        ("rand", &toolchain.rand),
        ("pairs_and_pegs", &library),
    ];
    for (crates, arguments) in [
        (&crates[..2], [LIBRARY, "--crate-type=rlib", "--crate-name=pairs_and_pegs"]),
        (&crates[..], [MAIN, "-Cstrip=symbols", "-Clink-arg=--compress-relocations"]),
    ] {
        let mut rustc = toolchain.compiler("rustc", folder.path(), crates);
        rustc.args(["-Cdebug-assertions=off", "-Coverflow-checks=on", "--cap-lints=allow"]);
        rustc.arg("--error-format=json").args(without_private_folders());
        let ran = limits::run(rustc.args(arguments))?;
        if let Some(limit) = ran.stopped {
            return Ok(Built::Stopped(limit));
        } else if !ran.succeeded {
            let mut errors = diagnostics::read(&ran, program)?;
            errors.retain(|said| said.is_error);
            let is_silent = errors.is_empty() || toolchain.has_lost_a_file();
            return Ok(if is_silent { Built::Silent } else { Built::Said(errors) });
        }
    }
    // A `#![crate_name]` or `#![crate_type]` of theirs leaves no such file.
    Ok(fs::read(folder.path().join("main.wasm")).map_or(Built::Silent, Built::Wasm))
}

fn page(toolchain: &Toolchain, work: &Work, wasm: &[u8]) -> io::Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::new(3));
    gzip.write_all(wasm)?;
    let assets = work.extras.iter().filter(|(path, _)| path.starts_with("assets/"));
    let page = Page {
        title: work.solution.kit.title,
        loader: &fs::read_to_string(&toolchain.loader)?,
        gzipped_wasm: &gzip.finish()?,
        assets: &Vec::from_iter(assets.map(|(path, bytes)| (path.clone(), bytes.clone()))),
    };
    Ok(page.html(|name| work.solution.text_of(&format!("web/{name}")).into()))
}
