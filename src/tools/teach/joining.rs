//! The ways for students to join a class, on the teacher's page and on the projector.

use counteroffer_classroom::{ClassLink, Site, is_misnamed, role_groups};
use counteroffer_stats::plot::Escaped;
use counteroffer_study::address;
use leptos::prelude::*;

use super::class_state::ClassState;
use super::deck::Presentation;
use super::slides::{Slide, with_figure};
use crate::links::{Route, StudyLink};
use crate::platform::files;
use crate::widgets::{Button, CopyField, Qr};
use crate::wording::{illustrated, translated};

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
        let link = |(number, role): (u8, &String)| (translated(role), format!("{}&condition={number}", self.link));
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
        let words = t!("join-file-title");
        let (link, words) = (Escaped(&self.link), Escaped(&words));
        format!(
            "<!doctype html>\n<meta charset=\"utf-8\">\n<title>{words}</title>\n\
             <meta http-equiv=\"refresh\" content=\"0; url={link}\">\n<a href=\"{link}\">{words}</a>\n"
        )
    }

    fn advice_to_teacher(&self) -> String {
        let site = self.site.short();
        match (&self.name, self.is_hosted()) {
            (_, true) if address::is_loopback(&self.site.page()) => {
                t!("phones-cannot-reach")
            }
            (Some(_), true) => String::new(),
            (None, true) if self.can_be_scanned() => {
                t!("adapted-send-the-link")
            }
            (None, true) => {
                t!("too-long-to-scan")
            }
            (Some(_), false) => {
                t!("give-each-a-copy", site = site)
            }
            (None, false) => t!("adapted-give-both-files", site = site),
        }
    }

    fn words_on_slide(&self) -> AnyView {
        let id = match (&self.name, self.can_be_scanned(), self.is_hosted()) {
            (Some(_), true, _) => "or-go-and-type",
            (Some(_), false, true) => "go-and-type",
            (Some(_), false, false) => "open-file-and-type",
            (None, true, _) => "or-open-the-link",
            (None, false, true) => "open-the-link",
            (None, false, false) => "open-the-join-file",
        };
        let pictures = vec![
            ("site", view! { <strong>{self.site.short()}</strong> }.into_any()),
            ("name", view! { <strong class="class-name">{self.name.clone()}</strong> }.into_any()),
            ("file", view! { <strong>{JOIN_FILE}</strong> }.into_any()),
        ];
        view! { <p>{illustrated(id, pictures)}</p> }.into_any()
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
                {t!("class-address-mistyped")}
            </p>
        }
    });
    view! {
        <section class="card" aria-label=t!("join")>
            <div class="card-head">
                <h2>{t!("students-join")}</h2>
                <Button
                    class="primary"
                    enabled=Signal::derive(move || ways.with(Result::is_ok))
                    on_press=move || presentation.set(Some(Presentation::Join))
                >
                    {t!("show-on-projector")}
                </Button>
            </div>
            {misnamed}
            <label class="field">
                {t!("site-address")}
                <input
                    type="text"
                    dir="ltr"
                    value=state.class.with_untracked(|class| class.site.clone())
                    on:input=move |event| { state.change(|class| class.site = event_target_value(&event)); }
                />
            </label>
            {move || match ways.get() {
                Ok(ways) => ways_on_card(ways),
                Err(cause) => view! { <p class="cause">{t!("site-address-fault", cause = translated(cause))}</p> }.into_any(),
            }}
            <p class="soft">
                {t!("bookmark-the-class")}
            </p>
        </section>
    }
}

fn ways_on_card(ways: WaysIn) -> AnyView {
    let advice = Some(ways.advice_to_teacher()).filter(|advice| !advice.is_empty());
    let qr = ways.can_be_scanned().then(|| view! { <Qr text=ways.link.clone() label=t!("link-of-class") /> });
    let link = ways.is_hosted().then(|| view! { <CopyField label=t!("link-for-students") text=ways.link.clone() /> });
    let by_name = ways.name.clone().map(|name| {
        with_figure(if ways.is_hosted() { "join-without-a-camera" } else { "join-in-the-file" }, "name", name)
    });
    let by_file = (ways.name.is_none() && !ways.can_be_scanned()).then(|| {
        let page = ways.join_file();
        view! {
            <div class="buttons">
                <Button on_press=move || files::download(JOIN_FILE, "text/html", page.as_bytes())>
                    {t!("download-join-file")}
                </Button>
            </div>
        }
    });
    let by_role = (ways.is_hosted() && ways.roles.is_some()).then(|| {
        let field =
            |(role, text): (String, String)| view! { <CopyField label=t!("link-for-role", role = role) text /> };
        view! {
            <p>{t!("roles-at-random")}</p>
            {ways.role_links().into_iter().map(field).collect_view()}
        }
    });
    view! { {advice.map(|advice| view! { <p class="notice">{advice}</p> })}{qr}{link}{by_name}{by_file}{by_role} }
        .into_any()
}

pub fn slide(state: ClassState) -> Option<Slide> {
    let ways = ways_in(state).ok()?;
    Some(Slide::new(state.class.with(|class| translated(&class.title)), move || {
        let words = ways.words_on_slide();
        if !ways.can_be_scanned() {
            return view! { <div class="join-words">{words}</div> }.into_any();
        }
        if ways.roles.is_some() {
            let half = |((role, link), side): ((String, String), &str)| {
                let label = t!("link-of-role", role = &role);
                view! { <section><h3>{t!(side, role = role)}</h3><Qr text=link label /></section> }
            };
            let halves = ways.role_links().into_iter().zip(["left-half", "right-half"]).map(half).collect_view();
            return view! { <div class="by-role codes">{halves}</div><div class="caption">{words}</div> }.into_any();
        }
        view! {
            <div class="halves">
                <Qr text=ways.link.clone() label=t!("link-of-class") />
                <div class="points"><p class="big">{t!("scan-to-play")}</p>{words}</div>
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
