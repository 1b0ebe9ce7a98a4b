mod coach;
mod memory;
mod menu;
mod play;
mod settings_page;
