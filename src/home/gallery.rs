//! The choices on a game's page, which shape the links to its opponents.

use counteroffer_agents::AgentSpec;
use counteroffer_driver::{ForPeople, PlayLink};
use counteroffer_engine::contract::Case;
use counteroffer_engine::multi_issue::SERIES;
use counteroffer_engine::one_shot::Presentation;
use counteroffer_engine::promises::Promises;
use counteroffer_engine::{GameKind, Seat};
use counteroffer_log::SeatChoice;
use leptos::prelude::*;

use crate::games::hidden_goals::spotting;
use crate::links::Route;
use crate::persona::Persona;
use crate::widgets::{Choice, Select};

/// They outlast the page, so that coming back from a game finds them as they were.
#[derive(Clone, Copy)]
pub struct GalleryChoices {
    seat: RwSignal<SeatChoice>,
    games: RwSignal<Option<u32>>,
    role: RwSignal<SeatChoice>,
    presentation: RwSignal<Presentation>,
    table_size: RwSignal<usize>,
    series: RwSignal<&'static str>,
    case: RwSignal<Case>,
    case_role: RwSignal<Seat>,
    pub has_clock: RwSignal<bool>,
}

impl Default for GalleryChoices {
    fn default() -> Self {
        Self {
            seat: RwSignal::new(SeatChoice::Fixed(Seat::FIRST)),
            games: RwSignal::new(None),
            role: RwSignal::new(SeatChoice::Alternate),
            presentation: RwSignal::new(Presentation::Payoffs),
            table_size: RwSignal::new(4),
            series: RwSignal::new(SERIES[0]),
            case: RwSignal::new(Case::UsedCar),
            case_role: RwSignal::new(Seat::FIRST),
            has_clock: RwSignal::new(true),
        }
    }
}

impl GalleryChoices {
    pub fn timed(self, link: PlayLink) -> PlayLink {
        if self.has_clock.get() { link } else { link.with("seconds", "0") }
    }

    pub(super) fn link(self, game: GameKind, opponent: Persona) -> PlayLink {
        let link = PlayLink::against(game, opponent.id);
        match game {
            GameKind::HiddenGoals if opponent.has(|profile| profile.starts_spot_the_liar) => spotting::link(),
            GameKind::HiddenGoals => PlayLink { seat: self.seat.get(), games: self.games.get(), ..link },
            GameKind::OneShot => {
                // A third of the paper's own boards have no trade that helps both.
                let link = link.with("boards", "shared").with("presentation", self.presentation.get().id());
                PlayLink { seat: self.role.get(), ..link }
            }
            GameKind::Promises if link == PlayLink::play_now(game) || link.is_shared() => link,
            GameKind::Promises => {
                let mut link = link;
                link.agents.resize(self.table_size.get() - 1, AgentSpec::plain(Persona::MYSTERY.id));
                // Talman's thesis lets a player answer a refusal with a better offer.
                link.with("re-offers", "2")
            }
            GameKind::MultiIssue => self.timed(link.with("series", self.series.get())),
            GameKind::Contract => {
                PlayLink { seat: SeatChoice::Fixed(self.case_role.get()), ..link }.with("case", self.case.get().id())
            }
            #[allow(unreachable_patterns, reason = "a new game needs no choices here")]
            _ => link,
        }
    }
}

#[component]
pub fn ClockChoice(chosen: RwSignal<bool>) -> impl IntoView {
    view! { <Choice name=t!("clock") options=vec![(true, t!("clock-on")), (false, t!("clock-off"))] chosen /> }
}

pub(super) fn controls(game: GameKind, choices: GalleryChoices) -> AnyView {
    let seats = |labels: [String; 3]| {
        let seats = [SeatChoice::Fixed(Seat::FIRST), SeatChoice::Fixed(Seat::SECOND), SeatChoice::Alternate];
        Vec::from_iter(seats.into_iter().zip(labels))
    };
    match game {
        GameKind::HiddenGoals => {
            let seats = seats([t!("seat-first"), t!("seat-second"), t!("seat-alternate")]);
            let lengths = [None, Some(3), Some(5)].map(|games: Option<u32>| {
                (games, games.map_or_else(|| t!("length-open"), |count| t!("length", count = count)))
            });
            view! {
                <Choice name=t!("seat") options=seats chosen=choices.seat />
                <Choice name=t!("series-length") options=lengths.into() chosen=choices.games />
            }
            .into_any()
        }
        GameKind::OneShot => {
            let roles = seats([t!("role-proposer"), t!("role-responder"), t!("role-alternate")]);
            let presentations = Presentation::ALL
                .iter()
                .map(|&presentation| (presentation, t!(&format!("presentation-{}", presentation.id()))));
            view! {
                <Choice name=t!("role") options=roles chosen=choices.role />
                <Choice name=t!("presentation") options=presentations.collect() chosen=choices.presentation />
            }
            .into_any()
        }
        GameKind::Promises => {
            let sizes = [2, 3, 4].map(|count| (count, t!("players", count = count)));
            let duelist = Persona::of(Promises::PLAY_NOW.agent).name();
            view! {
                <Choice name=t!("table-size") options=sizes.into() chosen=choices.table_size />
                <span class="soft">{t!("duel-only", name = duelist)}</span>
            }
            .into_any()
        }
        GameKind::MultiIssue => {
            let options = Vec::from(SERIES.map(|id| (id.to_owned(), t!(&format!("series-{id}")))));
            let chosen = Signal::derive(move || choices.series.get().to_owned());
            let on_choose = move |id: String| {
                SERIES.into_iter().filter(|known| *known == id).for_each(|known| choices.series.set(known))
            };
            view! {
                <a class="button" href=Route::OwnTable.href()>
                    {t!("own-table")}
                </a>
                <Select name=t!("series") options chosen on_choose />
                <ClockChoice chosen=choices.has_clock />
            }
            .into_any()
        }
        GameKind::Contract => case_controls(choices),
        #[allow(unreachable_patterns, reason = "a new game needs no choices here")]
        _ => ().into_any(),
    }
}

/// The roles' names are in the catalogue, so that the home page need not download the cases.
fn case_controls(GalleryChoices { case, case_role, .. }: GalleryChoices) -> AnyView {
    let options =
        Vec::from_iter(Case::ALL.iter().map(|case| (case.id().to_owned(), t!(&format!("case-{}", case.id())))));
    let chosen = Signal::derive(move || case.get().id().to_owned());
    let on_choose =
        move |id: String| Case::ALL.iter().filter(|known| known.id() == id).for_each(|&known| case.set(known));
    let roles = move || {
        let role = |seat: Seat| (seat, t!("case-role", case = case.get().id(), seat = seat.0));
        view! { <Choice name=t!("your-role") options=Seat::BOTH.map(role).into() chosen=case_role /> }
    };
    view! {
        <a class="button" href=Route::OwnCase.href()>{t!("own-case")}</a>
        <Select name=t!("case") options chosen on_choose />
        {roles}
    }
    .into_any()
}
