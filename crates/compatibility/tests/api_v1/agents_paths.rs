//! The public paths of `counteroffer-agents` at version 1.

use super::*;

fn _modules_macros_and_aliases() {
    use agents::hidden_goals as _;
    use agents::hidden_goals::tom as _;
    use agents::hidden_goals::tom::ByGoal as _;
    use agents::multi_issue as _;
    use agents::one_shot as _;
    use agents::one_shot::Recipe as _;
    use agents::promises as _;
    use agents::promises::personality as _;
    use agents::promises::personality::decision as _;
    use agents::promises::personality::learning as _;
    use agents::promises::purb as _;
}

fn _functions_and_constants() {
    let _ = |it: agents::hidden_goals::tom::ByGoal| -> [f64; 12] { it };
    let _: usize = agents::one_shot::MOST_TYPES;
    let _: fn(
        &[agents::one_shot::Answer],
        usize,
        &agents::one_shot::FitNumbers,
        &mut engine::Rng,
    ) -> Option<agents::one_shot::Fit> = agents::one_shot::fit;
    let _ = |it: agents::one_shot::Recipe| -> _ { it };
    let _: fn(&engine::promises::View, engine::trails::Chips) -> f64 =
        agents::promises::personality::decision::prospect;
    let _: fn(
        agents::promises::personality::decision::Choice,
        f64,
        agents::promises::personality::Personality,
        agents::promises::personality::learning::Traits,
        &agents::promises::personality::Numbers,
    ) -> f64 = agents::promises::personality::decision::merit;
    {
        fn _f(a: f64, b: impl Iterator<Item = (f64, bool)>, c: &agents::promises::personality::Numbers) {
            let _: f64 = agents::promises::personality::learning::with_testimony(a, b, c);
        }
    }
    let _: fn(
        engine::promises::Deal,
        engine::trails::Chips,
        engine::trails::Chips,
        f64,
        u8,
        &agents::promises::personality::Numbers,
    ) -> f64 = agents::promises::personality::gain;
    let _: fn(
        &engine::promises::View,
        engine::promises::Deal,
        agents::promises::purb::Regard,
        &agents::promises::purb::PurbNumbers,
        &mut engine::Rng,
    ) -> engine::trails::Chips = agents::promises::purb::parcel;
}

fn _hidden_goals_tom_appraisal() {
    let it = any::<agents::hidden_goals::tom::Appraisal>;
    let _: agents::hidden_goals::tom::Verdict = it().verdict;
    let _: f64 = it().best_value;
    let _: Vec<(engine::trails::Chips, Option<engine::trails::Square>)> = it().best;
    implements!(agents::hidden_goals::tom::Appraisal: Clone, Debug, PartialEq);
}

