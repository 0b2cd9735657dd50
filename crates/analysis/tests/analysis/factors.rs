//! Factors, scales and orders of theory of mind, in the tables and the comparisons.

use counteroffer_analysis::comparison::Comparison;
use counteroffer_analysis::export::Form;
use counteroffer_analysis::holm::Corrected;
use counteroffer_analysis::scales::Reliability;
use counteroffer_analysis::{Dataset, Options, measures};
use serde_json::{Value, json};

use crate::common::{column, dataset, exported, person, pilot, with};

fn study(designs: [&str; 2]) -> Value {
    let items = json!([{ "id": "good", "text": "Good" }, { "id": "bad", "text": "Bad", "reverse": true }]);
    let levels = |names: [&str; 2]| names.map(|name| json!({ "name": name }));
    json!({
        "format": "counteroffer-study", "version": 1, "name": "crossed", "title": "Crossed",
        "steps": [
            { "id": "main", "type": "survey", "repeat": designs.contains(&"within"), "questions": [
                { "id": "rate", "type": "matrix", "text": "Rate", "items": items, "scale": "my-liking", "shuffle": true },
            ] },
            { "id": "after", "type": "survey", "questions": [
                { "id": "best", "type": "ranking", "text": "Rank", "options": ["x", "y", "z"], "shuffle": true },
                { "id": "used", "type": "choices", "text": "Used", "options": ["x", "y"] },
            ] },
            { "id": "finish", "type": "finish", "text": "Thanks" },
        ],
        "factors": [
            { "name": "mood", "design": designs[0], "levels": levels(["angry", "happy"]) },
            { "name": "style", "design": designs[1], "levels": levels(["tough", "soft"]) },
        ],
    })
}

/// The scale is 3 higher where the levels cross, so there is an interaction and no main effect.
fn planted(designs: [&str; 2]) -> Dataset {
    let participant = |number: u32| {
        let mut file = person(&study(designs), number);
        let steps = file["study"]["steps"].clone();
        for answer in file["study"]["answers"].as_array_mut().unwrap() {
            let visit = answer["visit"].as_u64().unwrap();
            let condition = steps[visit as usize]["condition"].as_str().unwrap_or_default();
            let noise = (u64::from(number) / 4 * (visit + 1) + visit * visit) % 3;
            let level = 1 + noise + 3 * u64::from(["angry-tough", "happy-soft"].contains(&condition));
            answer["value"] = match answer["question"].as_str().unwrap() {
                "good" => json!(level),
                "bad" => json!(8 - level),
                "best" => json!(["z", "x", "y"]),
                _ => json!(["y"]),
            };
        }
        file
    };
    dataset(&Vec::from_iter((0..24).map(participant)), Options::default())
}

fn compared(set: &Dataset, name: &str) -> Comparison {
    Comparison::of(set, measures::available(set).iter().find(|measure| measure.name == name).unwrap())
}

#[test]
fn a_planted_interaction_comes_back_between_within_and_mixed() {
    for designs in [["between"; 2], ["within"; 2], ["between", "within"], ["within", "between"]] {
        let set = planted(designs);
        let comparison = compared(&set, "scale.my-liking");
        let effects = &comparison.factorial.as_ref().unwrap().effects;
        let found = Vec::from_iter(effects.iter().map(|it| (it.name.as_str(), it.effect.p < 0.001)));
        assert_eq!(found, [("mood", false), ("style", false), ("mood × style", true)], "{designs:?}");
        let highs =
            Vec::from_iter(comparison.groups.iter().map(|group| (group.name.as_str(), group.summary.mean > 3.5)));
        assert_eq!(highs, [("angry-tough", true), ("angry-soft", false), ("happy-tough", false), ("happy-soft", true)]);
        assert!(comparison.interaction_svg().unwrap().contains("style: soft"));
        assert_eq!(Reliability::all(&set)[0].cells(), ["my-liking", "2", "24", "1.00"]);
    }
}

