"""Records what the Rust reader is tested against: rendered pictures, and one look at the first."""

import json
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from .network import as_input
from .numerals import config, tile
from .scenes.boards import Board, Toy
from .scenes.scene import Scene, render
from .window import view

FIRST_UNSEEN_SCENE = 10**9
"""Training never gets this far."""
PLACES_KEPT = slice(None, None, 7)


def record_look(shipped: nn.Module, folder: Path) -> None:
    scene = render(FIRST_UNSEEN_SCENE)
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
    crop, _ = tile.render(FIRST_UNSEEN_SCENE)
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


def label(scene: Scene) -> tuple[str, str, str]:
    """Returns the toy, the grid and the exit's side, as the board is turned in the picture."""
    board = scene.board
    is_read = (board.toy, board.rows, board.columns) in ((Toy.CARS, 6, 6), (Toy.KLOTSKI, 5, 4))
    if not is_read or not board.pieces:
        return "none", "-", "-"
    across = scene.corners[1] + scene.corners[2] - scene.corners[0] - scene.corners[3]
    turns = round(np.arctan2(across[1], across[0]) / (np.pi / 2))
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


def record_scenes(count: int, folder: Path) -> None:
    """Writes scenes that training never saw, with a table of their layouts."""
    folder.mkdir(parents=True, exist_ok=True)
    rows = ["file\ttoy\tkind\tgrid\texit"]
    for number in range(count):
        scene, name = render(FIRST_UNSEEN_SCENE + number), f"scene-{number:03}.jpg"
        (folder / name).write_bytes(scene.jpeg.tobytes())
        toy, cells, side = label(scene)
        rows.append("\t".join([name, toy, "rendered", cells, side]))
    (folder / "labels.tsv").write_text("\n".join(rows) + "\n")
