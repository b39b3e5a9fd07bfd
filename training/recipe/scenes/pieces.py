"""Puts the pieces into the picture: flat, as blocks, or as moulded vehicles."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from .boards import Board, Rect
from .camera import Camera
from .colours import Colour, contrasting, distance, shade
from .drawing import Image, Points, box, fill, hull, lit, paste, rounded, stroke
from .faces import TYRE, piece_top
from .rng import chance, choice, gauss, randint, seed, uniform
from .solids import Light, Solid, draw_sides, prism
from .style import Face, Mould, Style


@dataclass(frozen=True)
class Stage:
    image: Image
    camera: Camera
    light: Light
    style: Style


def draw_pieces(stage: Stage, board: Board) -> None:
    style = stage.style
    if not style.is_flat or chance(0.4):
        draw_shadows(stage, board)
    slack = 0 if style.is_flat else uniform(0, 0.045)
    # Each piece has its own seed, so that it keeps its look from frame to frame of a film.
    first_seed, next_seed = randint(0, 2**40), randint(0, 2**40)
    for index in far_to_near(board.pieces, stage.camera):
        seed(first_seed + index)
        piece, paint = board.pieces[index], style.paints[index]
        top = piece_top(piece, paint, style, is_target=index == 0, number=board.numbers.get(piece))
        nudge = np.array([gauss(0, slack), gauss(0, slack)])
        shift = np.array(board.shifts.get(piece, (0, 0)))
        if style.mould and piece.area > 1:
            # A car stays in its lane, but may stop short of a cell.
            nudge *= (2.2, 0.4) if piece.width > piece.height else (0.4, 2.2)
            Vehicle(stage, piece, nudge + shift, paint, top).draw(style.mould)
        elif style.has_separate_cells:
            top = piece_top(Rect(0, 0, 1, 1), paint, style, is_target=False, number=None)
            for row, column in piece.cells():
                draw_block(stage, Rect(row, column, 1, 1), nudge + shift, paint, top)
        else:
            draw_block(stage, piece, nudge + shift, paint, top)
    seed(next_seed)


def far_to_near(pieces: list[Rect], camera: Camera) -> list[int]:
    """Returns an order of drawing in which no piece covers one that stands in front of it."""
    edges = np.array([piece.edges() for piece in pieces]).reshape(-1, 4)
    low, high, eye = edges[:, None, :2], edges[:, None, 2:], camera.eye[:2]
    is_before, is_after = high <= edges[:, :2], low >= edges[:, 2:]
    is_parted = (is_before & (eye < edges[:, :2])) | (is_after & (eye > edges[:, 2:]))
    may_hide = (is_parted | ~(is_before | is_after)).all(-1) & is_parted.any(-1)
    order: list[int] = []
    waiting = list(range(len(pieces)))
    while waiting:
        order.append(waiting.pop(int(may_hide[np.ix_(waiting, waiting)].sum(1).argmin())))
    return order


def draw_shadows(stage: Stage, board: Board) -> None:
    style, camera = stage.style, stage.camera
    height = style.mould.height * 0.6 if style.mould else max(style.thickness, 0.15)
    fall = -stage.light.direction[:2] * height
    shadows = np.zeros(stage.image.shape[:2], np.uint8)
    for piece in board.pieces:
        outline = rounded(*piece.edges(style.inset), style.radius) + board.shifts.get(piece, (0, 0))
        fill(shadows, hull(camera.project(np.vstack([outline, outline + fall]))), np.array([255.0]))
    soft = cv2.GaussianBlur(shadows, (0, 0), uniform(0.5, 2.5))
    stage.image[:] = lit(stage.image, 1 - soft * np.float32(uniform(0.15, 0.65) / 255))


def draw_block(stage: Stage, piece: Rect, nudge: Points, paint: Colour, top: Image) -> None:
    image, camera, style = stage.image, stage.camera, stage.style
    outline = rounded(*piece.edges(style.inset), style.radius) + nudge
    if style.thickness:
        sides = paint if style.mount is None else style.mount
        draw_sides(image, camera, stage.light, prism(outline, 0, style.thickness), sides)
    if style.has_wheels and style.face == Face.VEHICLE and piece.area > 1:
        for along in (0.48, piece.area - 0.52):
            axle = box(along - 0.16, style.inset - 0.05, along + 0.16, 1.05 - style.inset)
            turned = axle if piece.width > piece.height else axle[:, ::-1]
            fill(image, camera.project(turned + (piece.column, piece.row)), TYRE)
    edge = camera.project(outline, style.thickness)
    paste(image, top, camera.project(box(*piece.edges()) + nudge, style.thickness), edge)
    if style.seam:
        seam = style.seam_colour
        if seam is None or distance(seam, paint) < 50:
            seam = contrasting(paint, style.seam)
        stroke(image, edge, seam, style.seam_width)


class Vehicle:
    """A moulded vehicle's own coordinates run along it from the nose, and across it."""

    def __init__(self, stage: Stage, piece: Rect, nudge: Points, paint: Colour, top: Image) -> None:
        self.stage = stage
        self.piece = piece
        self.corner = nudge + (piece.column, piece.row)
        self.paint = paint
        self.top = top
        self.is_reversed = chance(0.5)
        self.tyre = TYRE if stage.style.is_painted else shade(paint, -uniform(0.25, 0.5))
        self.rib = shade(paint * stage.light.ambient, uniform(-0.25, 0.2))

    def on_board(self, points: Points) -> Points:
        if self.is_reversed:
            points = (self.piece.area, 1) - points
        if self.piece.height > self.piece.width:
            points = points[..., ::-1] * (-1, 1) + (1, 0)
        return points + self.corner

    def part(
        self, span: tuple[float, float], narrowing: float, rise: tuple[float, float], slope: float
    ) -> Solid:
        """Returns a stretch between two heights, with sloping ends and a rounded top."""
        (start, end), (bottom, top), style = span, rise, self.stage.style
        side = style.inset + narrowing
        radius = min(style.radius, 0.3 if bottom < 0.2 else 0.17) if slope else 0.03

        def ring(shortening: float, squeeze: float) -> Points:
            return rounded(
                start + shortening, side + squeeze, end - shortening, 1 - side - squeeze, radius
            )

        lip = 0.07 if slope else 0.02
        rings = np.stack([ring(0, 0), ring(slope, slope / 3), ring(slope + lip, slope / 3 + lip)])
        return Solid(self.on_board(rings), np.array([bottom, top - lip, top]))

    def draw(self, mould: Mould) -> None:
        style, eye = self.stage.style, self.stage.camera.eye[:2]
        nose, tail = style.inset, self.piece.area - style.inset
        height = mould.height * uniform(0.92, 1.08)
        waist, slope = height * mould.waist, uniform(0.05, 0.13)
        glass = shade(self.paint, -0.7) if style.is_painted else self.paint
        sill = 0.03 if mould.has_base else 0
        if mould.has_base:
            self.draw_part(self.part((nose, tail), 0, (0, 0.14), 0), self.paint)
        if self.piece.area == 2:
            self.draw_part(
                self.part((nose + sill, tail - sill), sill, (0.1, waist), 0.05), self.paint
            )
            self.draw_wheels()
            start = 1.05 - mould.cabin / 2 + uniform(-0.08, 0.08)
            cabin = self.part(
                (start, start + mould.cabin), mould.narrowing + 0.04, (waist, height), slope
            )
            self.draw_part(cabin, glass)
            return
        chassis, cab = waist * uniform(0.5, 0.9), uniform(0.9, 1.3)
        self.draw_part(self.part((nose + sill, tail), sill, (0.1, chassis), 0.03), self.paint)
        self.draw_wheels()
        bonnet = self.part((nose + sill, cab - 0.1), mould.narrowing, (chassis, waist * 1.2), 0.04)
        cabin = self.part(
            (choice(0.2, 0.4), cab - 0.08), mould.narrowing, (chassis, height * 1.05), slope * 0.6
        )
        load = self.part((cab + 0.06, tail), sill + 0.02, (chassis, mould.truck_height), 0)
        parts = [(bonnet, self.paint), (cabin, glass), (load, self.paint)]
        parts.sort(key=lambda part: -math.dist(part[0].rings[0].mean(0), eye))
        for solid, paint in parts:
            self.draw_part(solid, paint)
            if solid is load and mould.has_ribs:
                self.draw_ribs(cab + 0.06, tail, chassis, load.top)

    def draw_part(self, solid: Solid, sides: Colour) -> None:
        image, camera = self.stage.image, self.stage.camera
        draw_sides(image, camera, self.stage.light, solid, sides)
        footprint = box(0, 0, self.piece.width, self.piece.height) + self.corner
        outline = camera.project(solid.rings[-1], solid.top)
        paste(image, self.top, camera.project(footprint, solid.top), outline)

    def near_flank(self) -> float | None:
        """Returns how far across the vehicle the visible flank lies, if one is visible."""
        left, right = self.on_board(np.array([[1.0, 0], [1, 1]]))
        across = (self.stage.camera.eye[:2] - left) @ (right - left)
        if 0 < across < 1:
            return None
        flank = self.stage.style.inset + 0.04
        return flank if across <= 0 else 1 - flank

    def draw_wheels(self) -> None:
        flank = self.near_flank()
        if flank is None:
            return
        angles = np.linspace(0, math.tau, 8, endpoint=False)
        for along in (0.48, self.piece.area - 0.48):
            rim = np.stack([along + 0.16 * np.cos(angles), np.full(8, flank)], -1)
            wheel = self.stage.camera.project(self.on_board(rim), 0.2 + 0.16 * np.sin(angles))
            (fill if self.stage.style.is_painted else stroke)(self.stage.image, wheel, self.tyre)

    def draw_ribs(self, start: float, end: float, bottom: float, top: float) -> None:
        flank = self.near_flank()
        if flank is None:
            return
        for along in np.linspace(start + 0.15, end - 0.15, 5):
            foot = self.on_board(np.array([[along, flank], [along, flank]]))
            stroke(
                self.stage.image, self.stage.camera.project(foot, np.array([bottom, top])), self.rib
            )
