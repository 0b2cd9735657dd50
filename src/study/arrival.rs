//! From a link to a session: load the study, learn who has come, and find their session or begin one.

use counteroffer_classroom::ClassLink;
use counteroffer_engine::GameKind;
use counteroffer_fieldwork::{LinkChoices, StudyRun};
use counteroffer_study::delivery::{is_file_name, link_parameter, usable_id};
use counteroffer_study::design::{self, Design, ScheduledStep, Source, Study};
use counteroffer_study::participation::Mode;
use counteroffer_study::{Header, Origin, Participation, Session};
use leptos::prelude::*;

use super::joining::{self, Joining};
use super::run::LiveStudy;
use super::{StudyCode, cards, games, steps};
use crate::links::StudyLink;
use crate::platform::deferred::Deferred;
use crate::platform::jatos::Jatos;
use crate::platform::{self, clock, device, history, network, writer_lock};
use crate::play::GameRules;
use crate::saving::archive;
use crate::widgets::{Frame, FrameContext, NeedsHost, Problem, in_language, loading, when_loaded};
use crate::wording::language::{self, Extent};
use crate::{persona, wording};

/// The study, and what the link says about this participant.
#[derive(Clone)]
struct Arrival {
    study: Study,
    is_from_file: bool,
    parameters: Vec<(String, String)>,
    /// The ids that JATOS gives this run.
    ids: Vec<(String, String)>,
}

impl Arrival {
    async fn by(link: StudyLink) -> Result<Self, Vec<design::Problem>> {
        let fault = |cause: String| vec![design::Problem::at("", cause)];
        let own = history::query_pairs(&link.query);
        let jatos = Jatos::loaded().await;
        let study = match (&link.packed, link_parameter(&own, "file")) {
            (Some(packed), _) => Study::unpack(packed)?,
            (None, None) if link_parameter(&own, "class").is_some() => {
                ClassLink::parse(&link.query).map_err(fault)?.unchecked_study()?
            }
            (None, Some(name)) if is_file_name(name) => {
                let text = network::site_text(name).await;
                Study::read(&text.map_err(|cause| fault(format!("{name} {cause}")))?)?
            }
            _ => return Err(fault("the link must hold a study, or name a .json file beside the site".into())),
        };
        let is_from_file = link.packed.is_none() && link_parameter(&own, "file").is_some();
        let parameters =
            [jatos.as_ref().map(Jatos::parameters).unwrap_or_default(), history::search_pairs(), own].concat();
        let arms = Vec::from_iter(study.design.arms().into_iter().map(|arm| arm.name));
        match link_parameter(&parameters, "condition") {
            Some(name) if study.design.arm_called(name).is_none() => {
                Err(fault(format!("there is no condition \"{name}\"; choose from {}", arms.join(", "))))
            }
            _ => Ok(Self { study, is_from_file, parameters, ids: jatos.as_ref().map(Jatos::ids).unwrap_or_default() }),
        }
    }

    /// The study, with any earlier version of a study's file that a session here goes on with.
    fn versions(&self) -> Vec<Design> {
        let mut versions = vec![self.study.design.clone()];
        if self.is_from_file {
            let begun = archive::headers().filter_map(|header| header.study);
            let others = begun.filter(|known| known.name == self.study.design.name && known.hash != self.study.hash);
            versions.extend(others.filter_map(|known| Some(Study::from_source(known.design).ok()?.design)));
        }
        versions
    }

    fn mode(&self) -> Mode {
        match link_parameter(&self.parameters, "preview") {
            None => Mode::Live,
            Some("send") => Mode::Test,
            Some(_) => Mode::Preview,
        }
    }

    fn linked_id(&self) -> Option<String> {
        usable_id(link_parameter(&self.parameters, self.study.design.recruitment.parameters().first()?.0)?)
    }

