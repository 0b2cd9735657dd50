//! The programmed counterpart. A cell of its script is the number of units that it keeps.

use counteroffer_engine::multi_issue::{Action, Brief, Division, Event, Issue, MultiIssue, Scenario, View};
use counteroffer_engine::{Millis, News, Notice, Rng, Seat};
use counteroffer_table::number;

use super::Declaration;
use crate::parameter::parameters;
use crate::script::{self, BadScript, Progress, Script, ScriptIssue, Scriptable, Turn};
use crate::{Agent, Config, Decision, Parameter, Reason, Reasoning};

const OPENS: Parameter = Parameter::switch("opens", "true", "it makes its first offer without waiting for one");

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: script::PROFILE.with_parameters(parameters!(script::PARAMETERS, &[OPENS])),
    build: |config, _| MultiIssue::scripted(Script::default(), config),
}];

impl Scriptable for MultiIssue {
    fn scripted(script: Script, config: &Config) -> Box<dyn Agent<Self>> {
        let opens = config.is_on(&OPENS);
        Box::new(Scripted { script, opens, seat: Seat::FIRST, offers: Vec::new(), progress: Progress::default() })
    }

    fn script_issues(scenario: &Scenario) -> Vec<ScriptIssue> {
        let describe = |issue: &Issue| ScriptIssue {
            name: issue.name.clone(),
            range: format!("it keeps 0 to {}", issue.units),
            options: Vec::new(),
        };
        scenario.issues.iter().map(describe).collect()
    }

    fn script_gains(script: &Script, scenario: &Scenario, seat: Seat) -> Result<Vec<[f64; 2]>, BadScript> {
        let gains = |shares: &Division| {
            let gain = |seat: Seat| scenario.payoffs(shares)[seat.index()] - scenario.no_deal()[seat.index()];
            [seat, seat.other()].map(gain).map(f64::from)
        };
        Ok(offers(script, &scenario.brief(seat))?.iter().map(gains).collect())
    }
}

/// Reads the offers for the seat of this brief. With no offers in the script, it keeps everything.
fn offers(script: &Script, brief: &Brief) -> Result<Vec<Division>, BadScript> {
    let split = |issue: usize, kept: u8| {
        let mut shares = [brief.goods[issue].units - kept; 2];
        shares[brief.seat.index()] = kept;
        shares
    };
    let read_cell = |issue: usize, cell: &str| {
        let units = brief.goods[issue].units;
        let kept = (0..=units).find(|&kept| number::read(cell, None) == Ok(kept.into()));
        kept.map(|kept| split(issue, kept))
            .ok_or_else(|| format!("must be the units that the agent keeps, 0 to {units}, not \"{cell}\""))
    };
    let names = Vec::from_iter(brief.goods.iter().map(|good| good.name.as_str()));
    let mut offers = script.offers_on(&names, read_cell)?;
    if offers.is_empty() {
        offers.push(brief.goods.iter().enumerate().map(|(issue, good)| split(issue, good.units)).collect());
    }
    Ok(offers.into_iter().map(Division).collect())
}

struct Scripted {
    script: Script,
    opens: bool,
    seat: Seat,
    offers: Vec<Division>,
    progress: Progress,
}

impl Agent<MultiIssue> for Scripted {
    fn observe(&mut self, notice: &Notice<Event>) {
        match &notice.news {
            News::Event(Event::Dealt(brief)) => {
                self.seat = brief.seat;
                // A scenario that the script does not fit has been refused by `admit_to_scenario`.
                self.offers = offers(&self.script, brief).unwrap_or_default();
                self.progress = Progress::starting(self.opens, notice.at);
            }
            News::Event(Event::Acted { by, action }) => match (action, *by == self.seat) {
                (Action::Offer { .. }, false) => self.progress.note_due(notice.at),
                (Action::Offer { .. }, true) => self.progress.note_offer(),
                (Action::Mood { .. }, true) => self.progress.note_mood(),
                (Action::Say { .. }, true) => self.progress.note_line(),
                (Action::Sign { .. }, true) => self.progress.note_acceptance(),
                _ => {}
            },
            _ => {}
        }
    }

    fn decide(&self, now: Millis, view: &View, _: &mut Rng) -> Decision<Action> {
        let Some(next) = self.progress.next_offer(&self.offers).filter(|_| !view.is_over()) else {
            return Decision::of([]);
        };
        if let Some(offer) = view.signable().filter(|offer| offer.by == self.seat && offer.accepted) {
            return Decision::of([Action::Sign { offer: offer.number }]);
        }
        let (mood, line) = match self.progress.turn(&self.script, now) {
            Turn::Wait(wake_at) => return Decision { actions: Vec::new(), wake_at },
            Turn::Move { mood, line } => (mood, line),
        };
        let worth = |shares: &Division| f64::from(view.brief.worth(shares));
        match view.signable() {
            Some(offer) if offer.by != self.seat && self.script.accepts(worth(&offer.shares), worth(next)) => {
                Decision::of([Action::Sign { offer: offer.number }])
            }
            _ => {
                let talk = [mood.map(|mood| Action::Mood { mood }), line.map(|line| Action::Say { text: line.into() })];
                Decision::of(talk.into_iter().flatten().chain([Action::Offer { shares: next.clone() }]))
            }
        }
    }

    fn justify(&self, _: &View, _: &Action) -> Option<Reasoning<Action>> {
        Some(Reason::new("why-scripted", &[]).alone())
    }
}
