"""Places the camera, and projects board points into the picture."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .drawing import Points
from .rng import chance, choice, gauss, randint, uniform

type Vector = NDArray[np.float64]


@dataclass
class Camera:
    """Board points are x to the right, y down and z up from the floor, in cells."""

    eye: Vector
    axes: Vector
    scale: Vector
    shift: Vector

    def project(self, points: Points, z: float | Vector = 0) -> Points:
        lifted = np.empty((*points.shape[:-1], 3))
        lifted[..., :2] = points
        lifted[..., 2] = z
        seen = (lifted - self.eye) @ self.axes.T
        pixels: Points = seen[..., :2] / np.maximum(seen[..., 2:], 0.5) * self.scale + self.shift
        return pixels

    def frame(self, subject: Points, picture: Vector, share: float) -> None:
        """Zooms until the subject spans a share of the picture, and puts it somewhere within."""
        outline = self.project(subject)
        span = np.ptp(outline, axis=0)
        zoom = (picture / span).min() * share
        place = np.clip([gauss(0.5, 0.2), gauss(0.5, 0.2)], 0, 1)
        self.scale = self.scale * zoom
        self.shift = (self.shift - outline.min(0)) * zoom + (picture - span * zoom) * place


def looking_at(middle: tuple[float, float], tilt: float, roll: float, distance: float) -> Camera:
    # People mostly lean toward one side of the board, and hold the phone level.
    toward = gauss(math.pi / 2 - roll, 0.12) if chance(0.7) else uniform(0, math.tau)
    view = np.array(
        [math.sin(tilt) * math.cos(toward), math.sin(tilt) * math.sin(toward), math.cos(tilt)]
    )
    across = np.cross([math.sin(roll), math.cos(roll), 0], view)
    across /= np.linalg.norm(across)
    axes = np.stack([across, np.cross(view, across), -view])
    return Camera(np.array([*middle, 0]) + view * distance, axes, np.ones(2), np.zeros(2))


def square_on(middle: tuple[float, float]) -> Camera:
    """The cells of a screenshot may not be quite square."""
    camera = looking_at(middle, 0, 0, 100)
    camera.scale[0] = gauss(1, 0.08) if chance(0.12) else 1
    return camera


def hand_held(middle: tuple[float, float], steepest: float) -> Camera:
    tilt = math.radians(steepest) * choice(
        uniform(0, 0.25), uniform(0, 0.6), uniform(0.3, 0.9), uniform(0.62, 1)
    )
    roll = randint(0, 3) * math.pi / 2 + choice(
        gauss(0, 0.03), gauss(0, 0.12), uniform(0, math.tau)
    )
    distance = choice(uniform(8, 14), uniform(9, 26)) * max(middle) / 3
    return looking_at(middle, tilt, roll, distance)
