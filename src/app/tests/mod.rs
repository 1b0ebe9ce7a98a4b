mod coach;
mod memory;
mod play;
mod settings_page;
