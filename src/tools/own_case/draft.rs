//! A case as it is typed, which may not be whole yet.

use counteroffer_engine::Points;
use counteroffer_engine::contract::{Issue, Role, Scale, Scenario, Values};
use counteroffer_table::payoffs::cases::notation::{self, Notation};
use serde::{Deserialize, Serialize};

/// It is kept in local storage, so its serde names do not change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CaseDraft {
    pub title: String,
    pub roles: [RoleDraft; 2],
    pub issues: Vec<IssueDraft>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoleDraft {
    pub name: String,
    pub brief: String,
    pub no_deal: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct IssueDraft {
    pub name: String,
    /// An issue with a scale is a number, and its two rows are its ends.
    pub scale: Option<ScaleDraft>,
    pub rows: Vec<RowDraft>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScaleDraft {
    pub step: String,
    pub unit: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RowDraft {
    pub value: String,
    pub points: [String; 2],
}

impl IssueDraft {
    pub fn blank(is_number: bool) -> Self {
        let scale = is_number.then(|| ScaleDraft { step: "1".into(), unit: String::new() });
        Self { name: String::new(), scale, rows: vec![RowDraft::default(); 2] }
    }

    fn of(issue: &Issue, decimals: u8) -> Self {
        let (scale, values) = match &issue.values {
            Values::Options(names) => (None, names.clone()),
            Values::Number(Scale { first, last, step, decimals, unit }) => {
                let written = |digits: &i64| notation::write(*digits, *decimals);
                (Some(ScaleDraft { step: written(step), unit: unit.clone() }), vec![written(first), written(last)])
            }
        };
        let row = |(place, value): (usize, String)| RowDraft {
            value,
            points: issue.points.each_ref().map(|points| notation::write(points[place].into(), decimals)),
        };
        Self { name: issue.name.clone(), scale, rows: values.into_iter().enumerate().map(row).collect() }
    }

    pub fn row_name(&self, place: usize) -> String {
        match (&self.scale, place) {
            (None, _) => format!("option {}", place + 1),
            (Some(_), 0) => "lowest value".into(),
            (Some(_), _) => "highest value".into(),
        }
    }

    fn values(&self, notation: &Notation) -> Result<Values, String> {
        let (Some(ScaleDraft { step, unit }), [first, last]) = (&self.scale, &self.rows[..]) else {
            return Ok(Values::Options(self.rows.iter().map(|row| row.value.trim().into()).collect()));
        };
        let read = |name: &str, text: &str| notation.read(text.trim()).map_err(|cause| format!("{name}: {cause}"));
        let numbers =
            [read(&self.row_name(0), &first.value)?, read(&self.row_name(1), &last.value)?, read("step", step)?];
        let decimals = numbers.map(notation::decimals).into_iter().max().unwrap_or(0);
        let [first, last, step] = numbers.map(|number| notation::digits(number, decimals));
        Ok(Values::Number(Scale { first, last, step, decimals, unit: unit.trim().into() }))
    }
}

impl CaseDraft {
    pub fn of(scenario: &Scenario) -> Self {
        let role = |role: &Role| RoleDraft {
            name: role.name.clone(),
            brief: role.brief.clone(),
            no_deal: notation::write(role.no_deal.into(), scenario.decimals),
        };
        Self {
            title: scenario.title.clone(),
            roles: scenario.roles.each_ref().map(role),
            issues: scenario.issues.iter().map(|issue| IssueDraft::of(issue, scenario.decimals)).collect(),
        }
    }

    pub fn blank() -> Self {
        let role = |name: &str| RoleDraft { name: name.into(), brief: String::new(), no_deal: "0".into() };
        Self { title: String::new(), roles: ["Buyer", "Seller"].map(role), issues: Vec::new() }
    }

    /// A role that has no name yet is called by its place.
    pub fn role_name(&self, seat: usize) -> String {
        let name = self.roles[seat].name.trim();
        if name.is_empty() { format!("Role {}", seat + 1) } else { name.into() }
    }

    /// The error names the first field that is wrong. Numbers are read as those of a table are.
    pub fn scenario(&self) -> Result<Scenario, String> {
        let notation = Notation::of(self.all_points().chain(self.all_scale_numbers()), b',');
        let needed = self.all_points().filter_map(|text| notation.read(text).ok()).map(notation::decimals);
        let decimals = needed.max().unwrap_or(0);
        let points = |seat: usize, text: &str| {
            let digits = notation.read(text.trim()).map(|number| notation::digits(number, decimals));
            let points =
                digits.and_then(|digits| Points::try_from(digits).map_err(|_| "it has too many digits".into()));
            points.map_err(|cause| format!("points for {}: {cause}", self.role_name(seat)))
        };
        let role = |seat: usize| {
            let RoleDraft { name, brief, no_deal } = &self.roles[seat];
            let no_deal = points(seat, no_deal).map_err(|cause| format!("no deal, {cause}"))?;
            Ok::<_, String>(Role { name: name.trim().into(), brief: brief.trim().into(), no_deal })
        };
        let issue = |draft: &IssueDraft| {
            let column = |seat: usize| -> Result<Vec<Points>, String> {
                let cell = |(place, row): (usize, &RowDraft)| {
                    points(seat, &row.points[seat]).map_err(|cause| format!("{}, {cause}", draft.row_name(place)))
                };
                draft.rows.iter().enumerate().map(cell).collect()
            };
            let values = draft.values(&notation)?;
            Ok(Issue { name: draft.name.trim().into(), values, points: [column(0)?, column(1)?] })
        };
        let numbered = |(place, draft)| issue(draft).map_err(|cause: String| format!("issue {}, {cause}", place + 1));
        let issues = self.issues.iter().enumerate().map(numbered).collect::<Result<_, _>>()?;
        let scenario =
            Scenario { title: self.title.trim().into(), decimals, ..Scenario::new([role(0)?, role(1)?], issues) };
        scenario.check().map_err(|fault| fault.to_string())?;
        Ok(scenario)
    }

    fn all_points(&self) -> impl Iterator<Item = &str> {
        let in_issues = self.issues.iter().flat_map(|issue| &issue.rows).flat_map(|row| &row.points);
        in_issues.chain(self.roles.iter().map(|role| &role.no_deal)).map(|text| text.trim())
    }

    fn all_scale_numbers(&self) -> impl Iterator<Item = &str> {
        let scales = self.issues.iter().filter_map(|issue| Some((&issue.scale.as_ref()?.step, &issue.rows)));
        scales.flat_map(|(step, ends)| ends.iter().map(|end| &end.value).chain([step])).map(|text| text.trim())
    }
}

#[cfg(test)]
mod tests {
    use counteroffer_engine::contract::Case;

    use super::*;

    fn lease() -> CaseDraft {
        CaseDraft::of(&Case::Lease.scenario().unwrap())
    }

    #[test]
    fn every_written_case_comes_back_from_its_draft() {
        for scenario in Case::ALL.iter().filter_map(|case| case.scenario()) {
            assert_eq!(CaseDraft::of(&scenario).scenario(), Ok(Scenario { case: None, ..scenario }));
        }
    }

    #[test]
    fn numbers_are_read_as_people_type_them_and_a_fraction_sets_the_decimals() {
        let mut draft = lease();
        draft.issues[0].rows[0].value = " €2,000 ".into();
        draft.issues[0].rows[1].points = ["\u{2212}1,000".into(), "７００".into()];
        assert_eq!(draft.scenario(), lease().scenario());

        draft.roles[0].no_deal = "2.5".into();
        let scenario = draft.scenario().unwrap();
        assert_eq!((scenario.decimals, scenario.no_deal(), scenario.issues[0].points[0][0]), (1, [25, 0], 6_000));
    }

    #[test]
    fn a_mistake_is_named_with_its_field() {
        let fault = |change: fn(&mut CaseDraft)| {
            let mut draft = lease();
            change(&mut draft);
            draft.scenario().unwrap_err()
        };
        assert_eq!(
            fault(|draft| draft.issues[1].rows[2].points[1] = "lots".into()),
            "issue 2, option 3, points for Landlord: it must be a number, not \"lots\""
        );
        assert_eq!(
            fault(|draft| draft.issues[0].rows[1].value.clear()),
            "issue 1, highest value: it must be a number, not empty"
        );
        assert_eq!(
            fault(|draft| draft.roles[0].no_deal = "1e30".into()),
            "no deal, points for Tenant: it has too many digits"
        );
        assert_eq!(fault(|draft| draft.issues[2].name.clear()), "issue 3: an issue's name is empty");
        assert!(fault(|draft| draft.issues[0].rows[1].value = "3610".into()).contains("do not land on the last"));
        assert!(fault(|draft| draft.issues.clear()).contains("from 1 to 12, not 0"));
    }

    #[test]
    fn a_stored_draft_opens() {
        let draft: CaseDraft =
            serde_json::from_str(include_str!("../../../tests/fixtures/case-draft-v1.json")).unwrap();
        assert_eq!(draft.scenario().unwrap().outcome_count(), 242.0);
    }
}
