//! Putting a cart in the page, where nothing that it says can become markup.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_text;
use kyotai_console::About;
use kyotai_format::input::Language;
use kyotai_host::{CartFile, Info};
use serde_json::json;

use super::sources::Player;

pub(super) fn fill(player: &Player, info: &Info, file: &CartFile) -> Result<String> {
    let controls = (0..).map_while(|row| info.control(row)).map(|(buttons, action)| {
        json!({
            "buttons": Vec::from_iter(buttons.iter().map(|button| button.name())),
            "action": Language::ALL.map(|language| action.get(language)),
        })
    });
    let cart = json!({
        "id": info.id,
        "build": file.build().to_string(),
        "title": Language::ALL.map(|language| info.title().get(language)),
        "howToPlay": Language::ALL.map(|language| info.how_to_play().get(language)),
        "controls": Vec::from_iter(controls),
        "demo": file.demo,
        "code": BASE64_STANDARD.encode(kyotai_sandbox::for_browser(file.code)?),
        "rom": BASE64_STANDARD.encode(file.rom),
        "machine": BASE64_STANDARD.encode(&player.machine),
    });

    // In one pass, so that a mark in a cart's words is not taken for the page's own.
    let (mut page, mut rest) = (String::new(), player.html.as_str());
    for (mark, text) in [
        ("<!-- title -->", encode_text(info.title().get(Language::English))),
        ("<!-- licences -->", encode_text(&player.licences)),
        ("<!-- cart -->", cart.to_string().replace('<', "\\u003c").into()),
    ] {
        let (before, after) =
            rest.split_once(mark).with_context(|| format!("the page lacks {mark}"))?;
        page.extend([before, &text]);
        rest = after;
    }
    Ok(page + rest)
}
