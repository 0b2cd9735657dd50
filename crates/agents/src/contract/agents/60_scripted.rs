//! The programmed counterpart. A cell of its script is an option's name, or a number.

use counteroffer_engine::contract::{Action, Contract, Event, Issue, Package, Scenario, Sheet, Values, View, format};
use counteroffer_engine::{Millis, News, Notice, Points, Rng, Seat};

use super::Declaration;
use crate::parameter::parameters;
use crate::script::{self, BadScript, Progress, Script, ScriptIssue, Scriptable, Turn};
use crate::{Agent, Config, Decision, Reason, Reasoning};

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: script::PROFILE.with_parameters(parameters!(script::PARAMETERS)),
    build: |config, _| Contract::scripted(Script::default(), config),
}];

impl Scriptable for Contract {
    fn scripted(script: Script, _: &Config) -> Box<dyn Agent<Self>> {
        Box::new(Scripted { script, seat: Seat::FIRST, offers: Vec::new(), progress: Progress::default() })
    }

    fn script_issues(scenario: &Scenario) -> Vec<ScriptIssue> {
        let describe = |Issue { name, values, .. }: &Issue| match values {
            Values::Options(names) => ScriptIssue { name: name.clone(), range: String::new(), options: names.clone() },
            Values::Number(_) => ScriptIssue { name: name.clone(), range: range(values), options: Vec::new() },
        };
        scenario.issues.iter().map(describe).collect()
    }

    fn script_gains(script: &Script, scenario: &Scenario, seat: Seat) -> Result<Vec<[f64; 2]>, BadScript> {
        let gains = |package: &Package| {
            let gain = |seat: Seat| scenario.payoffs(package)[seat.index()] - scenario.no_deal()[seat.index()];
            [seat, seat.other()].map(|seat| format::shown(gain(seat).into(), scenario.decimals))
        };
        Ok(offers(script, &scenario.sheet(seat))?.iter().map(gains).collect())
    }
}

fn range(values: &Values) -> String {
    format!("{} to {}", values.label(0), values.label(values.count() - 1))
}

fn read_value(values: &Values, cell: &str) -> Result<u16, String> {
    values.find(cell).ok_or_else(|| match values {
        Values::Options(names) => format!("has no option \"{cell}\"; choose from {}", names.join(", ")),
        Values::Number(scale) => {
            let step = format::quantity(scale.step, scale.decimals, &scale.unit);
            format!("must be {} in steps of {step}, not \"{cell}\"", range(values))
        }
    })
}

/// With no offers in the script, it asks for its best package.
fn offers(script: &Script, sheet: &Sheet) -> Result<Vec<Package>, BadScript> {
    let names = Vec::from_iter(sheet.issues.iter().map(|issue| issue.name.as_str()));
    let offers = script.offers_on(&names, |issue, cell| read_value(&sheet.issues[issue].values, cell))?;
    Ok(if offers.is_empty() {
        vec![sheet.best_package()]
    } else {
        offers.into_iter().map(Package::from_iter).collect()
    })
}

struct Scripted {
    script: Script,
    seat: Seat,
    offers: Vec<Package>,
    progress: Progress,
}

impl Agent<Contract> for Scripted {
    fn observe(&mut self, notice: &Notice<Event>) {
        match &notice.news {
            News::Event(Event::Dealt(sheet)) => {
                self.seat = sheet.seat;
                // A scenario that the script does not fit has been refused by `admit_to_scenario`.
                self.offers = offers(&self.script, sheet).unwrap_or_default();
                self.progress = Progress::starting(sheet.opener == sheet.seat, notice.at);
            }
            News::Event(Event::Acted { by, action: Action::Offer { .. } }) if *by == self.seat => {
                self.progress.note_offer();
            }
            News::Event(Event::Acted { action: Action::Offer { .. }, .. }) => self.progress.note_due(notice.at),
            _ => {}
        }
    }

    /// The driver takes a round's talk and its offer together, so no talk can be repeated.
    fn decide(&self, now: Millis, view: &View, _: &mut Rng) -> Decision<Action> {
        let Some(&package) = self.progress.next_offer(&self.offers).filter(|_| view.is_my_turn()) else {
            return Decision::of([]);
        };
        let (mood, line) = match self.progress.turn(&self.script, now) {
            Turn::Wait(wake_at) => return Decision { actions: Vec::new(), wake_at },
            Turn::Move { mood, line } => (mood, line),
        };
        let shown = |points: Points| format::shown(points.into(), view.sheet.decimals);
        let worth = |package: &Package| shown(view.sheet.worth(package));
        match view.acceptable() {
            Some(offer) if self.script.accepts(worth(&offer.package), worth(&package)) => {
                Decision::of([Action::Accept { offer: offer.number }])
            }
            _ if !view.may_offer() => Decision::of([Action::Withdraw]),
            _ => {
                let talk = [mood.map(|mood| Action::Mood { mood }), line.map(|line| Action::Say { text: line.into() })];
                Decision::of(talk.into_iter().flatten().chain([Action::Offer { package }]))
            }
        }
    }

    fn justify(&self, _: &View, _: &Action) -> Option<Reasoning<Action>> {
        Some(Reason::new("why-scripted", &[]).alone())
    }
}
