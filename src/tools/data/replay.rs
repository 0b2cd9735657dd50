//! Steps through a logged game, as one seat saw it, and ends on its reveal.

use std::sync::Arc;

use counteroffer_agents::REMOTE;
use counteroffer_agents::script::without_script;
use counteroffer_analysis::secrets::{self, Unrevealed};
use counteroffer_driver::{Allowed, PlayLink, Series, Timing};
use counteroffer_engine::Seat;
use counteroffer_log::{Line, Record, with_record};
use counteroffer_study::{Origin, Session};
use counteroffer_worker::{Request, Response};
use leptos::prelude::*;

use super::OpenedFiles;
use crate::games::{GameInPlay, Reveal, Screens, Thoughts};
use crate::links::{Route, Source};
use crate::persona::Partner;
use crate::play::{AgentClient, Looks, briefing, link_of, no_such_session};
use crate::saving::archive;
use crate::widgets::{Button, Frame, ReadingDialog, Select, Stepper};

#[component]
pub fn ReplayPage(source: Source) -> impl IntoView {
    let is_on_device = matches!(source, Source::Device(_));
    let session = match source {
        Source::Device(id) => archive::load_any(&id).and_then(|stored| stored.session).map(Arc::new),
        Source::File(place) => {
            expect_context::<OpenedFiles>().sessions.with_untracked(|opened| Some(opened.get(place)?.1.clone()))
        }
    };
    session.map_or_else(no_such_session, |session| replay_page(session, is_on_device))
}

pub fn replay_page(session: Arc<Session>, is_on_device: bool) -> AnyView {
    if session.games.is_empty() {
        return no_such_session();
    }

    let (place, set_place) = signal(0);
    let count = session.games.len();
    let option = |place: usize| (place.to_string(), t!("game-of", number = place + 1, count = count));
    let games = view! {
        <Select
            name=t!("which-game")
            options=Vec::from_iter((0..count).map(option))
            chosen=Signal::derive(move || place.get().to_string())
            on_choose=move |value: String| set_place.set(value.parse().unwrap_or(0))
        />
    };
    let game = move || {
        let place = place.get();
        untrack(|| match secrets::bars_replay(&session, place, is_on_device) {
            Some(reason) => not_yet(reason, is_on_device.then_some(&session.header.id)),
            None => with_record!(&session.games[place], record => replay(&session, place, record)),
        })
    };
    view! {
        <Frame class="game replay" title=t!("replay") tools=games.into_any()>
            {game}
        </Frame>
    }
    .into_any()
}

/// Stands in for a replay that would give away a secret. A session on this device can be continued.
fn not_yet(reason: Unrevealed, device_id: Option<&String>) -> AnyView {
    let explanation = match reason {
        Unrevealed::Unfinished => t!("no-replay-unfinished"),
        Unrevealed::Unanswered => t!("no-replay-unanswered"),
        Unrevealed::StudyGoesOn => t!("no-replay-study"),
    };
    let resume = device_id.filter(|_| reason != Unrevealed::StudyGoesOn).map(|id| {
        view! { <a class="button primary" href=Route::Continue(id.clone()).href()>{t!("continue")}</a> }
    });
    view! {
        <section class="card problem">
            <h2>{t!("no-replay-title")}</h2>
            <p>{explanation}</p>
            <div class="buttons">{resume}<a class="button" href=Route::Data.href()>{t!("go-to-data")}</a></div>
        </section>
    }
    .into_any()
}

