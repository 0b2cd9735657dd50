//! Tests which changes make another build.

#[path = "../build/sources.rs"]
mod sources;

use std::fs;

#[test]
fn it_follows_code_and_data_but_not_line_endings_or_other_files() {
    let workspace = tempfile::tempdir().unwrap();
    let after_writing = |path: &str, text: &str| {
        let path = workspace.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        sources::fingerprint(workspace.path()).unwrap()
    };
    for path in ["crates/engine/data/estate.csv", "crates/agents/data/counts.json", "crates/agents/src/a.rs"] {
        let before = after_writing(path, "1\n");
        assert_eq!(after_writing(path, "1\r\n"), before, "{path}");
        assert_eq!(after_writing("crates/engine/src/.DS_Store", path), before);
        assert_eq!(after_writing("crates/analysis/src/lib.rs", path), before);
        assert_ne!(after_writing(path, "2\n"), before, "{path}");
    }
}
