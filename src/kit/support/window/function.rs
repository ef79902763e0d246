//! Where a function that the handout asks for stands in its file.

/// `build.rs` writes these out with `{:?}`, which is also how Rust spells them.
#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    pub step: usize,
    pub file: &'static str,
    /// Both are 0 if the function is not there.
    pub first_line: u32,
    pub last_line: u32,
    pub todo_line: Option<u32>,
    /// Its first `while` or `loop`. A `for` loop ends by itself.
    pub loop_line: Option<u32>,
}

impl Function {
    /// `source` is the text of `file`. A function is taken to last until the next one begins.
    pub fn find(name: &'static str, step: usize, file: &'static str, source: &str) -> Self {
        let (todo_line, loop_line) = (None, None);
        let mut found =
            Self { name, step, file, first_line: 0, last_line: 0, todo_line, loop_line };
        let start = format!("pub fn {name}(");
        for (number, line) in (1..).zip(source.lines()) {
            if line.starts_with(&start) {
                found.first_line = number;
            } else if found.first_line == 0 {
                continue;
            } else if line.starts_with("pub fn ") || line.starts_with("fn ") {
                break;
            } else if line.starts_with("    // TODO step") {
                found.todo_line = Some(number);
            } else if found.loop_line.is_none() && has_open_loop(line) {
                found.loop_line = Some(number);
            }
            found.last_line = number;
        }
        found
    }
}

fn has_open_loop(line: &str) -> bool {
    let code = line.split("//").next().unwrap_or_default();
    let mut words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.any(|word| word == "while" || word == "loop")
}