fn replay<G: Screens>(session: &Session, place: usize, record: &Record<G>) -> AnyView {
    let warning = |words: String| {
        view! {
            <div class="banner warning" role="alert">
                <p>{words}</p>
            </div>
        }
    };
    let fault = record.replay().err().map(|fault| warning(t!("does-not-replay", cause = fault.to_string())));
    let Ok(referee) = record.replay_to(0) else { return fault.into_any() };

    // A game that has gone wrong is shown as far as the rules allow.
    let seat = record.person().unwrap_or(Seat::FIRST);
    let mut end = referee.clone();
    let taken =
        record.actions.iter().take_while(|entry| end.submit(entry.at, entry.seat, &entry.action).is_ok()).count();
    if taken == record.actions.len() {
        end.advance(record.clock);
    }
    let last = taken + usize::from(end.outcome().is_some());

    let link = if session.header.origin == Origin::Match { None } else { link_of(&session.header) };
    let resume = |link: &PlayLink| {
        Series::<G>::resume(link.plan::<G>(session.header.seed), Timing::Real, &session.games[..=place]).ok()
    };
    let series = link.as_ref().and_then(resume);
    let mut seats = record.seats.clone();
    if record.hosted.is_some() {
        seats.iter_mut().for_each(|occupant| _ = occupant.agent.get_or_insert(REMOTE.into()));
    }
    let partners = link.as_ref().map(Looks::of_link).unwrap_or_default().partners(&seats, seat, record.number);
    let typed = typed_lines(record, &partners);
    let earlier = series.as_ref().map(|series| series.earlier().to_vec()).unwrap_or_default();
    let player = record.seats[seat.index()].player;
    let earlier_notices = series.as_ref().map(|series| series.earlier_notices(player).to_vec()).unwrap_or_default();
    let thoughts = match series {
        Some(series) if end.outcome().is_some() => thoughts_of(series),
        _ => vec![Thoughts::Unavailable.into(); partners.len()],
    };
    let occupant = &record.seats[seat.index()];
    let seen_as = occupant.agent.as_deref().map(without_script).or(occupant.name.as_deref());
    let seen_as = seen_as.map(|name| view! { <p class="soft">{t!("seen-as", agent = name.to_owned())}</p> });

    let step = RwSignal::new(0);
    let record = StoredValue::new(record.clone());
    let view = Memo::new(move |_| {
        record.with_value(|record| record.replay_to(step.get().min(taken)).as_ref().unwrap_or(&referee).view(seat))
    });
    let caption = Signal::derive(move || match step.get() {
        0 => t!("replay-start"),
        step if step > taken => t!("title-reveal"),
        step => {
            let seconds = record.with_value(|record| record.actions[step - 1].at) as f64 / 1000.0;
            t!("replay-step", number = step, count = taken, seconds = format!("{seconds:.1}"))
        }
    });
    let now = Signal::derive(move || {
        record.with_value(|record| record.actions[..step.get().min(taken)].last().map_or(0, |entry| entry.at))
    });
    let is_reveal = Memo::new(move |_| step.get() > taken);
    let screen = move || {
        let ending = is_reveal.get().then(|| end.finished().zip(end.outcome())).flatten();
        untrack(|| match ending {
            Some((game, outcome)) => G::reveal(Reveal {
                game: game.clone(),
                outcome,
                seat,
                partners: partners.clone(),
                thoughts: thoughts.clone(),
                earlier: earlier.clone(),
                may_compare: true,
                answers: record.with_value(|record| record.answers.clone()),
                answer: None,
                is_free_play: false,
                hindsight: ().into_any(),
                next: view! {
                    <a class="button" href=Route::Data.href()>
                        {t!("go-to-data")}
                    </a>
                }
                .into_any(),
            }),
            None => G::game_screen(GameInPlay {
                view: view.into(),
                now,
                partners: partners.clone(),
                earlier: earlier_notices.clone(),
                act: None,
                allowed: Allowed::ALL,
                is_tutorial: false,
                act_by_shortcut: None,
                unsent: Default::default(),
                answers: record.with_value(|record| record.answers.clone()),
                answer: None,
            }),
        })
    };
    view! {
        {fault}
        <div class="banner">
            <Stepper name=t!("replay-steps") step last caption />
            {seen_as}
            {typed}
        </div>
        {screen}
    }
    .into_any()
}

/// Gives a button and its dialog, if anybody typed anything in a game on a host.
fn typed_lines<G: Screens>(record: &Record<G>, partners: &[Partner]) -> Option<AnyView> {
    let lines = &record.hosted.as_ref().filter(|hosted| !hosted.lines.is_empty())?.lines;
    let line = |line: &Line| {
        let partner = partners.iter().find(|partner| partner.seat == line.seat).map(|partner| partner.name.clone());
        let name = partner.or_else(|| record.seats.get(line.seat.index())?.name.clone()).unwrap_or_else(|| t!("you"));
        view! { <p><strong>{t!("speaker", name = name)}</strong>" "<bdi>{line.text.clone()}</bdi></p> }
    };
    let (lines, is_open) = (Vec::from_iter(lines.iter().map(line)), RwSignal::new(false));
    let dialog = view! {
        <Button on_press=move || is_open.set(true)>{t!("typed-messages")}</Button>
        <ReadingDialog title=t!("typed-messages") open=is_open>
            <div class="brief-text">{lines}</div>
        </ReadingDialog>
    };
    Some(dialog.into_any())
}

/// Tells new agents the series, and asks what they thought. That is faithful only to a session
/// played from a link, where they began with the shipped experience.
fn thoughts_of<G: Screens>(series: Series<G>) -> Vec<Signal<Thoughts<G>>> {
    if series.plan().lineup.agents.is_empty() {
        return vec![Thoughts::Known(Vec::new()).into()];
    }
    let thoughts = Vec::from_iter(series.agent_players().map(|_| RwSignal::new(Thoughts::Pending)));
    let signals = thoughts.iter().map(|&thoughts| thoughts.into()).collect();
    leptos::task::spawn_local(async move {
        let mut client = AgentClient::default();
        for (player, thoughts) in series.agent_players().zip(thoughts) {
            let request = |told: &_| briefing(&series, player, told).map(|briefing| Request::Explain { briefing });
            thoughts.try_set(match client.ask(request).await {
                Ok(Response::Explained(known)) => Thoughts::Known(known),
                _ => Thoughts::Unavailable,
            });
        }
    });
    signals
}
