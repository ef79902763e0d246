//! Finds what a game asks of its page and would not get. Such a page could not start.

const HEADER_BYTES: usize = 8;
const IMPORT_SECTION: usize = 2;
const FUNCTION: usize = 0;

/// `scripts` is the page's JavaScript. The error is a sentence with no full stop.
pub fn check(wasm: &[u8], scripts: &str) -> Result<(), String> {
    let offered: Vec<&str> = scripts.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
    let imports = imports(wasm).ok_or("the compiler's WebAssembly cannot be read")?;
    for (module, name) in imports {
        if module == "env" && offered.contains(&name) {
            continue;
        }
        if name.starts_with("audio_") || name.starts_with("macroquad_audio") {
            return Err("a page cannot play sound, so take macroquad's `audio` feature \
                        out of Cargo.toml"
                .into());
        }
        return Err(format!(
            "the game needs `{name}`, which a page does not have, \
             so take out any library or feature that you added to Cargo.toml"
        ));
    }
    Ok(())
}

/// The module and the name of each function that the program imports.
fn imports(wasm: &[u8]) -> Option<Vec<(&str, &str)>> {
    let mut rest = wasm.get(HEADER_BYTES..)?;
    let mut found = Vec::new();
    while !rest.is_empty() {
        let (id, mut section) = (number(&mut rest)?, sized(&mut rest)?);
        if id != IMPORT_SECTION {
            continue;
        }
        for _ in 0..number(&mut section)? {
            found.push((name(&mut section)?, name(&mut section)?));
            let (kind, _type) = (number(&mut section)?, number(&mut section)?);
            if kind != FUNCTION {
                // No page offers anything else, so the rest makes no difference.
                return Some(found);
            }
        }
    }
    Some(found)
}

fn name<'a>(rest: &mut &'a [u8]) -> Option<&'a str> {
    std::str::from_utf8(sized(rest)?).ok()
}

/// Takes a length, and then that many bytes.
fn sized<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = number(rest)?;
    let (bytes, after) = rest.split_at_checked(length)?;
    *rest = after;
    Some(bytes)
}

/// Takes a number that has seven bits in each byte, the lowest first.
fn number(rest: &mut &[u8]) -> Option<usize> {
    let mut number = 0;
    for shift in [0, 7, 14, 21, 28] {
        let (byte, after) = rest.split_first()?;
        *rest = after;
        number |= usize::from(byte & 0x7F) << shift;
        if *byte < 0x80 {
            return Some(number);
        }
    }
    None
}
