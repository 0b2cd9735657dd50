//! The ways for students to join a class, on the teacher's page and on the projector.

use counteroffer_classroom::{ClassLink, Site, is_misnamed, role_groups};
use counteroffer_stats::plot::Escaped;
use counteroffer_study::address;
use leptos::prelude::*;

use super::class_state::ClassState;
use super::deck::Presentation;
use super::slides::Slide;
use crate::links::{Route, StudyLink};
use crate::platform::files;
use crate::widgets::{Button, CopyField, Qr};

const JOIN_FILE: &str = "join-the-class.html";
/// The largest QR code holds this much, with the least error correction.
const MOST_QR_BYTES: usize = 2_953;

/// What students can use to reach one class.
#[derive(Clone, Debug, PartialEq)]
struct WaysIn {
    site: Site,
    link: String,
    name: Option<String>,
    /// If the groups are the two roles of a case, each has a link of its own.
    roles: Option<[String; 2]>,
}

impl WaysIn {
    fn of(class: &ClassLink, address: &str) -> Result<Self, &'static str> {
        let site = Site::read(address)?;
        let link = site.page() + &Route::Study(StudyLink::to_class(class)).href();
        Ok(Self { site, link, name: class.name_to_join_by(), roles: None })
    }

    /// Gives each role with its link. No page can count the other students, so the teacher shares the roles out.
    fn role_links(&self) -> Vec<(String, String)> {
        let link = |(number, role): (u8, &String)| (role.clone(), format!("{}&condition={number}", self.link));
        (1..).zip(self.roles.iter().flatten()).map(link).collect()
    }

    fn is_hosted(&self) -> bool {
        matches!(self.site, Site::Hosted(_))
    }

    fn can_be_scanned(&self) -> bool {
        self.is_hosted() && self.role_links().pop().map_or(self.link.len(), |(_, link)| link.len()) <= MOST_QR_BYTES
    }

    /// Writes a page that opens the class, for a link that is too long to type or to scan.
    fn join_file(&self) -> String {
        let link = Escaped(&self.link);
        format!(
            "<!doctype html>\n<meta charset=\"utf-8\">\n<title>Join the class</title>\n\
             <meta http-equiv=\"refresh\" content=\"0; url={link}\">\n<a href=\"{link}\">Join the class</a>\n"
        )
    }

    fn advice_to_teacher(&self) -> String {
        let site = self.site.short();
        match (&self.name, self.is_hosted()) {
            (_, true) if address::is_loopback(&self.site.page()) => {
                "Phones cannot reach this address. Give the address of a hosted Counteroffer above.".into()
            }
            (Some(_), true) => String::new(),
            (None, true) if self.can_be_scanned() => {
                "An adapted class has no name to type, so send the link to anyone who cannot scan.".into()
            }
            (None, true) => {
                "This lesson is too long for a QR code. Send the students its link, or the join file.".into()
            }
            (Some(_), false) => {
                format!("Give each student a copy of {site}, or give the address of a hosted Counteroffer above.")
            }
            (None, false) => format!(
                "An adapted class has no name to type. Give each student {site} and the join file, in one folder."
            ),
        }
    }

    fn words_on_slide(&self) -> AnyView {
        let site = view! { <strong>{self.site.short()}</strong> };
        let start = match (self.can_be_scanned(), self.is_hosted()) {
            (true, _) => "Or go to ",
            (false, true) => "Go to ",
            (false, false) => "Open the file ",
        };
        match self.name.clone() {
            Some(name) => {
                view! { <p>{start}{site}", choose Teach, and type "<strong class="class-name">{name}</strong></p> }
                    .into_any()
            }
            None if self.can_be_scanned() => view! { <p>"Or open the link that your teacher sends."</p> }.into_any(),
            None if self.is_hosted() => view! { <p>"Open the link that your teacher sends."</p> }.into_any(),
            None => view! { <p>{start}<strong>{JOIN_FILE}</strong>", in the same folder as "{site}</p> }.into_any(),
        }
    }
}

fn ways_in(state: ClassState) -> Result<WaysIn, &'static str> {
    let ways = state.link.with_value(|link| state.class.with(|class| WaysIn::of(link, &class.site)))?;
    Ok(WaysIn { roles: state.study.with_value(role_groups), ..ways })
}

