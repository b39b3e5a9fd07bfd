//! Moves an element smoothly. web-sys has these calls only among its unstable ones.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};

#[wasm_bindgen]
extern "C" {
    type Animatable;
    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, frames: &Array, timing: &Timing) -> Result<Animation, JsValue>;

    type Keyframe;
    #[wasm_bindgen(method, setter)]
    fn set_transform(this: &Keyframe, transform: &str);

    type Timing;
    #[wasm_bindgen(method, setter)]
    fn set_duration(this: &Timing, milliseconds: u32);
    #[wasm_bindgen(method, setter)]
    fn set_easing(this: &Timing, easing: &str);
}

/// Takes the element through each of these CSS transforms in turn.
pub fn start(
    element: &Element,
    transforms: impl IntoIterator<Item = impl AsRef<str>>,
    milliseconds: u32,
    easing: &str,
) -> Option<Animation> {
    let frames = Array::new();
    for transform in transforms {
        let frame: Keyframe = Object::new().unchecked_into();
        frame.set_transform(transform.as_ref());
        frames.push(&frame);
    }
    let timing: Timing = Object::new().unchecked_into();
    timing.set_duration(milliseconds);
    timing.set_easing(easing);
    element.unchecked_ref::<Animatable>().animate(&frames, &timing).ok()
}
