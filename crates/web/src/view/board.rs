//! Draws a scene into an `svg`: the real board, or a picture of one.

use unjam_app::{Carried, Emphasis, Material, Point, Preview, Scene, Trail};
use unjam_core::{Cell, Exit, Rect, Size, Toy};
use web_sys::{Animation, Element};

use super::sprite;
use crate::art::{frame, guides};
use crate::browser::animation;
use crate::dom::{self, Changes};
use unjam_app::shapes::{outline, rounded};

/// These are milliseconds: for a move of one cell, for a piece that was let go, and for each cell more.
const SLIDING: u32 = 270;
const SETTLING: u32 = 90;
const EACH_CELL: u32 = 80;
/// In a game the target takes its time over leaving, so that the child sees it go.
const DRIVING_OFF: u32 = 1100;

#[derive(Clone, Copy, PartialEq)]
struct Framing {
    toy: Toy,
    size: Size,
    exit: Option<Exit>,
}

/// The groups of the drawing, lowest first.
pub struct Layers {
    frame: Element,
    pub cells: Element,
    underlay: Element,
    pieces: Element,
    goals: Element,
    overlay: Element,
    pub cursor: Element,
    carried: Element,
}

pub struct BoardView {
    svg: Element,
    /// Only the real board has the attributes that scripts look for.
    is_live: bool,
    pub layers: Layers,
    framing: Option<Framing>,
    scene: Option<Scene>,
    sprites: Vec<Element>,
    animations: Vec<Animation>,
}

impl BoardView {
    pub fn live(svg: &Element) -> Self {
        Self::new(svg, true)
    }

    /// Draws a scene that will not change, or leaves the `svg` empty.
    pub fn picture(svg: &Element, scene: Option<&Scene>) {
        let mut view = Self::new(svg, false);
        if let Some(scene) = scene {
            view.draw(scene.clone());
        }
    }

    fn new(svg: &Element, is_live: bool) -> Self {
        svg.set_inner_html("");
        let silent = |class| svg.group(class).set("aria-hidden", "true").clone();
        let layers = Layers {
            frame: silent("frame"),
            cells: svg.group("cells"),
            underlay: silent("underlay"),
            pieces: silent("pieces"),
            goals: silent("goals"),
            overlay: silent("overlay"),
            cursor: silent("cursor"),
            carried: silent("carried"),
        };
        Self {
            svg: svg.clone(),
            is_live,
            layers,
            framing: None,
            scene: None,
            sprites: Vec::new(),
            animations: Vec::new(),
        }
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.scene.as_ref()
    }

    pub fn draw(&mut self, scene: Scene) {
        self.draw_frame(Framing { toy: scene.toy, size: scene.size, exit: scene.exit });
        self.svg.class_if("faced", scene.sprites.iter().any(|sprite| sprite.face.is_some()));
        self.svg
            .set("data-turns", &scene.turns.to_string())
            .style("--turns", &scene.turns.to_string());
        self.draw_sprites(&scene);
        // Drawn afresh, a guide would fade in again.
        if self.scene.as_ref() != Some(&scene) {
            self.svg.class_if("sliding", false);
            self.draw_guides(&scene);
        }
        self.scene = Some(scene);
    }

    /// Shows what a finger is doing, over the scene. An empty preview takes it all away.
    pub fn preview(&mut self, preview: &Preview) {
        let Some(scene) = self.scene.take() else { return };
        self.draw_frame(Framing {
            toy: scene.toy,
            size: scene.size,
            exit: preview.exit.or(scene.exit),
        });
        let landing = preview.landing.map(|landing| {
            outline(if landing.fits { "landing" } else { "landing blocked" }, landing.region, 4, 16)
        });
        self.layers.carried.set_inner_html(&landing.unwrap_or_default());
        for (index, (element, piece)) in self.sprites.iter().zip(&scene.sprites).enumerate() {
            let slid = preview.slid.iter().find(|slid| slid.piece == index);
            let is_lifted = preview.lifted.contains(&index);
            element.class_if("lifted", is_lifted).class_if("held", is_lifted || slid.is_some());
            sprite::place(
                element,
                slid.map_or(sprite::resting_place(piece, &scene), |slid| slid.corner),
            );
        }
        for (held, corner) in &preview.held {
            let element = self.layers.carried.group(if preview.is_removal {
                "piece removing"
            } else {
                "piece"
            });
            element.class_if("dimmed", preview.is_ghost);
            sprite::paint(&element, &scene, held);
            sprite::place(&element, *corner);
        }
        self.scene = Some(scene);
    }

    /// Plays a move that the scene already shows as made.
    pub fn animate(&mut self, trails: &[Trail]) {
        for animation in self.animations.drain(..) {
            let _ = animation.finish();
        }
        for trail in trails {
            self.animate_piece(trail);
        }
    }

    /// Takes pieces that a finger has let go of to their places, or out through the exit.
    pub fn settle(&mut self, released: &[Carried]) {
        for &Carried { piece, corner } in released {
            let Some(scene) = &self.scene else { return };
            let Some(sprite) = scene.sprites.get(piece) else { continue };
            let timing = settling(scene.material, sprite.region().cells().count() as u32);
            self.glide(piece, vec![corner, sprite.rect.origin().into()], timing);
        }
    }

    fn animate_piece(&mut self, Trail { piece, cells }: &Trail) {
        let points = cells.iter().map(|&cell| cell.into()).collect();
        self.glide(*piece, points, (SLIDING, "ease-in-out"));
    }

