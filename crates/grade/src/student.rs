//! A student as a download or a gradebook names them.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// One spelling of a student, or of a group. The roster decides which spellings are one person.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    /// The id on the platform.
    pub id: Option<String>,
    pub email: Option<String>,
}

impl Student {
    pub fn from_name(name: &str) -> Self {
        Self { name: name.nfc().collect(), id: None, email: None }
    }

    pub fn from_name_and_id(name: &str, id: &str) -> Self {
        Self { id: Some(id.to_owned()), ..Self::from_name(name) }
    }

    /// The id and the email address, as far as they are known.
    pub fn list_ids(&self) -> impl Iterator<Item = &String> {
        self.id.iter().chain(&self.email)
    }
}

impl fmt::Display for Student {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.id.as_ref().filter(|&id| *id != self.name) {
            Some(id) => write!(formatter, "{} ({id})", self.name),
            None => formatter.write_str(&self.name),
        }
    }
}
