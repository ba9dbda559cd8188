//! The user folder, in play.

use kyotai::prelude::*;
use kyotai_test::Console;
use tempfile::TempDir;

use super::bot::Bot;
use super::{Machine, boot, english, give, log, saves, start_story, switched_on, with_examples};
use crate::assets;
use crate::data::{Calling, Class, Key, Part, Place, Stat};
use crate::rules::{Command, Heap, Rank};
use crate::terrain::{Dir, Pos};
use crate::words::Filler;

pub(super) fn folder<N: AsRef<str>, T: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (N, T)>,
) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name.as_ref());
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    folder
}

pub(super) fn indexed(folder: &TempDir) -> Machine {
    let mut console: Machine = Console::with_user_folder(boot(1), folder.path());
    while !console.cart().game.library.is_ready() {
        console.wait(1);
    }
    console
}

fn problems(console: &Machine) -> Vec<String> {
    let game = &console.cart().game;
    let describe = |problem: &crate::custom::Problem| {
        let path = english(Filler::Path(problem.origin).into(), game);
        format!("{path}:{}: {}", problem.line, english(problem.fix, game))
    };
    game.library.problems.iter().map(describe).collect()
}

#[test]
fn four_samples_are_in_every_game_and_a_players_item_can_replace_one() {
    let mut console = switched_on(1);
    console.wait(1);
    assert_eq!((console.cart().game.library.counts()[0], problems(&console).len()), (4, 0));
    let console = indexed(&folder([
        ("a.item", "name: honey bun\nicon: herb\npower: 7"),
        ("b.item", "name: Herb\nicon: bun.png\npower: 8"),
    ]));
    let library = &console.cart().game.library;
    for (name, power, icon) in [("Honey Bun", 7, assets::ICON_HERB), ("Herb", 8, assets::ICON_BUN)]
    {
        let found: Vec<_> = library
            .items()
            .filter(|def| def.key == Key::of(name))
            .map(|def| (def.power, def.icon))
            .collect();
        assert_eq!(found, [(power, icon)]);
    }
}

#[test]
fn every_kind_of_custom_file_is_met_in_play() {
    let mut console = start_story(with_examples(3), Calling::Fighter);
    assert_eq!(
        (console.cart().game.library.counts(), problems(&console)),
        ([5, 1, 2, 1, 1], vec![])
    );
    assert!(console.cart().game.townsfolk().any(|(_, def)| def.key == Key::of("Baker")));

    Bot::QUICK.play(&mut console, |console| !console.cart().game.is_in_town());
    let game = &console.cart().game;
    assert_eq!(english(game.speech.unwrap().name.into(), game), "The Stolen Pantry");
    assert_eq!((game.hero.body.at, game.floor.rooms.len()), (Pos::new(2, 2), 2));
    assert!(game.enemies.iter().map(|enemy| enemy.kind).eq([Key::of("Candy Thief"); 2]));

    let (candy, mut news) = (Key::of("Star Candy"), String::new());
    let held =
        |console: &Machine| console.cart().game.hero.bag.iter().position(|item| item.kind == candy);
    Bot::QUICK.play(&mut console, |console| {
        let cart = console.cart();
        news += &log(&cart.game);
        held(console).is_some()
            && cart.stage.is_idle()
            && cart.game.trip.floor > 1
            && cart.game.speech.is_none()
    });
    for words in ["Learnt Sugar Storm.", "Candy Thief falls.", "Got Star Candy."] {
        assert!(news.contains(words), "{words}");
    }
    let place = held(&console).unwrap() as u8;
    Bot::QUICK.carry_out(&mut console, Command::Use(place));
    assert!(log(&console.cart().game).contains("ASH eats Star Candy."));

    let game = &mut console.cart_mut().game;
    super::redraw(game, super::HALL);
    super::place(game, "Moss Slime", (-1, 1));
    (game.hero.body.energy, game.enemies[0].body.life) = (30, 99);
    let spell =
        game.hero.arts.iter().position(|known| known.key == Key::of("Sugar Storm")).unwrap();
    game.act(Command::Cast(spell as u8));
    assert!(game.enemies[0].body.life < 99 && game.enemies[0].body.has(crate::data::Ailment::Bind));
}

#[test]
fn a_custom_icon_and_a_replaced_picture_reach_the_screen() {
    let middle_of_heap = |console: Machine, kind: Option<&str>| {
        let mut console = start_story(console, Calling::Fighter);
        let game = &mut console.cart_mut().game;
        let item = kind.map(|kind| game.plain_item(Key::of(kind)));
        game.ground.push(Heap { at: Pos::new(6, 4), item, gold: 1 }).unwrap();
        game.hero.body.put(Pos::new(2, 4));
        console.wait(30);
        console.picture().pixel(160, 109)
    };
    assert_eq!(middle_of_heap(with_examples(1), Some("Star Candy")), Color::hex(0xf8a8c8));
    assert_eq!(middle_of_heap(with_examples(1), None), Color::hex(0x84d460));
    assert_ne!(middle_of_heap(switched_on(1), None), Color::hex(0x84d460));
}

