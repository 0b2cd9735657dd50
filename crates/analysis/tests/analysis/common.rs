use counteroffer_study::{Session, read};
use serde_json::Value;

pub fn session(file: &Value) -> Session {
    read::each_session(&file.to_string()).remove(0).unwrap()
}

pub fn column(csv: &[u8], name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv);
    let place = reader.headers().unwrap().iter().position(|heading| heading == name).expect(name);
    reader.records().map(|row| row.unwrap()[place].into()).collect()
}
