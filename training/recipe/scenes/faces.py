"""Draws the tops of pieces as textures."""

import cv2
import numpy as np

from .boards import Rect
from .colours import BLACK, WHITE, Colour, any_colour, contrasting, grey, hsv, red, shade, vivid
from .drawing import (
    CELL,
    Image,
    blobs,
    box,
    fill,
    glyph,
    lit,
    noise,
    oval,
    rounded,
    star,
    stroke,
    surface,
    word,
    write,
)
from .rng import chance, choice, randint, uniform
from .style import Face, Style

TYRE = np.array([32.0, 36, 44])


def piece_top(
    piece: Rect, paint: Colour, style: Style, is_target: bool, number: int | None
) -> Image:
    height, width = piece.height * CELL, piece.width * CELL
    pen = style.pen_on(paint)
    if style.face == Face.VEHICLE:
        top = vehicle(piece, paint, style)
    else:
        top = surface(height, width, paint, style.grain)
    x, y = width * style.letter_place[0], height * style.letter_place[1]
    size = CELL * style.letter_size
    match style.face:
        case Face.PORTRAIT:
            top = portrait(top, paint, style)
        case Face.NAME:
            name(top, x, y, size * (1.3 if piece.area == 4 else 1), pen)
        case Face.STUD:
            oval(top, width / 2, height / 2, size, size, pen if chance(0.8) else vivid())
        case Face.NUMERAL:
            number = number or choice(randint(1, 9), randint(1, 15), randint(1, 35))
            write(top, str(number), x, y, size, pen)
        case Face.LETTER:
            write(top, word(3 if is_target and chance(0.4) else 1), x, y, size, pen)
        case Face.VEHICLE if is_target and style.has_star:
            star(top, width / 2, height / 2, CELL * 0.27, red() if style.has_stripes else WHITE)
        case Face.VEHICLE if style.has_letters and style.mould is None:
            write(top, word(1).upper(), width / 2, height / 2, CELL * 0.35, choice(pen, WHITE))
    return finish(top, paint, style)


