//! The public paths of `counteroffer-lab` at version 1.

use super::*;

fn _modules_macros_and_aliases() {
    use lab::Builder as _;
    use lab::Stopwatch as _;
    use lab::coaching as _;
    use lab::counts as _;
    use lab::experiments as _;
    use lab::plot as _;
    use lab::responders as _;
    use lab::spotting as _;
    use lab::statistics as _;
    use lab::studies as _;
    use lab::studies::wording as _;
    use lab::teaching as _;
    use lab::watch as _;
}

fn _functions_and_constants() {
    {
        fn _f<G: agents::Playable>() {
            let _: fn(
                &[engine::Notice<G::Event>],
                &G::View,
                engine::Millis,
                &engine::Rng,
            ) -> Option<lab::coaching::Advice<G::Action>> = lab::coaching::advise::<G>;
        }
    }
    {
        fn _f<G: agents::Playable>() {
            let _: fn(
                &[study::Record<G>],
                engine::Seed,
                lab::Stopwatch<'_>,
            ) -> Result<Option<lab::coaching::Regret<G::Action>>, lab::MatchError> = lab::coaching::costliest_move::<G>;
        }
    }
    let _: fn() -> Result<Vec<agents::hidden_goals::tom::Shipped>, lab::MatchError> = lab::counts::warm_up;
    let _: &[_] = lab::experiments::COLUMNS;
    let _: [&str; 9] = lab::experiments::FACTORS;
    let _: &[_] = lab::experiments::MEASURES;
    let _: &[(&str, &str)] = lab::experiments::PRESETS;
    let _: fn(u64) -> String = lab::experiments::grouped;
    let _: usize = lab::responders::FEWEST_ANSWERS;
    let _: fn(&str) -> Result<agents::one_shot::Model, study::read::BadFile> = lab::responders::read_model;
    let _: &str = lab::spotting::QUESTION;
    let _: [u8; 5] = lab::spotting::BANDS;
    let _: fn(&[lab::spotting::Judgement], usize) -> Vec<f64> = lab::spotting::skill_over_time;
    let _: fn(&[lab::spotting::Judgement]) -> [[usize; 2]; 5] = lab::spotting::calibration;
    let _: fn(&[f64]) -> Option<f64> = lab::statistics::mean;
    let _: fn(&[f64]) -> Option<lab::statistics::Summary> = lab::statistics::summary;
    let _: fn(&[f64], &[f64]) -> Option<lab::statistics::Test> = lab::statistics::welch;
    let _: fn(&[f64], &[f64]) -> Option<lab::statistics::Test> = lab::statistics::paired;
    let _: fn(&[&[f64]]) -> Option<lab::statistics::Test> = lab::statistics::kruskal_wallis;
    let _: fn(&[&[f64]]) -> Option<lab::statistics::Test> = lab::statistics::friedman;
    let _: fn(&[[f64; 2]]) -> Option<lab::statistics::Test> = lab::statistics::chi_square;
    let _: fn(&[f64]) -> Vec<f64> = lab::statistics::benjamini_hochberg;
    let _: fn(f64) -> String = lab::statistics::p_value;
    let _: fn(f64) -> String = lab::statistics::p_relation;
    let _: &str = lab::studies::wording::CATALOGUE;
    let _: fn() -> Vec<(&'static str, String)> = lab::studies::wording::messages;
    let _: fn(&str, &str) -> String = lab::studies::wording::source;
    let _: fn(&study::design::Study) -> Vec<study::design::Problem> = lab::studies::advice;
    let _: fn(&study::design::Design) -> u32 = lab::studies::minutes;
    let _: fn(
        study::design::Study,
        fn(&study::design::Stop<'_>) -> Option<Result<lab::studies::Bout, study::design::Problem>>,
    ) -> Result<study::design::Study, Vec<study::design::Problem>> = lab::studies::check;
    let _: fn(serde_json::Value) -> Result<study::design::Study, Vec<study::design::Problem>> =
        lab::studies::from_source;
    let _: fn(&str) -> Result<study::design::Study, Vec<study::design::Problem>> = lab::studies::read;
    let _: fn(&str) -> Result<study::design::Study, Vec<study::design::Problem>> = lab::studies::unpack;
    let _: fn(&study::design::Study, engine::Seed, u32, study::Timestamp) -> Result<study::Session, String> =
        lab::studies::simulate;
    let _: [(&str, &str); 4] = lab::studies::TEMPLATES;
    let _: &[lab::teaching::Lesson] = lab::teaching::LESSONS;
    let _: f64 = lab::teaching::TABLE_SHARE;
    let _: f64 = lab::teaching::TASK_SHARE;
    let _: u64 = lab::watch::SEEDS_TRIED;
    {
        fn _f<G: agents::Playable + study::Recorded>() {
            let _: fn(&lab::Plan) -> Result<Option<lab::watch::PayingLie>, lab::MatchError> = lab::watch::find_lie::<G>;
        }
    }
    {
        fn _f<G: agents::Playable>() {
            let _: fn(
                &mut study::Logged<G>,
                &mut [&mut dyn agents::Agent<G>],
                engine::Seed,
                Option<lab::Stopwatch<'_>>,
            ) -> Result<(), lab::MatchError> = lab::play::<G>;
        }
    }
}

fn _coaching_advice<A>() {
    let it = any::<lab::coaching::Advice<A>>;
    let _: A = it().action;
    let _: agents::Reason = it().reason;
}

fn _coaching_regret<A>() {
    let it = any::<lab::coaching::Regret<A>>;
    let _: usize = it().place;
    let _: A = it().better;
    let _: engine::Points = it().cost;
}

fn _experiments_design() {
    let it = any::<lab::experiments::Design>;
    let _: String = it().title;
    let _: String = it().about;
    let _: u32 = it().repetitions;
    let _: Vec<serde_json::Value> = it().scenarios;
    let _: Option<String> = it().needs_scenarios;
    let _: fn(&str) -> Result<lab::experiments::Design, String> = lab::experiments::Design::read;
    let _: fn(&lab::experiments::Design) -> String = lab::experiments::Design::to_json;
    let _: fn(&lab::experiments::Design) -> Result<engine::GameKind, String> = lab::experiments::Design::game;
    let _: fn(&lab::experiments::Design, &lab::experiments::Design) -> bool = lab::experiments::Design::plays_like;
    implements!(lab::experiments::Design: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _experiments_experiment() {
    let _: fn(lab::experiments::Design) -> Result<lab::experiments::Experiment, String> =
        lab::experiments::Experiment::new;
    let _: fn(&lab::experiments::Experiment) -> &lab::experiments::Design = lab::experiments::Experiment::design;
    let _: fn(&lab::experiments::Experiment) -> engine::GameKind = lab::experiments::Experiment::game;
    let _: fn(&lab::experiments::Experiment) -> u32 = lab::experiments::Experiment::runs;
    let _: fn(&lab::experiments::Experiment) -> u32 = lab::experiments::Experiment::cells;
    let _: fn(&lab::experiments::Experiment) -> u64 = lab::experiments::Experiment::games;
    let _: fn(&lab::experiments::Experiment, u32) -> usize = lab::experiments::Experiment::rows_of;
    let _: fn(&lab::experiments::Experiment) -> Vec<String> = lab::experiments::Experiment::commands;
    let _: fn(&lab::experiments::Experiment) -> String = lab::experiments::Experiment::header;
    {
        fn _f<G: lab::experiments::Measured>() {
            let _: fn(&lab::experiments::Experiment, u32, lab::Builder<'_, G>) -> Result<String, String> =
                lab::experiments::Experiment::play::<G>;
        }
    }
    implements!(lab::experiments::Experiment: Clone, Debug, PartialEq);
}

fn _experiments_finding() {
    let it = any::<lab::experiments::Finding>;
    let _: String = it().title;
    let _: Option<String> = it().note;
    let _: &'static _ = it().measure;
    let _: Vec<lab::experiments::Group> = it().groups;
    let _: Option<lab::statistics::Test> = it().test;
    let _: Vec<([usize; 2], lab::statistics::Test)> = it().pairs;
    let _: fn(&lab::experiments::Finding, &lab::experiments::Group) -> [String; 5] = lab::experiments::Finding::cells;
}

fn _experiments_group() {
    let it = any::<lab::experiments::Group>;
    let _: String = it().label;
    let _: lab::statistics::Summary = it().summary;
    let _: Option<f64> = it().published;
}

fn _experiments_measured<Own: lab::experiments::Measured>() {
    let _: fn(&study::Record<Own>, engine::Seat, &Own::Thought) -> _ = Own::accuracy;
}

fn _experiments_in_order<T>() {
    let _: fn(&mut lab::experiments::InOrder<T>, usize, T) -> Vec<T> = <lab::experiments::InOrder<T>>::put;
}

fn _experiments_shard() {
    let it = any::<lab::experiments::Shard>;
    let _: u32 = it().number;
    let _: u32 = it().of;
    let _: lab::experiments::Shard = lab::experiments::Shard::WHOLE;
    let _: fn(&lab::experiments::Experiment, u32, u32) -> lab::experiments::Shard = lab::experiments::Shard::holding;
    let _: fn(lab::experiments::Shard, &lab::experiments::Experiment) -> Vec<u32> = lab::experiments::Shard::runs;
    implements!(lab::experiments::Shard: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Display, FromStr);
}

fn _experiments_report<'a>() {
    let it = any::<lab::experiments::Report<'a>>;
    let _: Vec<lab::experiments::Finding> = it().findings;
    let _: Vec<String> = it().unmatched;
    let _: fn(&'a lab::experiments::Results) -> lab::experiments::Report<'a> = <lab::experiments::Report<'a>>::of;
    let _: fn(&lab::experiments::Report<'a>) -> String = <lab::experiments::Report<'a>>::size;
    let _: fn(&lab::experiments::Report<'a>) -> String = <lab::experiments::Report<'a>>::page;
    let _: fn(&lab::experiments::Report<'a>) -> Vec<String> = <lab::experiments::Report<'a>>::published_rows;
    implements!(lab::experiments::Report: Display);
}

fn _experiments_results() {
    let _: fn(&lab::experiments::Results) -> Vec<lab::experiments::Finding> = lab::experiments::Results::findings;
    let _: fn(lab::experiments::Experiment) -> lab::experiments::Results = lab::experiments::Results::new;
    let _: fn(&lab::experiments::Results) -> &lab::experiments::Experiment = lab::experiments::Results::experiment;
    let _: fn(&lab::experiments::Results) -> u32 = lab::experiments::Results::runs;
    let _: fn(&mut lab::experiments::Results, &str) -> Result<Vec<(String, String)>, String> =
        lab::experiments::Results::add;
    {
        fn _f(a: &lab::experiments::Results) {
            let _: Option<(&str, &str, u32)> = lab::experiments::Results::forfeits(a).next();
        }
    }
}

fn _plot_box_plot() {
    let it = any::<lab::plot::BoxPlot>;
    let _: String = it().description;
    let _: String = it().axis;
    let _: Vec<lab::plot::Sample> = it().samples;
    implements!(lab::plot::BoxPlot: Display);
}

fn _plot_sample() {
    let it = any::<lab::plot::Sample>;
    let _: String = it().label;
    let _: Vec<f64> = it().values;
    let _: [f64; 3] = it().quartiles;
    let _: f64 = it().mean;
    let _: Option<[f64; 2]> = it().interval;
}

fn _plot_deal_plot() {
    let it = any::<lab::plot::DealPlot>;
    let _: String = it().description;
    let _: [String; 2] = it().axis_titles;
    let _: Vec<engine::pareto::Payoffs> = it().deals;
    let _: std::collections::BTreeMap<engine::pareto::Payoffs, f64> = it().chances;
    let _: Vec<engine::pareto::Payoffs> = it().frontier;
    let _: Vec<engine::pareto::Payoffs> = it().path;
    let _: Vec<lab::plot::Mark> = it().marks;
    let _: std::collections::BTreeMap<engine::pareto::Payoffs, std::collections::BTreeMap<&'static str, u32>> =
        it().crowds;
    implements!(lab::plot::DealPlot: Clone, Debug, Default, Display);
}

fn _plot_mark() {
    let it = any::<lab::plot::Mark>;
    let _: engine::pareto::Payoffs = it().at;
    let _: &'static str = it().class;
    let _: String = it().label;
    implements!(lab::plot::Mark: Clone, Debug);
}

fn _plot_estimate() {
    let it = any::<lab::plot::Estimate>;
    let _: String = it().label;
    let _: f64 = it().value;
    let _: Option<[f64; 2]> = it().interval;
    let _: Option<f64> = it().published;
}

fn _plot_interval_plot() {
    let it = any::<lab::plot::IntervalPlot>;
    let _: String = it().description;
    let _: String = it().axis;
    let _: Vec<lab::plot::Estimate> = it().estimates;
    implements!(lab::plot::IntervalPlot: Display);
}

fn _plot_trend() {
    let it = any::<lab::plot::Trend>;
    let _: &'static str = it().class;
    let _: Vec<f64> = it().shares;
    implements!(lab::plot::Trend: Clone, Debug);
}

fn _plot_trend_plot() {
    let it = any::<lab::plot::TrendPlot>;
    let _: String = it().description;
    let _: Vec<lab::plot::Trend> = it().trends;
    let _: Vec<(String, Vec<String>)> = it().rows;
    implements!(lab::plot::TrendPlot: Clone, Debug, Default, Display);
}

fn _responders_answers() {
    let _: fn(&mut lab::responders::Answers, &study::Session) = lab::responders::Answers::add;
    let _: fn(&lab::responders::Answers) -> Vec<agents::one_shot::Answer> = lab::responders::Answers::of_people;
    let _: fn(&lab::responders::Answers) -> Vec<agents::one_shot::Answer> = lab::responders::Answers::of_agents;
    let _: fn(&lab::responders::Answers) -> usize = lab::responders::Answers::altered;
    implements!(lab::responders::Answers: Clone, Debug, Default);
}

fn _responders_report() {
    let it = any::<lab::responders::Report>;
    let _: agents::one_shot::Model = it().model;
    let _: usize = it().answers;
    let _: usize = it().accepted;
    let _: usize = it().held_out;
    let _: bool = it().simulated;
    let _: engine::Seed = it().seed;
    let _: u32 = it().epoch;
    let _: f64 = it().log_loss;
    let _: f64 = it().baseline_log_loss;
    let _: f64 = it().published_log_loss;
    let _: fn(
        &[agents::one_shot::Answer],
        bool,
        usize,
        &agents::one_shot::FitNumbers,
        engine::Seed,
    ) -> Option<lab::responders::Report> = lab::responders::Report::of;
    let _: fn(&lab::responders::Report) -> Option<usize> = lab::responders::Report::answers_wanted;
    let _: fn(&lab::responders::Report) -> bool = lab::responders::Report::is_beaten;
    let _: fn(&lab::responders::Report) -> bool = lab::responders::Report::is_one_sided;
    implements!(lab::responders::Report: Clone, Debug, PartialEq, Serialize);
}

fn _spotting_judgement() {
    let it = any::<lab::spotting::Judgement>;
    let _: u8 = it().percent;
    let _: bool = it().was_true;
    let _: fn(&study::Record<engine::hidden_goals::HiddenGoals>) -> Option<lab::spotting::Judgement> =
        lab::spotting::Judgement::of;
    let _: fn(lab::spotting::Judgement) -> f64 = lab::spotting::Judgement::skill;
    implements!(lab::spotting::Judgement: Clone, Copy, Debug, PartialEq, Eq);
}

fn _statistics_summary() {
    let it = any::<lab::statistics::Summary>;
    let _: usize = it().count;
    let _: f64 = it().mean;
    let _: Option<f64> = it().deviation;
    let _: Option<[f64; 2]> = it().interval;
    let _: [f64; 3] = it().quartiles;
    implements!(lab::statistics::Summary: Clone, Copy, Debug, PartialEq);
}

fn _statistics_test() {
    let it = any::<lab::statistics::Test>;
    let _: &'static str = it().name;
    let _: &'static str = it().symbol;
    let _: f64 = it().statistic;
    let _: f64 = it().freedom;
    let _: f64 = it().p;
    let _: (&'static str, f64) = it().effect;
    let _: Option<(f64, [f64; 2])> = it().difference;
    let _: fn(&lab::statistics::Test, usize) -> (f64, Option<[f64; 2]>) = lab::statistics::Test::bonferroni;
    implements!(lab::statistics::Test: Clone, Copy, Debug, PartialEq, Display);
}

fn _studies_bout() {
    let it = any::<lab::studies::Bout>;
    let _: engine::GameKind = it().game;
    let _: Vec<agents::AgentSpec> = it().agents;
    let _: study::design::SeatChoice = it().seat;
    let _: u32 = it().count;
    let _: Vec<(String, String)> = it().settings;
    let _: bool = it().may_deceive;
    let _: study::design::Setup = it().setup;
    let _: fn(&study::design::Stop<'_>) -> Option<Result<lab::studies::Bout, study::design::Problem>> =
        lab::studies::Bout::at;
    {
        fn _f<G: agents::Playable + study::Recorded>() {
            let _: fn(&study::design::Stop<'_>) -> Option<Result<lab::studies::Bout, study::design::Problem>> =
                lab::studies::Bout::of::<G>;
        }
    }
    {
        fn _f<G: agents::Playable + study::Recorded>() {
            let _: fn(&lab::studies::Bout, u32) -> Option<Result<G::Scenario, String>> =
                lab::studies::Bout::fixed_scenario::<G>;
        }
    }
    {
        fn _f<G: agents::Playable + study::Recorded>() {
            let _: fn(&lab::studies::Bout, engine::Seed, u32) -> Result<agents::Dealt<G::Scenario>, lab::MatchError> =
                lab::studies::Bout::deal::<G>;
        }
    }
    let _: fn(&lab::studies::Bout, engine::Seed, usize) -> [engine::Seed; 2] = lab::studies::Bout::seeds;
    let _: fn(engine::Seed, usize) -> engine::Seed = lab::studies::Bout::agents_seed;
    implements!(lab::studies::Bout: Clone, Debug, PartialEq);
}

fn _teaching_class_link() {
    let it = any::<lab::teaching::ClassLink>;
    let _: &'static lab::teaching::Lesson = it().lesson;
    let _: String = it().tag;
    let _: fn(serde_json::Value, &str, u32) -> lab::teaching::ClassLink = lab::teaching::ClassLink::of;
    let _: fn(&str) -> Result<lab::teaching::ClassLink, String> = lab::teaching::ClassLink::parse;
    let _: fn(&lab::teaching::ClassLink) -> String = lab::teaching::ClassLink::name;
    let _: fn(&lab::teaching::ClassLink) -> bool = lab::teaching::ClassLink::is_adapted;
    let _: fn(&lab::teaching::ClassLink) -> String = lab::teaching::ClassLink::query;
    let _: fn(&lab::teaching::ClassLink) -> Result<study::design::Study, Vec<study::design::Problem>> =
        lab::teaching::ClassLink::study;
    let _: fn(&lab::teaching::ClassLink) -> Result<study::design::Study, Vec<study::design::Problem>> =
        lab::teaching::ClassLink::unchecked_study;
    implements!(lab::teaching::ClassLink: Clone, Debug, PartialEq, Eq);
}

fn _teaching_board<'a>() {
    let it = any::<lab::teaching::Board<'a>>;
    let _: usize = it().number;
    let _: &'a lab::teaching::Field = it().field;
    let _: Vec<(usize, &'a study::code::Played)> = it().results;
}

fn _teaching_debrief() {
    let it = any::<lab::teaching::Debrief>;
    let _: Vec<String> = it().groups;
    let _: Vec<study::code::Slip> = it().slips;
    let _: lab::teaching::Reference = it().reference;
    let _: fn(&study::design::Study, &[study::code::Slip], lab::teaching::Reference) -> lab::teaching::Debrief =
        lab::teaching::Debrief::new;
    let _: fn(&lab::teaching::Debrief) -> engine::GameKind = lab::teaching::Debrief::game;
    {
        fn _f(a: &lab::teaching::Debrief) {
            let _: Option<(&study::code::Slip, &lab::teaching::Field, &study::code::Played)> =
                lab::teaching::Debrief::games(a).next();
        }
    }
    {
        fn _f(a: &lab::teaching::Debrief, b: impl Fn(&lab::teaching::Field, &study::code::Played) -> Option<f64>) {
            let _: Option<f64> = lab::teaching::Debrief::mean(a, b);
        }
    }
    let _: fn(&lab::teaching::Debrief) -> Option<f64> = lab::teaching::Debrief::deal_rate;
    let _: fn(&lab::teaching::Debrief) -> Option<f64> = lab::teaching::Debrief::mean_gain;
    let _: fn(&lab::teaching::Debrief) -> Option<f64> = lab::teaching::Debrief::pareto_rate;
    let _: fn(&lab::teaching::Debrief) -> Vec<lab::teaching::Board<'_>> = lab::teaching::Debrief::boards;
    let _: fn(&lab::teaching::Debrief) -> (&'static str, Vec<Vec<f64>>) = lab::teaching::Debrief::contrast;
    let _: fn(&lab::teaching::Debrief) -> lab::teaching::Deceit = lab::teaching::Debrief::deceit;
    let _: fn(&lab::teaching::Debrief) -> Vec<(&str, f64)> = lab::teaching::Debrief::agents;
    let _: fn(&lab::teaching::Debrief) -> Vec<lab::teaching::Standing> = lab::teaching::Debrief::standings;
    let _: fn(&lab::teaching::Debrief) -> (Vec<lab::teaching::Benchmark>, &'static str) =
        lab::teaching::Debrief::benchmarks;
    implements!(lab::teaching::Debrief: Clone, Debug, PartialEq);
}

fn _teaching_deceit() {
    let it = any::<lab::teaching::Deceit>;
    let _: usize = it().liars;
    let _: usize = it().victims;
    let _: usize = it().noticers;
    let _: [usize; 2] = it().lies;
    let _: [usize; 2] = it().truths;
    implements!(lab::teaching::Deceit: Clone, Copy, Debug, Default, PartialEq, Eq);
}

fn _teaching_standing() {
    let it = any::<lab::teaching::Standing>;
    let _: usize = it().rank;
    let _: String = it().nickname;
    let _: usize = it().arm;
    let _: engine::Points = it().score;
    implements!(lab::teaching::Standing: Clone, Debug, PartialEq, Eq);
}

fn _teaching_lesson() {
    let it = any::<lab::teaching::Lesson>;
    let _: &'static str = it().id;
    let _: &'static str = it().guide;
    let _: fn(&str) -> Result<&'static lab::teaching::Lesson, String> = lab::teaching::Lesson::called;
    let _: fn(&lab::teaching::Lesson) -> serde_json::Value = lab::teaching::Lesson::source;
    let _: fn(&lab::teaching::Lesson, &str) -> &'static str = lab::teaching::Lesson::section;
    implements!(lab::teaching::Lesson: Debug, PartialEq, Eq);
}

fn _teaching_benchmark() {
    let it = any::<lab::teaching::Benchmark>;
    let _: &'static str = it().label;
    let _: Option<f64> = it().class;
    let _: f64 = it().published;
    let _: bool = it().is_share;
    implements!(lab::teaching::Benchmark: Clone, Debug, PartialEq);
}

fn _teaching_field() {
    let it = any::<lab::teaching::Field>;
    let _: engine::GameKind = it().game;
    let _: engine::pareto::Payoffs = it().no_deal;
    let _: Option<study::DealSpace> = it().space;
    let _: Option<String> = it().presentation;
    let _: engine::Points = it().greatest_bonus;
    let _: fn(&lab::teaching::Field, &study::code::Played) -> Option<bool> = lab::teaching::Field::is_optimal;
    let _: fn(&lab::teaching::Field, engine::pareto::Payoffs) -> engine::pareto::Payoffs =
        lab::teaching::Field::payoffs;
    let _: fn(&lab::teaching::Field, &study::code::Played) -> bool = lab::teaching::Field::allows;
    implements!(lab::teaching::Field: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _teaching_reference() {
    let it = any::<lab::teaching::Reference>;
    let _: Vec<Vec<lab::teaching::Field>> = it().fields;
    let _: Vec<(String, Vec<f64>)> = it().agents;
    let _: fn(&study::design::Study) -> Result<lab::teaching::Reference, String> = lab::teaching::Reference::of;
    let _: fn(&lab::teaching::Reference, &study::code::Slip) -> bool = lab::teaching::Reference::allows;
    implements!(lab::teaching::Reference: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _teaching_intake() {
    let it = any::<lab::teaching::Intake>;
    let _: Vec<String> = it().new;
    let _: usize = it().repeats;
    let _: usize = it().rejected;
    implements!(lab::teaching::Intake: Clone, Debug, Default, PartialEq, Eq);
}

fn _teaching_reject() {
    let it = any::<lab::teaching::Reject>;
    let _: String = it().source;
    let _: String = it().cause;
    implements!(lab::teaching::Reject: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _teaching_roll() {
    let it = any::<lab::teaching::Roll>;
    let _: Vec<study::code::Slip> = it().slips;
    let _: Vec<lab::teaching::Reject> = it().rejects;
    let _: fn(&str) -> Vec<Result<study::code::Slip, lab::teaching::Reject>> = lab::teaching::Roll::find;
    let _: fn(
        &mut lab::teaching::Roll,
        Vec<Result<study::code::Slip, lab::teaching::Reject>>,
        &study::design::Study,
        &lab::teaching::Reference,
    ) -> lab::teaching::Intake = lab::teaching::Roll::take;
    let _: fn(&lab::teaching::Roll, &study::design::Study) -> String = lab::teaching::Roll::to_csv;
    implements!(lab::teaching::Roll: Clone, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _watch_screening<G: agents::Playable>() {
    let it = any::<lab::watch::Screening<G>>;
    let _: lab::Plan = it().plan;
    let _: u32 = it().game;
    let _: Option<G::Scenario> = it().scenario;
}

fn _watch_showing<G: agents::Playable>() {
    let it = any::<lab::watch::Showing<G>>;
    let _: study::Record<G> = it().record;
    let _: Vec<Vec<Option<G::Thought>>> = it().thoughts;
    let _: Vec<Option<agents::Reasoning<G::Action>>> = it().reasons;
}

fn _watch_theater<G: agents::Playable>() {
    let _: fn(
        &mut lab::watch::Theater<G>,
        lab::watch::Screening<G>,
    ) -> Result<lab::watch::Showing<G>, lab::MatchError> = <lab::watch::Theater<G>>::show;
}

fn _watch_paying_lie() {
    let it = any::<lab::watch::PayingLie>;
    let _: engine::Seed = it().seed;
    let _: engine::Seat = it().seat;
    let _: agents::AgentSpec = it().twin;
    let _: [engine::Points; 2] = it().gains;
    implements!(lab::watch::PayingLie: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _match<G: agents::Playable>() {
    {
        fn _f<G: agents::Playable>(a: &lab::Plan, b: impl FnMut()) {
            let _: Result<lab::Match<G>, lab::MatchError> = <lab::Match<G>>::new(a, b);
        }
    }
    {
        fn _f<G: agents::Playable>(a: lab::Builder<'_, G>, b: &lab::Plan, c: impl FnMut()) {
            let _: Result<lab::Match<G>, lab::MatchError> = <lab::Match<G>>::built_by(a, b, c);
        }
    }
    let _: fn(&lab::Match<G>) -> &agents::Dealer<G> = <lab::Match<G>>::dealer;
    let _: fn(&lab::Match<G>) -> u32 = <lab::Match<G>>::played;
    let _: fn(&lab::Match<G>, engine::Seat) -> &dyn agents::Agent<G> = <lab::Match<G>>::agent;
    let _: fn(&mut lab::Match<G>) = <lab::Match<G>>::shuffle_seats;
    let _: fn(&mut lab::Match<G>, Option<lab::Stopwatch<'_>>) -> Result<study::Logged<G>, lab::MatchError> =
        <lab::Match<G>>::next_game;
    let _: fn(
        &mut lab::Match<G>,
        agents::Dealt<G::Scenario>,
        Option<lab::Stopwatch<'_>>,
    ) -> Result<study::Logged<G>, lab::MatchError> = <lab::Match<G>>::play;
}

fn _match_error() {
    let it = any::<lab::MatchError>;
    let _: fn(agents::BadAgent) -> _ = lab::MatchError::Agent;
    let _: fn(engine::setting::BadSetting) -> _ = lab::MatchError::Setting;
    let _: fn(agents::BadTable) -> _ = lab::MatchError::Table;
    let _: fn(engine::BadScenario) -> _ = lab::MatchError::Scenario;
    let _: fn(study::Fault) -> _ = lab::MatchError::Record;
    if let lab::MatchError::Seats { game, seats, agents, .. } = it() {
        let _: &'static str = game;
        let _: usize = seats;
        let _: usize = agents;
    }
    if let lab::MatchError::Refused { seat, refusal, .. } = it() {
        let _: engine::Seat = seat;
        let _: engine::Refusal = refusal;
    }
    let _ = lab::MatchError::Stalled;
    implements!(lab::MatchError: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _plan() {
    let it = any::<lab::Plan>;
    let _: Vec<agents::AgentSpec> = it().agents;
    let _: engine::Seed = it().seed;
    let _: Option<u32> = it().warm_up;
    let _: Vec<(String, String)> = it().settings;
    implements!(lab::Plan: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _seat_summary() {
    let it = any::<lab::SeatSummary>;
    let _: String = it().agent;
    let _: f64 = it().mean_score;
    let _: f64 = it().mean_gain;
    implements!(lab::SeatSummary: Clone, Debug, PartialEq, Serialize);
}

fn _summary() {
    let it = any::<lab::Summary>;
    let _: u32 = it().games;
    let _: f64 = it().agreement_rate;
    let _: f64 = it().pareto_rate;
    let _: Vec<lab::SeatSummary> = it().seats;
    implements!(lab::Summary: Clone, Debug, PartialEq, Serialize);
}

fn _tally() {
    let _: fn(&[agents::AgentSpec]) -> lab::Tally = lab::Tally::new;
    {
        fn _f<G: engine::Game>() {
            let _: fn(&mut lab::Tally, &engine::Referee<G>) = lab::Tally::add::<G>;
        }
    }
    let _: fn(&lab::Tally) -> lab::Summary = lab::Tally::summary;
    implements!(lab::Tally: Clone, Debug);
}
