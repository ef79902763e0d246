//! Writes the student's files again, with hooks. Each piece stays on its own line, so errors do too.

use std::ops::Range;

use super::harness::{arguments, module_path, renamed};
use super::project::{File, Project, START};
use super::student_items::{StudentItem, reached};
use crate::grade::source::items::Item;
use crate::grade::source::reference::Reference;
use crate::grade::source::screen::RESERVED;
use crate::grade::source::tokens::words;

pub struct Spliced<'a> {
    pub project: Project<'a>,
    /// The same, with only the student's text in it.
    pub students_own: Project<'a>,
    pub origins: Vec<Origin>,
    /// The calls that fill the hooks.
    pub install: String,
}

/// Whose a stretch of a written file is.
pub struct Origin {
    pub file: usize,
    pub bytes: Range<usize>,
    pub piece: usize,
    /// It is our line that hands the piece to the checks, and not the piece itself.
    pub is_hook: bool,
}

pub struct Splice<'a> {
    pub project: &'a Project<'a>,
    pub pieces: &'a [StudentItem],
    /// One bit for each of the solution's functions that is wanted.
    pub functions: u64,
    /// It compiles as it is, so nothing is left out, and nothing of the kit's is supplied.
    pub is_whole: bool,
}

impl<'a> Splice<'a> {
    pub fn write(&self) -> Spliced<'a> {
        let is_root = |piece: &StudentItem| {
            piece.is_kept()
                && match piece.function {
                    Some(function) => self.functions & 1 << function != 0,
                    None => {
                        piece.item.name.is_empty() || matches!(piece.item.keyword, "use" | "mod")
                    }
                }
        };
        let is_type = |piece: &StudentItem| self.solution().own_types.contains(&piece.item.name);
        let reached = reached(self.pieces, |piece| is_root(piece) || is_type(piece));
        let is_written = |&(index, piece): &(usize, &StudentItem)| {
            piece.is_kept() && if self.is_whole { piece.function.is_some() } else { reached[index] }
        };
        let written: Vec<_> = self.pieces.iter().enumerate().filter(is_written).collect();
        let (project, students_own) = (self.project.clone(), self.project.clone());
        let mut spliced =
            Spliced { project, students_own, origins: vec![], install: String::new() };
        for (place, file) in self.project.files.iter().enumerate() {
            let home = self.solution().files.iter().position(|own| own.path == file.path);
            let has_pieces = self.pieces.iter().any(|piece| Some(piece.file) == file.source);
            if let Some(source) = home.or(file.source.filter(|_| has_pieces)) {
                self.write_file(place, source, &written, &mut spliced);
            }
        }
        spliced
    }

    fn solution(&self) -> &'static Reference {
        self.project.work.solution
    }

    /// The solution cannot stand in where the student's own `Turn` is passed about.
    fn hooked(&self, piece: &StudentItem) -> Option<usize> {
        piece.function.filter(|&function| self.solution().functions[function].has_hook)
    }

    fn write_file(
        &self,
        place: usize,
        file: usize,
        written: &[(usize, &StudentItem)],
        spliced: &mut Spliced,
    ) {
        let here = || written.iter().filter(|(_, piece)| piece.file == file);
        let original = &self.project.files[place].text;
        let mut add = |text: &mut String, more: &str, piece, is_hook| {
            let start = START.len() + text.len();
            spliced.origins.push(Origin { file, bytes: start..start + more.len(), piece, is_hook });
            *text += more;
        };
        let (mut text, mut line, mut end) = (String::new(), 1, 0);
        for &(index, piece) in here() {
            let item = &piece.item;
            match self.is_whole {
                true => text += &original[end..item.span.start],
                false => text += &"\n".repeat(item.line.saturating_sub(line)),
            }
            (line, end) = (line.max(item.line) + item.text.matches('\n').count(), item.span.end);
            let own = self.hooked(piece).map_or(item.text.clone(), |_| renamed(&item.text));
            let is_private = own.starts_with("fn ") || own.starts_with("enum ");
            add(&mut text, &format!("{}{own}", if is_private { "pub " } else { "" }), index, false);
        }
        if self.is_whole {
            text += &original[end..];
        } else {
            let own = here().map(|(_, piece)| format!("{}\n", piece.item.text));
            spliced.students_own.files[place].text = own.collect();
        }

        // An `impl` can be called from the crate's root, however private its module is.
        text += &format!(
            "\nimpl crate::{RESERVED}_guest::File<{file}> {{ pub fn install(_chosen: u64) {{\n"
        );
        spliced.install += &format!("{RESERVED}_guest::File::<{file}>::install(_chosen); ");
        for &(index, piece) in here() {
            if let Some(line) = piece.function.and_then(|function| self.fitting(function)) {
                add(&mut text, &line, index, true);
            }
        }
        for (index, function) in self.solution().functions.iter().enumerate() {
            let is_lacking = written.iter().all(|(_, piece)| piece.function != Some(index));
            if function.file == file && function.has_hook && is_lacking && !self.is_whole {
                text += &self.hook_line(index, &lacking(index));
            }
        }
        text += "}}\n";
        let is_taken = |name: &str| {
            here().any(|(_, piece)| piece.item.name == name && self.hooked(piece).is_none())
        };
        for (item, home) in self.needed(file).filter(|(item, _)| !is_taken(&item.name)) {
            let is_hooked =
                here().any(|(_, it)| it.item.name == item.name && self.hooked(it).is_some());
            if is_hooked || !self.is_whole {
                text += &self.supplied(item, home, file, written);
            }
        }
        spliced.project.files[place] =
            File { text, source: Some(file), ..self.project.files[place].clone() };
    }

    /// A line that compiles only if the student's function has the first line that it must.
    fn fitting(&self, index: usize) -> Option<String> {
        let function = &self.solution().functions[index];
        let (name, arguments) = (&function.name, arguments(function));
        if function.has_hook {
            return Some(self.hook_line(index, &format!("{RESERVED}_{name}({arguments})")));
        }
        let (parameters, returns) = (function.parameters.join(", "), &function.returns);
        let line =
            format!("let _: fn({parameters}) {returns} = |{arguments}| {name}({arguments});\n");
        (!self.is_whole).then_some(line)
    }

    fn hook_line(&self, index: usize, call: &str) -> String {
        let function = &self.solution().functions[index];
        format!(
            "if _chosen & 1 << {index} != 0 {{ let _ = ::{RESERVED}::{}::{RESERVED}_hook_{}.set(|{}| {call}); }}\n",
            module_path(self.solution().files[function.file].path),
            function.name,
            arguments(function),
        )
    }

    /// The kit's names that a file may need, each with the file of the kit that has it.
    fn needed(&self, file: usize) -> impl Iterator<Item = (&'static Item, usize)> {
        let solution = self.solution();
        let has = |wanted: &dyn Fn(&StudentItem) -> bool| {
            self.pieces.iter().any(|piece| piece.is_kept() && wanted(piece))
        };
        let has_glob = has(&|piece| piece.file == file && piece.item.name == "*");
        let may_be_own = |name: &str| {
            has_glob && has(&|piece| piece.item.name == name && piece.item.keyword != "use")
        };
        let is_needed = |item: &&Item| {
            !["", "*", "_"].contains(&item.name.as_str())
                && (item.keyword != "use" || !may_be_own(&item.name))
        };
        let items_in = |home: usize| {
            solution.files[home].items.iter().filter(is_needed).map(move |item| (item, home))
        };
        // A function that was moved here needs what stood around it.
        let moved = self.pieces.iter().filter(|piece| piece.file == file);
        let homes = moved.filter_map(|piece| Some(solution.functions[piece.function?].file));
        let homes = homes.chain((file < solution.files.len()).then_some(file));
        let mut items: Vec<_> = homes.flat_map(items_in).collect();
        items.sort_by_key(|&(item, home)| (&item.name, item.keyword == "use", home));
        items.dedup_by_key(|(item, _)| &item.name);
        items.into_iter()
    }

    /// What gives `file` an item of the kit's.
    fn supplied(
        &self,
        item: &Item,
        home: usize,
        file: usize,
        written: &[(usize, &StudentItem)],
    ) -> String {
        let (solution, name) = (self.solution(), &item.name);
        let module = module_path(solution.files[home].path);
        if words(&item.text).is_disjoint(&solution.own_types) {
            return format!("pub use ::{RESERVED}::{module}::{name};\n");
        }
        let is_it =
            |(_, it): &&(usize, &StudentItem)| it.item.name == *name && it.item.keyword != "use";
        let moved_to = written.iter().find(is_it).and_then(|(_, piece)| {
            self.project.files.iter().find(|file| file.source == Some(piece.file))
        });
        let function = solution.functions.iter().position(|function| function.name == *name);
        let is_theirs = |&index: &usize| {
            !solution.functions[index].is_given
                || self.pieces.iter().any(|it| it.function == Some(index))
        };
        match (moved_to, function.filter(is_theirs)) {
            (Some(other), _) => format!("pub use crate::{}::{name};\n", module_path(&other.path)),
            _ if file != home => format!("pub use crate::{module}::{name};\n"),
            (_, Some(index)) => {
                format!("{} {{ {} }}\n", solution.functions[index].first_line, lacking(index))
            }
            _ => format!("{}\n", item.text),
        }
    }
}

/// What stands for a function that is left out. It ends the check that calls it.
fn lacking(function: usize) -> String {
    format!("crate::{RESERVED}_guest::lack({function})")
}
