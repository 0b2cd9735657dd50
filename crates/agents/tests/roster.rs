//! What must hold of every agent's declaration. A new agent is checked here without being named.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use counteroffer_agents::{AgentSpec, Playable, Profile, Start};
use counteroffer_engine::{GameKind, with_game};

fn ids(game: GameKind, has_fact: impl Fn(&Profile) -> bool) -> Vec<&'static str> {
    Profile::of_game(game).iter().filter(|profile| has_fact(profile)).map(|profile| profile.id).collect()
}

#[test]
fn every_agent_is_built_from_its_listed_defaults() {
    for game in GameKind::ALL {
        for profile in Profile::of_game(game) {
            let plain = AgentSpec::plain(profile.id);
            let defaults = profile.parameters.iter().filter(|parameter| !parameter.default.is_empty());
            let spelled_out = defaults.fold(plain.clone(), |spec, parameter| spec.or(parameter.key, parameter.default));
            with_game!(game, G => {
                let config = |spec| format!("{:?}", G::recipe(spec).unwrap());
                assert_eq!(config(&spelled_out), config(&plain));
                assert!(G::agent(&G::before_a_person(plain.clone(), true), Start::Trained).is_ok(), "{plain}");
            });
        }
    }
}

#[test]
fn ids_and_keys_can_be_written_in_a_link_and_are_not_repeated() {
    for game in GameKind::ALL {
        let all = ids(game, |_| true);
        assert_eq!(BTreeSet::from_iter(&all).len(), all.len(), "{game} has an id twice");
        for profile in Profile::of_game(game) {
            let keys = BTreeSet::from_iter(profile.parameters.iter().map(|parameter| parameter.key));
            assert_eq!(keys.len(), profile.parameters.len(), "{} has a key twice", profile.id);
            for name in keys.into_iter().chain([profile.id]) {
                let is_plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
                assert!(name.chars().all(is_plain), "{name} may have only small letters, digits and hyphens");
            }
            assert!(!["exec", "mystery", "person"].contains(&profile.id), "the id {} is reserved", profile.id);
            assert_eq!(Profile::find(profile.id).unwrap().appearance, profile.appearance, "{}", profile.id);
        }
    }
}

#[test]
fn an_honest_twin_is_an_agent_that_needs_no_twin() {
    for game in GameKind::ALL {
        for id in ids(game, |profile| profile.honest_twin.is_some()) {
            with_game!(game, G => {
                let twin = G::honest_twin(&AgentSpec::plain(id)).unwrap();
                assert!(G::recipe(&twin).is_ok(), "{twin}");
                assert_eq!(G::honest_twin(&twin), None);
                assert!(!G::TRUSTWORTHY.contains(&id), "{id}");
            });
        }
    }
}

#[test]
fn released_links_draw_the_same_mystery_opponents() {
    let mysteries = |game| ids(game, |profile| profile.may_be_mystery).join(" ");
    assert_eq!(mysteries(GameKind::HiddenGoals), "tom0 tom1-honest tom1-misleading tom2-honest tom2-lying");
    assert_eq!(mysteries(GameKind::OneShot), "social nash-equilibrium nash-bargaining");
    assert_eq!(
        mysteries(GameKind::Promises),
        "multi-personality personality-ll personality-lm personality-lh personality-mm personality-mh personality-hm \
         personality-hh"
    );
    assert_eq!(mysteries(GameKind::MultiIssue), "builder competitor bluffer favor-trader");
}

#[test]
fn released_agents_keep_their_faces_and_their_order_in_the_gallery() {
    let released = include_str!("released-faces.txt").lines();
    let faces = Profile::gallery()
        .into_iter()
        .map(|profile| format!("{} {} {}", profile.id, profile.appearance.hue, profile.appearance.hair));
    let kept = Vec::from_iter(faces.filter(|face| released.clone().any(|line| line == face)));
    assert_eq!(kept, Vec::from_iter(released));
}

/// `cargo fmt` does not find these files, because the build script declares their modules.
#[test]
fn the_agents_files_are_formatted() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = GameKind::ALL.map(|game| source.join(game.id().replace('-', "_")).join("agents"));
    let files = folders.iter().flat_map(|folder| folder.read_dir().unwrap()).map(|file| file.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    let output = Command::new("rustfmt").arg("--check").args(files).output().unwrap();
    let complaints = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{complaints}\nRun: rustfmt crates/agents/src/*/agents/*.rs");
}
