//! Draws a scene into an `svg`: the real board, or a picture of one.

use js_sys::Array;
use unjam_app::{Emphasis, Point, Preview, Scene, Slide, Sprite};
use unjam_core::{Cell, Direction, Exit, Kind, Size, Toy};
use wasm_bindgen::JsValue;
use web_sys::Element;

use crate::artwork::{self, CELL, RIM};
use crate::dom::{self, Changes};

/// Cells beyond the exit that a piece travels as it drives out.
const DRIVE_OUT: usize = 3;

pub struct BoardView {
    svg: Element,
    /// Only the real board has cells to press, and the attributes that scripts look for.
    is_live: bool,
    frame: Element,
    cells: Element,
    underlay: Element,
    pieces: Element,
    overlay: Element,
    cursor: Element,
    carried: Element,
    framed: Option<(Toy, Size, Option<Exit>)>,
    scene: Option<Scene>,
    sprites: Vec<Element>,
    /// Each cell's element, with its name and whether it has the cursor.
    buttons: Vec<(Cell, Element, (String, bool))>,
    animation: JsValue,
}

impl BoardView {
    pub fn new(svg: Element, is_live: bool) -> Self {
        svg.set_inner_html("");
        let [frame, cells, underlay, pieces, overlay, cursor, carried] =
            ["frame", "cells", "underlay", "pieces", "overlay", "cursor", "carried"].map(|class| {
                svg.group(class).set_if("aria-hidden", (class != "cells").then_some("true")).clone()
            });
        let (framed, scene, sprites, animation) = (None, None, Vec::new(), JsValue::NULL);
        Self {
            svg,
            is_live,
            frame,
            cells,
            underlay,
            pieces,
            overlay,
            cursor,
            carried,
            framed,
            scene,
            sprites,
            buttons: Vec::new(),
            animation,
        }
    }

    pub fn draw(&mut self, scene: Scene, shows_exit_choices: bool) {
        self.draw_frame(scene.toy, scene.size, scene.exit);
        self.draw_sprites(&scene);
        self.carried.set_inner_html("");
        // Drawn afresh, a guide would fade in again.
        if self.scene.as_ref().is_none_or(|it| it.next.is_none() || *it != scene) {
            self.svg.class_if("sliding", false);
            self.draw_guides(&scene, shows_exit_choices);
        }
        self.scene = Some(scene);
    }

    /// Shows what a finger is doing, over the scene. An empty preview takes it all away.
    pub fn preview(&mut self, preview: &Preview, is_playing: bool) {
        let Some(scene) = self.scene.clone() else { return };
        self.draw_frame(scene.toy, scene.size, preview.exit.or(scene.exit));
        let landing = preview.landing.map(|(rect, fits)| {
            artwork::rounded(if fits { "landing" } else { "landing blocked" }, rect, 4, 16)
        });
        self.carried.set_inner_html(&landing.unwrap_or_default());
        for (index, (element, sprite)) in self.sprites.iter().zip(&scene.sprites).enumerate() {
            let corner = preview.carried.filter(|it| it.0 == index).map(|it| it.1);
            element.class_if("lifted", corner.is_some() && !is_playing);
            element.class_if("held", corner.is_some());
            place(
                element,
                corner.filter(|_| is_playing).unwrap_or(resting_place(sprite, scene.exit)),
            );
        }
        let carried = preview.carried.filter(|_| !is_playing);
        let carried =
            carried.and_then(|(index, corner)| Some((scene.sprites.get(index)?.clone(), corner)));
        if let Some((sprite, corner)) = carried.or(preview.fresh.clone()) {
            let element =
                self.carried.group(if preview.is_removal { "piece removing" } else { "piece" });
            paint(&element, &scene, &sprite);
            place(&element, corner);
        }
    }

