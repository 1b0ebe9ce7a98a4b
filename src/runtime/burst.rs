//! Windows reports no pastes: the text arrives as keys, faster than anyone types. This gathers them.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Well below the 33 ms between the repeats of a held key, and too short to feel.
const GAP_BETWEEN_KEYS: Duration = Duration::from_millis(10);
/// A long paste comes in parts, and its last few characters must not be taken for commands.
const GAP_WITHIN_A_PASTE: Duration = Duration::from_millis(100);
/// Fingers that roll over a cell's name and Enter can land together.
const SHORTEST_PASTE: usize = 4;

/// The events that `first` and those right behind it stand for. `next_within` waits at most so
/// long for another.
pub fn gather(first: Event, mut next_within: impl FnMut(Duration) -> Option<Event>) -> Vec<Event> {
    let Some(character) = typed(&first) else { return vec![first] };
    let mut burst = Burst { keys: vec![first], text: character.into(), is_varied: false };
    while let Some(event) = next_within(burst.longest_gap()) {
        match typed(&event) {
            Some(character) => burst.add(event, character),
            None if event.is_key_release() => {}
            None => return [burst.into_events(), vec![event]].concat(),
        }
    }
    burst.into_events()
}

struct Burst {
    keys: Vec<Event>,
    text: String,
    /// False for a held key, whose repeats may pile up on a slow link.
    is_varied: bool,
}

impl Burst {
    fn add(&mut self, key: Event, character: char) {
        self.is_varied |= !self.text.ends_with(character);
        self.keys.push(key);
        self.text.push(character);
    }

    fn is_paste(&self) -> bool {
        self.is_varied && self.keys.len() >= SHORTEST_PASTE
    }

    fn longest_gap(&self) -> Duration {
        if self.is_paste() { GAP_WITHIN_A_PASTE } else { GAP_BETWEEN_KEYS }
    }

    fn into_events(self) -> Vec<Event> {
        if self.is_paste() { vec![Event::Paste(self.text)] } else { self.keys }
    }
}

/// The character of a key press that could be part of a text.
fn typed(event: &Event) -> Option<char> {
    let Event::Key(KeyEvent { code, modifiers, kind, .. }) = *event else { return None };
    let ctrl = modifiers.contains(KeyModifiers::CONTROL);
    let alt = modifiers.contains(KeyModifiers::ALT);
    match code {
        _ if kind == KeyEventKind::Release => None,
        KeyCode::Enter => Some('\n'),
        // A bare line feed.
        KeyCode::Char('j') if ctrl && !alt => Some('\n'),
        KeyCode::Tab => Some('\t'),
        // Both at once are AltGr, which many keyboards need for `\` and `[`.
        KeyCode::Char(character) if ctrl == alt => Some(character),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    fn key(character: char) -> KeyEvent {
        match character {
            '\n' => KeyCode::Enter.into(),
            '\t' => KeyCode::Tab.into(),
            '↓' => KeyCode::Down.into(),
            '©' => KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL),
            '\\' => KeyEvent::new(KeyCode::Char('\\'), KeyModifiers::CONTROL | KeyModifiers::ALT),
            'A'..='Z' => KeyEvent::new(KeyCode::Char(character), KeyModifiers::SHIFT),
            _ => KeyCode::Char(character).into(),
        }
    }

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(key).map(Event::Key).collect()
    }

    /// Each part is some keys, and the milliseconds before each of them. A key is released at once.
    fn heard(parts: &[(&str, u64)]) -> Vec<Event> {
        let mut queue = VecDeque::new();
        for &(text, gap) in parts {
            for press in text.chars().map(key) {
                let release = KeyEvent { kind: KeyEventKind::Release, ..press };
                queue.push_back((Duration::from_millis(gap), Event::Key(press)));
                queue.push_back((Duration::ZERO, Event::Key(release)));
            }
        }
        let mut events = Vec::new();
        while let Some((_, first)) = queue.pop_front() {
            events.extend(gather(first, |longest| {
                let is_in_time = queue.front()?.0 <= longest;
                is_in_time.then(|| queue.pop_front().unwrap().1)
            }));
        }
        events.retain(|event| !event.is_key_release());
        events
    }

    #[test]
    fn a_burst_is_one_paste() {
        for text in ["h8 i9", "....X\n.O...\n", "1.\th8\n2.\ti9", "\"C:\\My games\\五子棋.sgf\""]
        {
            assert_eq!(heard(&[(text, 0)]), [Event::Paste(text.into())]);
        }
    }

    #[test]
    fn a_paste_that_comes_in_parts_is_still_one() {
        let events = heard(&[("h8 i9 ", 0), ("s", 60), ("5", 0), ("q", 500)]);
        assert_eq!(events, [vec![Event::Paste("h8 i9 s5".into())], keys("q")].concat());
    }

    #[test]
    fn fast_typing_stays_keys() {
        assert_eq!(heard(&[("h8\ni9\n14253", 20)]), keys("h8\ni9\n14253"));
        assert_eq!(heard(&[("h8\n", 2), ("i", 80), ("9\n", 2)]), keys("h8\ni9\n"));
    }

    #[test]
    fn held_keys_stay_keys_even_if_they_pile_up() {
        for text in ["llllllll", "↓↓↓↓↓↓", "\n\n\n\n\n", "↓l↓l↓l\n"] {
            assert_eq!([heard(&[(text, 0)]), heard(&[(text, 33)])], [keys(text), keys(text)]);
        }
    }

    #[test]
    fn a_key_that_is_no_text_keeps_its_place_and_waits_for_nothing() {
        assert_eq!(
            heard(&[("h8 i9©", 0)]),
            [vec![Event::Paste("h8 i9".into())], keys("©")].concat()
        );
        assert_eq!(gather(Event::Key(key('↓')), |_| panic!("it waited")), keys("↓"));
    }
}