#[component]
pub fn JoinCard(state: ClassState, presentation: RwSignal<Option<Presentation>>) -> impl IntoView {
    let ways = Memo::new(move |_| ways_in(state));
    let misnamed = state.study.with_value(is_misnamed).then(|| {
        view! {
            <p class="cause" role="alert">
                "This page’s address is mistyped or cut short, so it is not the class that you started. Open the class \
                 from your list of classes, or from its whole address."
            </p>
        }
    });
    view! {
        <section class="card" aria-label="Join">
            <div class="card-head">
                <h2>"1. Students join"</h2>
                <Button
                    class="primary"
                    enabled=Signal::derive(move || ways.with(Result::is_ok))
                    on_press=move || presentation.set(Some(Presentation::Join))
                >
                    "Show on the projector"
                </Button>
            </div>
            {misnamed}
            <label class="field">
                "The site’s address"
                <input
                    type="text"
                    value=state.class.with_untracked(|class| class.site.clone())
                    on:input=move |event| { state.change(|class| class.site = event_target_value(&event)); }
                />
            </label>
            {move || match ways.get() {
                Ok(ways) => ways_on_card(ways),
                Err(cause) => view! { <p class="cause">{format!("The address {cause}.")}</p> }.into_any(),
            }}
            <p class="soft">
                "Bookmark this page to open the same class on another computer. The results stay in the browser that \
                 collects them."
            </p>
        </section>
    }
}

fn ways_on_card(ways: WaysIn) -> AnyView {
    let advice = Some(ways.advice_to_teacher()).filter(|advice| !advice.is_empty());
    let qr = ways.can_be_scanned().then(|| view! { <Qr text=ways.link.clone() label="The class’s link".into() /> });
    let link =
        ways.is_hosted().then(|| view! { <CopyField label="Link for students".into() text=ways.link.clone() /> });
    let by_name = ways.name.clone().map(|name| {
        let start = if ways.is_hosted() { "With no camera, they" } else { "They open it," };
        view! { <p>{start}" choose Teach and type "<strong>{name}</strong>"."</p> }
    });
    let by_file = (ways.name.is_none() && !ways.can_be_scanned()).then(|| {
        let page = ways.join_file();
        view! {
            <div class="buttons">
                <Button on_press=move || files::download(JOIN_FILE, "text/html", page.as_bytes())>
                    "Download the join file"
                </Button>
            </div>
        }
    });
    let by_role = (ways.is_hosted() && ways.roles.is_some()).then(|| {
        let field = |(role, text)| view! { <CopyField label=format!("Link for each {role}") text /> };
        view! {
            <p>"Those ways draw a role at random. For equal numbers, use the projector’s two codes or these links."</p>
            {ways.role_links().into_iter().map(field).collect_view()}
        }
    });
    view! { {advice.map(|advice| view! { <p class="notice">{advice}</p> })}{qr}{link}{by_name}{by_file}{by_role} }
        .into_any()
}

pub fn slide(state: ClassState) -> Option<Slide> {
    let ways = ways_in(state).ok()?;
    Some(Slide::new(state.class.with(|class| class.title.clone()), move || {
        let words = ways.words_on_slide();
        if !ways.can_be_scanned() {
            return view! { <div class="join-words">{words}</div> }.into_any();
        }
        if ways.roles.is_some() {
            let half = |((role, link), side): ((String, String), &str)| {
                let label = format!("The link for each {role}");
                view! { <section><h3>{format!("{side} half of the room: {role}")}</h3><Qr text=link label /></section> }
            };
            let halves = ways.role_links().into_iter().zip(["Left", "Right"]).map(half).collect_view();
            return view! { <div class="by-role codes">{halves}</div><div class="caption">{words}</div> }.into_any();
        }
        view! {
            <div class="halves">
                <Qr text=ways.link.clone() label="The class’s link".into() />
                <div class="points"><p class="big">"Scan to play"</p>{words}</div>
            </div>
        }
        .into_any()
    }))
}

#[cfg(test)]
mod tests {
    use counteroffer_classroom::Lesson;

    use super::*;

    fn with_rules(text: String) -> ClassLink {
        let mut source = Lesson::called("liar").unwrap().newest(None);
        source["steps"][0]["text"] = text.into();
        ClassLink::start(source, 1)
    }

    #[test]
    fn an_address_without_its_scheme_gives_a_whole_link() {
        let ways = WaysIn::of(&ClassLink::typed("liar-a").unwrap(), "example.org/games/").unwrap();
        assert_eq!(ways.link, "https://example.org/games/#/study/?class=liar-a");
        assert!(ways.can_be_scanned());
    }

    #[test]
    fn the_single_file_shows_no_path_and_its_join_file_works_from_the_same_folder() {
        let ways = WaysIn::of(&with_rules("Ours".into()), "file:///home/kim/counteroffer.html").unwrap();
        assert!(!ways.can_be_scanned() && ways.name.is_none());
        assert!(ways.join_file().contains("url=./counteroffer.html#/study/?class=liar-"));
        assert!(!(ways.join_file() + &ways.advice_to_teacher()).contains("kim"));
    }

    #[test]
    fn a_long_lesson_is_sent_as_a_link() {
        let text = String::from_iter((0..2_000_u64).map(|number| format!("{} ", number * number * 7_919 % 100_003)));
        let ways = WaysIn::of(&with_rules(text), "https://example.org/").unwrap();
        assert!(!ways.can_be_scanned());
        assert!(ways.advice_to_teacher().contains("Send the students its link"));
    }
}
