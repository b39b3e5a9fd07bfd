"""Draws shaded solids: a tray's walls, blocks and the parts of vehicles."""

from dataclasses import dataclass

import cv2
import numpy as np

from .camera import Camera, Vector
from .colours import Colour
from .drawing import SUBPIXEL_BITS, Image, Points, fill, fixed_point, hull
from .rng import gauss, uniform


@dataclass(frozen=True)
class Light:
    direction: Vector
    ambient: float
    shine: float

    @staticmethod
    def anywhere() -> "Light":
        direction = np.array([gauss(0, 0.5), gauss(0, 0.5), 1])
        return Light(direction / np.linalg.norm(direction), uniform(0.5, 0.92), uniform(0, 0.5))


@dataclass(frozen=True)
class Solid:
    """A solid is a stack of clockwise outlines, each with as many points as the others."""

    rings: Points
    heights: Vector

    @property
    def top(self) -> float:
        return float(self.heights[-1])


def prism(outline: Points, bottom: float, top: float) -> Solid:
    return Solid(np.stack([outline, outline]), np.array([bottom, top]))


def draw_sides(image: Image, camera: Camera, light: Light, solid: Solid, paint: Colour) -> None:
    heights = np.broadcast_to(solid.heights[:, None], solid.rings.shape[:2])
    points = np.dstack([solid.rings, heights])
    following = np.roll(np.arange(points.shape[1]), -1)
    normals = np.cross(points[:-1, following] - points[:-1], points[1:] - points[:-1])
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-9
    to_eye = camera.eye - points[0].mean(0)
    to_eye /= np.linalg.norm(to_eye)
    halfway = (to_eye + light.direction) / np.linalg.norm(to_eye + light.direction)
    diffuse = np.clip(normals @ light.direction / light.direction[2], -0.3, 1.15)
    glint = np.maximum(normals @ halfway, 0) ** 10 * light.shine
    colours = paint * (light.ambient + (1 - light.ambient) * diffuse)[..., None]
    colours += (255 - colours) * glint[..., None]

    pixels = camera.project(solid.rings, heights)
    fill(image, hull(pixels.reshape(-1, 2)), paint * light.ambient)
    fixed = fixed_point(pixels)
    facets = np.stack([fixed[:-1], fixed[:-1, following], fixed[1:, following], fixed[1:]], 2)
    is_seen = normals @ to_eye > 0.01
    for facet, colour in zip(facets[is_seen], colours[is_seen].tolist(), strict=True):
        cv2.fillConvexPoly(image, facet, colour, cv2.LINE_8, SUBPIXEL_BITS)
