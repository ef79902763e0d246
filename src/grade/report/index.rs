//! index.html: the class at a glance.

use super::html::{self, counted, each, sentence, text};
use super::overview::Overview;
use crate::grade::scheme::{Scheme, Score};
use crate::grade::sheets::grade::Grade;
use crate::grade::summary::{Summary, most_steps};

/// More than these would push the table out of sight.
const MOST_LISTED: usize = 6;

/// `rows` are in the table's order.
pub fn index(rows: &[&Grade], overview: &Overview, sheets: Vec<&str>) -> String {
    let title = format!("{} marks", overview.title);
    let submissions = rows.iter().filter(|row| row.is_submissions_own()).map(|row| &row.summary);
    let judged: Vec<&Summary> = submissions.filter(|one| one.unjudged().is_none()).collect();
    let body = format!(
        "<header><div><p class=kicker>Pairs &amp; Pegs</p><h1>{}</h1><p class=soft>{}</p></div>
<p class=sheets>{}</p></header>
{}<div class=overview>{}{}</div>
{}
{}{}<p class=soft>{}</p>",
        text(&title),
        text(&overview.roster.headline()),
        each(sheets, |name| format!(r#"<a class=button href="{name}">{name}</a>"#)),
        to_do(overview),
        figures(rows, &judged),
        hardest(&judged),
        list("Handed in nothing", &overview.graded.absent)
            + &list("Marked only for being named by another", &overview.graded.only_named),
        table(rows),
        list("Passed over", &overview.passed_over()),
        explained(&rows[0].summary.scheme),
    );
    html::document(&title, &body)
}

fn items(all: &[String]) -> String {
    each(all, |item| format!("<li><bdi>{}</bdi></li>", sentence(item)))
}

fn to_do(overview: &Overview) -> String {
    let facts = each(overview.facts(), |fact| format!("<p>{}</p>", sentence(&fact)));
    let tasks = overview.to_do();
    if tasks.is_empty() {
        return format!(
            r#"<section class="panel to-do"><h2>Every mark is final</h2>{facts}</section>"#
        );
    }
    let (first, rest) = tasks.split_at(tasks.len().min(MOST_LISTED));
    let more = each(rest.first(), |_| {
        format!("<details><summary>{} more</summary><ul>{}</ul></details>", rest.len(), items(rest))
    });
    format!(
        r#"<section class="panel to-do open"><h2>Left to do</h2><ul>{}</ul>{more}
<p>teacher.csv is in this page's folder. Save it as CSV, and run the command again with
<code>--update</code>.</p>{facts}</section>"#,
        items(first),
    )
}

fn list(heading: &str, all: &[String]) -> String {
    let (list, count) = (items(all), all.len());
    let open = if count <= MOST_LISTED { " open" } else { "" };
    each(all.first(), |_| {
        format!(
            r#"<details class="panel others"{open}><summary>{heading}: {count}</summary><ul>{list}</ul></details>"#
        )
    })
}

fn explained(scheme: &Scheme) -> String {
    let Scheme { whole_steps, steps_done, style, .. } = *scheme;
    let whole = if whole_steps { " A step earns all of its points or none." } else { "" };
    let done = each((steps_done > 0).then(|| counted(steps_done, "step")), |steps| {
        format!(" The kit came with {steps} done, for no points.")
    });
    format!(
        "The final mark is the total scaled to {}, plus what you type in teacher.csv.{whole}{done}
The counts from rustfmt and clippy are evidence for your own mark, and cost nothing.",
        100 - style
    )
}

/// The median counts the same rows as the chart: those that the marker judged in full.
fn figures(rows: &[&Grade], judged: &[&Summary]) -> String {
    let mut totals: Vec<f64> = judged.iter().map(|row| row.total()).collect();
    totals.sort_by(f64::total_cmp);
    let middle = |_| (totals[(totals.len() - 1) / 2] + totals[totals.len() / 2]) / 2.0;
    let median = totals.first().map(middle).map_or("–".into(), |median| median.to_string());
    let looks = rows.iter().filter(|row| row.needs_look()).count();
    let finals = rows.iter().filter_map(|row| row.final_mark()).count();
    let figures = [
        (
            "",
            "Submissions".into(),
            rows.iter().filter(|row| row.is_submissions_own()).count().to_string(),
        ),
        (if looks > 0 { "look" } else { "" }, "Need a look".into(), looks.to_string()),
        ("", format!("Median of {} judged", judged.len()), median),
        ("", "Final marks".into(), finals.to_string()),
    ];
    let figure = |(class, name, value): (&str, String, String)| {
        format!(r#"<div class="panel {class}"><dt>{name}</dt><dd>{value}</dd></div>"#)
    };
    format!("<dl class=figures>{}</dl>", each(figures, figure))
}

/// A bar for each step, as long as the share of the class that lost points in it.
fn hardest(rows: &[&Summary]) -> String {
    let Some(game) = rows.first().and_then(|row| row.solution) else { return String::new() };
    let is_missed = |score: Score| score.points < score.most;
    let missed = |step: usize| rows.iter().filter(|row| is_missed(row.steps[step])).count();
    let mut steps: Vec<usize> = (rows[0].scheme.steps_done..game.kit.steps.len()).collect();
    steps.sort_by_key(|&step| std::cmp::Reverse(missed(step)));
    let most = missed(steps[0]);
    let bar = |step: usize| {
        let (missed, all) = (missed(step), rows.len());
        format!(
            r#"<li{}><b>{}</b><span>{}</span><span class=bar><i style="width:{}%"></i></span>
<span class=count>{missed} of {all} lost points</span></li>"#,
            if missed == most && most > 0 { " class=hardest" } else { "" },
            step + 1,
            text(game.kit.steps[step].title),
            100 * missed / all,
        )
    };
    let bars = each(steps, bar);
    format!("<section class=panel><h2>Hardest steps</h2><ul class=bars>{bars}</ul></section>")
}

fn table(rows: &[&Grade]) -> String {
    let steps = most_steps(rows.iter().map(|row| &row.summary));
    let group = |heading: &str, needs_look: bool| {
        let rows: Vec<_> = rows.iter().filter(|row| row.needs_look() == needs_look).collect();
        if rows.is_empty() {
            return String::new();
        }
        format!(
            "<tbody{}><tr class=group><th colspan={} scope=rowgroup>{heading} <span>{}</span></th></tr>{}</tbody>",
            if needs_look { " class=look" } else { "" },
            steps + 8,
            counted(rows.len(), "submission"),
            each(rows, |one| row(one, steps)),
        )
    };
    format!(
        r#"<div class="panel sheet"><table class=class>
<thead><tr><th>Board</th><th>Submission</th><th class=number>Final</th><th class=number>Total</th>{}
<th class=number><small>rustfmt</small> changes</th><th class=number><small>clippy</small> warnings</th>
<th class=number><small>1-letter</small> names</th>
<th>Notes</th></tr></thead>{}{}</table></div>"#,
        each(1..=steps, |step| format!("<th class=step><small>Step</small> {step}</th>")),
        group("Need a look", true),
        group("Nothing unusual", false),
    )
}

fn row(row: &Grade, steps: usize) -> String {
    let (slug, name) = (&row.page, text(&row.name));
    let summary = &row.summary;
    let board = match summary.has_picture {
        true => format!(
            r#"<img src="boards/{}.svg" alt="The board of {name}" loading=lazy>"#,
            summary.page
        ),
        false => "<span class=blank>none</span>".into(),
    };
    let step = |index: usize| match summary.steps.get(index).filter(|score| score.most > 0.0) {
        Some(&Score { points, most, waiting }) => {
            let (class, sign) = match points {
                _ if waiting > 0.0 => ("unjudged", "?"),
                0.0 => ("failed", ""),
                _ if points < most => ("partly", ""),
                _ => ("passed", ""),
            };
            let title = format!("Step {}: {points} of {most}", index + 1);
            format!(
                r#"<td class=step><span class={class} title="{title}">{points}{sign}</span></td>"#
            )
        }
        None => "<td class=\"step soft\">–</td>".into(),
    };
    let count = |(count, tool): (Option<usize>, &str)| {
        let class = if count > Some(0) { "number" } else { "\"number soft\"" };
        let count = count.map_or("–".into(), |count| count.to_string());
        format!("<td class={class} data-of={tool}>{count}</td>")
    };
    format!(
        r#"<tr id="{slug}"><td class=board>{board}</td>
<th scope=row><a href="students/{slug}.html?class"><bdi>{name}</bdi></a><bdi class=names>{}</bdi></th>
<td class="number final" data-of=final>{}</td><td class="number total" data-of=total>{}</td>{}{}
<td class=remarks>{}</td></tr>
"#,
        text(&summary.names),
        row.final_mark().map_or("<small>waiting</small>".into(), |mark| mark.to_string()),
        if summary.steps.is_empty() { "–".into() } else { summary.total().to_string() },
        each(0..steps, step),
        each(summary.style.into_iter().zip(["rustfmt", "clippy", "1-letter"]), count),
        remarks(row),
    )
}

fn remarks(row: &Grade) -> String {
    let class = |(needs_look, text)| (if needs_look { "look" } else { "plain" }, text);
    let mut all: Vec<(&str, String)> = row.remarks().into_iter().map(class).collect();
    if row.summary.is_low() && row.needs_look() && !all.iter().any(|(class, _)| *class == "look") {
        all.insert(0, ("look", "Under half marks.".into()));
    }
    if row.students.len() > 1 {
        let names: Vec<&str> = row.students.iter().map(|student| student.shown()).collect();
        all.push(("plain", format!("The mark is for {}.", names.join(" and "))));
    }
    if !row.summary.beyond.is_empty() {
        all.push((
            "beyond",
            format!("Went beyond the assignment: {}.", row.summary.beyond.join(", ")),
        ));
    }
    let items = each(&all, |(class, text)| format!("<li class={class}>{}</li>", sentence(text)));
    each(all.first(), |_| format!("<ul class=notes>{items}</ul>"))
}
