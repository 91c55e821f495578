//! The tests of a kata's `mistakes.toml`. Its solution's suite declares them with [`tests!`].

mod regression;
mod snapshot;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

pub use anyhow::Result;
use anyhow::{Context, anyhow, ensure};
use kata_authoring::verify;
use kata_core::{FailureKind, Family, Verdict};
use kata_course::{Course, JudgeClient, Kata, Mistake, Toolchain};
#[doc(hidden)]
pub use kata_macros::with_catalogued_ids;

static COURSE: LazyLock<Course> =
    LazyLock::new(|| Course::from_current_directory().expect("tests run in a course"));
static TOOLCHAIN: LazyLock<Toolchain> =
    LazyLock::new(|| Toolchain::detect(&COURSE).expect("rustc is installed"));

/// Declares two tests for each mistake, one for each harmless variant, and one of the kata's files.
#[macro_export]
macro_rules! tests {
    () => {
        $crate::with_catalogued_ids!($crate::tests);
    };
    ([$($mistake:ident $mistake_id:literal)*] [$($harmless:ident $harmless_id:literal)*]) => {
        mod catalogue {
            const CHECKS: $crate::Checks = $crate::Checks::new(env!("CARGO_PKG_NAME"));
            // Makes cargo rebuild the tests when the file changes.
            const _: &str = include_str!("../mistakes.toml");

            #[test] fn is_complete() -> $crate::Result<()> {
                CHECKS.has_tests_for(&[$($mistake_id,)* $($harmless_id,)*])?;
                CHECKS.is_complete()
            }

            $(mod $mistake {
                #[test] fn is_caught_and_named() -> $crate::Result<()> {
                    super::CHECKS.is_caught_and_named($mistake_id)
                }

                #[test] fn fails_its_regression_test() -> $crate::Result<()> {
                    super::CHECKS.fails_its_regression_test($mistake_id)
                }
            })*

            $(mod $harmless {
                #[test] fn is_harmless() -> $crate::Result<()> {
                    super::CHECKS.is_harmless($harmless_id)
                }
            })*
        }
    };
}

/// The checks of one kata.
#[derive(Clone, Copy)]
pub struct Checks(&'static str);

impl Checks {
    /// Takes the name of the kata or of its solution's package.
    pub const fn new(package: &'static str) -> Self {
        Self(package)
    }

    /// The kata's files have no omission or inconsistency.
    pub fn is_complete(self) -> Result<()> {
        let errors = verify::find_missing_content(self.find_kata()?)?;
        ensure!(errors.is_empty(), "{}", errors.join("\n"));
        Ok(())
    }

    /// The macro found every entry that a TOML parser finds.
    pub fn has_tests_for(self, ids: &[&str]) -> Result<()> {
        let catalogue = self.find_kata()?.open_solution()?.read_catalogue()?;
        let mistakes = catalogue.mistakes.iter().map(|mistake| &mistake.variant);
        for variant in mistakes.chain(catalogue.harmless.iter().map(|harmless| &harmless.variant)) {
            let id = variant.id.as_str();
            ensure!(ids.contains(&id), "`{id}` has no tests: begin its table with `id = {id:?}`");
        }
        Ok(())
    }

    /// The judge names the mistake, in the message that `snapshots/<id>.snap` holds.
    pub fn is_caught_and_named(self, id: &str) -> Result<()> {
        let message = snapshot::render_message(
            &self.build_client()?,
            &self.find_mistake(id)?,
            self.get_verdict(id)?,
        )?;
        let directory = self.find_kata()?.open_solution()?.directory().join("snapshots");
        insta::with_settings!({ snapshot_path => directory, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(id, message);
        });
        Ok(())
    }

    /// The test that the mistake names fails on it. That test must be in the running program.
    pub fn fails_its_regression_test(self, id: &str) -> Result<()> {
        let mistake = self.find_mistake(id)?;
        let verdict =
            (mistake.family == Family::NoPruning).then(|| self.get_verdict(id).ok()).flatten();
        let is_timeout = |verdict: &Verdict| {
            verdict.failure.iter().any(|failure| failure.kind == FailureKind::Timeout)
        };
        let timed_out_case = verdict.filter(is_timeout).map(|verdict| verdict.passed);
        regression::verify_test_fails(&self.build_client()?, &mistake, timed_out_case)
    }

    /// The harmless variant `id` passes.
    pub fn is_harmless(self, id: &str) -> Result<()> {
        let mut all = self.find_kata()?.open_solution()?.read_catalogue()?.harmless.into_iter();
        let harmless = all
            .find(|harmless| harmless.variant.id == id)
            .context("mistakes.toml has no harmless variant with this id")?;
        verify::verify_harmless_variant(&self.build_client()?, &harmless)
    }

    /// The verdict that names the mistake. A slow one takes seconds, so its two tests share it.
    fn get_verdict(self, id: &str) -> Result<Verdict> {
        type Once = Arc<OnceLock<Result<Verdict, String>>>;
        static VERDICTS: Mutex<BTreeMap<(&str, String), Once>> = Mutex::new(BTreeMap::new());
        let (client, mistake) = (self.build_client()?, self.find_mistake(id)?);
        let once = VERDICTS
            .lock()
            .expect("no thread panics with the lock held")
            .entry((self.0, id.into()))
            .or_default()
            .clone();
        let judge =
            || verify::verify_mistake(&client, &mistake).map_err(|error| format!("{error:#}"));
        once.get_or_init(judge).clone().map_err(|error| anyhow!(error))
    }

    fn find_kata(self) -> Result<&'static Kata> {
        COURSE.find_kata(self.0.trim_suffix("-solution"))
    }

    fn build_client(self) -> Result<JudgeClient> {
        JudgeClient::build(&TOOLCHAIN, self.find_kata()?)
    }

    fn find_mistake(self, id: &str) -> Result<Mistake> {
        let mut all = self.find_kata()?.open_solution()?.read_catalogue()?.mistakes.into_iter();
        all.find(|mistake| mistake.variant.id == id)
            .context("mistakes.toml has no mistake with this id")
    }
}
