//! One submission's page. It is one file, fit to send back, and names no other student.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::html::{self, counted, each, sentence, text};
use super::listing::listing;
use crate::grade::marks::{Fault, Marks, StepMark};
use crate::grade::outcome::Failure;
use crate::grade::row::Row;
use crate::grade::work::{Remark, Work};
use crate::kit::assignment::Step;

const MOMENTS: [&str; 3] = ["At the start", "After a turn", "At the end"];
const MOST_REMARKS: usize = 12;

pub fn page(row: &Row, marks: &Marks, _play: &str) -> String {
    let game = row.solution.map_or("Pairs & Pegs", |solution| solution.kit.title);
    let mut body = format!(
        "<div class=narrow><header><div><p class=kicker>{}</p><h1><bdi>{}</bdi></h1>
<p class=soft><bdi>{}</bdi></p></div><p class=score><b>{}</b> of 100</p></header>",
        text(game),
        text(&row.submission),
        text(&row.names),
        row.total(),
    );
    if !marks.notes.is_empty() {
        body += &format!("<section class=\"panel notice\">{}</section>", html::notes(&marks.notes));
    }
    if let Some(work) = &marks.work {
        let steps = work.solution.kit.steps.iter().zip(&marks.steps).zip(1..);
        let steps = each(steps, |((own, mark), number)| step(work, number, own, mark));
        body += &format!(
            "<h2>Your board</h2>{}<h2>Steps</h2>
<p class=soft>Each step was marked by itself, with the solution standing in for the others.</p>
<ol class=\"panel steps\">{steps}</ol>{}<h2>Style</h2>{}<h2>Your code</h2>{}",
            pictures(&marks.pictures),
            errors(work, &marks.errors),
            style(work, marks),
            code(work, marks),
        );
    }
    html::document(&format!("{}: {game}", row.submission), &(body + "</div>"))
}

