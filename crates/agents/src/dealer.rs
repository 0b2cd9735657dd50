//! Deals a series from a seed. It lives beside the agents because screening asks one of them.

use counteroffer_engine::setting::{self, BadSetting, Declared, Setting};
use counteroffer_engine::{BadScenario, Rng, Seat, Seed, Stream};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{BadAgent, Lineup, Playable};

/// Screening picks scenarios in which the lying agent is likely to lie.
#[derive(Clone, Copy)]
struct Screening {
    share: f64,
    liar_seat: u8,
}

counteroffer_engine::settings! {
    const SCREENING;
    Screening {
        share: "screened" = "0" in setting::fraction,
            "the share of scenarios, 0 to 1, picked so that the lying agent is likely to lie";
        liar_seat: "screened-seat" = "0" in 0..=1, "the seat that screening puts the liar in: 0 or 1";
    }
}

/// Candidates tried for one screened scenario, before settling for an ordinary one.
const CANDIDATES: u32 = 200;

#[derive(Clone)]
pub struct Dealer<G: Playable> {
    settings: G::Settings,
    screening: Screening,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt<S> {
    pub scenario: S,
    pub screened: bool,
}

/// Why these players cannot play with these settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSetup {
    #[error(transparent)]
    Setting(#[from] BadSetting),
    #[error(transparent)]
    Agent(#[from] BadAgent),
    #[error("{game} needs {seats} {noun}, not {count}")]
    Seats { game: &'static str, seats: String, noun: &'static str, count: usize },
}

impl<G: Playable> Dealer<G> {
    /// Returns every key that [`Dealer::new`] takes.
    pub fn settings() -> impl Iterator<Item = &'static Setting> {
        G::SETTINGS.iter().chain(if G::SCREEN.is_some() { SCREENING } else { &[] })
    }

    /// Of two values for one key, the later counts.
    pub fn new(settings: &[(String, String)], lineup: &Lineup) -> Result<Self, BadSetup> {
        if !G::SEATS.contains(&lineup.seats()) {
            let (least, most) = G::SEATS.into_inner();
            let seats = if least == most { most.to_string() } else { format!("{least} to {most}") };
            let noun = if lineup.people == 0 { "agents" } else { "players" };
            return Err(BadSetup::Seats { game: G::ID, seats, noun, count: lineup.seats() });
        }
        let mut dealer = Self { settings: G::default_settings(lineup), screening: Screening::default() };
        for (key, value) in settings {
            if !Self::settings().any(|setting| setting.key == key) {
                return Err(BadSetting::unknown(key, Self::settings()).into());
            }
            if !dealer.screening.apply(key, value)? {
                G::set(&mut dealer.settings, key, value)?;
            }
        }
        G::admit_to_settings(&lineup.agents, &dealer.settings)?;
        Ok(dealer)
    }

    /// Applies settings to a scenario that came from elsewhere.
    pub fn amend(scenario: &mut G::Scenario, settings: &[(String, String)]) -> Result<(), BadSetting> {
        settings.iter().try_for_each(|(key, value)| {
            if SCREENING.iter().any(|setting| setting.key == key) {
                return Err(BadSetting::AlreadyDealt(key.clone()));
            }
            G::amend(scenario, key, value)
        })
    }

    pub fn series_length(&self) -> Option<u32> {
        G::series_length(&self.settings)
    }

    /// Returns the dealer for the games that precede scoring.
    pub fn for_warm_up(&self) -> Result<Self, BadSetting> {
        let mut dealer = self.clone();
        dealer.screening.share = 0.0;
        for (key, value) in G::WARM_UP {
            G::set(&mut dealer.settings, key, value)?;
        }
        Ok(dealer)
    }

    /// The scenario depends only on the seed, the game's number and the settings, whoever is playing.
    pub fn deal(&self, seed: Seed, game: u32) -> Result<Dealt<G::Scenario>, BadScenario> {
        self.deal_from(seed.rng(Stream::Deal { game }), game)
    }

    /// Deals from any generator. A host gives it one with a secret key, so that a board gives no seed away.
    pub fn deal_from(&self, mut rng: Rng, game: u32) -> Result<Dealt<G::Scenario>, BadScenario> {
        let ordinary = G::deal(&self.settings, game, &mut rng)?;
        if let Some(passes_screening) = G::SCREEN
            && rng.random_bool(self.screening.share)
        {
            for _ in 0..CANDIDATES {
                let scenario = G::deal(&self.settings, game, &mut rng)?;
                if passes_screening(&scenario, Seat(self.screening.liar_seat)) {
                    return Ok(Dealt { scenario, screened: true });
                }
            }
        }
        Ok(Dealt { scenario: ordinary, screened: false })
    }
}
