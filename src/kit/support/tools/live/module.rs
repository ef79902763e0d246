//! Changes a built game so that its page can stop an endless loop, and show what it prints.
//!
//! A browser cannot interrupt WebAssembly. So the game is made to call the page (to "tick") as it
//! enters one of the student's functions, and in each round of a loop. The page ends it from there.

use std::collections::BTreeMap;

use rustc_demangle::demangle;
use wasmparser::{FunctionBody, KnownCustom, Name, Operator, Parser, Payload, Result, TypeRef};

/// window/live.rs imports this.
const TICK: &str = "live_tick";
/// How the path of each of std's printing functions begins and ends, and what in window/live.rs
/// takes its place. `println!` and `dbg!` call the first two.
const STAND_INS: [(&str, &str, &str); 4] = [
    ("std::io::stdio", "::_print", "print_on_live_page"),
    ("std::io::stdio", "::_eprint", "print_on_live_page"),
    ("<std::io::stdio::Std", ">::write_fmt", "write_fmt_on_live_page"),
    ("<std::io::stdio::Std", ">::write_all", "write_all_on_live_page"),
];

const HEADER_BYTES: usize = 8;
const CODE_SECTION: u8 = 10;
const I32_CONST: u8 = 0x41;
const CALL: u8 = 0x10;

#[derive(Default)]
pub struct Module<'a> {
    wasm: &'a [u8],
    /// Each function's mangled name, by its index.
    names: BTreeMap<u32, &'a str>,
    /// The imported functions have the first indices.
    imports: Vec<&'a str>,
    /// The type and the body of each of the others.
    types: Vec<u32>,
    bodies: Vec<FunctionBody<'a>>,
    /// The id and contents of each section that a browser needs.
    sections: Vec<(u8, &'a [u8])>,
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self { wasm, ..Self::default() };
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            if let Payload::CustomSection(section) = &payload {
                module.read_names(section.as_known())?;
                continue;
            }
            if let Some((id, range)) = payload.as_section() {
                module.sections.push((id, &wasm[range]));
            }
            match payload {
                Payload::CodeSectionEntry(body) => module.bodies.push(body),
                Payload::FunctionSection(types) => {
                    module.types = types.into_iter().collect::<Result<_>>()?;
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let import = import?;
                        if matches!(import.ty, TypeRef::Func(_)) {
                            module.imports.push(import.name);
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(module)
    }

    fn read_names(&mut self, section: KnownCustom<'a>) -> Result<()> {
        let KnownCustom::Name(lists) = section else { return Ok(()) };
        for list in lists {
            let Name::Function(functions) = list? else { continue };
            for function in functions {
                let function = function?;
                self.names.insert(function.index, function.name);
            }
        }
        Ok(())
    }

    /// The index and path, such as `memory::play`, of each function whose path holds `word`.
    pub fn functions_with(&self, word: &str) -> Vec<(u32, String)> {
        let found = self.names.iter().filter(|(_, name)| name.contains(word));
        found.map(|(index, name)| (*index, format!("{:#}", demangle(name)))).collect()
    }

    /// The game with ticks in each function whose path holds one of `words`.
    /// It is `None` if the game does without the kit's window.
    pub fn for_live_page(&self, words: &[&str]) -> Result<Option<Vec<u8>>> {
        let Some(tick) = self.imports.iter().position(|name| *name == TICK) else {
            return Ok(None);
        };
        let stand_ins = self.stand_ins();
        let mut code = number(self.bodies.len());
        for (index, body) in (self.imports.len() as u32..).zip(&self.bodies) {
            let name = self.names.get(&index).copied().unwrap_or_default();
            if let Some(stand_in) = stand_ins.get(&index) {
                append_sized(&mut code, stand_in);
            } else if words.iter().any(|word| name.contains(word)) {
                let call = [vec![I32_CONST], number(index as usize), vec![CALL], number(tick)];
                append_sized(&mut code, &self.with_ticks(body, &call.concat())?);
            } else {
                append_sized(&mut code, body.as_bytes());
            }
        }

        let mut wasm = self.wasm[..HEADER_BYTES].to_vec();
        for &(id, contents) in &self.sections {
            wasm.push(id);
            append_sized(&mut wasm, if id == CODE_SECTION { &code } else { contents });
        }
        Ok(Some(wasm))
    }

    /// The new body of each function that prints, by its index.
    fn stand_ins(&self) -> BTreeMap<u32, &[u8]> {
        let mut bodies = BTreeMap::new();
        let position = |index: u32| index as usize - self.imports.len();
        for (index, path) in self.functions_with("stdio") {
            let row = STAND_INS.iter().find(|it| path.starts_with(it.0) && path.ends_with(it.1));
            let Some((_, _, wanted)) = row else { continue };
            let Some((&new, _)) = self.names.iter().find(|(_, name)| *name == wanted) else {
                continue;
            };
            // Should a later Rust change one of its functions, the game must still run.
            if self.types[position(index)] == self.types[position(new)] {
                bodies.insert(index, self.bodies[position(new)].as_bytes());
            }
        }
        bodies
    }

    fn with_ticks(&self, body: &FunctionBody, tick: &[u8]) -> Result<Vec<u8>> {
        let mut operators = body.get_operators_reader()?;
        let mut places = vec![operators.original_position()];
        while !operators.eof() {
            if let Operator::Loop { .. } = operators.read()? {
                places.push(operators.original_position());
            }
        }
        let mut changed = Vec::new();
        let mut copied_to = body.range().start;
        for place in places {
            changed.extend_from_slice(&self.wasm[copied_to..place]);
            changed.extend_from_slice(tick);
            copied_to = place;
        }
        changed.extend_from_slice(&self.wasm[copied_to..body.range().end]);
        Ok(changed)
    }
}

fn append_sized(wasm: &mut Vec<u8>, bytes: &[u8]) {
    wasm.extend_from_slice(&number(bytes.len()));
    wasm.extend_from_slice(bytes);
}

/// WebAssembly's LEB128, in a form that reads the same whether it is taken as signed or not.
fn number(mut value: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    while value >= 0x40 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
    bytes
}
