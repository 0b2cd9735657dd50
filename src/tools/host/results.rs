//! A room's results so far: a class's plot, slides and scores, or a study's arms and data.

use std::collections::BTreeMap;
use std::sync::Arc;

use counteroffer_classroom::{Debrief, Gradebook, PairDeal, PairDeals, Reference, results_so_far};
use counteroffer_engine::contract::Compatible;
use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_messages::organizer::ArmRow;
use counteroffer_stats::plot::{DealPlot, Mark};
use counteroffer_study::Session;
use counteroffer_worker::{Job, JobResult};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::groups::replay_link;
use super::joining;
use super::monitor::DialogParts;
use super::state::{RoomDialog, RoomState, missing};
use crate::links::Route;
use crate::platform::worker::AgentWorker;
use crate::platform::{files, history};
use crate::tools::data::OpenedFiles;
use crate::tools::data::widgets::{cells, table};
use crate::tools::host_requests;
use crate::tools::teach::deck::{keep_in_history, slideshow};
use crate::tools::teach::slides::{self, Slide, part_of, with_figure};
use crate::widgets::{Button, plot_frame};
use crate::wording::{decimal, percent, translated};

/// A class's sessions are fetched this often at most.
const FETCH_EVERY_MS: u32 = 1_500;

#[derive(Clone, Copy)]
pub struct Results {
    state: RoomState,
    /// Only a class's are followed.
    sessions: RwSignal<Arc<Vec<Session>>>,
    deals: Memo<Vec<PairDeals>>,
    debrief: Memo<Option<Arc<Debrief>>>,
    /// Sessions may arrive before the monitor lists their group, so the plot follows both.
    group_numbers: Memo<BTreeMap<String, u32>>,
    is_presenting: RwSignal<bool>,
}

impl Results {
    pub fn follow(state: RoomState) -> Self {
        let sessions = RwSignal::new(Arc::new(Vec::new()));
        let reference = RwSignal::new(None::<Reference>);
        let has_groups = state.monitor.with_untracked(|monitor| monitor.has_groups);
        if state.is_class() {
            leptos::task::spawn_local(keep_up(state, sessions));
        }
        if state.is_class() && !has_groups {
            let job = Job::<HiddenGoals>::Survey { study: state.study.read_value().source.clone() };
            leptos::task::spawn_local(async move {
                // Without the agents' own results there is one slide less.
                if let Ok(mut worker) = AgentWorker::for_jobs().await
                    && let Ok(JobResult::Surveyed(surveyed)) = worker.ask(&job).await
                {
                    reference.try_set(Some(surveyed));
                }
            });
        }
        let debrief = Memo::new(move |_| {
            let (study, sessions) = (state.study.get_value(), sessions.get());
            let codes = || Vec::from_iter(results_so_far(&study, &sessions).into_iter().map(|(_, code)| code));
            let debrief = match reference.get() {
                Some(reference) => Debrief::new(&study, &codes(), reference),
                None => Debrief::of_pairs(&study, &sessions),
            };
            (!debrief.slips.is_empty()).then(|| Arc::new(debrief))
        });
        let deals = Memo::new(move |_| PairDeals::of(&sessions.get()));
        let group_numbers =
            state.watch(|monitor| monitor.groups.iter().map(|row| (row.name.clone(), row.number)).collect());
        Self {
            state,
            sessions,
            deals,
            debrief,
            group_numbers,
            is_presenting: RwSignal::new(history::is_at_inner_screen()),
        }
    }

    pub fn present(self) {
        self.is_presenting.set(true);
    }

    /// Gives the sessions as they are now to `then`, or shows why not.
    fn with_sessions(self, then: impl FnOnce(Vec<Session>) + 'static) {
        let (state, code) = (self.state, self.state.code.get_value());
        leptos::task::spawn_local(async move {
            match host_requests::sessions(&code, None).await {
                _ if state.fault.is_disposed() => {}
                Ok(sessions) => {
                    state.fault.set(sessions.is_empty().then(|| "Nobody has begun yet, so there is no data.".into()));
                    then(sessions);
                }
                Err(refusal) => state.fault.set(Some(refusal.cause)),
            }
        });
    }

    fn stem(self) -> String {
        format!("{}-{}", self.state.study.read_value().design.name, self.state.code.get_value())
    }

