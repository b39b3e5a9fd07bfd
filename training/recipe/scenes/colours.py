"""A colour is red, green and blue, each from 0 to 255."""

import colorsys

import numpy as np
from numpy.typing import NDArray

from .rng import choice, gauss, shuffled, uniform

type Colour = NDArray[np.float64]

WHITE: Colour = np.full(3, 255.0)
BLACK: Colour = np.zeros(3)

# Toy cars are usually made of these plastics, given as hue in degrees, saturation and value.
PLASTICS: list[tuple[float, float, float]] = [
    (145, 0.42, 0.88), (105, 0.55, 0.85), (22, 0.85, 0.95), (200, 0.65, 0.9), (335, 0.38, 0.95),
    (255, 0.5, 0.72), (270, 0.65, 0.7), (155, 0.85, 0.5), (130, 0.75, 0.6), (210, 0.05, 0.62),
    (220, 0.1, 0.2), (38, 0.33, 0.85), (57, 0.6, 0.95), (15, 0.45, 0.55), (58, 0.85, 0.58),
    (46, 0.85, 0.96), (268, 0.33, 0.85), (222, 0.88, 0.72), (174, 0.82, 0.66), (40, 0.03, 0.95),
]  # fmt: skip


def hsv(degrees: float, saturation: float, value: float) -> Colour:
    saturation, value = min(max(saturation, 0), 1), min(max(value, 0), 1)
    colour: Colour = np.array(colorsys.hsv_to_rgb(degrees / 360 % 1, saturation, value)) * 255
    return colour


def vivid() -> Colour:
    return hsv(uniform(0, 360), uniform(0.25, 1.1), uniform(0.3, 1.1))


def pastel() -> Colour:
    return hsv(uniform(0, 360), uniform(0.08, 0.4), uniform(0.8, 1))


def plastic() -> Colour:
    return batch_of(*choice(*PLASTICS))


def plastic_set() -> list[Colour]:
    """Returns each of the plastics once."""
    return [batch_of(*each) for each in shuffled(PLASTICS)]


def batch_of(degrees: float, saturation: float, value: float) -> Colour:
    return hsv(gauss(degrees, 4), saturation * gauss(1, 0.1), value * gauss(1, 0.06))


def red() -> Colour:
    return hsv(uniform(-10, 9), uniform(0.72, 1.05), uniform(0.62, 1.05))


def grey() -> Colour:
    value = choice(uniform(-0.05, 0.25), uniform(0.2, 0.8), uniform(0.75, 1.08))
    return hsv(uniform(0, 360), choice(0, uniform(0, 0.18)), value)


def wood() -> Colour:
    return hsv(uniform(14, 42), uniform(0.22, 1), uniform(0.3, 0.97))


def any_colour() -> Colour:
    return choice(vivid, vivid, grey, grey, grey, wood, wood, pastel)()


def shade(colour: Colour, by: float) -> Colour:
    """The colour becomes black at -1, and white at 1."""
    return colour * (1 + by) if by < 0 else colour + (255 - colour) * by


def contrasting(colour: Colour, by: float) -> Colour:
    """Darkens the colour, or lightens one that is too dark for that to show."""
    return shade(colour, -by if colour.max() > 90 else by * 0.7)


def distance(first: Colour, second: Colour) -> float:
    return float(np.abs(first - second).max())
