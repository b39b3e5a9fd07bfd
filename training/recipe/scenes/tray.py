"""Draws what holds the pieces: the floor, the rim and its exit, and a game's screen or a card."""

from dataclasses import dataclass

import cv2
import numpy as np

from .boards import Board, Rect, Toy, random_board
from .colours import Colour, any_colour, contrasting, distance, grey, shade, vivid
from .drawing import (
    CELL,
    Image,
    arrow,
    blobs,
    box,
    fill,
    hull,
    noise,
    oval,
    paste,
    rounded,
    stroke,
    surface,
    word,
    write,
)
from .pieces import Stage
from .rng import chance, choice, gauss, randint, uniform, weighted_choice
from .solids import draw_sides, prism
from .style import Face, Style

type Edges = tuple[float, float, float, float]


@dataclass(frozen=True)
class Tray:
    board: Board
    colour: Colour
    reach: float
    """The rim runs this far out from the grid."""
    edges: Edges
    """These bound the whole body, whose ends may hold a title, buttons or a card's slot."""
    page: Edges | None
    """These bound the card, window or phone that the body is shown on."""
    height: float
    play: float
    """This much room lies between the grid and the rim."""

    @staticmethod
    def around(board: Board, style: Style) -> "Tray":
        floor = style.floor
        colour = (
            floor
            if chance(0.35 if style.is_flat else 0.65)
            else choice(any_colour(), shade(floor, uniform(-0.5, 0.5)))
        )
        if style.is_flat:
            reach = choice(0, uniform(0.04, 0.3), uniform(0.1, 0.35), uniform(0.2, 0.7))
            above, below = (choice(0, uniform(0, 1), uniform(1, most)) for most in (3.2, 2.4))
        else:
            reach = uniform(0.25, 0.75)
            above, below = choice(0, uniform(0, 0.5)), choice(0, uniform(0, 1))
        left, top, right, bottom = (
            -reach,
            -reach - above,
            board.columns + reach,
            board.rows + reach + below,
        )
        page = None
        if style.is_flat and chance(0.4):
            side = uniform(0.15, 1.2)
            page = (
                left - side,
                top - uniform(0.2, 2.5),
                right + choice(side, side, uniform(1, 5)),
                bottom + uniform(0.2, 3.5),
            )
        height = uniform(0.15, 0.5) if style.mould else style.thickness * uniform(0.7, 1.2)
        play = min(reach / 2, choice(0, uniform(0, 0.12)))
        return Tray(board, colour, reach, (left, top, right, bottom), page, height, play)

    def well(self) -> Edges:
        return Rect(0, 0, self.board.rows, self.board.columns).edges(-self.play)


def draw_tray(stage: Stage, tray: Tray, beyond: Colour) -> Image:
    """Draws all that lies behind the pieces, and returns the body's top for `draw_near_rim`."""
    image, camera, style = stage.image, stage.camera, stage.style
    if tray.page:
        beyond = any_colour()
        page = panels(tray.page, tray.edges[1], tray.edges[3], beyond, style)
        outline = camera.project(rounded(*tray.page, choice(0, uniform(0, 0.7))))
        paste(image, page, camera.project(box(*tray.page)), outline)
        if chance(0.4):
            stroke(image, outline, grey(), randint(1, 6))
    outline = rounded(*tray.edges, choice(0, uniform(0, 0.5)))
    if not style.is_flat:
        depth = uniform(0.1, 0.9)
        shadow = np.vstack([outline, outline - stage.light.direction[:2] * uniform(0.2, 1)])
        fill(image, hull(camera.project(shadow, -depth)), shade(beyond, -uniform(0.15, 0.6)))
        draw_sides(image, camera, stage.light, prism(outline, -depth, tray.height), tray.colour)
    top = panels(tray.edges, -tray.reach, tray.board.rows + tray.reach, tray.colour, style)
    paste(
        image,
        top,
        camera.project(box(*tray.edges), tray.height),
        camera.project(outline, tray.height),
    )
    well = box(*tray.well())
    mouth = camera.project(well, tray.height)
    fill(image, mouth, shade(tray.colour, uniform(-0.55, 0.1)) if tray.height else style.floor)
    grid = camera.project(box(0, 0, tray.board.columns, tray.board.rows))
    is_seen, seen = cv2.intersectConvexConvex(mouth.astype(np.float32), grid.astype(np.float32))
    if is_seen:
        paste(image, floor_texture(tray, style), grid, seen.reshape(-1, 2).astype(float))
    if chance(0.5):
        stroke(image, mouth, shade(tray.colour, uniform(-0.8, 0.4)), choice(1, 1, 2))
    draw_gate(stage, tray, beyond)
    return top


