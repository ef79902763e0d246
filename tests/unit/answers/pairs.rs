//! Copies in a made-up class. `-- --nocapture` prints what was found.

use std::fs;
use std::path::Path;

use super::made_up::{self, Student, memory};
use super::support::summary;
use crate::grade::answers::pairs;
use crate::grade::summary::Summary;

/// Two single copies, and three of one student's work.
const COPIES: [usize; 5] = [3, 11, 20, 20, 20];

fn summaries(class: &[Student]) -> Vec<Summary> {
    (1..).zip(class).map(|(number, one)| summary(number, &one.name, &one.files)).collect()
}

fn reported(summaries: &[Summary], teams: &[usize]) -> Vec<[usize; 2]> {
    pairs::of(summaries, teams).iter().map(|pair| pair.submissions).collect()
}

fn each_alone(size: usize) -> Vec<usize> {
    (0..size).collect()
}

#[test]
fn renamed_reordered_and_recommented_copies_are_found() {
    let (mut copied, mut found, mut wrongly) = (0, 0, 0);
    for seed in 101..=105 {
        let class = made_up::class(seed, 40, &COPIES);
        let reported = reported(&summaries(&class), &each_alone(40));
        let is_copy = |[one, other]: &&[usize; 2]| class[*one].source == class[*other].source;
        let right = reported.iter().filter(is_copy).count();
        // The three copies and their source make six pairs.
        copied += 2 + 6;
        found += right;
        wrongly += reported.len() - right;
    }
    println!("Found {found} of {copied} copied pairs, and {wrongly} other pairs.");
    assert!(found == copied && wrongly <= 5, "{found} {wrongly}");
}

#[test]
fn declared_partners_count_as_one() {
    let summaries = summaries(&made_up::class(1, 12, &[0]));
    let mut teams = each_alone(12);
    assert_eq!(reported(&summaries, &teams)[0], [0, 11]);
    teams[11] = 0;
    assert!(!reported(&summaries, &teams).contains(&[0, 11]));
}

#[test]
fn what_the_kit_gives_or_many_wrote_counts_for_nothing() {
    let starter: Vec<String> = memory().files.iter().map(|file| file.starter.clone()).collect();
    let solution: Vec<String> = memory().files.iter().map(|file| file.text.clone()).collect();
    let own = &made_up::class(1, 1, &[])[0].files;
    for (files, size, expected) in [(&starter, 2, 0), (&solution, 2, 0), (own, 2, 1), (own, 9, 0)] {
        let class = vec![summary(1, "ann", files); size];
        assert_eq!(reported(&class, &each_alone(size)).len(), expected);
    }
}

/// `cargo test --features grade -- --ignored write_the_sample_class`
#[test]
#[ignore = "it writes target/sample-class, for trying the marker"]
fn write_the_sample_class() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sample-class");
    for student in made_up::class(1, 40, &COPIES) {
        let folder = top.join(&student.name);
        fs::create_dir_all(&folder).unwrap();
        for (file, text) in memory().files.iter().zip(&student.files) {
            fs::write(folder.join(file.name), text).unwrap();
        }
    }
    assert_eq!(fs::read_dir(top).unwrap().count(), 40);
}
