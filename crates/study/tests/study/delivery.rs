use counteroffer_log::Timestamp;
use counteroffer_study::delivery::{self, Carrier, Undelivered};
use counteroffer_study::design::{ExitReason, Study};
use counteroffer_study::{Session, address, pack};
use serde_json::{Value, json};

fn study(more: Value) -> Study {
    let mut source = json!({
        "format": "counteroffer-study", "version": 1, "name": "pilot", "title": "A pilot",
        "steps": [{ "id": "finish", "type": "finish", "text": "Thanks" }],
    });
    source.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    Study::from_source(source).unwrap()
}

#[test]
fn only_https_and_loopback_are_addresses() {
    for (good, origin) in [
        ("https://Example.org/a?b#c", "https://example.org"),
        ("HTTPS://example.org:8443", "https://example.org:8443"),
        ("http://127.0.0.1:9/x", "http://127.0.0.1:9"),
        ("http://[::1]/", "http://[::1]"),
    ] {
        assert_eq!(address::origin(good).as_deref(), Ok(origin));
    }
    for bad in [
        "javascript:alert(1)//https://",
        "data:text/html,x",
        "//example.org",
        "http://example.org",
        "http://localhost.example.org",
        "http://localhost:80@example.org",
        "https://example.org@example.com",
        "https://example.org\\@example.com",
        "https://{id}.example.org",
        " https://example.org",
        "https://",
    ] {
        assert!(address::origin(bad).is_err(), "{bad}");
    }
}

#[test]
fn a_file_counts_as_saved_only_on_a_sinks_own_word() {
    let sinks =
        json!([{ "type": "datapipe", "experiment": "x" }, { "type": "post", "address": "https://example.org" }]);
    let sinks = study(json!({ "sinks": sinks })).design.sinks;
    for (status, body, expected) in [
        (201, r#"{"message":"Success"}"#, ["saved", "saved"]),
        (202, "{}", ["saved", "saved"]),
        (200, "ok", ["again", "saved"]),
        (200, "\n<html>", ["again", "again"]),
        (200, r#"{"error":"full"}"#, ["again", "again"]),
        (302, "", ["again", "again"]),
        (400, r#"{"error":"OSF_FILE_EXISTS"}"#, ["saved", "mend"]),
        (400, r#"{"error":"METADATA_ERROR"}"#, ["saved", "mend"]),
        (429, "Rate exceeded.", ["again", "again"]),
        (400, r#"{"error":"EXPERIMENT_NOT_FOUND"}"#, ["mend", "mend"]),
        (400, r#"{"error":"DATA_COLLECTION_NOT_ACTIVE"}"#, ["mend", "mend"]),
        (400, r#"{"error":"OSF_UPLOAD_ERROR"}"#, ["again", "mend"]),
        (202, r#"{"error":null,"message":"Success"}"#, ["saved", "saved"]),
        (204, "", ["again", "saved"]),
        (408, "{}", ["again", "again"]),
        (500, r#"{"error":"UPLOAD_EXCEPTION"}"#, ["again", "again"]),
        (429, "{}", ["again", "again"]),
        (500, "{}", ["again", "again"]),
    ] {
        let verdicts = [0, 1].map(|sink| match sinks[sink].judge(status, body) {
            Ok(()) => "saved",
            Err(Undelivered::Passing(_)) => "again",
            Err(Undelivered::SetUp(_)) => "mend",
        });
        assert_eq!(verdicts, expected, "{status} {body}");
    }
}

#[test]
fn an_id_stays_text_in_the_return_address() {
    let study = study(json!({
        "recruitment": { "source": "prolific" },
        "endings": { "complete": { "code": "A B" }, "withdrawn": { "address": "https://example.org/?survey_code=XXXX&c={code}" } },
    }));
    let back = |ending| {
        let mut session = Session::test_file(&study, "s1".into(), Timestamp::default());
        let own = session.header.study.as_mut().unwrap();
        (own.participant, own.ending) = (Some("a&b={code}#".into()), Some(ending));
        session.return_address(&study.design)
    };
    assert_eq!(back(ExitReason::Complete).unwrap(), "https://app.prolific.com/submissions/complete?cc=A%20B");
    assert_eq!(back(ExitReason::Withdrawn).unwrap(), "https://example.org/?survey_code=a%26b%3D%7Bcode%7D%23&c=");
    assert_eq!(back(ExitReason::NoConsent), None);
}

#[test]
fn a_link_keeps_the_recruiters_placeholders_which_are_no_ids() {
    let study = study(json!({ "recruitment": { "source": "sona" }, "conditions": [{ "name": "task" }] }));
    assert_eq!(
        delivery::link(&study, "https://example.org/a/", Carrier::File("pilot.json"), Some("task")),
        "https://example.org/a/?id=%SURVEY_CODE%&condition=1#/study?file=pilot.json"
    );
    for unreplaced in ["%SURVEY_CODE%", "{{%PROLIFIC_PID%}}", "${e://Field/ResponseID}", " "] {
        assert_eq!(delivery::usable_id(unreplaced), None);
    }
    for elsewhere in ["../a.json", "/a.json", "https://example.org/a.json", "a.js"] {
        assert!(!delivery::is_file_name(elsewhere), "{elsewhere}");
    }
}

#[test]
fn a_completion_code_is_trimmed_or_taken_from_prolifics_address() {
    for pasted in [
        "C1A2 ",
        "\u{a0}C1A2\u{200b}\n",
        "https://app.prolific.com/submissions/complete?cc=C1A2",
        " app.prolific.co/submissions/complete/?a=b&cc=C1A2%20#end ",
    ] {
        let study =
            study(json!({ "recruitment": { "source": "prolific" }, "endings": { "complete": { "code": pasted } } }));
        let back = Session::test_file(&study, "s1".into(), Timestamp::default()).return_address(&study.design);
        assert_eq!(back.unwrap(), "https://app.prolific.com/submissions/complete?cc=C1A2");
        assert_eq!(study.source["endings"]["complete"]["code"], pasted);
    }
    let study = study(json!({ "endings": { "complete": { "address": " https://example.org/back " } } }));
    assert_eq!(study.design.endings.complete.address.unwrap(), "https://example.org/back");
}

#[test]
fn without_consent_a_return_address_holds_only_the_code_and_the_recruiters_id() {
    let exit = json!({ "code": "NO", "address": "https://example.org/?{id},{code},{session}{condition}{points}{bonus}{summary}" });
    let endings = json!({ "no_consent": exit, "unusable_device": exit });
    let study = study(json!({ "endings": endings, "bonus": { "per_point": 1 } }));
    for ending in [ExitReason::NoConsent, ExitReason::UnusableDevice] {
        let mut session = Session::test_file(&study, "s1".into(), Timestamp::default());
        let own = session.header.study.as_mut().unwrap();
        own.participant = Some("p1".into());
        own.ending = Some(ending);
        assert_eq!(session.return_address(&study.design).unwrap(), "https://example.org/?p1,NO,");
    }
    assert!(study.design.receiving_hosts("").is_empty());
}

#[test]
fn only_a_study_that_sends_to_jatos_may_be_packed_for_it() {
    assert!(pack::check_for_jatos(&study(json!({ "sinks": [{ "type": "download" }] }))).is_err());
    assert!(pack::check_for_jatos(&study(json!({ "sinks": [{ "type": "jatos" }] }))).is_ok());
}
