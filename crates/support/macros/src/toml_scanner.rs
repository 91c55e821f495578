//! A line-based scanner for the little TOML that the macros read. Every learner builds this crate,
//! and a full TOML parser would lengthen that build.

/// A `[table]` or an element of an `[[array]]`.
pub struct Table<'a> {
    /// The header without its brackets.
    pub name: &'a str,
    /// Each key, with the unparsed rest of its line.
    pub entries: Vec<(&'a str, &'a str)>,
}

/// The tables of `toml`, in order. Multi-line values are not recognized, so one of their lines
/// that looks like a header or an entry is taken for one.
pub fn scan_tables(toml: &str) -> Vec<Table<'_>> {
    let mut tables: Vec<Table> = Vec::new();
    for line in toml.lines().map(str::trim).filter(|line| !line.starts_with('#')) {
        if let Some(name) = parse_header(line) {
            tables.push(Table { name, entries: Vec::new() });
        } else if let (Some(table), Some((key, value))) = (tables.last_mut(), line.split_once('='))
        {
            table.entries.push((key.trim(), value.trim()));
        }
    }
    tables
}

fn parse_header(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.trim_start_matches('[').split_once(']')?.0.trim();
    // A nested array in a multi-line value also starts with a bracket.
    (name.starts_with(char::is_alphabetic) && !name.contains(',')).then_some(name)
}

impl<'a> Table<'a> {
    /// The value of `key`, if it is a single-line string without escapes.
    pub fn get_string(&self, key: &str) -> Option<&'a str> {
        self.entries.iter().find(|entry| entry.0 == key)?.1.split(['"', '\'']).nth(1)
    }
}
