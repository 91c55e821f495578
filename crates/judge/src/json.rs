//! The JSON encoding in which inputs and answers cross the process boundary.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Serializes `value` on one line.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("inputs and answers are serializable")
}

/// Deserializes an input that [`to_json`] serialized.
pub fn input_from_json<Input: DeserializeOwned>(json: &str) -> Input {
    serde_json::from_str(json).expect("the judge serialized this input")
}