#[test]
fn a_bad_file_is_skipped_with_its_name_line_and_fix_and_the_others_load() {
    let console = indexed(&folder([
        ("a/bad.item", "name: Bad\nicon: herb\npower: lots"),
        ("a/deep/GOOD.ITEM", "name: Good\nicon: nowhere"),
        ("twin.item", "icon: herb\nname: ＧＯＯＤ"),
        ("orphan.character", "name: Orphan\nicon: slime\ndrop: Bad"),
        ("fine.character", "name: Fine\nicon: slime\ndrop: 薬草"),
        ("gift.event", "name: Gift\neffect: give"),
        ("split.map", "name: Split\nrow: @.>\nrow: ###\nrow: ..#"),
        ("odd.map", "name: Odd\nrow: @?>"),
        ("endless.map", "name: Endless\nrow: @.."),
    ]));
    let expected = [
        "a/bad.item:3: power must be a whole number",
        "a/deep/GOOD.ITEM:2: There is no picture \"nowhere\"",
        "twin.item:2: The name \"ＧＯＯＤ\" is taken.",
        "orphan.character:3: Nothing is named \"Bad\".",
        "gift.event:2: target is required.",
        "endless.map:2: A map needs one @",
        "odd.map:2: A row may hold only",
        "split.map:4: Part of this row cannot be reached",
    ];
    let found = problems(&console);
    assert!(
        found.len() == expected.len()
            && found.iter().zip(expected).all(|(found, start)| found.starts_with(start)),
        "{found:#?}"
    );
    assert_eq!(console.cart().game.library.counts(), [5, 0, 1, 0, 0]);
}

#[test]
fn thousands_of_files_are_read_over_many_frames_and_200_items_are_kept() {
    let file = |number| {
        (format!("{number:04}.item"), format!("name: Thing {number}\nicon: gem\npower: {number}"))
    };
    let console = indexed(&folder((0..2000).map(file)));
    let library = &console.cart().game.library;
    assert!((100..400).contains(&console.frame()), "{}", console.frame());
    assert_eq!((library.item(Key::of("Thing 199")).power, library.problem_count), (199, 1800));
    assert!(problems(&console)[0].starts_with("0200.item:1: The game holds 200 files"));
}

#[test]
fn a_new_group_is_a_new_node_which_phantom_dungeons_draw_from() {
    let folder = folder([
        ("a.item", "name: A\nicon: gem\ngroup: my/own\nrarity: 0"),
        ("b.item", "name: B\nicon: gem\ngroup: ancient/forest/glade\nrarity: 0"),
    ]);
    let mut console = start_story(indexed(&folder), Calling::Fighter);
    let game = &mut console.cart_mut().game;
    for (place, found) in [
        (Place::Forest, [false, true]),
        (Place::Mine, [false, false]),
        (Place::Phantom, [true, true]),
    ] {
        game.trip.place = place;
        let drawn: Vec<_> = (0..300).filter_map(|_| game.draw_kind(Class::Tool)).collect();
        assert_eq!(["A", "B"].map(|name| drawn.contains(&Key::of(name))), found, "{place:?}");
    }
}

#[test]
fn a_save_survives_the_removal_of_custom_things_and_an_item_returns_with_its_file() {
    let files = folder([
        (
            "axe.item",
            "name: Big Axe\nicon: axe_iron\nusage: equip\npart: hand\nphysical_attack: 50\nmax_life: 50",
        ),
        ("zap.spell", "name: Zap"),
        ("foe.character", "name: Foe\nicon: bat\nsight: 0"),
    ]);
    let mut console = start_story(indexed(&files), Calling::Fighter);
    let game = &mut console.cart_mut().game;
    let axe = give(game, "Big Axe");
    game.act(Command::Wear(axe));
    game.learn(Key::of("Zap"));
    game.act(Command::Enter(Place::Forest));
    game.spawn(Key::of("Foe"), game.trip.stairs, Rank::Common);
    let bytes = saves::save_and_quit(&mut console);

    let mut console = saves::load(Console::booted(saves::holding(&bytes)));
    let game = &console.cart().game;
    assert_eq!(
        english(game.hero.bag[usize::from(axe)].name(&game.library).into(), game),
        "Faded Thing"
    );
    assert_eq!(
        (game.worn(Part::Hand), game.hero.body.life, game.known(1).is_none()),
        (None, 44, true)
    );
    assert!(game.enemies.iter().all(|enemy| enemy.kind != Key::of("Foe")));
    Bot::QUICK.carry_out(&mut console, Command::Face(Dir::West));
    let bytes = saves::save_and_quit(&mut console);

    let mut console = saves::load(Console::with_user_folder(saves::holding(&bytes), files.path()));
    let game = &mut console.cart_mut().game;
    game.act(Command::Wear(axe));
    assert_eq!((game.hero_stats().get(Stat::Physical), game.known(1).is_some()), (53, true));
}