    /// Plays a move that the scene already shows as made.
    pub fn animate(&mut self, Slide { piece, trail }: &Slide) {
        let _ = dom::call(&self.animation, "finish", &[]);
        let is_calm = dom::window().match_media("(prefers-reduced-motion: reduce)");
        let (Some(element), Some(scene)) = (self.sprites.get(*piece), &self.scene) else { return };
        if is_calm.ok().flatten().is_some_and(|query| query.matches()) {
            return;
        }
        self.svg.class_if("sliding", true);
        let mut points: Vec<Point> = trail.iter().map(|&cell| cell.into()).collect();
        let sprite = &scene.sprites[*piece];
        points.extend(
            scene
                .exit
                .filter(|_| sprite.is_out)
                .into_iter()
                .flat_map(|exit| beyond(sprite, exit.side)),
        );
        let frames: Array = points
            .iter()
            .map(|&it| dom::object(&[("transform", translation(it).into())]))
            .collect();
        let milliseconds = 130 + 70 * points.len() as u32;
        let timing =
            dom::object(&[("duration", milliseconds.into()), ("easing", "ease-in-out".into())]);
        self.animation =
            dom::call(element, "animate", &[frames.into(), timing]).unwrap_or_default();
    }

    /// Names each cell for a screen reader, and makes the cursor's the one that Tab reaches.
    pub fn describe_cells(&mut self, cursor: Cell, describe: impl Fn(Cell) -> String) {
        for (cell, element, described) in &mut self.buttons {
            let description = (describe(*cell), *cell == cursor);
            if *described != description {
                element
                    .set("aria-label", &description.0)
                    .set("tabindex", if description.1 { "0" } else { "-1" });
                if description.1 {
                    self.cursor.set_inner_html(&artwork::rounded(
                        "",
                        artwork::one_cell(cursor),
                        5,
                        14,
                    ));
                }
                *described = description;
            }
        }
    }

    /// Where on the board a point of the window is.
    pub fn locate(&self, x: f64, y: f64) -> Option<Point> {
        let (_, size, _) = self.framed?;
        let floor = self.frame.query_selector(".floor").ok()??.get_bounding_client_rect();
        let scale = f64::from(size.cols) / floor.width().max(1.0);
        Some(Point {
            x: ((x - floor.left()) * scale) as f32,
            y: ((y - floor.top()) * scale) as f32,
        })
    }

    fn draw_frame(&mut self, toy: Toy, size: Size, exit: Option<Exit>) {
        let before = self.framed.replace((toy, size, exit));
        if before == self.framed {
            return;
        }
        let margin = RIM + 6;
        let (width, height) = (size.cols * CELL + 2 * margin, size.rows * CELL + 2 * margin);
        self.svg
            .set("viewBox", &format!("-{margin} -{margin} {width} {height}"))
            .set("data-toy", toy.name());
        let frame = artwork::frame(toy, size, exit);
        self.frame.set_inner_html(&if self.is_live {
            frame
        } else {
            frame.replace("data-exit", "data-gap")
        });
        if self.is_live && before.is_none_or(|before| before.1 != size) {
            let cell = |Cell { row, col }| {
                let (x, y) = (col * CELL, row * CELL);
                format!(
                    r#"<rect class="cell" role="button" data-cell="{row},{col}" x="{x}" y="{y}" width="100" height="100"/>"#
                )
            };
            self.cells.set_inner_html(&size.bounds().cells().map(cell).collect::<String>());
            let buttons = size.bounds().cells().zip(dom::all("[data-cell]"));
            self.buttons = buttons.map(|(cell, it)| (cell, it, Default::default())).collect();
        }
    }

    fn draw_guides(&self, scene: &Scene, shows_exit_choices: bool) {
        let with = |emphasis| scene.sprites.iter().find(|sprite| sprite.emphasis == emphasis);
        let mut under: String = scene.last.iter().map(artwork::trail).collect();
        let next = scene.next.as_ref().zip(with(Emphasis::Moving));
        under.extend(next.map(|(route, mover)| artwork::ghost(route, mover.paint)));
        self.underlay.set_inner_html(&under);

        let mut over = String::new();
        over.extend(shows_exit_choices.then(|| artwork::exit_choices(scene.size)));
        let faults = scene.faulty_cells.iter().map(|&cell| artwork::one_cell(cell));
        over.extend(faults.map(|rect| artwork::rounded("fault", rect, 6, 14)));
        over.extend(scene.doubtful_cells.iter().map(|&cell| artwork::doubt(cell)));
        let homes = scene.homes.iter().zip(["red", "blue"]);
        over.extend(homes.map(|(&(cell, words), paint)| artwork::home(cell, words, paint)));
        over.extend(with(Emphasis::Helped).map(|sprite| artwork::diamond(scene.toy, sprite.rect)));
        over.extend(scene.next.as_ref().map(|route| artwork::arrow(route, scene.exit)));
        self.overlay.set_inner_html(&over);
    }

