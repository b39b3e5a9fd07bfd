"""Turns scenes into batches of views, each with its labels."""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray

from . import seeds
from .outputs import GREY_SCALE, MID_GREY, OFFSET_SCALE, ROLES, SHORTEST_SIDE
from .scenes.boards import Board, Rect, Toy
from .scenes.drawing import Points
from .scenes.rng import seed
from .scenes.scene import Scene, render
from .video import as_filmed
from .window import MAP, MARGIN, PLACES, UNIT, VIEW, mapping, through, view, whole

FIRST_SCENES = 600
NEW_SCENES_PER_STEP = 3
SCENES_IN_USE = 12_000
IGNORED = -100
"""PyTorch's losses pass over this class."""

recent_scene = lru_cache(2 * SCENES_IN_USE)(render)


class Sample[Values](NamedTuple):
    """A sample is a view and its labels. A weight says at which places a label counts."""

    view: Values
    inside: Values
    offset: Values
    offset_weight: Values
    role: Values
    role_weight: Values
    target: Values
    target_weight: Values
    exit: Values
    exit_weight: Values
    paint: Values
    paint_weight: Values
    hand: Values
    toy: Values
    rows: Values
    columns: Values


def training_batch(step: int, size: int) -> Sample[torch.Tensor]:
    rng = np.random.default_rng(step)
    newest = FIRST_SCENES + NEW_SCENES_PER_STEP * step
    numbers = rng.integers(max(0, newest - SCENES_IN_USE), newest, size).tolist()
    return stacked([make_sample(recent_scene(seeds.TRAINING[it]), rng) for it in numbers])


def validation_batch(number: int, size: int) -> Sample[torch.Tensor]:
    batch_seeds = seeds.VALIDATION[number * size : (number + 1) * size]
    rng = np.random.default_rng(batch_seeds[0])
    return stacked([make_sample(render(it), rng) for it in batch_seeds])


def stacked(samples: list[Sample[NDArray[np.generic]]]) -> Sample[torch.Tensor]:
    return Sample(*(torch.from_numpy(np.stack(field)) for field in zip(*samples, strict=True)))


def reoriented(board: Board, corners: Points, rng: Generator) -> tuple[Board, Points]:
    """Describes the same board from another corner, and perhaps in a mirror."""
    rows, columns = board.rows, board.columns
    rects = [*board.pieces, board.gate] if board.gate else board.pieces
    if rng.random() < 0.5:
        rects = [rect._replace(column=columns - rect.column - rect.width) for rect in rects]
        corners = corners[[1, 0, 3, 2]]
    if rng.random() < 0.5:
        rects = [rect._replace(row=rows - rect.row - rect.height) for rect in rects]
        corners = corners[::-1]
    if rng.random() < 0.5:
        rects = [rect.transposed() for rect in rects]
        rows, columns, corners = columns, rows, corners[[0, 3, 2, 1]]
    gate = rects[-1] if board.gate else None
    return Board(board.toy, rows, columns, rects[: len(board.pieces)], gate), corners


def first_window(width: int, height: int, corners: Points, rng: Generator) -> Points:
    """The first window holds all of the picture, or is a closer look at where the board is."""
    window = whole(width, height)
    if rng.random() < 0.25:
        middle = (corners.mean(0) + window.mean(0)) / 2 + rng.normal(0, 12, 2)
        window = (window - window.mean(0)) * rng.uniform(0.65, 1) + middle
    return np.roll(window, rng.integers(4), 0)[:: rng.choice([1, -1])]


def window_near(corners: Points, spread: float, rng: Generator) -> Points:
    zoom = np.exp(rng.normal(0.3 * spread, spread) + rng.normal(0, 0.6 * spread, 2))
    shift = rng.normal(0, 0.55 * spread, 2) + rng.normal(0, 0.4 * spread, (4, 2))
    return through(mapping(UNIT, corners), (UNIT - 0.5) * zoom + 0.5 + shift)


