"""Renders one cell of a number puzzle, as `crates/photo` crops it and at its sizes."""

import cv2
import numpy as np

from ..scenes.colours import BLACK, WHITE, Colour, any_colour, distance, shade
from ..scenes.drawing import Image, blobs, box, fill, lit, noise, oval, rounded, stroke, surface
from ..scenes.rng import chance, choice, gauss, randint, seed, uniform, weighted_choice
from ..window import mapping
from .typefaces import HEIGHT, MASK, any_typeface, numeral_mask

CROP = 48
MARGIN = 0.12
"""The crop runs this far past the cell."""
GAP, LARGEST = 0, 36
MISFIT = LARGEST + 1
"""A misfit is not one upright cell. By misfits the reader finds the grid's size and turn."""
CLASSES = MISFIT + 1

CELL = 64
CANVAS = 2 * CELL
NEIGHBOURS = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]


def render(number: int) -> tuple[Image, int]:
    """The same number gives the same crop, with its class."""
    seed(number)
    kind = weighted_choice({"numeral": 76, "gap": 9, "turned": 9, "off the grid": 6})
    numeral = choice(randint(1, 9), randint(1, 15), randint(1, LARGEST), randint(10, LARGEST))
    canvas = cell_with_surroundings(GAP if kind == "gap" else numeral, kind == "off the grid")
    corners = box(-0.5, -0.5, 0.5, 0.5) * (1 + 2 * MARGIN)
    if kind == "turned":
        corners = np.roll(corners, randint(1, 3), 0)
    elif kind == "off the grid":
        aside = choice(-1, 1) * uniform(0.36, 0.5)
        corners += choice((aside, gauss(0, 0.2)), (gauss(0, 0.2), aside))
    slip = choice(uniform(0, 0.04), uniform(0, 0.11))
    zoom = np.exp(gauss(0, slip)) * np.exp([gauss(0, slip / 2), gauss(0, slip / 2)])
    shift = np.clip([gauss(0, slip), gauss(0, slip)], -0.22, 0.22)
    skew = np.array([[gauss(0, 0.4 * slip) for _ in range(2)] for _ in range(4)])
    crop = cropped(canvas, ((corners + skew) * zoom + shift) * CELL + CANVAS / 2)
    return crop, {"numeral": numeral, "gap": GAP}.get(kind, MISFIT)


def cell_with_surroundings(numeral: int, has_numbered_neighbours: bool) -> Image:
    paint, grain = any_colour(), choice(0, 0, uniform(0, 0.2))
    floor = choice(any_colour(), shade(paint, -uniform(0.2, 0.9)), shade(paint, uniform(0, 0.7)))
    canvas = surface(CANVAS, CANVAS, floor)
    inset, radius = (
        choice(0, uniform(0, 3), uniform(0, 8)),
        choice(0, uniform(0, 12), uniform(0, 32)),
    )
    edge, edge_width = choice(None, shade(paint, uniform(-0.9, 0.6))), randint(1, 3)
    bevel, is_motley = choice(0, 0, uniform(0.1, 0.6)), chance(0.25)
    inlay = choice(0, 0, 0, 0, uniform(3, 10))
    keeps_a_tile = numeral != GAP or chance(0.25)
    for across, down in [*NEIGHBOURS, (0, 0)]:
        is_own = (across, down) == (0, 0)
        if not (keeps_a_tile if is_own else chance(0.8)):
            continue
        left, top = ((step + 0.5) * CELL + inset for step in (across, down))
        right, bottom = left + CELL - 2 * inset, top + CELL - 2 * inset
        outline = rounded(left, top, right, bottom, radius)
        fill(canvas, outline, any_colour() if is_motley and not is_own else paint)
        if bevel:
            stroke(canvas, outline + 1.5, shade(paint, bevel), 2)
            stroke(canvas, outline - 1.5, shade(paint, -bevel), 2)
        if edge is not None:
            stroke(canvas, outline, edge, edge_width)
        if inlay:
            stroke(
                canvas,
                rounded(left + inlay, top + inlay, right - inlay, bottom - inlay, radius),
                shade(paint, -0.3),
            )
    if chance(0.06):
        blobs(canvas, randint(2, 12), 50, lambda: shade(paint, uniform(-0.3, 0.3)))
    if grain:
        bumps = choice((60, 3), (3, 60), (30, 2), (2, 30), (12, 12))
        canvas = lit(canvas, noise(CANVAS, CANVAS, *bumps) * grain + 1)
    if numeral != GAP:
        places = [(0, 0), *NEIGHBOURS] if has_numbered_neighbours else [(0, 0)]
        canvas = numbered(canvas, numeral, paint, places)
    elif not keeps_a_tile and chance(0.3):
        # The tiles around a real gap shade it.
        x, y = (CELL / 2 + uniform(-20, 20) for _ in range(2))
        fill(
            canvas,
            np.clip(box(x, y, x + CELL, y + CELL), CELL / 2, 1.5 * CELL),
            shade(floor, uniform(-0.7, 0.3)),
        )
    return canvas