    fn draw_sprites(&mut self, scene: &Scene) {
        self.sprites
            .drain(scene.sprites.len().min(self.sprites.len())..)
            .for_each(|it| it.remove());
        let before = self.scene.as_ref().filter(|it| (it.toy, it.exit) == (scene.toy, scene.exit));
        for (index, sprite) in scene.sprites.iter().enumerate() {
            if index == self.sprites.len() {
                self.sprites.push(self.pieces.add("g"));
            }
            let element = &self.sprites[index];
            let before = before.and_then(|it| it.sprites.get(index));
            if before == Some(sprite) {
                continue;
            }
            let look = |it: &Sprite| {
                (it.kind, it.rect.size(), it.paint, it.captions.clone(), it.is_target)
            };
            if before.map(look) != Some(look(sprite)) {
                paint(element, scene, sprite);
            }
            let emphasis =
                ["", "selected", "moving", "helped", "dimmed", "faulty"][sprite.emphasis as usize];
            element
                .set("class", &format!("piece {}", if sprite.is_out { "out" } else { emphasis }));
            place(element, resting_place(sprite, scene.exit));
            if self.is_live {
                let unjam_core::Rect { row, col, height, width } = sprite.rect;
                let is_present = !sprite.is_out || sprite.is_target;
                element
                    .set_if("data-piece", is_present.then_some(&sprite.label))
                    .set_if(
                        "data-rect",
                        is_present.then_some(&format!("{row},{col},{height},{width}")),
                    )
                    .flag("data-target", sprite.is_target);
            }
        }
    }
}

fn paint(element: &Element, scene: &Scene, sprite: &Sprite) {
    let (markup, letterings) = artwork::piece(scene.toy, sprite, scene.exit);
    element.set("data-paint", sprite.paint).set_inner_html(&markup);
    let is_upright_general = sprite.kind == Some(Kind::General) && !sprite.rect.is_horizontal();
    let captions = sprite.captions.iter().zip(letterings).zip(["caption main", "caption"]);
    for ((caption, (x, y, size)), class) in captions {
        // On a narrow piece, characters or words go one under another.
        let lines: Vec<String> = match is_upright_general {
            true if caption.is_ascii() => caption.split(' ').map(String::from).collect(),
            true => caption.chars().map(String::from).collect(),
            false => vec![caption.clone()],
        };
        for (line, text) in (0..).zip(&lines).filter(|(_, text)| !text.is_empty()) {
            let y = y + (2 * line + 1 - lines.len() as i32) * (size + 2) / 2;
            let numbers = [("x", x), ("y", y), ("font-size", size)];
            let element = element.add("text");
            numbers.iter().for_each(|(name, value)| _ = element.set(name, &value.to_string()));
            element.set("class", class).text(text);
        }
    }
}

fn beyond(sprite: &Sprite, side: Direction) -> impl Iterator<Item = Point> {
    let cells =
        std::iter::successors(Some(sprite.rect.origin()), move |cell| Some(cell.step(side)));
    cells.skip(1).take(DRIVE_OUT).map(Point::from)
}

fn resting_place(sprite: &Sprite, exit: Option<Exit>) -> Point {
    let outside = exit.filter(|_| sprite.is_out).and_then(|exit| beyond(sprite, exit.side).last());
    outside.unwrap_or(sprite.rect.origin().into())
}

fn translation(Point { x, y }: Point) -> String {
    format!("translate({}px,{}px)", (x * CELL as f32) as i32, (y * CELL as f32) as i32)
}

fn place(element: &Element, corner: Point) {
    element.style("transform", &translation(corner));
}