/// As an image, SVG can run no script and fetch nothing.
fn image(svg: &str, description: &str) -> String {
    format!(r#"<img src="data:image/svg+xml;base64,{}" alt="{description}">"#, STANDARD.encode(svg))
}

fn pictures(pictures: &[String]) -> String {
    if pictures.is_empty() {
        return "<p class=soft>There is no picture, because <code>draw_board</code> could not be run.</p>"
            .into();
    }
    let figure = |(index, moment): (usize, &str)| {
        let image = pictures.get(index).map(|svg| image(svg, &format!("The board. {moment}")));
        let image = image.unwrap_or("<span class=blank>The drawing was stopped</span>".into());
        format!("<figure class=panel>{image}<figcaption>{moment}</figcaption></figure>")
    };
    format!("<div class=pictures>{}</div>", each(MOMENTS.into_iter().enumerate(), figure))
}

fn step(work: &Work, number: usize, step: &Step, mark: &StepMark) -> String {
    let mut detail = match mark.fault().map(|(fault, _)| fault) {
        None => each(mark.doubt(), |why| format!("<p>{}</p>", text(&why.to_string()))),
        Some(Fault::Answer(failed) | Fault::Stopped(failed, _)) => failure(failed),
        Some(Fault::Unwritten) => "<p>Not written yet.</p>".into(),
        Some(Fault::NotCompiled(faults)) => format!(
            "<p>This step could not be run. <code>cargo test</code> shows the compiler's advice.</p>{}",
            remarks(work, faults)
        ),
    };
    if let Some((_, check)) = mark.fault().filter(|(_, check)| !check.printed.is_empty()) {
        let printed = text(&check.printed);
        detail +=
            &format!("<details><summary>What it printed</summary><pre>{printed}</pre></details>");
    }
    let (class, sign, points) = if mark.is_right() {
        ("passed", "✓", step.points)
    } else {
        ("failed", "✗", mark.points())
    };
    format!(
        "<li><h3><span class={class} role=img aria-label={class}>{sign}</span>
<span>Step {number}: {}</span><span class=points><b>{points}</b> of {}</span></h3>{detail}</li>",
        text(step.title),
        step.points,
    )
}

fn failure(failure: &Failure) -> String {
    let Failure { tried, got, expected, hint, picture } = failure;
    let lines = [("Tried", tried), ("Got", got), ("Expected", expected), ("Hint", hint)];
    let line =
        |(name, value): (&str, &String)| format!("<dt>{name}</dt><dd>{}</dd>", sentence(value));
    let picture = each(picture, |svg| image(svg, "Your picture, beside an expected one"));
    format!("<dl class=failure>{}</dl>{picture}", each(lines, line))
}

/// Each with the line that it is about.
fn remarks(work: &Work, remarks: &[Remark]) -> String {
    let item = |remark: &Remark| {
        let line = remark.place.and_then(|(file, line)| {
            work.files[file].as_ref()?.lines().nth(line.checked_sub(1)?).map(str::trim)
        });
        let line = line.filter(|line| !line.is_empty() && line.len() < 300);
        let line = each(line, |line| format!("<pre>{}</pre>", text(line)));
        format!("<li>{}{line}</li>", sentence(&work.placed(remark)))
    };
    list(remarks, item)
}

fn list(remarks: &[Remark], item: impl Fn(&Remark) -> String) -> String {
    let more = remarks.len().checked_sub(MOST_REMARKS).filter(|&more| more > 0);
    let more = each(more, |more| format!("<li class=soft>And {more} more.</li>"));
    format!("<ul class=said>{}{more}</ul>", each(remarks.iter().take(MOST_REMARKS), item))
}

fn errors(work: &Work, errors: &[Remark]) -> String {
    if errors.is_empty() {
        return String::new();
    }
    let errors = remarks(work, errors);
    format!("<h2>Why the whole program did not compile</h2><div class=panel>{errors}</div>")
}

fn style(work: &Work, marks: &Marks) -> String {
    let change = |change: &Remark| {
        let place = work.placed(&Remark { text: String::new(), ..change.clone() });
        format!("<li>{}<pre>{}</pre></li>", text(&place), text(&change.text))
    };
    let name = |name: &Remark| format!("<li>{}</li>", text(&work.placed(name)));
    let part =
        |title: &str, found: Option<&Vec<Remark>>, noun, html: &dyn Fn(&[Remark]) -> String| {
            let said = match found {
                None => "was not run, as the code did not compile or the tool is not installed",
                Some(found) if found.is_empty() => "nothing found",
                Some(found) => {
                    let count = counted(found.len(), noun);
                    return format!(
                        "<details><summary><b>{title}</b> {count}</summary>{}</details>",
                        html(found)
                    );
                }
            };
            format!("<p><b>{title}</b> <span class=soft>{said}</span></p>")
        };
    let style = &marks.style;
    format!(
        "<p class=soft>Your teacher gives the mark for style. This is what the tools saw.</p>
<div class=\"panel style\">{}{}{}</div>",
        part("rustfmt", style.rustfmt.as_ref(), "change", &|found| list(found, change)),
        part("clippy", style.clippy.as_ref(), "warning", &|found| remarks(work, found)),
        part("One-letter names", Some(&style.short_names), "name", &|found| list(found, name)),
    )
}

fn code(work: &Work, marks: &Marks) -> String {
    let faults = marks.steps.iter().flat_map(|mark| match mark.fault() {
        Some((Fault::NotCompiled(faults), _)) => &faults[..],
        _ => &[],
    });
    let places: Vec<_> = faults.chain(&marks.errors).filter_map(|fault| fault.place).collect();
    each(work.solution.files.iter().zip(&work.files).enumerate(), |(index, (file, source))| {
        let is_faulty = |line| places.contains(&(index, line));
        let listing = source.as_ref().map(|source| listing(source, is_faulty));
        let listing = listing.unwrap_or("<p class=soft>This file was not found.</p>".into());
        format!("<section class=\"panel file\"><h3>{}</h3>{listing}</section>", file.name)
    })
}