def numbered(canvas: Image, numeral: int, paint: Colour, places: list[tuple[int, int]]) -> Image:
    pen = choice(any_colour(), BLACK, WHITE, shade(paint, choice(-1, 1) * uniform(0.2, 0.7)))
    if distance(pen, paint) < 28:
        pen = shade(paint, -0.6 if paint.max() > 128 else 0.6)
    height = choice(uniform(0.18, 0.45), uniform(0.3, 0.68)) * CELL
    slack = max(0, (0.62 * CELL - height) / 2) if chance(0.15) else 1.5
    middle = np.array([uniform(-slack, slack), uniform(-slack, slack)]) + CANVAS / 2
    if chance(0.05):
        oval(canvas, middle[0], middle[1], 1.8 * height, 1.8 * height, pen, 1)
    path = any_typeface()
    ink: Image = np.zeros((CANVAS, CANVAS), np.uint8)
    for place in places:
        mask = numeral_mask(numeral if place == (0, 0) else randint(1, 15), path)
        scale = min(height / HEIGHT, 0.86 * CELL / max(1, cv2.boundingRect(mask)[2]))
        small = cv2.resize(mask, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        x, y = middle + np.array(place) * CELL - np.array(MASK) * scale / 2
        ink = cv2.max(ink, cv2.warpAffine(small, np.array([[1, 0, x], [0, 1, y]]), ink.shape))

    relief = weighted_choice({"flat": 66, "shadow": 12, "outline": 10, "moulded": 12})
    lean = (choice(-2, -1, 1, 2), choice(-1, 1, 2))
    if relief == "outline":
        rim = cv2.dilate(ink, np.ones((randint(3, 5),) * 2, np.uint8))
        return inked(inked(canvas, rim, pen), ink, choice(paint, any_colour()))
    if relief != "flat":
        canvas = inked(canvas, np.roll(ink, lean, (0, 1)), shade(paint, -uniform(0.3, 0.8)))
    if relief == "moulded":
        canvas = inked(
            canvas, np.roll(ink, np.negative(lean) // 2, (0, 1)), shade(paint, uniform(0.2, 0.6))
        )
        pen = choice(pen, shade(paint, uniform(-0.25, 0.15)))
    return inked(canvas, ink, pen)


def inked(canvas: Image, mask: Image, colour: Colour) -> Image:
    share = mask * np.float32(1 / 255)
    return cv2.blendLinear(surface(CANVAS, CANVAS, colour), canvas, share, 1 - share)


def cropped(canvas: Image, corners: Image) -> Image:
    """Crops and degrades the cell as a camera or a small screenshot would."""
    if chance(0.5):
        canvas = lit(canvas, noise(CANVAS, CANVAS, 3, 3) * uniform(0, 0.2) + uniform(0.6, 1.1))
    matrix = mapping(np.asarray(corners), box(0, 0, 2 * CROP, 2 * CROP))
    large = cv2.warpPerspective(
        canvas, matrix, (2 * CROP, 2 * CROP), borderMode=cv2.BORDER_REPLICATE
    )
    side = choice(CROP, CROP, randint(28, CROP))
    crop = cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA)
    if chance(0.4):
        speckle = noise(side, side, side, side) * uniform(0, 6)
        crop = cv2.add(crop, cv2.cvtColor(speckle, cv2.COLOR_GRAY2RGB), dtype=cv2.CV_8U)
    if chance(0.3):
        jpeg = cv2.imencode(".jpg", crop, [cv2.IMWRITE_JPEG_QUALITY, randint(45, 90)])[1]
        crop = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    if chance(0.25):
        crop = cv2.GaussianBlur(crop, (0, 0), uniform(0.4, 1))
    return cv2.resize(crop, (CROP, CROP))
