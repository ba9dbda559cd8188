//! Reading `.item` files as people type them.

use serde_json::{Value, json};

use crate::ItemFile;

const BLADE: &str =
    "name: 炎の剣\nicon: blade\nusage: equip\npart: hand\nprice: 120\nplane_deffence: -3\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Value, String> {
    match ItemFile::read(bytes.as_ref()) {
        Ok(item) => Ok(serde_json::from_str(&item.to_string()).unwrap()),
        Err(error) => Err(error.to_string()),
    }
}

#[test]
fn a_name_and_an_icon_are_enough() {
    let mut expected = json!({
        "name": "A \"b\": c\\", "icon": "d", "script": "", "price": -1, "effect": null, "power": 0,
        "usage": "tool", "part": null, "group": "root", "genre": "root", "rarity": 100,
        "max_life": 0, "max_energy": 0, "physical_attack": 0, "magic_attack": 0, "plane_deffence": 0,
        "hit_rate": 0, "avoidance_rate": 0, "critical_rate": 0, "multihit_rate": 0,
    });
    for element in ["fire", "ice", "thunder", "holy", "darkness"] {
        expected[format!("{element}_attack")] = 0.into();
        expected[format!("{element}_deffence")] = 0.into();
    }
    assert_eq!(read("name: A \"b\": c\\\nicon=d"), Ok(expected));
}

#[test]
fn the_ways_that_people_type_all_read_alike() {
    let plain = read(BLADE).unwrap();
    assert_eq!(
        (&plain["name"], &plain["part"], &plain["plane_deffence"]),
        (&json!("炎の剣"), &json!("hand"), &json!(-3))
    );
    for typed in [
        format!("\u{feff}{}", BLADE.replace('\n', "\r\n")),
        BLADE.replace('\n', "\r"),
        BLADE.replace('\n', " \t\n\n　\n# a note\n"),
        BLADE.replace(": ", "　：　").replace("120", "１２０").replace("-3", "－３"),
        BLADE.replace(": ", "＝").replace("-3", "ー3").replace("equip", "ＥＱＵＩＰ"),
        BLADE.replace("name", "NAME").replace("price", "Ｐｒｉｃｅ").replace("120", "+120"),
        BLADE.replace("plane_deffence", "plain_defense"),
        BLADE.replace("plane_deffence", "Plane Defence"),
        format!("{BLADE}script:\neffect: none"),
        format!("{}{BLADE}", "# a long preamble\r\n".repeat(5000)),
    ] {
        assert_eq!(read(&typed).as_ref(), Ok(&plain), "{typed:.200}");
    }
}

#[test]
fn no_break_spaces_are_spaces() {
    let item = read("name: Big Sword à deux\nicon: gem".replace(' ', "\u{a0}")).unwrap();
    assert_eq!(item["name"], "Big Sword à deux");
}

#[test]
fn a_mistake_is_given_with_its_line_and_its_fix() {
    for (from, to, message) in [
        ("price: 120", "price 120", "line 5: Write it as key: value"),
        ("price", "prise", "line 5: There is no key \"prise\". Did you mean price?"),
        ("120", "12.5", "line 5: price must be a whole number from -1 to 9999999."),
        ("-3", "99999999999", "line 6: plane_deffence must be a whole number"),
        ("hand", "tail", "line 4: part cannot be \"tail\". Use one of: none, head, hand,"),
        ("part: hand", "", "line 3: part is required."),
        ("icon: blade", "icon:", "line 6: icon is required."),
        ("price: 120", "NAME: again", "line 5: name is given twice."),
        ("blade", &"x".repeat(2000), "line 2: The line is over 1024 bytes."),
        (BLADE, "", "line 1: name is required."),
    ] {
        let error = read(BLADE.replace(from, to).replace('\n', "\r\n")).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn lines_are_counted_rightly_wherever_a_piece_of_the_file_ends() {
    for padding in 1000..1023 {
        let error =
            read(format!("#{}\r\n{}oops", "-".repeat(padding), "\r\n".repeat(700))).unwrap_err();
        assert!(error.starts_with("line 702:"), "{padding}: {error}");
    }
}

#[test]
fn other_encodings_are_told_to_be_utf_8() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for bytes in
        [utf_16("\u{feff}name: a"), utf_16("name: a"), b"name: \x89\x8a\x82\xcc\x8c\x95".to_vec()]
    {
        assert!(read(bytes).unwrap_err().contains("Save it as UTF-8"));
    }
}
