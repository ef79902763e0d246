//! The code that lets each check choose between the student's function and the reference's.
//!
//! Both are renamed, and the name that the handout gives goes to a function that chooses:
//!
//! ```text
//! pub static __kit_hook_shuffle: OnceLock<fn(&mut Board, u64)> = OnceLock::new();
//! pub fn shuffle(board: &mut Board, seed: u64) {
//!     match __kit_hook_shuffle.get() {
//!         Some(students) => students(board, seed),
//!         None => __kit_shuffle(board, seed),
//!     }
//! }
//! ```
//!
//! Before a check runs, `install` in assets/grade/guest.rs fills the hooks that were chosen for it.

use crate::grade::source::items::head;
use crate::grade::source::reference::{File, Function, Reference};
use crate::grade::source::refusal::RESERVED;

/// One of the reference's files, with a hook for each function, and with every item public.
pub fn reference_file(reference: &Reference, file: &File) -> String {
    let mut text = String::new();
    for item in &file.items {
        let function = reference.functions.iter().find(|function| function.name == item.name);
        let is_private = item.text.starts_with(item.keyword) && item.keyword != "impl";
        text += &match function {
            Some(function) if item.keyword == "fn" => {
                format!("{}\n{}\n", renamed(&item.text), hook(function))
            }
            _ if is_private => format!("pub {}\n", item.text),
            _ => format!("{}\n", item.text),
        };
    }
    text
}

/// A function under another name, which leaves its own name to the hook.
pub fn renamed(function: &str) -> String {
    let (_, name) = head(function);
    let at = name.map_or(0, |name| name.end() - name.word().len());
    format!("{}{RESERVED}_{}", &function[..at], &function[at..])
}

fn hook(function: &Function) -> String {
    let Function { name, returns, .. } = function;
    let mut parameters = String::new();
    for (index, kind) in function.parameters.iter().enumerate() {
        parameters += &format!("{RESERVED}_{index}: {kind}, ");
    }
    let arguments = arguments(function);
    format!(
        "pub static {RESERVED}_hook_{name}: std::sync::OnceLock<fn({parameters}) {returns}> =
            std::sync::OnceLock::new();
        pub fn {name}({parameters}) {returns} {{
            match {RESERVED}_hook_{name}.get() {{
                Some(students) => students({arguments}),
                None => {RESERVED}_{name}({arguments}),
            }}
        }}"
    )
}

/// A name for each parameter, with commas between.
fn arguments(function: &Function) -> String {
    (0..function.parameters.len()).map(|index| format!("{RESERVED}_{index}, ")).collect()
}

/// Opens the function of a student's file that fills its hooks. It is in an `impl`, which can be
/// called from the crate's root however private its module is.
pub fn start_of_install(file: usize) -> String {
    format!("\nimpl crate::{RESERVED}_guest::File<{file}> {{ pub fn install(_chosen: u64) {{\n")
}

pub const END_OF_INSTALL: &str = "}}\n";

pub fn call_of_install(file: usize) -> String {
    format!("{RESERVED}_guest::File::<{file}>::install(_chosen); ")
}

/// Puts the student's function into its hook. It compiles only if the signature is right.
pub fn fill_with_students(reference: &Reference, index: usize) -> String {
    let function = &reference.functions[index];
    fill(reference, index, &format!("{RESERVED}_{}({})", function.name, arguments(function)))
}

/// So that the reference's function is never taken for one that the student's code has lost.
pub fn fill_with_left_out(reference: &Reference, index: usize) -> String {
    fill(reference, index, &left_out(index))
}

fn fill(reference: &Reference, index: usize, call: &str) -> String {
    let function = &reference.functions[index];
    let module = module_path(reference.files[function.file].path);
    let hook = format!("::{RESERVED}::{module}::{RESERVED}_hook_{}", function.name);
    let arguments = arguments(function);
    format!("if _chosen & 1 << {index} != 0 {{ let _ = {hook}.set(|{arguments}| {call}); }}\n")
}

/// For a function with no hook: a line that compiles only if the student's signature is right.
pub fn signature_test(function: &Function) -> String {
    let Function { name, returns, .. } = function;
    let parameters = function.parameters.join(", ");
    let arguments = arguments(function);
    format!("let _: fn({parameters}) {returns} = |{arguments}| {name}({arguments});\n")
}

/// The body of a function that is left out. It ends the check that calls it.
pub fn left_out(function: usize) -> String {
    format!("crate::{RESERVED}_guest::left_out({function})")
}

/// Imports a name from the reference's copy of the file at `path`.
pub fn import_from_reference(path: &str, name: &str) -> String {
    format!("pub use ::{RESERVED}::{}::{name};\n", module_path(path))
}

/// Such as `memory::board`.
pub fn module_path(path: &str) -> String {
    let path = path.trim_start_matches("src/").trim_end_matches(".rs").trim_end_matches("/mod");
    path.replace('/', "::")
}
