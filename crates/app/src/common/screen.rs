//! The screens, by name.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScreenName {
    #[default]
    Home,
    Scan,
    Editor,
    Jigsaw,
    Guide,
    Game,
}
