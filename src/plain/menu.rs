//! The menu as a numbered list.

use crate::app::{App, MenuItem};
use crate::text::Text;

/// Play is always 1 and Quit always 2, and no number moves when Continue comes and goes.
pub fn numbered_menu(app: &App) -> Vec<MenuItem> {
    let mut items = app.menu_items();
    // These have words instead, since a number for one would move that of Continue.
    items.retain(|item| !matches!(item, MenuItem::Puzzles | MenuItem::Analysis));
    items.sort_by_key(|item| match item {
        MenuItem::Play => 0,
        MenuItem::Quit => 1,
        MenuItem::Continue => 3,
        _ => 2,
    });
    items
}

pub fn menu(text: &Text, app: &App) -> Vec<String> {
    let item = |(number, item)| match text.menu_item(item, app) {
        (label, detail) if detail.is_empty() => format!("{number}. {label}"),
        (label, detail) => format!("{number}. {}", (text.with_aside)(label, &detail)),
    };
    let beaten = text.beaten_levels(text.levels.beaten, &app.ladder().beaten(app.variant()));
    beaten
        .into_iter()
        .chain((1..).zip(numbered_menu(app)).map(item))
        .chain([text.plain.menu_words.into()])
        .collect()
}
