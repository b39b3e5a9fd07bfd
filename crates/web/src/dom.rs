//! Short ways to say the few things that the page asks of the browser. A call that the browser
//! refuses is passed over: none of them is worth stopping for.

use js_sys::Promise;
use unjam_app::is_han;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AddEventListenerOptions, CanvasRenderingContext2d, Document, Element, Event, EventTarget,
    HtmlCanvasElement, HtmlElement, Window,
};

// The build puts `www/app/phrases.js` beside this crate's own script.
#[wasm_bindgen(raw_module = "./phrases.js")]
extern "C" {
    #[wasm_bindgen(js_name = writeInPhrases)]
    fn write_in_phrases(element: &Element, text: &str);
}

/// A label this short has a line to itself.
const SHORT_LABEL: usize = 4;

pub fn window() -> Window {
    web_sys::window().expect_throw("a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a document")
}

pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn all(selector: &str) -> impl Iterator<Item = Element> + use<> {
    let nodes = document().query_selector_all(selector).expect_throw(selector);
    (0..nodes.length()).filter_map(move |index| Some(nodes.item(index)?.unchecked_into()))
}

/// Empties a list and fills it again. The keyboard's focus stays at its place among the buttons.
pub fn keeping_focus(list: &Element, fill: impl FnOnce()) {
    let selector = format!("#{} button", list.id());
    let focused = all(&selector).position(|it| Some(it) == document().active_element());
    list.emptied();
    fill();
    if let Some(button) = focused.and_then(|place| all(&selector).nth(place)) {
        button.take_focus();
    }
}

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|query| query.matches())
}

/// The nearest element around an event's target that matches.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens for as long as the page lives.
pub fn listen<E: JsCast + 'static>(target: &EventTarget, kind: &str, handle: impl Fn(E) + 'static) {
    add_listener(target, kind, false, Box::new(move |event| handle(event.unchecked_into())));
}

/// Hears an event anywhere in the page, before any other listener does.
pub fn listen_first<E: JsCast + 'static>(kind: &str, handle: impl Fn(E) + 'static) {
    add_listener(&window(), kind, true, Box::new(move |event| handle(event.unchecked_into())));
}

fn add_listener(target: &EventTarget, kind: &str, is_first: bool, handle: Box<dyn Fn(JsValue)>) {
    let options = AddEventListenerOptions::new();
    options.set_capture(is_first);
    options.set_passive(false);
    let listener = Closure::wrap(handle).into_js_value();
    let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        kind,
        listener.unchecked_ref(),
        &options,
    );
}

pub fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

pub fn next_frame(paint: impl FnOnce() + 'static) {
    let _ = window().request_animation_frame(Closure::once_into_js(paint).unchecked_ref());
}

pub async fn sleep(milliseconds: i32) {
    let set = |wake: js_sys::Function, _| {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, milliseconds);
    };
    let _ = settled(Ok(Promise::new(&mut { set }))).await;
}

/// What a call that returned a promise comes to.
pub async fn settled(called: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&JsValue::from(called?))).await
}

/// An SVG element has the same `style` and `focus`, so one cast serves for both kinds.
fn as_html(element: &Element) -> &HtmlElement {
    element.unchecked_ref()
}

pub trait Changes {
    fn set(&self, attribute: &str, value: &str) -> &Self;
    /// Sets the attribute or removes it.
    fn set_if(&self, attribute: &str, value: Option<&str>) -> &Self;
    fn flag(&self, attribute: &str, is_on: bool) -> &Self;
    fn class_if(&self, class: &str, is_on: bool) -> &Self;
    fn pressed(&self, is_pressed: bool) -> &Self;
    fn style(&self, property: &str, value: &str) -> &Self;
    /// The only way that a user's text gets into the page.
    fn text(&self, text: &str) -> &Self;
    fn emptied(&self) -> &Self;
    fn append_markup(&self, markup: &str) -> &Self;
    /// Appends a new element of the same namespace, or an `svg`.
    fn add(&self, tag: &str) -> Element;
    fn group(&self, class: &str) -> Element;
    fn take_focus(&self);
}

impl Changes for Element {
    fn set(&self, attribute: &str, value: &str) -> &Self {
        let _ = self.set_attribute(attribute, value);
        self
    }

    fn set_if(&self, attribute: &str, value: Option<&str>) -> &Self {
        match value {
            Some(value) => self.set(attribute, value),
            None => self.flag(attribute, false),
        }
    }

    fn flag(&self, attribute: &str, is_on: bool) -> &Self {
        let _ = self.toggle_attribute_with_force(attribute, is_on);
        self
    }

    fn class_if(&self, class: &str, is_on: bool) -> &Self {
        let _ = self.class_list().toggle_with_force(class, is_on);
        self
    }

    fn pressed(&self, is_pressed: bool) -> &Self {
        self.set("aria-pressed", if is_pressed { "true" } else { "false" })
    }

    fn style(&self, property: &str, value: &str) -> &Self {
        let _ = HtmlElement::style(as_html(self)).set_property(property, value);
        self
    }

    fn text(&self, text: &str) -> &Self {
        if self.text_content().as_deref() == Some(text) {
            return self;
        }
        let chinese = text.chars().filter(|&it| is_han(it));
        if chinese.count() > SHORT_LABEL && self.has_type::<HtmlElement>() {
            write_in_phrases(self, text);
        } else {
            self.set_text_content(Some(text));
        }
        self
    }

    fn emptied(&self) -> &Self {
        self.set_text_content(None);
        self
    }

    fn append_markup(&self, markup: &str) -> &Self {
        let _ = self.insert_adjacent_html("beforeend", markup);
        self
    }

    fn add(&self, tag: &str) -> Element {
        let namespace = match tag {
            "svg" => Some("http://www.w3.org/2000/svg".to_owned()),
            _ => self.namespace_uri(),
        };
        let child = document().create_element_ns(namespace.as_deref(), tag).expect_throw(tag);
        let _ = self.append_child(&child);
        child
    }

    fn group(&self, class: &str) -> Element {
        self.add("g").set("class", class).clone()
    }

    fn take_focus(&self) {
        let _ = as_html(self).focus();
    }
}
