//! What the editor shows.

use super::Editor;
use crate::common::{Condition, Notice, Sentences};
use crate::scene::{Emphasis, Scene, Suggestion};
use crate::screens::behaviour::Surroundings;
use crate::screens::panel::Panel;
use crate::toys::{Controls, Focus, Tool};

impl Editor {
    pub(super) fn draw_scene(
        &self,
        Surroundings { library, words, notice }: Surroundings,
    ) -> Scene {
        let layout = &library.showable(&self.seen.layout);
        let mut scene = Scene::of_layout(layout, words);
        if let Some(notice) = &self.marked {
            scene.mark(notice);
        }
        match notice {
            Some(Notice::Impossible(fix) | Notice::Misassembled(fix)) => {
                for (sprite, piece) in scene.sprites.iter_mut().zip(&layout.pieces) {
                    if piece.number().is_some_and(|number| fix.exchange.contains(&number)) {
                        sprite.emphasis = Emphasis::Faulty;
                    }
                }
            }
            Some(Notice::Miscopied(guess)) => {
                let as_drawn = scene.single_out(guess.suspect.piece, Emphasis::Faulty);
                scene.suggestion = Some(Suggestion { as_drawn, repair: guess.suspect.repair });
            }
            _ => {}
        }
        if let Some(piece) = self.focus.piece().filter(|&it| self.focus != Focus::Placed(it)) {
            scene.sprites[piece].emphasis = Emphasis::Selected;
        }
        if self.focus.tool() == Some(Tool::Exit) {
            scene.exit_choices = layout.exit_places().collect();
        }
        scene.doubts.clone_from(&self.seen.doubts);
        self.seen.draft.mark(&mut scene, layout, self.focus);
        scene
    }

    fn controls(&self) -> Controls {
        self.seen.draft.controls(&self.seen, self.focus)
    }

    pub(super) fn draw_panel(&self, Surroundings { words, notice, .. }: Surroundings) -> Panel {
        let Controls { advice, leaves_a_line, .. } = self.controls();
        match notice {
            Some(notice) => Panel {
                words: Some(Sentences::of_notice(notice, &self.seen.layout, words)),
                has_tools: notice.is_brief() && leaves_a_line,
            },
            None => Panel {
                words: advice.map(|advice| Sentences::aside(advice, words)),
                has_tools: true,
            },
        }
    }

    pub(super) fn conditions_with(&self, panel: &Panel) -> Vec<Condition> {
        let Controls { mut conditions, tools, extras, .. } = self.controls();
        conditions.push(Condition::Editor);
        if panel.has_tools {
            conditions.extend(tools);
        }
        if panel.words.is_none() {
            conditions.extend(extras);
        }
        conditions
    }
}