#[test]
fn outside_the_block_only_the_factors_between_subjects_count() {
    let comparison = compared(&planted(["between", "within"]), "after.best=x");
    let groups = Vec::from_iter(comparison.groups.iter().map(|group| (group.name.as_str(), group.summary.mean)));
    assert_eq!((groups, comparison.interaction_svg()), (vec![("angry", 2.0), ("happy", 2.0)], None));
}

#[test]
fn the_tables_have_factors_scales_options_and_orders() {
    let files = exported(&planted(["between", "within"]), Form::Exact);
    let first = |name: &str| column(&files["participants.csv"], name).remove(0);
    assert_eq!(["factor.mood", "factor.style"].map(first), ["angry", "tough.soft"]);
    assert_eq!(["scale.my_liking", "scale.my_liking.tough", "scale.my_liking.soft"].map(first), ["3", "4", "2"]);
    assert_eq!(["answer.main.bad.tough", "answer.after.best"].map(first), ["4", "[\"z\",\"x\",\"y\"]"]);
    assert_eq!(
        ["answer.after.best.option3", "answer.after.used.option1", "answer.after.used.option2"].map(first),
        ["1", "0", "1"]
    );
    let answers = |name: &str| column(&files["answers.csv"], name)[..6].to_vec();
    assert_eq!(answers("factor.style"), ["tough", "tough", "soft", "soft", "", ""]);
    assert_eq!(answers("factor.mood"), ["angry"; 6]);
    assert_eq!(answers("item_position"), ["1", "2", "1", "2", "", ""]);
    assert_eq!(answers("option_order")[4].len(), "1 2 3".len());
}

#[test]
fn holms_correction_runs_across_the_measures_for_each_effect() {
    let set = planted(["between"; 2]);
    let corrected = Corrected::all(&["main.good", "main.bad", "main.good"].map(|name| compared(&set, name)));
    let interactions = Vec::from_iter(corrected.iter().filter(|test| test.effect == "mood × style"));
    assert_eq!(interactions.len(), 2);
    assert!(interactions.iter().all(|test| (test.holm / test.p - 2.0).abs() < 1e-6));
}

#[test]
fn a_participant_of_hidden_goals_has_an_order_with_its_probabilities() {
    let (_, text) = counteroffer_fieldwork::TEMPLATES.into_iter().find(|(name, _)| *name == "theory-of-mind").unwrap();
    let study = counteroffer_fieldwork::read(text).unwrap();
    let played_by = |id| {
        json!(counteroffer_fieldwork::simulate_as(&study, Default::default(), 0, Default::default(), Some(id)).unwrap())
    };
    for (order, id) in ["tom0-silent", "tom1-silent", "tom2-silent"].into_iter().enumerate() {
        let files = exported(&dataset(&[played_by(id)], Options::default()), Form::Exact);
        let value = |name: &str| column(&files["participants.csv"], name)[0].parse::<f64>().unwrap();
        assert_eq!(value("tom_order"), order as f64);
        assert!((["tom_p0", "tom_p1", "tom_p2"].map(value).iter().sum::<f64>() - 1.0).abs() < 1e-5);
        assert!(value(&format!("tom_p{order}")) > 0.9 && value("tom_moves") >= 12.0);
    }
}

#[test]
fn a_further_parameter_has_a_column_and_pseudonyms_do_not_take_it_for_an_id() {
    let mut design = pilot(&["a"], false);
    design["recruitment"] = json!({ "further_parameters": ["group"] });
    let file = with(person(&design, 0), "parameters", json!({ "group": "simulated" }));
    let cells = |pseudonyms: bool| {
        let files =
            exported(&dataset(std::slice::from_ref(&file), Options { pseudonyms, ..Options::default() }), Form::Exact);
        ["parameter.group", "answer.play.words.1"].map(|name| column(&files["participants.csv"], name).remove(0))
    };
    assert_eq!([false, true].map(cells), [["simulated", "A simulated answer."], ["", "A simulated answer."]]);
}
