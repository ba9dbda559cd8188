//! Who is shown what, and the limits on a request.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;

use tempfile::tempdir;

use crate::hub::{HubProcess, connect, get, request};

/// A go of a game, with this score and vote.
pub(crate) fn go(id: &str, cart: &str, score: u32, stars: u8) -> String {
    let events = [
        ("", format!(r#""start","cart":"{cart}","title":"<{cart}>","title_ja":"ゲーム{cart}""#)),
        ("e", format!(r#""end","go":"{id}","ending":"lost","seconds":60,"score":{score}"#)),
        ("v", format!(r#""vote","go":"{id}","stars":{stars}"#)),
    ];
    let line = |(end, event)| format!("{{\"version\":2,\"id\":\"{id}{end}\",\"event\":{event}}}\n");
    events.map(line).concat()
}

pub(crate) fn put_records(folder: &Path, lines: &str) {
    crate::toy::data(folder).write("records/undated.jsonl", lines.as_bytes()).unwrap();
}

#[test]
fn times_are_shown_as_times_with_the_shortest_first() {
    let folder = tempdir().unwrap();
    let [slow, quick] = [6000, 5007].map(|frames| kyotai::Time::frames(frames).score());
    put_records(folder.path(), &(go("1", "race", slow, 3) + &go("2", "race", quick, 3)));
    let hub = HubProcess::start(folder.path(), None);
    let page = get(&hub.public_page);
    assert!(page.find("<td>1:23.45<").unwrap() < page.find("<td>1:40.00<").unwrap());
}

#[test]
fn nothing_of_the_vote_reaches_a_visitor_until_the_operator_reveals_it() {
    let folder = tempdir().unwrap();
    let start_with = |[first, second]: [u8; 2]| {
        put_records(folder.path(), &(go("1", "kite", 5, first) + &go("2", "maze", 6, second)));
        HubProcess::start(folder.path(), None)
    };
    let body = |response: String| response.split_once("\r\n\r\n").unwrap().1.to_owned();
    let other_way = body(get(&start_with([5, 1]).public_page));
    let hub = start_with([1, 5]);
    let (public, operator) = (&hub.public_page, &hub.operator_page);
    assert_eq!(body(get(public)), other_way);
    assert!(other_way.contains("&lt;kite&gt;") && !other_way.contains("<kite>"));
    assert!(!other_way.contains(operator.rsplit('/').next().unwrap()));
    assert!(
        get(operator).contains("95% range") && get(&format!("{operator}/report")).contains("95%")
    );

    let site = public.trim_end_matches(|it| it != '/');
    for (method, url) in [
        ("GET", site),
        ("GET", &operator[..operator.len() - 1]),
        ("GET", &format!("{public}/report")),
        ("POST", &format!("{public}/reveal")),
        ("GET", &format!("{operator}/reveal")),
    ] {
        assert!(request(method, url, "").starts_with("HTTP/1.1 404"), "{method} {url}");
    }
    assert_eq!(body(get(public)), other_way);

    assert!(request("POST", &format!("{operator}/reveal"), "").starts_with("HTTP/1.1 303"));
    let revealed = request("GET", &hub.public_page, "Accept-Language: ja-JP,en;q=0.5\r\n");
    assert!(
        revealed.contains("95%区間") && revealed.find("ゲームmaze") < revealed.find("ゲームkite")
    );
    request("POST", &format!("{}/hide", hub.operator_page), "");
    assert_eq!(body(get(&hub.public_page)), other_way);

    request("POST", &format!("{operator}/reveal"), "");
    drop(hub);
    let hub = HubProcess::start(folder.path(), None);
    assert_eq!(body(get(&hub.public_page)), other_way, "a restart hides it again");
}

#[test]
fn a_request_past_a_limit_is_refused_and_the_page_goes_on() {
    let folder = tempdir().unwrap();
    let hub = HubProcess::start(folder.path(), None);
    let status =
        |headers: &str| request("GET", &hub.public_page, headers).chars().take(12).collect();
    let padded = |bytes| -> String { status(&format!("Cookie: {}\r\n", "x".repeat(bytes))) };
    assert_eq!(padded(15 << 10), "HTTP/1.1 200");
    // The refusal can be lost to the reset that the unread bytes bring.
    assert!(["HTTP/1.1 431", ""].contains(&&*padded(40 << 10)));
    assert_eq!(status("Content-Length: 1000000000\r\n"), "HTTP/1.1 413");

    let stalled = Vec::from_iter((0..300).map(|_| {
        let (mut stream, _) = connect(&hub.public_page);
        let _ = stream.write_all(b"GET /");
        stream.set_read_timeout(Some(crate::PATIENCE)).unwrap();
        stream
    }));
    for mut stream in stalled {
        let read = stream.read(&mut [0]).map_err(|error| error.kind());
        assert!(matches!(read, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)), "{read:?}");
    }
    assert_eq!(status(""), "HTTP/1.1 200");
}

#[cfg(target_os = "linux")]
#[test]
fn it_listens_only_where_it_was_asked_to() {
    let folder = tempdir().unwrap();
    let hub = HubProcess::start(folder.path(), None);
    crate::wait_for("the broker", || std::net::TcpStream::connect(&hub.address).is_ok());
    let open = fs::read_dir(format!("/proc/{}/fd", hub.process.id())).unwrap().flatten();
    let open = Vec::from_iter(open.filter_map(|entry| entry.path().read_link().ok()));
    let tables = ["tcp", "tcp6"].map(|it| fs::read_to_string(format!("/proc/net/{it}")));
    let tables: String = tables.into_iter().flatten().collect();
    let rows = tables.lines().map(|row| Vec::from_iter(row.split_whitespace()));
    let is_its = |inode| open.contains(&format!("socket:[{inode}]").into());
    let listening = rows.filter(|row| row[3] == "0A" && is_its(row[9])).map(|row| row[1]);
    let listening = std::collections::BTreeSet::from_iter(listening);
    assert!(listening.len() == 2 && listening.iter().all(|it| it.starts_with("0100007F:")));
}
