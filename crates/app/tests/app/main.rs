//! The app, used as the page uses it. One program holds every test, since each would compile the driver again.

mod backups;
mod blocks;
mod camera;
mod driver;
mod editing;
mod faces;
mod family;
mod game;
mod guide;
mod home;
mod keeping;
mod languages;
mod later_sights;
mod links;
mod markup;
mod migration;
mod new_puzzles;
mod phone;
mod pictures;
mod places;
mod planning;
mod playing;
mod stored;
mod tiles;
mod tray;
mod voices;
