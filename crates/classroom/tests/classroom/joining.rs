//! A student learns at the start if their result would not count.

use counteroffer_classroom::{ClassLink, LESSONS, Lesson, Site, is_misnamed};
use counteroffer_fieldwork::StepPlan;
use counteroffer_study::code::BELIEVED;
use counteroffer_study::design::Study;
use serde_json::Value;

const RANDOM: u64 = 0x9E37_79B9_7F4A_7C15;

/// Gives the study that a student would play without being warned.
fn joined(typed: &str) -> Option<Study> {
    ClassLink::typed(typed).ok()?.unchecked_study().ok().filter(|study| !is_misnamed(study))
}

fn mistypings(name: &str) -> Vec<String> {
    let mut all = Vec::new();
    for place in 0..name.len() {
        let (before, after) = (&name[..place], &name[place + 1..]);
        let letter = &name[place..=place];
        all.extend(["", "x", "1", &letter.repeat(2)].map(|typed| format!("{before}{typed}{after}")));
        all.extend(after.get(..1).map(|next| format!("{before}{next}{letter}{}", &after[1..])));
    }
    all.retain(|typed| typed != name && !typed.contains("--"));
    all
}

#[test]
fn a_mistyped_name_is_caught_on_joining() {
    for lesson in LESSONS {
        let link = ClassLink::start(lesson.newest(None), RANDOM);
        let name = link.name_to_join_by().unwrap();
        for typed in [name.to_uppercase(), format!(" {} ", name.replace('-', " ")), name.replace('-', "\u{2013}")] {
            assert_eq!(joined(&typed), link.study().ok(), "{typed}");
        }
        for typed in mistypings(&name) {
            assert!(joined(&typed).is_none(), "{typed} for {name}");
        }
    }
}

#[test]
fn a_class_of_one_group_is_joined_by_its_name() {
    for lesson in LESSONS {
        for group in lesson.newest(None)["conditions"].as_array().unwrap() {
            let link = ClassLink::start(lesson.newest(group["name"].as_str()), RANDOM);
            let study = joined(&link.name_to_join_by().unwrap()).unwrap();
            assert_eq!(study.source["conditions"], Value::Array(vec![group.clone()]));
            assert_eq!(study.source["steps"], lesson.newest(None)["steps"]);
            assert_eq!(Ok(study), link.study());
        }
    }
}

#[test]
fn an_adapted_class_has_no_name_and_only_its_whole_link_opens() {
    let mut source = Lesson::called("pie").unwrap().newest(None);
    source["title"] = "Econ 101".into();
    let link = ClassLink::start(source, RANDOM);
    assert_eq!(link.name_to_join_by(), None);
    assert_eq!(joined(&link.name()), None);
    assert_eq!(joined(&format!("https://example.org/#/study/?{}", link.query())).unwrap().design.title, "Econ 101");
}

#[test]
fn a_name_without_a_checksum_opens_the_first_edition() {
    for lesson in LESSONS {
        for tag in ["a", "v1", "k3f9a", "2k3f9", "lastweek", "econ101", "20270114"] {
            let name = format!("{}-{tag}", lesson.id);
            let mut source = lesson.source();
            source["name"] = name.clone().into();
            assert_eq!(joined(&name).unwrap().source, source);
        }
    }
}

/// The reveal says which kind of agent it was.
#[test]
fn no_new_class_sees_a_reveal_before_it_is_asked_whether_it_believed() {
    for lesson in LESSONS {
        let design = ClassLink::start(lesson.newest(None), RANDOM).study().unwrap().design;
        let mut has_seen_a_reveal = false;
        for scheduled in design.schedule(&design.arms()[0]) {
            let Some(step_plan) = StepPlan::at(&scheduled).map(Result::unwrap) else { continue };
            let asks = scheduled.step.kind.questions().iter().any(|question| question.id == BELIEVED);
            for _ in 0..step_plan.count {
                assert!(!(asks && has_seen_a_reveal), "{}", lesson.id);
                has_seen_a_reveal |= step_plan.shows_reveal();
            }
        }
    }
}

#[test]
fn a_sites_address_is_read_as_people_type_it() {
    for (typed, page) in [
        (" example.org ", "https://example.org/"),
        ("www.example.org/my games/", "https://www.example.org/my%20games/"),
        ("HTTPS://example.org/c/index.html?from=mail#/teach", "https://example.org/c/index.html"),
        ("http://example.org:8000", "http://example.org:8000/"),
        ("192.168.1.20:8080", "http://192.168.1.20:8080/"),
        ("file:///C:/Users/Kim/counteroffer%20(1).html", "./counteroffer%20(1).html"),
    ] {
        assert_eq!(Site::read(typed).unwrap().page(), page);
    }
    for typed in [
        "",
        "our site",
        "https//example.org",
        "https:/example.org",
        "ftp://example.org",
        "javascript:alert(1)",
        "C:\\a.html",
    ] {
        assert!(Site::read(typed).is_err(), "{typed}");
    }
}
