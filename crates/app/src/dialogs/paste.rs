//! The box that a board's text is pasted or opened into.

use crate::actions::PasteAction;
use crate::common::Notice;
use crate::i18n::{Message, Words};
use crate::import::{Import, OpenedFile};
use crate::msg;
use crate::scene::Scene;

#[derive(Default)]
pub struct PasteBox {
    text: String,
    import: Import,
    file_trouble: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PasteView {
    pub text: String,
    pub scene: Option<Scene>,
    pub message: String,
}

impl PasteBox {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the text holds, if that can be drawn.
    pub(crate) fn drawable(&self) -> Option<&Import> {
        self.import.layout.as_ref().map(|_| &self.import)
    }

    pub(crate) fn forget_trouble(&mut self) {
        self.file_trouble = None;
    }

    pub(crate) fn act(&mut self, action: PasteAction) {
        let refused = |trouble| Self { file_trouble: Some(trouble), ..Self::default() };
        *self = match action {
            PasteAction::OpenFile(OpenedFile::Unreadable) => refused(msg!("file-unreadable")),
            PasteAction::OpenFile(OpenedFile::NotText) => refused(msg!("file-not-text")),
            PasteAction::OpenFile(OpenedFile::Text { text, .. }) if text.is_empty() => {
                refused(msg!("file-empty"))
            }
            PasteAction::OpenFile(OpenedFile::Text { text, import })
            | PasteAction::Type(text, import) => Self { text, import, file_trouble: None },
        };
    }

    pub(crate) fn view(&self, words: &Words) -> PasteView {
        let trouble = self.import.trouble.as_ref().filter(|_| !self.text.is_empty());
        let mut scene = self.import.layout.as_ref().map(|layout| Scene::of_layout(layout, words));
        if let (Some(scene), Some(trouble)) = (&mut scene, trouble) {
            scene.mark(trouble);
        }
        let message = words.say_any(self.file_trouble.clone().or(trouble.map(Notice::message)));
        PasteView { text: self.text.clone(), scene, message }
    }
}
