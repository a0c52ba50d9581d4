//! The report for CI services.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Conformance, Judged, Report, Status, printable};

impl Report {
    /// JUnit XML, with a suite for each level, whose verdict is a property. Whatever spoils the run
    /// is a failure, and what neither passed nor failed is skipped.
    pub fn to_junit(&self) -> String {
        let mut report = quick_junit::Report::new(printable(&self.title));
        for (level, verdict) in self.verdicts() {
            let results = self.results.iter().filter(|it| it.outcome.case.level() == level);
            let mut suite = TestSuite::new(level.to_string());
            suite.add_property(("verdict", verdict.to_string().as_str()));
            suite.add_test_cases(results.map(|result| self.test_case(result)));
            if self.is_strict && verdict == Conformance::Incomplete && suite.failures == 0 {
                suite.add_test_case(failed("verdict", "the level is incomplete"));
            }
            report.add_test_suite(suite);
        }
        if self.is_strict && !self.file_warnings.is_empty() {
            let mut suite = TestSuite::new("case files");
            suite.add_test_case(failed("warnings", &self.file_warnings.join("\n")));
            report.add_test_suite(suite);
        }
        report.to_string().expect("writing to a string cannot fail")
    }

    fn test_case(&self, result: &Judged) -> TestCase {
        let (case, warning) = (&result.outcome.case, result.warning());
        let fails = result.fails(self.is_strict);
        let mut status = match result.status {
            _ if fails => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Status::Passed => TestCaseStatus::success(),
            _ => TestCaseStatus::skipped(),
        };
        let message = warning.as_deref().or(result.reason()).unwrap_or_default();
        status.set_type(result.status.to_string()).set_message(printable(message));
        if fails {
            status.set_description(printable(&result.details(self.rerun(case))));
        }
        let mut test = TestCase::new(printable(&case.to_string()), status);
        test.set_classname(case.level().to_string()).set_time(result.outcome.time);
        if let Some(warning) = warning {
            test.set_system_err(printable(&warning));
        }
        test
    }
}

fn failed(name: &str, message: &str) -> TestCase {
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status.set_message(printable(message));
    TestCase::new(name, status)
}
