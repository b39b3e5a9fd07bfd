//! Links, as chat apps pass them on.

use crate::driver::*;
use unjam_app::*;
use unjam_core::*;

#[test]
fn version_1_links_open_whole() {
    let layout = |link| linked(link).layout.unwrap();
    let cars = layout("p=..B.../..B.../..BXX./....../....../x.....&exit=left&colours=ib0&v=1");
    assert_eq!(cars.exit(), Some(Exit { side: Direction::Left, lane: 2 }));
    let colours: Vec<_> = cars.pieces.iter().map(|piece| piece.colour).collect();
    assert_eq!(colours, [Some(Colour::Blue), Some(Colour::Orange), None]);
    assert_eq!(layout("p=*%20A%0A**B"), layout("p=*+A%0D%0A**B&from=chat"));
    assert_eq!(layout("p=..../..../B.../..../....&toy=klotski&v=1").toy(), Toy::Klotski);
}

#[test]
fn a_bad_link_gets_a_message_and_leaves_the_board() {
    for (link, expected) in [
        ("p=AA%E4%B8", "damaged"),
        ("p=AA%2", "damaged"),
        ("p=*.A/**B&colours=00", "damaged"),
        ("p=*.A/**B&exit=sid", "damaged"),
        ("p=*.A/**B&v=2", "damaged"),
        ("p=Level%201%0A*.A%0A**B&v=1", "damaged"),
        ("p=*.A/**B&v=5", "newer"),
        ("p=.BB..C/DE...C/DE.FFF/GGGA../..H", "damaged"),
        ("p=", "damaged"),
    ] {
        let mut app = opened(STUCK_PARENT);
        follow_link(&mut app, link);
        assert!(words(&app)[1].contains(expected), "{link}");
        assert_eq!(picture(&app), STUCK_PARENT);
    }
}

#[test]
fn what_a_sentence_adds_to_a_link_is_passed_over() {
    let ends_in_dots = "..B.../..B.../AAB.../....../....../......";
    for text in [STUCK_PARENT, KLOTSKI, ends_in_dots] {
        let app = opened(text);
        for link in [app.address().into(), format!("p={text}&v=1"), format!("p={text}")] {
            let expected = linked(&link);
            assert!(expected.trouble.is_none() && expected.layout.is_some(), "{link}");
            for tail in [".", ")", ").", "。", "%E3%80%82", "好难", "%20try%20it", ",ok?", "!"] {
                assert_eq!(linked(&format!("{link}{tail}")), expected, "{link}{tail}");
                let message = format!("Look:\n(https://example.org/unjam/#{link}{tail} so hard");
                assert_eq!(pasted(&message), expected, "{message}");
            }
        }
    }
}

#[test]
fn a_link_cut_short_anywhere_says_so_or_has_lost_nothing_that_matters() {
    for text in [STUCK_PARENT, KLOTSKI, "..B.../..B.../AAB.../....../....../......"] {
        let app = opened(text);
        for end in 2..app.address().len() {
            let import = linked(&app.address()[..end]);
            let is_whole = import.layout.as_ref() == Some(app.layout());
            assert!(is_whole || import.trouble.is_some(), "{}", &app.address()[..end]);
        }
    }
    let mut app = first_visit(english());
    follow_link(&mut app, "p=.BB..C/DE...C/DE.FFF/GGGA../..HAII");
    assert!(words(&app)[1].contains("cut short"));
}

#[test]
fn an_empty_board_cannot_be_shared() {
    let mut app = first_visit(english());
    assert_eq!(button_state(&app, Button::parse("share", None).unwrap()), ButtonState::Disabled);
    assert_eq!(app.act(Action::Ask(Effect::ShareLink)), None);
}

#[test]
fn a_second_pasted_link_opens_its_own_board() {
    let address = |text| format!("https://example.org/#{}", opened(text).address());
    let mut app = first_visit(english());
    for text in [address(STUCK_PARENT), address(STUCK_PARENT) + &address(KLOTSKI)] {
        app.act(DialogAction::Show(DialogName::Paste));
        assert_eq!(app.dialogs().paste().text(), "");
        act(
            &mut app,
            [PasteAction::Type(text.clone(), pasted(&text)).into(), DialogAction::Pick(0).into()],
        );
    }
    assert_eq!(app.layout().toy(), Toy::Klotski);
}
