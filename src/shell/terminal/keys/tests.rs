use crossterm::event::KeyCode::*;

use super::*;

const CTRL: KeyModifiers = KeyModifiers::CONTROL;
const ALT: KeyModifiers = KeyModifiers::ALT;
const SHIFT: KeyModifiers = KeyModifiers::SHIFT;

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn with(modifiers: KeyModifiers, code: KeyCode) -> Event {
    Event::Key(KeyEvent::new(code, modifiers))
}

/// The keys that crossterm makes of the characters.
fn typed(text: &str) -> Vec<Event> {
    let event = |character| match character {
        '\x1b' => key(Esc),
        '\t' => key(Tab),
        '\r' => key(Enter),
        '\n' => with(CTRL, Char('j')),
        'A'..='Z' => with(SHIFT, Char(character)),
        _ => key(Char(character)),
    };
    text.chars().map(event).collect()
}

/// Sends the events with that many milliseconds after each, as the reading thread would.
fn filtered(source: Delivery, gap: u64, events: Vec<Event>) -> Vec<Event> {
    let mut filter = Filter::new(source);
    let mut passed = Vec::new();
    for event in events {
        passed.extend(filter.push(event));
        if filter.patience().is_some_and(|patience| patience < Duration::from_millis(gap)) {
            passed.extend(filter.flush());
        }
    }
    if filter.patience().is_some() {
        passed.extend(filter.flush());
    }
    passed
}

#[test]
fn a_sequence_after_esc_is_its_key_even_if_it_comes_in_pieces() {
    for (sequence, expected) in [
        ("[6~", key(PageDown)),
        ("[5;5~", with(CTRL, PageUp)),
        ("[A", key(Up)),
        ("OD", key(Left)),
        ("[1;2C", with(SHIFT, Right)),
        ("[1;7B", with(CTRL | ALT, Down)),
        ("[Z", with(SHIFT, BackTab)),
        ("[3~", key(Delete)),
        ("OP", key(F(1))),
        ("[15~", key(F(5))),
        ("[[E", key(F(5))),
        ("[24~", key(F(12))),
    ] {
        for gap in [0, 50] {
            let passed = filtered(Delivery::Terminal, gap, typed(&format!("\x1b{sequence}7")));
            assert_eq!(passed, [key(Esc), expected.clone(), key(Char('7'))], "{sequence}");
        }
    }
}

#[test]
fn an_unknown_sequence_is_dropped_whole() {
    for sequence in ["[E", "[99~", "[1000~", "[27;5;9~", "[57399;1:1u", "[3$", "[6^", "Op", "[201~"] {
        let passed = filtered(Delivery::Terminal, 0, typed(&format!("\x1b{sequence}7")));
        assert_eq!(passed, typed("\x1b7"), "{sequence}");
    }
}

#[test]
fn a_bracketed_paste_after_esc_is_a_paste() {
    let passed = filtered(Delivery::Terminal, 0, [typed("\x1b[200~q\t[A\r\n"), vec![key(Up)]].concat());
    assert_eq!(passed, [key(Esc), Event::Paste("q\t[A\r\n".into()), key(Up)]);
}

#[test]
fn text_stays_text() {
    for (gap, text) in [(0, "[6~OP"), (0, "\x1b1[A"), (0, "\x1b[[6,6]]"), (0, "\x1b[6,5]"), (150, "\x1bOP")] {
        assert_eq!(filtered(Delivery::Terminal, gap, typed(text)), typed(text));
    }
}

#[test]
fn keys_on_a_terminal_do_not_wait() {
    let mut filter = Filter::new(Delivery::Terminal);
    for event in [typed("5[O\t\r"), vec![key(Up), key(Esc), key(Char('5'))]].concat() {
        assert_eq!(filter.push(event.clone()), [event]);
    }
    assert_eq!(filter.patience(), None);
}

#[test]
fn alt_with_a_control_key_is_esc_and_that_key() {
    let passed = filtered(Delivery::Terminal, 0, vec![with(CTRL | ALT, Char('p')), with(ALT, Enter)]);
    assert_eq!(passed, [key(Esc), with(CTRL, Char('p')), key(Esc), key(Enter)]);
    let held = vec![with(ALT, Char('5')), with(ALT, Backspace), with(ALT, Up), with(CTRL | ALT, Up)];
    assert_eq!(filtered(Delivery::Terminal, 0, held.clone()), held);
}

#[test]
fn a_burst_on_a_console_is_one_paste() {
    let with_release = |event: Event| {
        let release = KeyEvent { kind: KeyEventKind::Release, ..event.as_key_event().unwrap() };
        [event, Event::Key(release)]
    };
    for text in ["6-6", "5\t3\t.\r\n6\t.\tA\r\n", &".".repeat(81)] {
        let events = typed(text).into_iter().flat_map(with_release).collect();
        assert_eq!(filtered(Delivery::Console, 1, events), [Event::Paste(text.into())]);
    }
}

fn released(character: char) -> Event {
    Event::Key(KeyEvent::new_with_kind(Char(character), KeyModifiers::NONE, KeyEventKind::Release))
}

#[test]
fn a_paste_on_a_console_keeps_the_characters_that_the_keyboard_lacks() {
    let on_a_german_keyboard = |character: char| match character {
        '–' | '│' => vec![released(character)],
        _ => vec![key(Char(character)), released(character)],
    };
    for text in ["1–2 2–3", "│ 5 3 │", "fünf ––"] {
        let events = text.chars().flat_map(on_a_german_keyboard).collect();
        assert_eq!(filtered(Delivery::Console, 1, events), [Event::Paste(text.into())]);
    }
}

#[test]
fn a_key_that_is_released_under_another_name_is_typed_once() {
    // On a French keyboard, 2 is Shift with é.
    let events = vec![key(Char('2')), released('é'), key(Char('ü')), key(Char('r')), released('ü')];
    assert_eq!(filtered(Delivery::Console, 40, events), typed("2ür"));
}

#[test]
fn a_paste_on_a_console_takes_alt_gr_outlasts_a_resize_and_ends_at_a_command() {
    let resize = Event::Resize(80, 24);
    let save = with(CTRL, Char('s'));
    let events = [vec![with(CTRL | ALT, Char('[')), resize.clone()], typed("6,6"), vec![save.clone()]];
    assert_eq!(filtered(Delivery::Console, 0, events.concat()), [resize, Event::Paste("[6,6".into()), save]);
}

#[test]
fn typing_and_held_keys_on_a_console_stay_keys() {
    for (gap, text) in [(20, ":size 12\r"), (30, &"l".repeat(50)), (0, "llllllll"), (0, "6-"), (0, "\x1b[A")]
    {
        assert_eq!(filtered(Delivery::Console, gap, typed(text)), typed(text));
    }
    assert_eq!(Filter::new(Delivery::Console).push(key(Up)), [key(Up)]);
}
