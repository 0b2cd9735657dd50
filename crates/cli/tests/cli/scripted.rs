use crate::test_folder::TestFolder;

#[test]
fn a_match_reads_a_script_from_a_table_and_logs_all_of_it() {
    let dir = TestFolder::new();
    dir.write("goods.csv", "issue,units,you,them\nDesks,4,5,2\nLamps,3,1,6\nBATNA,,2,2");
    dir.write("script.csv", "round,Desks,Lamps,line\n1,4,3,\"Mine, all mine\"\n2,4,0,");
    let play = "match multi-issue --agents scripted:script=script.csv,builder --scenarios goods.csv --out games.json";
    dir.expect(play, 0, "100.0% ended in a deal");
    assert!(dir.read("games.json").contains(r#"{"type":"say","text":"Mine, all mine"}"#));

    dir.write("script.csv", "round,Desks,Lamps\n1,4,3\n2,4,9");
    dir.expect("verify games.json", 0, "1 session verified");
    dir.expect("export games.json --rerun --out tables", 0, "");
    assert!(dir.read("tables/games.csv").contains(",scripted,"));
    dir.expect(play, 1, "agent scripted: offers, round 2: Lamps must be the units that the agent keeps, 0 to 3");
}
