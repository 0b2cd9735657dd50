//! What a room is opened from, and the plan of each series in it.

use std::sync::Arc;

use counteroffer_agents::{AgentSpec, Remote};
use counteroffer_driver::program::messages::TextConsent;
use counteroffer_driver::{ForPeople, PlayLink, RemoteSeats, SeriesPlan};
use counteroffer_engine::{GameKind, Seed, with_game};
use counteroffer_fieldwork::StepPlan;
use counteroffer_log::SeatChoice;
use counteroffer_messages::player::{Invitation, RoomKind};
use counteroffer_study::design::{Design, RemoteRules, ScheduledStep, Setup, Sink, StepType, Study};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Friends play this many games at most, since each reveal holds those before it.
const MOST_FRIENDLY_GAMES: u32 = 100;
const MOST_QUERY_BYTES: usize = 16_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The seed draws any mystery opponents.
    Friends(Invitation, Seed),
    /// This is a study's file. A lesson's makes a class.
    Study(Value),
}

/// A source that has been checked.
pub(crate) enum Activity {
    Friends { plan: Arc<GroupPlan>, query: String },
    Study(Arc<Study>),
}

impl Source {
    /// The error names each place that is wrong, one on a line.
    pub(crate) fn checked(&self) -> Result<Activity, String> {
        match self {
            Self::Friends(Invitation { game, query }, seed) => {
                if query.len() > MOST_QUERY_BYTES {
                    return Err(format!("the link is longer than {MOST_QUERY_BYTES} characters"));
                }
                let link = PlayLink::parse(game, query)?;
                let plan = with_game!(link.game, G => GroupPlan::of_link::<G>(&link, *seed))?;
                Ok(Activity::Friends { plan: plan.into(), query: query.clone() })
            }
            Self::Study(source) => {
                let lines = |problems: Vec<_>| Vec::from_iter(problems.iter().map(ToString::to_string)).join("\n");
                let study = counteroffer_fieldwork::from_source(source.clone()).map_err(lines)?;
                check_features(&study.design)?;
                match study.design.sinks.iter().position(|sink| matches!(sink, Sink::Jatos {} | Sink::Qualtrics(_))) {
                    Some(place) => Err(format!(
                        "sinks[{place}]: a study on a host cannot run inside JATOS or a survey; remove this sink, and \
                         link to the study from there"
                    )),
                    None => Ok(Activity::Study(study.into())),
                }
            }
        }
    }
}

fn check_features(design: &Design) -> Result<(), String> {
    for scheduled in design.arms().iter().flat_map(|arm| design.schedule(arm)) {
        if let Some(key) = scheduled.games().and_then(|(_, setup)| setup.feature_of_free_play()) {
            return Err(format!("steps[{}].{key}: a study on a host cannot have this; turn it off", scheduled.place));
        }
    }
    Ok(())
}

impl Activity {
    pub fn kind(&self) -> RoomKind {
        match self {
            Self::Friends { .. } => RoomKind::Friends,
            Self::Study(study) if study.design.is_lesson() => RoomKind::Class,
            Self::Study(_) => RoomKind::Study,
        }
    }

    pub fn study(&self) -> Option<&Arc<Study>> {
        if let Self::Study(study) = self { Some(study) } else { None }
    }
}

/// Names a step of games under one condition. Only people who are at the same one are grouped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct StepKey {
    /// The step's place in the study.
    pub place: usize,
    pub condition: Option<usize>,
    /// The count of its earlier repeats, if each has new scenarios.
    pub repeat: usize,
}

impl StepKey {
    pub fn of(scheduled: &ScheduledStep) -> Option<Self> {
        scheduled.step.kind.game()?;
        let has_new_scenarios = scheduled.games().is_some_and(|(_, setup)| setup.new_scenarios == Some(true));
        let repeat = if has_new_scenarios { scheduled.repeat } else { 0 };
        Some(Self { place: scheduled.place, condition: scheduled.condition.map(|(place, _)| place), repeat })
    }
}

/// All that the groups of one step or one link have in common.
pub(crate) struct GroupPlan {
    pub game: GameKind,
    pub series: SeriesPlan,
    pub remote: RemoteSeats,
    /// A link and a tutorial have none.
    setup: Option<Setup>,
    pub rules: RemoteRules,
    pub step_type: Option<StepType>,
    /// Without a seed from the link or the study, each game is dealt from a secret key.
    pub has_dealing_seed: bool,
    pub mystery_players: Vec<u8>,
    pub text_consent: TextConsent,
}

