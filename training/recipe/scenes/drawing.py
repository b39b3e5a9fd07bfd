"""Draws shapes, textures and writing on an image."""

import math
import string
from collections.abc import Callable

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from .colours import Colour, any_colour
from .rng import chance, choice, randint, uniform

type Image = MatLike
type Points = NDArray[np.float64]

CELL = 32
"""A cell of a texture is this many pixels wide."""

SUBPIXEL_BITS = 4
FONTS = [cv2.FontFace("sans"), cv2.FontFace("italic")]
CORNER_POINTS = 3
_ANGLES = (np.arange(4)[:, None] + np.linspace(0, 1, CORNER_POINTS)).ravel() * math.pi / 2
_ARCS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], -1)


def ink(colour: Colour) -> list[float]:
    channels: list[float] = colour.tolist()
    return channels


def box(left: float, top: float, right: float, bottom: float) -> Points:
    """The corners run clockwise from the top left."""
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], float)


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> Points:
    """The outline runs clockwise from the bottom right corner."""
    radius = max(0, min(radius, (right - left) / 2, (bottom - top) / 2))
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    centres = np.array([[right, bottom], [left, bottom], [left, top], [right, top]])
    outline: Points = centres.repeat(CORNER_POINTS, 0) + radius * _ARCS
    return outline


def fixed_point(points: Points) -> NDArray[np.int32]:
    return ((points - 0.5) * (1 << SUBPIXEL_BITS)).astype(np.int32)


def fill(image: Image, outline: Points, colour: Colour) -> None:
    cv2.fillConvexPoly(image, fixed_point(outline), ink(colour), cv2.LINE_AA, SUBPIXEL_BITS)


def stroke(image: Image, outline: Points, colour: Colour, width: int = 1) -> None:
    points = [fixed_point(outline)]
    cv2.polylines(image, points, True, ink(colour), width, cv2.LINE_AA, SUBPIXEL_BITS)


def oval(
    image: Image, x: float, y: float, width: float, height: float, colour: Colour, line: int = -1
) -> None:
    cv2.ellipse(image, ((x, y), (width, height), 0), ink(colour), line, cv2.LINE_AA)


def hull(points: Points) -> Points:
    return cv2.convexHull(points.astype(np.float32))[:, 0].astype(float)


def noise(height: int, width: int, rows: int, columns: int) -> Image:
    """Returns smooth noise of about unit strength, with `rows` by `columns` bumps."""
    bumps = np.empty((max(2, rows), max(2, columns)), np.float32)
    cv2.randn(bumps, np.zeros(1), np.ones(1))
    return cv2.resize(bumps, (width, height), interpolation=cv2.INTER_CUBIC)


def lit(image: Image, gain: Image) -> Image:
    """Multiplies each pixel by its gain."""
    return cv2.multiply(image, cv2.cvtColor(gain, cv2.COLOR_GRAY2RGB), dtype=cv2.CV_8U)


def surface(height: int, width: int, colour: Colour, grain: float = 0) -> Image:
    """Returns a flat colour or, with grain, wood, cloth or stone."""
    image = np.empty((height, width, 3), np.uint8)
    cv2.rectangle(image, (0, 0), (width, height), ink(colour), -1)
    if not grain:
        return image
    fine, coarse = choice((2, 40), (2, 90), (3, 30), (5, 60), (2, 2), (14, 14), (40, 40))
    down, across = choice((fine, coarse), (coarse, fine))
    return lit(image, noise(height, width, height // down, width // across) * grain + 1)


def write(image: Image, text: str, x: float, y: float, size: float, colour: Colour) -> None:
    """Centres the text on the point."""
    pixels = max(5, int(size))
    corner = (int(x - 0.3 * pixels * len(text)), int(y + 0.36 * pixels))
    font, weight = FONTS[chance(0.15)], choice(300, 400, 400, 700, 900)
    cv2.putText(image, text, corner, ink(colour), font, pixels, weight)


def word(length: int) -> str:
    letters = choice(string.ascii_uppercase, string.ascii_lowercase, string.digits)
    return "".join(choice(*letters) for _ in range(length))


def glyph(image: Image, x: float, y: float, size: float, colour: Colour) -> None:
    """Draws strokes that pass for a Chinese character."""
    width = 2 if size > 17 and chance(0.6) else 1
    for _ in range(randint(5, 10)):
        right, down = uniform(-0.5, 0.5), uniform(-0.5, 0.5)
        end = choice((-right, down), (right, -down), (uniform(-0.5, 0.5), uniform(-0.5, 0.5)))
        stroke(image, np.array([(right, down), end]) * size + (x, y), colour, width)


def star(image: Image, x: float, y: float, radius: float, colour: Colour) -> None:
    angles = np.arange(10) * math.pi / 5
    reach = np.tile([radius, radius * 0.42], 5)[:, None]
    points = np.stack([np.sin(angles), -np.cos(angles)], -1) * reach + (x, y)
    cv2.fillPoly(image, [fixed_point(points)], ink(colour), cv2.LINE_AA, SUBPIXEL_BITS)


def arrow(image: Image, start: Points, end: Points, colour: Colour, width: int) -> None:
    head = min(0.6, 4 * (width + 1) / (math.dist(start, end) + 1))
    ends = [point.astype(int).tolist() for point in (start, end)]
    cv2.arrowedLine(image, ends[0], ends[1], ink(colour), width, cv2.LINE_AA, 0, head)


def blobs(
    image: Image, number: int, size: float, colour: Callable[[], Colour] = any_colour
) -> None:
    height, width = image.shape[:2]
    for _ in range(number):
        middle = (uniform(0, width), uniform(0, height))
        axes = (uniform(0.1, 1) * size, uniform(0.1, 1) * size)
        if chance(0.5):
            shape = (middle, axes, uniform(0, 180))
            cv2.ellipse(image, shape, ink(colour()), choice(-1, -1, 1), cv2.LINE_AA)
        else:
            corners = cv2.boxPoints((middle, axes, choice(0, 0, uniform(0, 180))))
            fill(image, corners.astype(float), colour())


def paste(image: Image, texture: Image, corners: Points, outline: Points) -> None:
    """Stretches a texture to four corners, and shows what lies within a convex outline."""
    left, top, width, height = cv2.boundingRect(outline.astype(np.float32))
    right, bottom = min(left + width + 1, image.shape[1]), min(top + height + 1, image.shape[0])
    left, top = max(left - 1, 0), max(top - 1, 0)
    if right <= left or bottom <= top:
        return
    rows, columns = texture.shape[:2]
    if math.dist(corners[0], corners[1]) < 0.7 * columns:
        texture = cv2.GaussianBlur(texture, (3, 3), 0.8)
    source = (box(0, 0, columns, rows) - 0.5).astype(np.float32)
    target = (corners - (left + 0.5, top + 0.5)).astype(np.float32)
    matrix = cv2.getPerspectiveTransform(source, target)
    size = (right - left, bottom - top)
    warped = cv2.warpPerspective(texture, matrix, size, borderMode=cv2.BORDER_REPLICATE)
    mask = np.zeros(size[::-1], np.uint8)
    fill(mask, outline - (left, top), np.array([255.0]))
    weight = mask * np.float32(1 / 255)
    part = image[top:bottom, left:right]
    part[:] = cv2.blendLinear(warped, part, weight, 1 - weight)
