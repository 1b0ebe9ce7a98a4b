mod play;
mod settings_page;
