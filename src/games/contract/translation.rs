//! A case in the reader's language. Only the screens get this copy, so logs and agents keep the case as it was dealt.

use counteroffer_engine::contract::{Scale, Scenario, Sheet, Values, View, format};

use crate::wording::{self, translated};

/// A case of somebody's own may use one of our words in another sense, so only a case with one of our titles is translated.
pub fn sheet(sheet: &Sheet) -> Sheet {
    let mut sheet = sheet.clone();
    if wording::is_ours(&sheet.title) {
        translate(sheet.roles.iter_mut().chain([&mut sheet.title, &mut sheet.brief]));
        sheet.issues.iter_mut().for_each(|issue| translate_issue(&mut issue.name, &mut issue.values));
    }
    sheet
}

pub fn view(view: &View) -> View {
    View { sheet: sheet(&view.sheet), ..view.clone() }
}

pub fn scenario(scenario: &Scenario) -> Scenario {
    let mut scenario = scenario.clone();
    if wording::is_ours(&scenario.title) {
        let roles = scenario.roles.iter_mut().flat_map(|role| [&mut role.name, &mut role.brief]);
        translate(roles.chain([&mut scenario.title]));
        scenario.issues.iter_mut().for_each(|issue| translate_issue(&mut issue.name, &mut issue.values));
    }
    scenario
}

fn translate<'a>(texts: impl IntoIterator<Item = &'a mut String>) {
    texts.into_iter().for_each(|text| *text = translated(text));
}

fn translate_issue(name: &mut String, values: &mut Values) {
    translate([name]);
    match values {
        Values::Number(scale) => translate([&mut scale.unit]),
        Values::Options(options) => {
            for option in options {
                // A random case numbers its options.
                let plan = option.strip_prefix("Plan ").and_then(|number| number.parse::<u16>().ok());
                *option = plan.map_or_else(|| translated(option), |number| t!("plan-number", number = number));
            }
        }
    }
}

/// Gives an option's name, or a number with its unit.
pub fn label(values: &Values, value: u16) -> String {
    values.scale().map_or_else(|| values.label(value), |scale| quantity(scale, scale.digits(value)))
}

/// Writes any digits in the unit of a scale.
pub fn quantity(scale: &Scale, digits: i64) -> String {
    let [sign, currency, number, unit] = format::quantity_parts(digits, scale.decimals, &scale.unit);
    wording::with_words(|words| words.as_one_line(words.money(&currency, &(sign + &number)) + &unit))
}
