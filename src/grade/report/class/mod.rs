//! index.html: the class at a glance.
//! Each file here builds what one template in assets/grade/class/ shows.

mod figures;
mod losses;
mod table;

use askama::Template;

use self::figures::Figures;
use self::table::Table;
use crate::grade::report::overview::Overview;
use crate::grade::report::words::{counted, number};
use crate::grade::scheme::Scheme;
use crate::grade::sheets::grade::Grade;

/// More than these would push the table out of sight.
const MOST_LISTED: usize = 6;

#[derive(Template)]
#[template(path = "class/page.html", config = "assets/grade/askama.toml")]
pub struct ClassPage<'a> {
    title: &'a str,
    headline: String,
    /// The names of other files in the marks folder.
    links: Vec<&'a str>,
    tasks: Vec<String>,
    further_tasks: Vec<String>,
    facts: Vec<String>,
    figures: Figures,
    absent: &'a [String],
    only_named: &'a [String],
    table: Table<'a>,
    passed_over: Vec<String>,
    scheme: &'a Scheme,
    /// The points of the final mark that are not for style.
    scaled_to: String,
}

/// `grades` are in the table's order.
pub fn page<'a>(
    grades: &[&'a Grade],
    overview: &'a Overview,
    links: Vec<&'a str>,
) -> ClassPage<'a> {
    let mut tasks = overview.to_do();
    let further_tasks = tasks.split_off(tasks.len().min(MOST_LISTED));
    let scheme = &grades[0].summary.scheme;
    ClassPage {
        title: overview.title(),
        headline: overview.roster.headline(),
        links,
        tasks,
        further_tasks,
        facts: overview.facts(),
        figures: figures::figures(grades),
        absent: &overview.graded.absent,
        only_named: &overview.graded.only_named,
        table: table::table(grades),
        passed_over: overview.passed_over(),
        scaled_to: number(100 - scheme.style),
        scheme,
    }
}
