//! class.js: the teacher's way from one student's page to the next. No page holds the names.

use serde_json::{Value, json};

use crate::grade::sheets::grade::Grade;

const SCRIPT: &str = include_str!("../../../assets/grade/tour.js");

/// `grades` are in the table's order.
pub fn script(grades: &[&Grade]) -> String {
    let mut stops = Vec::new();
    for grade in grades {
        stops.push(json!({ "slug": grade.page, "name": grade.name, "look": grade.needs_look() }));
    }
    format!("{SCRIPT}\ntour({});\n", Value::from(stops))
}