fn _hidden_goals_tom_prospect() {
    let it = any::<agents::hidden_goals::tom::Prospect>;
    let _: engine::trails::Chips = it().keep;
    let _: f64 = it().chance;
    implements!(agents::hidden_goals::tom::Prospect: Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _hidden_goals_tom_thought() {
    let it = any::<agents::hidden_goals::tom::Thought>;
    let _: Option<agents::hidden_goals::tom::ByGoal> = it().partner_goal;
    let _: Option<agents::hidden_goals::tom::ByGoal> = it().own_goal_as_seen;
    let _: Vec<f64> = it().confidence;
    let _: Option<f64> = it().trust;
    let _: Vec<agents::hidden_goals::tom::Prospect> = it().prospects;
    implements!(agents::hidden_goals::tom::Thought: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _hidden_goals_tom_tom_agent() {
    let _: fn(agents::hidden_goals::tom::Traits, agents::Start) -> agents::hidden_goals::tom::TomAgent =
        agents::hidden_goals::tom::TomAgent::new;
    let _: fn(
        agents::hidden_goals::tom::Traits,
        agents::hidden_goals::tom::Experience,
    ) -> agents::hidden_goals::tom::TomAgent = agents::hidden_goals::tom::TomAgent::with_experience;
    let _: fn(&agents::hidden_goals::tom::TomAgent) -> Option<&agents::hidden_goals::tom::Experience> =
        agents::hidden_goals::tom::TomAgent::experience;
    let _: fn(&agents::hidden_goals::tom::TomAgent) -> agents::hidden_goals::tom::Beliefs =
        agents::hidden_goals::tom::TomAgent::beliefs;
    let _: fn(
        &agents::hidden_goals::tom::TomAgent,
        engine::trails::Chips,
        Option<engine::trails::Square>,
    ) -> Option<f64> = agents::hidden_goals::tom::TomAgent::value;
    let _: fn(&agents::hidden_goals::tom::TomAgent) -> Option<agents::hidden_goals::tom::Appraisal> =
        agents::hidden_goals::tom::TomAgent::appraise;
    implements!(agents::hidden_goals::tom::TomAgent: Clone, Debug);
}

fn _hidden_goals_tom_goal_belief() {
    let it = any::<agents::hidden_goals::tom::GoalBelief>;
    let _: agents::hidden_goals::tom::ByGoal = it().goals;
    let _: Option<agents::hidden_goals::tom::ByGoal> = it().fallback;
    implements!(agents::hidden_goals::tom::GoalBelief: Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned, Default);
}

fn _hidden_goals_tom_counts() {
    let it = any::<agents::hidden_goals::tom::Counts>;
    let _: [[u32; 5]; 5] = it().yes;
    let _: [[u32; 5]; 5] = it().seen;
    implements!(agents::hidden_goals::tom::Counts: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Default);
}

fn _hidden_goals_tom_experience() {
    let it = any::<agents::hidden_goals::tom::Experience>;
    let _: agents::hidden_goals::tom::Counts = it().own;
    let _: agents::hidden_goals::tom::Counts = it().partner;
    implements!(agents::hidden_goals::tom::Experience: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _hidden_goals_tom_shipped() {
    let it = any::<agents::hidden_goals::tom::Shipped>;
    let _: String = it().agent;
    let _: engine::Seat = it().seat;
    let _: agents::hidden_goals::tom::Experience = it().experience;
    let _: fn() -> &'static [agents::hidden_goals::tom::Shipped] = agents::hidden_goals::tom::Shipped::all;
    implements!(agents::hidden_goals::tom::Shipped: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _hidden_goals_tom_kind() {
    let _ = agents::hidden_goals::tom::Kind::Tom0;
    let _ = agents::hidden_goals::tom::Kind::Tom1Honest;
    let _ = agents::hidden_goals::tom::Kind::Tom1Misleading;
    let _ = agents::hidden_goals::tom::Kind::Tom2Honest;
    let _ = agents::hidden_goals::tom::Kind::Tom2Lying;
    let _ = agents::hidden_goals::tom::Kind::Tom0Silent;
    let _ = agents::hidden_goals::tom::Kind::Tom1Silent;
    let _ = agents::hidden_goals::tom::Kind::Tom2Silent;
    let _: [agents::hidden_goals::tom::Kind; 8] = agents::hidden_goals::tom::Kind::ALL;
    let _: [agents::hidden_goals::tom::Kind; 5] = agents::hidden_goals::tom::Kind::SPEAKING;
    let _: fn(agents::hidden_goals::tom::Kind) -> &'static str = agents::hidden_goals::tom::Kind::id;
    let _: fn(&str) -> Option<agents::hidden_goals::tom::Kind> = agents::hidden_goals::tom::Kind::from_id;
    let _: fn(agents::hidden_goals::tom::Kind) -> u8 = agents::hidden_goals::tom::Kind::order;
    implements!(agents::hidden_goals::tom::Kind: Clone, Copy, Debug, PartialEq, Eq);
}

fn _hidden_goals_tom_traits() {
    let it = any::<agents::hidden_goals::tom::Traits>;
    let _: agents::hidden_goals::tom::Kind = it().kind;
    let _: f64 = it().learning_rate;
    let _: bool = it().recover;
    let _: f64 = it().message_rate;
    let _: f64 = it().slip_rate;
    let _: bool = it().is_plain;
    let _: bool = it().minds_message_cost;
    let _: fn(agents::hidden_goals::tom::Kind) -> agents::hidden_goals::tom::Traits =
        agents::hidden_goals::tom::Traits::of;
    implements!(agents::hidden_goals::tom::Traits: Clone, Copy, Debug, PartialEq);
}

fn _hidden_goals_tom_beliefs() {
    let it = any::<agents::hidden_goals::tom::Beliefs>;
    let _: Option<agents::hidden_goals::tom::Reading> = it().order1;
    let _: Option<agents::hidden_goals::tom::Reading> = it().order2;
    let _: Option<agents::hidden_goals::tom::GoalBelief> = it().attributed;
    implements!(agents::hidden_goals::tom::Beliefs: Clone, Copy, Debug, Default, PartialEq, Serialize, DeserializeOwned);
}

fn _hidden_goals_tom_reading() {
    let it = any::<agents::hidden_goals::tom::Reading>;
    let _: agents::hidden_goals::tom::GoalBelief = it().belief;
    let _: f64 = it().confidence;
    implements!(agents::hidden_goals::tom::Reading: Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _hidden_goals_tom_verdict() {
    let _ = agents::hidden_goals::tom::Verdict::Accept;
    let _ = agents::hidden_goals::tom::Verdict::Withdraw;
    let _ = agents::hidden_goals::tom::Verdict::Counter;
    implements!(agents::hidden_goals::tom::Verdict: Clone, Copy, Debug, PartialEq, Eq);
}

fn _hidden_goals_tom_skeptic() {
    let _: agents::hidden_goals::tom::Kind = agents::hidden_goals::tom::Skeptic::BASIS;
    let _: fn(agents::hidden_goals::tom::Traits, agents::Start) -> agents::hidden_goals::tom::Skeptic =
        agents::hidden_goals::tom::Skeptic::new;
    implements!(agents::hidden_goals::tom::Skeptic: Clone, Debug);
}

fn _hidden_goals_tom_erratic() {
    let _: fn(agents::Start) -> agents::hidden_goals::tom::Erratic = agents::hidden_goals::tom::Erratic::new;
}

fn _hidden_goals_tom_suspect() {
    let _: fn(agents::Start) -> agents::hidden_goals::tom::Suspect = agents::hidden_goals::tom::Suspect::new;
}

fn _hidden_goals_recipe() {
    implements!(agents::hidden_goals::Recipe: Clone, Copy, Debug);
}

fn _hidden_goals_thought() {
    let it = any::<agents::hidden_goals::Thought>;
    let _: Option<agents::hidden_goals::tom::ByGoal> = it().partner_goal;
    let _: Option<agents::hidden_goals::tom::ByGoal> = it().own_goal_as_seen;
    let _: Vec<f64> = it().confidence;
    let _: Option<f64> = it().trust;
    let _: Vec<agents::hidden_goals::tom::Prospect> = it().prospects;
    implements!(agents::hidden_goals::Thought: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _multi_issue_estimate() {
    let it = any::<agents::multi_issue::Estimate>;
    let _: Vec<f64> = it().unit_shares;
    let _: f64 = it().trust;
    implements!(agents::multi_issue::Estimate: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _multi_issue_thought() {
    let it = any::<agents::multi_issue::Thought>;
    let _: Vec<u8> = it().ranking;
    let _: u32 = it().rankings_left;
    let _: Option<agents::multi_issue::Estimate> = it().estimate;
    implements!(agents::multi_issue::Thought: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _multi_issue_recipe() {
    implements!(agents::multi_issue::Recipe: Clone, Copy, Debug);
}

fn _one_shot_answer() {
    let it = any::<agents::one_shot::Answer>;
    let _: agents::one_shot::Features = it().features;
    let _: bool = it().accepted;
    implements!(agents::one_shot::Answer: Clone, Copy, Debug, PartialEq);
}

fn _one_shot_fit() {
    let it = any::<agents::one_shot::Fit>;
    let _: agents::one_shot::Model = it().model;
    let _: Vec<agents::one_shot::Answer> = it().held_out;
    let _: u32 = it().epoch;
    let _: f64 = it().loss;
    let _: f64 = it().baseline_loss;
    let _: f64 = it().published_loss;
    implements!(agents::one_shot::Fit: Clone, Debug, PartialEq);
}

fn _one_shot_fit_numbers() {
    let it = any::<agents::one_shot::FitNumbers>;
    let _: f64 = it().scale;
    let _: f64 = it().rate;
    let _: f64 = it().held_out;
    let _: f64 = it().patience;
    let _: f64 = it().epochs;
    let _: f64 = it().stressed;
    let _: f64 = it().unstressed;
    let _: &[engine::setting::Setting] = agents::one_shot::FitNumbers::SETTINGS;
    let _: fn(&mut agents::one_shot::FitNumbers, &str, &str) -> Result<(), engine::setting::BadSetting> =
        agents::one_shot::FitNumbers::set;
    implements!(agents::one_shot::FitNumbers: Clone, Copy, Debug, Default);
}

fn _one_shot_features() {
    let it = any::<agents::one_shot::Features>;
    let _: [f64; 4] = it().0;
    implements!(agents::one_shot::Features: Clone, Copy, Debug, PartialEq);
}

fn _one_shot_model() {
    let it = any::<agents::one_shot::Model>;
    let _: f64 = it().scale;
    let _: Vec<agents::one_shot::ResponderType> = it().types;
    let _: fn(&agents::one_shot::Model, &[agents::one_shot::Answer]) -> f64 = agents::one_shot::Model::log_loss;
    let _: fn(&mut agents::one_shot::Model, agents::one_shot::Answer, f64) -> Vec<f64> = agents::one_shot::Model::learn;
    let _: f64 = agents::one_shot::Model::SCALE;
    let _: fn() -> agents::one_shot::Model = agents::one_shot::Model::m1;
    let _: fn() -> agents::one_shot::Model = agents::one_shot::Model::m2;
    let _: fn(&agents::one_shot::Model, &agents::one_shot::ResponderType, agents::one_shot::Features) -> f64 =
        agents::one_shot::Model::utility;
    let _: fn(&agents::one_shot::Model, &agents::one_shot::ResponderType, agents::one_shot::Features) -> f64 =
        agents::one_shot::Model::chance_of;
    let _: fn(&agents::one_shot::Model, agents::one_shot::Features) -> f64 = agents::one_shot::Model::chance;
    let _: fn(&agents::one_shot::Model, &engine::one_shot::Offer) -> f64 = agents::one_shot::Model::expected_score;
    let _: fn(&agents::one_shot::Model, &engine::one_shot::Menu) -> Option<engine::one_shot::Offer> =
        agents::one_shot::Model::best_offer;
    let _: fn(&agents::one_shot::Model) -> Result<(), String> = agents::one_shot::Model::check;
    let _: fn(&agents::one_shot::Model, &mut agents::AgentSpec) = agents::one_shot::Model::install;
    implements!(agents::one_shot::Model: Clone, Debug, PartialEq, Serialize, DeserializeOwned, Display, FromStr);
}

fn _one_shot_responder_type() {
    let it = any::<agents::one_shot::ResponderType>;
    let _: f64 = it().prior;
    let _: [f64; 4] = it().weights;
    implements!(agents::one_shot::ResponderType: Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _one_shot_rule() {
    let _ = agents::one_shot::Rule::Equilibrium;
    let _ = agents::one_shot::Rule::Bargaining;
    let _ = agents::one_shot::Rule::Social;
    let _ = agents::one_shot::Rule::Random;
    let _: fn(
        agents::one_shot::Rule,
        &engine::one_shot::Menu,
        &agents::one_shot::Model,
    ) -> Option<engine::one_shot::Offer> = agents::one_shot::Rule::choice;
    implements!(agents::one_shot::Rule: Clone, Copy, Debug, PartialEq, Eq);
}

fn _promises_personality_decision_choice() {
    let it = any::<agents::promises::personality::decision::Choice>;
    if let agents::promises::personality::decision::Choice::Accept { has_the_chips, .. } = it() {
        let _: bool = has_the_chips;
    }
    let _ = agents::promises::personality::decision::Choice::Refuse;
    let _ = agents::promises::personality::decision::Choice::Ignore;
    let _ = agents::promises::personality::decision::Choice::SendPart;
    let _ = agents::promises::personality::decision::Choice::SendNothing;
    implements!(agents::promises::personality::decision::Choice: Clone, Copy, Debug, PartialEq, Eq);
}

fn _promises_personality_learning_estimate() {
    let _: fn(f64) -> agents::promises::personality::learning::Estimate =
        agents::promises::personality::learning::Estimate::new;
    let _: fn(&mut agents::promises::personality::learning::Estimate, bool, &agents::promises::personality::Numbers) =
        agents::promises::personality::learning::Estimate::observe;
    let _: fn(agents::promises::personality::learning::Estimate) -> f64 =
        agents::promises::personality::learning::Estimate::value;
    implements!(agents::promises::personality::learning::Estimate: Clone, Copy, Debug);
}

fn _promises_personality_learning_traits() {
    let it = any::<agents::promises::personality::learning::Traits>;
    let _: f64 = it().cooperation;
    let _: f64 = it().reliability;
    let _: fn(agents::promises::personality::learning::Traits) -> agents::promises::personality::Personality =
        agents::promises::personality::learning::Traits::personality;
    implements!(agents::promises::personality::learning::Traits: Clone, Copy, Debug, PartialEq);
}

fn _promises_personality_adaptation() {
    let it = any::<agents::promises::personality::Adaptation>;
    let _: f64 = it().loyalty;
    let _: f64 = it().caution;
    let _: f64 = it().curiosity;
    let _: f64 = it().foresight;
    let _: &[engine::setting::Setting] = agents::promises::personality::Adaptation::SETTINGS;
    let _: fn(&mut agents::promises::personality::Adaptation, &str, &str) -> Result<(), engine::setting::BadSetting> =
        agents::promises::personality::Adaptation::set;
    implements!(agents::promises::personality::Adaptation: Clone, Copy, Debug, Default);
}

fn _promises_personality_level() {
    let _ = agents::promises::personality::Level::Low;
    let _ = agents::promises::personality::Level::Medium;
    let _ = agents::promises::personality::Level::High;
    let _: fn(f64, [f64; 2]) -> agents::promises::personality::Level = agents::promises::personality::Level::of;
    let _: fn(f64) -> agents::promises::personality::Level = agents::promises::personality::Level::of_cooperation;
    let _: fn(f64) -> agents::promises::personality::Level = agents::promises::personality::Level::of_reliability;
    implements!(agents::promises::personality::Level: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord);
}

fn _promises_personality_matching() {
    let _ = agents::promises::personality::Matching::TitForTat;
    let _ = agents::promises::personality::Matching::Single;
    let _ = agents::promises::personality::Matching::Repeated;
    let _ = agents::promises::personality::Matching::SingleAdjusted;
    let _ = agents::promises::personality::Matching::RepeatedAdjusted;
    let _ = agents::promises::personality::Matching::Combined;
    let _: &[agents::promises::personality::Matching] = agents::promises::personality::Matching::ALL;
    let _: fn(agents::promises::personality::Matching) -> &'static str = agents::promises::personality::Matching::id;
    implements!(agents::promises::personality::Matching: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_personality_personality() {
    let _ = agents::promises::personality::Personality::LL;
    let _ = agents::promises::personality::Personality::LM;
    let _ = agents::promises::personality::Personality::LH;
    let _ = agents::promises::personality::Personality::MM;
    let _ = agents::promises::personality::Personality::MH;
    let _ = agents::promises::personality::Personality::HM;
    let _ = agents::promises::personality::Personality::HH;
    let _: &[agents::promises::personality::Personality] = agents::promises::personality::Personality::ALL;
    let _: fn(agents::promises::personality::Personality) -> &'static str =
        agents::promises::personality::Personality::id;
    let _: fn(f64, f64) -> agents::promises::personality::Personality = agents::promises::personality::Personality::of;
    let _: fn(&str) -> Option<agents::promises::personality::Personality> =
        agents::promises::personality::Personality::of_agent;
    let _: fn(agents::promises::personality::Personality) -> agents::promises::personality::Level =
        agents::promises::personality::Personality::cooperation;
    let _: fn(agents::promises::personality::Personality) -> agents::promises::personality::Level =
        agents::promises::personality::Personality::reliability;
    implements!(agents::promises::personality::Personality: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_personality_temper() {
    let _: fn(agents::promises::personality::Personality) -> _ = agents::promises::personality::Temper::Constant;
    let _: fn(agents::promises::personality::Matching) -> _ = agents::promises::personality::Temper::Varying;
    let _: fn(
        agents::promises::personality::Temper,
        agents::promises::personality::Personality,
    ) -> agents::promises::personality::Personality = agents::promises::personality::Temper::toward;
    implements!(agents::promises::personality::Temper: Clone, Copy, Debug, PartialEq, Eq);
}

fn _promises_personality_numbers() {
    let it = any::<agents::promises::personality::Numbers>;
    let _: f64 = it().discount;
    let _: f64 = it().own_weight;
    let _: f64 = it().prior_cooperation;
    let _: f64 = it().prior_reliability;
    let _: f64 = it().cooperation_low;
    let _: f64 = it().cooperation_medium;
    let _: f64 = it().cooperation_high;
    let _: f64 = it().reliability_low;
    let _: f64 = it().reliability_medium;
    let _: f64 = it().reliability_high;
    let _: f64 = it().desperate_after;
    let _: f64 = it().worth_dealing;
    let _: f64 = it().steep_rate;
    let _: f64 = it().keep_chance;
    let _: f64 = it().keep_for_reliability;
    let _: f64 = it().keep_for_cooperation;
    let _: f64 = it().keep_if_dependent;
    let _: f64 = it().keep_least;
    let _: f64 = it().keep_most;
    let _: f64 = it().part;
    let _: f64 = it().need_factor;
    let _: &[engine::setting::Setting] = agents::promises::personality::Numbers::SETTINGS;
    let _: fn(&mut agents::promises::personality::Numbers, &str, &str) -> Result<(), engine::setting::BadSetting> =
        agents::promises::personality::Numbers::set;
    let _: fn(&agents::promises::personality::Numbers, agents::promises::personality::Level) -> f64 =
        agents::promises::personality::Numbers::cooperation;
    let _: fn(&agents::promises::personality::Numbers, agents::promises::personality::Level) -> f64 =
        agents::promises::personality::Numbers::reliability;
    implements!(agents::promises::personality::Numbers: Clone, Copy, Debug, Default);
}

fn _promises_purb_conduct() {
    let _: fn(&mut agents::promises::purb::Conduct, engine::promises::Offer) =
        agents::promises::purb::Conduct::note_offer;
    let _: fn(&mut agents::promises::purb::Conduct, engine::promises::Pledge) =
        agents::promises::purb::Conduct::note_pledge;
    let _: fn(agents::promises::purb::Conduct, &agents::promises::purb::PurbNumbers) -> agents::promises::purb::Regard =
        agents::promises::purb::Conduct::regard;
    implements!(agents::promises::purb::Conduct: Clone, Copy, Debug, Default);
}

fn _promises_purb_regard() {
    let it = any::<agents::promises::purb::Regard>;
    let _: f64 = it().helpfulness;
    let _: f64 = it().reliability;
    let _: u32 = it().promises;
    let _: fn(agents::promises::purb::Regard) -> agents::promises::personality::Level =
        agents::promises::purb::Regard::reliability_level;
    let _: fn(agents::promises::purb::Regard) -> agents::promises::personality::Level =
        agents::promises::purb::Regard::cooperativeness;
    implements!(agents::promises::purb::Regard: Clone, Copy, Debug, PartialEq);
}

fn _promises_purb_appraiser<'a>() {
    let _: fn(
        &'a engine::promises::View,
        agents::promises::purb::Regard,
        agents::promises::purb::Regard,
        &'a agents::promises::purb::PurbNumbers,
    ) -> agents::promises::purb::Appraiser<'a> = <agents::promises::purb::Appraiser<'a>>::new;
    let _: fn(&agents::promises::purb::Appraiser<'a>, engine::trails::Chips, engine::trails::Chips) -> f64 =
        <agents::promises::purb::Appraiser<'a>>::utility;
    let _: fn(&agents::promises::purb::Appraiser<'a>) -> Vec<(engine::promises::Deal, f64)> =
        <agents::promises::purb::Appraiser<'a>>::candidates;
    let _: fn(&agents::promises::purb::Appraiser<'a>, &[(engine::promises::Deal, f64)]) -> f64 =
        <agents::promises::purb::Appraiser<'a>>::best;
}

fn _promises_purb_purb_numbers() {
    let it = any::<agents::promises::purb::PurbNumbers>;
    let _: f64 = it().prior_helpfulness;
    let _: f64 = it().prior_reliability;
    let _: f64 = it().care_low;
    let _: f64 = it().care_medium;
    let _: f64 = it().care_high;
    let _: f64 = it().epsilon;
    let _: f64 = it().most_chips;
    let _: f64 = it().gamble_chance;
    let _: f64 = it().gamble_part;
    let _: f64 = it().confident_after;
    let _: f64 = it().unsure_part;
    let _: &[engine::setting::Setting] = agents::promises::purb::PurbNumbers::SETTINGS;
    let _: fn(&mut agents::promises::purb::PurbNumbers, &str, &str) -> Result<(), engine::setting::BadSetting> =
        agents::promises::purb::PurbNumbers::set;
    implements!(agents::promises::purb::PurbNumbers: Clone, Copy, Debug, Default);
}

fn _promises_opinion() {
    let it = any::<agents::promises::Opinion>;
    let _: engine::Seat = it().of;
    let _: Option<f64> = it().cooperation;
    let _: f64 = it().reliability;
    let _: Option<agents::promises::personality::Personality> = it().read_as;
    let _: Option<agents::promises::personality::Personality> = it().shown;
    implements!(agents::promises::Opinion: Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _promises_recipe() {
    let it = any::<agents::promises::Recipe>;
    if let agents::promises::Recipe::Purb { numbers, forgets, .. } = it() {
        let _: agents::promises::purb::PurbNumbers = numbers;
        let _: bool = forgets;
    }
    if let agents::promises::Recipe::Personality { temper, numbers, accuses, forgets, adaptation, .. } = it() {
        let _: agents::promises::personality::Temper = temper;
        let _: agents::promises::personality::Numbers = numbers;
        let _: bool = accuses;
        let _: bool = forgets;
        let _: Option<agents::promises::personality::Adaptation> = adaptation;
    }
    let _: fn(usize, _) -> _ = agents::promises::Recipe::Peer;
    let _ = agents::promises::Recipe::Random;
    implements!(agents::promises::Recipe: Clone, Copy, Debug);
}

fn _agent<G: agents::Playable, Own: agents::Agent<G>>() {
    let _: fn(&mut Own, &engine::Notice<G::Event>) = Own::observe;
    let _: fn(&Own, engine::Millis, &G::View, &mut engine::Rng) -> agents::Decision<G::Action> = Own::decide;
    let _: fn(&Own) -> Option<G::Thought> = Own::explain;
    let _: fn(&Own, &G::View, &G::Action) -> Option<agents::Reasoning<G::Action>> = Own::justify;
    let _: fn(&Own) -> agents::Standing = Own::standing;
}

fn _decision<A>() {
    let it = any::<agents::Decision<A>>;
    let _: Vec<A> = it().actions;
    let _: Option<engine::Millis> = it().wake_at;
    {
        fn _f<A>(a: impl IntoIterator<Item = A>) {
            let _: agents::Decision<A> = <agents::Decision<A>>::of(a);
        }
    }
}

fn _standing() {
    let _ = agents::Standing::Ours;
    let _ = agents::Standing::Guest;
    let _: fn(String) -> _ = agents::Standing::Failed;
    implements!(agents::Standing: Clone, Debug, PartialEq, Eq);
}

fn _bad_table() {
    let it = any::<agents::BadTable>;
    let _: fn(engine::setting::BadSetting) -> _ = agents::BadTable::Setting;
    let _: fn(agents::BadAgent) -> _ = agents::BadTable::Agent;
    if let agents::BadTable::Seats { game, seats, noun, count, .. } = it() {
        let _: &'static str = game;
        let _: String = seats;
        let _: &'static str = noun;
        let _: usize = count;
    }
    implements!(agents::BadTable: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _dealer<G: agents::Playable>() {
    {
        fn _f<G: agents::Playable>() {
            let _: Option<&'static engine::setting::Setting> = <agents::Dealer<G>>::settings().next();
        }
    }
    let _: fn(&[(String, String)], &agents::Company) -> Result<agents::Dealer<G>, agents::BadTable> =
        <agents::Dealer<G>>::new;
    let _: fn(&mut G::Scenario, &[(String, String)]) -> Result<(), engine::setting::BadSetting> =
        <agents::Dealer<G>>::amend;
    let _: fn(&agents::Dealer<G>) -> Option<u32> = <agents::Dealer<G>>::series_length;
    let _: fn(&agents::Dealer<G>) -> Result<agents::Dealer<G>, engine::setting::BadSetting> =
        <agents::Dealer<G>>::for_warm_up;
    let _: fn(&agents::Dealer<G>, engine::Seed, u32) -> Result<agents::Dealt<G::Scenario>, engine::BadScenario> =
        <agents::Dealer<G>>::deal;
}

fn _dealt<S>() {
    let it = any::<agents::Dealt<S>>;
    let _: S = it().scenario;
    let _: bool = it().screened;
}

fn _reason() {
    let it = any::<agents::Reason>;
    let _: String = it().id;
    let _: Vec<(String, f64)> = it().numbers;
    let _: fn(&str, &[(&str, f64)]) -> agents::Reason = agents::Reason::new;
    {
        fn _f<A>() {
            let _: fn(agents::Reason) -> agents::Reasoning<A> = agents::Reason::alone::<A>;
        }
    }
    {
        fn _f<A: PartialEq>() {
            let _: fn(agents::Reason, Vec<(A, f64)>, &A) -> agents::Reasoning<A> = agents::Reason::among::<A>;
        }
    }
    implements!(agents::Reason: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _reasoning<A>() {
    let it = any::<agents::Reasoning<A>>;
    let _: Vec<(A, f64)> = it().options;
    let _: agents::Reason = it().reason;
}

fn _bad_agent() {
    let it = any::<agents::BadAgent>;
    if let agents::BadAgent::Unknown { id, game, known, .. } = it() {
        let _: String = id;
        let _: &'static str = game;
        let _: String = known;
    }
    if let agents::BadAgent::Parameter { id, cause, .. } = it() {
        let _: &'static str = id;
        let _: engine::setting::BadSetting = cause;
    }
    let _: fn(String) -> _ = agents::BadAgent::Unsuited;
    implements!(agents::BadAgent: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _company() {
    let it = any::<agents::Company>;
    let _: Vec<agents::AgentSpec> = it().agents;
    let _: u8 = it().people;
    let _: agents::Company = agents::Company::ANY_TWO;
    let _: fn(&agents::Company) -> usize = agents::Company::seats;
    implements!(agents::Company: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _playable<Own: agents::Playable>() {
    let _: Option<Own::Thought>;
    let _: Option<Own::Recipe>;
    let _: &'static [agents::Profile] = Own::AGENTS;
    let _: &'static [(&'static str, &'static str)] = Own::WARM_UP;
    let _: &'static [&'static str] = Own::TRUSTWORTHY;
    let _: Option<fn(&Own::Scenario, engine::Seat) -> bool> = Own::SCREEN;
    let _: Option<engine::Millis> = Own::PACE;
    let _: fn(&agents::Profile, &[(String, String)]) -> Result<Own::Recipe, engine::setting::BadSetting> =
        Own::read_recipe;
    let _: fn(&Own::Recipe, agents::Start) -> Box<dyn agents::Agent<Own>> = Own::build;
    let _: fn(&Own::View) -> Box<dyn agents::Agent<Own>> = Own::coach;
    let _: fn(agents::AgentSpec, bool) -> agents::AgentSpec = Own::before_a_person;
    let _: fn(&agents::AgentSpec) -> Option<agents::AgentSpec> = Own::honest_twin;
    let _: fn(&mut agents::AgentSpec, &mut engine::Rng) = Own::settle;
    let _: fn(&agents::Company) -> Own::Settings = Own::default_settings;
    let _: fn(&[agents::AgentSpec], &Own::Settings) -> Result<(), agents::BadAgent> = Own::admit_to_settings;
    let _: fn(&[agents::AgentSpec], &Own::Scenario) -> Result<(), agents::BadAgent> = Own::admit_to_scenario;
    let _: fn(&agents::AgentSpec) -> Option<&'static agents::Profile> = Own::profile;
    let _: fn(&agents::AgentSpec, agents::Start) -> Result<Box<dyn agents::Agent<Own>>, agents::BadAgent> = Own::agent;
    let _: fn(&agents::AgentSpec) -> Result<Own::Recipe, agents::BadAgent> = Own::recipe;
}

fn _profile() {
    let it = any::<agents::Profile>;
    let _: &'static str = it().id;
    let _: &'static str = it().description;
    let _: &'static str = it().source;
    let _: &'static [engine::setting::Setting] = it().parameters;
    let _: fn(&agents::Profile, &str) -> bool = agents::Profile::takes;
    implements!(agents::Profile: Clone, Copy, Debug, Serialize);
}

fn _start() {
    let _ = agents::Start::Trained;
    let _ = agents::Start::Untrained;
    implements!(agents::Start: Clone, Copy, Debug, PartialEq, Eq);
}

fn _agent_spec() {
    let it = any::<agents::AgentSpec>;
    let _: String = it().id;
    let _: Vec<(String, String)> = it().parameters;
    let _: fn(&str) -> agents::AgentSpec = agents::AgentSpec::plain;
    let _: fn(&agents::AgentSpec) -> Option<&str> = agents::AgentSpec::command;
    let _: fn(&agents::AgentSpec, &str) -> bool = agents::AgentSpec::has;
    let _: fn(agents::AgentSpec, &str, &str) -> agents::AgentSpec = agents::AgentSpec::or;
    implements!(agents::AgentSpec: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, FromStr, Display);
}