    fn glide(&mut self, piece: usize, mut points: Vec<Point>, (least_time, easing): (u32, &str)) {
        let (Some(element), Some(scene)) = (self.sprites.get(piece), &self.scene) else { return };
        if dom::matches("(prefers-reduced-motion: reduce)") {
            return;
        }
        self.svg.class_if("sliding", true);
        let sprite = &scene.sprites[piece];
        points.extend(sprite::way_out(sprite, scene));
        let (milliseconds, easing) = if sprite.is_out && scene.scenery.is_some() {
            points.drain(1..points.len() - 1);
            (DRIVING_OFF, "cubic-bezier(0.5, 0.1, 0.9, 0.6)")
        } else {
            (least_time + EACH_CELL * (points.len() as u32).saturating_sub(2), easing)
        };
        let transforms = points.iter().map(|&point| sprite::translation(point));
        self.animations.extend(animation::start(element, transforms, milliseconds, easing));
    }

    fn draw_frame(&mut self, framing: Framing) {
        if self.framing == Some(framing) {
            return;
        }
        self.framing = Some(framing);
        let Framing { toy, size, exit } = framing;
        self.svg.set("viewBox", &frame::view_box(size)).set("data-toy", toy.name());
        let attribute = if self.is_live { "data-exit" } else { "data-gap" };
        let gap = exit.map(|exit| frame::exit(toy, size, exit, attribute));
        let numbers = if self.is_live { frame::coordinates(size, exit) } else { String::new() };
        self.layers
            .frame
            .set_inner_html(&(frame::tray(size) + &gap.unwrap_or_default() + &numbers));
    }

    fn draw_guides(&self, scene: &Scene) {
        let mover = scene.sprites.iter().find(|piece| piece.emphasis == Emphasis::Moving);
        let ghost =
            scene.next.as_ref().zip(mover).map(|(route, it)| guides::ghost(route, it.paint));
        self.layers.underlay.set_inner_html(&String::from_iter(
            scene.goals_on_floor().iter().map(guides::goal_floor).chain(ghost),
        ));
        self.layers.goals.emptied();
        for goal in if scene.are_goals_on_top { &scene.goals[..] } else { &[] } {
            let group = self.layers.goals.group("goal");
            group.set("data-paint", goal.paint).set_inner_html(&guides::goal(goal.region));
            group.last_element_child().inspect(|badge| _ = badge.text(&goal.caption));
        }

        let mut over = String::new();
        over.extend(
            scene.exit_choices.iter().map(|&exit| frame::exit_choice(scene.toy, scene.size, exit)),
        );
        over.extend(scene.groups.iter().map(|&group| outline("group", group, 2, 8)));
        over.extend(scene.cuts.iter().map(|&cut| guides::cut(cut)));
        over.extend(scene.seams.iter().map(|&seam| guides::seam(seam)));
        over.extend(scene.faulty_cells.iter().map(|cell| rounded("fault", cell.rect(), 6, 14)));
        over.extend(scene.doubts.iter().map(|&rect| guides::doubt(scene.toy, rect)));
        let is_outlined = |cell: &&Cell| scene.aim.is_some_and(|aim| aim.to.contains(**cell));
        over.extend(
            scene.way.iter().filter(|cell| !is_outlined(cell)).map(|cell| guides::way(*cell)),
        );
        over.extend(scene.badge.map(guides::badge));
        over.extend(scene.aim.map(guides::aim));
        over.extend((1..).zip(&scene.chain).map(|(number, &rect)| guides::link(number, rect)));
        over.extend(scene.caret.map(|cell| rounded("caret", cell.rect(), 8, 13)));
        over.extend(scene.homes.iter().map(guides::home));
        over.extend(scene.suggestion.map(|suggestion| guides::suggestion(suggestion, scene)));
        over.extend((1..).zip(&scene.later).map(|(turn, push)| guides::later_push(turn, push)));
        if let Some(route) = &scene.next {
            over += &guides::arrow(route, scene.exit);
        }
        over.extend(scene.demo.iter().map(guides::demo));
        over.extend(scene.pointer.map(guides::pointer));
        self.layers.overlay.set_inner_html(&over);
    }

    fn draw_sprites(&mut self, scene: &Scene) {
        for spare in self.sprites.drain(scene.sprites.len().min(self.sprites.len())..) {
            spare.remove();
        }
        self.sprites.resize_with(scene.sprites.len(), || self.layers.pieces.add("g"));
        let former_sprites = match &self.scene {
            Some(former) if former.toy == scene.toy && former.exit == scene.exit => {
                &former.sprites[..]
            }
            _ => &[],
        };
        for (index, (element, piece)) in self.sprites.iter().zip(&scene.sprites).enumerate() {
            let former = former_sprites.get(index);
            if former == Some(piece) {
                continue;
            }
            if !former.is_some_and(|former| sprite::look_alike(former, piece)) {
                sprite::paint(element, scene, piece);
            }
            element.set("class", sprite::class(piece));
            sprite::place(element, sprite::resting_place(piece, scene));
            if self.is_live {
                let Rect { row, col, height, width } = piece.rect;
                let is_present = !piece.is_out || piece.is_target;
                element
                    .set_if("data-piece", is_present.then_some(&piece.label))
                    .set_if(
                        "data-rect",
                        is_present.then_some(&format!("{row},{col},{height},{width}")),
                    )
                    .flag("data-target", piece.is_target);
            }
        }
    }
}

/// How long a piece of so many cells takes to come to rest, and how. Plastic springs past its place
/// and back, wood is slow to stop, and a tile snaps home.
fn settling(material: Option<Material>, cells: u32) -> (u32, &'static str) {
    match material {
        None => (SETTLING, "ease-in-out"),
        Some(Material::Plastic) => (120 + 30 * cells, "cubic-bezier(0.3, 1.7, 0.6, 1)"),
        Some(Material::Wood) => (130 + 45 * cells, "cubic-bezier(0.2, 0.7, 0.3, 1)"),
        Some(Material::Tile) => (70, "ease-in"),
    }
}
