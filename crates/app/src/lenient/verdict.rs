//! What the text reader makes of a text, before it is put into words.

use unjam_core::{Layout, Puzzle};
use unjam_text::{self as text, Misread, Problem, Settings, Understood};

use crate::common::{Remark, Sentence, TextNotice};
use crate::i18n::Language;
use crate::library::Transcript;

pub struct Verdict {
    pub layout: Option<Layout>,
    pub notice: Option<TextNotice>,
}

impl Verdict {
    pub fn of(text: &str, settings: &Settings) -> Self {
        match text::read(text, settings) {
            Ok(Understood { layout, warnings }) => {
                let faults = Puzzle::new(layout.clone()).err().unwrap_or_default();
                let notice = match faults.into_iter().next() {
                    Some(fault) => Some(TextNotice::Misread(Problem::Fault(fault))),
                    None => (!warnings.is_empty()).then_some(TextNotice::Assumed(warnings)),
                };
                Self { layout: Some(layout), notice }
            }
            Err(Misread { problem, drawable }) => Self {
                layout: drawable.map(|layout| *layout),
                notice: Some(TextNotice::Misread(problem)),
            },
        }
    }

    pub fn is_clean(&self) -> bool {
        matches!(self.notice, None | Some(TextNotice::Assumed(_)))
    }

    pub fn worded(self) -> Transcript {
        let remark = self.notice.map(|notice| Remark {
            sentences: Language::ALL
                .iter()
                .zip(crate::i18n::TEXT_WORDS)
                .map(|(language, words)| Sentence {
                    language: language.code().into(),
                    words: words.text_notice(&notice),
                })
                .collect(),
            cells: match notice {
                TextNotice::Misread(problem) => problem.cells(),
                _ => Vec::new(),
            },
        });
        Transcript { layout: self.layout, remark }
    }
}
