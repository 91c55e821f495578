//! The observations of one suite run, and the queries that heuristics make on them.

use std::time::Duration;

use kata_core::CueRequirement;

use crate::sign::{AsInputTrait, AsSign, Sign};
use crate::symptom::Flaw;
use crate::{Cue, Stage};

/// A probe normally takes microseconds, so a search that needs this long is far too large.
const SLOW_PROBE_DURATION: Duration = Duration::from_millis(10);
/// An infinite loop shows within this many input sizes.
const MAX_SIZES_BEFORE_INFINITE_LOOP: usize = 4;
/// The cues of a typical backtracking search, which are assumed for code that was not parsed.
pub(super) const DEFAULT_CUES: &[Cue] =
    &[Cue::Searches, Cue::Recurses, Cue::Loops, Cue::Mutates, Cue::Undoes];

/// The result of one case.
pub struct Observation {
    /// The stage of the case.
    pub stage: Stage,
    /// The input's [`Kata::size`](crate::Kata::size).
    pub size: usize,
    /// The wall time of the call, or zero if it did not return.
    pub elapsed: Duration,
    /// The input's [`Kata::traits`](crate::Kata::traits).
    pub traits: Vec<&'static str>,
    /// `None` if the case passed.
    pub flaw: Option<Flaw>,
}

impl Observation {
    pub(super) fn has_sign(&self, name: &str) -> bool {
        self.flaw.as_ref().is_some_and(|flaw| flaw.symptom.signs.contains(&name))
    }

    fn has_trait(&self, name: &str) -> bool {
        self.traits.contains(&name)
    }

    fn is_pass(&self) -> bool {
        self.flaw.is_none()
    }
}

/// The signs of every failed case and the cues of the code, from which heuristics suggest causes.
///
/// A `sign` or an `input_trait` is one of the kata's own, or one from [`sign`](crate::sign).
pub struct Evidence {
    /// One for each case that ran, in running order.
    pub(crate) observations: Vec<Observation>,
    /// Whether the first failing input passes in a fresh process.
    pub(crate) passes_in_isolation: bool,
    /// `None` if the code was not parsed.
    pub(crate) cues: Option<Vec<Cue>>,
}

impl Evidence {
    /// Whether the first failure has `sign`.
    pub fn first(&self, sign: impl AsSign) -> bool {
        self.failures().next().is_some_and(|failure| failure.has_sign(sign.sign_name()))
    }

    /// Whether some failure has `sign`.
    pub fn any(&self, sign: impl AsSign) -> bool {
        self.share(sign) > 0.0
    }

    /// Whether every failure has `sign`.
    pub fn all(&self, sign: impl AsSign) -> bool {
        self.share(sign) >= 1.0
    }

    /// Whether at least 80% of the failures have `sign`.
    pub fn mostly(&self, sign: impl AsSign) -> bool {
        self.share(sign) >= 0.8
    }

    /// The fraction of the failures that have `sign`, from 0 to 1.
    pub fn share(&self, sign: impl AsSign) -> f64 {
        self.compute_share(sign.sign_name())
    }

    /// Whether every failing input has `input_trait`, and some input without it passes.
    pub fn fails_only_on(&self, input_trait: impl AsInputTrait) -> bool {
        self.passes_all(&|observation| !observation.has_trait(input_trait.trait_name()))
    }

    /// Whether the code [fails only on](Self::fails_only_on) `input_trait`, and size is not the
    /// reason: an input without the trait passes that is as large as the first failing one.
    pub fn depends_on(&self, input_trait: impl AsInputTrait) -> bool {
        let name = input_trait.trait_name();
        self.fails_only_on(name) && self.large_passes().any(|pass| !pass.has_trait(name))
    }

    /// The fraction of the inputs with `input_trait` that fail, from 0 to 1.
    pub fn failure_rate(&self, input_trait: impl AsInputTrait) -> f64 {
        let has_trait =
            |observation: &&Observation| observation.has_trait(input_trait.trait_name());
        let input_count = self.observations.iter().filter(has_trait).count();
        self.failures().filter(has_trait).count() as f64 / input_count.max(1) as f64
    }

