//! Each extra that a handout invites, done as a beginner would. kit.test.js tries the same in a kit.

use crate::answers;

#[test]
fn an_invited_extra_costs_nothing() {
    for (heading, row) in answers::marks("extras", &["memory", "connect-four"]) {
        assert_eq!([&row["final"], &row["notes"]], ["100", ""], "{heading}");
    }
}
