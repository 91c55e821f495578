//! Solutions in LeetCode's form, and solutions in several files.

use std::fs;

use kata_workspace_tests::{ScratchCourse, teaching_solution};
use pretty_assertions::assert_eq;

use crate::{assert_output, run_kata};

const LEETCODE_SOLUTION: &str = "impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let Some((&last, rest)) = nums.split_last() else { return vec![vec![]] };
        let without = Self::subsets(rest.to_vec());
        without.iter().flat_map(|it| [it.clone(), [&it[..], &[last]].concat()]).collect()
    }
}
";

#[test]
fn leetcode_solution_is_judged_unchanged_and_can_be_adapted_for_cargo() {
    let course = ScratchCourse::for_kata();
    let read_code = || fs::read_to_string(course.learner_file("subsets")).unwrap();
    assert_output(&run_kata(&course, "leetcode sat"), 2, "no counterpart");
    assert_output(&run_kata(&course, "leetcode cryptarithm"), 2, "the digit of each letter");
    assert_output(&run_kata(&course, "leetcode subsets"), 0, "is the stub in LeetCode's form");
    assert_output(&run_kata(&course, "check subsets"), 1, "not started");

    course.solve("subsets", "my own work");
    assert_output(&run_kata(&course, "leetcode subsets"), 2, "was not changed");
    course.solve("subsets", LEETCODE_SOLUTION);
    assert_output(&run_kata(&course, "check subsets"), 0, "cargo kata leetcode subsets");
    assert_output(&run_kata(&course, "trace subsets [7]"), 0, "subsets(");
    assert_output(
        &run_kata(&course, "leetcode subsets"),
        0,
        "kept in .kata/backups/v1/1/subsets.rs",
    );
    assert!(
        read_code().starts_with(LEETCODE_SOLUTION)
            && read_code().contains("Solution::subsets(items.to_vec())")
    );
    assert!(
        !assert_output(&run_kata(&course, "check subsets"), 0, "cases pass").contains("leetcode")
    );
    assert_output(&run_kata(&course, "reset --undo"), 0, "is back");
    assert_eq!(read_code(), LEETCODE_SOLUTION);
}

#[test]
fn modules_are_judged_backed_up_and_restored() {
    let course = ScratchCourse::for_kata();
    let helper = course.learner_file("subsets").with_file_name("helper.rs");
    course.solve("subsets", "mod helper;\npub use helper::subsets;\n");
    assert_output(&run_kata(&course, "check subsets"), 1, "stands for the file `helper.rs`");
    fs::write(&helper, teaching_solution("subsets")).unwrap();
    assert_output(&run_kata(&course, "check subsets"), 0, "cases pass");

    assert_output(&run_kata(&course, "reset subsets"), 0, "your work is kept");
    fs::write(&helper, b"// caf\xe9").unwrap();
    assert_output(&run_kata(&course, "reset --undo"), 0, "is back");
    assert_eq!(fs::read_to_string(&helper).unwrap(), teaching_solution("subsets"));
    let backup_file = course.root().join(".kata/backups/v1/2/subsets/helper.rs");
    fs::copy(backup_file, &helper).unwrap();
    assert_output(
        &run_kata(&course, "check subsets"),
        1,
        "line 1 has a character that is not saved as UTF-8",
    );
}
