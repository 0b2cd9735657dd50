//! One step of a watched game, and the cards that show it.

use std::sync::Arc;

use counteroffer_driver::trace::Trace;
use counteroffer_engine::{Ending, Outcome, Referee, Seat};
use counteroffer_log::{ActionFacts, Entry};
use counteroffer_stats::plot::{DealPlot, Mark};
use leptos::html;
use leptos::prelude::*;

use super::games::Watchable;
use super::minds::mind;
use crate::games::verdict::TruthBadge;
use crate::persona::Partner;

pub struct Moment<G: Watchable> {
    pub trace: Arc<Trace<G>>,
    pub referee: Referee<G>,
    /// By seat.
    pub cast: Vec<Partner>,
    /// The places in the record of the moves that have been shown.
    pub shown: Vec<usize>,
    /// Only at the last step.
    pub outcome: Option<Outcome>,
}

/// Tells the seats apart by color.
pub fn tint(seat: Seat) -> &'static str {
    ["you", "them", "gold", "nash"][seat.index() % 4]
}

impl<G: Watchable> Moment<G> {
    pub fn at(trace: Arc<Trace<G>>, schedule: &[usize], step: usize) -> Option<Self> {
        let (record, shown) = (&trace.record, Vec::from(&schedule[..step.min(schedule.len())]));
        let is_end = step > schedule.len();
        let referee =
            if is_end { record.replay() } else { record.replay_to(shown.last().map_or(0, |place| place + 1)) };
        let cast = Partner::around(&record.seats, Seat(u8::MAX), |_| false);
        Some(Self { referee: referee.ok()?, cast, shown, outcome: record.outcome.clone().filter(|_| is_end), trace })
    }

    pub fn scenario(&self) -> &G::Scenario {
        &self.trace.record.scenario
    }

    pub fn name(&self, seat: Seat) -> String {
        self.cast[seat.index()].name.clone()
    }

    pub fn words(&self, seat: Seat, action: &G::Action) -> AnyView {
        G::words(&self.referee.view(seat), action, &|other| self.name(other))
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Entry<G::Action>> {
        self.shown.iter().map(|&place| &self.trace.record.actions[place])
    }

    /// The latest that the agent has had.
    pub fn thought(&self, seat: Seat) -> Option<&G::Thought> {
        let told = self.referee.notices(seat).len();
        self.trace.thoughts[seat.index()].iter().take(told).flatten().next_back()
    }

    /// Of the two seats that talked last: the result, each one's latest offer, and no deal.
    fn plot(&self) -> Option<AnyView> {
        let facts = Vec::from_iter(
            self.moves().map(|entry| (entry.seat, G::facts(self.scenario(), entry.seat, &entry.action))),
        );
        let seats = facts
            .iter()
            .rev()
            .find_map(|&(by, ref facts)| facts.to.map(|to| [by.min(to), by.max(to)]))
            .unwrap_or(Seat::BOTH);
        let offer = |(by, facts): &(Seat, ActionFacts)| {
            facts.values.map(|[own, other]| (*by, if *by == seats[0] { [own, other] } else { [other, own] }))
        };
        let offers = Vec::from_iter(facts.iter().filter_map(offer));
        let no_deal = &self.trace.record.outcome.as_ref()?.no_deal;
        let agreed = self.outcome.as_ref().filter(|outcome| outcome.ending == Ending::Agreement);
        let result = agreed.map(|outcome| seats.map(|seat| no_deal[seat.index()] + outcome.gains[seat.index()]));
        let latest = |seat: Seat| {
            let &(_, at) = offers.iter().rfind(|&&(by, _)| by == seat).filter(|&&(_, at)| Some(at) != result)?;
            Some(Mark { at, class: tint(seat), label: t!("their-offer", name = self.name(seat)) })
        };
        let marks = [
            result.map(|at| Mark { at, class: "result", label: t!("result") }),
            latest(seats[0]),
            latest(seats[1]),
            Some(Mark { at: seats.map(|seat| no_deal[seat.index()]), class: "no-deal", label: t!("no-deal") }),
        ];
        let (marks, [across, up]) =
            (Vec::from_iter(marks.into_iter().flatten()), seats.map(|seat| format!("{}'s points", self.name(seat))));
        let spoken =
            String::from_iter(marks.iter().map(|mark| format!(" {}: {} and {}.", mark.label, mark.at[0], mark.at[1])));
        let plot = DealPlot {
            description: format!("Every deal, by {across} and {up}.{spoken}"),
            axis_titles: [across, up],
            path: offers.iter().map(|&(_, at)| at).collect(),
            marks,
            ..G::deal_space(self.scenario(), seats)?.into()
        };
        // The plot escapes all the text that it is given.
        Some(view! { <div class="plot-frame" inner_html=plot.to_string() /> }.into_any())
    }

    pub fn view(&self) -> AnyView {
        view! {
            <div class="theater" class:crowded={self.cast.len() > 2}>
                <section class="card scene" aria-label="The table">{G::scene(self)}</section>
                <section class="card frontier" aria-label=t!("every-deal")><h2>{t!("every-deal")}</h2>{self.plot()}</section>
                {self.transcript()}
                <div class="minds">{Seat::all(self.cast.len()).map(|seat| mind(self, seat)).collect_view()}</div>
            </div>
        }
        .into_any()
    }

    fn transcript(&self) -> AnyView {
        let line = |Entry { seat, action, .. }: &Entry<G::Action>| {
            let claim =
                G::facts(self.scenario(), *seat, action).claim.map(|(_, is_true)| view! { " "<TruthBadge is_true /> });
            view! { <li class=tint(*seat)><strong>{self.name(*seat)}</strong><span>{self.words(*seat, action)}{claim}</span></li> }
        };
        let ending = self.outcome.as_ref().map(|outcome| match outcome.ending {
            Ending::Agreement => t!("ended-agreement"),
            _ => t!("ended-limit"),
        });
        let hint = (self.shown.is_empty() && ending.is_none()).then_some("Press Play, or step through the moves.");
        let log = NodeRef::<html::Section>::new();
        log.on_load(|log| request_animation_frame(move || log.set_scroll_top(log.scroll_height())));
        view! {
            <section class="card transcript" aria-label="Moves so far" tabindex="0" node_ref=log>
                <ol>{self.moves().map(line).collect_view()}</ol>
                <p class="soft">{ending}{hint}</p>
            </section>
        }
        .into_any()
    }
}