    fn gradebook(self, sessions: &[Session]) -> Gradebook {
        Gradebook::of(&self.state.study.read_value(), sessions, &self.state.monitor.with_untracked(missing))
    }

    /// A teacher gets the table of scores, and a researcher the sessions.
    pub fn download(self) {
        if !self.state.is_class() {
            return self.download_sessions();
        }
        self.with_sessions(move |sessions| {
            files::download(&format!("{}.csv", self.stem()), "text/csv", self.gradebook(&sessions).to_csv().as_bytes());
        });
    }

    fn download_sessions(self) {
        self.with_sessions(move |sessions| {
            if !sessions.is_empty() {
                files::download_json(&self.stem(), &serde_json::to_string(&sessions).expect("a session is plain data"));
            }
        });
    }

    fn data_buttons(self) -> AnyView {
        let opened: OpenedFiles = expect_context();
        let analyze = move || {
            self.with_sessions(move |sessions| {
                let file = format!("{}.json", self.stem());
                if !sessions.is_empty() {
                    opened
                        .sessions
                        .set(sessions.into_iter().map(|session| (file.clone(), Arc::new(session))).collect());
                    history::go(&Route::Data);
                }
            });
        };
        let sessions = self
            .state
            .is_class()
            .then(|| view! { <Button on_press=move || self.download_sessions()>"Download every move"</Button> });
        view! { {sessions}<Button on_press=analyze>"Analyze on the Data page"</Button> }.into_any()
    }

    pub fn card(self) -> AnyView {
        if self.state.is_class() { self.deals_card() } else { self.arms_card() }
    }

