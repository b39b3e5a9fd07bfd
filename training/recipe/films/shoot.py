"""Acts a script out before a swaying camera, and writes the film with what happens in it."""

import json
import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from ..scenes.boards import Board
from ..scenes.drawing import Points
from .script import STEPS, Pieces, moved
from .studio import WIDTH, Pose, Studio

SECONDS_AT_REST, SECONDS_AT_START = 1.2, 2.5
ARM_LENGTH = 1.4
"""A hand comes from this far off, as a share of the board's side."""


class Take:
    def __init__(
        self, studio: Studio, board: Board, pieces: Pieces, degrees: float, rate: int
    ) -> None:
        self.studio, self.board, self.pieces, self.rate = studio, board, dict(pieces), rate
        self.tilt, self.roll, self.aside = math.radians(degrees), 0.0, 0.0
        self.fingertip: Points | None = None
        self.shifts: dict[str, tuple[float, float]] = {}
        self.jpegs: list[bytes] = []
        self.corners: list[Points] = []

    def shoot(self) -> None:
        seconds = len(self.jpegs) / self.rate
        slow, quick = (np.sin(seconds * np.array(it)) for it in ([0.4, 0.53, 0.31], [1.7, 1.3, 2]))
        sway = 0.8 * slow + 0.2 * quick
        shift = 0.06 * WIDTH * sway[:2] + (self.aside, 0)
        pose = Pose(self.tilt - 0.04 * (1 + sway[2]), self.roll + 0.1 * sway[0], shift)
        board = replace(
            self.board,
            pieces=list(self.pieces.values()),
            numbers={rect: int(label) for label, rect in self.pieces.items() if label.isdigit()},
            shifts={self.pieces[label]: shift for label, shift in self.shifts.items()},
        )
        image, corners = self.studio.frame(board, pose, self.fingertip)
        options = [cv2.IMWRITE_JPEG_QUALITY, 65]
        self.jpegs.append(cv2.imencode(".jpg", image[..., ::-1], options)[1].tobytes())
        self.corners.append(corners)

    def over(self, seconds: float) -> Iterator[float]:
        """Yields an eased share of the time, and shoots a frame after each."""
        frames = max(1, round(seconds * self.rate))
        for frame in range(1, frames + 1):
            yield math.sin(math.pi / 2 * frame / frames) ** 2
            self.shoot()

    def wait(self, seconds: float) -> None:
        for _ in self.over(seconds):
            pass

    def toward_user(self) -> Points:
        angle, length = self.roll + 0.4, ARM_LENGTH * self.studio.side
        return np.array([length * math.sin(angle), length * math.cos(angle)])

    def reach(self, place: Points) -> None:
        start = place + self.toward_user() if self.fingertip is None else self.fingertip
        for share in self.over(0.45):
            self.fingertip = start + share * (place - start)

    def withdraw(self) -> None:
        if self.fingertip is not None:
            self.reach(self.fingertip + self.toward_user())
        self.fingertip = None

    def slide(self, label: str, path: str) -> None:
        left, top, right, bottom = self.pieces[label].edges()
        middle = np.array([left + right, top + bottom]) / 2
        self.reach(middle)
        way = np.array(STEPS[path[0]][::-1]) * len(path)
        for share in self.over(0.25 * len(path)):
            self.shifts[label] = (way[0] * share, way[1] * share)
            self.fingertip = middle + way * share
        self.shifts.clear()
        self.pieces[label] = moved(self.pieces[label], path)

    def pan(self, to: float) -> None:
        start = self.aside
        for share in self.over(0.7):
            self.aside = start + share * (to - start)

    def act(self, event: str) -> None:
        kind, _, written = event.rpartition("=")
        moves = [move.split(":") for move in written.split("+") if move]
        if kind == "point":
            self.reach(np.array(self.board.middle) - 1)
            self.wait(1)
        elif kind == "turn":
            start = self.roll
            for share in self.over(1.4):
                self.roll = start + share * math.pi / 2
        elif kind == "away":
            self.pan(2 * WIDTH)
            for label, path in moves:
                self.pieces[label] = moved(self.pieces[label], path)
            self.pan(0)
        else:
            for label, path in moves:
                self.slide(label, path)
        self.withdraw()

    def write(self, events: list[str], path: Path) -> None:
        records = []
        for event in ["start=", *events]:
            first = len(self.jpegs)
            self.act(event)
            rest = len(self.jpegs)
            self.wait(SECONDS_AT_REST if first else SECONDS_AT_START)
            frames = {"first": first, "rest": rest, "end": len(self.jpegs)}
            records.append({"event": event, **frames, "rects": dict(self.pieces)})
        truth = {
            "size": [self.board.rows, self.board.columns],
            "fps": self.rate,
            "events": records,
            "bytes": [len(jpeg) for jpeg in self.jpegs],
            "corners": np.round(self.corners, 1).tolist(),
        }
        path.with_suffix(".json").write_text(json.dumps(truth) + "\n")
        path.with_suffix(".mjpeg").write_bytes(b"".join(self.jpegs))
