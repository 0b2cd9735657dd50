//! One class's page: joining, collecting and debriefing. Its address holds the whole class but its results.

use counteroffer_classroom::{ClassLink, Debrief, Reference};
use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_study::code::Slip;
use counteroffer_study::design::Study;
use counteroffer_study::{address, read};
use counteroffer_worker::{Job, Product};
use leptos::prelude::*;

use super::collecting::Collecting;
use super::deck::{Deck, Programme};
use super::register::{self, Class};
use crate::links::Route;
use crate::platform::worker::{AgentWorker, WorkerFault};
use crate::platform::{clock, files, history, listen};
use crate::play::bad_link;
use crate::saving::StorageWarning;
use crate::study::StudyLink;
use crate::widgets::{Button, CopyField, Frame, Problem, Qr};

const SIMULATED_STUDENTS: u32 = 24;

#[derive(Clone, Copy)]
pub struct Classroom {
    pub link: StoredValue<ClassLink>,
    pub study: StoredValue<Study>,
    pub class: RwSignal<Class>,
    /// `None` until the worker has played the lesson.
    pub reference: RwSignal<Option<Reference>>,
}

impl Classroom {
    fn key(self) -> String {
        self.study.with_value(|study| register::key(&study.hash))
    }

    /// Every change goes through here, and is saved at once.
    pub fn change<T>(self, change: impl FnOnce(&mut Class) -> T) -> Option<T> {
        self.class.try_update(|class| {
            let result = change(class);
            class.save(&self.key());
            result
        })
    }

    pub fn students_link(self) -> String {
        self.class.with(|class| class.site.trim().to_owned())
            + &Route::Study(self.link.with_value(StudyLink::to_class)).href()
    }

    fn export(self) {
        let table = self.study.with_value(|study| self.class.with_untracked(|class| class.roll.to_csv(study)));
        files::download(&format!("{}.csv", self.link.with_value(ClassLink::name)), "text/csv", table.as_bytes());
    }
}

/// A request names a game for its type's sake, and these may play any.
async fn ask(requests: impl Iterator<Item = Job<HiddenGoals>>) -> Result<Vec<Product<HiddenGoals>>, WorkerFault> {
    let (mut worker, mut responses) = (AgentWorker::for_jobs().await?, Vec::new());
    for request in requests {
        responses.push(worker.ask(&request).await?);
    }
    Ok(responses)
}

#[component]
pub fn ClassPage(link: ClassLink) -> impl IntoView {
    let study = match link.study() {
        Ok(study) => study,
        Err(problems) => return bad_link(&problems[0].to_string()),
    };
    let key = register::key(&study.hash);
    let class = match Class::load(&key) {
        None => Class::new(link.query(), study.design.title.clone(), clock::now(), history::site()),
        Some(Ok(class)) => class,
        Some(Err(stored)) => {
            return view! {
                <Problem title="This class cannot be opened".to_owned() explanation="What this browser has stored of it is damaged, or is from a newer Counteroffer. Its download holds the codes, which you can paste into this page in another browser.".to_owned()>
                    <Button class="primary" on_press=move || files::download_json("class", &stored)>"Download it"</Button>
                </Problem>
            }
            .into_any();
        }
    };
    let title = class.title.clone();
    let room = Classroom {
        link: StoredValue::new(link),
        study: StoredValue::new(study),
        class: RwSignal::new(class),
        reference: RwSignal::new(None),
    };
    room.change(|_| ());
    // Another tab has collected results too.
    listen(leptos::ev::storage, move |change| {
        change
            .key()
            .filter(|changed| *changed == key)
            .and_then(|key| Class::load(&key)?.ok())
            .into_iter()
            .for_each(|class| room.class.set(class));
    });

    let (fault, programme) = (RwSignal::new(None::<WorkerFault>), RwSignal::new(None));
    let survey = move || {
        let request = Job::Survey { study: room.study.with_value(|study| study.source.clone()) };
        leptos::task::spawn_local(async move {
            match ask([request].into_iter()).await.map(|mut responses| responses.pop()) {
                Ok(Some(Product::Surveyed(reference))) => {
                    drop((room.reference.try_set(Some(reference)), fault.try_set(None)))
                }
                other => drop(fault.try_set(Some(other.err().unwrap_or(WorkerFault::Dead)))),
            }
        });
    };
    survey();
    let tools = view! { <a href=Route::Guide(room.link.with_value(|link| link.lesson)).href()>"Guide"</a><a href=Route::Teach.href()>"Lessons"</a> };
    view! {
        <Frame class="page teach" title tools=tools.into_any() banner=view! { <StorageWarning download=move || room.export() /> }.into_any()>
            {move || fault.get().map(|fault| view! { <div class="banner warning" role="alert"><p>{fault.in_words()}</p><Button on_press=survey>{t!("try-again")}</Button></div> })}
            <div class="pair">
                <Joining room programme />
                <div class="stack"><Collecting room /><Debriefing room programme fault /></div>
            </div>
            <Deck room programme />
        </Frame>
    }
    .into_any()
}

