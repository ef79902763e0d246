//! Made-up classes and a teacher's accidents, through the real program.
//!
//! After every run, each mark in each file is the model's or waits, and nothing typed is lost.
//! Once the teacher has mended an accident, every clear mark must be final again.
//! `ACCIDENT_SEEDS=10..50` tries other classes.

mod checks;
mod class;
mod dice;
mod events;
mod model;
mod service;
mod sheet;
mod teacher;

use std::env;
use std::ops::Range;

use dice::Dice;
use service::Service;
use teacher::Teacher;

fn seeds() -> Range<u64> {
    let Ok(text) = env::var("ACCIDENT_SEEDS") else {
        return 0..2;
    };
    let (first, end) = text.split_once("..").expect("a range, such as 10..50");
    first.parse().unwrap()..end.parse().unwrap()
}

/// Each class meets every event, in an order of its own.
fn mark_classes(service: Service) {
    for seed in seeds() {
        let mut dice = Dice::new(seed * 4 + service as u64);
        let has_groups = seed % 2 == 1;
        let class = class::make(service, has_groups, &mut dice);
        let mut order = events::ALL.to_vec();
        dice.shuffle(&mut order);

        let mut teacher = Teacher::new(class, dice);
        teacher.note(format!("{service:?}, seed {seed}"));
        events::mark_everyone(&mut teacher);
        for (name, event) in order {
            teacher.note(format!("== {name}"));
            event(&mut teacher);
        }
    }
}

#[test]
fn canvas_marks_are_true_or_wait() {
    mark_classes(Service::Canvas);
}

#[test]
fn moodle_marks_are_true_or_wait() {
    mark_classes(Service::Moodle);
}

#[test]
fn blackboard_marks_are_true_or_wait() {
    mark_classes(Service::Blackboard);
}

#[test]
fn brightspace_marks_are_true_or_wait() {
    mark_classes(Service::Brightspace);
}
