//! The public paths of `counteroffer-analysis` at version 1.

use super::*;

fn _modules_macros_and_aliases() {
    use analysis::comparison as _;
    use analysis::export as _;
    use analysis::intake as _;
    use analysis::measures as _;
    use analysis::tables as _;
}

fn _functions_and_constants() {
    let _: &str = analysis::export::RECORD;
    let _: &str = analysis::export::FORMAT;
    let _: fn(
        &analysis::Dataset,
        &[analysis::intake::Reject],
        &[analysis::comparison::Comparison],
        analysis::export::Form,
    ) -> study::pack::Files = analysis::export::files;
    let _: fn(&analysis::Dataset, &[analysis::intake::Reject]) -> std::collections::BTreeSet<String> =
        analysis::export::to_delete;
    let _: fn(&analysis::Dataset) -> Option<String> = analysis::export::bonuses;
    let _: fn(&analysis::Dataset) -> Option<String> = analysis::export::bonus_warning;
    let _: &str = analysis::intake::NO_SESSION;
    let _: fn(&str) -> bool = analysis::intake::is_candidate;
    let _: fn(&str, &[u8], bool) -> Vec<analysis::intake::Piece> = analysis::intake::pieces;
    let _: fn(&analysis::Dataset) -> Vec<analysis::measures::Measure> = analysis::measures::available;
    let _: fn() -> String = analysis::tables::codebook;
}

fn _comparison_comparison() {
    let it = any::<analysis::comparison::Comparison>;
    let _: analysis::measures::Measure = it().measure;
    let _: Vec<analysis::comparison::Group> = it().groups;
    let _: bool = it().is_paired;
    let _: Option<lab::statistics::Test> = it().test;
    let _: fn(&analysis::Dataset, &analysis::measures::Measure) -> analysis::comparison::Comparison =
        analysis::comparison::Comparison::of;
    let _: fn(&analysis::comparison::Comparison) -> String = analysis::comparison::Comparison::verdict;
    let _: fn(&analysis::comparison::Comparison) -> String = analysis::comparison::Comparison::file_name;
    let _: fn(&analysis::comparison::Comparison) -> String = analysis::comparison::Comparison::svg;
    implements!(analysis::comparison::Comparison: Clone, Debug, PartialEq);
}

fn _comparison_group() {
    let it = any::<analysis::comparison::Group>;
    let _: String = it().name;
    let _: Vec<f64> = it().values;
    let _: lab::statistics::Summary = it().summary;
    let _: [&str; 6] = analysis::comparison::Group::HEADINGS;
    let _: fn(&analysis::comparison::Group) -> [String; 6] = analysis::comparison::Group::cells;
    implements!(analysis::comparison::Group: Clone, Debug, PartialEq);
}

fn _export_form() {
    let _ = analysis::export::Form::Exact;
    let _ = analysis::export::Form::Spreadsheet;
    let _ = analysis::export::Form::PsychDs;
    let _: [analysis::export::Form; 3] = analysis::export::Form::ALL;
    let _: fn(analysis::export::Form) -> &'static str = analysis::export::Form::id;
    implements!(analysis::export::Form: Clone, Copy, Debug, PartialEq, Eq);
}

fn _intake_piece() {
    let it = any::<analysis::intake::Piece>;
    let _: String = it().file;
    {
        fn _f(a: &str, b: impl ToString) {
            let _: analysis::intake::Piece = analysis::intake::Piece::unreadable(a, b);
        }
    }
    let _: fn(&analysis::intake::Piece) -> Vec<Result<study::Session, analysis::intake::Reject>> =
        analysis::intake::Piece::sessions;
    implements!(analysis::intake::Piece: Clone, Debug);
}

fn _intake_reject() {
    let it = any::<analysis::intake::Reject>;
    let _: String = it().file;
    let _: String = it().cause;
    implements!(analysis::intake::Reject: Clone, Debug, PartialEq, Eq);
}

fn _measures_measure() {
    let it = any::<analysis::measures::Measure>;
    let _: String = it().name;
    let _: &'static str = it().unit;
    let _: String = it().meaning;
    implements!(analysis::measures::Measure: Clone, Debug, PartialEq, Eq);
}

fn _tables_table() {
    let _ = analysis::tables::Table::Sessions;
    let _ = analysis::tables::Table::Games;
    let _ = analysis::tables::Table::Actions;
    let _ = analysis::tables::Table::Answers;
    let _ = analysis::tables::Table::Participants;
    let _: [analysis::tables::Table; 5] = analysis::tables::Table::ALL;
    let _: fn(analysis::tables::Table) -> &'static str = analysis::tables::Table::name;
    let _: fn(analysis::tables::Table, &[study::Session]) -> Vec<u8> = analysis::tables::Table::of_sessions;
    implements!(analysis::tables::Table: Clone, Copy, Debug, PartialEq, Eq);
}

