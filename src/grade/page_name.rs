//! What a submission's files in the marks folder are called. A name never passes to another.

use serde::{Deserialize, Serialize};

use super::intake::Submission;

#[derive(Clone, Serialize, Deserialize)]
pub struct PageName {
    /// The submission's.
    pub key: String,
    /// A submission's name can change later, when a namesake hands in.
    pub first_name: String,
    pub slug: String,
}

/// The `earlier` names, and a new one for each submission that has none.
pub fn with_new(earlier: &[PageName], submissions: &[Submission]) -> Vec<PageName> {
    let mut pages = earlier.to_vec();
    for Submission { key, name, .. } in submissions {
        if pages.iter().any(|page| page.key == *key) {
            continue;
        }
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        let words = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        // The number keeps two apart on any file system.
        let slug = format!("{:03}-{words:.40}", pages.len() + 1);
        pages.push(PageName { key: key.clone(), first_name: name.clone(), slug });
    }
    pages
}

pub fn slug_of<'a>(pages: &'a [PageName], submission: &Submission) -> &'a str {
    let page = pages.iter().find(|page| page.key == submission.key);
    &page.expect("`with_new` names every submission").slug
}

/// Where a student's page is, in the marks folder.
pub fn page_path(slug: &str) -> String {
    format!("students/{slug}.html")
}
