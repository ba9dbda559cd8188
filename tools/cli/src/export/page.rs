//! Putting carts in the page, where nothing that they say can become markup.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_text;
use kyotai_console::{About, Text};
use kyotai_format::input::Language;
use kyotai_host::CartFile;
use serde_json::json;

use super::sources::Player;

/// The fields that runtime/web/src/cart.rs reads, and the code.
type Fields = BTreeMap<String, String>;

fn describe(file: &CartFile) -> Result<Fields> {
    let info = file.open()?.info;
    let controls = Vec::from_iter((0..).map_while(|row| info.control(row)));
    let plain = [
        ("id", info.id.clone()),
        ("build", file.build().to_string()),
        ("players", info.players().to_string()),
        ("pointer", info.uses_pointer().to_string()),
        ("controls", controls.len().to_string()),
        ("label", info.label.map(|index| index.to_string()).unwrap_or_default()),
        ("demo", file.demo.into()),
        ("code", BASE64_STANDARD.encode(kyotai_sandbox::for_browser(file.code)?)),
        ("rom", BASE64_STANDARD.encode(file.rom)),
    ];
    let mut fields = Fields::from(plain.map(|(name, value)| (name.into(), value)));
    let phrase = |name: &str, text: Text| {
        Language::ALL.map(|it| (format!("{name}.{}", it.code()), text.get(it).into()))
    };
    fields.extend(phrase("title", info.title()));
    fields.extend(phrase("rules", info.how_to_play()));
    for (row, (buttons, action)) in controls.into_iter().enumerate() {
        let names = Vec::from_iter(buttons.iter().map(|button| button.name()));
        fields.insert(format!("buttons.{row}"), names.join(" "));
        fields.extend(phrase(&format!("action.{row}"), action));
    }
    Ok(fields)
}

/// `files` are whole `.cart` files.
pub(super) fn fill(player: &Player, files: &[Vec<u8>]) -> Result<String> {
    let carts = files.iter().map(|bytes| describe(&CartFile::parse(bytes)?));
    let carts = carts.collect::<Result<Vec<_>>>()?;
    let title = if let [only] = carts.as_slice() { &only["title.en"] } else { "Kyotai" };
    let contents = json!({ "machine": BASE64_STANDARD.encode(&player.machine), "carts": carts });

    // In one pass, so that a mark in a cart's words is not taken for the page's own.
    let (mut page, mut rest) = (String::new(), player.html.as_str());
    for (mark, text) in [
        ("<!-- title -->", encode_text(title)),
        ("<!-- licences -->", encode_text(&player.licences)),
        ("<!-- contents -->", contents.to_string().replace('<', "\\u003c").into()),
    ] {
        let (before, after) =
            rest.split_once(mark).with_context(|| format!("the page lacks {mark}"))?;
        page.extend([before, &text]);
        rest = after;
    }
    Ok(page + rest)
}
