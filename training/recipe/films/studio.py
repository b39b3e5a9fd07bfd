"""Holds one toy on its table, and draws it from wherever the camera is."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from ..scenes.boards import Board
from ..scenes.camera import Camera, Vector
from ..scenes.colours import wood
from ..scenes.drawing import Image, Points, blobs, box, surface
from ..scenes.hand import draw_hand, random_hand
from ..scenes.pieces import Stage, draw_pieces
from ..scenes.rng import seed
from ..scenes.solids import Light
from ..scenes.spec import SceneSpec
from ..scenes.tray import draw_near_rim, draw_tray
from ..video import dimmed, shaken

WIDTH, HEIGHT = 360, 480
TABLE_PIXELS = 640
TABLE_REACH = 14
"""The table runs this many cells from the board's first corner."""
BOARD_SHARE = 0.62
"""The grid spans this share of the frame's width."""
FINGER_WIDTH = 0.125
"""A finger is this share of the board's longer side."""
SHUTTER = 0.25
"""A frame is exposed for this share of the time until the next."""


@dataclass(frozen=True)
class Pose:
    """A pose places the camera. Angles are in radians, and the shift is in pixels."""

    tilt: float
    roll: float
    shift: Vector


class Studio:
    def __init__(self, maker: Callable[[], SceneSpec], board: Board, number: int) -> None:
        seed(number)
        spec = maker()
        while spec.tray.board.toy != board.toy or len(spec.style.paints) < len(board.pieces):
            spec = maker()
        left, top, right, bottom = spec.tray.edges
        grown = board.columns - spec.tray.board.columns, board.rows - spec.tray.board.rows
        self.tray = replace(spec.tray, edges=(left, top, right + grown[0], bottom + grown[1]))
        self.number, self.style, self.light = number, spec.style, Light.anywhere()
        self.hand, self.table_colour = random_hand(), wood()
        self.table = surface(TABLE_PIXELS, TABLE_PIXELS, self.table_colour, 0.07)
        blobs(self.table, 5, 90)
        self.side = max(board.rows, board.columns)
        self.last_middle: Points | None = None

    def camera(self, board: Board, pose: Pose) -> Camera:
        # The phone leans toward the user, who is at the foot of the picture.
        toward = math.pi / 2 - pose.roll
        lean = math.sin(pose.tilt)
        view = np.array([lean * math.cos(toward), lean * math.sin(toward), math.cos(pose.tilt)])
        across = np.array([math.cos(pose.roll), -math.sin(pose.roll), 0])
        distance = 2.3 * self.side
        return Camera(
            eye=np.array([*board.middle, 0]) + view * distance,
            axes=np.stack([across, np.cross(view, across), -view]),
            scale=np.full(2, BOARD_SHARE * WIDTH / self.side * distance),
            shift=np.array([WIDTH, HEIGHT]) / 2 + pose.shift,
        )

    def frame(self, board: Board, pose: Pose, fingertip: Points | None) -> tuple[Image, Points]:
        """Returns the picture and the grid's corners. The fingertip is in cells."""
        camera, style = self.camera(board, pose), self.style
        table = camera.project(box(-1, -1, 1, 1) * TABLE_REACH + board.middle, -0.5)
        whole = box(0, 0, TABLE_PIXELS, TABLE_PIXELS).astype(np.float32)
        matrix = cv2.getPerspectiveTransform(whole, table.astype(np.float32))
        image = cv2.warpPerspective(
            self.table, matrix, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REFLECT
        )
        stage, tray = Stage(image, camera, self.light, style), replace(self.tray, board=board)
        # Each part has its own seed, so that it looks the same in every frame.
        seed(self.number + 1)
        top = draw_tray(stage, tray, self.table_colour)
        seed(self.number + 2)
        draw_pieces(stage, board)
        draw_near_rim(stage, tray, top, self.table_colour)
        if fingertip is not None:
            tip = camera.project(fingertip, style.mould.height if style.mould else style.thickness)
            draw_hand(image, self.hand, tip, 1.2, FINGER_WIDTH * BOARD_SHARE * WIDTH)

        level = 0.1 if style.mould else style.thickness
        corners = camera.project(box(0, 0, board.columns, board.rows), level)
        return self.exposed(image, corners.mean(0)), corners

    def exposed(self, image: Image, middle: Points) -> Image:
        across, down = middle - (middle if self.last_middle is None else self.last_middle)
        self.last_middle = middle
        blurred = shaken(image, SHUTTER * math.hypot(across, down), math.atan2(down, across))
        cv2.setRNGSeed(int(1000 * middle.sum()))
        return dimmed(blurred, 0.92, 2.5)