#[test]
fn the_largest_numbers_break_nothing() {
    let stats = [
        "max_life",
        "physical_attack",
        "fire_attack",
        "magic_attack",
        "multihit_rate",
        "critical_rate",
    ];
    let numbers = |value: i32| stats.map(|key| format!("{key}: {value}\n")).concat();
    let folder = folder([
        (
            "up.item",
            format!(
                "name: Up\nicon: gem\nusage: equip\npart: head\nprice: 9999999\nrarity: 0\n{}",
                numbers(9999)
            ),
        ),
        (
            "down.item",
            format!(
                "name: Down\nicon: gem\nusage: equip\npart: body\nrarity: 0\n{}",
                numbers(-9999)
            ),
        ),
        (
            "big.character",
            format!(
                "name: Big\nicon: gem\nrarity: 0\nspell: Max\nsight: 250\nhabit: regrower\n{}",
                numbers(9999)
            ),
        ),
        (
            "none.character",
            format!("name: None\nicon: gem\nrarity: 0\nmax_energy: -5\n{}", numbers(-9999)),
        ),
        ("max.spell", "name: Max\npower: 9999\ncost: 1\nshape: room\neffect: drain".into()),
        (
            "raid.event",
            "name: Raid\ntrigger: floor\neffect: ambush\ntarget: None\npower: 9999".into(),
        ),
    ]);
    let mut console = start_story(indexed(&folder), Calling::Fighter);
    assert_eq!(problems(&console), [""; 0]);
    let game = &mut console.cart_mut().game;
    let up = give(game, "Up");
    game.act(Command::Wear(up));
    Bot::QUICK.play(&mut console, |console| {
        let game = &console.cart().game;
        assert!(
            i32::from(game.hero.body.life) <= game.hero_stats().get(Stat::MaxLife)
                && game.hero.gold >= 0
        );
        assert_eq!(console.meter().dropped_commands, 0);
        console.frame() > 6000
    });
}

#[test]
fn usages_differ_in_the_logs_verb_and_all_can_be_thrown() {
    let kinds = [
        ("tool", "recover_life", Some("ASH uses tool."), (7, 0)),
        ("eat", "recover_energy", Some("ASH eats eat."), (0, 7)),
        ("drink", "damage_life", Some("ASH drinks drink."), (-7, 0)),
        ("read", "damage_energy", Some("ASH reads read."), (0, -7)),
        ("throw", "damage_life", None, (-7, 0)),
    ];
    let folder = folder(kinds.map(|(usage, effect, ..)| {
        let text = format!("name: {usage}\nicon: gem\nusage: {usage}\neffect: {effect}\npower: 7");
        (format!("{usage}.item"), text)
    }));
    let mut console = start_story(indexed(&folder), Calling::Fighter);
    let start = &mut console.cart_mut().game;
    start.act(Command::Enter(Place::Forest));
    super::redraw(start, super::HALL);
    super::place(start, "Moss Slime", (3, 0));
    start.enemies[0].vigor = 1000;
    for body in [&mut start.hero.body, &mut start.enemies[0].body] {
        (body.life, body.energy) = (10, 10);
    }
    for (usage, _, news, change) in kinds {
        let (mut used, changed) = (Box::new(start.clone()), (10 + change.0, 10 + change.1));
        let place = give(&mut used, usage);
        let mut thrown = used.clone();
        assert_eq!(used.act(Command::Use(place)).is_some(), news.is_some());
        if let Some(news) = news {
            assert!(log(&used).contains(news), "{news}");
            assert_eq!((used.hero.body.life, used.hero.body.energy), changed, "{usage}");
        }
        thrown.act(Command::Throw(place));
        assert_eq!((thrown.enemies[0].body.life, thrown.enemies[0].body.energy), changed);
    }
}

#[test]
fn the_shop_stocks_a_custom_item_only_if_it_has_a_price() {
    let folder = folder([
        ("a.item", "name: A\nicon: gem\nrarity: 0\nprice: 10"),
        ("b.item", "name: B\nicon: gem\nrarity: 0"),
    ]);
    let mut console = start_story(indexed(&folder), Calling::Fighter);
    let (game, mut stocked) = (&mut console.cart_mut().game, Vec::new());
    for _ in 0..50 {
        game.go_home();
        stocked.extend(game.town.stock.iter().map(|item| item.kind));
    }
    assert_eq!(["A", "B"].map(|name| stocked.contains(&Key::of(name))), [true, false]);
}
