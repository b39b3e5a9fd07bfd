"""Draws numerals as masks, in the typefaces that `training/package.json` lists."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import ImageFont

from ..scenes.drawing import Image, noise
from ..scenes.rng import chance, choice, gauss, randint, uniform

FAMILIES = Path(__file__).parents[2] / "node_modules" / "@fontsource"
HEIGHT = 40
"""A digit in a mask is this many pixels high."""
MASK = (112, 72)


@cache
def families() -> list[list[Path]]:
    """Returns each family's files, one for each weight and slant."""
    return [
        sorted(family.glob("files/*-latin-[0-9]00-*.woff")) for family in sorted(FAMILIES.iterdir())
    ]


@cache
def typeface(path: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    return ImageFont.truetype(path, 100 * HEIGHT / (bottom - top))


@cache
def digit_mask(path: Path, digit: str) -> Image:
    """Every mask has the same rows, so that old-style figures keep their rise and fall."""
    font = typeface(path)
    mask, (_, top) = font.getmask2(digit, "L", anchor="ls")
    ink = np.array(mask, np.uint8).reshape(mask.size[::-1])
    lowered = np.array([[1, 0, 0], [0, 1, top + (MASK[1] + HEIGHT) / 2]], float)
    return cv2.warpAffine(ink, lowered, (ink.shape[1], MASK[1]))


def any_typeface() -> Path:
    files = choice(*families())
    upright = [path for path in files if "italic" not in path.name]
    return choice(*(upright if upright and chance(0.85) else files))


def numeral_mask(number: int, path: Path) -> Image:
    """The numeral is centred, and either printed or as unsteady as if written by hand."""
    text = f"{number:02}" if chance(0.02) else str(number)
    gap = np.zeros((MASK[1], choice(randint(0, 5), randint(2, 12))), np.uint8)
    ink = np.hstack([part for digit in text for part in (gap, digit_mask(path, digit))][1:])
    squeeze = min(choice(1, 1, uniform(0.7, 1.15)), 84 / ink.shape[1])
    slant = choice(0, 0, 0, gauss(0, 0.12))
    shift = (MASK[0] - squeeze * ink.shape[1] - slant * MASK[1]) / 2
    mask = cv2.warpAffine(ink, np.array([[squeeze, slant, shift], [0, 1, 0]], float), MASK)
    if chance(0.3 if number in (6, 9) else 0.01):
        cv2.line(mask, (44, 63), (68, 63), [255.0], randint(2, 4))
    if chance(0.2):
        mask = cv2.dilate(mask, np.ones((randint(2, 4),) * 2, np.uint8))
    if chance(0.15):
        down, across = np.indices(mask.shape, np.float32)
        wobble = [noise(MASK[1], MASK[0], 4, 6) * uniform(1, 2.8) for _ in range(2)]
        mask = cv2.remap(mask, across + wobble[0], down + wobble[1], cv2.INTER_LINEAR)
    return mask
