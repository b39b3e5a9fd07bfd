"""Draws all that is in a picture besides the toy, and what a camera does to it."""

import cv2
import numpy as np

from .camera import Camera
from .colours import BLACK, WHITE, Colour, any_colour, grey, hsv, shade, vivid, wood
from .drawing import (
    Image,
    Points,
    arrow,
    blobs,
    box,
    fill,
    lit,
    noise,
    oval,
    paste,
    rounded,
    stroke,
    surface,
    word,
    write,
)
from .rng import chance, choice, gauss, randint, uniform


def backdrop(height: int, width: int, colour: Colour, is_photo: bool) -> Image:
    grain = uniform(0, 0.16) if is_photo else choice(0, 0, 0, uniform(0, 0.1))
    image = surface(height, width, colour, grain)
    if chance(0.45):
        blobs(image, randint(1, 22), uniform(25, 170))
    if is_photo and chance(0.15):
        plank = uniform(25, 90)
        for x in np.arange(-height, width + height, plank):
            stroke(image, np.array([[x, 0], [x * 1.1 + plank, height]]), shade(colour, -0.35))
    pen, size = any_colour(), uniform(6, 26)
    for _ in range(choice(0, 0, 0, 3, 10)):
        write(image, word(randint(2, 14)), uniform(0, width), uniform(0, height), size, pen)
    return cv2.GaussianBlur(image, (0, 0), uniform(0.5, 3)) if is_photo and chance(0.3) else image


def draw_clutter(image: Image) -> None:
    """Strews boxes, books and small toys over the table."""
    height, width = image.shape[:2]
    for _ in range(randint(2, 9)):
        size = uniform(0.12, 0.45) * max(height, width), uniform(0.1, 0.3) * max(height, width)
        middle = uniform(0, width), uniform(0, height)
        corners = cv2.boxPoints((middle, size, choice(0, uniform(0, 180)))).astype(float)
        cover = backdrop(64, 64, any_colour(), is_photo=False)
        blobs(cover, randint(0, 25), 20)
        paste(image, cover, corners, corners)
    blobs(image, randint(0, 30), uniform(15, 50), choice(vivid, any_colour))


def draw_decoy(image: Image, camera: Camera, rows: int, columns: int) -> None:
    """Draws a grid that is no toy: a chessboard, a colour chart, a table or a wall of icons."""
    kind = choice("chess", "chess", "chart", "chart", "table", "icons")
    pair = choice((any_colour(), any_colour()), (wood(), shade(wood(), -0.5)), (WHITE, BLACK))
    inset = {"chess": 0.0, "table": 0.0, "chart": uniform(0, 0.12), "icons": uniform(0.1, 0.22)}[
        kind
    ]
    has_marks, reach = chance(0.5), choice(0, uniform(0.1, 0.6))
    fill(
        image,
        camera.project(box(-reach, -reach, columns + reach, rows + reach)),
        choice(grey, any_colour)(),
    )
    for row, column in np.ndindex(rows, columns):
        cell = camera.project(
            rounded(column + inset, row + inset, column + 1 - inset, row + 1 - inset, inset)
        )
        (x, y), size = cell.mean(0), float(np.ptp(cell[:, 0]))
        if kind == "chess":
            fill(image, cell, pair[(row + column) % 2])
        elif kind == "table":
            fill(image, cell, pair[0])
            stroke(image, cell, shade(pair[1], -0.5))
        else:
            fill(image, cell, choice(vivid, vivid, any_colour)())
        if has_marks and kind == "table" and chance(0.5):
            write(image, word(1), x, y, size * 0.6, shade(pair[1], -0.5))
        elif has_marks and kind != "chart" and chance(0.45):
            oval(image, x, y, size * uniform(0.4, 0.75), size * 0.75, grey())


def draw_annotation(image: Image, corners: Points) -> None:
    """Draws a hint's arrow, a ring, a pointer or a caption over the board."""
    start, end = (
        corners.mean(0) + (corners[randint(0, 3)] - corners.mean(0)) * uniform(0, 1.1)
        for _ in range(2)
    )
    colour = choice(vivid(), WHITE, BLACK)
    if chance(0.5):
        arrow(image, start, start + (end - start) * uniform(0.2, 0.6), colour, randint(1, 3))
    elif chance(0.5):
        oval(image, start[0], start[1], uniform(6, 30), uniform(6, 30), colour, randint(1, 2))
    else:
        write(image, word(randint(1, 7)), start[0], start[1], uniform(7, 16), colour)


def draw_thumb(image: Image, corners: Points) -> None:
    """The thumb holds the toy by its rim."""
    side = randint(0, 3)
    touch = corners[side] + (corners[side - 1] - corners[side]) * uniform(0.1, 0.9)
    outward = touch - corners.mean(0)
    ends = np.stack([touch + outward * uniform(0.2, 0.35), touch + outward * 2])
    skin = hsv(uniform(14, 28), uniform(0.25, 0.55), uniform(0.45, 0.95))
    stroke(image, ends, skin, max(2, int(np.linalg.norm(outward) * uniform(0.2, 0.35))))


def photographed(image: Image) -> Image:
    """Adds uneven light, a lamp's tint, haze and a sensor's noise."""
    height, width = image.shape[:2]
    image = lit(image, noise(height, width, 3, 3) * uniform(0, 0.15) + uniform(0.7, 1.18))
    if chance(0.25):
        shadow = np.ones((height, width), np.float32)
        blobs(shadow, 1, 300, lambda: np.array([uniform(0.5, 0.85)]))
        image = lit(image, cv2.blur(shadow, (randint(3, 40),) * 2))
    warmth, haze = choice(gauss(0, 0.03), gauss(0.05, 0.08)), uniform(-12, 22)
    tint = np.diag([1 + warmth, gauss(1, 0.02), 1 - 1.4 * warmth])
    image = cv2.transform(image, np.column_stack([tint, np.full(3, haze)]))
    speckle = noise(height, width, height // 2, width // 2) * uniform(0, 4)
    return cv2.add(image, cv2.cvtColor(speckle, cv2.COLOR_GRAY2RGB), dtype=cv2.CV_8U)
