//! Parses the dates that Brightspace and Moodle write in the user's language, with the month's name.

use jiff::civil::DateTime;

/// English, German, French, Spanish, Portuguese, Italian and Dutch.
const MONTH_NAMES: [&str; 12] = [
    "january januar jänner janvier enero janeiro gennaio januari",
    "february februar février febrero fevereiro febbraio februari",
    "march märz mrz mars marzo março maart mrt",
    "april avril abril aprile",
    "may mai mayo maio maggio mei",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august août agosto augustus",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dezembro dicembre",
];
const MIN_ABBREVIATION_LENGTH: usize = 3;
/// Any other word after the year may change the time, as a time zone does.
const FILLER_WORDS: [&str; 10] = ["at", "um", "uhr", "à", "h", "a", "las", "às", "alle", "om"];

/// Parses `Oct 17, 2026 905 PM`, `17. Okt. 2026 2105` or `Saturday, 17 October 2026, 9:05 PM`.
/// Returns `None` unless `text` has exactly one reading.
pub fn parse_date_time(text: &str) -> Option<DateTime> {
    let text = text.to_lowercase();
    let tokens = Vec::from_iter(regex!(r"\d+|[^\s\d\u{a0}\u{202f}.,:_]+").find_iter(&text));
    let tokens = Vec::from_iter(tokens.iter().map(|token| token.as_str()));
    let is_number = |token: &&str| token.starts_with(|character: char| character.is_ascii_digit());
    let year_index = tokens.iter().position(|token| is_number(token) && token.len() == 4)?;
    let (numbers, words): (Vec<&str>, Vec<&str>) =
        tokens[..year_index].iter().copied().partition(is_number);
    // A weekday may look like a month, as `mar.` does. It is never after the day.
    let day_index = tokens.iter().position(is_number)?;
    let words = if day_index + 1 < year_index { &words[day_index..] } else { &words };
    let months = Vec::from_iter(words.iter().flat_map(|word| list_months(word)));
    let ([day], [month]) = (&numbers[..], &months[..]) else { return None };

    let (numbers, words): (Vec<&str>, Vec<&str>) =
        tokens[year_index + 1..].iter().copied().partition(is_number);
    let (hour, minute) = match numbers[..] {
        [digits] if (3..=4).contains(&digits.len()) => digits.split_at(digits.len() - 2),
        [hour, minute] | [hour, minute, _] if minute.len() == 2 => (hour, minute),
        _ => return None,
    };
    let hour: i8 = hour.parse().ok()?;
    let hour = match words.concat().as_str() {
        "am" if (1..=12).contains(&hour) => hour % 12,
        "pm" if (1..=12).contains(&hour) => hour % 12 + 12,
        _ if words.iter().all(|word| FILLER_WORDS.contains(word)) => hour,
        _ => return None,
    };
    let (year, day) = (tokens[year_index].parse().ok()?, day.parse().ok()?);
    DateTime::new(year, *month, day, hour, minute.parse().ok()?, 0, 0).ok()
}

/// The numbers of the months that `word` names or abbreviates.
fn list_months(word: &str) -> impl Iterator<Item = i8> {
    let is_named = move |names: &str| {
        word.chars().count() >= MIN_ABBREVIATION_LENGTH
            && names.split(' ').any(|name| name.starts_with(word))
    };
    (1..).zip(MONTH_NAMES).filter(move |(_, names)| is_named(names)).map(|(month, _)| month)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_of_a_date_gives_the_same_time() {
        for text in [
            "Oct 17, 2026 905 PM",
            "17 October 2026 905 PM",
            "Oct 17, 2026 2105",
            "17. Okt. 2026 2105",
            "Oct 17, 2026 9_05\u{202f}p.m.",
            "Saturday, 17 October 2026, 9:05 PM",
            "Samstag, 17. Oktober 2026, 21:05",
            "sábado, 17 de octubre de 2026, 21:05",
            "mar. 17 oct. 2026, 21:05",
            "samedi 17 octobre 2026 à 21 h 05",
        ] {
            assert_eq!(parse_date_time(text), "2026-10-17T21:05".parse().ok(), "{text}");
        }
        assert_eq!(parse_date_time("Oct 9, 2026 1205 AM"), "2026-10-09T00:05".parse().ok());
    }

    #[test]
    fn a_date_with_an_unknown_or_ambiguous_part_is_rejected() {
        for text in [
            "10/11/2026 21:05",
            "17 jui 2026 2105",
            "17 paź 2026 2105",
            "Oct 17, 2026 905 下午",
            "Oct 17, 2026 2105 UTC",
            "Oct 17, 2026 21:05 -07:00",
            "Oct 17, 2026",
            "Feb 30, 2026 2105",
            "-",
        ] {
            assert_eq!(parse_date_time(text), None, "{text}");
        }
    }
}
