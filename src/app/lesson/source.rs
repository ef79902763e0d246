//! Cuts a function out of the file that runs, and puts values beside its lines.

use super::trace::{Line, LineKind};

pub struct File {
    pub path: &'static str,
    pub text: &'static str,
}

impl File {
    /// Each value goes beside the line that begins with its words. A value that ends in `false`
    /// greys the block of its `if`, and one beside a `return` greys all that follows.
    pub fn function(&self, name: &str, values: &[(&str, String)]) -> Vec<Line> {
        let signature = format!("pub fn {name}(");
        let numbered = (1..).zip(self.text.lines());
        let mut lines = vec![Line::title(self.path)];
        let mut skipping_to = None;
        for (number, text) in numbered.skip_while(|(_, text)| !text.starts_with(&signature)) {
            let code = text.trim_start();
            let indent = text.len() - code.len();
            skipping_to = skipping_to.filter(|&outer| indent > outer);
            let ran = skipping_to.is_none();
            let value = values.iter().find(|(words, _)| ran && code.starts_with(words));
            let value = value.map_or("", |(_, value)| value);
            if code.starts_with("return") && !value.is_empty() {
                skipping_to = Some(0);
            } else if value.ends_with("false") {
                skipping_to = Some(indent);
            }
            let kind = LineKind::Source { number, ran };
            lines.push(Line { text: text.into(), value: value.into(), kind });
            if text == "}" {
                break;
            }
        }
        lines
    }

    /// All in grey.
    pub fn uncalled(&self, name: &str) -> Vec<Line> {
        let mut lines = self.function(name, &[]);
        for line in &mut lines {
            if let LineKind::Source { ran, .. } = &mut line.kind {
                *ran = false;
            }
        }
        lines
    }
}
