//! The points in a handout's headings, as a teacher may type them.

use crate::kit::KITS;
use crate::kit::cut::files;
use crate::kit::support::marking::points::{Unreadable, read, read_exactly, steps_done, text_of};

#[test]
fn every_kit_says_its_points_and_which_steps_came_done() {
    for kit in KITS.iter() {
        for done in 0..=kit.steps.len() {
            let files = files(kit, done);
            let handout = &files.iter().find(|(path, _)| *path == "README.md").unwrap().1;
            let steps = read_exactly(handout, kit.steps.len()).unwrap();
            let done = if done == steps.len() { 0 } else { done };
            assert_eq!(steps_done(&steps), done);
            let counted: u32 = kit.steps[done..].iter().map(|step| step.points).sum();
            assert_eq!(steps.iter().map(|step| step.worth()).sum::<f64>(), f64::from(counted));
        }
    }
}

#[test]
fn a_heading_is_read_however_it_is_typed() {
    for (heading, points, came_done) in [
        ("\u{feff}## Step 1: deal (7.5 points)\r\n", 7.5, false),
        ("## STEP 1 - deal (7,25 PTS)  ", 7.25, false),
        ("###step1. deal(1 point) ###", 1.0, false),
        ("## **Step 1:** deal [12pts.]", 12.0, false),
        ("## **Step 1 — deal ( 12\u{a0}marks )**", 12.0, false),
        ("## Step 1) deal (0)", 0.0, false),
        ("## Step 1: deal (10 points, done for you)", 10.0, true),
        ("## Step 1: deal (10 points; Done)", 10.0, true),
    ] {
        let steps = read_exactly(heading, 1).unwrap_or_else(|why| panic!("{heading}: {why}"));
        assert_eq!((steps[0].title, steps[0].points), ("deal", points), "{heading}");
        assert_eq!(steps[0].came_done, came_done, "{heading}");
    }
}

#[test]
fn a_handout_that_windows_saved_gives_the_same_points() {
    let handout = "## Step 1: déal (7.5 points)\r\n## Step 2: win (3 points)\r\n";
    let utf_16 = format!("\u{feff}{handout}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin_1 = handout.chars().map(|letter| letter as u8).collect();
    for bytes in [utf_16, latin_1] as [Vec<u8>; 2] {
        let points: Vec<f64> = read(&text_of(&bytes)).unwrap().iter().map(|it| it.points).collect();
        assert_eq!(points, [7.5, 3.0]);
    }
}

#[test]
fn other_headings_and_code_are_no_steps() {
    let handout = "## Step by step\n```\n# Step 1: comment\n```\n## Step 1: deal (a hand) (5 points)\n\
                   ### Step 1: hints\n## Step 2: hand it in\n## Step 3: rest (0 points)";
    let steps = read_exactly(handout, 1).unwrap();
    assert_eq!((steps.len(), steps[0].title, steps[0].points), (1, "deal (a hand)", 5.0));
}

#[test]
fn a_heading_that_cannot_be_read_is_named_by_its_line() {
    let read = |second: &str| {
        read_exactly(&format!("## Step 1: deal (5 points)\n\n{second}"), 2).unwrap_err()
    };
    for end in [
        "",
        "(ten points)",
        "(-5 points)",
        "(1,000 points)",
        "(5%)",
        "(5 or 6)",
        "(1e3)",
        "(5 points",
    ] {
        assert_eq!(read(&format!("## Step 2: win {end}")), Unreadable::Points { line: 3, step: 2 });
    }
    assert!(read("## Step 2: win").to_string().starts_with("README.md, line 3: "));
    for step in [1, 3] {
        let expected = Unreadable::OutOfOrder { line: 3, step, expected: 2 };
        assert_eq!(read(&format!("## Step {step}: win (5 points)")), expected);
    }
    assert_eq!(read("Step 2: win (5 points)"), Unreadable::Missing { step: 2 });
    let extra = read("## Step 2: win (5 points)\n## Step 3: style (5 points)");
    assert_eq!(extra, Unreadable::Extra { line: 4, step: 3 });
}
