//! The results that a teacher has collected for one class.

use counteroffer_study::code::{self, Slip};
use counteroffer_study::design::Study;
use counteroffer_study::text;
use serde::{Deserialize, Serialize};

use super::Reference;

/// Far above any lecture hall.
const MOST_STUDENTS: usize = 5_000;
const MOST_REJECTS: usize = 200;

/// It is stored as JSON, with each result as its code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    #[serde(rename = "codes", with = "as_codes")]
    pub slips: Vec<Slip>,
    pub rejects: Vec<Reject>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reject {
    /// A nickname, a line of the text or a file's name.
    pub source: String,
    pub cause: String,
}

/// What one paste, scan or drop held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// Their nicknames.
    pub new: Vec<String>,
    pub repeats: usize,
    pub rejected: usize,
}

mod as_codes {
    use super::{Deserialize, Slip, code};

    pub fn serialize<S: serde::Serializer>(slips: &[Slip], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(slips.iter().map(Slip::to_string))
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Slip>, D::Error> {
        Ok(Vec::<String>::deserialize(deserializer)?.iter().flat_map(|text| code::find(text)).flatten().collect())
    }
}

impl Roll {
    /// Everything in a text that is, or was, a code.
    pub fn find(text: &str) -> Vec<Result<Slip, Reject>> {
        if text.len() > code::MOST_BYTES {
            let cause = format!("is longer than the limit of {} MiB", code::MOST_BYTES >> 20);
            return vec![Err(Reject { source: "The text".into(), cause })];
        }
        let damaged =
            |source| Reject { source, cause: "has a damaged code: it is mistyped, cut short or edited".into() };
        code::find(text).into_iter().map(|found| found.map_err(damaged)).collect()
    }

    pub fn take(&mut self, found: Vec<Result<Slip, Reject>>, study: &Study, reference: &Reference) -> Intake {
        let (mut intake, class) = (Intake::default(), code::class_of(study));
        for item in found {
            match item.and_then(|slip| self.admit(slip, class, reference)) {
                Ok(Some(slip)) => {
                    intake.new.push(slip.nickname.clone());
                    self.slips.push(slip);
                }
                Ok(None) => intake.repeats += 1,
                Err(reject) => {
                    intake.rejected += 1;
                    let is_news = self.rejects.len() < MOST_REJECTS && !self.rejects.contains(&reject);
                    self.rejects.extend(is_news.then_some(reject));
                }
            }
        }
        intake
    }

    /// `None` if it has it already.
    fn admit(&self, slip: Slip, class: [u8; 3], reference: &Reference) -> Result<Option<Slip>, Reject> {
        let cause =
            match self.slips.iter().find(|known| (known.student, &known.nickname) == (slip.student, &slip.nickname)) {
                _ if slip.class != class => "is from another class, or another version of the lesson",
                Some(known) if *known == slip => return Ok(None),
                Some(_) => "handed in two different results for one sitting; the first is kept",
                None if !reference.allows(&slip) => "has a score that these games cannot give",
                None if self.slips.len() >= MOST_STUDENTS => "does not fit: a class holds 5,000 results",
                None => return Ok(Some(slip)),
            };
        Err(Reject { source: slip.nickname, cause: cause.into() })
    }

    /// A row for each game of each student, for a spreadsheet. Pasting it brings the results back.
    pub fn to_csv(&self, study: &Study) -> String {
        let (mut table, arms) = (csv::Writer::from_writer(Vec::from("\u{feff}")), study.design.arms());
        let headings = "nickname,group,simulated,game,score,gain,partner_gain,deal,lied,was_told,was_lied_to,believed,offer_gain,offer_partner_gain,code";
        let truth = |holds: bool| holds.to_string().to_uppercase();
        let rows = self.slips.iter().flat_map(|slip| (1..).zip(&slip.games).map(move |game| (slip, game))).map(
            |(slip, (number, game))| {
                let group = arms.get(usize::from(slip.arm)).map(|arm| arm.name.clone()).unwrap_or_default();
                let mut row = vec![text::inert(slip.nickname.clone()), group, truth(slip.is_simulated)];
                row.extend([number, game.score, game.gains[0], game.gains[1]].map(|number| number.to_string()));
                row.extend([game.is_deal, game.candor.lied, game.candor.was_told, game.candor.was_lied_to].map(truth));
                row.push(game.believed.map(truth).unwrap_or_default());
                row.extend([0, 1].map(|side| game.offered.map(|gains| gains[side].to_string()).unwrap_or_default()));
                row.push(slip.to_string());
                row
            },
        );
        let written = [headings.split(',').map(String::from).collect()]
            .into_iter()
            .chain(rows)
            .try_for_each(|row: Vec<String>| table.write_record(row));
        written.ok().and_then(|()| String::from_utf8(table.into_inner().ok()?).ok()).unwrap_or_default()
    }
}
