"""Composes one picture."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from .boards import Board, Toy, leave_between_cells, random_board
from .camera import Camera, hand_held, square_on
from .colours import Colour, any_colour, grey, wood
from .drawing import Image, Points, box
from .makers import known_maker_spec
from .pieces import Stage, draw_pieces
from .rng import chance, choice, randint, seed, uniform, weighted_choice
from .solids import Light
from .spec import SceneSpec, random_spec
from .surroundings import (
    backdrop,
    draw_annotation,
    draw_clutter,
    draw_decoy,
    draw_thumb,
    photographed,
)
from .tray import Tray, draw_menu, draw_near_rim, draw_tray

LONG_SIDE = 288
CLUTTERED_LONG_SIDE = 512
FIRST_KNOWN_MAKER = 27_000
"""Training starts on toys of every look. From this scene on, it dwells on the common kinds."""
KNOWN_SHARE = 0.54


@dataclass(frozen=True)
class Scene:
    jpeg: Image
    corners: Points
    """The grid's corners in the picture run clockwise from that of its first cell."""
    board: Board
    paints: list[Colour]
    is_photo: bool

    def image(self) -> Image:
        image = cv2.imdecode(self.jpeg, cv2.IMREAD_COLOR_RGB)
        assert image is not None
        return image


def render(number: int) -> Scene:
    """The same number gives the same scene."""
    seed(number)
    if number >= FIRST_KNOWN_MAKER and chance(KNOWN_SHARE):
        return drawn(varied(known_maker_spec()))
    toy = weighted_choice({Toy.CARS: 52, Toy.KLOTSKI: 29, Toy.TILES: 10, Toy.NONE: 9})
    return without_toy() if toy == Toy.NONE else drawn(varied(random_spec(random_board(toy))))


def varied(spec: SceneSpec) -> SceneSpec:
    """Adds what may happen to a toy of any maker."""
    if not spec.style.is_flat and chance(0.2):
        leave_between_cells(spec.tray.board)
    return replace(spec, is_among_clutter=chance(0.06))


def drawn(spec: SceneSpec) -> Scene:
    style, tray, camera, is_photo = spec.style, spec.tray, spec.camera, spec.is_photo
    board, is_flat = tray.board, style.is_flat
    height, width = frame(spec)

    beyond = choice(wood(), any_colour()) if is_photo else choice(any_colour(), grey(), tray.colour)
    if spec.is_on_its_floor:
        beyond = style.floor
    stage = Stage(backdrop(height, width, beyond, is_photo), camera, Light.anywhere(), style)
    if spec.is_among_clutter:
        draw_clutter(stage.image)
    if spec.is_in_a_heap or is_flat and chance(0.07):
        draw_neighbours(stage, tray, beyond)
    top = draw_tray(stage, tray, beyond)
    if spec.has_menu:
        draw_menu(stage, tray)
    draw_pieces(stage, board)
    draw_near_rim(stage, tray, top, beyond)

    # Blocks hide the floor, so their grid is taken where it shows.
    level = 0.1 if style.mould else style.thickness
    corners = camera.project(box(0, 0, board.columns, board.rows), level)
    if is_flat and chance(0.12):
        draw_annotation(stage.image, corners)
    if is_photo and chance(0.08):
        draw_thumb(stage.image, corners)
    image, paints = stage.image, style.paints
    if is_flat and chance(0.025):
        image = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        paints = [np.full(3, paint @ (0.299, 0.587, 0.114)) for paint in paints]
    board = without_unseen_gate(board, camera, image)
    return Scene(saved(image, is_photo), corners, board, paints, is_photo)


