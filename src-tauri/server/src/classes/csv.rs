//! Every report of a class, as a file that Excel opens rightly in the page's language.

use chrono::FixedOffset;
use csv::{Terminator, WriterBuilder};

use super::columns::{COLUMNS, Column, Group};
use super::sql::reading::{Class, Pupil};
use super::sql::reports::StoredMark;
use super::words::Words;
use crate::db::moment;
use crate::site::Texts;

/// Without it, Excel reads the file in the system's own code page and breaks every accent.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// Where the comma is the decimal sign, Excel splits at semicolons. No number here has decimals.
const DELIMITERS: [u8; 2] = [b';', b','];
/// Words that a spreadsheet reads as a value: alone, or as a month beside a number.
const TRUTHS: [&str; 4] = ["verdadeiro", "falso", "true", "false"];
const MONTHS: &str = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro \
     january february march april may june july august september october november december";

/// Puts an apostrophe before a name that would be read as a formula, a number, a date or a truth value.
fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let word = lower.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_month = word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let is_date = is_month && name.contains(|c: char| c.is_ascii_digit());
    // A spreadsheet that splits at the other language's sign must find no formula after one either.
    let name = name.split_inclusive([',', ';']).map(|part| {
        match part.trim_start_matches([' ', '"']).chars().next() {
            Some('=' | '+' | '-' | '@') => format!("'{part}"),
            _ => part.to_owned(),
        }
    });
    let name = name.collect::<String>();
    let is_value = word.is_empty() || is_date || TRUTHS.contains(&lower.as_str());
    if is_value && !name.starts_with('\'') { format!("'{name}") } else { name }
}

fn fields(texts: &Texts, name: String, stored: &StoredMark, zone: FixedOffset) -> Vec<String> {
    let mark = &stored.mark;
    let column = &COLUMNS[Column::index_of(&mark.subject)];
    let mut fields = vec![name, texts.title(column.game.name).to_owned(), column.name(texts)];
    let (amount, target, none) = (mark.amount.to_string(), mark.target.to_string(), String::new);
    if column.group == Group::Predictions {
        fields.extend([none(), none(), none(), none(), none(), amount, target]);
    } else {
        let hint = texts.yes_or_no(mark.hint).to_owned();
        let seconds = if mark.ms == 0 { none() } else { mark.ms.div_ceil(1000).to_string() };
        fields.extend([amount, target, mark.stars.to_string(), hint, seconds, none(), none()]);
    }
    fields.push(moment(stored.at).with_timezone(&zone).format("%Y-%m-%d %H:%M:%S").to_string());
    fields
}

fn headings(texts: &Texts) -> Vec<String> {
    texts.pick(Words::ALL).csv_headings.split(';').map(str::to_owned).collect()
}

fn write(texts: &Texts, start: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut file = WriterBuilder::new()
        .delimiter(texts.pick(DELIMITERS))
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(start));
    for row in rows {
        file.write_record(row).expect("the rows are of one length");
    }
    file.into_inner().expect("writing to memory cannot fail")
}

/// A class with a task has two columns more.
pub fn head(texts: &Texts, class: &Class) -> Vec<u8> {
    let (words, mut headings) = (texts.pick(Words::ALL), headings(texts));
    headings.extend(class.task.iter().flat_map(|_| [words.task, words.is_of_task].map(str::to_owned)));
    write(texts, BYTE_ORDER_MARK, [headings])
}

/// A row for each report, or one with the name alone for a pupil who has none.
pub fn of_pupil(
    texts: &Texts,
    class: &Class,
    pupil: &Pupil,
    marks: &[StoredMark],
    zone: FixedOffset,
) -> Vec<u8> {
    let (words, name) = (texts.pick(Words::ALL), as_text(&pupil.label));
    let standing = class.task.as_ref().map(|task| (task, words.standing(task, &task.progress(&pupil.cells))));
    let row = |stored: Option<&StoredMark>| {
        let mut row =
            stored.map_or_else(|| vec![name.clone()], |stored| fields(texts, name.clone(), stored, zone));
        row.resize(headings(texts).len(), String::new());
        if let Some((task, standing)) = &standing {
            let is_of_task =
                stored.map_or("", |stored| texts.yes_or_no(task.levels.contains(&stored.mark.subject)));
            row.extend([standing.clone(), is_of_task.to_owned()]);
        }
        row
    };
    write(texts, "", marks.iter().map(Some).chain(marks.is_empty().then_some(None)).map(row))
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_a_name_that_would_be_misread_is_marked() {
        for name in ["Ana", "Maria 2", "João-Pedro", "Marco", "Abril", "Jun", "D'Ávila", "李明", "Ana, a 2ª"]
        {
            assert_eq!(as_text(name), name);
        }
        for name in
            ["=1+1", "+55", "-2", "@SUM(A1)", "＝1", "007", "1/2", "Mar 2", "dez/25", "FALSO", "#N/A", "(5)"]
        {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(as_text("a,=1;+1"), "a,'=1;'+1");
    }
}
