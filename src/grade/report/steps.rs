//! Each step's checks, on a student's page. A cause is explained once, whatever it costs.

use super::html::{counted, each, image, sentence, text};
use super::listing::link;
use super::remarks;
use crate::grade::marks::{CheckMark, Fault, POINTS_FOR_A_SLIP, StepMark, Verdict};
use crate::grade::scheme::Score;
use crate::grade::work::{Remark, Work};
use crate::kit::assignment::Step;
use crate::kit::support::checks::outcome::Failure;

pub struct Steps<'a> {
    work: &'a Work,
    /// Each cause and hint so far, with the step that has it.
    told: Vec<(String, usize)>,
    number: usize,
}

impl<'a> Steps<'a> {
    pub fn html(work: &'a Work, marks: &[StepMark], scores: &[Score]) -> String {
        let mut steps = Self { work, told: Vec::new(), number: 0 };
        let all = work.solution.kit.steps.iter().zip(marks).zip(scores);
        let items = each(all, |((step, mark), score)| {
            steps.number += 1;
            if score.most > 0.0 {
                return format!("<li>{}</li>", steps.step(step, mark, score.points));
            }
            let title = format!("Step {}: {}", steps.number, text(step.title));
            format!(
                "<li class=\"soft done\">{title}. It came with the kit, and earns nothing.</li>"
            )
        });
        format!("<ol class=\"panel steps\">{items}</ol>")
    }

    fn step(&mut self, step: &Step, mark: &StepMark, points: f64) -> String {
        let state = match points {
            _ if mark.waiting() > 0 => State::Waiting,
            _ if mark.is_right() => State::Right,
            0.0 => State::Wrong,
            _ => State::Partly,
        };
        let mut body = String::new();
        let is_alike = |a: &CheckMark, b: &CheckMark| cause(a).is_some() && cause(a) == cause(b);
        for alike in mark.checks.chunk_by(is_alike) {
            body += &each(alike, |check| self.check(check));
            body += &each(self.why(alike), |why| format!("<li class=why>{why}</li>"));
        }
        for slip in &mark.slips {
            let label = "A slip was mended, so that the code could be judged";
            body += &format!(
                "<li>{}</li><li class=why>{}</li>",
                line(State::Wrong, label, &format!("−{POINTS_FOR_A_SLIP}")),
                remarks::errors(self.work, std::slice::from_ref(slip))
            );
        }
        let mut earned = format!("<b>{points}</b> of {}", step.points);
        if mark.waiting() > 0 {
            earned +=
                &format!("<small>{} not judged</small>", counted(mark.waiting() as usize, "point"));
        }
        let number = self.number;
        format!(
            "<details id=step-{number}{}><summary><h3>{}</h3></summary><ul class=checks>{body}</ul></details>",
            if mark.is_right() { "" } else { " open" },
            line(state, &format!("Step {number}: {}", text(step.title)), &earned),
        )
    }

    fn check(&self, check: &CheckMark) -> String {
        let (name, points) = (sentence(&check.name), check.points);
        let (state, earned) = match check.verdict {
            Verdict::Right => {
                return format!(
                    "<li>{}</li>",
                    line(State::Right, &name, &format!("{points} of {points}"))
                );
            }
            Verdict::Wrong(_) => (State::Wrong, "0"),
            Verdict::NotJudged(_) => (State::Waiting, "?"),
        };
        let function =
            link(self.work, check.place, &format!("<code>{}</code>", text(&check.function)));
        let earned = format!("<b>{earned}</b> of {points}");
        format!("<li>{}</li>", line(state, &format!("{name} {function}"), &earned))
    }

    /// For a run of checks with one cause.
    fn why(&mut self, alike: &[CheckMark]) -> Option<String> {
        let mut telling = &alike[0];
        match telling.verdict {
            Verdict::Wrong(Fault::Unwritten) => return Some(self.unwritten(alike)),
            // The check of the function that crashed has the hint that fits.
            Verdict::Wrong(Fault::Stopped(_, crash @ Some(_))) => {
                let before = alike.iter().rev().filter(|check| check.place <= crash);
                telling = before.max_by_key(|check| check.place).unwrap_or(telling);
            }
            _ => {}
        }
        let is_shared = alike.len() > 1 && matches!(telling.verdict, Verdict::Wrong(_));
        let shared =
            format!("<p><b>These {} checks were lost for one reason.</b></p>", alike.len());
        Some(if is_shared { shared } else { String::new() } + &self.explanation(telling)?)
    }

    /// A given function, such as `play_click`, is written, and only calls one that is not.
    fn unwritten(&self, checks: &[CheckMark]) -> String {
        let functions = self.work.solution.functions.iter().filter(|function| !function.is_given);
        let named =
            functions.filter(|function| checks.iter().any(|it| it.function == function.name));
        let names: Vec<String> = named.map(|function| format!("`{}`", function.name)).collect();
        let subject = match &names[..] {
            [] => "A function that it calls is".into(),
            [name] => format!("{name} is"),
            [first @ .., last] => format!("{} and {last} are", first.join(", ")),
        };
        format!("<p>{} not written yet.</p>", sentence(&subject))
    }

