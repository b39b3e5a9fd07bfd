"""Writes the benchmark's films, or the short one that the tests play."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from .. import seeds
from ..scenes import makers
from ..scenes.boards import Board, Rect, Toy
from ..scenes.spec import SceneSpec
from .script import pieces_of, random_events
from .shoot import Take
from .studio import Studio


class Film(NamedTuple):
    name: str
    maker: Callable[[], SceneSpec]
    toy: Toy
    grid: str
    degrees: float


CARS = "A.OOO./A..P.B/XX.P.B/..CPDD/..C..E/FFGG.E"
MORE_CARS = "OOO.A./....AB/XX..CB/.DEEC./.DFGG./..F..."
KLOTSKI = "BAAC/BAAC/DEEF/DGHF/I..J"
TILES = "5 1 7 3/9 2 11 4/13 6 . 8/14 10 15 12"
BENCHMARK = [
    Film("tall-cars-15", makers.tall_plastic_cars, Toy.CARS, CARS, 15),
    Film("tall-cars-30", makers.tall_plastic_cars, Toy.CARS, MORE_CARS, 30),
    Film("tall-cars-45", makers.tall_plastic_cars, Toy.CARS, CARS, 45),
    Film("low-cars-45", makers.low_plastic_cars, Toy.CARS, MORE_CARS, 45),
    Film("klotski-25", makers.wooden_klotski, Toy.KLOTSKI, KLOTSKI, 25),
    Film("klotski-45", makers.wooden_klotski, Toy.KLOTSKI, KLOTSKI, 45),
    Film("tiles-30", makers.tile_toy, Toy.TILES, TILES, 30),
]
TEST = Film(
    "cars", makers.tall_plastic_cars, Toy.CARS, "..BBC./....C./XX.DC./E..D../E.FF../......", 18
)
TEST_EVENTS = ["point=", "E:D", "F:L+D:D", "C:DDD", "X:RRRR"]
"""A hand moves nothing, then the wrong car, then two at once, and then solves it."""


def shoot(film: Film, number: int, rate: int, events: list[str] | None, folder: Path) -> None:
    pieces = pieces_of(film.grid)
    rows = max(piece.row + piece.height for piece in pieces.values())
    columns = max(piece.column + piece.width for piece in pieces.values())
    board = Board(film.toy, rows, columns, list(pieces.values()))
    if film.toy == Toy.CARS:
        board = Board(film.toy, 6, 6, board.pieces, gate=Rect(2, 6, 1, 1))
    elif film.toy == Toy.KLOTSKI:
        board.gate = Rect(5, 1, 1, 2)
    take = Take(Studio(film.maker, board, number), board, pieces, film.degrees, rate)
    take.write(events or random_events(pieces, board, number), folder / film.name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="recipe.films", description=__doc__)
    parser.add_argument("out", type=Path, help="the folder for the films")
    parser.add_argument("--test", action="store_true", help="write only the tests' film")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    if options.test:
        shoot(TEST, seeds.FILMS[0], 5, TEST_EVENTS, options.out)
        return
    for index, film in enumerate(BENCHMARK, 1):
        shoot(film, seeds.FILMS[10 * index], 10, None, options.out)


if __name__ == "__main__":
    main()
