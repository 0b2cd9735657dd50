//! An agent that takes a seat is told of moves that it did not choose.

use counteroffer_agents::Playable;
use counteroffer_engine::promises::Form;
use counteroffer_engine::{GameKind, with_game};
use counteroffer_messages::organizer::Command;
use counteroffer_study::design::ExitReason;
use serde_json::json;

use crate::owner::{Owner, study};

#[test]
fn every_agent_plays_on_from_either_seat_after_random_moves() {
    for game in GameKind::ALL {
        for profile in with_game!(game, G => G::AGENTS) {
            let mut setup =
                json!({ "agents": ["remote"], "count": 2, "reveal": false, "remote": { "stand_in": profile.id } });
            if game == GameKind::Promises {
                setup["settings"] = json!({ "form": profile.only_form.unwrap_or(Form::Group) });
            }
            if profile.id == "scripted" {
                let (offers, settings) = match game {
                    GameKind::Contract => ("9000/9500", json!({ "case": "used-car" })),
                    _ => {
                        ("3|3/2|2", json!({ "table": "issue,units,your value,their value\nlamps,4,1,3\ndesks,4,3,1" }))
                    }
                };
                setup["remote"]["stand_in"] = format!("scripted:offers={offers}").into();
                setup["settings"] = settings;
            }
            let mut after_a_move = 0;
            for (seed, rounds, player) in [(1, 1, 0), (2, 1, 1), (3, 2, 0), (4, 3, 1), (5, 6, 0), (6, 0, 1)] {
                let mut owner = Owner::open(study(game, setup.clone()), 2, seed);
                (0..rounds).for_each(|_| owner.play_a_round());
                owner.room.command(Command::Replace { group: 0, player }).unwrap();
                owner.settle();
                owner.play_to_the_end();

                let what = format!("{} in {game}, with seed {seed}", profile.id);
                assert_eq!(owner.room.monitor().notes, [""; 0], "{what}");
                let sessions = owner.sessions();
                let has_completed = |it: &&counteroffer_study::Session| {
                    it.header.study.as_ref().unwrap().ending == Some(ExitReason::Complete)
                };
                let stayer = sessions.iter().find(has_completed).expect(&what);
                assert_eq!(stayer.finished_games(), 2, "{what}");
                let takeovers = stayer.games.iter().flat_map(|game| &game.hosted().unwrap().takeovers);
                after_a_move += takeovers.filter(|takeover| takeover.after > 0).count();
            }
            // A game of One Shot is over within one round.
            assert!(after_a_move > 0 || game == GameKind::OneShot, "{} in {game}", profile.id);
        }
    }
}
