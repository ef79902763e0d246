//! class.js: the teacher's way from one student's page to the next. No page holds the names.

use serde_json::{Value, json};

use crate::grade::sheets::grade::Grade;

const SCRIPT: &str = include_str!("../../../assets/grade/tour.js");

/// `rows` are in the table's order.
pub fn script(rows: &[&Grade]) -> String {
    let stop =
        |row: &&Grade| json!({ "slug": row.page, "name": row.name, "look": row.needs_look() });
    format!("{SCRIPT}\ntour({});\n", Value::from_iter(rows.iter().map(stop)))
}
