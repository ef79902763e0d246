//! A made-up class, written out in each layout, reads back as the same class.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::support::*;
use crate::grade::intake::Layout;
use crate::tests::seeded;

#[derive(Clone, Debug)]
struct Student {
    name: String,
    /// What they call their archive, and which kind it is. The last kind is loose files.
    own: String,
    packing: u8,
    is_late: bool,
    sent_twice: bool,
}

fn student() -> impl Strategy<Value = Student> {
    let name = "Test( [A-C]| - [A-C]|-É| 一| O'D|_x)";
    let own = "(lab|final|2_lab|lab-2|x - y|a_1_2_b|my work \\(1\\)|LATE_9)";
    (name, own, 0..3u8, any::<bool>(), any::<bool>()).prop_map(
        |(name, own, packing, is_late, sent_twice)| Student {
            name,
            own,
            packing,
            is_late,
            sent_twice,
        },
    )
}

/// Small files, since only whose they are matters here.
fn files(student: &Student, tag: &str) -> Files {
    let three =
        ["board", "draw", "turn"].map(|name| file(&format!("{name}.rs"), format!("// Tag: {tag}")));
    let (own, inside) = (&student.own, under("hw/src/memory/", three.concat()));
    match student.packing {
        0 => file(&format!("{own}.zip"), zip(inside)),
        1 => file(&format!("{own}.tar.gz"), tar_gz(inside)),
        _ => three.concat(),
    }
}

/// `variant` is anonymous marking in Canvas, and a folder for each student elsewhere.
fn written(layout: Layout, variant: bool, id: usize, student: &Student, attempt: usize) -> Files {
    let (name, between) = (&student.name, |flat| if variant { "/" } else { flat });
    let login: String =
        name.to_lowercase().chars().filter(|c| c.is_alphanumeric() || *c == '_').collect();
    let late = if student.is_late { "LATE_" } else { "" };
    let stamp = format!("Lab_1_{login}{id}_attempt_2026-10-0{attempt}-14-03-22");
    let tag = if attempt == 2 { id.to_string() } else { "old".into() };
    let named = files(student, &tag).into_iter().enumerate().map(|(place, (own, bytes))| {
        let upload = 9000 + attempt * 100 + id % 10 * 3 + place;
        let start = match layout {
            Layout::Canvas if variant => format!("{late}anon_aB{id}_{upload}_"),
            Layout::Canvas => format!("{login}_{late}{id}_{upload}_"),
            Layout::Moodle => format!("{name}_{id}_assignsubmission_file{}", between("_")),
            Layout::Blackboard => format!("{stamp}_"),
            Layout::Brightspace => {
                let time = ["Sep 30, 2026 1149 PM", "Oct 1, 2026 1205 AM"][attempt - 1];
                format!("{id}-442356 - {name} - {time}{}", between(" - "))
            }
            _ => format!("{name} {id}/"),
        };
        (start + &own, bytes)
    });
    let receipt = (format!("{stamp}.txt"), format!("Name: {name} ({login}{id})\n").into_bytes());
    named.chain((layout == Layout::Blackboard).then_some(receipt)).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_class_reads_back_the_same(class in prop::collection::vec(student(), 2..6), variant: bool, is_zip: bool) {
        for &layout in &Layout::ALL[..5] {
            let has_attempts = ![Layout::Moodle, Layout::ByHand].contains(&layout);
            let download = class.iter().zip(101..).flat_map(|(student, id)| {
                // One name with several archives could as well be a lab's, and that stops the run.
                let is_known = class.iter().any(|other| other.name != student.name);
                let first = if student.sent_twice && has_attempts && is_known { 1 } else { 2 };
                (first..=2).flat_map(move |attempt| written(layout, variant, id, student, attempt))
            });
            let download = download.collect();
            let download = if is_zip { file("class", zip(download)) } else { under("class/", download) };
            let read = read_as(download, "class", None, Some("memory")).unwrap();
            prop_assert_eq!(read.roster.headline(), format!("Read as {}: {} students.", layout, class.len()));
            let mut ids = BTreeSet::new();
            for row in &read.rows {
                prop_assert!(row.is_final() && row.tags.len() == 1, "{} {}", row.summary(), row.said());
                let id: usize = row.tags[0].parse().unwrap();
                let is_canvas = layout == Layout::Canvas;
                prop_assert!(is_canvas || row.name.starts_with(&class[id - 101].name));
                prop_assert_eq!(row.said().contains("late"), is_canvas && class[id - 101].is_late);
                let has_id = layout.is_service() && !(is_canvas && variant);
                prop_assert_eq!(row.id.as_ref().map(|own| own.ends_with(&row.tags[0])), has_id.then_some(true));
                ids.insert(id);
            }
            let keys = BTreeSet::from_iter(read.roster.submissions.iter().map(|one| &one.key));
            let names = BTreeSet::from_iter(read.rows.iter().map(|row| &row.name));
            prop_assert_eq!([ids.len(), keys.len(), names.len()], [class.len(); 3]);
        }
    }
}