impl GroupPlan {
    fn of_link<G: ForPeople>(link: &PlayLink, seed: Seed) -> Result<Self, String> {
        let mut series = link.with_stand_ins::<G>()?.plan::<G>(link.seed.unwrap_or(seed));
        if !link.tutorial {
            if !link.needs_host() {
                return Err("the link has no remote seat, so it needs no host".into());
            }
            series.games = link.games.map(|games| games.min(MOST_FRIENDLY_GAMES));
            // A coach would be an unseen help against a friend.
            series.allowed.hints = RemoteSeats::of(&link.agents).people() == 1;
        }
        Ok(Self {
            game: link.game,
            series,
            remote: RemoteSeats::of(&link.agents),
            setup: None,
            rules: RemoteRules::default(),
            step_type: link.tutorial.then_some(StepType::Tutorial),
            has_dealing_seed: link.seed.is_some(),
            mystery_players: link.mystery_players(),
            text_consent: TextConsent::NotAsked,
        })
    }

    /// `None` for a step without a game.
    pub fn of_step(design: &Design, scheduled: &ScheduledStep) -> Option<Self> {
        let game = scheduled.step.kind.game()?;
        let Some(step) = StepPlan::at(scheduled) else {
            return with_game!(game, G => Self::of_link::<G>(&PlayLink::tutorial(game), Seed(0))).ok();
        };
        let step = step.ok()?;
        let text_consent = match step.setup.remote.text_goes_to {
            _ if !design.has_step(StepType::Consent) => TextConsent::NotAsked,
            Some(_) => TextConsent::Given,
            None => TextConsent::NotGiven,
        };
        Some(Self {
            game,
            series: step.series(Seed(0), 0),
            rules: step.setup.remote.clone(),
            step_type: Some(scheduled.step.kind.step_type()),
            has_dealing_seed: step.setup.seed.is_some(),
            mystery_players: Vec::new(),
            text_consent,
            remote: step.remote,
            setup: Some(step.setup),
        })
    }

    /// The series of a group that plays `count` of the step's games, from the one with the number `first`.
    pub fn series_from(&self, first: u32, count: Option<u32>, agents_seed: Seed) -> SeriesPlan {
        let mut series = SeriesPlan { games: count, ..self.series.clone() }.skipping(first);
        if count == Some(1) {
            series.seat = SeatChoice::Fixed(self.series.first_players_seat(first));
        }
        // The tutorial's guide is written for the moves that its own seed gives.
        if self.step_type != Some(StepType::Tutorial) {
            series.agents_seed = agents_seed;
        }
        series
    }

    pub fn is_played_out(&self, games_begun: u32, count: Option<u32>) -> bool {
        games_begun >= count.unwrap_or(MOST_FRIENDLY_GAMES)
    }

    pub fn players(&self) -> u8 {
        self.series.lineup.seats() as u8
    }

    /// Says whether the plan wants a person as this player.
    pub fn is_person(&self, player: u8) -> bool {
        player == 0 || self.remote.of_player(player) == Some(&Remote::Person)
    }

    /// The agent that is this player, or that stands in for them. Player 0 has none in a game without remote seats.
    pub fn agent_in<'a>(&self, series: &'a SeriesPlan, player: u8) -> Option<&'a AgentSpec> {
        let player = if player == 0 { self.remote.first_player()? } else { player };
        series.lineup.agents.get(usize::from(player) - 1)
    }

    pub fn shows_reveal(&self) -> bool {
        self.setup.as_ref().is_none_or(|setup| setup.reveal != Some(false))
    }

    /// Every partner is presented as a person.
    pub fn hides_agents(&self) -> bool {
        self.setup.as_ref().is_some_and(|setup| setup.as_person == Some(true))
    }

    /// Says whether the games count, and neither a seed nor a list of scenarios fixes them.
    pub fn deals_at_random(&self) -> bool {
        let is_open = |setup: &Setup| setup.seed.is_none() && setup.scenarios.is_none();
        self.step_type == Some(StepType::Games) && self.setup.as_ref().is_some_and(is_open)
    }

    pub fn allows_typing(&self) -> bool {
        !self.remote.is_empty() && self.rules.allows_typing(self.series.allowed.chat)
    }

    /// The name and the face that the study gives a person's partner, by that partner's place among the others.
    pub fn looks(&self, place: usize) -> [Option<String>; 2] {
        let lists = self.setup.as_ref().map(|setup| [&setup.names, &setup.faces]);
        [0, 1].map(|which| lists?[which].as_ref()?.get(place).cloned())
    }
}