def finish(top: Image, paint: Colour, style: Style) -> Image:
    """Adds what every piece of a set has round its picture, and the light on it."""
    height, width = top.shape[:2]
    edge, radius = style.inset * CELL, style.radius * CELL
    if style.mount is not None:
        stroke(top, box(edge + 1, edge + 1, width - edge - 1, height - edge - 1), style.mount, 4)
    if style.has_inlay and style.face != Face.VEHICLE:
        inlay = rounded(edge + 3, edge + 3, width - edge - 3, height - edge - 3, radius / 2)
        stroke(top, inlay, style.pen_on(paint))
    if style.bevel and style.mould is None:
        outline = rounded(edge, edge, width - edge, height - edge, radius)
        stroke(top, outline + 1, shade(paint, style.bevel), 2)
        stroke(top, outline - 1, shade(paint, -style.bevel), 2)
    if style.gloss:
        bumps = choice(2, height // 12), choice(2, width // 12)
        top = lit(top, noise(height, width, *bumps) * style.gloss + 1)
    return top


def vehicle(piece: Rect, paint: Colour, style: Style) -> Image:
    """The vehicle is drawn lying across, and then turned to lie as the piece does."""
    length = piece.area * CELL
    top = surface(CELL, length, paint, style.grain)
    if piece.area == 1:
        return wall(top, paint)
    for x in np.arange(-CELL, length, CELL * 0.23) if style.has_stripes else ():
        stroke(top, np.array([[x, CELL], [x + CELL, 0]]), shade(paint, -0.3), 2)
    glass = shade(paint, choice(-1, -1, 1) * uniform(0.08, 0.45))
    if style.is_painted:
        glass = choice(np.array([31.0, 50, 71]), np.array([160.0, 205, 232]), shade(paint, -0.75))
    side = CELL * (style.inset + uniform(0.07, 0.18))
    front = CELL * uniform(0.35, 0.62) * (0.5 if piece.area == 3 else 1)
    back = (
        length - CELL * uniform(0.15, 0.45)
        if piece.area == 2
        else front + CELL * uniform(0.45, 0.8)
    )
    windows = rounded(front, side, back, CELL - side, uniform(1, 7))
    fill(top, windows, glass)
    roof = rounded(front + uniform(4, 9), side + 1.5, back - uniform(0, 7), CELL - side - 1.5, 2)
    fill(top, roof, shade(paint, uniform(-0.1, 0.3)))
    if not style.is_painted and chance(0.6):
        for outline in (windows, roof):
            stroke(top, outline, contrasting(paint, style.pen_strength * 0.7))
    if piece.area == 3:
        load(top, back + 2, side * 0.6, paint, style)
    for y in (side, CELL - side) if style.is_painted else ():
        oval(top, style.inset * CELL + 3, y, 3, 5, shade(hsv(55, 0.4, 1), uniform(0, 1)))
    if style.is_flat and chance(0.08):
        for y in (CELL * 0.42, CELL * 0.58):
            stroke(top, np.array([[0, y], [length, y]]), choice(WHITE, BLACK))
    blobs(top, randint(0, 12), 7, lambda: shade(paint, uniform(-0.35, 0.55)))
    if chance(0.5):
        top = cv2.flip(top, 1)
    return cv2.transpose(top) if piece.height > piece.width else top


def load(top: Image, start: float, side: float, paint: Colour, style: Style) -> None:
    """Draws what a truck carries behind its cab."""
    length = top.shape[1]
    if style.is_flat and chance(0.5):
        fill(top, box(start - 2, 0, start, CELL), choice(TYRE, shade(paint, -0.5)))
    outline = rounded(start, side, length - 3, CELL - side, uniform(0, 5))
    is_white = style.is_painted and chance(0.15)
    fill(top, outline, shade(paint, 0.85 if is_white else uniform(-0.12, 0.25)))
    stroke(top, outline, shade(paint, -uniform(0, 0.5)))
    rib = shade(paint, uniform(-0.4, 0.3))
    for x in np.arange(start + 6, length - 4, uniform(5, 15)) if chance(0.6) else ():
        stroke(top, np.array([[x, side + 2], [x, CELL - side - 2]]), rib)


def wall(top: Image, paint: Colour) -> Image:
    mortar = shade(paint, choice(-0.5, 0.6))
    for config in range(3) if chance(0.6) else ():
        upper, shift = config * CELL / 3, config % 2 * CELL / 4
        stroke(top, box(shift, upper, shift + CELL / 2, upper + CELL / 3), mortar)
    return top


def name(top: Image, x: float, y: float, size: float, pen: Colour) -> None:
    """Writes one character on a small piece, and two along any other."""
    height, width = top.shape[:2]
    if height == width == CELL:
        glyph(top, x, y, size, pen)
        return
    for along in (-0.58 * size, 0.58 * size):
        glyph(top, x + along * (width >= height), y + along * (height > width), size, pen)


def portrait(top: Image, paint: Colour, style: Style) -> Image:
    """Draws a general, painted in colours or engraved in lines, perhaps above his name."""
    height, width = top.shape[:2]
    cells, span, pen = height * width // CELL**2, min(height, width), style.pen_on(paint)
    x, y = width * uniform(0.42, 0.58), height * uniform(0.3, 0.48)
    if style.is_painted:
        backing, robe = choice(paint, paint, any_colour()), any_colour()
        top = surface(height, width, backing, choice(0, uniform(0, 0.4)))
        blobs(top, randint(0, 5) * cells, span * 0.7, lambda: shade(backing, uniform(-0.7, 0.4)))
        oval(top, x, height * 0.92, span * uniform(0.7, 1.2), height * uniform(0.5, 0.9), robe)
        oval(top, x, y - span * 0.1, span * uniform(0.5, 0.75), span * 0.65, choice(grey, vivid)())
        skin = hsv(uniform(12, 30), uniform(0.2, 0.55), uniform(0.6, 1))
        oval(top, x, y, span * uniform(0.3, 0.5), span * uniform(0.4, 0.55), skin)
        blobs(top, randint(4, 14) * cells, span * 0.25, lambda: shade(robe, uniform(-0.9, 0.6)))
        if chance(0.5):
            top = lit(top, noise(height, width, height // 4, width // 4) * uniform(0.05, 0.3) + 0.9)
    else:
        oval(top, x, y, span * 0.42, span * 0.52, pen, 1)
        oval(top, x, height * 0.95, span * 0.8, height * 0.7, pen, 1)
    for _ in range(randint(1, 4) * cells):
        glyph(top, uniform(0.28, 0.72) * width, uniform(0.2, 0.8) * height, uniform(6, 16), pen)
    if style.has_banner:
        depth = CELL * style.letter_size * (0.9 if height > CELL else 0.6)
        fill(top, box(0, height - depth, width, height + 1), paint)
        write(top, word(randint(2, 5)), width / 2, height - depth / 2, min(depth * 0.6, 9), pen)
    return top
