//! How games are set up, and how a condition changes that.

use std::collections::BTreeMap;

use counteroffer_engine::Seed;
use counteroffer_log::SeatChoice;
use serde_json::Value;

use super::shape::{Shape, Text, record};
use super::steps::{LINE, NAME};
use super::{RemoteRules, Script};

pub const MOST_GAMES: u32 = 200;

record! {
    /// What it leaves out comes from the step, and then from the defaults.
    Setup {
        agents: Option<Vec<String>> = null
            => Shape::List { noun: "agent", item: &Shape::Text(Text::Agent), count: 1..=3 },
            "Agents", "An id with any parameters, as in tom2-lying:learning-rate=0.3. Promises takes up to three. On a host, remote is another participant.";
        count: Option<u32> = null => Shape::Whole(1..=MOST_GAMES as i64),
            "Number of games", "The default is 1, or the length of the series or of the fixed scenarios.";
        seat: Option<SeatChoice> = null => Shape::Word(&[
                ("first", "First (the proposer)"),
                ("second", "Second (the responder)"),
                ("third", "Third"),
                ("fourth", "Fourth"),
                ("alternate", "Alternate"),
            ]),
            "The participant's seat", "The default is the first. In Contract the seat is the role.";
        seed: Option<Seed> = null => Shape::Text(Text::Seed),
            "Seed", "With a seed, everyone gets the same scenarios. Without, each participant gets their own.";
        new_scenarios: Option<bool> = null => Shape::Switch,
            "New scenarios in each repeat", "With a seed or fixed scenarios, a repeated step otherwise plays the same ones.";
        reveal: Option<bool> = null => Shape::Switch,
            "Show the reveal", "The default is yes. Otherwise only the participant's own score shows.";
        path_finder: Option<bool> = null => Shape::Switch, "Path finder", "The default is yes.";
        hints: Option<bool> = null => Shape::Switch,
            "Hints", "A coach that suggests moves, and names the costliest in the reveal. The default is no.";
        goal_messages: Option<bool> = null => Shape::Switch,
            "Goal messages", "The default is yes. Without them, Hidden Goals needs a silent agent.";
        chat: Option<bool> = null => Shape::Switch, "Chat", "Phrases, emoticons and remarks. The default is yes.";
        delay_ms: Option<u32> = null => Shape::Whole(0..=60_000),
            "The agents' delay", "In milliseconds. The default is 1200, or 0 if a script has delays.";
        names: Option<Vec<String>> = null => Shape::List { noun: "name", item: &LINE, count: 1..=3 },
            "The agents' names", "";
        faces: Option<Vec<String>> = null => Shape::List { noun: "face", item: &Shape::Text(Text::Face), count: 1..=3 },
            "The agents' faces", "Each is the name of one of your pictures, or the id of the agent whose face is worn.";
        as_person: Option<bool> = null => Shape::Switch,
            "Presented as a person", "Your text says that the agent is a person. It needs a debrief, and no reveal.";
        drawn_faces: Option<bool> = null => Shape::Switch,
            "Drawn faces", "The agents are drawn as people, as in free play. The default is the plain faces.";
        voices: Option<bool> = null => Shape::Switch,
            "Voices", "The agents greet, answer and remark in words of their own, as in free play. The default is no.";
        bet: Option<bool> = null => Shape::Switch,
            "A bet after each game", "One question about the opponent, which is logged as right or wrong. The default is no.";
        stars: Option<bool> = null => Shape::Switch,
            "Stars after each game", "The participant's gain beside what the coach gains. The default is no.";
        settings: BTreeMap<String, String> = {} => Shape::Settings,
            "The game's settings", "Time limits, points, the presentation and how scenarios are dealt.";
        scenarios: Option<Vec<Value>> = null
            => Shape::List { noun: "scenario", item: &Shape::Object, count: 1..=MOST_GAMES as usize },
            "Fixed scenarios", "Played in turn, in place of dealt ones. Each is as in a session file.";
        script: Script = {} => Shape::Record(Script::FIELDS),
            "Script", "What the agent scripted does in each round, in Contract or Multi-Issue.";
        remote: RemoteRules = {} => Shape::Record(RemoteRules::FIELDS), "Other participants", "For the seats of remote, on a host.";
    }
}

record! {
    Condition {
        name: String => NAME, "Name", "Names it in the data.";
        changes: Vec<Change> = []
            => Shape::List { noun: "change", item: &Shape::Record(Change::FIELDS), count: 0..=super::MOST_STEPS },
            "Changes", "";
        values: Vec<TextValue> = []
            => Shape::List { noun: "value", item: &Shape::Record(TextValue::FIELDS), count: 0..=50 },
            "Values for texts", "Texts and questions show one with {{name}}.";
        wording: BTreeMap<String, String> = {} => Shape::Wording,
            "Its own wording", "Replaces words of the game's screens, over the study's own wording.";
    }
    derived {
        /// In a design with factors, this is the place of its level of each.
        levels: Vec<Option<usize>>,
    }
}

record! {
    TextValue {
        name: String => NAME, "Name", "";
        text: String => LINE, "Words", "";
    }
}

record! {
    Change {
        step: Option<String> = null => NAME,
            "Step", "The id of a step of games. With none, it changes all games and practice games.";
        setup: Setup = {} => Shape::Record(Setup::FIELDS), "Set-up", "Only what differs from the step.";
    }
    derived {
        /// This is where the study's file has it.
        pointer: String,
    }
}

impl Setup {
    /// Names the first feature of free play that it switches on. A host has none of them.
    pub fn feature_of_free_play(&self) -> Option<&'static str> {
        let switches =
            [("drawn_faces", self.drawn_faces), ("voices", self.voices), ("bet", self.bet), ("stars", self.stars)];
        switches.into_iter().find(|&(_, switch)| switch == Some(true)).map(|(key, _)| key)
    }

    /// Replaces its own values with whatever `change` gives.
    pub fn changed(mut self, change: &Self) -> Self {
        let change = change.clone();
        self.settings.extend(change.settings);
        Self {
            agents: change.agents.or(self.agents),
            count: change.count.or(self.count),
            seat: change.seat.or(self.seat),
            seed: change.seed.or(self.seed),
            new_scenarios: change.new_scenarios.or(self.new_scenarios),
            reveal: change.reveal.or(self.reveal),
            path_finder: change.path_finder.or(self.path_finder),
            hints: change.hints.or(self.hints),
            goal_messages: change.goal_messages.or(self.goal_messages),
            chat: change.chat.or(self.chat),
            delay_ms: change.delay_ms.or(self.delay_ms),
            names: change.names.or(self.names),
            faces: change.faces.or(self.faces),
            as_person: change.as_person.or(self.as_person),
            drawn_faces: change.drawn_faces.or(self.drawn_faces),
            voices: change.voices.or(self.voices),
            bet: change.bet.or(self.bet),
            stars: change.stars.or(self.stars),
            settings: self.settings,
            scenarios: change.scenarios.or(self.scenarios),
            script: self.script.changed(change.script),
            remote: self.remote.changed(change.remote),
        }
    }
}