def frame(spec: SceneSpec) -> tuple[int, int]:
    """Aims the camera, and returns the picture's height and width."""
    camera, tray, board = spec.camera, spec.tray, spec.tray.board
    grid = box(0, 0, board.columns, board.rows)
    if spec.is_among_clutter:
        picture = np.array(choice((0.75, 1), (1, 0.75), (1, 0.56))) * CLUTTERED_LONG_SIDE
        camera.frame(grid, picture, uniform(0.2, 0.45))
    elif spec.has_menu and tray.page:
        span = np.ptp(camera.project(box(*tray.page)), axis=0)
        picture = np.round(span / span.max() * LONG_SIDE)
        camera.frame(box(*tray.page), picture, 1)
    elif not spec.is_photo and chance(0.6):
        # A screenshot ends where the game does, or was cropped by hand.
        margin = choice(0, tray.reach, uniform(0, 0.6))
        cropped = box(-margin, -margin, board.columns + margin, board.rows + margin)
        subject = choice(cropped, box(*tray.edges), box(*(tray.page or tray.edges)))
        span = np.ptp(camera.project(subject), axis=0)
        picture = np.round(span / span.max() * LONG_SIDE)
        camera.frame(subject, picture, 1)
    else:
        short = round(LONG_SIDE * choice(1, 0.75, 0.75, uniform(0.45, 1)))
        picture = np.array(choice((short, LONG_SIDE), (LONG_SIDE, short)), float)
        camera.frame(
            grid, picture, choice(uniform(0.28, 0.65), uniform(0.5, 0.85), uniform(0.6, 0.95))
        )
    return int(picture[1]), int(picture[0])


def draw_neighbours(stage: Stage, tray: Tray, beyond: Colour) -> None:
    """Draws other cards of a pack, lying under and around the one that was meant."""
    left, top, right, bottom = tray.page or tray.edges
    for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        board = random_board(tray.board.toy)
        if chance(0.3) or (board.rows, board.columns) != (tray.board.rows, tray.board.columns):
            continue
        away = np.array([across * (right - left), down * (bottom - top), 0]) * uniform(0.7, 1.1)
        away[:2] += (uniform(-2, 2) * down, uniform(-2, 2) * across)
        paints = [choice(*stage.style.paints, any_colour()) for _ in board.pieces]
        camera = replace(stage.camera, eye=stage.camera.eye - away)
        neighbour = replace(stage, camera=camera, style=replace(stage.style, paints=paints))
        draw_tray(neighbour, replace(tray, board=board), beyond)
        draw_pieces(neighbour, board)


def without_unseen_gate(board: Board, camera: Camera, image: Image) -> Board:
    if board.gate is None:
        return board
    threshold = np.clip(
        box(*board.gate.edges()).mean(0), -0.08, (board.columns + 0.08, board.rows + 0.08)
    )
    x, y = camera.project(threshold)
    is_seen = 0 <= x < image.shape[1] and 0 <= y < image.shape[0]
    return board if is_seen else replace(board, gate=None)


def without_toy() -> Scene:
    rows, columns = choice(
        (8, 8), (8, 8), (4, 6), (6, 6), (5, 4), (9, 9), (randint(2, 10), randint(2, 10))
    )
    is_photo = chance(0.5)
    middle = (columns / 2, rows / 2)
    camera = hand_held(middle, 45) if is_photo else square_on(middle)
    height, width = choice((LONG_SIDE, LONG_SIDE), (216, LONG_SIDE), (LONG_SIDE, 216))
    grid = box(0, 0, columns, rows)
    camera.frame(grid, np.array([width, height], float), min(1, uniform(0.4, 1.15)))
    image = backdrop(height, width, any_colour(), is_photo)
    if chance(0.7):
        draw_decoy(image, camera, rows, columns)
    if chance(0.15):
        draw_clutter(image)
    board = Board(Toy.NONE, rows, columns)
    return Scene(saved(image, is_photo), camera.project(grid), board, [], is_photo)


def saved(image: Image, is_photo: bool) -> Image:
    if is_photo:
        image = photographed(image)
    if chance(0.4):
        image = cv2.GaussianBlur(image, (0, 0), uniform(0.3, 1.1))
    options = [cv2.IMWRITE_JPEG_QUALITY, randint(60, 97)]
    return cv2.imencode(".jpg", cv2.cvtColor(image, cv2.COLOR_RGB2BGR), options)[1]
