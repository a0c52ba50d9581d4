//! The report for CI services.

use std::collections::BTreeMap;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Report, Status};

impl Report {
    /// JUnit XML, with a suite for each level. What neither passed nor failed is skipped.
    pub fn to_junit(&self) -> String {
        let mut suites = BTreeMap::new();
        for result in &self.results {
            let case = &result.outcome.case;
            let mut status = match result.status {
                Status::Passed => TestCaseStatus::success(),
                Status::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
                _ => TestCaseStatus::skipped(),
            };
            status
                .set_type(result.status.to_string())
                .set_message(result.reason().unwrap_or_default());
            if result.status == Status::Failed {
                status.set_description(result.details(self.rerun(case)));
            }
            let mut test = TestCase::new(case.to_string(), status);
            test.set_classname(case.level().to_string()).set_time(result.outcome.time);
            let suite = || TestSuite::new(case.level().to_string());
            suites.entry(case.level()).or_insert_with(suite).add_test_case(test);
        }
        let mut report = quick_junit::Report::new(self.heap.name.as_str());
        report.add_test_suites(suites.into_values());
        report.to_string().expect("writing to a string cannot fail")
    }
}
