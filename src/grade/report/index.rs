//! index.html: the class at a glance.

use super::html::{self, counted, each, text};
use crate::grade::row::{Row, games, most_steps};
use crate::grade::source::solution::Solution;

pub fn index(rows: &[Row], is_canvas: bool) -> String {
    let games = games(rows);
    let title = games.first().map_or("Marks".into(), |game| format!("{} marks", game.kit.title));
    let canvas =
        if is_canvas { r#" <a class=button href="canvas.csv">canvas.csv</a>"# } else { "" };
    let body = format!(
        r#"<header><div><p class=kicker>Pairs &amp; Pegs</p><h1>{}</h1></div>
<p><a class=button href="marks.csv">marks.csv</a>{canvas}</p></header>
<div class=overview>{}<div class=charts>{}</div></div>
{}
<p class=soft>Each step is marked by itself, with the solution standing in for the others.
Style has no points here: the counts are evidence for your own mark.</p>"#,
        text(&title),
        figures(rows),
        each(&games, |game| hardest(rows, game, games.len() > 1)),
        table(rows),
    );
    html::document(&title, &body)
}

fn figures(rows: &[Row]) -> String {
    let mut totals: Vec<u32> = rows.iter().map(Row::total).collect();
    totals.sort();
    let median = f64::from(totals[(totals.len() - 1) / 2] + totals[totals.len() / 2]) / 2.0;
    let looks = rows.iter().filter(|row| row.needs_look()).count();
    let full = totals.iter().filter(|&&total| total == 100).count();
    let figures = [
        ("", "Submissions", rows.len().to_string()),
        (if looks > 0 { "look" } else { "" }, "Need a look", looks.to_string()),
        ("", "Median, of 100", median.to_string()),
        ("", "Full marks", full.to_string()),
    ];
    let figure = |(class, name, value)| {
        format!(r#"<div class="panel {class}"><dt>{name}</dt><dd>{value}</dd></div>"#)
    };
    format!("<dl class=figures>{}</dl>", each(figures, figure))
}

/// A bar for each step, as long as the share of the class that missed it.
fn hardest(rows: &[Row], game: &Solution, is_one_of_several: bool) -> String {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.is_of(game)).collect();
    let missed = |step: usize| rows.iter().filter(|row| row.points[step] == 0).count();
    let mut steps: Vec<usize> = (0..game.kit.steps.len()).collect();
    steps.sort_by_key(|&step| std::cmp::Reverse(missed(step)));
    let most = missed(steps[0]);
    let bar = |step: usize| {
        let (missed, all) = (missed(step), rows.len());
        format!(
            r#"<li{}><b>{}</b><span>{}</span><span class=bar><i style="width:{}%"></i></span>
<span class=count>{missed} of {all} missed</span></li>"#,
            if missed == most && most > 0 { " class=hardest" } else { "" },
            step + 1,
            text(game.kit.steps[step].title),
            100 * missed / all,
        )
    };
    let of_game = if is_one_of_several { format!(": {}", text(game.kit.title)) } else { "".into() };
    format!(
        "<section class=panel><h2>Hardest steps{of_game}</h2><ul class=bars>{}</ul></section>",
        each(steps, bar)
    )
}

fn table(rows: &[Row]) -> String {
    let steps = most_steps(rows);
    let group = |heading: &str, needs_look: bool| {
        let rows: Vec<&Row> = rows.iter().filter(|row| row.needs_look() == needs_look).collect();
        if rows.is_empty() {
            return String::new();
        }
        format!(
            "<tbody{}><tr class=group><th colspan={} scope=rowgroup>{heading} <span>{}</span></th></tr>{}</tbody>",
            if needs_look { " class=look" } else { "" },
            steps + 7,
            counted(rows.len(), "submission"),
            each(rows, |one| row(one, steps)),
        )
    };
    format!(
        r#"<div class="panel sheet" tabindex=0 role=region aria-label="The class"><table class=class>
<thead><tr><th>Board</th><th>Submission</th><th class=number>Total</th>{}
<th class=number><small>rustfmt</small> changes</th><th class=number><small>clippy</small> warnings</th>
<th class=number><small>1-letter</small> names</th>
<th>Notes</th></tr></thead>{}{}</table></div>"#,
        each(1..=steps, |step| format!("<th class=step><small>Step</small> {step}</th>")),
        group("Need a look", true),
        group("Nothing unusual", false),
    )
}

fn row(row: &Row, steps: usize) -> String {
    let (slug, name) = (&row.slug, text(&row.submission));
    let board = match row.has_picture {
        true => format!(r#"<img src="boards/{slug}.svg" alt="The board of {name}" loading=lazy>"#),
        false => "<span class=blank>none</span>".into(),
    };
    let step = |index: usize| match row.points.get(index) {
        Some(0) => "<td class=step><span class=failed>0</span></td>".into(),
        Some(points) => format!("<td class=step><span class=passed>{points}</span></td>"),
        None => "<td class=\"step soft\">–</td>".into(),
    };
    let count = |count: Option<usize>| match count {
        Some(count @ 1..) => format!("<td class=number>{count}</td>"),
        Some(_) => "<td class=\"number soft\">0</td>".into(),
        None => "<td class=\"number soft\">–</td>".into(),
    };
    let is_only_low = row.needs_look() && !row.notes.iter().any(|note| note.needs_look());
    format!(
        r#"<tr><td class=board>{board}</td>
<th scope=row><a href="students/{slug}.html"><bdi>{name}</bdi></a><bdi class=names>{}</bdi></th>
<td class="number total">{}</td>{}{}<td class=remarks>{}{}</td></tr>
"#,
        text(&row.names),
        row.total(),
        each(0..steps, step),
        each(row.style, count),
        if is_only_low { "<ul class=notes><li class=look>Under half marks.</li></ul>" } else { "" },
        html::notes(&row.notes),
    )
}
