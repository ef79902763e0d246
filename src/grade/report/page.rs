//! One submission's page. It is one file, fit to send back, and names no other student.

use super::html::{self, each, image, sentence, text};
use super::listing::listings;
use super::remarks;
use super::steps::{Steps, faults};
use crate::grade::marks::Marks;
use crate::grade::note::Note;
use crate::grade::sheets::grade::Grade;
use crate::grade::work::{Remark, Work};

const SCRIPT: &str = include_str!("../../../assets/grade/page.js");
/// That script, the teacher's class.js, and the game, whose frame is under this policy too.
const ALLOWED: &str = "'unsafe-inline' 'self' file: 'wasm-unsafe-eval'";
const MOMENTS: [&str; 3] = ["At the start", "After a turn", "At the end"];

/// `game` is what `player` wrote, or nothing.
pub fn page(grade: &Grade, marks: &Marks, game: &str) -> String {
    let title = marks.work.as_ref().map_or("Pairs & Pegs", |work| work.solution.kit.title);
    let body = format!(
        "<div class=narrow><header><div><p class=kicker>{}</p><h1><bdi>{}</bdi></h1>
<p class=soft><bdi>{}</bdi></p></div>{}</header>{}{}{}</div><script>\n{SCRIPT}</script>",
        text(title),
        text(&grade.name),
        text(&grade.summary.names),
        score(grade),
        from_the_teacher(grade),
        notice(grade, marks),
        each(&marks.work, |work| sections(grade, marks, work, game)),
    );
    html::with_scripts(ALLOWED, &format!("{}: {title}", grade.name), &body)
}

fn score(grade: &Grade) -> String {
    let (mark, caption) = match grade.final_mark() {
        Some(mark) => (format!("<b>{mark}</b> of 100"), "Final mark"),
        None if grade.summary.steps.is_empty() => (String::new(), "No mark yet"),
        None => (
            format!("<b>{}</b> of {}", grade.summary.total(), grade.summary.out_of()),
            "So far. It is not final.",
        ),
    };
    format!("<p class=score>{mark} <small>{caption}</small></p>")
}

/// Their comment, and how the final mark is made, if it is not simply the steps' total.
fn from_the_teacher(grade: &Grade) -> String {
    let (entry, most_style) = (&grade.entry, grade.summary.scheme.style);
    let mut html = String::new();
    if !entry.comment.trim().is_empty() {
        let comment = text(entry.comment.trim());
        html += &format!("<h2>Your teacher's comment</h2><p dir=auto>{comment}</p>");
    }
    let out_of = grade.summary.out_of();
    let total =
        (!grade.summary.steps.is_empty()).then(|| format!("{} of {out_of}", grade.summary.total()));
    let scaled = format!("{} of {}", grade.scaled_total(), 100 - most_style);
    let parts = [
        ("The checks", total),
        ("Set by your teacher", entry.settle.map(|total| format!("{total} of {out_of}"))),
        ("Scaled", (out_of != f64::from(100 - most_style)).then_some(scaled)),
        ("Style", entry.style.map(|style| format!("{style} of {most_style}"))),
        ("Adjustment", entry.adjust.map(|adjust| format!("{adjust:+}"))),
    ];
    if grade.final_mark().is_some() && parts[1..].iter().any(|(_, value)| value.is_some()) {
        let part = |(name, value): (&str, Option<String>)| {
            each(value, |value| format!("<div><dt>{name}</dt><dd>{value}</dd></div>"))
        };
        html += &format!("<dl>{}</dl>", each(parts, part));
    }
    if html.is_empty() {
        html
    } else {
        format!("<section class=\"panel teacher\">{html}</section>")
    }
}

fn notice(grade: &Grade, marks: &Marks) -> String {
    let is_open = grade.entry.settle.is_none();
    // A crash is told at its step.
    let notes = marks.notes.iter().filter(|note| !matches!(note, Note::Stopped { .. }));
    let notes = notes.map(|note| (note.needs_look() && is_open, note.to_string()));
    let notes = notes.chain(grade.waiting_for_student().into_iter().map(|why| (true, why)));
    let items = each(notes, |(needs_look, note)| {
        format!("<li class={}>{}</li>", if needs_look { "look" } else { "plain" }, sentence(&note))
    });
    if items.is_empty() {
        return items;
    }
    format!("<section class=\"panel notice\"><ul class=notes>{items}</ul></section>")
}

fn sections(grade: &Grade, marks: &Marks, work: &Work, game: &str) -> String {
    let mut faults = faults(&marks.steps);
    let mut sections = vec![("game", "Your game", "", game.to_owned())];
    if !marks.steps.is_empty() {
        sections[0].3 += &pictures(&marks.pictures);
        let rule = match grade.summary.scheme.whole_steps {
            true => "A step earns its points when all of its checks pass.",
            false => {
                "Each check earns its own points. They are the checks that came with your kit."
            }
        };
        let steps = Steps::html(work, &marks.steps, &grade.summary.steps);
        sections.push(("steps", "Steps", rule, steps));
    }
    let is_told = |error: &Remark| faults.contains(error) || game.contains(&sentence(&error.text));
    let untold: Vec<_> = marks.errors.iter().filter(|error| !is_told(error)).cloned().collect();
    if !untold.is_empty() {
        let errors = format!("<div class=panel>{}</div>", remarks::errors(work, &untold));
        sections.push(("errors", "Errors", "The whole program did not compile.", errors));
    }
    faults.extend(marks.errors.clone());
    let evidence = "Your teacher gives the mark for style. This is what the tools saw.";
    sections.push(("style", "Style", evidence, remarks::style(work, &marks.style)));
    let key = "Your own lines have a blue edge. The kit's are grey, and its unchanged files are left out.";
    sections.push((
        "code",
        "Your code",
        key,
        listings(work, grade.summary.scheme.steps_done, &faults),
    ));
    sections.retain(|(.., html)| !html.is_empty());

    let links = each(&sections, |(id, title, ..)| format!(r##"<a href="#to-{id}">{title}</a> "##));
    let sections = each(&sections, |(id, title, caption, html)| {
        format!("<h2 id=to-{id}>{title}</h2><p class=caption>{caption}</p>{html}")
    });
    format!("<nav class=contents aria-label=\"This page\">{links}</nav>{sections}")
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