def draw_menu(stage: Stage, tray: Tray) -> None:
    """Draws a column of buttons, which may look like the pieces, on the page's wider side."""
    assert tray.page
    gaps = (tray.page[0], tray.edges[0]), (tray.edges[2], tray.page[2])
    left, right = max(gaps, key=lambda gap: gap[1] - gap[0])
    margin, depth, space = uniform(0.1, 0.5), uniform(0.5, 1.1), uniform(0.08, 0.5)
    colour = choice(stage.style.paints[-1], stage.style.paints[-1], any_colour())
    tops = np.arange(uniform(-0.5, 1.5), tray.board.rows - depth, depth + space)
    for top in tops[: randint(2, 8)]:
        button = rounded(left + margin, top, right - margin, top + depth, stage.style.radius)
        outline = stage.camera.project(button)
        fill(stage.image, outline, colour)
        (x, y), size = outline.mean(0), np.ptp(outline, axis=0).min() * 0.45
        write(stage.image, word(randint(1, 6)), x, y, size, contrasting(colour, 0.8))


def draw_near_rim(stage: Stage, tray: Tray, top: Image, beyond: Colour) -> None:
    """Draws again the sides of a raised rim that stand between the eye and the pieces."""
    if not tray.height:
        return
    camera, (x, y), reach = stage.camera, stage.camera.eye[:2], tray.reach - 0.08
    left, upper, right, lower = tray.well()
    columns, rows = tray.board.columns, tray.board.rows
    sides = [
        (x < left, (-reach, upper, left, lower)),
        (x > right, (right, upper, columns + reach, lower)),
        (y < upper, (left, -reach, right, upper)),
        (y > lower, (left, lower, right, rows + reach)),
    ]
    corners = camera.project(box(*tray.edges), tray.height)
    for edges in (edges for is_near, edges in sides if is_near):
        paste(stage.image, top, corners, camera.project(box(*edges), tray.height))
        if tray.board.gate and overlaps(edges, tray.board.gate.edges()):
            draw_gate(stage, tray, beyond)


def overlaps(first: Edges, second: Edges) -> bool:
    return all(first[low] < second[low + 2] and second[low] < first[low + 2] for low in (0, 1))


def draw_gate(stage: Stage, tray: Tray, beyond: Colour) -> None:
    """Draws the exit as a gap in the rim, a coloured bar, an arrow, or several of those."""
    board, image, camera, style = tray.board, stage.image, stage.camera, stage.style
    if board.gate is None:
        return
    reach = max(tray.reach, 0.15)
    cells = box(*board.gate.edges())
    gap = np.clip(cells, -reach, (board.columns + reach, board.rows + reach))
    if tray.height:
        notch = hull(
            np.vstack([camera.project(gap, tray.height), camera.project(gap, tray.height * 0.3)])
        )
        fill(image, notch, contrasting(tray.colour, uniform(0.25, 0.6)))
        sill = choice(shade(style.floor, gauss(0, 0.1)), shade(style.floor, gauss(0, 0.1)), beyond)
        fill(image, camera.project(gap, tray.height * 0.3), sill)
        if chance(0.8):
            return
    elif has_gap := chance(0.75):
        sill = choice(style.floor, style.floor, beyond, vivid())
        is_hidden = distance(sill, tray.colour) < 20
        fill(
            image, camera.project(gap), contrasting(sill, uniform(0.25, 0.7)) if is_hidden else sill
        )
        if chance(0.3):
            stroke(image, camera.project(gap), contrasting(tray.colour, 0.4))
    if tray.height or not has_gap or chance(0.3):
        middle, far = gap.mean(0), cells.mean(0)
        outward = np.sign(far - np.clip(far, 0, (board.columns, board.rows)))
        ends = camera.project(
            np.stack([middle - outward * 0.12, middle + outward * uniform(0.15, 0.6)]), tray.height
        )
        arrow(
            image, ends[0], ends[1], choice(vivid(), contrasting(tray.colour, 0.8)), randint(1, 3)
        )


def panels(edges: Edges, upper: float, lower: float, colour: Colour, style: Style) -> Image:
    """Returns a texture with titles and buttons above one height and below another."""
    left, top, right, bottom = edges
    texture = surface(
        int((bottom - top) * CELL), int((right - left) * CELL), colour, style.grain * choice(0, 1)
    )
    if style.is_flat and chance(0.15):
        blobs(texture, randint(3, 14), CELL * 1.5)
    for start, end in ((0, (upper - top) * CELL), ((lower - top) * CELL, texture.shape[0])):
        if end - start > 0.35 * CELL and chance(0.85):
            split = choice(start, start + (end - start) * uniform(0.2, 0.5))
            for band in ((start, split), (split, end)):
                if band[1] - band[0] > 0.3 * CELL:
                    draw_band(texture, band, colour, style)
    return texture