#[component]
fn Joining(room: Classroom, programme: RwSignal<Option<Programme>>) -> impl IntoView {
    let site = Memo::new(move |_| room.class.with(|class| class.site.trim().to_owned()));
    let link = Memo::new(move |_| room.students_link());
    let warning = move || {
        let site = site.get();
        (site.starts_with("file:") || address::is_loopback(&site)).then(|| {
            view! { <p class="notice">"Phones cannot reach this address. Give the address of a hosted Counteroffer below, or let students open the single file and join by the class’s name."</p> }
        })
    };
    let name = room.link.with_value(|link| (!link.is_adapted()).then(|| link.name()));
    view! {
        <section class="card" aria-label="Join">
            <div class="card-head"><h2>"1. Students join"</h2><Button class="primary" on_press=move || programme.set(Some(Programme::Join))>"Show on the projector"</Button></div>
            {warning}
            {move || view! { <Qr text=link.get() label="The class’s link".into() /><CopyField label="Link for students".into() text=link.get() /> }}
            {name.map(|name| view! { <p>"With no camera, they choose Teach and type "<strong>{name}</strong>"."</p> })}
            <label class="field">"The site’s address"<input type="text" value=site.get_untracked() on:input=move |event| { room.change(|class| class.site = event_target_value(&event)); } /></label>
            <p class="soft">"Bookmark this page to open the same class on another computer. The results stay in the browser that collects them."</p>
        </section>
    }
}

#[component]
fn Debriefing(
    room: Classroom,
    programme: RwSignal<Option<Programme>>,
    fault: RwSignal<Option<WorkerFault>>,
) -> impl IntoView {
    let is_rehearsing = RwSignal::new(false);
    let is_ready = Signal::derive(move || room.reference.with(Option::is_some) && !is_rehearsing.get());
    let has_results = Signal::derive(move || room.class.with(|class| !class.roll.slips.is_empty()));
    let present = move |slips: &[Slip]| {
        let reference = room.reference.try_get_untracked().flatten()?;
        programme.try_set(Some(Programme::Debrief(
            room.study.with_value(|study| Debrief::new(study, slips, reference)).into(),
        )))
    };
    let rehearse = move || {
        is_rehearsing.set(true);
        let study = room.study.with_value(|study| study.source.clone());
        leptos::task::spawn_local(async move {
            let requests =
                (0..SIMULATED_STUDENTS).map(|number| Job::Simulate { study: study.clone(), number, now: clock::now() });
            let slip = |response| match response {
                Product::Simulated { session, .. } => Slip::of(&read::each_session(&session).pop()?.ok()?).ok(),
                _ => None,
            };
            match ask(requests).await {
                Ok(responses) => drop(present(&Vec::from_iter(responses.into_iter().filter_map(slip)))),
                Err(failure) => drop(fault.try_set(Some(failure))),
            }
            is_rehearsing.try_set(false);
        });
    };
    view! {
        <section class="card" aria-label="Debrief">
            <h2>"3. Debrief"</h2>
            {move || room.reference.with(Option::is_none).then(|| view! { <p class="soft">"The agents are playing the lesson, to compare the class with. This takes a few seconds."</p> })}
            <div class="buttons">
                <Button class="primary" enabled=Signal::derive(move || is_ready.get() && has_results.get()) on_press=move || drop(present(&room.class.get_untracked().roll.slips))>"Show the slides"</Button>
                <Button enabled=is_ready on_press=rehearse>{move || if is_rehearsing.get() { "Simulating…" } else { "Try with a simulated class" }}</Button>
                <Button enabled=has_results on_press=move || room.export()>"Download the results"</Button>
            </div>
        </section>
    }
}
