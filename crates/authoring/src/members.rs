//! Edits the list of members in the root manifest, and keeps its comments and its order.

use anyhow::{Context, Result};
use kata_course::members::kata_name_in_path;
use toml_edit::{Array, Document, DocumentMut, Value};

const MEMBER_INDENT: &str = "\n    ";

/// The nearest comment above `member` in the list, which is its track.
pub fn find_track_heading<'a>(manifest: &'a str, member: &str) -> Option<&'a str> {
    let parsed = Document::parse(manifest).ok()?;
    let members: Vec<&Value> = iter_members(&parsed).collect();
    let index = members.iter().position(|listed| listed.as_str() == Some(member))?;
    let heading =
        |member: &&Value| parse_headings(&manifest[member.decor().prefix()?.span()?]).last();
    members[..=index].iter().rev().find_map(heading)
}

/// `manifest` without the members that `is_kept` rejects. Their comments are kept.
pub fn retain_members(manifest: &str, is_kept: &dyn Fn(&str) -> bool) -> Result<String> {
    edit_members(manifest, |members| {
        let mut pending_comments = String::new();
        for member in members.iter_mut() {
            let prefix = std::mem::take(&mut pending_comments) + get_prefix(member);
            match member.as_str().is_none_or(is_kept) {
                true => member.decor_mut().set_prefix(prefix),
                false => pending_comments = prefix.trim_end().to_owned(),
            }
        }
        members.retain(|member| member.as_str().is_none_or(is_kept));
    })
}

/// `manifest` with `members` at the end of the section `# track`. A new section follows the last kata.
pub fn add_members(manifest: &str, track: &str, members: &[String]) -> Result<String> {
    edit_members(manifest, |list| {
        let (index, mut comments) = prepare_insertion(list, track);
        for (index, member) in (index..).zip(members) {
            let prefix = std::mem::take(&mut comments) + MEMBER_INDENT;
            list.insert_formatted(index, Value::from(member).decorated(prefix, ""));
        }
    })
}

/// The index for a new member of `track`, and the comments to insert above it.
fn prepare_insertion(list: &mut Array, track: &str) -> (usize, String) {
    let all: Vec<Value> = list.iter().cloned().collect();
    let is_kata = |member: &Value| member.as_str().and_then(kata_name_in_path).is_some();
    let starts_track =
        |member: &Value| parse_headings(get_prefix(member)).any(|heading| heading == track);
    let Some(first) = all.iter().position(starts_track) else {
        let end = all.iter().rposition(is_kata).map_or(0, |last| last + 1);
        return (end, format!("{MEMBER_INDENT}# {track}"));
    };
    let prefix = get_prefix(&all[first]);
    if is_kata(&all[first]) && parse_headings(prefix).last() == Some(track) {
        let is_in_track =
            |item: &&Value| is_kata(item) && parse_headings(get_prefix(item)).next().is_none();
        return (
            first + 1 + all[first + 1..].iter().take_while(is_in_track).count(),
            String::new(),
        );
    }
    // The track is empty, so its comment is above a member of a later one.
    let (track_comments, later_comments) =
        prefix.split_at(prefix.rfind(track).map_or(0, |offset| offset + track.len()));
    list.get_mut(first)
        .into_iter()
        .for_each(|member| member.decor_mut().set_prefix(later_comments));
    (first, track_comments.to_owned())
}

fn edit_members(manifest: &str, change: impl FnOnce(&mut Array)) -> Result<String> {
    let mut manifest: DocumentMut = manifest.parse().context("cannot read Cargo.toml")?;
    let members = manifest["workspace"]["members"].as_array_mut();
    change(members.context("Cargo.toml has no list of `members` under [workspace]")?);
    Ok(manifest.to_string())
}

fn iter_members<'a>(manifest: &'a Document<&str>) -> impl Iterator<Item = &'a Value> {
    let members = manifest.get("workspace").and_then(|item| item.get("members")?.as_array());
    members.into_iter().flatten()
}

fn get_prefix(member: &Value) -> &str {
    member.decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default()
}

/// The comments on lines of their own. The first line is the end of the member before.
fn parse_headings(prefix: &str) -> impl Iterator<Item = &str> {
    prefix.lines().skip(1).filter_map(|line| line.trim().strip_prefix('#')).map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::*;
    use kata_course::members::list_members;

    const MANIFEST: &str = r#"[workspace]
members = [
    # First
    "exercises/a",
    # Empty
    # Last
    "exercises/b",
    # The machinery
    "crates/c",
]
"#;

    #[test]
    fn a_kata_goes_to_the_end_of_its_track() {
        for (track, index) in [("First", 1), ("Empty", 1), ("Last", 2), ("New", 2)] {
            let edited = add_members(MANIFEST, track, &["exercises/new".into()]).unwrap();
            assert_eq!(list_members(&edited).unwrap()[index], "exercises/new", "{track}");
            let above = edited.split("exercises/new").next().unwrap();
            assert!(above.rsplit("# ").next().unwrap().starts_with(track), "{edited}");
        }
    }

    #[test]
    fn a_list_on_one_line_is_edited_too() {
        let edited =
            add_members("[workspace]\nmembers = ['exercises/a', 'c']\n", "New", &["b".into()]);
        assert_eq!(list_members(&edited.unwrap()).unwrap(), ["exercises/a", "b", "c"]);
    }

    #[test]
    fn removing_a_member_keeps_its_heading() {
        let edited = retain_members(MANIFEST, &|member| member != "exercises/a").unwrap();
        assert_eq!(edited, MANIFEST.replace("    \"exercises/a\",\n", ""));
        assert_eq!(find_track_heading(&edited, "exercises/b"), Some("Last"));
    }
}