def draw_band(texture: Image, band: tuple[float, float], colour: Colour, style: Style) -> None:
    """Many games give a row of panels the floor's colour, so it looks like a row of the grid."""
    top, bottom = band
    backing = choice(shade(colour, -0.4), style.floor, style.floor, colour, any_colour())
    if style.band_colour is not None and chance(0.8):
        backing = style.band_colour
    pen, radius, margin = (
        choice(grey(), vivid(), contrasting(backing, 0.9)),
        uniform(0, 10),
        uniform(1, 8),
    )
    number, has_panels = choice(1, 1, 2, 2, 3, 4, 6), chance(0.75)
    cuts = np.linspace(0, texture.shape[1], number + 1)
    cuts[1:-1] += gauss(0, 25) * (number == 2)
    for left, right in zip(cuts[:-1], cuts[1:], strict=True):
        if not style.is_flat:
            left, right = left + (right - left) * 0.2, right - (right - left) * 0.2
        x, y, size = (
            (left + right) / 2,
            (top + bottom) / 2,
            min(30, (bottom - top) * uniform(0.3, 0.7)),
        )
        if has_panels:
            panel = rounded(left + margin, top + 3, right - margin, bottom - uniform(0, 4), radius)
            fill(texture, panel, backing)
            stroke(texture, panel, shade(backing, uniform(-0.6, 0.3)))
        if style.is_flat and bottom - top > 1.5 * CELL and chance(0.12):
            draw_thumbnail(texture, x, y, (bottom - top) * 0.8, style)
        elif chance(0.2):
            oval(texture, x, y, size * 1.2, size * 1.2, pen, choice(-1, 2))
        else:
            write(texture, word(randint(1, max(1, int((right - left) / size)))), x, y, size, pen)


def draw_thumbnail(texture: Image, x: float, y: float, size: float, style: Style) -> None:
    """Draws a second, small board, such as a rival's or the next level's."""
    for piece in random_board(Toy.CARS).pieces if style.paints else ():
        outline = (box(*piece.edges(0.08)) / 6 - 0.5) * size + (x, y)
        fill(texture, outline, choice(*style.paints))


def floor_texture(tray: Tray, style: Style) -> Image:
    board, floor = tray.board, style.floor
    if board.toy != Toy.CARS:
        pattern = weighted_choice({"plain": 12, "lines": 2, "pads": 2})
    elif style.face == Face.VEHICLE:
        pattern = weighted_choice(
            {"plain": 2 if style.is_flat else 0.5, "lines": 2, "pads": 9, "checks": 0.3}
        )
    else:
        pattern = weighted_choice({"plain": 8, "lines": 5, "pads": 3, "checks": 0.4})
    pattern = style.pattern or pattern
    cell = surface(CELL, CELL, floor)
    line = shade(floor, (1 if floor.max() < 60 else choice(-1, -1, 1)) * uniform(0.05, 0.5))
    if pattern == "lines":
        stroke(cell, box(0, 0, CELL, CELL), line, choice(1, 1, 2))
    elif pattern == "pads":
        draw_pad(
            cell, floor, line if style.is_flat else shade(floor, gauss(0, 0.07)), style.is_flat
        )
    texture: Image = np.tile(cell, (board.rows, board.columns, 1))
    for row, column in np.ndindex(board.rows, board.columns) if pattern == "checks" else ():
        if (row + column) % 2:
            fill(texture, box(*Rect(row, column, 1, 1).edges()) * CELL, line)
    height, width = texture.shape[:2]
    if pattern == "plain":
        texture = surface(height, width, floor, style.grain * choice(0, 1))
    if not style.is_flat:
        glare = np.clip(noise(height, width, 7, 7) * uniform(0, 18) + 2, 0, 255).astype(np.uint8)
        texture = cv2.add(texture, cv2.cvtColor(glare, cv2.COLOR_GRAY2RGB))
        blobs(texture, choice(0, 0, randint(1, 4)), 9, lambda: shade(floor, uniform(0.2, 0.8)))
    return texture


def draw_pad(cell: Image, floor: Colour, colour: Colour, is_flat: bool) -> None:
    """Draws a raised square that guides the cars, perhaps with ribs to its neighbours."""
    inset = uniform(1, 5.5) if is_flat else uniform(3, 6.5)
    pad = rounded(inset, inset, CELL - inset, CELL - inset, uniform(0, 5))
    relief = uniform(0.15, 0.7) if not is_flat or chance(0.5) else 0
    if relief and chance(0.6):
        half, middle = choice(1, uniform(1.5, 8)), CELL / 2
        rib = box(middle - half, -2, middle + half, CELL + 2)
        for outline in (rib, rib[:, ::-1]):
            stroke(cell, outline, shade(floor, -relief * 0.7))
    if relief:
        fall = np.array([gauss(0, 1.2), gauss(0, 1.2)])
        stroke(cell, pad + fall, shade(floor, -relief), 2)
        stroke(cell, pad - fall / 2, shade(floor, relief * uniform(0, 0.4)))
    (fill if relief or chance(0.6) else stroke)(cell, pad, colour)
