use counteroffer_agents::Playable;
use counteroffer_driver::{Match, Plan};
use counteroffer_engine::multi_issue::MultiIssue;
use counteroffer_engine::{Ending, Seed};

#[test]
fn every_pairing_bargains_legally_and_only_the_draft_agent_may_go_below_its_batna() {
    let ids = Vec::from_iter(MultiIssue::AGENTS.iter().map(|profile| profile.id));
    for pair in ids.iter().flat_map(|&first| ids.iter().map(move |&second| [first, second])) {
        let mut deals = 0;
        for settings in [
            "series=shuffled",
            "series=random seconds=0",
            "series=random issues=1 units=1 seconds=20",
            "series=random issues=7 units=20",
            "table=issue,units,you,them\nA,3,0,0\nB,2,4,4\nC,5,4,0\nBATNA,,20,5",
        ] {
            let settings = settings.split(' ').map(|pair| counteroffer_engine::setting::pair(pair).unwrap()).collect();
            let plan =
                Plan { agents: pair.map(|id| id.parse().unwrap()).into(), seed: Seed(2), warm_up: None, settings };
            let mut series = Match::<MultiIssue>::new(&plan, || ()).unwrap();
            for _ in 0..3 {
                let record = series.next_game(None).unwrap_or_else(|fault| panic!("{plan:?}: {fault}")).into_record();
                let outcome = record.replay().unwrap().outcome().unwrap();
                assert!(pair.iter().zip(outcome.gains).all(|(&id, gain)| gain >= 0 || id == "draft"), "{plan:?}");
                deals += usize::from(outcome.ending == Ending::Agreement);
            }
        }
        let least = if pair.contains(&"trickster") || pair.contains(&"scripted") {
            0
        } else if pair == ["draft"; 2] {
            1
        } else {
            8
        };
        assert!(deals >= least, "{pair:?} made {deals} deals in 15 games");
    }
}