    /// This tab's session, or the one that this id began. A study in a file may have been edited
    /// since, and then the session goes on with the study as it was.
    fn earlier_session(&self, id: Option<&String>) -> Option<Header> {
        let remembered = history::remembered_session();
        let is_theirs = |header: &Header| {
            header.study.as_ref().is_some_and(|known| {
                let is_this_study =
                    known.hash == self.study.hash || (self.is_from_file && known.name == self.study.design.name);
                let is_this_tab = remembered.as_ref() == Some(&header.id);
                let is_this_person = if id.is_some() && known.mode == Mode::Live {
                    known.participant.as_ref().map(|known| known.to_lowercase()) == id.map(|id| id.to_lowercase())
                } else {
                    is_this_tab
                };
                is_this_study && is_this_person && known.mode == self.mode()
            })
        };
        archive::newest(&is_theirs)
    }

    fn new_run(&self, id: Option<String>, choices: LinkChoices) -> StudyRun {
        let mut participation = Participation::new(&self.study, self.mode(), clock::now());
        participation.parameters = self.study.design.recruitment.logged(&self.parameters);
        participation.parameters.extend(self.ids.clone());
        participation.participant = id;
        participation.build = counteroffer_worker::BUILD.into();
        participation.language = self.study.design.language_for(&language::reader());
        participation.window = Some(device::window_size());
        participation.ending = device::is_browser_too_old().then_some(design::ExitReason::UnusableDevice);
        let header = Header::new(platform::random_id(), clock::now(), Origin::Study, platform::random_seed());
        StudyRun::begin(self.study.clone(), header, participation, choices)
    }

    fn choices(&self, study: &Study) -> LinkChoices {
        let wanted = |name: &str| link_parameter(&self.parameters, name).map(str::to_ascii_lowercase);
        LinkChoices {
            arm: wanted("condition").and_then(|name| study.design.arm_called(&name)).map(|arm| arm.name),
            step: if self.mode() == Mode::Live { None } else { wanted("step") },
        }
    }
}

#[component]
pub fn StudyPage(link: StudyLink, code: StudyCode) -> impl IntoView {
    let frame = FrameContext::provide();
    let loaded = RwSignal::new(None);
    leptos::task::spawn_local(async move { drop(loaded.try_set(Some(Arrival::by(link).await))) });
    on_cleanup(|| persona::use_pictures(&[]));
    move || match loaded.get() {
        None => loading(),
        Some(Err(problems)) => in_language(language::reader().language(), Extent::Parts, move || refusal(&problems)),
        Some(Ok(arrival)) => untrack(|| {
            let (design, versions) = (&arrival.study.design, arrival.versions());
            let games = Vec::from_iter(versions.iter().flat_map(Design::games));
            let extent = match versions.iter().any(Design::has_own_words) {
                // A study's own words are checked against the messages that they replace.
                true => Extent::All,
                false if design.is_lesson() => Extent::Lessons,
                false => Extent::Parts,
            };
            in_language(design.page_language(design.language_for(&language::reader()).as_deref()), extent, move || {
                if let Some(&first) = games.first() {
                    (code.game)(first).prefetch();
                }
                let arrival = arrival.clone();
                when_loaded(StudyRules::of(games.clone(), code), move |rules| {
                    match rules.check(arrival.study.clone()) {
                        // A preview plays against the stand-ins.
                        Ok(study) if study.design.needs_host() && arrival.mode() == Mode::Live => {
                            view! { <NeedsHost /> }.into_any()
                        }
                        Ok(_) => welcome(arrival.clone(), rules, code, frame),
                        Err(problems) => refusal(&problems),
                    }
                })
            })
        }),
    }
}

/// The rules of a study's own games, and of no others.
#[derive(Clone)]
struct StudyRules(Vec<GameRules>);

impl StudyRules {
    fn of(games: Vec<GameKind>, code: StudyCode) -> Deferred<Self> {
        Deferred::new(move || {
            let games = games.clone();
            async move {
                let mut all = Vec::new();
                for game in games {
                    all.push((code.rules)(game).load().await?);
                }
                Some(Self(all))
            }
        })
    }

    fn for_game(&self, game: GameKind) -> Option<GameRules> {
        self.0.iter().copied().find(|rules| rules.game == game.id())
    }

