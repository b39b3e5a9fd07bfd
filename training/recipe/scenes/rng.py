"""This is the renderer's one source of randomness, which is seeded anew for each scene."""

import random
from collections.abc import Mapping

import cv2


def seed(number: int) -> None:
    random.seed(number)
    cv2.setRNGSeed(random.getrandbits(31))


def uniform(low: float, high: float) -> float:
    return random.uniform(low, high)


def gauss(middle: float, spread: float) -> float:
    return random.gauss(middle, spread)


def randint(fewest: int, most: int) -> int:
    return random.randint(fewest, most)


def chance(probability: float) -> bool:
    return random.random() < probability


def choice[T](*choices: T) -> T:
    return random.choice(choices)


def weighted_choice[T](weights: Mapping[T, float]) -> T:
    return random.choices(list(weights), list(weights.values()))[0]


def shuffled[T](items: list[T]) -> list[T]:
    return random.sample(items, len(items))
