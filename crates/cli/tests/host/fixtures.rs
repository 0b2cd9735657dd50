//! A database of version 1, which was frozen in the middle of its games, must open whole in every later release.

use counteroffer_host::client::Player;
use counteroffer_messages::player::Join;
use counteroffer_messages::screen::Page;
use counteroffer_study::design::ExitReason;
use serde_json::Value;

use crate::people::Person;
use crate::process::Host;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

#[tokio::test]
async fn a_database_of_version_1_opens_and_its_games_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("counteroffer-data");
    std::fs::create_dir(&data).unwrap();
    std::fs::copy(format!("{FIXTURES}/host-v1.sqlite"), data.join("counteroffer.sqlite")).unwrap();
    let about: Value = std::fs::read_to_string(format!("{FIXTURES}/host-v1.json")).unwrap().parse().unwrap();
    let mut host = Host::start_in(folder, &[]);
    host.key = about["key"].as_str().unwrap().into();

    let endings = host.sessions(about["study"].as_str().unwrap()).into_iter().map(|it| it.header.study.unwrap().ending);
    let (complete, withdrawn) = (Some(ExitReason::Complete), Some(ExitReason::Withdrawn));
    let mut endings = Vec::from_iter(endings);
    endings.sort_by_key(|ending| ending.map(|reason| reason as u8));
    assert_eq!(endings, [None, None, complete, withdrawn]);
    for room in ["study", "friends"] {
        let resume = |place: usize| {
            let token = about["tokens"][room][place].as_str().unwrap().into();
            Person::arrive(&host.address, Join { token, ..Player::newcomer(about[room].as_str().unwrap(), None) })
        };
        let (mut first, mut second) = (resume(0).await, resume(1).await);
        assert_eq!(first.lines[0].text, "Frozen in the middle.");
        let is_over = |it: &Player| matches!(it.page(), Some(Page::Over { .. }));
        tokio::join!(first.play_until(is_over), second.play_until(is_over));
    }
}
