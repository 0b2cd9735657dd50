//! The public paths of `counteroffer-study` at version 1.

use super::*;

fn _modules_macros_and_aliases() {
    use study::address as _;
    use study::code as _;
    use study::design as _;
    use study::design::shape as _;
    use study::handover as _;
    use study::markdown as _;
    use study::pack as _;
    use study::pack::Files as _;
    use study::packed as _;
    use study::participation as _;
    use study::read as _;
    use study::read::RecordReader as _;
    use study::text as _;
    use study::with_record as _;
}

fn _functions_and_constants() {
    let _: fn(&str) -> Result<String, String> = study::address::origin;
    let _: fn(&str) -> Option<String> = study::address::host;
    let _: fn(&str) -> bool = study::address::is_loopback;
    let _: fn(&str) -> bool = study::address::is_private;
    let _: usize = study::code::MOST_GAMES;
    let _: usize = study::code::MOST_BYTES;
    let _: &str = study::code::BELIEVED;
    let _: fn(&study::design::Study) -> [u8; 3] = study::code::class_of;
    let _: fn(&str) -> Vec<Result<study::code::Slip, String>> = study::code::find;
    let _: u32 = study::design::MOST_GAMES;
    let _: &str = study::design::FORMAT;
    let _: usize = study::design::MOST_BYTES;
    let _: usize = study::design::MOST_STEPS;
    let _: usize = study::design::MOST_CONDITIONS;
    let _: study::design::shape::Shape = study::design::STUDY;
    let _: fn(&str) -> Result<serde_json::Value, study::design::Problem> = study::design::source_of;
    let _: fn() -> serde_json::Value = study::design::schema;
    let _: [&str; 7] = study::handover::PLACEHOLDERS;
    let _: &str = study::handover::PACKED_LOG;
    let _: usize = study::handover::SURVEY_BYTES;
    let _: fn(&str) -> bool = study::handover::is_file_name;
    let _: fn(&study::design::Study, &str, study::handover::Carrier<'_>, Option<&str>) -> String =
        study::handover::link;
    let _: fn(&str) -> Option<String> = study::handover::usable_id;
    let _: fn(&str) -> Vec<study::markdown::Node> = study::markdown::parse;
    let _: &str = study::pack::PAGE;
    let _: &str = study::pack::MARKER;
    let _ = |it: study::pack::Files| -> Vec<(String, Vec<u8>)> { it };
    let _: fn(&str) -> Vec<String> = study::pack::needed_by;
    let _: fn(&study::design::Study, &str, study::pack::Files) -> Vec<u8> = study::pack::site;
    let _: fn(&study::design::Study, &str, study::pack::Files) -> Vec<u8> = study::pack::jatos;
    let _: fn(study::pack::Files) -> Vec<u8> = study::pack::archive;
    let _: fn(&str) -> String = study::packed::pack;
    let _: fn(&str, usize) -> Result<String, study::packed::BadPacking> = study::packed::unpack;
    let _: usize = study::participation::MOST_TEXT;
    let _: u32 = study::participation::CHECK_TRIES;
    {
        fn _f<T: serde::de::DeserializeOwned>() {
            let _: fn(&serde_json::Value) -> Result<T, study::read::BadFile> = study::read::typed::<T>;
        }
    }
    let _: fn(&str) -> Result<Vec<Result<study::Session, study::read::BadFile>>, study::read::BadFile> =
        study::read::sessions;
    let _: fn(&str) -> Vec<Result<study::Session, String>> = study::read::each_session;
    {
        fn _f<T: serde::de::DeserializeOwned>() {
            let _: fn(&str, &'static str, u64) -> Result<T, study::read::BadFile> = study::read::document::<T>;
        }
    }
    {
        fn _f<T: serde::de::DeserializeOwned>() {
            let _: fn(&str) -> Result<T, study::read::BadFile> = study::read::message::<T>;
        }
    }
    {
        fn _f<G: study::Recorded>() {
            let _: fn(&str) -> Result<Vec<G::Scenario>, study::read::BadFile> = study::read::scenarios::<G>;
        }
    }
    let _: fn(engine::GameKind, &str) -> Result<Vec<serde_json::Value>, study::read::BadFile> =
        study::read::scenario_values;
    {
        fn _f<G: study::Recorded>() {
            let _: fn(&G::Scenario) -> Result<(), engine::BadScenario> = study::read::check_scenario::<G>;
        }
    }
    let _: fn(&str) -> Result<study::Header, study::read::BadFile> = study::read::header;
    let _ =
        |it: study::read::RecordReader| -> fn(&serde_json::Value) -> Result<study::AnyRecord, study::read::BadFile> {
            it
        };
    {
        fn _f<G: study::Recorded>() {
            let _: fn(&serde_json::Value) -> Result<study::AnyRecord, study::read::BadFile> =
                study::read::record_of::<G>;
        }
    }
    let _: fn(engine::GameKind) -> Option<study::read::RecordReader> = study::read::any_game;
    let _: fn(
        &str,
        fn(engine::GameKind) -> Option<study::read::RecordReader>,
    ) -> Result<study::AnyRecord, study::read::BadFile> = study::read::record;
    let _: fn(serde_json::Error) -> study::read::BadFile = study::read::syntax;
    let _: u64 = study::text::MAX_BYTES;
    let _: fn(u64) -> Result<(), study::text::BadText> = study::text::check_size;
    let _: fn(&std::path::Path) -> Result<String, study::text::BadText> = study::text::read;
    let _: fn(&std::path::Path) -> Result<Vec<u8>, study::text::BadText> = study::text::read_bytes;
    let _: fn(&[u8]) -> Result<String, study::text::BadText> = study::text::decode;
    let _: fn(String) -> String = study::text::inert;
}

fn _code_slip() {
    let it = any::<study::code::Slip>;
    let _: [u8; 3] = it().class;
    let _: [u8; 3] = it().student;
    let _: u8 = it().arm;
    let _: bool = it().is_simulated;
    let _: String = it().nickname;
    let _: Vec<study::code::Played> = it().games;
    let _: fn(&study::Session) -> Result<study::code::Slip, String> = study::code::Slip::of;
    implements!(study::code::Slip: Clone, Debug, PartialEq, Eq, Display);
}

fn _code_played() {
    let it = any::<study::code::Played>;
    let _: engine::Points = it().score;
    let _: [engine::Points; 2] = it().gains;
    let _: bool = it().is_deal;
    let _: study::Candor = it().candor;
    let _: Option<bool> = it().believed;
    let _: Option<[engine::Points; 2]> = it().offered;
    implements!(study::code::Played: Clone, Copy, Debug, PartialEq, Eq);
}

fn _design_shape_shape() {
    let it = any::<study::design::shape::Shape>;
    let _: fn(study::design::shape::Text) -> _ = study::design::shape::Shape::Text;
    let _: fn(std::ops::RangeInclusive<i64>) -> _ = study::design::shape::Shape::Whole;
    let _: fn(std::ops::RangeInclusive<f64>) -> _ = study::design::shape::Shape::Number;
    let _ = study::design::shape::Shape::Switch;
    let _: fn(&'static [(&'static str, &'static str)]) -> _ = study::design::shape::Shape::Word;
    if let study::design::shape::Shape::List { noun, item, count, .. } = it() {
        let _: &'static str = noun;
        let _: &'static study::design::shape::Shape = item;
        let _: std::ops::RangeInclusive<usize> = count;
    }
    let _: fn(&'static [study::design::shape::Field]) -> _ = study::design::shape::Shape::Record;
    if let study::design::shape::Shape::Tagged { common, variants, .. } = it() {
        let _: &'static [study::design::shape::Field] = common;
        let _: &'static [study::design::shape::Variant] = variants;
    }
    let _ = study::design::shape::Shape::Settings;
    let _ = study::design::shape::Shape::Wording;
    let _ = study::design::shape::Shape::Object;
    let _: fn(&study::design::shape::Shape, &serde_json::Value) -> Vec<&'static study::design::shape::Field> =
        study::design::shape::Shape::fields;
    let _: fn(&study::design::shape::Shape) -> serde_json::Value = study::design::shape::Shape::blank;
    let _: fn(&study::design::shape::Shape, serde_json::Value) -> serde_json::Value =
        study::design::shape::Shape::completed;
    let _: fn(&study::design::shape::Shape) -> serde_json::Value = study::design::shape::Shape::schema;
    implements!(study::design::shape::Shape: Debug);
}

fn _design_shape_text() {
    let _ = study::design::shape::Text::Line;
    let _ = study::design::shape::Text::Name;
    let _ = study::design::shape::Text::Markdown;
    let _ = study::design::shape::Text::Address;
    let _ = study::design::shape::Text::Agent;
    let _ = study::design::shape::Text::Face;
    let _ = study::design::shape::Text::Seed;
    let _: fn(study::design::shape::Text) -> usize = study::design::shape::Text::limit;
    implements!(study::design::shape::Text: Clone, Copy, Debug, PartialEq, Eq);
}

fn _design_shape_field() {
    let it = any::<study::design::shape::Field>;
    let _: &'static str = it().key;
    let _: &'static study::design::shape::Shape = it().shape;
    let _: &'static str = it().label;
    let _: &'static str = it().help;
    let _: Option<fn() -> serde_json::Value> = it().default;
    implements!(study::design::shape::Field: Debug);
}

fn _design_shape_variant() {
    let it = any::<study::design::shape::Variant>;
    let _: &'static str = it().tag;
    let _: &'static str = it().label;
    let _: &'static [study::design::shape::Field] = it().fields;
    implements!(study::design::shape::Variant: Debug);
}

fn _design_bonus() {
    let it = any::<study::design::Bonus>;
    let _: f64 = it().per_point;
    let _: study::design::Paid = it().of;
    let _: f64 = it().least;
    let _: Option<f64> = it().most;
    let _: String = it().currency;
    let _: &[study::design::shape::Field] = study::design::Bonus::FIELDS;
    let _: fn(&study::design::Bonus, i64) -> Option<String> = study::design::Bonus::amount;
    implements!(study::design::Bonus: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_datapipe() {
    let it = any::<study::design::Datapipe>;
    let _: String = it().experiment;
    let _: bool = it().checkpoints;
    let _: String = it().address;
    let _: &[study::design::shape::Field] = study::design::Datapipe::FIELDS;
    let _: fn(&study::design::Datapipe) -> study::handover::Posting = study::design::Datapipe::counter;
    implements!(study::design::Datapipe: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_endings() {
    let it = any::<study::design::Endings>;
    let _: study::design::Exit = it().complete;
    let _: study::design::Exit = it().no_consent;
    let _: study::design::Exit = it().failed_check;
    let _: study::design::Exit = it().unusable_device;
    let _: study::design::Exit = it().withdrawn;
    let _: &[study::design::shape::Field] = study::design::Endings::FIELDS;
    let _: fn(&study::design::Endings) -> [(&'static str, &study::design::Exit); 5] = study::design::Endings::all;
    let _: fn(&study::design::Endings, study::design::Parting) -> &study::design::Exit = study::design::Endings::of;
    implements!(study::design::Endings: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_exit() {
    let it = any::<study::design::Exit>;
    let _: Option<String> = it().code;
    let _: Option<String> = it().address;
    let _: &[study::design::shape::Field] = study::design::Exit::FIELDS;
    implements!(study::design::Exit: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_paid() {
    let _ = study::design::Paid::Score;
    let _ = study::design::Paid::Gain;
    implements!(study::design::Paid: Clone, Copy, Debug, PartialEq, Eq, DeserializeOwned);
}

fn _design_parting() {
    let _ = study::design::Parting::Complete;
    let _ = study::design::Parting::NoConsent;
    let _ = study::design::Parting::FailedCheck;
    let _ = study::design::Parting::UnusableDevice;
    let _ = study::design::Parting::Withdrawn;
    implements!(study::design::Parting: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _design_post() {
    let it = any::<study::design::Post>;
    let _: String = it().address;
    let _: bool = it().checkpoints;
    let _: &[study::design::shape::Field] = study::design::Post::FIELDS;
    implements!(study::design::Post: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_qualtrics() {
    let it = any::<study::design::Qualtrics>;
    let _: String = it().address;
    let _: &[study::design::shape::Field] = study::design::Qualtrics::FIELDS;
    implements!(study::design::Qualtrics: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_recruitment() {
    let it = any::<study::design::Recruitment>;
    let _: study::design::Source = it().source;
    let _: Option<String> = it().parameter;
    let _: u32 = it().least_width;
    let _: &[study::design::shape::Field] = study::design::Recruitment::FIELDS;
    let _: fn(&study::design::Recruitment) -> Vec<(&str, &'static str)> = study::design::Recruitment::parameters;
    implements!(study::design::Recruitment: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_sink() {
    let it = any::<study::design::Sink>;
    if let study::design::Sink::Download { .. } = it() {}
    if let study::design::Sink::Code { .. } = it() {}
    let _: fn(study::design::Datapipe) -> _ = study::design::Sink::Datapipe;
    if let study::design::Sink::Jatos { .. } = it() {}
    let _: fn(study::design::Qualtrics) -> _ = study::design::Sink::Qualtrics;
    let _: fn(study::design::Post) -> _ = study::design::Sink::Post;
    let _: fn(&study::design::Sink, &str) -> Option<String> = study::design::Sink::host;
    let _: fn(&study::design::Sink) -> bool = study::design::Sink::is_remote;
    let _: fn(&study::design::Sink) -> bool = study::design::Sink::takes_checkpoints;
    let _: fn(&study::design::Sink, &str, &str) -> Option<study::handover::Posting> = study::design::Sink::posting;
    let _: fn(&study::design::Sink, u16, &str) -> Result<(), study::handover::Undelivered> = study::design::Sink::judge;
    implements!(study::design::Sink: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_source() {
    let _ = study::design::Source::Prolific;
    let _ = study::design::Source::Sona;
    let _ = study::design::Source::Qualtrics;
    let _ = study::design::Source::Parameter;
    let _ = study::design::Source::Typed;
    let _ = study::design::Source::Nickname;
    let _ = study::design::Source::Anonymous;
    implements!(study::design::Source: Clone, Copy, Debug, PartialEq, Eq, DeserializeOwned);
}

fn _design_problem() {
    let it = any::<study::design::Problem>;
    let _: String = it().pointer;
    let _: String = it().cause;
    {
        fn _f(a: impl Into<String>, b: impl ToString) {
            let _: study::design::Problem = study::design::Problem::at(a, b);
        }
    }
    let _: fn(&study::design::Problem) -> String = study::design::Problem::place;
    implements!(study::design::Problem: Clone, Debug, PartialEq, Eq, Display);
}

fn _design_arm() {
    let it = any::<study::design::Arm>;
    let _: String = it().name;
    let _: Vec<usize> = it().conditions;
    implements!(study::design::Arm: Clone, Debug, PartialEq, Eq);
}

fn _design_stop<'a>() {
    let it = any::<study::design::Stop<'a>>;
    let _: usize = it().place;
    let _: &'a study::design::Step = it().step;
    let _: Option<(usize, &'a study::design::Condition)> = it().condition;
    let _: fn(&study::design::Stop<'a>) -> Option<String> = <study::design::Stop<'a>>::condition_name;
    let _: fn(&study::design::Stop<'a>) -> Vec<(String, &'a study::design::Setup)> = <study::design::Stop<'a>>::layers;
    let _: fn(&study::design::Stop<'a>) -> Option<(&'a study::design::Games, study::design::Setup)> =
        <study::design::Stop<'a>>::games;
    implements!(study::design::Stop: Clone, Copy, Debug, PartialEq);
}

fn _design_change() {
    let it = any::<study::design::Change>;
    let _: Option<String> = it().step;
    let _: study::design::Setup = it().setup;
    let _: &[study::design::shape::Field] = study::design::Change::FIELDS;
    implements!(study::design::Change: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_condition() {
    let it = any::<study::design::Condition>;
    let _: String = it().name;
    let _: Vec<study::design::Change> = it().changes;
    let _: &[study::design::shape::Field] = study::design::Condition::FIELDS;
    implements!(study::design::Condition: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_seat_choice() {
    let _: fn(engine::Seat) -> _ = study::design::SeatChoice::Fixed;
    let _ = study::design::SeatChoice::Alternate;
    let _: fn(study::design::SeatChoice, u32, usize) -> engine::Seat = study::design::SeatChoice::in_game;
    implements!(study::design::SeatChoice: Clone, Copy, Debug, PartialEq, Eq, DeserializeOwned);
}

fn _design_setup() {
    let it = any::<study::design::Setup>;
    let _: Option<Vec<String>> = it().agents;
    let _: Option<u32> = it().count;
    let _: Option<study::design::SeatChoice> = it().seat;
    let _: Option<engine::Seed> = it().seed;
    let _: Option<bool> = it().reveal;
    let _: Option<bool> = it().path_finder;
    let _: Option<bool> = it().hints;
    let _: Option<bool> = it().goal_messages;
    let _: Option<bool> = it().chat;
    let _: Option<u32> = it().delay_ms;
    let _: Option<Vec<String>> = it().names;
    let _: Option<Vec<String>> = it().faces;
    let _: Option<bool> = it().as_person;
    let _: std::collections::BTreeMap<String, String> = it().settings;
    let _: Option<Vec<serde_json::Value>> = it().scenarios;
    let _: &[study::design::shape::Field] = study::design::Setup::FIELDS;
    let _: fn(study::design::Setup, &study::design::Setup) -> study::design::Setup = study::design::Setup::changed;
    implements!(study::design::Setup: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_games() {
    let it = any::<study::design::Games>;
    let _: engine::GameKind = it().game;
    let _: study::design::Setup = it().setup;
    let _: Vec<study::design::Question> = it().questions;
    let _: &[study::design::shape::Field] = study::design::Games::FIELDS;
    implements!(study::design::Games: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_question() {
    let it = any::<study::design::Question>;
    let _: String = it().id;
    let _: String = it().text;
    let _: bool = it().optional;
    let _: study::design::QuestionKind = it().kind;
    let _: &[study::design::shape::Field] = study::design::Question::FIELDS;
    let _: fn(&study::design::Question) -> &[String] = study::design::Question::options;
    let _: fn(&study::design::Question, &serde_json::Value) -> bool = study::design::Question::accepts;
    implements!(study::design::Question: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_question_kind() {
    let it = any::<study::design::QuestionKind>;
    let _: fn(_) -> _ = study::design::QuestionKind::Likert;
    let _: fn(_) -> _ = study::design::QuestionKind::Choice;
    let _: fn(_) -> _ = study::design::QuestionKind::Slider;
    let _: fn(_) -> _ = study::design::QuestionKind::Number;
    if let study::design::QuestionKind::Text { .. } = it() {}
    let _: fn(_) -> _ = study::design::QuestionKind::Attention;
    implements!(study::design::QuestionKind: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_step() {
    let it = any::<study::design::Step>;
    let _: String = it().id;
    let _: Vec<String> = it().only;
    let _: bool = it().repeat;
    let _: study::design::StepKind = it().kind;
    let _: &[study::design::shape::Field] = study::design::Step::FIELDS;
    implements!(study::design::Step: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_step_kind() {
    let _: fn(_) -> _ = study::design::StepKind::Consent;
    let _: fn(_) -> _ = study::design::StepKind::Instructions;
    let _: fn(_) -> _ = study::design::StepKind::Tutorial;
    let _: fn(study::design::Games) -> _ = study::design::StepKind::Practice;
    let _: fn(_) -> _ = study::design::StepKind::Check;
    let _: fn(study::design::Games) -> _ = study::design::StepKind::Games;
    let _: fn(_) -> _ = study::design::StepKind::Survey;
    let _: fn(_) -> _ = study::design::StepKind::Debrief;
    let _: fn(_) -> _ = study::design::StepKind::Finish;
    let _: fn(&study::design::StepKind) -> Option<&study::design::Games> = study::design::StepKind::games;
    let _: fn(&study::design::StepKind) -> &'static str = study::design::StepKind::tag;
    let _: fn(&study::design::StepKind) -> Vec<study::design::Question> = study::design::StepKind::questions;
    implements!(study::design::StepKind: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_subjects() {
    let _ = study::design::Subjects::Between;
    let _ = study::design::Subjects::Within;
    implements!(study::design::Subjects: Clone, Copy, Debug, PartialEq, Eq, DeserializeOwned);
}

fn _design_assignment() {
    let _ = study::design::Assignment::Random;
    let _ = study::design::Assignment::Link;
    let _ = study::design::Assignment::Datapipe;
    let _ = study::design::Assignment::Jatos;
    implements!(study::design::Assignment: Clone, Copy, Debug, PartialEq, Eq, DeserializeOwned);
}

fn _design_design() {
    let it = any::<study::design::Design>;
    let _: String = it().format;
    let _: i64 = it().version;
    let _: String = it().name;
    let _: String = it().title;
    let _: Vec<study::design::Step> = it().steps;
    let _: Vec<study::design::Condition> = it().conditions;
    let _: study::design::Subjects = it().design;
    let _: study::design::Assignment = it().assignment;
    let _: bool = it().pause_when_away;
    let _: study::design::Recruitment = it().recruitment;
    let _: Vec<study::design::Sink> = it().sinks;
    let _: study::design::Endings = it().endings;
    let _: study::design::Bonus = it().bonus;
    let _: String = it().language;
    let _: std::collections::BTreeMap<String, String> = it().wording;
    let _: fn(&study::design::Design) -> Vec<study::design::Arm> = study::design::Design::arms;
    let _: fn(&study::design::Design, &str) -> Option<study::design::Arm> = study::design::Design::arm_called;
    let _: for<'a> fn(&'a study::design::Design, &study::design::Arm) -> Vec<study::design::Stop<'a>> =
        study::design::Design::itinerary;
    let _: &[study::design::shape::Field] = study::design::Design::FIELDS;
    {
        fn _f(a: &study::design::Design) {
            let _: Option<engine::GameKind> = study::design::Design::games(a).next();
        }
    }
    let _: fn(&study::design::Design) -> bool = study::design::Design::is_lesson;
    let _: fn(&study::design::Design, &str) -> Vec<String> = study::design::Design::receiving_hosts;
    implements!(study::design::Design: Clone, Debug, PartialEq, DeserializeOwned);
}

fn _design_study() {
    let it = any::<study::design::Study>;
    let _: study::design::Design = it().design;
    let _: serde_json::Value = it().source;
    let _: String = it().hash;
    let _: fn(&str) -> Result<study::design::Study, Vec<study::design::Problem>> = study::design::Study::read;
    let _: fn(serde_json::Value) -> Result<study::design::Study, Vec<study::design::Problem>> =
        study::design::Study::from_source;
    let _: fn(&study::design::Study) -> String = study::design::Study::packed;
    let _: fn(&str) -> Result<study::design::Study, Vec<study::design::Problem>> = study::design::Study::unpack;
    implements!(study::design::Study: Clone, Debug, PartialEq);
}

fn _handover_carrier<'a>() {
    let _ = study::handover::Carrier::<'a>::Fragment;
    let _: fn(&'a str) -> _ = study::handover::Carrier::<'a>::File;
    let _ = study::handover::Carrier::<'a>::Site;
    implements!(study::handover::Carrier: Clone, Copy, Debug);
}

fn _handover_posting() {
    let it = any::<study::handover::Posting>;
    let _: String = it().address;
    let _: String = it().body;
    implements!(study::handover::Posting: Clone, Debug, PartialEq, Eq);
}

fn _handover_undelivered() {
    let _: fn(String) -> _ = study::handover::Undelivered::Passing;
    let _: fn(String) -> _ = study::handover::Undelivered::SetUp;
    implements!(study::handover::Undelivered: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _markdown_node() {
    let _: fn(String) -> _ = study::markdown::Node::Text;
    let _: fn(study::markdown::Tag, Vec<study::markdown::Node>) -> _ = study::markdown::Node::Element;
    implements!(study::markdown::Node: Clone, Debug, PartialEq, Eq);
}

fn _markdown_tag() {
    let _ = study::markdown::Tag::Title;
    let _ = study::markdown::Tag::Heading;
    let _ = study::markdown::Tag::Paragraph;
    let _ = study::markdown::Tag::Quote;
    let _: fn(Option<u32>) -> _ = study::markdown::Tag::List;
    let _ = study::markdown::Tag::Item;
    let _ = study::markdown::Tag::Rule;
    let _ = study::markdown::Tag::Break;
    let _ = study::markdown::Tag::Emphasis;
    let _ = study::markdown::Tag::Strong;
    let _ = study::markdown::Tag::Code;
    let _: fn(String) -> _ = study::markdown::Tag::Link;
    implements!(study::markdown::Tag: Clone, Debug, PartialEq, Eq);
}

fn _packed_bad_packing() {
    let _ = study::packed::BadPacking::Damaged;
    let _: fn(usize) -> _ = study::packed::BadPacking::TooLarge;
    implements!(study::packed::BadPacking: Clone, Copy, Debug, PartialEq, Eq, Error, Display);
}

fn _participation_participation() {
    let it = any::<study::participation::Participation>;
    let _: String = it().name;
    let _: String = it().hash;
    let _: study::participation::Mode = it().mode;
    let _: Option<String> = it().participant;
    let _: std::collections::BTreeMap<String, String> = it().parameters;
    let _: String = it().build;
    let _: Option<[u32; 2]> = it().window;
    let _: Option<study::participation::Assigned> = it().assignment;
    let _: Vec<study::participation::Visit> = it().steps;
    let _: Vec<study::participation::Answer> = it().answers;
    let _: std::collections::BTreeMap<String, study::participation::Draft> = it().drafts;
    let _: Vec<study::participation::Event> = it().events;
    let _: Option<study::design::Parting> = it().ending;
    let _: u32 = it().part;
    let _: study::Timestamp = it().updated;
    let _: serde_json::Value = it().design;
    let _: fn(
        &study::design::Study,
        study::participation::Mode,
        study::Timestamp,
    ) -> study::participation::Participation = study::participation::Participation::new;
    let _: fn(&study::participation::Participation, &study::design::Study) -> study::design::Arm =
        study::participation::Participation::arm;
    let _: fn(&study::participation::Participation) -> usize = study::participation::Participation::visit_number;
    let _: fn(&mut study::participation::Participation, usize, &study::design::Stop<'_>, usize, study::Timestamp) =
        study::participation::Participation::arrive;
    let _: fn(&study::participation::Participation, Option<usize>) -> u32 =
        study::participation::Participation::attempts;
    let _: fn(&mut study::participation::Participation, &[study::design::Question], Option<usize>) -> bool =
        study::participation::Participation::submit;
    let _: fn(&mut study::participation::Participation, study::participation::Happening, study::Timestamp) =
        study::participation::Participation::note;
    let _: fn(&study::participation::Participation) -> bool = study::participation::Participation::has_consented;
    let _: fn(&mut study::participation::Participation) = study::participation::Participation::withdraw;
    let _: fn(&study::participation::Participation, usize) -> Option<&study::participation::Visit> =
        study::participation::Participation::visit_of;
    implements!(study::participation::Participation: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _participation_mode() {
    let _ = study::participation::Mode::Live;
    let _ = study::participation::Mode::Preview;
    let _ = study::participation::Mode::Test;
    let _ = study::participation::Mode::Simulated;
    implements!(study::participation::Mode: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _participation_assigned() {
    let it = any::<study::participation::Assigned>;
    let _: String = it().arm;
    let _: study::participation::Method = it().method;
    implements!(study::participation::Assigned: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _participation_method() {
    let _ = study::participation::Method::Link;
    let _ = study::participation::Method::Random;
    let _ = study::participation::Method::Datapipe;
    let _ = study::participation::Method::Jatos;
    let _ = study::participation::Method::Fallback;
    let _ = study::participation::Method::InTurn;
    implements!(study::participation::Method: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _participation_visit() {
    let it = any::<study::participation::Visit>;
    let _: usize = it().number;
    let _: String = it().step;
    let _: String = it().kind;
    let _: Option<String> = it().condition;
    let _: study::Timestamp = it().started;
    let _: usize = it().first_game;
    implements!(study::participation::Visit: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _participation_draft() {
    let it = any::<study::participation::Draft>;
    let _: serde_json::Value = it().value;
    let _: u64 = it().millis;
    implements!(study::participation::Draft: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _participation_answer() {
    let it = any::<study::participation::Answer>;
    let _: usize = it().visit;
    let _: Option<usize> = it().game;
    let _: u32 = it().attempt;
    let _: String = it().question;
    let _: serde_json::Value = it().value;
    let _: Option<bool> = it().correct;
    let _: Option<u64> = it().millis;
    implements!(study::participation::Answer: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _participation_event() {
    let it = any::<study::participation::Event>;
    let _: study::Timestamp = it().at;
    let _: usize = it().visit;
    let _: study::participation::Happening = it().what;
    implements!(study::participation::Event: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _participation_happening() {
    let it = any::<study::participation::Happening>;
    if let study::participation::Happening::Reload { millis, .. } = it() {
        let _: u64 = millis;
    }
    if let study::participation::Happening::Hidden { millis, .. } = it() {
        let _: u64 = millis;
    }
    if let study::participation::Happening::PathFinder { game, control, .. } = it() {
        let _: usize = game;
        let _: String = control;
    }
    implements!(study::participation::Happening: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _read_bad_file() {
    let it = any::<study::read::BadFile>;
    let _ = study::read::BadFile::Empty;
    let _: fn(usize) -> _ = study::read::BadFile::CutShort;
    let _: fn(String) -> _ = study::read::BadFile::Syntax;
    let _ = study::read::BadFile::Table;
    if let study::read::BadFile::OtherFormat { format, .. } = it() {
        let _: &'static str = format;
    }
    if let study::read::BadFile::Newer { found, known, .. } = it() {
        let _: u64 = found;
        let _: u64 = known;
    }
    if let study::read::BadFile::Field { place, cause, .. } = it() {
        let _: String = place;
        let _: String = cause;
    }
    implements!(study::read::BadFile: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _text_bad_text() {
    let _: fn(std::io::Error) -> _ = study::text::BadText::Io;
    let _ = study::text::BadText::TooLarge;
    let _ = study::text::BadText::Encoding;
    implements!(study::text::BadText: Debug, Error, Display);
}

fn _action_facts() {
    let it = any::<study::ActionFacts>;
    let _: &'static str = it().kind;
    let _: Option<engine::Seat> = it().to;
    let _: Option<String> = it().detail;
    let _: Option<[engine::Points; 2]> = it().values;
    let _: Option<(String, bool)> = it().claim;
    let _: Option<bool> = it().is_equilibrium;
    let _: fn(&study::ActionFacts) -> bool = study::ActionFacts::is_offer;
    implements!(study::ActionFacts: Clone, Debug, Default, PartialEq, Eq);
}

fn _any_record() {
    let _: fn(study::Record<engine::hidden_goals::HiddenGoals>) -> _ = study::AnyRecord::HiddenGoals;
    let _: fn(study::Record<engine::one_shot::OneShot>) -> _ = study::AnyRecord::OneShot;
    let _: fn(study::Record<engine::promises::Promises>) -> _ = study::AnyRecord::Promises;
    let _: fn(study::Record<engine::multi_issue::MultiIssue>) -> _ = study::AnyRecord::MultiIssue;
    let _: fn(&study::AnyRecord) -> engine::GameKind = study::AnyRecord::kind;
    let _: fn(&study::AnyRecord) -> &[study::Occupant] = study::AnyRecord::seats;
    let _: fn(&study::AnyRecord) -> Option<&engine::Outcome> = study::AnyRecord::outcome;
    let _: fn(&study::AnyRecord) -> Option<engine::Seat> = study::AnyRecord::person;
    implements!(study::AnyRecord: Clone, Debug, PartialEq, Serialize);
}

fn _candor() {
    let it = any::<study::Candor>;
    let _: bool = it().lied;
    let _: bool = it().was_told;
    let _: bool = it().was_lied_to;
    {
        fn _f<G: study::Recorded>() {
            let _: fn(&study::Record<G>, &G, engine::Seat) -> study::Candor = study::Candor::of::<G>;
        }
    }
    implements!(study::Candor: Clone, Copy, Debug, Default, PartialEq, Eq);
}

fn _deal_space() {
    let it = any::<study::DealSpace>;
    let _: Vec<engine::pareto::Payoffs> = it().deals;
    let _: Vec<engine::pareto::Payoffs> = it().frontier;
    let _: bool = it().is_exhaustive;
    let _: fn(&study::DealSpace, engine::pareto::Payoffs) -> bool = study::DealSpace::allows;
    implements!(study::DealSpace: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _recorded<Own: study::Recorded>() {
    let _: fn(&Own::Scenario) -> engine::Points = Own::greatest_bonus;
    let _: fn(study::Record<Own>) -> study::AnyRecord = Own::erase;
    let _: fn(&study::AnyRecord) -> Option<&study::Record<Own>> = Own::recover;
    let _: fn(&Own::Scenario, engine::Seat, &Own::Action) -> study::ActionFacts = Own::facts;
    let _: fn(&Own::Scenario, [engine::Seat; 2]) -> Option<study::DealSpace> = Own::deal_space;
    let _: fn(&Own) -> Vec<study::SeatFacts> = Own::seat_facts;
    let _: fn(&Own::Scenario, &[engine::Points]) -> Option<engine::pareto::Payoffs> = Own::nash_gains;
    let _: fn(&str) -> Option<Result<Vec<Own::Scenario>, String>> = Own::read_other_form;
}

fn _seat_facts() {
    let it = any::<study::SeatFacts>;
    let _: Option<&'static str> = it().dependency;
    let _: Option<&'static str> = it().presentation;
    let _: Option<(u32, u32)> = it().promises;
    let _: Option<(u32, u32)> = it().promised_to;
    implements!(study::SeatFacts: Clone, Copy, Debug, Default, PartialEq, Eq);
}

fn _participation() {
    let it = any::<study::Participation>;
    let _: String = it().name;
    let _: String = it().hash;
    let _: study::participation::Mode = it().mode;
    let _: Option<String> = it().participant;
    let _: std::collections::BTreeMap<String, String> = it().parameters;
    let _: String = it().build;
    let _: Option<[u32; 2]> = it().window;
    let _: Option<study::participation::Assigned> = it().assignment;
    let _: Vec<study::participation::Visit> = it().steps;
    let _: Vec<study::participation::Answer> = it().answers;
    let _: std::collections::BTreeMap<String, study::participation::Draft> = it().drafts;
    let _: Vec<study::participation::Event> = it().events;
    let _: Option<study::design::Parting> = it().ending;
    let _: u32 = it().part;
    let _: study::Timestamp = it().updated;
    let _: serde_json::Value = it().design;
    let _: fn(
        &study::design::Study,
        study::participation::Mode,
        study::Timestamp,
    ) -> study::participation::Participation = study::participation::Participation::new;
    let _: fn(&study::participation::Participation, &study::design::Study) -> study::design::Arm =
        study::participation::Participation::arm;
    let _: fn(&study::participation::Participation) -> usize = study::participation::Participation::visit_number;
    let _: fn(&mut study::participation::Participation, usize, &study::design::Stop<'_>, usize, study::Timestamp) =
        study::participation::Participation::arrive;
    let _: fn(&study::participation::Participation, Option<usize>) -> u32 =
        study::participation::Participation::attempts;
    let _: fn(&mut study::participation::Participation, &[study::design::Question], Option<usize>) -> bool =
        study::participation::Participation::submit;
    let _: fn(&mut study::participation::Participation, study::participation::Happening, study::Timestamp) =
        study::participation::Participation::note;
    let _: fn(&study::participation::Participation) -> bool = study::participation::Participation::has_consented;
    let _: fn(&mut study::participation::Participation) = study::participation::Participation::withdraw;
    let _: fn(&study::participation::Participation, usize) -> Option<&study::participation::Visit> =
        study::participation::Participation::visit_of;
    implements!(study::Participation: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _entry<A>() {
    let it = any::<study::Entry<A>>;
    let _: engine::Millis = it().at;
    let _: engine::Seat = it().seat;
    let _: A = it().action;
    let _: Option<f64> = it().compute_ms;
}

fn _fault() {
    let it = any::<study::Fault>;
    if let study::Fault::Rules { found, known, .. } = it() {
        let _: u16 = found;
        let _: u16 = known;
    }
    let _: fn(engine::BadScenario) -> _ = study::Fault::Scenario;
    if let study::Fault::Action { index, refusal, .. } = it() {
        let _: usize = index;
        let _: engine::Refusal = refusal;
    }
    let _: fn(engine::Refusal) -> _ = study::Fault::Forfeit;
    if let study::Fault::Altered { field, logged, replayed, .. } = it() {
        let _: &'static str = field;
        let _: String = logged;
        let _: String = replayed;
    }
    let _ = study::Fault::Unended;
    let _ = study::Fault::NoOutcome;
    implements!(study::Fault: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _forfeit() {
    let it = any::<study::Forfeit>;
    let _: engine::Seat = it().seat;
    let _: String = it().reason;
    implements!(study::Forfeit: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _hint<A>() {
    let it = any::<study::Hint<A>>;
    let _: engine::Millis = it().at;
    let _: engine::Seat = it().seat;
    let _: usize = it().after;
    let _: Option<A> = it().action;
}

fn _logged<G: engine::Game>() {
    let _: fn(study::Record<G>) -> Result<study::Logged<G>, study::Fault> = <study::Logged<G>>::open;
    let _: fn(&mut study::Logged<G>, study::Entry<G::Action>) -> Result<(), engine::Refusal> =
        <study::Logged<G>>::submit;
    let _: fn(&mut study::Logged<G>, engine::Seat, String) = <study::Logged<G>>::forfeit;
    let _: fn(&mut study::Logged<G>, engine::Millis) = <study::Logged<G>>::advance;
    let _: fn(&study::Logged<G>, study::Timestamp) -> Option<u64> = <study::Logged<G>>::time_away;
    let _: fn(&mut study::Logged<G>, study::Timestamp, study::PauseCause) = <study::Logged<G>>::resume;
    let _: fn(&mut study::Logged<G>, engine::Seat, Option<G::Action>) = <study::Logged<G>>::note_hint;
    let _: fn(&mut study::Logged<G>, String, String) = <study::Logged<G>>::answer;
    let _: fn(&study::Logged<G>) -> &engine::Referee<G> = <study::Logged<G>>::referee;
    let _: fn(&study::Logged<G>) -> &study::Record<G> = <study::Logged<G>>::record;
    let _: fn(study::Logged<G>) -> study::Record<G> = <study::Logged<G>>::into_record;
}

fn _occupant() {
    let it = any::<study::Occupant>;
    let _: u8 = it().player;
    let _: Option<String> = it().agent;
    let _: Option<String> = it().name;
    let _: Option<String> = it().face;
    let _: fn(u8, Option<String>) -> study::Occupant = study::Occupant::new;
    {
        fn _f(a: impl Iterator<Item = String>, b: engine::Seat) {
            let _: Vec<study::Occupant> = study::Occupant::around_person(a, b);
        }
    }
    implements!(study::Occupant: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _pause() {
    let it = any::<study::Pause>;
    let _: engine::Millis = it().at;
    let _: study::PauseCause = it().cause;
    let _: u64 = it().millis;
    implements!(study::Pause: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _pause_cause() {
    let _ = study::PauseCause::Hidden;
    let _ = study::PauseCause::Closed;
    implements!(study::PauseCause: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _record<G: engine::Game>() {
    let it = any::<study::Record<G>>;
    let _: u16 = it().rules;
    let _: u32 = it().number;
    let _: Option<u32> = it().of;
    let _: Option<study::Timestamp> = it().started;
    let _: bool = it().screened;
    let _: G::Scenario = it().scenario;
    let _: Vec<study::Occupant> = it().seats;
    let _: Vec<study::Entry<G::Action>> = it().actions;
    let _: Vec<study::Pause> = it().pauses;
    let _: Vec<study::Hint<G::Action>> = it().hints;
    let _: engine::Millis = it().clock;
    let _: Option<study::Forfeit> = it().forfeit;
    let _: Option<engine::Outcome> = it().outcome;
    let _: std::collections::BTreeMap<String, String> = it().answers;
    let _: fn(u32, G::Scenario, Vec<study::Occupant>) -> study::Record<G> = <study::Record<G>>::new;
    let _: fn(&study::Record<G>) -> Option<engine::Seat> = <study::Record<G>>::person;
    let _: fn(&study::Record<G>) -> u64 = <study::Record<G>>::paused_millis;
    let _: fn(&study::Record<G>, usize) -> Result<engine::Referee<G>, study::Fault> = <study::Record<G>>::replay_to;
    let _: fn(&study::Record<G>) -> Result<engine::Referee<G>, study::Fault> = <study::Record<G>>::replay;
}

fn _header() {
    let it = any::<study::Header>;
    let _: String = it().id;
    let _: study::Timestamp = it().started;
    let _: String = it().software;
    let _: study::Origin = it().origin;
    let _: engine::Seed = it().seed;
    let _: Option<String> = it().link;
    let _: Option<study::participation::Participation> = it().study;
    let _: fn(String, study::Timestamp, study::Origin, engine::Seed) -> study::Header = study::Header::new;
    implements!(study::Header: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
}

fn _origin() {
    let _ = study::Origin::FreePlay;
    let _ = study::Origin::Tutorial;
    let _ = study::Origin::Match;
    let _ = study::Origin::Study;
    implements!(study::Origin: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
}

fn _session() {
    let it = any::<study::Session>;
    let _: study::Header = it().header;
    let _: Vec<study::AnyRecord> = it().games;
    {
        fn _f(a: &study::Session) {
            let _: Option<(usize, &study::AnyRecord)> = study::Session::counted_games(a).next();
        }
    }
    let _: fn(&study::Session, study::design::Paid) -> i64 = study::Session::points;
    let _: fn(&study::Session, &study::design::Design) -> Option<String> = study::Session::bonus;
    let _: fn(&study::Session) -> String = study::Session::file_name;
    let _: fn(&study::Session, &study::design::Design) -> Option<serde_json::Value> = study::Session::survey_message;
    let _: fn(&study::Session, &study::design::Design) -> Option<String> = study::Session::return_address;
    let _: fn(&study::design::Study, String, study::Timestamp) -> study::Session = study::Session::test_file;
    let _: fn(&study::Session) -> Vec<study::SessionFault> = study::Session::verify;
    let _: fn(&study::Session) -> bool = study::Session::is_unfinished;
    let _: fn(&study::Session) -> usize = study::Session::finished_games;
    implements!(study::Session: Clone, Debug, PartialEq, Serialize);
}

fn _session_fault() {
    let it = any::<study::SessionFault>;
    let _: usize = it().game;
    let _: study::Fault = it().fault;
    implements!(study::SessionFault: Clone, Debug, PartialEq, Eq, Error, Display);
}

fn _timestamp() {
    let _: fn(u64) -> study::Timestamp = study::Timestamp::from_unix_millis;
    let _: fn(study::Timestamp) -> u64 = study::Timestamp::unix_millis;
    implements!(study::Timestamp: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, DeserializeOwned, Display);
}