    fn arms_card(self) -> AnyView {
        let arms = self.state.watch(|monitor| monitor.arms.clone());
        let has_arms = self.state.study.read_value().design.arms().len() > 1;
        let arm = move |row: ArmRow| {
            let per_game = |sum: f64, written: fn(f64) -> String| {
                if row.games == 0 { "–".into() } else { written(sum / row.games as f64) }
            };
            let figures = [
                ("Arrived", row.arrived.to_string()),
                ("Under way", row.under_way.to_string()),
                ("Finished", row.finished.to_string()),
                ("Dropped out", row.dropped_out.to_string()),
                ("Deals", per_game(row.deals as f64, percent)),
                ("Mean gain", per_game(row.gain_sum, decimal)),
            ];
            let unnamed = if has_arms { "No condition yet" } else { "Everybody" };
            let name = if row.name.is_empty() { unnamed.to_owned() } else { row.name };
            view! {
                <section class="arm" aria-label=name.clone()>
                    <h3>{name.clone()}</h3>
                    <dl>{figures.map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> })}</dl>
                </section>
            }
        };
        view! {
            <section class="card results" aria-label="Results so far">
                <h2>"Results so far"</h2>
                <div class="rows" tabindex="0" role="group" aria-label="Each condition">
                    {move || arms.with(Vec::is_empty).then(|| view! { <p class="soft">"Nobody has arrived yet."</p> })}
                    {move || Vec::from_iter(arms.get().into_iter().map(arm))}
                </div>
                <div class="buttons">{self.data_buttons()}</div>
            </section>
        }
        .into_any()
    }

    fn deals_card(self) -> AnyView {
        // The game that the most groups have just finished is the one that the class is at.
        let plot = move || {
            match self.deals.with(|all| all.iter().max_by_key(|deals| deals.deals.len()).cloned()) {
            Some(deals) => self.plot(&deals),
            None => view! { <p class="soft empty">"Each finished game of two appears here as a point, which opens its replay."</p> }.into_any(),
        }
        };
        let compatible = move || {
            let debrief = self.debrief.get()?;
            let case = debrief.cases().into_iter().next()?;
            let &Compatible { issue, best } = case.scenario.compatible_issues().first()?;
            let deals = Vec::from_iter(case.students.iter().filter(|student| student.game.is_deal));
            let found = deals.iter().filter(|student| student.details.has_found(issue)).count();
            let words = format!("{found} of {} students with a deal found it", deals.len());
            Some(view! {
                <h3>{format!("Both wanted {}", case.scenario.issues[issue].values.label(best))}</h3>
                <progress value=found max=deals.len().max(1) aria-label=words.clone() />
                <p class="soft">{words}</p>
            })
        };
        view! {
            <section class="card results" aria-label="Deals so far">
                <h2>"Deals so far"</h2>
                <p class="soft">"Keep this page off the projector. The slides begin with the code alone."</p>
                {plot}
                {compatible}
                <div class="buttons">{self.state.opens("", "Each student’s score", RoomDialog::Scores)}</div>
            </section>
        }
        .into_any()
    }

    fn plot(self, all: &PairDeals) -> AnyView {
        let link = |PairDeal { group, payoffs, is_deal }: &PairDeal| {
            let number = *self.group_numbers.read().get(group)?;
            let label = t!("replay-group", number = number + 1, first = payoffs[0], second = payoffs[1]);
            Some((
                Mark { at: *payoffs, class: if *is_deal { "you" } else { "gold" }, label },
                replay_link(self.state, number),
            ))
        };
        let plot = DealPlot {
            description: t!("groups-ended", count = all.deals.len()),
            axis_titles: all.roles.clone().map(|role| t!("axis-them", name = translated(&role))),
            marks: vec![Mark { at: all.no_deal, class: "no-deal", label: t!("no-deal") }],
            links: all.deals.iter().filter_map(link).collect(),
            ..all.space.clone().map(DealPlot::from).unwrap_or_default()
        };
        plot_frame(&plot)
    }

    fn deals_slide(self, all: PairDeals, has_one_game: bool) -> Slide {
        let title = if has_one_game {
            t!("slide-pairs")
        } else {
            t!("slide-of-game", number = all.number, title = t!("slide-pairs"))
        };
        Slide::new(title, move || {
            let deals = Vec::from_iter(all.deals.iter().filter(|deal| deal.is_deal));
            let optimal = all
                .space
                .as_ref()
                .map(|space| deals.iter().filter(|deal| space.frontier.contains(&deal.payoffs)).count());
            view! {
                <div class="halves">
                    {self.plot(&all)}
                    <div class="points">
                        {with_figure("pairs-made-a-deal", "share", part_of(deals.len(), all.deals.len()))}
                        {optimal.map(|count| with_figure("reached-the-frontier", "count", count.to_string()))}
                        <p class="caption">{t!("press-a-point")}</p>
                    </div>
                </div>
            }
            .into_any()
        })
    }

    /// The slides fill as groups finish.
    pub fn slides(self) -> AnyView {
        let state = self.state;
        let all = Memo::new_with_compare(
            move |_| {
                let deals = self.deals.get();
                let has_one_game = deals.iter().all(|deals| deals.number == 1);
                let of_deals = Vec::from_iter(deals.into_iter().map(|deals| self.deals_slide(deals, has_one_game)));
                let rest = match self.debrief.get() {
                    Some(debrief) => slides::of(&debrief, joining::lesson(state), Some(of_deals)),
                    None => of_deals,
                };
                Vec::from_iter([joining::slide(state)].into_iter().chain(rest))
            },
            |_, _| true,
        );
        let close = Callback::new(move |()| self.is_presenting.set(false));
        keep_in_history(move || self.is_presenting.get(), close);
        (move || self.is_presenting.get().then(|| untrack(|| slideshow(all.into(), None, close)))).into_any()
    }

    pub fn scores_dialog(self) -> DialogParts {
        const HEADINGS: [&str; 10] =
            ["Student", "Condition", "Role", "Played", "Deals", "Score", "Rank in role", "Of", "z", "State"];
        let scores = move || {
            let Gradebook(rows) = self.gradebook(&self.sessions.get());
            table("Scores", &HEADINGS, rows.iter().map(|row| cells(row.cells())))
        };
        let download =
            view! { <Button class="primary" on_press=move || self.download()>"Download this table"</Button> };
        ("Each student’s score".into(), scores.into_any(), (self.data_buttons(), download).into_any())
    }
}

/// Fetches a class's sessions whenever they have changed, until the page is gone.
async fn keep_up(state: RoomState, sessions: RwSignal<Arc<Vec<Session>>>) {
    let (code, mut fetched) = (state.code.get_value(), None);
    while let Some(version) =
        state.monitor.try_with_untracked(|monitor| (monitor.results_version, monitor.members.len()))
    {
        if fetched != Some(version)
            && let Ok(latest) = host_requests::sessions(&code, None).await
        {
            fetched = Some(version);
            sessions.try_set(Arc::new(latest));
        }
        TimeoutFuture::new(FETCH_EVERY_MS).await;
    }
}
