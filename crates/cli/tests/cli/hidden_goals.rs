use serde_json::Value;

use crate::test_folder::TestFolder;

const AGENTS: [&str; 9] = [
    "tom0",
    "tom1-honest",
    "tom1-misleading",
    "tom2-honest",
    "tom2-lying",
    "tom0-silent",
    "tom1-silent",
    "tom2-silent",
    "random",
];

/// The random agent stands for a person, who may make any offer and name any goal.
#[test]
fn each_agent_finishes_games_from_either_seat_as_a_link_sets_it_up() {
    let dir = TestFolder::new();
    for id in AGENTS {
        let agent = if id == "random" { format!("{id}:moods=true") } else { format!("{id}:recover=true:moods=true") };
        for (seat, agents) in [format!("{agent},random"), format!("random,{agent}")].into_iter().enumerate() {
            let options = "--games 3 --seed 3 --set boards=both-gain --out games.json";
            dir.expect(&format!("match hidden-goals --agents {agents} {options}"), 0, "3 games");
            dir.expect("verify games.json", 0, "3 games\n1 session verified");
            let session: Value = serde_json::from_str(&dir.read("games.json")).unwrap();
            for game in session["games"].as_array().unwrap() {
                assert!(game["seats"][seat]["agent"].as_str().unwrap().starts_with(&agent), "{agents}");
                assert!(game["outcome"].is_object(), "{agents}");
            }
        }
    }
}
