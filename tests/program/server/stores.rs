//! A store of each format that has been released opens whole.
//!
//! `stores/N.sqlite` was written by a server of format N, and holds every kind of book.
//! `stores/N.json` is what that server answered for each key. Neither is ever changed.

use std::{fs, path::Path};

use serde_json::{Map, Value};

use super::{
    guards::crawl,
    running::{Folder, Server},
};

const FORMATS: [u32; 1] = [1];

/// A copy of the store, and the answers by their paths.
fn stored(format: u32) -> (Folder, Map<String, Value>) {
    let name =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/program/server/stores/{format}"));
    let folder = Folder::new();
    fs::write(folder.store(), fs::read(name.with_extension("sqlite")).unwrap()).unwrap();
    (folder, serde_json::from_slice(&fs::read(name.with_extension("json")).unwrap()).unwrap())
}

/// A later release may add fields, and change nothing else.
fn assert_kept(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (name, then) in then {
                let place = format!("{place} {name}");
                assert_kept(now.get(name).expect(&place), then, &place);
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_kept(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn every_key_gives_the_answers_that_it_gave() {
    for (folder, answers) in FORMATS.map(stored) {
        let list = folder.run(&["tables"]).success();
        let server = folder.serve(&[]);
        for (path, then) in &answers {
            let reply = server.get(path).expect(200);
            let now = if then.is_string() { reply.body.into() } else { reply.json() };
            assert_kept(&now, then, path);
            assert!(list.contains(path.split('/').nth(3).unwrap()), "{path}");
        }
    }
}

#[test]
fn every_page_opens() {
    for (folder, _) in FORMATS.map(stored) {
        let (list, server) = (folder.run(&["tables"]).success(), folder.serve(&[]));
        let owners: Vec<_> =
            list.split("\n\n").map(|book| book.split("/t/").nth(1).unwrap()).collect();
        assert!(owners.len() >= 3);
        for owner in owners {
            assert!(crawl(&server, owner.lines().next().unwrap()).len() > 3);
        }
    }
}

#[test]
fn a_table_goes_on_with_its_ids_and_its_history() {
    let (folder, _) = stored(1);
    let list = folder.run(&["tables"]).success();
    let key = list.split("/t/").nth(1).unwrap().lines().next().unwrap();
    let server = folder.serve(&[]);
    let before = server.log(key);
    let revision =
        server.enter(key, "first", 1, "Åse 4♠ vundet").expect(200).json()["revision"].clone();
    assert_eq!(server.log(key), before);
    let redo = format!(r#"{{"id": "today", "revision": {revision}}}"#);
    server.post(&format!("/api/tables/{key}/redo"), redo).expect(200);
    assert_eq!(server.log(key), before + "W 7NTXX =\n");
}

#[test]
fn the_current_format_has_a_store_here() {
    let server = Server::start();
    let store = rusqlite::Connection::open(server.folder.store()).unwrap();
    let format = store.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    assert_eq!(FORMATS.to_vec(), (1..=format).collect::<Vec<u32>>());
}