fn _case() {
    let it = any::<analysis::Case>;
    let _: analysis::Merged = it().merged;
    let _: Vec<String> = it().faults;
    let _: Option<String> = it().odd_move;
    let _: fn(analysis::Merged, bool) -> analysis::Case = analysis::Case::of;
    let _: fn(&analysis::Case) -> &str = analysis::Case::id;
    let _: fn(&analysis::Case) -> Option<&study::participation::Participation> = analysis::Case::study;
    let _: fn(&analysis::Case) -> Option<&str> = analysis::Case::arm;
    let _: fn(&analysis::Case) -> Option<f64> = analysis::Case::seconds;
    let _: fn(&analysis::Case) -> Option<f64> = analysis::Case::hidden_seconds;
    implements!(analysis::Case: Debug);
}

fn _dataset() {
    let it = any::<analysis::Dataset>;
    let _: analysis::Options = it().options;
    let _: Vec<analysis::Version> = it().versions;
    let _: Option<study::design::Study> = it().study;
    let _: std::collections::BTreeSet<analysis::Flag> = it().exclusions;
    let _: Vec<analysis::Member> = it().members;
    let _: Vec<std::sync::Arc<analysis::Case>> = it().withdrawn;
    let _: fn(Vec<std::sync::Arc<analysis::Case>>, analysis::Options) -> analysis::Dataset = analysis::Dataset::new;
    {
        fn _f(a: &analysis::Dataset) {
            let _: Option<&analysis::Member> = analysis::Dataset::listed(a).next();
        }
    }
    {
        fn _f(a: &analysis::Dataset) {
            let _: Option<&analysis::Member> = analysis::Dataset::analyzed(a).next();
        }
    }
    let _: fn(&analysis::Dataset, analysis::Flag) -> usize = analysis::Dataset::flagged;
    let _: fn(&analysis::Dataset) -> &str = analysis::Dataset::name;
    let _: fn(&analysis::Dataset) -> bool = analysis::Dataset::is_within;
    let _: fn(&analysis::Dataset) -> Vec<(String, analysis::Tally)> = analysis::Dataset::tallies;
    implements!(analysis::Dataset: Debug);
}

fn _member() {
    let it = any::<analysis::Member>;
    let _: std::sync::Arc<analysis::Case> = it().case;
    let _: std::collections::BTreeSet<analysis::Flag> = it().flags;
    let _: Option<String> = it().fault;
    let _: bool = it().is_excluded;
    let _: Option<String> = it().participant;
    let _: fn(&analysis::Member) -> String = analysis::Member::flag_list;
    implements!(analysis::Member: Debug);
}

fn _options() {
    let it = any::<analysis::Options>;
    let _: Option<String> = it().version;
    let _: std::collections::BTreeMap<analysis::Flag, bool> = it().switches;
    let _: Option<f64> = it().least_seconds;
    let _: Option<f64> = it().most_hidden_seconds;
    let _: bool = it().pseudonyms;
    implements!(analysis::Options: Clone, Debug, Default, PartialEq);
}

fn _tally() {
    let it = any::<analysis::Tally>;
    let _: usize = it().started;
    let _: usize = it().completed;
    let _: usize = it().excluded;
    let _: std::collections::BTreeMap<(usize, String), usize> = it().dropouts;
    let _: [&str; 5] = analysis::Tally::HEADINGS;
    let _: fn(&analysis::Tally, &str) -> [String; 5] = analysis::Tally::cells;
    implements!(analysis::Tally: Clone, Debug, Default, PartialEq, Eq);
}

fn _version() {
    let it = any::<analysis::Version>;
    let _: study::design::Study = it().study;
    let _: usize = it().live_sessions;
    let _: usize = it().sessions;
    implements!(analysis::Version: Clone, Debug, PartialEq, Display);
}

fn _flag() {
    let _ = analysis::Flag::Withdrawn;
    let _ = analysis::Flag::Incomplete;
    let _ = analysis::Flag::Altered;
    let _ = analysis::Flag::AgentDiffers;
    let _ = analysis::Flag::OtherVersion;
    let _ = analysis::Flag::Preview;
    let _ = analysis::Flag::Simulated;
    let _ = analysis::Flag::RepeatedId;
    let _ = analysis::Flag::FailedCheck;
    let _ = analysis::Flag::FailedAttention;
    let _ = analysis::Flag::TooFast;
    let _ = analysis::Flag::LongHidden;
    let _: [(analysis::Flag, &str, &str); 12] = analysis::Flag::ALL;
    let _: fn(analysis::Flag) -> &'static str = analysis::Flag::id;
    let _: fn(analysis::Flag) -> &'static str = analysis::Flag::meaning;
    implements!(analysis::Flag: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, FromStr);
}

fn _heap() {
    let _: fn(&mut analysis::Heap, &str, std::sync::Arc<study::Session>) = analysis::Heap::add;
    let _: fn(analysis::Heap) -> Vec<analysis::Merged> = analysis::Heap::into_sessions;
    implements!(analysis::Heap: Default);
}

fn _merged() {
    let it = any::<analysis::Merged>;
    let _: std::sync::Arc<study::Session> = it().session;
    let _: std::collections::BTreeSet<String> = it().files;
    let _: bool = it().has_conflict;
    implements!(analysis::Merged: Clone, Debug);
}