    fn check(&self, study: Study) -> Result<Study, Vec<design::Problem>> {
        let plan_at =
            |scheduled: &ScheduledStep| (self.for_game(scheduled.step.kind.games()?.game)?.plan_step)(scheduled);
        counteroffer_fieldwork::check_with_catalogue(
            study,
            plan_at,
            &language::source(&language::catalogue_on_screen()),
        )
    }
}

fn refusal(problems: &[design::Problem]) -> AnyView {
    let cause = Vec::from_iter(problems.iter().take(10).map(ToString::to_string)).join("\n");
    view! { <Problem title=t!("bad-study-title") explanation=t!("bad-study") cause /> }.into_any()
}

fn welcome(arrival: Arrival, rules: StudyRules, code: StudyCode, frame: FrameContext) -> AnyView {
    let id = RwSignal::new(arrival.linked_id());
    let takes_over = writer_lock::take_over_signal();
    let joining = Joining::default();
    let screen = move || {
        joining.track();
        let given = id.get();
        let is_taking_over = takes_over.get();
        untrack(|| {
            let earlier = arrival.earlier_session(given.as_ref());
            let study_as_begun =
                |header: &Header| rules.check(Study::from_source(header.study.as_ref()?.design.clone()).ok()?).ok();
            let study = earlier.as_ref().and_then(study_as_begun).unwrap_or_else(|| arrival.study.clone());
            wording::replace(&study.design.wording);
            persona::use_pictures(&study.design.pictures);
            frame.title.set_value(cards::own_text(&study.design.title, study.design.is_lesson()));

            if let Some(question) = joining.question(&study, earlier.as_ref(), id) {
                return question;
            }

            let source = study.design.recruitment.source;
            let needs_id = source != Source::Anonymous && arrival.mode() == Mode::Live;
            let is_revisit = earlier.as_ref().and_then(|header| header.study.as_ref()?.ending).is_some();
            let choices = arrival.choices(&study);
            let mut run = match earlier {
                None if needs_id && given.is_none() => return ask_for_id(id, &study.design),
                None => arrival.new_run(given, choices),
                Some(header) if !is_taking_over && writer_lock::is_held_elsewhere(&header.id) => {
                    return steps::open_elsewhere(takes_over);
                }
                Some(header) => match resume(study, header, &rules, choices) {
                    Ok(run) => run,
                    Err(cause) => return games::damaged(cause),
                },
            };
            history::remember_here(Some(&run.session().header.id));
            run.switch_language(run.design().language_for(&language::reader()), clock::now());
            let language = run.language();
            let study = LiveStudy::begin(run, code, is_revisit, arrival.linked_id().is_some());
            // A session goes on in the language in which it began, whatever this link says.
            in_language(language, Extent::Parts, move || steps::screens(study, frame, takes_over))
        })
    };
    screen.into_any()
}

/// The error says which stored games are damaged. A further game would overwrite one, so such a session goes on
/// only if it has no games ahead.
fn resume(study: Study, header: Header, rules: &StudyRules, choices: LinkChoices) -> Result<StudyRun, String> {
    let stored = archive::load(&header.id, &|game| Some(rules.for_game(game)?.read_record));
    let damage = stored.as_ref().map(|stored| stored.damage.join(" ")).unwrap_or_default();
    let games = stored.and_then(|stored| stored.session).map(|session| session.games).unwrap_or_default();
    let upload = archive::load_upload(&header.id);
    let run = StudyRun::resume(study, Session { header, games }, upload, choices, clock::now());
    run.filter(|run| damage.is_empty() || !run.has_games_ahead()).ok_or(damage)
}

fn ask_for_id(id: RwSignal<Option<String>>, design: &Design) -> AnyView {
    let class_note = joining::class_note(design);
    let (prompt, most) = if design.recruitment.source == Source::Nickname {
        (t!("type-a-nickname"), counteroffer_study::code::NICKNAME_LETTERS)
    } else {
        (t!("type-your-id"), counteroffer_study::delivery::MOST_ID_LETTERS)
    };
    let form = cards::id_form(prompt, most, class_note, Callback::new(move |typed| id.set(Some(typed))));
    view! { <Frame class="page study" title=t!("welcome")>{form}</Frame> }.into_any()
}
