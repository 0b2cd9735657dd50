//! The results that a teacher has collected for one class.

use std::collections::BTreeSet;

use counteroffer_study::code::{self, GameResult, ResultCode};
use counteroffer_study::design::Study;
use counteroffer_study::text;
use serde::{Deserialize, Serialize};

use super::Reference;
use super::cases::{CASE_HEADINGS, cases_of_games};
use super::reference::conditions_of_games;

/// This is far more than any lecture hall holds.
const MOST_STUDENTS: usize = 5_000;
const MOST_REJECTS: usize = 200;
const CSV_HEADINGS: &str = "nickname,group,simulated,game,score,gain,partner_gain,deal,lied,was_told,was_lied_to,\
                            believed,offer_gain,offer_partner_gain,code,condition";

/// The results are stored as JSON, each as its code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassResults {
    #[serde(rename = "codes", with = "as_codes")]
    pub slips: Vec<ResultCode>,
    pub rejects: Vec<RejectedCode>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RejectedCode {
    /// The source is a nickname, a line of the text or a file's name.
    pub source: String,
    pub cause: String,
}

/// Says what one paste, scan or drop held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CollectionReport {
    /// These are the nicknames of the students who were added.
    pub new: Vec<String>,
    pub repeats: usize,
    pub rejected: usize,
}

mod as_codes {
    use super::{Deserialize, ResultCode, code};

    pub fn serialize<S: serde::Serializer>(results: &[ResultCode], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(results.iter().map(ResultCode::to_string))
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<ResultCode>, D::Error> {
        Ok(Vec::<String>::deserialize(deserializer)?.iter().flat_map(|text| code::find(text)).flatten().collect())
    }
}

impl ClassResults {
    /// Finds every code in a text, whole or damaged.
    pub fn find(text: &str) -> Vec<Result<ResultCode, RejectedCode>> {
        if text.len() > code::MOST_BYTES {
            let cause = format!("is longer than the limit of {} MiB", code::MOST_BYTES >> 20);
            return vec![Err(RejectedCode { source: "The text".into(), cause })];
        }
        let damaged =
            |source| RejectedCode { source, cause: "has a damaged code: it is mistyped, cut short or edited".into() };
        code::find(text).into_iter().map(|found| found.map_err(damaged)).collect()
    }

    pub fn take(
        &mut self,
        found: Vec<Result<ResultCode, RejectedCode>>,
        study: &Study,
        reference: &Reference,
    ) -> CollectionReport {
        let mut report = CollectionReport::default();
        let class = code::class_of(study);
        // A results file has a student's code on each row of theirs, and the report counts students. Damaged codes all
        // count, because nothing tells whose they are.
        let mut seen = BTreeSet::new();
        for item in found {
            if item.as_ref().is_ok_and(|result| !seen.insert(result.to_string())) {
                continue;
            }
            match item.and_then(|result| self.admit(result, class, reference)) {
                Ok(Some(result)) => {
                    report.new.push(result.nickname.clone());
                    self.slips.push(result);
                }
                Ok(None) => report.repeats += 1,
                Err(reject) => {
                    report.rejected += 1;
                    if self.rejects.len() < MOST_REJECTS && !self.rejects.contains(&reject) {
                        self.rejects.push(reject);
                    }
                }
            }
        }
        report
    }

    /// Gives nothing for a result that has been counted already.
    fn admit(
        &self,
        result: ResultCode,
        class: [u8; 3],
        reference: &Reference,
    ) -> Result<Option<ResultCode>, RejectedCode> {
        let cause = match self
            .slips
            .iter()
            .find(|known| (known.student, &known.nickname) == (result.student, &result.nickname))
        {
            _ if result.class != class => "is from another class, or another version of the lesson",
            Some(known) if *known == result => return Ok(None),
            Some(_) => "handed in two different results for one sitting; the first is kept",
            None if !reference.allows(&result) => "has a score that these games cannot give",
            None if self.slips.len() >= MOST_STUDENTS => "does not fit: a class holds 5,000 results",
            None => return Ok(Some(result)),
        };
        Err(RejectedCode { source: result.nickname, cause: cause.into() })
    }

    /// Writes a row for each game of each student, for a spreadsheet. Pasting it brings the results back.
    pub fn to_csv(&self, study: &Study) -> String {
        const IN_MEMORY: &str = "rows of text, as long as the header, written to memory";
        let arms = study.design.arms();
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let has_cases = self.slips.iter().flat_map(|result| &result.games).any(|game| game.contract.is_some());
        let case_headings = CASE_HEADINGS.into_iter().filter(|_| has_cases);
        writer.write_record(CSV_HEADINGS.split(',').chain(case_headings)).expect(IN_MEMORY);
        let cases = if has_cases { arms.iter().map(|arm| cases_of_games(study, arm)).collect() } else { Vec::new() };
        let conditions = Vec::from_iter(arms.iter().map(|arm| conditions_of_games(study, arm)));
        for result in &self.slips {
            let arm = usize::from(result.arm);
            let group = arms.get(arm).map_or("", |arm| &arm.name);
            for (place, game) in result.games.iter().enumerate() {
                let condition = conditions.get(arm).and_then(|by_game| *by_game.get(place)?);
                let mut row = csv_row(result, group, place as i32 + 1, game);
                row.push(condition.map(|place| study.design.conditions[place].name.clone()).unwrap_or_default());
                if has_cases {
                    let case = cases.get(arm).and_then(|by_game| by_game.get(place)?.as_ref());
                    row.extend(case.and_then(|case| case.cells(game)).unwrap_or_default());
                }
                writer.write_record(row).expect(IN_MEMORY);
            }
        }
        String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY)
    }
}

fn csv_row(result: &ResultCode, group: &str, number: i32, game: &GameResult) -> Vec<String> {
    let truth = |holds: bool| holds.to_string().to_uppercase();
    let mut row = vec![text::inert(result.nickname.clone()), group.into(), truth(result.is_simulated)];
    row.extend([number, game.score, game.gains[0], game.gains[1]].map(|number| number.to_string()));
    row.extend([game.is_deal, game.candor.lied, game.candor.was_told, game.candor.was_lied_to].map(truth));
    row.push(game.believed.map(truth).unwrap_or_default());
    row.extend([0, 1].map(|side| game.offered.map(|gains| gains[side].to_string()).unwrap_or_default()));
    row.push(result.to_string());
    row
}
