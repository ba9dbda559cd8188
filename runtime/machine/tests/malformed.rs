//! A list that is refused names the command, and what is wrong with it.

use bytemuck::Zeroable;
use kyotai_format::command::{self, Blend, Body, Bounds, Head, Op, Source};
use kyotai_format::list::DisplayList;
use kyotai_format::rom::{AssetId, Entry, Kind, Rom};
use kyotai_machine::{Banks, DrawOrder};

const HEAD: Head = Head {
    op: Op::FILL,
    layer: 0,
    blend: Blend::OPAQUE,
    flags: 0,
    bounds: Bounds { left: 0, right: 8, top: 0, bottom: 2 },
    words: 0,
};

/// A list that carries a picture of 2 by 2, a palette too small for it, and a layer.
fn carrier() -> (DisplayList, [AssetId; 3]) {
    let mut list = DisplayList::EMPTY;
    let assets = [(Kind::PICTURE, 4), (Kind::PALETTE, 32), (Kind::LAYER, 8)].map(|(kind, len)| {
        let entry = Entry { kind, bits: 8, frames: 1, width: 2, height: 2, len, ..Entry::zeroed() };
        list.carry(0, entry, &[]).unwrap()
    });
    (list, assets)
}

fn said(words: &[u32]) -> Option<String> {
    let mut order = DrawOrder::EMPTY;
    order.arrange(words, &Banks::new(Rom::EMPTY)).err().map(|fault| fault.to_string())
}

#[track_caller]
fn assert_names(field: &str, head: Head, body: impl Body, tail_words: usize) {
    let (mut list, _) = carrier();
    list.push(head, body, tail_words);
    let said = said(list.words()).unwrap();
    assert!(said.starts_with(&format!("drawing command 3 is malformed: `{field}`")), "{said}");
}

#[test]
fn the_wrong_field_is_named() {
    let [picture, palette, layer] = carrier().1;
    let source = Source { picture, frame: 0, palette, tint: 0 };
    let sprite = |source| command::Sprite { source, at: [0; 2] };
    let fill = command::Fill::zeroed();
    assert_names("bounds", Head { bounds: Bounds { right: 321, ..HEAD.bounds }, ..HEAD }, fill, 0);
    assert_names("blend", Head { blend: Blend(33), ..HEAD }, fill, 0);
    assert_names("op", HEAD, command::Inset::zeroed(), 0);
    assert_names("picture", HEAD, sprite(Source { picture: layer, ..source }), 0);
    assert_names("frame", HEAD, sprite(Source { frame: 1, ..source }), 0);
    assert_names("flags", Head { flags: 33, ..HEAD }, sprite(source), 0);
    assert_names("palette", HEAD, sprite(source), 0);
    assert_names("palette", HEAD, sprite(Source { palette: AssetId::NONE, ..source }), 0);
    assert_names("width", HEAD, command::Line::zeroed(), 0);
    assert_names("scale", HEAD, command::Text::zeroed(), 0);
    assert_names(
        "rows",
        HEAD,
        command::Dots { scale: 1, row_words: 2, rows: 3, ..Zeroable::zeroed() },
        5,
    );
    assert_names("entry", HEAD, command::Carry::zeroed(), 0);
}

#[test]
fn an_asset_inside_another_command_is_none() {
    let entry = Entry {
        kind: Kind::PICTURE,
        bits: 16,
        frames: 1,
        width: 2,
        height: 1,
        len: 4,
        ..Entry::zeroed()
    };
    let mut inner = DisplayList::EMPTY;
    inner.carry(0, entry, &[]);
    for (place, is_sound) in [(14, true), (4, false)] {
        let mut list = DisplayList::EMPTY;
        list.push(HEAD, command::Fill::zeroed(), 10).unwrap().copy_from_slice(inner.words());
        assert_eq!(list.carry(0, entry, &[]), Some(AssetId::carried(14)));
        let source = Source { picture: AssetId::carried(place), ..Source::zeroed() };
        list.push(HEAD, command::Sprite { source, at: [0; 2] }, 0);
        assert_eq!(said(list.words()).is_none(), is_sound);
    }
}
