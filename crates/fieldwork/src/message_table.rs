//! A study's messages as a table, which a researcher corrects or translates in a spreadsheet and loads again.

use std::collections::BTreeMap;

use counteroffer_study::design::Design;
use counteroffer_study::text::{decode, inert};
use counteroffer_table::{Column, Row, Table, workbook};
use counteroffer_wording::{CATALOGUE, ENGLISH, Language, messages, messages_in, source};
use serde_json::Value;

use crate::used_messages;

const ID: usize = 0;
const TRANSLATION: usize = 1;
const COLUMNS: [Column; 2] = [Column::needed("id", &["id"]), Column::needed("translation", &["translation"])];
/// The whole catalogue in two languages takes a tenth of this.
const MOST_BYTES: usize = 4 << 20;
const MOST_FAULTS_LISTED: usize = 10;

pub struct MessageTable<'a> {
    design: &'a Design,
    /// These are our words in the study's language, by id. There are none if it does not use any.
    ours: BTreeMap<&'a str, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LoadedMessages {
    /// This is the study's file, with the table's words as its wording.
    pub source: Value,
    /// The table has words of its own for so many messages.
    pub count: usize,
    /// These name what was set aside.
    pub notes: Vec<String>,
}

impl<'a> MessageTable<'a> {
    /// Gives the language whose catalogue the table starts from.
    pub fn starts_from(design: &Design) -> Option<Language> {
        Language::of(&design.language).filter(|language| design.uses_translation() || language.tag == ENGLISH)
    }

    /// The catalogue is the source of that language, and is empty without one.
    pub fn new(design: &'a Design, catalogue: &'a str) -> Self {
        Self { design, ours: messages_in(catalogue).into_iter().collect() }
    }

    /// A message that is still English in a study of another language has an empty cell.
    pub fn to_csv(&self) -> String {
        const IN_MEMORY: &str = "rows of text, as long as the header, written to memory";
        let mut listed = used_messages(self.design);
        let is_also_replaced = |(id, _): &(&str, String)| {
            self.design.wording.contains_key(*id) && listed.iter().all(|(used, _)| used != id)
        };
        listed.extend(Vec::from_iter(messages().into_iter().filter(is_also_replaced)));

        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        writer.write_record(["id", "English", "translation"]).expect(IN_MEMORY);
        for (id, english) in listed {
            let shown = self.design.wording.get(id).or(self.ours.get(id)).cloned().unwrap_or_default();
            writer.write_record([id.into(), inert(english), inert(shown)]).expect(IN_MEMORY);
        }
        String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY)
    }

    /// Puts a table's words into the study's `file`. A cell that is empty, or is as we wrote it, replaces nothing, and
    /// a message that has no row stays as it is. If any row is wrong, nothing is loaded.
    pub fn load(&self, bytes: &[u8], mut file: Value) -> Result<LoadedMessages, String> {
        let text = text_of(bytes)?;
        let table = Table::find(&text, &COLUMNS).map_err(|_| "no row has the headings \"id\" and \"translation\"")?;
        table.check_no_repeats(&COLUMNS)?;
        let rows = read_rows(&table)?;
        let english = BTreeMap::from_iter(messages());
        let mut wording = self.design.wording.clone();
        let (mut count, mut untranslated) = (0, 0);
        for (id, (_, words)) in rows {
            wording.remove(&id);
            let tidy = messages_in(&source(&id, &words)).pop().map(|(_, tidy)| tidy);
            if words.is_empty() || self.ours.get(&*id) == tidy.as_ref() {
                continue;
            }
            untranslated += usize::from(self.ours.contains_key(&*id) && english.get(&*id) == tidy.as_ref());
            wording.insert(id, words);
            count += 1;
        }
        // Whether the rest is our translation must not change with the wording that is now there.
        if self.design.language != ENGLISH && self.design.uses_translation() != wording.is_empty() {
            file["use_translation"] = self.design.uses_translation().into();
        }
        file["wording"] = wording.into_iter().collect();
        let mut notes = Vec::from_iter(table.rows_above().map(|row| format!("row {} is set aside", row.number)));
        notes.extend(
            (untranslated > 0)
                .then(|| format!("English takes the place of our translation in {untranslated} of the rows")),
        );
        Ok(LoadedMessages { source: file, count, notes })
    }
}

/// A workbook counts by the first of its sheets that has the headings.
fn text_of(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MOST_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", MOST_BYTES >> 20));
    }
    if !workbook::is_workbook(bytes) {
        return decode(bytes).map_err(|fault| format!("it {fault}"));
    }
    let mut sheets =
        workbook::sheets(bytes).map_err(|fault| format!("it {fault}"))?.into_iter().map(|sheet| sheet.text);
    Ok(sheets.find(|text| Table::find(text, &COLUMNS).is_ok()).unwrap_or_default())
}

/// Gives each id with the number of its row and its words, which may be none.
fn read_rows(table: &Table) -> Result<BTreeMap<String, (usize, String)>, String> {
    let mut faults = Vec::new();
    let mut rows = BTreeMap::new();
    for row in table.rows() {
        let (id, words) = (table.cell(&row, ID).to_lowercase(), words_in(table, &row));
        if table.overflows(&row) {
            faults.push((
                row.number,
                "it has more cells than there are headings; put quotes around a text with a comma".into(),
            ));
        } else if let Some((earlier, _)) =
            rows.insert(id.clone(), (row.number, words.clone())).filter(|(_, other)| *other != words)
        {
            faults.push((row.number, format!("row {earlier} has other words for \"{id}\"")));
        }
    }
    if rows.is_empty() && faults.is_empty() {
        return Err("there are no rows under the headings".into());
    }
    let filled = rows.iter().filter(|(_, (_, words))| !words.is_empty());
    let filled = BTreeMap::from_iter(filled.map(|(id, (_, words))| (id.clone(), words.clone())));
    let wrong = counteroffer_wording::check(&filled, CATALOGUE).into_iter();
    faults.extend(wrong.map(|(id, fault)| (rows[id].0, format!("\"{id}\": {fault}"))));
    faults.sort();

    let listed = faults.iter().take(MOST_FAULTS_LISTED).map(|(row, cause)| format!("row {row}: {cause}"));
    let rest =
        faults.len().checked_sub(MOST_FAULTS_LISTED).filter(|&rest| rest > 0).map(|rest| format!("and {rest} more"));
    if faults.is_empty() { Ok(rows) } else { Err(Vec::from_iter(listed.chain(rest)).join("\n")) }
}

/// Takes off the mark that kept a spreadsheet from reading the cell as a formula.
fn words_in(table: &Table, row: &Row) -> String {
    let cell = table.cell(row, TRANSLATION);
    cell.strip_prefix('\'').filter(|&rest| inert(rest.into()) == cell).unwrap_or(cell).into()
}