def cell_labels(board: Board) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.bool]]:
    """Returns each cell's role, piece (-1 for none) and exit, on the grid and a ring round it."""
    shape = (board.rows + 2, board.columns + 2)
    roles, owners, exits = np.zeros(shape, int), np.full(shape, -1), np.zeros(shape, bool)

    def under(rect: Rect) -> tuple[slice, slice]:
        left, top, right, bottom = (int(edge) + 1 for edge in rect.edges())
        return slice(top, bottom), slice(left, right)

    for index, piece in enumerate(board.pieces):
        first = ROLES.index((piece.height, piece.width, 0, 0))
        roles[under(piece)] = first + np.arange(piece.area).reshape(piece.height, piece.width)
        owners[under(piece)] = index
    if board.gate:
        exits[under(board.gate)] = True
    return roles, owners, exits


def make_sample(scene: Scene, rng: Generator) -> Sample[NDArray[np.generic]]:
    image = scene.image()
    board, corners = reoriented(scene.board, scene.corners, rng)
    is_toy = board.toy != Toy.NONE
    is_small = cv2.contourArea(corners.astype(np.float32)) < 0.07 * image.size / 3
    is_first_look = rng.random() < (0.35 if is_small else 0.18)
    if is_first_look:
        window = first_window(image.shape[1], image.shape[0], corners, rng)
    else:
        spread = rng.uniform(0.04, 0.14) if rng.random() < 0.42 else rng.uniform(0, 0.035)
        window = window_near(corners, spread, rng)
    is_close = is_toy and not is_first_look

    on_grid = through(mapping(corners, UNIT) @ mapping(UNIT, window), PLACES)
    areas = [max(1, cv2.contourArea(quad.astype(np.float32))) for quad in (corners, window)]
    places_in = np.minimum(on_grid, 1 - on_grid).min(1) * np.sqrt(areas[0] / areas[1]) * 12
    inside = np.clip(places_in + 0.5, 0, 1) * is_toy
    in_cells = on_grid * (board.columns, board.rows)
    column, row = np.clip(in_cells + 1, 0, (board.columns + 1, board.rows + 1)).astype(int).T
    centrality = np.clip(1.6 - 3 * np.abs(in_cells % 1 - 0.5).max(1), 0.05, 1)
    on_cell = centrality * (places_in > 0) * is_close
    in_ring = (places_in < 0) & (places_in > -1.5) & is_close
    roles, owners, exits = cell_labels(board)
    owner = owners[row, column]

    # Exchanging the channels makes new colours for free, but the target is then no longer red.
    is_recoloured = rng.random() < 0.22
    channels = rng.permutation(3) if is_recoloured else np.arange(3)
    paints = np.array([*scene.paints, np.zeros(3)])[:, channels]
    has_target = board.toy == Toy.CARS and not is_recoloured

    pixels, hand = view(image, window), np.zeros(MAP * MAP)
    if rng.random() < (0.33 if scene.is_photo else 0.04):
        seed(int(rng.integers(2**31)))
        board_width = min(1.2, np.sqrt(areas[0] / areas[1])) * VIEW / (1 + 2 * MARGIN)
        covered = as_filmed(pixels, board_width)
        hand = cv2.resize(covered, (MAP, MAP), interpolation=cv2.INTER_AREA).ravel() / 255
    # What a hand hides still counts a little, so that the network learns to be unsure of it.
    in_sight = on_cell * (1 - hand)
    on_cell *= 1 - 0.75 * hand

    def values(array: NDArray[np.generic]) -> NDArray[np.generic]:
        return array.astype(np.float32)

    return Sample(
        view=cv2.transform(pixels, np.eye(3)[channels]),
        inside=values(inside),
        offset=values(np.clip(on_grid - PLACES, -1, 1).T * OFFSET_SCALE),
        offset_weight=values(inside * is_close),
        role=roles[row, column],
        role_weight=values(on_cell),
        target=values(owner == 0),
        target_weight=values(in_sight * has_target),
        exit=values(exits[row, column]),
        exit_weight=values(in_ring * (1 - hand)),
        paint=values((paints[owner].T - MID_GREY) / GREY_SCALE),
        paint_weight=values(in_sight * (owner >= 0)),
        hand=values(hand),
        toy=np.array(IGNORED if is_first_look else board.toy),
        rows=np.array(board.rows - SHORTEST_SIDE if is_close else IGNORED),
        columns=np.array(board.columns - SHORTEST_SIDE if is_close else IGNORED),
    )
