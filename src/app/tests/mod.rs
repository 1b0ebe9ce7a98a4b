mod analysis;
mod coach;
mod levels;
mod memory;
mod menu;
mod play;
mod settings_page;
mod watching;
