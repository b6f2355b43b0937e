//! The site's pad without a browser: calls in, and texts to store out.

use std::collections::BTreeMap;

use stregen_browser::{Call, Content, Pad, Records, Storage};

const STORED: &str = include_str!("fixtures/storage-1.jsonl");
const LINK: &str = include_str!("fixtures/link-1.txt");
const EVENING: &str = include_str!("fixtures/evening.txt");

/// Stands where the script and IndexedDB do.
#[derive(Default)]
struct Browser {
    pad: Pad,
    texts: BTreeMap<String, String>,
    storage: Storage,
    calls: u8,
}

impl Browser {
    /// A browser with this text under the fixture's key, and the path of its table.
    fn holding(text: &str) -> (Self, String) {
        let key = STORED.split("[\"keep\",\"").nth(1).and_then(|rest| rest.get(..22));
        let key = key.unwrap_or_default();
        (Self { texts: [(key.into(), text.into())].into(), ..Self::default() }, format!("/t/{key}"))
    }

    /// Follows redirects to a page or a file, and gives its text. An empty form is not posted.
    fn ask(&mut self, path: &str, form: &str) -> String {
        self.calls += 1;
        let call = Call {
            path: path.into(),
            posted: (!form.is_empty()).then(|| "application/x-www-form-urlencoded".into()),
            time: 1_798_000_000 + i64::from(self.calls),
            clock: (2026, 12, 23, 5, 26),
            storage: self.storage,
            ..Call::default()
        };
        let mut records = Records::new();
        self.texts.iter().for_each(|(key, text)| records.add(key.clone(), text.clone()));
        let random: Vec<_> = (0..=u8::MAX).map(|byte| byte ^ self.calls).collect();
        self.pad.load(records);
        let outcome = self.pad.respond(&call, form.into(), &random);
        for change in outcome.changes {
            match change.text {
                Some(text) => self.texts.insert(change.key, text),
                None => self.texts.remove(&change.key),
            };
        }
        match outcome.content {
            Content::Nothing => String::new(),
            Content::Redirect { path } => self.ask(&path, ""),
            Content::Page { html: text } | Content::File { text, .. } => text,
        }
    }

    fn enter(&mut self, home: &str, line: &str) -> String {
        let revision = STORED.lines().count() - 1;
        self.ask(&format!("{home}/enter"), &format!("id=new&revision={revision}&entry={line}"))
    }
}

#[test]
fn storage_in_format_1_opens_whole_and_goes_on() {
    let (mut browser, home) = Browser::holding(STORED);
    browser.enter(&home, "pass");
    assert_eq!(browser.ask(&format!("{home}/export/log"), ""), format!("{EVENING}pass\n"));
    assert!(browser.texts.values().any(|text| text.contains(r#""at":"2026-12-23T05:26""#)));
}

#[test]
fn storage_in_format_2_opens_whole_and_an_entry_adds_one_row() {
    let texts = serde_json::from_str(include_str!("fixtures/storage-2.json")).unwrap();
    let (mut browser, home) = Browser::holding("");
    browser.texts = texts;
    let before = browser.texts.clone();
    browser.ask(&format!("{home}/enter"), "id=new&revision=3&entry=pass");
    let log = browser.ask(&format!("{home}/export/log"), "");
    assert_eq!(log, "date: 2026-04-03\nN 2H +2\nE 4SX -2\nS 4S =\npass\n");
    browser.texts.retain(|key, text| before.get(key) != Some(text));
    assert_eq!(browser.texts.keys().collect::<Vec<_>>(), [&format!("{}.4", &home[3..])]);
}

#[test]
fn a_link_in_format_1_opens_whole() {
    let mut browser = Browser::default();
    browser.ask("/carry", &format!("link={LINK}"));
    let key = browser.texts.keys().next().unwrap().clone();
    assert_eq!(browser.ask(&format!("/t/{key}/export/log"), ""), EVENING);
}

#[test]
fn a_text_cut_inside_any_line_is_said_to_be_unreadable_and_left_alone_until_deleted() {
    let cuts = STORED
        .char_indices()
        .filter(|&(at, letter)| letter != '\n' && !STORED[..at].ends_with('\n'));
    for (at, _) in cuts.step_by(17) {
        let (mut browser, home) = Browser::holding(&STORED[..at]);
        let before = browser.texts.clone();
        assert!(browser.enter(&home, "pass").contains(r#"data-storage="unreadable""#), "{at}");
        assert_eq!(browser.texts, before);
        browser.ask(&format!("{home}/delete"), "sure");
        assert!(browser.texts.is_empty());
    }
}

#[test]
fn storage_that_refuses_is_given_nothing_to_write() {
    for storage in [Storage::Full, Storage::Failing] {
        let (mut browser, home) = Browser::holding(STORED);
        let before = browser.texts.clone();
        browser.storage = storage;
        assert!(browser.enter(&home, "pass").contains(&format!("href=\"{home}/save\"")));
        browser.ask("/tables", "game=rubber");
        assert_eq!(browser.texts, before);
    }
}

#[test]
fn the_latest_table_is_listed_first() {
    let (mut browser, home) = Browser::holding(STORED);
    let first = |browser: &mut Browser| {
        let page = browser.ask("/", "");
        page.find("/t/") == page.find(&home)
    };
    browser.ask("/tables", "game=rubber");
    assert!(!first(&mut browser));
    browser.enter(&home, "pass");
    assert!(first(&mut browser));
}

#[test]
fn a_path_that_is_no_address_gets_a_page() {
    for path in ["/a b", "/t/<>", "", "/t/unknown"] {
        assert!(Browser::default().ask(path, "").contains("href=\"/\""), "{path}");
    }
}