    fn explanation(&mut self, check: &CheckMark) -> Option<String> {
        let function = text(&check.function);
        let earlier = cause(check).and_then(|cause| self.told_in(cause));
        Some(match (&check.verdict, earlier) {
            (Verdict::Right | Verdict::Wrong(Fault::Unwritten), _) => return None,
            (_, Some(step)) if step == self.number => "<p>For the same reason as above.</p>".into(),
            (_, Some(step)) => {
                format!(
                    r##"<p>For the same reason as in <a href="#step-{step}">step {step}</a>.</p>"##
                )
            }
            (Verdict::NotJudged(doubt), _) => format!(
                "<p><b>Not judged.</b> {} Your teacher decides these points.</p>",
                sentence(&doubt.to_string())
            ),
            (Verdict::Wrong(Fault::NotCompiled(errors)), _) => {
                format!("<p>This could not be compiled.</p>{}", remarks::errors(self.work, errors))
            }
            (Verdict::Wrong(Fault::Stopped(failure, place)), _) => {
                let html = self.failure(failure, &check.printed);
                let Some((file, line)) = *place else { return Some(html) };
                let name = format!("{}, line {line}", text(self.work.file_name(file)));
                html.replacen(&name, &link(self.work, *place, &name), 1)
            }
            // A function's first wrong answer is the one to mend, and that often mends the rest.
            (Verdict::Wrong(Fault::Answer(failure)), _) => {
                let html = self.failure(failure, &check.printed);
                if self.told_in(format!("an answer of {function}")).is_some() {
                    return Some(format!(
                        "<details><summary>What was tried</summary>{html}</details>"
                    ));
                }
                html + &each(&failure.picture, |svg| {
                    image(svg, "Your picture, beside an expected one")
                })
            }
        })
    }

    fn failure(&mut self, failure: &Failure, printed: &str) -> String {
        let Failure { tried, got, expected, hint, .. } = failure;
        let line = |name: &str, value: &str| {
            format!("<dt class={name}>{name}</dt><dd>{}</dd>", swatches(&sentence(value)))
        };
        let mut html = line("Tried", tried) + &line("Got", got) + &line("Expected", expected);
        if self.told_in(hint.clone()).is_none() {
            html += &line("Hint", hint);
        }
        let printed = each(Some(text(printed)).filter(|printed| !printed.is_empty()), |printed| {
            format!("<details><summary>What it printed</summary><pre>{printed}</pre></details>")
        });
        format!("<dl class=failure>{html}</dl>{printed}")
    }

    /// The step that has told this already. If none has, this one is about to.
    fn told_in(&mut self, what: String) -> Option<usize> {
        let earlier = self.told.iter().find(|(told, _)| *told == what).map(|&(_, step)| step);
        self.told.push((what, self.number));
        earlier
    }
}

/// The same text for two checks that were lost for the same reason.
fn cause(check: &CheckMark) -> Option<String> {
    let function = &check.function;
    Some(match &check.verdict {
        Verdict::Right => return None,
        Verdict::NotJudged(doubt) => doubt.to_string(),
        Verdict::Wrong(Fault::Unwritten) => "unwritten".into(),
        Verdict::Wrong(Fault::NotCompiled(errors)) => {
            each(errors, |error| format!("{:?} {}", error.place, error.text))
        }
        Verdict::Wrong(Fault::Stopped(_, Some(place))) => format!("a crash at {place:?}"),
        Verdict::Wrong(Fault::Stopped(failure, None)) => format!("{function}: {}", failure.got),
        Verdict::Wrong(Fault::Answer(failure)) => format!("{}: {}", failure.tried, failure.got),
    })
}

/// The lines at which a step crashed, did not compile or was mended.
pub fn faults(marks: &[StepMark]) -> Vec<Remark> {
    let of_check = |check: &CheckMark| match &check.verdict {
        Verdict::Wrong(Fault::NotCompiled(errors)) => errors.clone(),
        Verdict::Wrong(Fault::Stopped(failure, place)) => {
            vec![Remark { place: *place, text: failure.got.clone() }]
        }
        _ => Vec::new(),
    };
    let of_step = |step: &StepMark| {
        step.checks.iter().flat_map(of_check).chain(step.slips.clone()).collect::<Vec<_>>()
    };
    marks.iter().flat_map(of_step).collect()
}

enum State {
    Right,
    Partly,
    Wrong,
    Waiting,
}

fn line(state: State, label: &str, points: &str) -> String {
    let (class, sign, name) = match state {
        State::Right => ("right", "✓", "passed"),
        State::Partly => ("partly", "◐", "partly passed"),
        State::Wrong => ("wrong", "✗", "failed"),
        State::Waiting => ("waiting", "?", "not judged"),
    };
    format!(
        r#"<span class="sign {class}" role=img aria-label="{name}">{sign}</span>
<span>{label}</span> <span class=points>{points}</span>"#
    )
}

/// Puts its colour before each `0xRRGGBB`, as the checks write them.
fn swatches(html: &str) -> String {
    let mut parts = html.split("0x");
    let start = parts.next().unwrap_or_default().to_owned();
    start
        + &each(parts, |part| {
            let (hex, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_hexdigit).count());
            if hex.len() != 6 {
                return format!("0x{part}");
            }
            let opacity =
                rest.strip_prefix(" with opacity ").and_then(|rest| rest.split(' ').next());
            let opacity: u8 = opacity.and_then(|number| number.parse().ok()).unwrap_or(255);
            format!("<i class=swatch style=background:#{hex}{opacity:02X}></i>0x{part}")
        })
}
