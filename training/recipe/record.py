"""Records what the Rust reader is tested against: rendered pictures, and one look at the first."""

import json
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from . import seeds
from .network import as_input
from .numerals import config, tile
from .scenes.boards import Board, Toy, scrambled_tiles
from .scenes.rng import seed
from .scenes.scene import Scene, drawn, render
from .scenes.spec import random_spec
from .window import view

TILE_SIDES = [3, 4, 4, 5] * 2
PLACES_KEPT = slice(None, None, 7)


def record_look(shipped: nn.Module, folder: Path) -> None:
    scene = render(seeds.TEST[0])
    image = scene.image()
    # A window that is a little off gives the offsets something to say.
    window = scene.corners + [[3, -2], [1, 4], [-4, 1], [2, 2]]
    with torch.no_grad():
        places, summary = shipped(as_input(torch.from_numpy(view(image, window))[None]))
    look = {
        "window": window.round(4).tolist(),
        "every_seventh_of_places": places.flatten()[PLACES_KEPT]
        .double()
        .round(decimals=2)
        .tolist(),
        "summary": summary.flatten().double().round(decimals=2).tolist(),
    }
    cv2.imwrite(str(folder / "look.png"), cv2.cvtColor(image, cv2.COLOR_RGB2BGR))
    (folder / "look.json").write_text(json.dumps(look) + "\n")


def record_numeral(shipped: nn.Module, folder: Path) -> None:
    crop, _ = tile.render(seeds.TEST[0])
    with torch.no_grad():
        scores = shipped(config.as_input(torch.from_numpy(crop)[None])).flatten().log_softmax(0)
    cv2.imwrite(str(folder / "numeral.png"), cv2.cvtColor(crop, cv2.COLOR_RGB2BGR))
    (folder / "numeral.json").write_text(
        json.dumps(scores.double().round(decimals=2).tolist()) + "\n"
    )


def grid(board: Board) -> str:
    cells = np.full((board.rows, board.columns), ".")
    labels = "XBCDEFGHIJKLMNOPQRSTUVWYZ"
    for index, piece in enumerate(board.pieces):
        is_wall = board.toy == Toy.CARS and piece.area == 1
        for cell in piece.cells():
            cells[cell] = "x" if is_wall else labels[index % len(labels)]
    return "/".join("".join(row) for row in cells)


def tile_grid(board: Board) -> str:
    cells = np.zeros((board.rows, board.columns), int)
    for piece, number in board.numbers.items():
        cells[piece.row, piece.column] = number
    return "/".join(" ".join(map(str, row)) for row in cells)


def quarter_turns(scene: Scene) -> int:
    """Counts the clockwise quarter turns by which the picture shows the board turned."""
    across = scene.corners[1] + scene.corners[2] - scene.corners[0] - scene.corners[3]
    return int(round(np.arctan2(across[1], across[0]) / (np.pi / 2)))


def label(scene: Scene) -> tuple[str, str, str]:
    """Returns the toy, the grid and the exit's side, as the board is turned in the picture."""
    board = scene.board
    if board.numbers:
        # The reader turns tiles upright, so their label does not turn with the picture.
        return "tiles", tile_grid(board), "-"
    is_read = (board.toy, board.rows, board.columns) in ((Toy.CARS, 6, 6), (Toy.KLOTSKI, 5, 4))
    if not is_read or not board.pieces:
        return "none", "-", "-"
    turns = quarter_turns(scene)
    cells = np.rot90([list(row) for row in grid(board).split("/")], -turns)
    side = "-"
    if gate := board.gate:
        beyond = [
            gate.row < 0,
            gate.column >= board.columns,
            gate.row >= board.rows,
            gate.column < 0,
        ]
        side = ["top", "right", "bottom", "left"][(beyond.index(True) + turns) % 4]
    return board.toy.name.lower(), "/".join("".join(row) for row in cells), side


def tile_scene(number: int, side: int) -> Scene:
    """The tiles of an ordinary scene have random numbers, which are no puzzle."""
    seed(number)
    return drawn(random_spec(scrambled_tiles(side)))


def record_scenes(count: int, folder: Path) -> None:
    """Writes scenes that training never saw, with a table of their layouts."""
    folder.mkdir(parents=True, exist_ok=True)
    scenes = {f"scene-{index:03}.jpg": render(seeds.TEST[index]) for index in range(count)}
    for index, side in enumerate(TILE_SIDES):
        scenes[f"tiles-{index:03}.jpg"] = tile_scene(seeds.TEST[index], side)
    rows = ["file\ttoy\tkind\tgrid\texit\tcorners"]
    for name, scene in scenes.items():
        (folder / name).write_bytes(scene.jpeg.tobytes())
        toy, cells, exit_side = label(scene)
        from_top_left = np.roll(scene.corners, quarter_turns(scene), 0)
        corners = " ".join(f"{x:.0f},{y:.0f}" for x, y in from_top_left)
        rows.append("\t".join([name, toy, "rendered", cells, exit_side, corners]))
    (folder / "labels.tsv").write_text("\n".join(rows) + "\n")
