//! A command that fails, is interrupted or is misdirected destroys nothing, and leaves nothing behind.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::export::folder_with_sessions;
use crate::test_folder::TestFolder;

/// Everything in a folder, hidden or not. A subfolder has no contents.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

#[test]
fn an_export_that_fails_midway_leaves_the_earlier_one_whole() {
    let dir = folder_with_sessions();
    dir.expect("export sessions --out tables", 0, "wrote tables");
    // Psych-DS needs a folder of this name.
    dir.write("tables/data", "mine");
    let before = contents(dir.0.path());
    dir.expect("export sessions --out tables --form psych-ds", 1, "cannot write tables/data/");
    assert_eq!(contents(dir.0.path()), before);
    dir.expect("export sessions --out tables", 0, "wrote tables");
}

#[test]
fn an_export_removes_what_a_killed_one_left_and_its_own_empty_folders() {
    let dir = folder_with_sessions();
    dir.expect("export sessions --out tables --form psych-ds", 0, "wrote tables");
    let abandoned = dir.0.path().join("tables/.counteroffer-unfinished-abc/new");
    fs::create_dir_all(&abandoned).unwrap();
    fs::write(abandoned.join("participants.csv"), "ids").unwrap();
    dir.expect("export sessions --out tables --pseudonyms", 0, "wrote tables");
    let entries = fs::read_dir(dir.0.path().join("tables")).unwrap();
    assert!(entries.map(Result::unwrap).all(|entry| entry.path().is_file()));
}

#[test]
fn work_is_finished_when_nobody_reads_the_output_or_the_warnings() {
    let dir = folder_with_sessions();
    dir.write("sessions/broken.json", "{");
    for (line, made) in [
        ("export sessions --out tables", "tables/games.csv"),
        ("study link study.json", "study.json"),
        ("match one-shot --agents random,social --games 20 --out pilot.json", "pilot.json"),
        ("fit pilot.json --simulated --out model.json", "model.json"),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = dir.command(line).stderr(writer.try_clone().unwrap()).stdout(writer).status().unwrap();
        assert!(status.success() && dir.0.path().join(made).exists(), "{line}: {status}");
    }
}

#[test]
fn out_never_replaces_sessions_or_a_study() {
    let dir = folder_with_sessions();
    let session = fs::read_dir(dir.0.path().join("sessions")).unwrap().next().unwrap().unwrap().path();
    let session = fs::read_to_string(session).unwrap();
    dir.write("one.json", &session);
    dir.write("list.json", format!("[{session}]"));
    dir.write("cut.json", &session[..300]);
    dir.write("all.zip", counteroffer_study::pack::archive(vec![("one.json".into(), session.into())]));
    dir.write("index.html", "<title>");
    let play = "match one-shot --agents random,social --games 20 --out";
    let fit = "fit pilot.json --simulated --out";
    dir.expect(&format!("{play} pilot.json"), 0, "20 games");

    let before = contents(dir.0.path());
    for name in ["one.json", "list.json", "cut.json", "all.zip", "study.json"] {
        for command in [play, fit] {
            dir.expect(&format!("{command} {name}"), 1, &format!("{name} holds other work"));
        }
    }
    dir.expect("study pack study.json --site . --out all.zip", 1, "all.zip holds other work");
    assert_eq!(contents(dir.0.path()), before);

    dir.write("notes.json", "old");
    for line in [format!("{play} pilot.json"), format!("{fit} notes.json"), format!("{fit} notes.json")] {
        dir.expect(&line, 0, "");
    }
}

#[test]
fn a_match_whose_file_could_not_be_read_back_is_refused_early() {
    let dir = TestFolder::new();
    let line = "match promises --agents peer-a,peer-a,personality-hh,personality-ll --games 50000 --out big.json";
    dir.expect(line, 1, "50000 of these games would pass the limit of 256 MiB");
    assert_eq!(fs::read_dir(&dir.0).unwrap().count(), 0);
}

#[cfg(unix)]
mod processes {
    use std::io::{BufRead, BufReader, Read};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// The script's child stalls, and says so on the standard error that they share if it outlives that.
    fn folder_with_a_stalling_script() -> TestFolder {
        let dir = TestFolder::new();
        dir.write("agent.sh", "(echo started >&2; sleep 20; echo survived >&2) &\nwait\n");
        dir
    }

    #[test]
    fn the_children_of_a_stalled_program_are_ended() {
        let dir = folder_with_a_stalling_script();
        let (status, printed) =
            dir.run("match one-shot --agents exec:sh\tagent.sh,rational --games 1 --exec-timeout 1");
        assert!(status == 0 && printed.contains("started") && !printed.contains("survived"), "{printed}");
    }

    #[test]
    fn an_interruption_ends_outside_agents_and_leaves_no_file() {
        for signal in [Signal::INT, Signal::TERM] {
            let dir = folder_with_a_stalling_script();
            let before = contents(dir.0.path());
            let line = "match one-shot --agents exec:sh\tagent.sh,rational --exec-timeout 60 --out out.json";
            let mut command = dir.command(line).stderr(Stdio::piped()).spawn().unwrap();
            let mut printed = String::new();
            let mut errors = BufReader::new(command.stderr.take().unwrap());
            errors.read_line(&mut printed).unwrap();
            kill_process(Pid::from_child(&command), signal).unwrap();
            errors.read_to_string(&mut printed).unwrap();
            assert_eq!(command.wait().unwrap().signal(), Some(signal.as_raw()));
            assert_eq!(printed, "started\n");
            assert_eq!(contents(dir.0.path()), before);
        }
    }
}