    /// Whether the first case fails, and every larger input passes.
    pub fn fails_only_on_the_smallest(&self) -> bool {
        let min_size = self.observations.first().map_or(0, |observation| observation.size);
        self.passed() == 0 && self.passes_all(&|observation| observation.size > min_size)
    }

    /// Whether some input passes that is as large as the first failing one.
    pub fn passes_an_input_as_large(&self) -> bool {
        self.large_passes().next().is_some()
    }

    /// Whether every wrong list has the expected number of entries.
    pub fn has_right_counts(&self) -> bool {
        self.any(Sign::RightCount) && !self.any(Sign::TooFew) && !self.any(Sign::TooMany)
    }

    /// Whether every probe (example or small case) passes.
    pub fn right_on_small_inputs(&self) -> bool {
        self.failures().all(|failure| !failure.stage.is_probe())
    }

    /// The number of cases that passed before the first failure.
    pub fn passed(&self) -> usize {
        self.observations.iter().take_while(|observation| observation.is_pass()).count()
    }

    /// Whether the learner's code has `cue`. Code that was not parsed is assumed to be a recursive
    /// search with a loop and an undo.
    pub fn shows(&self, cue: Cue) -> bool {
        self.cues.as_deref().unwrap_or(DEFAULT_CUES).contains(&cue)
    }

    /// The flaw of the first failing case.
    pub(crate) fn first_failure(&self) -> Option<&Flaw> {
        self.failures().next()?.flaw.as_ref()
    }

    /// Whether the code was parsed.
    pub(super) fn has_cues(&self) -> bool {
        self.cues.is_some()
    }

    /// Whether the code meets `requirement`, or was not parsed.
    pub(super) fn allows(&self, requirement: CueRequirement) -> bool {
        self.cues.as_ref().is_none_or(|cues| match requirement {
            CueRequirement::Present(cue) => cues.contains(&cue),
            CueRequirement::Absent(cue) => !cues.contains(&cue),
        })
    }

    /// Whether the probes pass, and each trait of the failing input occurs in an earlier input.
    pub(super) fn fails_only_on_size(&self) -> bool {
        let (passes, remaining) = self.observations.split_at(self.passed());
        let has_passed = |name: &&str| passes.iter().any(|pass| pass.has_trait(name));
        self.right_on_small_inputs()
            && remaining.iter().flat_map(|observation| &observation.traits).all(has_passed)
    }

    /// Whether several input sizes pass before the first failure, and the last pass was slow.
    pub(super) fn was_slowing_down(&self) -> bool {
        let passes = &self.observations[..self.passed()];
        let size_count = passes.chunk_by(|left, right| left.size == right.size).count();
        size_count >= MAX_SIZES_BEFORE_INFINITE_LOOP
            && passes.last().is_some_and(|pass| pass.elapsed >= SLOW_PROBE_DURATION)
    }

    /// Not generic, so that a kata's tests do not compile it again on every save.
    fn compute_share(&self, sign_name: &str) -> f64 {
        let matching_count = self.failures().filter(|failure| failure.has_sign(sign_name)).count();
        matching_count as f64 / self.failures().count().max(1) as f64
    }

    /// Whether some case satisfies `is_selected`, and every such case passes.
    fn passes_all(&self, is_selected: &dyn Fn(&Observation) -> bool) -> bool {
        self.observations.iter().any(is_selected) && !self.failures().any(is_selected)
    }

    /// The passing cases that are at least as large as the first failing one.
    fn large_passes(&self) -> impl Iterator<Item = &Observation> {
        let min_size = self.observations.get(self.passed()).map_or(0, |failure| failure.size);
        (self.observations.iter())
            .filter(move |observation| observation.is_pass() && observation.size >= min_size)
    }

    fn failures(&self) -> impl Iterator<Item = &Observation> {
        self.observations.iter().filter(|observation| !observation.is_pass())
    }
}
