mod case_tables;
mod contract;
mod contract_analysis;
mod every_game;
mod hidden_goals;
mod multi_issue;
mod one_shot;
mod pareto;
mod payoff_tables;
mod promises;
mod referee;
mod settings;
mod trails;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
