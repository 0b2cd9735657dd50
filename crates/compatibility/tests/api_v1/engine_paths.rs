//! The public paths of `counteroffer-engine` at version 1.

use super::*;

fn _modules_macros_and_aliases() {
    use engine::Millis as _;
    use engine::Points as _;
    use engine::Rng as _;
    use engine::as_text as _;
    use engine::hidden_goals as _;
    use engine::multi_issue as _;
    use engine::multi_issue::table as _;
    use engine::one_shot as _;
    use engine::pareto as _;
    use engine::pareto::Payoffs as _;
    use engine::promises as _;
    use engine::setting as _;
    use engine::talk as _;
    use engine::talk::vocabulary as _;
    use engine::trails as _;
    use engine::vocabulary as _;
    use engine::with_game as _;
}

fn _functions_and_constants() {
    let _: [engine::trails::Square; 12] = engine::hidden_goals::GOALS;
    let _: u16 = engine::hidden_goals::HAND;
    let _: engine::trails::Square = engine::hidden_goals::START;
    let _: fn(engine::trails::Square) -> Option<usize> = engine::hidden_goals::goal_number;
    let _: fn(&str) -> Result<Vec<engine::multi_issue::Scenario>, engine::multi_issue::table::BadTable> =
        engine::multi_issue::table::read;
    let _: fn(&[engine::multi_issue::Scenario]) -> String = engine::multi_issue::table::write;
    let _: engine::Millis = engine::multi_issue::WARNING;
    let _: u32 = engine::multi_issue::DEFAULT_SECONDS;
    let _: usize = engine::multi_issue::MAX_ISSUES;
    let _: [&str; 7] = engine::multi_issue::SERIES;
    let _: engine::Seat = engine::one_shot::PROPOSER;
    let _: engine::Seat = engine::one_shot::RESPONDER;
    let _ = |it: engine::pareto::Payoffs| -> [engine::Points; 2] { it };
    let _: fn(engine::pareto::Payoffs, engine::pareto::Payoffs) -> bool = engine::pareto::dominates;
    {
        fn _f(a: impl IntoIterator<Item = engine::pareto::Payoffs>) {
            let _: Vec<engine::pareto::Payoffs> = engine::pareto::frontier(a);
        }
    }
    let _: &str = engine::promises::PALETTE;
    let _: u8 = engine::promises::MOST_PROMISED;
    {
        fn _f<T>()
        where
            T: std::str::FromStr + PartialOrd + std::fmt::Display,
        {
            let _: fn(&str, &str, std::ops::RangeInclusive<T>) -> Result<T, engine::setting::BadSetting> =
                engine::setting::whole_number::<T>;
        }
    }
    let _: fn(&str, &str, std::ops::RangeInclusive<f64>) -> Result<f64, engine::setting::BadSetting> =
        engine::setting::number;
    let _: fn(&str, &str) -> Result<f64, engine::setting::BadSetting> = engine::setting::fraction;
    let _: fn(&str, &str) -> Result<bool, engine::setting::BadSetting> = engine::setting::switch;
    {
        fn _f<T: Copy>() {
            let _: fn(&str, &str, &[(&str, T)]) -> Result<T, engine::setting::BadSetting> =
                engine::setting::choice::<T>;
        }
    }
    {
        fn _f<T: Copy>() {
            let _: fn(&str, &str, &[T], fn(T) -> &'static str) -> Result<T, engine::setting::BadSetting> =
                engine::setting::word::<T>;
        }
    }
    let _: fn(&str) -> Result<(String, String), String> = engine::setting::pair;
    let _: fn(&str) -> String = engine::setting::plain_key;
    let _: usize = engine::trails::COLORS;
    let _ = |it: engine::Millis| -> u64 { it };
    let _ = |it: engine::Points| -> i32 { it };
    let _ = |it: engine::Rng| -> _ { it };
}

fn _hidden_goals_claim() {
    let it = any::<engine::hidden_goals::Claim>;
    let _: u16 = it().offer;
    let _: engine::Seat = it().by;
    let _: engine::trails::Square = it().goal;
    let _: bool = it().is_true;
    implements!(engine::hidden_goals::Claim: Clone, Copy, Debug, PartialEq, Eq);
}

fn _hidden_goals_deal() {
    let it = any::<engine::hidden_goals::Deal>;
    let _: [engine::trails::Chips; 2] = it().hands;
    let _: engine::pareto::Payoffs = it().payoffs;
    implements!(engine::hidden_goals::Deal: Clone, Copy, Debug, PartialEq, Eq);
}

fn _hidden_goals_review() {
    let it = any::<engine::hidden_goals::Review>;
    let _: engine::hidden_goals::Scenario = it().scenario;
    let _: Vec<engine::hidden_goals::Deal> = it().possible;
    let _: Vec<engine::pareto::Payoffs> = it().frontier;
    let _: engine::hidden_goals::Deal = it().no_deal;
    let _: engine::hidden_goals::Deal = it().result;
    let _: Vec<(engine::hidden_goals::Offer, engine::hidden_goals::Deal)> = it().offers;
    let _: Vec<engine::hidden_goals::Claim> = it().claims;
    let _: fn(
        &engine::hidden_goals::Review,
        &engine::hidden_goals::Offer,
        engine::trails::Square,
    ) -> Option<engine::hidden_goals::Tell> = engine::hidden_goals::Review::tell;
    let _: fn(&engine::hidden_goals::Review, engine::Seat) -> Option<engine::hidden_goals::Deal> =
        engine::hidden_goals::Review::best_missed;
    implements!(engine::hidden_goals::Review: Clone, Debug, PartialEq, Eq);
}

fn _hidden_goals_tell() {
    let _ = engine::hidden_goals::Tell::NoGain;
    let _ = engine::hidden_goals::Tell::FallsShort;
    let _ = engine::hidden_goals::Tell::NeedlessChip;
    implements!(engine::hidden_goals::Tell: Clone, Copy, Debug, PartialEq, Eq);
}

fn _hidden_goals_action() {
    let it = any::<engine::hidden_goals::Action>;
    if let engine::hidden_goals::Action::Offer { keep, message, .. } = it() {
        let _: engine::trails::Chips = keep;
        let _: Option<engine::trails::Square> = message;
    }
    if let engine::hidden_goals::Action::Accept { offer, .. } = it() {
        let _: u16 = offer;
    }
    let _ = engine::hidden_goals::Action::Withdraw;
    let _ = engine::hidden_goals::Action::CallOut;
    let _: fn(engine::talk::Talk) -> _ = engine::hidden_goals::Action::Talk;
    implements!(engine::hidden_goals::Action: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _hidden_goals_event() {
    let it = any::<engine::hidden_goals::Event>;
    if let engine::hidden_goals::Event::Dealt { seat, setup, goal, .. } = it() {
        let _: engine::Seat = seat;
        let _: engine::hidden_goals::Setup = setup;
        let _: engine::trails::Square = goal;
    }
    let _: fn(engine::hidden_goals::Offer) -> _ = engine::hidden_goals::Event::Offered;
    if let engine::hidden_goals::Event::CalledOut { by, claim, .. } = it() {
        let _: engine::Seat = by;
        let _: engine::trails::Square = claim;
    }
    if let engine::hidden_goals::Event::Talked { by, talk, .. } = it() {
        let _: engine::Seat = by;
        let _: engine::talk::Talk = talk;
    }
    if let engine::hidden_goals::Event::Ended { ending, by, hands, goals, .. } = it() {
        let _: engine::Ending = ending;
        let _: Option<engine::Seat> = by;
        let _: [engine::trails::Chips; 2] = hands;
        let _: Option<[engine::trails::Square; 2]> = goals;
    }
    implements!(engine::hidden_goals::Event: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _hidden_goals_hidden_goals() {
    let _: fn(&engine::hidden_goals::HiddenGoals) -> engine::hidden_goals::Review =
        engine::hidden_goals::HiddenGoals::review;
    let _: fn(&engine::hidden_goals::HiddenGoals, engine::Seat) -> engine::Points =
        engine::hidden_goals::HiddenGoals::talk_points;
    implements!(engine::hidden_goals::HiddenGoals: Clone, Debug, PartialEq);
}

fn _hidden_goals_offer() {
    let it = any::<engine::hidden_goals::Offer>;
    let _: u16 = it().number;
    let _: engine::Seat = it().by;
    let _: engine::trails::Chips = it().keep;
    let _: Option<engine::trails::Square> = it().message;
    implements!(engine::hidden_goals::Offer: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _hidden_goals_scenario() {
    let it = any::<engine::hidden_goals::Scenario>;
    let _: engine::trails::Board = it().board;
    let _: [engine::trails::Chips; 2] = it().chips;
    let _: [engine::trails::Square; 2] = it().goals;
    let _: engine::hidden_goals::Terms = it().terms;
    let _: fn(&engine::hidden_goals::Scenario) -> engine::hidden_goals::Setup = engine::hidden_goals::Scenario::setup;
    let _: fn(&engine::hidden_goals::Scenario) -> Vec<(engine::trails::Chips, engine::pareto::Payoffs)> =
        engine::hidden_goals::Scenario::deals;
    let _: fn(&engine::hidden_goals::Scenario, [engine::trails::Chips; 2]) -> engine::pareto::Payoffs =
        engine::hidden_goals::Scenario::payoffs;
    implements!(engine::hidden_goals::Scenario: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _hidden_goals_setup() {
    let it = any::<engine::hidden_goals::Setup>;
    let _: engine::trails::Board = it().board;
    let _: [engine::trails::Chips; 2] = it().chips;
    let _: engine::hidden_goals::Terms = it().terms;
    let _: fn(&engine::hidden_goals::Setup) -> engine::trails::Chips = engine::hidden_goals::Setup::pool;
    let _: fn(&engine::hidden_goals::Setup, engine::Seat, engine::trails::Chips) -> [engine::trails::Chips; 2] =
        engine::hidden_goals::Setup::hands;
    let _: fn(&engine::hidden_goals::Setup, engine::trails::Chips, engine::trails::Square) -> engine::trails::Walk =
        engine::hidden_goals::Setup::walk;
    let _: fn(&engine::hidden_goals::Setup, engine::trails::Chips, engine::trails::Square) -> engine::Points =
        engine::hidden_goals::Setup::score;
    let _: fn(
        &engine::hidden_goals::Setup,
        engine::trails::Chips,
        engine::trails::Square,
    ) -> Option<engine::trails::Plan> = engine::hidden_goals::Setup::plan;
    let _: fn(&engine::hidden_goals::Setup, u16) -> engine::Points = engine::hidden_goals::Setup::cost_of;
    implements!(engine::hidden_goals::Setup: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _hidden_goals_boards() {
    let _ = engine::hidden_goals::Boards::Any;
    let _ = engine::hidden_goals::Boards::Scored;
    let _ = engine::hidden_goals::Boards::Pareto;
    let _ = engine::hidden_goals::Boards::BothGain;
    let _: fn(engine::hidden_goals::Boards, &engine::hidden_goals::Scenario) -> bool =
        engine::hidden_goals::Boards::admits;
    implements!(engine::hidden_goals::Boards: Clone, Copy, Debug, Default, PartialEq, Eq);
}

fn _hidden_goals_settings() {
    let it = any::<engine::hidden_goals::Settings>;
    let _: engine::hidden_goals::Terms = it().terms;
    let _: engine::hidden_goals::Boards = it().boards;
    implements!(engine::hidden_goals::Settings: Clone, Copy, Debug, Default, PartialEq, Eq);
}

fn _hidden_goals_terms() {
    let it = any::<engine::hidden_goals::Terms>;
    let _: u16 = it().step_points;
    let _: u16 = it().goal_points;
    let _: u16 = it().chip_points;
    let _: u16 = it().offer_cost;
    let _: u16 = it().offer_limit;
    let _: bool = it().goals_afterwards;
    let _: u16 = it().message_cost;
    let _: u16 = it().call_out_reward;
    let _: u16 = it().call_out_penalty;
    let _: fn(engine::hidden_goals::Terms) -> bool = engine::hidden_goals::Terms::has_call_outs;
    let _: fn(engine::hidden_goals::Terms) -> engine::trails::Scoring = engine::hidden_goals::Terms::scoring;
    implements!(engine::hidden_goals::Terms: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Default);
}

fn _hidden_goals_view() {
    let it = any::<engine::hidden_goals::View>;
    let _: engine::Seat = it().seat;
    let _: engine::hidden_goals::Setup = it().setup;
    let _: engine::trails::Square = it().goal;
    let _: Option<engine::Seat> = it().turn;
    let _: Vec<engine::hidden_goals::Event> = it().history;
    let _: fn(&engine::hidden_goals::View) -> bool = engine::hidden_goals::View::is_my_turn;
    let _: fn(&engine::hidden_goals::View) -> engine::trails::Chips = engine::hidden_goals::View::my_chips;
    let _: fn(&engine::hidden_goals::View, engine::trails::Chips) -> engine::Points = engine::hidden_goals::View::worth;
    let _: fn(&engine::hidden_goals::View, &engine::hidden_goals::Offer) -> engine::trails::Chips =
        engine::hidden_goals::View::my_share;
    {
        fn _f(a: &engine::hidden_goals::View) {
            let _: Option<&engine::hidden_goals::Offer> = engine::hidden_goals::View::offers(a).next();
        }
    }
    let _: fn(&engine::hidden_goals::View) -> Option<engine::hidden_goals::Offer> =
        engine::hidden_goals::View::standing_offer;
    let _: fn(&engine::hidden_goals::View, engine::Seat) -> Option<engine::trails::Square> =
        engine::hidden_goals::View::claim_of;
    let _: fn(&engine::hidden_goals::View) -> Option<engine::trails::Square> =
        engine::hidden_goals::View::claim_to_call_out;
    let _: fn(&engine::hidden_goals::View) -> u16 = engine::hidden_goals::View::offers_left;
    implements!(engine::hidden_goals::View: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_table_bad_table() {
    let it = any::<engine::multi_issue::table::BadTable>;
    let _ = engine::multi_issue::table::BadTable::TooLarge;
    let _: fn(String) -> _ = engine::multi_issue::table::BadTable::NoHeader;
    let _ = engine::multi_issue::table::BadTable::Empty;
    if let engine::multi_issue::table::BadTable::Cell { row, column, heading, cause, .. } = it() {
        let _: usize = row;
        let _: usize = column;
        let _: String = heading;
        let _: String = cause;
    }
    implements!(engine::multi_issue::table::BadTable: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _multi_issue_analysis<'a>() {
    let _: fn(&'a engine::multi_issue::Scenario) -> engine::multi_issue::Analysis<'a> =
        <engine::multi_issue::Analysis<'a>>::of;
    {
        fn _f<'a>(a: &engine::multi_issue::Analysis<'a>) {
            let _: Option<engine::pareto::Payoffs> = <engine::multi_issue::Analysis<'a>>::frontier(a).next();
        }
    }
    let _: fn(&engine::multi_issue::Analysis<'a>) -> Option<engine::multi_issue::Deal> =
        <engine::multi_issue::Analysis<'a>>::nash;
    let _: fn(&engine::multi_issue::Analysis<'a>, engine::pareto::Payoffs) -> Option<engine::multi_issue::Deal> =
        <engine::multi_issue::Analysis<'a>>::better_for_both;
    let _: fn(&engine::multi_issue::Analysis<'a>, Option<&engine::multi_issue::Division>) -> engine::multi_issue::Deal =
        <engine::multi_issue::Analysis<'a>>::most_joint;
    let _: fn(&engine::multi_issue::Analysis<'a>) -> u64 = <engine::multi_issue::Analysis<'a>>::division_count;
    {
        fn _f<'a>(a: &engine::multi_issue::Analysis<'a>, b: u64) {
            let _: Option<engine::pareto::Payoffs> = <engine::multi_issue::Analysis<'a>>::sample(a, b).next();
        }
    }
}

fn _multi_issue_deal() {
    let it = any::<engine::multi_issue::Deal>;
    let _: engine::multi_issue::Division = it().shares;
    let _: engine::pareto::Payoffs = it().payoffs;
    implements!(engine::multi_issue::Deal: Clone, Debug, PartialEq, Eq);
}

fn _multi_issue_division() {
    let it = any::<engine::multi_issue::Division>;
    let _: Vec<[u8; 2]> = it().0;
    let _: fn(usize) -> engine::multi_issue::Division = engine::multi_issue::Division::undecided;
    let _: fn(&engine::multi_issue::Division, usize, engine::Seat) -> u8 = engine::multi_issue::Division::share;
    let _: fn(&mut engine::multi_issue::Division, usize, engine::Seat) -> &mut u8 =
        engine::multi_issue::Division::share_mut;
    let _: fn(&engine::multi_issue::Division, usize) -> u8 = engine::multi_issue::Division::assigned;
    {
        fn _f(a: &engine::multi_issue::Division, b: engine::Seat, c: impl IntoIterator<Item = u16>) {
            let _: engine::Points = engine::multi_issue::Division::worth(a, b, c);
        }
    }
    implements!(engine::multi_issue::Division: Clone, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_action() {
    let it = any::<engine::multi_issue::Action>;
    if let engine::multi_issue::Action::Offer { shares, .. } = it() {
        let _: engine::multi_issue::Division = shares;
    }
    if let engine::multi_issue::Action::Accept { offer, .. } = it() {
        let _: u16 = offer;
    }
    if let engine::multi_issue::Action::Reject { offer, .. } = it() {
        let _: u16 = offer;
    }
    if let engine::multi_issue::Action::Sign { offer, .. } = it() {
        let _: u16 = offer;
    }
    let _ = engine::multi_issue::Action::Withdraw;
    let _: fn(engine::multi_issue::Preference) -> _ = engine::multi_issue::Action::Tell;
    let _: fn(engine::multi_issue::Preference) -> _ = engine::multi_issue::Action::Ask;
    if let engine::multi_issue::Action::TellBatna { points, .. } = it() {
        let _: u32 = points;
    }
    let _ = engine::multi_issue::Action::AskBatna;
    if let engine::multi_issue::Action::Favor { favor, .. } = it() {
        let _: engine::multi_issue::Favor = favor;
    }
    if let engine::multi_issue::Action::Remark { remark, .. } = it() {
        let _: engine::multi_issue::Remark = remark;
    }
    if let engine::multi_issue::Action::Mood { mood, .. } = it() {
        let _: engine::talk::Mood = mood;
    }
    let _ = engine::multi_issue::Action::Preparing;
    let _: fn(&engine::multi_issue::Action, &engine::multi_issue::Brief) -> Option<bool> =
        engine::multi_issue::Action::is_true;
    implements!(engine::multi_issue::Action: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_event() {
    let it = any::<engine::multi_issue::Event>;
    let _: fn(engine::multi_issue::Brief) -> _ = engine::multi_issue::Event::Dealt;
    if let engine::multi_issue::Event::Acted { by, action, .. } = it() {
        let _: engine::Seat = by;
        let _: engine::multi_issue::Action = action;
    }
    let _ = engine::multi_issue::Event::OneMinuteLeft;
    if let engine::multi_issue::Event::Ended { ending, by, .. } = it() {
        let _: engine::Ending = ending;
        let _: Option<engine::Seat> = by;
    }
    implements!(engine::multi_issue::Event: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_multi_issue() {
    let _: fn(&engine::multi_issue::MultiIssue) -> &engine::multi_issue::Scenario =
        engine::multi_issue::MultiIssue::scenario;
    let _: fn(&engine::multi_issue::MultiIssue) -> Option<&engine::multi_issue::Division> =
        engine::multi_issue::MultiIssue::agreement;
    implements!(engine::multi_issue::MultiIssue: Clone, Debug, PartialEq);
}

fn _multi_issue_offer() {
    let it = any::<engine::multi_issue::Offer>;
    let _: u16 = it().number;
    let _: engine::Seat = it().by;
    let _: engine::multi_issue::Division = it().shares;
    let _: bool = it().accepted;
    let _: [bool; 2] = it().signed;
    let _: fn(&mut Option<engine::multi_issue::Offer>, &mut u16, engine::Seat, &engine::multi_issue::Action) =
        engine::multi_issue::Offer::follow;
    implements!(engine::multi_issue::Offer: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_brief() {
    let it = any::<engine::multi_issue::Brief>;
    let _: engine::Seat = it().seat;
    let _: Option<String> = it().story;
    let _: Vec<engine::multi_issue::Good> = it().goods;
    let _: engine::Points = it().batna;
    let _: Option<engine::Millis> = it().time_limit;
    let _: fn(&engine::multi_issue::Brief) -> Vec<u16> = engine::multi_issue::Brief::values;
    let _: fn(&engine::multi_issue::Brief, &engine::multi_issue::Division) -> engine::Points =
        engine::multi_issue::Brief::worth;
    let _: fn(&engine::multi_issue::Brief) -> engine::Points = engine::multi_issue::Brief::maximum;
    let _: fn(&engine::multi_issue::Brief, &engine::multi_issue::Division, usize) -> u8 =
        engine::multi_issue::Brief::undecided;
    let _: fn(&engine::multi_issue::Brief, &engine::multi_issue::Division) -> bool =
        engine::multi_issue::Brief::is_full;
    let _: fn(&engine::multi_issue::Brief, &engine::multi_issue::Division) -> Vec<usize> =
        engine::multi_issue::Brief::untouched;
    let _: fn(
        &engine::multi_issue::Brief,
        &engine::multi_issue::Division,
        usize,
        engine::Seat,
    ) -> engine::multi_issue::Division = engine::multi_issue::Brief::with_whole;
    implements!(engine::multi_issue::Brief: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_good() {
    let it = any::<engine::multi_issue::Good>;
    let _: String = it().name;
    let _: Option<String> = it().icon;
    let _: u8 = it().units;
    let _: u16 = it().value;
    implements!(engine::multi_issue::Good: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_issue() {
    let it = any::<engine::multi_issue::Issue>;
    let _: String = it().name;
    let _: Option<String> = it().icon;
    let _: u8 = it().units;
    let _: [u16; 2] = it().values;
    implements!(engine::multi_issue::Issue: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_scenario() {
    let it = any::<engine::multi_issue::Scenario>;
    let _: Option<String> = it().story;
    let _: Vec<engine::multi_issue::Issue> = it().issues;
    let _: [u32; 2] = it().batnas;
    let _: u32 = it().seconds;
    let _: fn(&engine::multi_issue::Scenario, engine::Seat) -> engine::multi_issue::Brief =
        engine::multi_issue::Scenario::brief;
    let _: fn(&engine::multi_issue::Scenario) -> engine::pareto::Payoffs = engine::multi_issue::Scenario::no_deal;
    let _: fn(&engine::multi_issue::Scenario, &engine::multi_issue::Division) -> engine::pareto::Payoffs =
        engine::multi_issue::Scenario::payoffs;
    implements!(engine::multi_issue::Scenario: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_settings() {
    implements!(engine::multi_issue::Settings: Clone, Debug, PartialEq, Eq, Default);
}

fn _multi_issue_favor() {
    let _ = engine::multi_issue::Favor::Ask;
    let _ = engine::multi_issue::Favor::Grant;
    let _ = engine::multi_issue::Favor::Refuse;
    let _ = engine::multi_issue::Favor::Return;
    let _: &[engine::multi_issue::Favor] = engine::multi_issue::Favor::ALL;
    let _: fn(engine::multi_issue::Favor) -> &'static str = engine::multi_issue::Favor::id;
    implements!(engine::multi_issue::Favor: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_preference() {
    let it = any::<engine::multi_issue::Preference>;
    let _: engine::multi_issue::Relation = it().relation;
    let _: Vec<u8> = it().issues;
    let _: fn(engine::multi_issue::Relation, &[usize]) -> engine::multi_issue::Preference =
        engine::multi_issue::Preference::new;
    let _: fn(&engine::multi_issue::Preference) -> Vec<usize> = engine::multi_issue::Preference::issues;
    {
        fn _f<T: Ord>() {
            let _: fn(&engine::multi_issue::Preference, &[T]) -> bool = engine::multi_issue::Preference::holds::<T>;
        }
    }
    let _: fn(&engine::multi_issue::Preference, usize) -> Vec<engine::multi_issue::Preference> =
        engine::multi_issue::Preference::answers;
    implements!(engine::multi_issue::Preference: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_relation() {
    let _ = engine::multi_issue::Relation::Best;
    let _ = engine::multi_issue::Relation::Worst;
    let _ = engine::multi_issue::Relation::More;
    let _ = engine::multi_issue::Relation::Less;
    let _ = engine::multi_issue::Relation::Equal;
    let _: &[engine::multi_issue::Relation] = engine::multi_issue::Relation::ALL;
    let _: fn(engine::multi_issue::Relation) -> &'static str = engine::multi_issue::Relation::id;
    let _: fn(engine::multi_issue::Relation) -> bool = engine::multi_issue::Relation::compares_two;
    implements!(engine::multi_issue::Relation: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_remark() {
    let _ = engine::multi_issue::Remark::BothWin;
    let _ = engine::multi_issue::Remark::Thanks;
    let _ = engine::multi_issue::Remark::Unfair;
    let _ = engine::multi_issue::Remark::HurryUp;
    let _ = engine::multi_issue::Remark::AskOffer;
    let _ = engine::multi_issue::Remark::DemandOffer;
    let _ = engine::multi_issue::Remark::PoliteThreat;
    let _ = engine::multi_issue::Remark::CurtThreat;
    let _ = engine::multi_issue::Remark::Withhold;
    let _ = engine::multi_issue::Remark::Hello;
    let _ = engine::multi_issue::Remark::CurtHello;
    let _ = engine::multi_issue::Remark::TryThis;
    let _ = engine::multi_issue::Remark::CurtTryThis;
    let _ = engine::multi_issue::Remark::YouFirst;
    let _ = engine::multi_issue::Remark::Contradiction;
    let _ = engine::multi_issue::Remark::TimeIsShort;
    let _ = engine::multi_issue::Remark::Sacrifice;
    let _ = engine::multi_issue::Remark::CallInFavor;
    let _ = engine::multi_issue::Remark::DraftInvitation;
    let _ = engine::multi_issue::Remark::SecondInvitation;
    let _ = engine::multi_issue::Remark::ThirdInvitation;
    let _ = engine::multi_issue::Remark::MyPick;
    let _ = engine::multi_issue::Remark::OneAtATime;
    let _ = engine::multi_issue::Remark::TakeItWhole;
    let _ = engine::multi_issue::Remark::AlreadyTaken;
    let _ = engine::multi_issue::Remark::DraftAgain;
    let _ = engine::multi_issue::Remark::CannotDraft;
    let _ = engine::multi_issue::Remark::FullDeal;
    let _ = engine::multi_issue::Remark::OverToYou;
    let _ = engine::multi_issue::Remark::CostsTooMuch;
    let _: &[engine::multi_issue::Remark] = engine::multi_issue::Remark::ALL;
    let _: fn(engine::multi_issue::Remark) -> &'static str = engine::multi_issue::Remark::id;
    let _: fn(engine::multi_issue::Remark) -> bool = engine::multi_issue::Remark::invites_a_draft;
    let _: fn(engine::multi_issue::Remark) -> bool = engine::multi_issue::Remark::asks_for_an_offer;
    implements!(engine::multi_issue::Remark: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _multi_issue_view() {
    let it = any::<engine::multi_issue::View>;
    let _: engine::multi_issue::Brief = it().brief;
    let _: Option<engine::multi_issue::Offer> = it().table;
    let _: Vec<engine::multi_issue::Event> = it().history;
    let _: fn(&engine::multi_issue::View) -> bool = engine::multi_issue::View::is_over;
    {
        fn _f(a: &engine::multi_issue::View) {
            let _: Option<(engine::Seat, &engine::multi_issue::Action)> = engine::multi_issue::View::actions(a).next();
        }
    }
    let _: fn(&engine::multi_issue::View) -> Option<&engine::multi_issue::Offer> = engine::multi_issue::View::signable;
    implements!(engine::multi_issue::View: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _one_shot_menu() {
    let it = any::<engine::one_shot::Menu>;
    let _: engine::one_shot::Offer = it().no_deal;
    let _: Vec<engine::one_shot::Offer> = it().offers;
    {
        fn _f(a: &engine::one_shot::Menu, b: impl Fn(&engine::one_shot::Offer) -> Option<f64>) {
            let _: Option<engine::one_shot::Offer> = engine::one_shot::Menu::best_by(a, b);
        }
    }
    let _: fn(&engine::one_shot::Menu) -> Option<engine::one_shot::Offer> = engine::one_shot::Menu::equilibrium;
    let _: fn(&engine::one_shot::Menu) -> Option<engine::one_shot::Offer> = engine::one_shot::Menu::bargain;
    let _: fn(&engine::one_shot::Menu) -> Vec<engine::one_shot::Offer> = engine::one_shot::Menu::cells;
    implements!(engine::one_shot::Menu: Clone, Debug, PartialEq, Eq);
}

fn _one_shot_offer() {
    let it = any::<engine::one_shot::Offer>;
    let _: engine::one_shot::Trade = it().trade;
    let _: engine::pareto::Payoffs = it().payoffs;
    let _: engine::pareto::Payoffs = it().benefits;
    let _: fn(engine::one_shot::Trade, engine::pareto::Payoffs, engine::pareto::Payoffs) -> engine::one_shot::Offer =
        engine::one_shot::Offer::new;
    let _: fn(&engine::one_shot::Offer) -> Option<f64> = engine::one_shot::Offer::equilibrium_merit;
    let _: fn(&engine::one_shot::Offer) -> Option<f64> = engine::one_shot::Offer::bargaining_merit;
    implements!(engine::one_shot::Offer: Clone, Copy, Debug, PartialEq, Eq);
}

fn _one_shot_trade() {
    let it = any::<engine::one_shot::Trade>;
    let _: engine::trails::Chips = it().give;
    let _: engine::trails::Chips = it().get;
    let _: engine::one_shot::Trade = engine::one_shot::Trade::NONE;
    implements!(engine::one_shot::Trade: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, DeserializeOwned);
}

fn _one_shot_action() {
    let it = any::<engine::one_shot::Action>;
    if let engine::one_shot::Action::Offer { give, get, .. } = it() {
        let _: engine::trails::Chips = give;
        let _: engine::trails::Chips = get;
    }
    let _ = engine::one_shot::Action::Withdraw;
    let _ = engine::one_shot::Action::Accept;
    let _ = engine::one_shot::Action::Reject;
    implements!(engine::one_shot::Action: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _one_shot_event() {
    let it = any::<engine::one_shot::Event>;
    let _: fn(engine::one_shot::Scenario) -> _ = engine::one_shot::Event::Dealt;
    let _: fn(engine::one_shot::Trade) -> _ = engine::one_shot::Event::Offered;
    if let engine::one_shot::Event::Ended { ending, by, .. } = it() {
        let _: engine::Ending = ending;
        let _: Option<engine::Seat> = by;
    }
    implements!(engine::one_shot::Event: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _one_shot_one_shot() {
    let _: fn(&engine::one_shot::OneShot) -> &engine::one_shot::Scenario = engine::one_shot::OneShot::scenario;
    let _: fn(&engine::one_shot::OneShot) -> Option<engine::one_shot::Trade> = engine::one_shot::OneShot::offer;
    let _: fn(&engine::one_shot::OneShot) -> engine::one_shot::Trade = engine::one_shot::OneShot::result;
    implements!(engine::one_shot::OneShot: Clone, Debug, PartialEq);
}

fn _one_shot_view() {
    let it = any::<engine::one_shot::View>;
    let _: engine::Seat = it().seat;
    let _: engine::one_shot::Scenario = it().scenario;
    let _: Option<engine::one_shot::Trade> = it().offer;
    let _: Option<engine::Seat> = it().turn;
    let _: Option<engine::Millis> = it().deadline;
    let _: fn(&engine::one_shot::View) -> bool = engine::one_shot::View::is_my_turn;
    implements!(engine::one_shot::View: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _one_shot_dependency() {
    let _ = engine::one_shot::Dependency::Neither;
    let _ = engine::one_shot::Dependency::Proposer;
    let _ = engine::one_shot::Dependency::Responder;
    let _ = engine::one_shot::Dependency::Both;
    let _: &[engine::one_shot::Dependency] = engine::one_shot::Dependency::ALL;
    let _: fn(engine::one_shot::Dependency) -> &'static str = engine::one_shot::Dependency::id;
    implements!(engine::one_shot::Dependency: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _one_shot_scenario() {
    let it = any::<engine::one_shot::Scenario>;
    let _: engine::trails::Board = it().board;
    let _: engine::trails::Square = it().goal;
    let _: [engine::trails::Square; 2] = it().starts;
    let _: [engine::trails::Chips; 2] = it().chips;
    let _: engine::Seed = it().shuffle;
    let _: engine::one_shot::Terms = it().terms;
    let _: fn(&engine::one_shot::Scenario, engine::one_shot::Trade) -> engine::one_shot::Offer =
        engine::one_shot::Scenario::offer;
    let _: fn(&engine::one_shot::Scenario) -> engine::one_shot::Menu = engine::one_shot::Scenario::menu;
    let _: fn(&engine::one_shot::Scenario, engine::Seat) -> engine::trails::Trip<'_> = engine::one_shot::Scenario::trip;
    let _: fn(&engine::one_shot::Scenario) -> engine::trails::Chips = engine::one_shot::Scenario::pool;
    let _: fn(&engine::one_shot::Scenario, engine::one_shot::Trade) -> [engine::trails::Chips; 2] =
        engine::one_shot::Scenario::hands;
    let _: fn(&engine::one_shot::Scenario, engine::trails::Chips) -> engine::one_shot::Trade =
        engine::one_shot::Scenario::trade_to;
    let _: fn(&engine::one_shot::Scenario, engine::Seat, engine::trails::Chips) -> engine::trails::Walk =
        engine::one_shot::Scenario::walk;
    let _: fn(&engine::one_shot::Scenario, engine::Seat, engine::trails::Chips) -> engine::Points =
        engine::one_shot::Scenario::worth;
    let _: fn(&engine::one_shot::Scenario, engine::one_shot::Trade) -> engine::pareto::Payoffs =
        engine::one_shot::Scenario::payoffs;
    let _: fn(&engine::one_shot::Scenario) -> engine::pareto::Payoffs = engine::one_shot::Scenario::no_deal;
    let _: fn(&engine::one_shot::Scenario, engine::Seat) -> bool = engine::one_shot::Scenario::is_dependent;
    let _: fn(&engine::one_shot::Scenario) -> engine::one_shot::Dependency = engine::one_shot::Scenario::dependency;
    implements!(engine::one_shot::Scenario: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _one_shot_presentation() {
    let _ = engine::one_shot::Presentation::Task;
    let _ = engine::one_shot::Presentation::Payoffs;
    let _ = engine::one_shot::Presentation::Table;
    let _: &[engine::one_shot::Presentation] = engine::one_shot::Presentation::ALL;
    let _: fn(engine::one_shot::Presentation) -> &'static str = engine::one_shot::Presentation::id;
    implements!(engine::one_shot::Presentation: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _one_shot_settings() {
    let it = any::<engine::one_shot::Settings>;
    let _: engine::one_shot::Terms = it().terms;
    implements!(engine::one_shot::Settings: Clone, Copy, Debug, PartialEq, Eq, Default);
}

fn _one_shot_terms() {
    let it = any::<engine::one_shot::Terms>;
    let _: engine::one_shot::Presentation = it().presentation;
    let _: u16 = it().seconds;
    let _: u16 = it().goal_points;
    let _: u16 = it().miss_points;
    let _: u16 = it().chip_points;
    let _: u16 = it().distance_cost;
    let _: fn(engine::one_shot::Terms) -> Result<(), String> = engine::one_shot::Terms::check;
    implements!(engine::one_shot::Terms: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Default);
}

fn _promises_fixed_board() {
    let _ = engine::promises::FixedBoard::CoDependent;
    let _ = engine::promises::FixedBoard::Asymmetric;
    let _ = engine::promises::FixedBoard::AllDep;
    let _ = engine::promises::FixedBoard::OneSelf;
    let _: &[engine::promises::FixedBoard] = engine::promises::FixedBoard::ALL;
    let _: fn(engine::promises::FixedBoard) -> &'static str = engine::promises::FixedBoard::id;
    let _: fn(engine::promises::FixedBoard) -> usize = engine::promises::FixedBoard::seats;
    let _: fn(engine::promises::FixedBoard, engine::promises::Terms, engine::Seat) -> engine::promises::Scenario =
        engine::promises::FixedBoard::scenario;
    implements!(engine::promises::FixedBoard: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_account() {
    let it = any::<engine::promises::Account>;
    let _: u32 = it().promises;
    let _: u32 = it().kept;
    let _: bool = it().broke_latest;
    let _: u32 = it().owed;
    let _: fn(&mut engine::promises::Account, engine::promises::Pledge) = engine::promises::Account::add;
    implements!(engine::promises::Account: Clone, Copy, Debug, Default, PartialEq, Eq);
}

fn _promises_pledge() {
    let it = any::<engine::promises::Pledge>;
    let _: engine::trails::Chips = it().promised;
    let _: engine::trails::Chips = it().sent;
    let _: fn(engine::promises::Pledge) -> Option<bool> = engine::promises::Pledge::is_kept;
    let _: fn(engine::promises::Pledge) -> u16 = engine::promises::Pledge::delivered;
    implements!(engine::promises::Pledge: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_receipt() {
    let it = any::<engine::promises::Receipt>;
    let _: u16 = it().round;
    let _: engine::Seat = it().partner;
    let _: engine::promises::Pledge = it().mine;
    let _: engine::promises::Pledge = it().theirs;
    implements!(engine::promises::Receipt: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_action() {
    let it = any::<engine::promises::Action>;
    if let engine::promises::Action::Offer { to, give, get, .. } = it() {
        let _: engine::Seat = to;
        let _: engine::trails::Chips = give;
        let _: engine::trails::Chips = get;
    }
    if let engine::promises::Action::Accept { to, offer, .. } = it() {
        let _: engine::Seat = to;
        let _: u16 = offer;
    }
    if let engine::promises::Action::Reject { to, offer, .. } = it() {
        let _: engine::Seat = to;
        let _: u16 = offer;
    }
    if let engine::promises::Action::Ignore { to, offer, .. } = it() {
        let _: engine::Seat = to;
        let _: u16 = offer;
    }
    if let engine::promises::Action::Counter { to, offer, give, get, .. } = it() {
        let _: engine::Seat = to;
        let _: u16 = offer;
        let _: engine::trails::Chips = give;
        let _: engine::trails::Chips = get;
    }
    let _ = engine::promises::Action::Done;
    if let engine::promises::Action::Accuse { to, liar, .. } = it() {
        let _: engine::Seat = to;
        let _: engine::Seat = liar;
    }
    if let engine::promises::Action::Mood { to, mood, .. } = it() {
        let _: engine::Seat = to;
        let _: engine::talk::Mood = mood;
    }
    if let engine::promises::Action::Send { chips, .. } = it() {
        let _: Vec<engine::trails::Chips> = chips;
    }
    if let engine::promises::Action::Step { square, .. } = it() {
        let _: engine::trails::Square = square;
    }
    let _ = engine::promises::Action::Pass;
    let _: fn(&engine::promises::Action) -> Option<engine::Seat> = engine::promises::Action::listener;
    implements!(engine::promises::Action: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_answer() {
    let _ = engine::promises::Answer::Accepted;
    let _ = engine::promises::Answer::Rejected;
    let _ = engine::promises::Answer::Ignored;
    implements!(engine::promises::Answer: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_event() {
    let it = any::<engine::promises::Event>;
    if let engine::promises::Event::Dealt { seat, setup, pieces, hands, .. } = it() {
        let _: engine::Seat = seat;
        let _: engine::promises::Setup = setup;
        let _: Vec<engine::promises::Piece> = pieces;
        let _: Vec<Option<engine::trails::Chips>> = hands;
    }
    if let engine::promises::Event::Began { round, phase, deadline, .. } = it() {
        let _: u16 = round;
        let _: engine::promises::Phase = phase;
        let _: Option<engine::Millis> = deadline;
    }
    let _: fn(engine::promises::Offer) -> _ = engine::promises::Event::Offered;
    if let engine::promises::Event::Answered { offer, answer, .. } = it() {
        let _: engine::promises::Offer = offer;
        let _: engine::promises::Answer = answer;
    }
    if let engine::promises::Event::Accused { by, to, liar, .. } = it() {
        let _: engine::Seat = by;
        let _: engine::Seat = to;
        let _: engine::Seat = liar;
    }
    if let engine::promises::Event::Emoted { by, to, mood, .. } = it() {
        let _: engine::Seat = by;
        let _: engine::Seat = to;
        let _: engine::talk::Mood = mood;
    }
    let _ = engine::promises::Event::Sealed;
    if let engine::promises::Event::TimedOut { phase, .. } = it() {
        let _: engine::promises::Phase = phase;
    }
    if let engine::promises::Event::Delivered { receipts, hands, .. } = it() {
        let _: Vec<engine::promises::Receipt> = receipts;
        let _: Vec<Option<engine::trails::Chips>> = hands;
    }
    if let engine::promises::Event::Moved { pieces, hands, .. } = it() {
        let _: Vec<engine::promises::Piece> = pieces;
        let _: Vec<Option<engine::trails::Chips>> = hands;
    }
    let _: fn(&engine::promises::Event) -> &[engine::promises::Receipt] = engine::promises::Event::receipts;
    implements!(engine::promises::Event: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_offer() {
    let it = any::<engine::promises::Offer>;
    let _: u16 = it().number;
    let _: engine::Seat = it().by;
    let _: engine::Seat = it().to;
    let _: engine::trails::Chips = it().give;
    let _: engine::trails::Chips = it().get;
    let _: bool = it().is_counter;
    implements!(engine::promises::Offer: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_phase() {
    let it = any::<engine::promises::Phase>;
    if let engine::promises::Phase::Talk { turn, .. } = it() {
        let _: engine::Seat = turn;
    }
    let _ = engine::promises::Phase::Transfer;
    let _ = engine::promises::Phase::Move;
    let _ = engine::promises::Phase::Over;
    implements!(engine::promises::Phase: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_piece() {
    let it = any::<engine::promises::Piece>;
    let _: engine::trails::Square = it().square;
    let _: u16 = it().steps;
    let _: u16 = it().passes;
    let _: fn(engine::trails::Square) -> engine::promises::Piece = engine::promises::Piece::at;
    implements!(engine::promises::Piece: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_promises() {
    let _: fn(&engine::promises::Promises) -> &engine::promises::Scenario = engine::promises::Promises::scenario;
    let _: fn(&engine::promises::Promises) -> &[engine::promises::Piece] = engine::promises::Promises::pieces;
    let _: fn(&engine::promises::Promises) -> &[engine::trails::Chips] = engine::promises::Promises::hands;
    let _: fn(&engine::promises::Promises) -> Vec<(engine::Seat, engine::promises::Receipt)> =
        engine::promises::Promises::receipts;
    implements!(engine::promises::Promises: Clone, Debug, PartialEq);
}

fn _promises_condition() {
    let _ = engine::promises::Condition::Independent;
    let _ = engine::promises::Condition::Helpable;
    let _ = engine::promises::Condition::Unhelpable;
    let _: &[engine::promises::Condition] = engine::promises::Condition::ALL;
    let _: fn(engine::promises::Condition) -> &'static str = engine::promises::Condition::id;
    implements!(engine::promises::Condition: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_scenario() {
    let it = any::<engine::promises::Scenario>;
    let _: engine::trails::Board = it().board;
    let _: engine::trails::Square = it().goal;
    let _: Vec<engine::trails::Square> = it().starts;
    let _: Vec<engine::trails::Chips> = it().chips;
    let _: engine::Seat = it().first;
    let _: engine::promises::Terms = it().terms;
    let _: fn(&engine::promises::Scenario) -> engine::promises::Setup = engine::promises::Scenario::setup;
    let _: fn(&engine::promises::Scenario) -> Vec<engine::promises::Condition> = engine::promises::Scenario::conditions;
    let _: fn(&engine::promises::Scenario) -> Vec<engine::Points> = engine::promises::Scenario::no_deal;
    let _: fn(&engine::promises::Scenario, [engine::Seat; 2], usize) -> Option<Vec<engine::pareto::Payoffs>> =
        engine::promises::Scenario::deals_between;
    implements!(engine::promises::Scenario: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_setup() {
    let it = any::<engine::promises::Setup>;
    let _: engine::trails::Board = it().board;
    let _: engine::trails::Square = it().goal;
    let _: engine::promises::Terms = it().terms;
    let _: fn(&engine::promises::Setup, engine::trails::Square) -> engine::trails::Trip<'_> =
        engine::promises::Setup::trip;
    let _: fn(&engine::promises::Setup, engine::trails::Square, engine::trails::Chips) -> engine::trails::Plan =
        engine::promises::Setup::plan;
    let _: fn(&engine::promises::Setup, engine::promises::Piece) -> bool = engine::promises::Setup::is_stopped;
    let _: fn(&engine::promises::Setup, engine::promises::Piece) -> bool = engine::promises::Setup::is_frozen;
    let _: fn(&engine::promises::Setup, engine::trails::Square, engine::trails::Chips) -> Vec<engine::trails::Square> =
        engine::promises::Setup::best_walk;
    let _: fn(
        &engine::promises::Setup,
        engine::promises::Piece,
        engine::trails::Chips,
    ) -> (engine::promises::Piece, engine::trails::Chips) = engine::promises::Setup::walk;
    let _: fn(&engine::promises::Setup, engine::promises::Piece, engine::trails::Chips) -> engine::Points =
        engine::promises::Setup::worth;
    let _: fn(&engine::promises::Setup, engine::promises::Piece, u16) -> engine::Points =
        engine::promises::Setup::score;
    implements!(engine::promises::Setup: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_form() {
    let _ = engine::promises::Form::Duel;
    let _ = engine::promises::Form::Group;
    let _: &[engine::promises::Form] = engine::promises::Form::ALL;
    let _: fn(engine::promises::Form) -> &'static str = engine::promises::Form::id;
    implements!(engine::promises::Form: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_formula() {
    let _ = engine::promises::Formula::Gal;
    let _ = engine::promises::Formula::Talman;
    let _: &[engine::promises::Formula] = engine::promises::Formula::ALL;
    let _: fn(engine::promises::Formula) -> &'static str = engine::promises::Formula::id;
    implements!(engine::promises::Formula: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_settings() {
    let it = any::<engine::promises::Settings>;
    let _: engine::promises::Terms = it().terms;
    let _: usize = it().seats;
    let _: fn(&engine::promises::Settings) -> Result<(), String> = engine::promises::Settings::check;
    implements!(engine::promises::Settings: Clone, Debug, PartialEq, Eq, Default);
}

fn _promises_terms() {
    let it = any::<engine::promises::Terms>;
    let _: engine::promises::Form = it().form;
    let _: engine::promises::Formula = it().scoring;
    let _: u16 = it().goal_points;
    let _: u16 = it().chip_points;
    let _: u16 = it().distance_cost;
    let _: u16 = it().move_cost;
    let _: u16 = it().pass_limit;
    let _: u16 = it().detour;
    let _: u16 = it().talk_seconds;
    let _: u16 = it().transfer_seconds;
    let _: u16 = it().move_seconds;
    let _: fn(engine::promises::Terms, engine::promises::Phase) -> Option<engine::Millis> =
        engine::promises::Terms::time_limit;
    implements!(engine::promises::Terms: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Default);
}

fn _promises_deal() {
    let it = any::<engine::promises::Deal>;
    let _: engine::Seat = it().partner;
    let _: engine::trails::Chips = it().give;
    let _: engine::trails::Chips = it().get;
    let _: fn(engine::promises::Offer, engine::Seat) -> engine::promises::Deal = engine::promises::Deal::of;
    let _: fn(engine::promises::Deal, engine::trails::Chips) -> engine::trails::Chips = engine::promises::Deal::kept;
    let _: fn(engine::promises::Deal) -> engine::promises::Action = engine::promises::Deal::offer;
    implements!(engine::promises::Deal: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _promises_needs() {
    let it = any::<engine::promises::Needs>;
    let _: engine::trails::Chips = it().need;
    let _: engine::trails::Chips = it().spare;
    let _: u16 = it().steps;
    let _: fn(engine::promises::Needs) -> bool = engine::promises::Needs::is_dependent;
    implements!(engine::promises::Needs: Clone, Copy, Debug, PartialEq, Eq);
}

fn _promises_view() {
    let it = any::<engine::promises::View>;
    let _: engine::Seat = it().seat;
    let _: engine::promises::Setup = it().setup;
    let _: Vec<engine::promises::Piece> = it().pieces;
    let _: Vec<Option<engine::trails::Chips>> = it().hands;
    let _: u16 = it().round;
    let _: engine::promises::Phase = it().phase;
    let _: Option<engine::Millis> = it().deadline;
    let _: Option<engine::promises::Offer> = it().pending;
    let _: Vec<engine::promises::Deal> = it().deals;
    let _: Vec<engine::Seat> = it().approached;
    let _: bool = it().has_sealed;
    let _: Vec<engine::promises::Event> = it().history;
    let _: fn(&engine::promises::Event) -> Option<engine::promises::View> = engine::promises::View::dealt;
    let _: fn(&mut engine::promises::View, &engine::promises::Event) = engine::promises::View::follow;
    let _: fn(&engine::promises::View) -> bool = engine::promises::View::is_duel;
    let _: fn(&engine::promises::View) -> engine::trails::Chips = engine::promises::View::hand;
    let _: fn(&engine::promises::View) -> engine::promises::Piece = engine::promises::View::piece;
    {
        fn _f(a: &engine::promises::View) {
            let _: Option<engine::Seat> = engine::promises::View::partners(a).next();
        }
    }
    let _: fn(&engine::promises::View) -> bool = engine::promises::View::is_between_rounds;
    let _: fn(&engine::promises::View) -> Option<engine::promises::Offer> = engine::promises::View::to_answer;
    let _: fn(&engine::promises::View) -> bool = engine::promises::View::has_the_floor;
    let _: fn(&engine::promises::View) -> bool = engine::promises::View::is_awaited;
    {
        fn _f(a: &engine::promises::View) {
            let _: Option<engine::Seat> = engine::promises::View::approachable(a).next();
        }
    }
    let _: fn(&engine::promises::View) -> bool = engine::promises::View::may_counter;
    let _: fn(&engine::promises::View, engine::Seat, engine::Seat) -> bool = engine::promises::View::may_accuse;
    let _: fn(&engine::promises::View, engine::Seat) -> Option<engine::promises::Deal> =
        engine::promises::View::deal_with;
    let _: fn(&engine::promises::View, engine::Seat, engine::trails::Chips) -> engine::promises::Needs =
        engine::promises::View::needs;
    let _: fn(&engine::promises::View, engine::trails::Chips) -> engine::Points = engine::promises::View::worth;
    {
        fn _f(a: &engine::promises::View, b: engine::trails::Chips) {
            let _: Option<engine::trails::Square> = engine::promises::View::steps(a, b).next();
        }
    }
    let _: fn(&engine::promises::View, engine::trails::Chips) -> Option<engine::trails::Square> =
        engine::promises::View::planned_step;
    let _: fn(&engine::promises::View) -> Option<engine::trails::Square> = engine::promises::View::best_step;
    let _: fn(&engine::promises::View) -> bool = engine::promises::View::is_last_pass;
    let _: fn(&engine::promises::View) -> engine::promises::Action = engine::promises::View::planned_move;
    {
        fn _f(
            a: &engine::promises::View,
            b: engine::trails::Chips,
            c: impl FnMut(engine::promises::Deal, engine::trails::Chips) -> engine::trails::Chips,
        ) {
            let _: Vec<engine::trails::Chips> = engine::promises::View::parcels(a, b, c);
        }
    }
    let _: fn(&engine::promises::View) -> Vec<engine::trails::Chips> = engine::promises::View::promised_parcels;
    {
        fn _f(a: &engine::promises::View) {
            let _: Option<engine::promises::Receipt> = engine::promises::View::receipts(a).next();
        }
    }
    implements!(engine::promises::View: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _setting_setting() {
    let it = any::<engine::setting::Setting>;
    let _: &'static str = it().key;
    let _: &'static str = it().default;
    let _: &'static str = it().meaning;
    implements!(engine::setting::Setting: Clone, Copy, Debug, PartialEq, Eq, Serialize);
}

fn _setting_bad_setting() {
    let it = any::<engine::setting::BadSetting>;
    if let engine::setting::BadSetting::Unknown { key, known, .. } = it() {
        let _: String = key;
        let _: String = known;
    }
    if let engine::setting::BadSetting::Value { key, expected, value, .. } = it() {
        let _: String = key;
        let _: String = expected;
        let _: String = value;
    }
    if let engine::setting::BadSetting::Content { key, cause, .. } = it() {
        let _: String = key;
        let _: String = cause;
    }
    let _: fn(String) -> _ = engine::setting::BadSetting::AlreadyDealt;
    {
        fn _f<'a>(a: &str, b: impl IntoIterator<Item = &'a engine::setting::Setting>) {
            let _: engine::setting::BadSetting = engine::setting::BadSetting::unknown(a, b);
        }
    }
    implements!(engine::setting::BadSetting: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _talk_talk() {
    let _: fn(engine::talk::Phrase) -> _ = engine::talk::Talk::Phrase;
    let _: fn(engine::talk::Mood) -> _ = engine::talk::Talk::Mood;
    implements!(engine::talk::Talk: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _talk_mood() {
    let _ = engine::talk::Mood::Happy;
    let _ = engine::talk::Mood::Neutral;
    let _ = engine::talk::Mood::Surprised;
    let _ = engine::talk::Mood::Sad;
    let _ = engine::talk::Mood::Angry;
    let _: &[engine::talk::Mood] = engine::talk::Mood::ALL;
    let _: fn(engine::talk::Mood) -> &'static str = engine::talk::Mood::id;
    implements!(engine::talk::Mood: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _talk_phrase() {
    let _ = engine::talk::Phrase::BothWin;
    let _ = engine::talk::Phrase::Unfair;
    let _ = engine::talk::Phrase::Doubt;
    let _ = engine::talk::Phrase::TrustMe;
    let _ = engine::talk::Phrase::AskGoal;
    let _ = engine::talk::Phrase::NoGood;
    let _ = engine::talk::Phrase::LastOffer;
    let _ = engine::talk::Phrase::Thanks;
    let _: &[engine::talk::Phrase] = engine::talk::Phrase::ALL;
    let _: fn(engine::talk::Phrase) -> &'static str = engine::talk::Phrase::id;
    implements!(engine::talk::Phrase: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _trails_board() {
    let _: usize = engine::trails::Board::MAX_SQUARES;
    let _: fn(u8, u8, u8, &mut engine::Rng) -> engine::trails::Board = engine::trails::Board::random;
    let _: fn(&str, &str) -> engine::trails::Board = engine::trails::Board::spelled;
    let _: fn(&engine::trails::Board) -> u8 = engine::trails::Board::rows;
    let _: fn(&engine::trails::Board) -> u8 = engine::trails::Board::columns;
    let _: fn(&engine::trails::Board, engine::trails::Square) -> bool = engine::trails::Board::contains;
    let _: fn(&engine::trails::Board, engine::trails::Square) -> engine::trails::Color = engine::trails::Board::color;
    {
        fn _f(a: &engine::trails::Board) {
            let _: Option<engine::trails::Square> = engine::trails::Board::squares(a).next();
        }
    }
    {
        fn _f(a: &engine::trails::Board, b: engine::trails::Square) {
            let _: Option<engine::trails::Square> = engine::trails::Board::neighbors(a, b).next();
        }
    }
    {
        fn _f(a: &engine::trails::Board, b: engine::trails::Square) {
            let _: Option<(engine::trails::Square, engine::trails::Color)> = engine::trails::Board::exits(a, b).next();
        }
    }
    let _: fn(&engine::trails::Board, &[engine::trails::Square]) -> engine::trails::Chips = engine::trails::Board::fare;
    implements!(engine::trails::Board: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _trails_square() {
    let it = any::<engine::trails::Square>;
    let _: u8 = it().row;
    let _: u8 = it().column;
    let _: fn(u8, u8) -> engine::trails::Square = engine::trails::Square::new;
    let _: fn(engine::trails::Square, engine::trails::Square) -> u16 = engine::trails::Square::distance;
    let _: fn(engine::trails::Square) -> Option<char> = engine::trails::Square::column_letter;
    implements!(engine::trails::Square: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, DeserializeOwned, Display);
}

fn _trails_chips() {
    let it = any::<engine::trails::Chips>;
    let _: [u8; 5] = it().0;
    let _: engine::trails::Chips = engine::trails::Chips::NONE;
    let _: fn(&str, &str) -> engine::trails::Chips = engine::trails::Chips::spelled;
    let _: fn(engine::trails::Chips) -> u16 = engine::trails::Chips::total;
    let _: fn(engine::trails::Chips, engine::trails::Chips) -> bool = engine::trails::Chips::covers;
    let _: fn(engine::trails::Chips, engine::trails::Chips) -> engine::trails::Chips = engine::trails::Chips::without;
    let _: fn(engine::trails::Chips, engine::trails::Chips) -> engine::trails::Chips = engine::trails::Chips::common;
    let _: fn(engine::trails::Chips) -> bool = engine::trails::Chips::is_empty;
    {
        fn _f(a: engine::trails::Chips) {
            let _: Option<engine::trails::Color> = engine::trails::Chips::each(a).next();
        }
    }
    implements!(engine::trails::Chips: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, DeserializeOwned);
}

fn _trails_color() {
    let it = any::<engine::trails::Color>;
    let _: u8 = it().0;
    let _: [engine::trails::Color; 5] = engine::trails::Color::ALL;
    let _: engine::trails::Color = engine::trails::Color::CHIPLESS;
    let _: fn(u8, &mut engine::Rng) -> engine::trails::Color = engine::trails::Color::random;
    implements!(engine::trails::Color: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _trails_plan() {
    let it = any::<engine::trails::Plan>;
    let _: Vec<engine::trails::Square> = it().squares;
    let _: engine::trails::Chips = it().missing;
    let _: engine::trails::Chips = it().spare;
    implements!(engine::trails::Plan: Clone, Debug, PartialEq, Eq);
}

fn _trails_trip<'a>() {
    let it = any::<engine::trails::Trip<'a>>;
    let _: &'a engine::trails::Board = it().board;
    let _: engine::trails::Square = it().start;
    let _: engine::trails::Square = it().goal;
    {
        fn _f<'a>() {
            let _: fn(
                engine::trails::Trip<'a>,
                engine::trails::Chips,
                engine::trails::Scoring,
            ) -> engine::trails::Walk = <engine::trails::Trip<'a>>::best_walk;
            let _: fn(
                engine::trails::Trip<'a>,
                engine::trails::Chips,
            ) -> Vec<(engine::trails::Square, engine::trails::Chips)> = <engine::trails::Trip<'a>>::reach;
            let _: fn(engine::trails::Trip<'a>, engine::trails::Chips) -> bool =
                <engine::trails::Trip<'a>>::is_affordable;
            let _: fn(engine::trails::Trip<'a>, engine::trails::Chips) -> Option<engine::trails::Plan> =
                <engine::trails::Trip<'a>>::plan;
        }
    }
    {
        fn _f<'a>() {
            let _: fn(engine::trails::Trip<'a>, engine::trails::Chips, u16, usize) -> Vec<engine::trails::Plan> =
                <engine::trails::Trip<'a>>::ranked_plans;
        }
    }
    implements!(engine::trails::Trip: Clone, Copy, Debug);
}

fn _trails_walk() {
    let it = any::<engine::trails::Walk>;
    let _: Vec<engine::trails::Square> = it().squares;
    let _: engine::trails::Score = it().score;
    implements!(engine::trails::Walk: Clone, Debug, PartialEq, Eq);
}

fn _trails_score() {
    let it = any::<engine::trails::Score>;
    let _: u16 = it().steps_nearer;
    let _: u16 = it().steps_short;
    let _: u16 = it().chips_left;
    let _: engine::Points = it().for_steps;
    let _: engine::Points = it().for_goal;
    let _: engine::Points = it().for_chips;
    let _: fn(engine::trails::Score) -> engine::Points = engine::trails::Score::total;
    let _: fn(engine::trails::Score) -> bool = engine::trails::Score::reached_goal;
    implements!(engine::trails::Score: Clone, Copy, Debug, PartialEq, Eq);
}

fn _trails_scoring() {
    let it = any::<engine::trails::Scoring>;
    let _: u16 = it().per_step_nearer;
    let _: u16 = it().per_step_short;
    let _: u16 = it().goal;
    let _: u16 = it().per_chip;
    let _: fn(engine::trails::Scoring, u16, u16, u16) -> engine::trails::Score = engine::trails::Scoring::score;
    implements!(engine::trails::Scoring: Clone, Copy, Debug, Default, PartialEq, Eq);
}

fn _trails_splits() {
    let _: fn(engine::trails::Chips) -> engine::trails::Splits = engine::trails::Splits::of;
    let _: fn(&engine::trails::Splits) -> &[engine::trails::Chips] = engine::trails::Splits::bundles;
    let _: fn(&engine::trails::Splits) -> usize = engine::trails::Splits::count;
    let _: fn(&engine::trails::Splits, engine::trails::Chips) -> usize = engine::trails::Splits::number;
    let _: fn(&engine::trails::Splits, usize) -> usize = engine::trails::Splits::rest;
    {
        fn _f(a: &engine::trails::Splits, b: usize) {
            let _: Option<usize> = engine::trails::Splits::one_chip_fewer(a, b).next();
        }
    }
    {
        fn _f<const GOALS: usize>() {
            let _: fn(
                &engine::trails::Splits,
                &engine::trails::Board,
                engine::trails::Square,
                [engine::trails::Square; _],
                engine::trails::Scoring,
            ) -> Vec<[engine::Points; _]> = engine::trails::Splits::scores::<GOALS>;
        }
    }
    implements!(engine::trails::Splits: Clone, Debug, PartialEq, Eq);
}

fn _bad_scenario() {
    let it = any::<engine::BadScenario>;
    let _: String = it().0;
    implements!(engine::BadScenario: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _data<Own: engine::Data>() {}

fn _game<Own: engine::Game>() {
    let _: &'static str = Own::ID;
    let _: u16 = Own::RULES;
    let _: &'static [engine::setting::Setting] = Own::SETTINGS;
    let _: std::ops::RangeInclusive<usize> = Own::SEATS;
    let _: Option<Own::Settings>;
    let _: Option<Own::Scenario>;
    let _: Option<Own::Action>;
    let _: Option<Own::Event>;
    let _: Option<Own::View>;
    let _: fn(&mut Own::Settings, &str, &str) -> Result<(), engine::setting::BadSetting> = Own::set;
    let _: fn(&mut Own::Scenario, &str, &str) -> Result<(), engine::setting::BadSetting> = Own::amend;
    let _: fn(&Own::Settings, u32, &mut engine::Rng) -> Result<Own::Scenario, engine::BadScenario> = Own::deal;
    let _: fn(&Own::Scenario) -> usize = Own::seat_count;
    let _: fn(&Own::Settings) -> Option<u32> = Own::series_length;
    let _: fn(Own::Scenario, &mut engine::Outbox<Own>) -> Result<Own, engine::BadScenario> = Own::start;
    let _: fn(
        &mut Own,
        engine::Millis,
        engine::Seat,
        &Own::Action,
        &mut engine::Outbox<Own>,
    ) -> Result<(), engine::Refusal> = Own::act;
    let _: fn(&mut Own, engine::Seat, &mut engine::Outbox<Own>) = Own::forfeit;
    let _: fn(&Own) -> Option<engine::Millis> = Own::deadline;
    let _: fn(&mut Own, &mut engine::Outbox<Own>) = Own::expire;
    let _: fn(&Own::Action) -> bool = Own::is_aside;
    let _: fn(&Own::Action, engine::Seat) -> bool = Own::is_noticed;
    let _: fn(&Own) -> engine::SeatSet = Own::awaited;
    let _: fn(&Own, engine::Seat) -> Own::View = Own::view;
    let _: fn(&Own) -> Option<engine::Outcome> = Own::outcome;
    let _: fn(&Own) -> bool = Own::is_pareto_optimal;
}

fn _game_kind() {
    let _ = engine::GameKind::HiddenGoals;
    let _ = engine::GameKind::OneShot;
    let _ = engine::GameKind::Promises;
    let _ = engine::GameKind::MultiIssue;
    let _: [engine::GameKind; _] = engine::GameKind::ALL;
    let _: fn(engine::GameKind) -> &'static str = engine::GameKind::id;
    implements!(engine::GameKind: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Display, FromStr);
}

fn _outbox<G: engine::Game>() {
    let _: fn(&mut engine::Outbox<G>, engine::Seat, G::Event) = <engine::Outbox<G>>::tell;
    let _: fn(&mut engine::Outbox<G>, &G::Event) = <engine::Outbox<G>>::tell_both;
}

fn _refusal() {
    let it = any::<engine::Refusal>;
    let _ = engine::Refusal::GameOver;
    let _: fn(engine::Seat) -> _ = engine::Refusal::NoSuchSeat;
    if let engine::Refusal::InThePast { at, now, .. } = it() {
        let _: engine::Millis = at;
        let _: engine::Millis = now;
    }
    let _ = engine::Refusal::NotYourTurn;
    let _: fn(u16) -> _ = engine::Refusal::StaleOffer;
    let _: fn(usize) -> _ = engine::Refusal::TooMuchTalk;
    let _: fn(String) -> _ = engine::Refusal::Impossible;
    implements!(engine::Refusal: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _ending() {
    let _ = engine::Ending::Agreement;
    let _ = engine::Ending::Withdrawal;
    let _ = engine::Ending::Limit;
    let _ = engine::Ending::Forfeit;
    let _: fn(engine::Ending) -> &'static str = engine::Ending::id;
    implements!(engine::Ending: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _outcome() {
    let it = any::<engine::Outcome>;
    let _: engine::Ending = it().ending;
    let _: Option<engine::Seat> = it().ended_by;
    let _: Vec<engine::Points> = it().scores;
    let _: Vec<engine::Points> = it().no_deal;
    let _: Vec<engine::Points> = it().gains;
    let _: fn(Vec<engine::Points>, Vec<engine::Points>, engine::Ending, Option<engine::Seat>) -> engine::Outcome =
        engine::Outcome::against;
    implements!(engine::Outcome: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _news<E>() {
    let it = any::<engine::News<E>>;
    if let engine::News::<E>::Seated { seat, seating, .. } = it() {
        let _: engine::Seat = seat;
        let _: engine::Seating = seating;
    }
    let _: fn(E) -> _ = engine::News::<E>::Event;
}

fn _notice<E>() {
    let it = any::<engine::Notice<E>>;
    let _: engine::Millis = it().at;
    let _: engine::News<E> = it().news;
}

fn _referee<G: engine::Game>() {
    let _: fn(G::Scenario, &engine::Seating) -> Result<engine::Referee<G>, engine::BadScenario> =
        <engine::Referee<G>>::start;
    let _: fn(&mut engine::Referee<G>, engine::Millis, engine::Seat, &G::Action) -> Result<(), engine::Refusal> =
        <engine::Referee<G>>::submit;
    let _: fn(&mut engine::Referee<G>, engine::Millis, engine::Seat) -> Result<(), engine::Refusal> =
        <engine::Referee<G>>::forfeit;
    let _: fn(&mut engine::Referee<G>, engine::Millis) = <engine::Referee<G>>::advance;
    let _: fn(&engine::Referee<G>, engine::Seat) -> &[engine::Notice<G::Event>] = <engine::Referee<G>>::notices;
    let _: fn(&engine::Referee<G>) -> engine::Millis = <engine::Referee<G>>::now;
    let _: fn(&engine::Referee<G>) -> u32 = <engine::Referee<G>>::moves;
    let _: fn(&engine::Referee<G>) -> Option<engine::Millis> = <engine::Referee<G>>::deadline;
    let _: fn(&engine::Referee<G>) -> engine::SeatSet = <engine::Referee<G>>::awaited;
    let _: fn(&engine::Referee<G>, engine::Seat) -> G::View = <engine::Referee<G>>::view;
    let _: fn(&engine::Referee<G>) -> Option<engine::Outcome> = <engine::Referee<G>>::outcome;
    let _: fn(&engine::Referee<G>) -> Option<&G> = <engine::Referee<G>>::finished;
}

fn _seating() {
    let it = any::<engine::Seating>;
    let _: Vec<u8> = it().players;
    let _: u32 = it().game;
    let _: Option<u32> = it().games;
    let _: fn(usize, u32) -> engine::Seating = engine::Seating::in_order;
    implements!(engine::Seating: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _seat() {
    let it = any::<engine::Seat>;
    let _: u8 = it().0;
    let _: engine::Seat = engine::Seat::FIRST;
    let _: engine::Seat = engine::Seat::SECOND;
    let _: [engine::Seat; 2] = engine::Seat::BOTH;
    {
        fn _f(a: usize) {
            let _: Option<engine::Seat> = engine::Seat::all(a).next();
        }
    }
    let _: fn(engine::Seat) -> usize = engine::Seat::index;
    let _: fn(engine::Seat) -> engine::Seat = engine::Seat::other;
    implements!(engine::Seat: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, DeserializeOwned, Display);
}

fn _seat_set() {
    let _: fn(engine::SeatSet, engine::Seat) -> bool = engine::SeatSet::contains;
    {
        fn _f(a: engine::SeatSet) {
            let _: Option<engine::Seat> = engine::SeatSet::iter(a).next();
        }
    }
    implements!(engine::SeatSet: Clone, Copy, Debug, Default, PartialEq, Eq);
}

fn _seed() {
    let it = any::<engine::Seed>;
    let _: u64 = it().0;
    let _: fn(engine::Seed, engine::Stream) -> engine::Rng = engine::Seed::rng;
    implements!(engine::Seed: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned, Display, FromStr);
}

fn _stream() {
    let it = any::<engine::Stream>;
    if let engine::Stream::Deal { game, .. } = it() {
        let _: u32 = game;
    }
    if let engine::Stream::Decision { game, seat, moves, .. } = it() {
        let _: u32 = game;
        let _: engine::Seat = seat;
        let _: u32 = moves;
    }
    let _ = engine::Stream::Assignment;
    let _ = engine::Stream::WarmUp;
    if let engine::Stream::Step { visit, .. } = it() {
        let _: u32 = visit;
    }
    if let engine::Stream::Participant { number, .. } = it() {
        let _: u32 = number;
    }
    if let engine::Stream::Seats { game, .. } = it() {
        let _: u32 = game;
    }
    if let engine::Stream::Run { repetition, cell, .. } = it() {
        let _: u32 = repetition;
        let _: Option<u32> = cell;
    }
    implements!(engine::Stream: Clone, Copy, Debug);
}
