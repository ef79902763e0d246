//! Each extra that a handout invites, done as a beginner would. answers.test.js hands the same in.

use crate::answers;

#[test]
fn an_invited_extra_costs_nothing() {
    for (heading, row) in answers::marks("extras", &["memory", "connect-four"]) {
        assert_eq!([&row["final"], &row["notes"]], ["100", ""], "{heading}");
    }
}
