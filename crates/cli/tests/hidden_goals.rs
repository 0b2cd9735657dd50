mod desk;

use desk::Desk;
use serde_json::Value;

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
    let desk = Desk::new();
    for id in AGENTS {
        let agent = if id == "random" { format!("{id}:moods=true") } else { format!("{id}:recover=true:moods=true") };
        for (seat, agents) in [format!("{agent},random"), format!("random,{agent}")].into_iter().enumerate() {
            let options = "--games 3 --seed 3 --set boards=both-gain --out games.json";
            desk.expect(&format!("match hidden-goals --agents {agents} {options}"), 0, "3 games");
            desk.expect("verify games.json", 0, "3 games\n1 session verified");
            let session: Value = serde_json::from_str(&desk.read("games.json")).unwrap();
            for game in session["games"].as_array().unwrap() {
                assert!(game["seats"][seat]["agent"].as_str().unwrap().starts_with(&agent), "{agents}");
                assert!(game["outcome"].is_object(), "{agents}");
            }
        }
    }
}
