//! Offers and talk, put into words.

use counteroffer_engine::Points;
use counteroffer_engine::contract::{Action, Package, Question, Sheet, Statement};
use leptos::prelude::*;

use super::translation;
use crate::wording::Notation;

pub fn notation(sheet: &Sheet) -> Notation {
    Notation::Grouped { decimals: sheet.decimals }
}

pub fn points(sheet: &Sheet, points: Points) -> String {
    notation(sheet).points(points)
}

pub fn paragraphs(text: &str) -> impl Iterator<Item = AnyView> {
    text.split("\n\n").filter(|part| !part.trim().is_empty()).map(|part| view! { <p>{part.to_owned()}</p> }.into_any())
}

/// Names an issue with its value.
pub fn term(sheet: &Sheet, issue: usize, value: u16) -> String {
    let issue = &sheet.issues[issue];
    t!("issue-with-value", issue = &issue.name, value = translation::label(&issue.values, value))
}

pub fn question(question: Question, sheet: &Sheet) -> String {
    match question {
        Question::MostImportant => t!("ask-most-important"),
        Question::LeastImportant => t!("ask-least-important"),
        Question::BestValue { issue } => t!("ask-best-value", issue = &sheet.issues[usize::from(issue)].name),
        Question::Limit if sheet.is_price_only() => t!("ask-price-limit"),
        Question::Limit => t!("ask-batna"),
    }
}

pub fn statement(statement: Statement, sheet: &Sheet) -> String {
    let named = |issue: u8| &sheet.issues[usize::from(issue)];
    match statement {
        Statement::MostImportant { issue } => t!("tell-most-important", issue = &named(issue).name),
        Statement::LeastImportant { issue } => t!("tell-least-important", issue = &named(issue).name),
        Statement::BestValue { issue, value } => {
            t!("tell-best-value", issue = &named(issue).name, value = translation::label(&named(issue).values, value))
        }
        Statement::Limit { points } => t!("tell-batna", points = self::points(sheet, points)),
        Statement::PriceLimit { value } => t!("tell-price-limit", value = translation::label(&named(0).values, value)),
    }
}

fn offer(package: &Package, sheet: &Sheet) -> String {
    let terms = Vec::from_iter(package.iter().enumerate().map(|(issue, &value)| term(sheet, issue, value)));
    t!("offer-of-terms", terms = terms.join(" \u{b7} "), points = notation(sheet).variable(sheet.worth(package)))
}

/// In its speaker's voice. An offer comes with its points on this sheet.
pub fn sentence(action: &Action, sheet: &Sheet) -> String {
    match action {
        Action::Offer { package } => offer(package, sheet),
        Action::Accept { .. } => t!("did-accept"),
        Action::Withdraw => t!("did-walk-away"),
        Action::Tell(told) => statement(*told, sheet),
        Action::Ask(asked) => question(*asked, sheet),
        Action::Remark { remark } => t!(&format!("remark-{}", remark.id())),
        Action::Mood { mood } => t!(&format!("mood-{}", mood.id())),
        Action::Say { text } => text.clone(),
    }
}
