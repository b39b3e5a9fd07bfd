"""The network looks through a four-cornered window. `crates/photo` has this code's twin."""

import cv2
import numpy as np

from .scenes.drawing import Image, Points, box

VIEW = 128
"""A view is this many pixels a side."""
MAP = 16
"""The network answers for this many places a side."""
MARGIN = 1 / 6
"""The view runs past the window by one cell of the car toy, which is where its exit is."""
OUTSIDE = (128, 128, 128)

UNIT = box(0, 0, 1, 1)
_STEPS = (np.arange(MAP) + 0.5) / MAP * (1 + 2 * MARGIN) - MARGIN
PLACES: Points = np.stack(np.meshgrid(_STEPS, _STEPS), -1).reshape(-1, 2)
"""These are the middles of the places, where the window is the unit square."""


def mapping(source: Points, target: Points) -> Image:
    return cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32))


def through(matrix: Image, points: Points) -> Points:
    mapped: Points = cv2.perspectiveTransform(points[None], matrix)[0].astype(float)
    return mapped


def whole(width: float, height: float) -> Points:
    """Returns the window whose view just holds a picture."""
    return (UNIT - 0.5) * max(width, height) / (1 + 2 * MARGIN) + (width / 2, height / 2)


def view(image: Image, window: Points) -> Image:
    """Each pixel is the mean of four samples, so that thin lines survive."""
    corners = through(mapping(UNIT, window), UNIT * (1 + 2 * MARGIN) - MARGIN)
    matrix = mapping(corners - 0.5, UNIT * 2 * VIEW - 0.5)
    large = cv2.warpPerspective(image, matrix, (2 * VIEW, 2 * VIEW), borderValue=OUTSIDE)
    return cv2.resize(large, (VIEW, VIEW), interpolation=cv2.INTER_AREA)
