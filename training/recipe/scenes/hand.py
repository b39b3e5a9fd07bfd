"""Draws a hand that reaches over a toy."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from .colours import Colour, any_colour, hsv, shade
from .drawing import SUBPIXEL_BITS, Image, Points, fixed_point, ink, lit, noise
from .rng import chance, choice, gauss, uniform

KNUCKLES = np.array([[4.3, 0], [4.15, 1.05], [4.35, 2.05], [4.7, 2.95]])
"""A hand is measured in finger widths from the index finger's tip: toward the arm, then across."""
WRIST = np.array([8.6, 1.3])
SHADING_STEPS = 4


class Limb(NamedTuple):
    start: Points
    end: Points
    width: float
    colour: Colour


@dataclass(frozen=True)
class Hand:
    limbs: list[Limb]
    """The lowest limb comes first."""
    roundness: float
    """A limb's edge is this much darker than its middle."""
    shadow_fall: Points
    shadow_strength: float


def skin() -> Colour:
    lightness = uniform(0, 1)
    saturation = uniform(0.15, 0.4) + 0.3 * (1 - lightness)
    return hsv(uniform(8, 30), saturation, 0.3 + 0.68 * lightness**0.6)


def random_hand() -> Hand:
    """The hand points, pinches or lies open, and may be the left or the right."""
    colour, pose = skin(), choice("points", "points", "pinches", "lies open")
    limbs = [*thumb(colour, pose == "pinches"), *fingers(colour, pose == "lies open")]
    limbs += [Limb(knuckle + (0.5, 0), WRIST, 1.5, colour) for knuckle in KNUCKLES]
    limbs.append(Limb(np.array([5.6, 1.4]), WRIST, 3.3, colour))
    elbow = WRIST + (24, gauss(0, 6))
    limbs.append(Limb(WRIST, elbow, uniform(2.5, 3.4), colour))
    if chance(0.35):
        cuff = WRIST + (elbow - WRIST) * uniform(0.05, 0.2)
        limbs.append(Limb(cuff, elbow, uniform(3.6, 4.6), any_colour()))
    # A hand that slopes down to the toy looks shorter from above.
    scale = np.array([uniform(0.65, 1.05), choice(-1, 1)])
    return Hand(
        [limb._replace(start=limb.start * scale, end=limb.end * scale) for limb in limbs],
        roundness=uniform(0.05, 0.45),
        shadow_fall=np.array([gauss(0, 0.8), gauss(0, 0.8)]),
        shadow_strength=uniform(0.05, 0.55),
    )


def fingers(colour: Colour, is_open: bool) -> list[Limb]:
    limbs = []
    for number, knuckle in enumerate(KNUCKLES):
        length = uniform(3, 4.6) if is_open else uniform(0.8, 2.6)
        tip = knuckle + (-length, number * uniform(0, 0.5) * is_open) if number else np.zeros(2)
        joint = (tip + knuckle) / 2 + (0, gauss(0, 0.12))
        limbs.append(Limb(tip, joint, 0.9, shade(colour, gauss(0, 0.05))))
        if length > 3 or not number:
            limbs.append(Limb(tip, tip + (joint - tip) * 0.15, 0.5, shade(colour, uniform(0, 0.4))))
        limbs.append(Limb(joint, knuckle, 1.02, colour))
    return limbs


def thumb(colour: Colour, is_pinching: bool) -> list[Limb]:
    tip = np.array([uniform(0, 1) if is_pinching else uniform(2, 4), -uniform(1.1, 2.4)])
    joint = np.array([tip[0] + 2.2, -uniform(1.5, 2.2)])
    return [Limb(tip, joint, 1.05, colour), Limb(joint, WRIST - (1.2, 1), 1.5, colour)]


def draw_hand(image: Image, hand: Hand, tip: Points, angle: float, finger_width: float) -> Image:
    """The arm lies at the angle from the tip. Returns a mask that is 255 where the hand covers."""
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    height, width = image.shape[:2]
    mask, layer = np.zeros((height, width), np.uint8), image.copy()
    placed = [np.stack([limb.start, limb.end]) @ turn * finger_width + tip for limb in hand.limbs]
    for limb, ends in zip(hand.limbs, placed, strict=True):
        capsule(mask, ends, limb.width * finger_width, np.array([255.0]))
    # The edges of all limbs are drawn before any middle, so that the limbs join smoothly.
    for step in range(SHADING_STEPS):
        inward = step / SHADING_STEPS
        for limb, ends in zip(hand.limbs, placed, strict=True):
            colour = shade(limb.colour, -hand.roundness * (1 - inward) ** 2)
            capsule(layer, ends, limb.width * finger_width * (1 - inward), colour)
    layer = cv2.GaussianBlur(layer, (0, 0), finger_width / 14)
    layer = lit(layer, noise(height, width, 9, 9) * 0.05 + 1)

    fall = np.column_stack([np.eye(2), hand.shadow_fall * finger_width])
    shadow = cv2.warpAffine(mask, fall, (width, height), borderMode=cv2.BORDER_REPLICATE)
    shadow = cv2.blur(shadow, (round(finger_width) + 1,) * 2)
    shaded = lit(image, 1 - shadow * np.float32(hand.shadow_strength / 255))
    cover = mask * np.float32(1 / 255)
    image[:] = cv2.blendLinear(layer, shaded, cover, 1 - cover)
    return mask


def capsule(image: Image, ends: Points, width: float, colour: Colour) -> None:
    start, end = fixed_point(ends).tolist()
    cv2.line(image, start, end, ink(colour), max(1, round(width)), cv2.LINE_AA, SUBPIXEL_BITS)
