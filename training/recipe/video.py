"""Gives a view what a live camera's frames have and photos lack: a hand, shake and dim light."""

import math

import cv2
import numpy as np

from .scenes.drawing import Image, noise, stroke
from .scenes.hand import draw_hand, random_hand
from .scenes.rng import chance, choice, uniform
from .window import VIEW


def as_filmed(view: Image, board_width: float) -> Image:
    """Changes the view, and returns a mask of what a hand covers. The width is in its pixels."""
    covered: Image = np.zeros((VIEW, VIEW), np.uint8)
    if chance(0.55):
        tip = (np.array([uniform(-0.55, 0.55), uniform(-0.55, 0.55)]) * board_width) + VIEW / 2
        finger_width = board_width * choice(uniform(0.08, 0.15), uniform(0.1, 0.22))
        covered = draw_hand(view, random_hand(), tip, uniform(0, math.tau), max(2, finger_width))
    if chance(0.4):
        view[:] = shaken(view, uniform(1, 6), uniform(0, math.pi))
    if chance(0.25):
        view[:] = dimmed(view, uniform(0.4, 0.9), uniform(1, 6))
    return covered


def shaken(image: Image, length: float, angle: float) -> Image:
    """Blurs the image along a line of this many pixels."""
    side = 2 * math.ceil(length / 2) + 3
    path = np.zeros((side, side), np.uint8)
    reach = np.array([math.cos(angle), math.sin(angle)]) * length / 2
    stroke(path, np.stack([-reach, reach]) + side / 2, np.array([255.0]))
    return cv2.filter2D(image, -1, path / path.sum())


def dimmed(image: Image, gain: float, grain: float) -> Image:
    height, width = image.shape[:2]
    speckle = np.dstack([noise(height, width, height // 2, width // 2) for _ in range(3)])
    return cv2.addWeighted(image, gain, speckle, grain, 0, dtype=cv2.CV_8U)
