//! The two sheets that a teacher types in. The same rules hold for both.

pub struct Form {
    pub file_name: &'static str,
    /// In the order of a new sheet. The first says what a row is about.
    pub headings: &'static [&'static str],
    /// What a file that is no such sheet lacks.
    pub first_column: &'static str,
    /// `style` is added to a mark for style, and so it may be below 0.
    pub adds_to_style: bool,
}

/// A row for each submission.
pub const TEACHER: Form = Form {
    file_name: "teacher.csv",
    headings: &[
        "submission",
        "marker_total",
        "style",
        "adjust",
        "comment",
        "settle",
        "partners",
        "marker_names",
        "version",
        "marker_page",
        "marker_notes",
    ],
    first_column: "column headed submission",
    adds_to_style: false,
};

/// A row for each group of answers. In teacher.csv, filling `style` down would reach them too.
pub const ANSWERS: Form = Form {
    file_name: "answers.csv",
    headings: &["group", "marker_count", "style", "comment", "version", "marker_notes"],
    first_column: "column headed group",
    adds_to_style: true,
};

impl Form {
    /// The heading of the column that says what a row is about.
    pub fn subject(&self) -> &'static str {
        self.headings[0]
    }
}
