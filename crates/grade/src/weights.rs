//! The weight of each stage in a kata's score.

use std::str::FromStr;

use kata_core::Stage;
use serde::{Deserialize, Serialize};

use crate::points::Points;

/// In the declaration order of [`Stage`].
pub const STAGES: [Stage; 4] = [Stage::Examples, Stage::Small, Stage::Edges, Stage::Speed];

/// The name of `stage` in `--weights` and in the reports.
pub fn get_stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Examples => "examples",
        Stage::Small => "small",
        Stage::Edges => "edges",
        Stage::Speed => "speed",
    }
}

/// The relative weights of the four stages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights([f64; 4]);

impl Default for Weights {
    fn default() -> Self {
        Self([10.0, 40.0, 30.0, 20.0])
    }
}

impl Weights {
    /// Divides `max_points` among `stages` by weight, so that the parts sum to it exactly. Returns
    /// `None` if all of `stages` have weight 0.
    pub(crate) fn distribute_points(
        &self,
        max_points: Points,
        stages: &[Stage],
    ) -> Option<Vec<(Stage, Points)>> {
        let sum_weights =
            |stages: &[Stage]| stages.iter().map(|&stage| self.0[stage as usize]).sum::<f64>();
        let total_weight = sum_weights(stages);
        let prefix_points =
            |end: usize| max_points.mul_f64(sum_weights(&stages[..end]) / total_weight);
        let with_points =
            |(index, &stage)| (stage, prefix_points(index + 1) - prefix_points(index));
        (total_weight > 0.0).then(|| stages.iter().enumerate().map(with_points).collect())
    }
}

impl FromStr for Weights {
    type Err = String;

    /// Parses a list such as `small=50,speed=0`. An omitted stage keeps its default weight.
    fn from_str(text: &str) -> Result<Self, String> {
        let (mut weights, mut seen_stages) = (Self::default(), Vec::new());
        for assignment in text.split(',') {
            let (name, number) = assignment
                .split_once('=')
                .ok_or(format!("`{assignment}` is not of the form STAGE=NUMBER, as in speed=20"))?;
            let (name, number) = (name.trim(), number.trim());
            let stage =
                STAGES.into_iter().find(|&stage| get_stage_name(stage) == name).ok_or(format!(
                    "there is no stage `{name}`. There are: {}",
                    STAGES.map(get_stage_name).join(", ")
                ))?;
            if seen_stages.contains(&stage) {
                return Err(format!("`{name}` is given twice"));
            }
            seen_stages.push(stage);
            let weight = number.parse().ok().filter(|weight| (0.0..=1000.0).contains(weight));
            weights.0[stage as usize] =
                weight.ok_or(format!("a weight is a number from 0 to 1000, not `{number}`"))?;
        }
        let has_positive_weight = weights.0.iter().any(|&weight| weight > 0.0);
        has_positive_weight.then_some(weights).ok_or("every weight is 0".to_owned())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn distribute_default_points(weights: Weights, stages: &[Stage]) -> Vec<Points> {
        let stage_points = weights.distribute_points(Points::DEFAULT_PER_KATA, stages).unwrap();
        stage_points.into_iter().map(|(_, points)| points).collect()
    }

    #[test]
    fn points_of_a_missing_or_zero_weight_stage_go_to_the_others() {
        assert_eq!(
            distribute_default_points("speed=0".parse().unwrap(), &STAGES),
            [12.5, 50.0, 37.5, 0.0].map(Points::from_f64)
        );
        assert_eq!(
            distribute_default_points("speed=20".parse().unwrap(), &STAGES[..2]),
            [20.0, 80.0].map(Points::from_f64)
        );
    }

    #[test]
    fn invalid_weights_are_rejected_with_the_cause() {
        for (text, cause) in [
            ("10,40", "STAGE=NUMBER"),
            ("fast=1", "no stage `fast`"),
            ("speed=-1", "from 0 to 1000"),
            ("speed=NaN", "from 0 to 1000"),
            ("speed=1,speed=2", "twice"),
            ("examples=0,small=0,edges=0,speed=0", "every weight is 0"),
        ] {
            assert!(text.parse::<Weights>().unwrap_err().contains(cause), "{text}");
        }
    }

    proptest! {
        #[test]
        fn stage_points_sum_to_the_maximum(weights in [0.001..1000.0, 0.0..1.0, 0.0..1000.0, 0.0..7.0]) {
            let total: Points = distribute_default_points(Weights(weights), &STAGES).into_iter().sum();
            prop_assert_eq!(total, Points::DEFAULT_PER_KATA);
        }
    }
}
