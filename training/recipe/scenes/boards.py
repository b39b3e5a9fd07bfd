"""Makes random layouts, which have no look yet."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from .rng import chance, choice, randint, shuffled, uniform


class Toy(IntEnum):
    """These are the network's classes, in the order of its output."""

    NONE = 0
    CARS = 1
    KLOTSKI = 2
    TILES = 3


class Rect(NamedTuple):
    row: int
    column: int
    height: int
    width: int

    @property
    def area(self) -> int:
        return self.height * self.width

    def cells(self) -> set[tuple[int, int]]:
        shape = np.ndindex(self.height, self.width)
        return {(self.row + down, self.column + across) for down, across in shape}

    def edges(self, inset: float = 0) -> tuple[float, float, float, float]:
        """Returns the left, top, right and bottom."""
        right, bottom = self.column + self.width, self.row + self.height
        return self.column + inset, self.row + inset, right - inset, bottom - inset

    def transposed(self) -> "Rect":
        return Rect(self.column, self.row, self.width, self.height)


@dataclass
class Board:
    toy: Toy
    rows: int
    columns: int
    pieces: list[Rect] = field(default_factory=list)
    """The target comes first."""
    gate: Rect | None = None
    """The gate is the cells just outside the grid where the exit shows, if it does."""
    taken: set[tuple[int, int]] = field(default_factory=set)
    numbers: dict[Rect, int] = field(default_factory=dict)
    """A tile that is not listed here is drawn with a random number."""
    shifts: dict[Rect, tuple[float, float]] = field(default_factory=dict)
    """A piece that is listed here stands this far across and down from its cells."""

    @property
    def middle(self) -> tuple[float, float]:
        return self.columns / 2, self.rows / 2

    def put(self, *pieces: Rect) -> None:
        """Adds all of the pieces, or none if any would lie on another."""
        cells = [cell for piece in pieces for cell in piece.cells()]
        if len(set(cells) - self.taken) == len(cells):
            self.pieces += pieces
            self.taken.update(cells)

    def anywhere(self, height: int, width: int) -> Rect:
        return Rect(randint(0, self.rows - height), randint(0, self.columns - width), height, width)

    def free_cells(self) -> list[Rect]:
        cells = np.ndindex(self.rows, self.columns)
        return [Rect(row, column, 1, 1) for row, column in cells if (row, column) not in self.taken]


def leave_between_cells(board: Board) -> None:
    """Slides one piece up to half a cell into free space, if any can slide."""
    free = set(np.ndindex(board.rows, board.columns)).difference(*map(Rect.cells, board.pieces))
    for piece in shuffled(board.pieces):
        for across, down in shuffled([(1, 0), (-1, 0), (0, 1), (0, -1)]):
            is_in_lane = (piece.width if across else piece.height) > 1 or board.toy != Toy.CARS
            moved = piece._replace(row=piece.row + down, column=piece.column + across)
            if is_in_lane and moved.cells() - piece.cells() <= free:
                share = uniform(0.15, 0.5)
                board.shifts[piece] = (across * share, down * share)
                return


def random_board(toy: Toy) -> Board:
    return {Toy.CARS: random_cars, Toy.KLOTSKI: random_klotski, Toy.TILES: random_tiles}[toy]()


def random_cars() -> Board:
    side = choice(4, 5, 5, 7, 7, 8, 9) if chance(0.07) else 6
    board = Board(Toy.CARS, side, side + (side < 9 and chance(0.015)))
    lane = choice(2, 2, 3) if chance(0.8) else randint(0, side - 1)
    if chance(0.75):
        board.gate = Rect(lane, choice(board.columns, board.columns, -1), 1, 1)
    if chance(0.015):
        return board
    board.put(
        Rect(lane, randint(0, board.columns - 2), 1, 2) if chance(0.93) else board.anywhere(2, 1)
    )
    for _ in range(randint(1, 3) if chance(0.04) else 0):
        board.put(board.anywhere(1, 1))
    wanted = choice(randint(3, 14), randint(8, 15), randint(10, 19)) * side * side // 36
    trucks = uniform(0.15, 0.55)
    for _ in range(200):
        if len(board.pieces) < wanted:
            length = 3 if chance(trucks) else 2
            board.put(board.anywhere(*choice((1, length), (length, 1))))
    if board.rows == board.columns and chance(0.2):
        pieces = [piece.transposed() for piece in board.pieces]
        return Board(Toy.CARS, side, side, pieces, board.gate.transposed() if board.gate else None)
    return board


def random_crowded_cars() -> Board:
    """A toy that is put away is nearly full, and its cars mostly lie one way."""
    board = Board(Toy.CARS, 6, 6, gate=Rect(2, 6, 1, 1))
    board.put(Rect(2, choice(0, 0, 2), 1, 2))
    across, trucks = choice(1, 0.85, 0.5), uniform(0.1, 0.4)
    for row, column in np.ndindex(6, 6):
        for _ in range(6):
            length = 3 if chance(trucks) else 2
            piece = Rect(row, column, *((1, length) if chance(across) else (length, 1)))
            if max(piece.edges()) <= 6:
                board.put(piece)
    return board


def random_klotski() -> Board:
    rows, columns = choice((4, 4), (5, 5), (6, 4), (6, 5), (6, 6)) if chance(0.04) else (5, 4)
    board = Board(Toy.KLOTSKI, rows, columns)
    if chance(0.6):
        at_side = Rect(randint(0, rows - 2), choice(-1, columns), 2, 1)
        board.gate = Rect(rows, (columns - 2) // 2, 1, 2) if chance(0.92) else at_side
    if chance(0.01):
        return board
    # Starting layouts are mostly symmetrical, which lines seams up as chance rarely would.
    is_mirrored = columns == 4 and chance(0.35)
    board.put(Rect(choice(0, 0, 0, 1), 1, 2, 2) if is_mirrored else board.anywhere(2, 2))
    wanted = choice(4, 5, 6, 6, 6, 6, 7) * rows * columns // 20
    for _ in range(80):
        piece = board.anywhere(*choice((1, 2), (2, 1), (2, 1)))
        twin = piece._replace(column=columns - piece.column - piece.width)
        pieces = sorted({piece, twin}) if is_mirrored else [piece]
        if len(board.pieces) + len(pieces) <= wanted:
            board.put(*pieces)
    free = shuffled(board.free_cells())
    if is_mirrored and chance(0.8):
        free.sort(key=lambda cell: (-cell.row, -min(cell.column, 3 - cell.column)))
    board.put(*free[2 if chance(0.92) else randint(3, 4) :])
    return board


def random_tiles() -> Board:
    rows = choice(3, 3, 4, 4, 4, 4, 5, 5, 6, 2)
    board = Board(Toy.TILES, rows, rows if chance(0.8) else randint(3, 6))
    cells = board.free_cells()
    board.put(*(cells if chance(0.4) else shuffled(cells))[:-1])
    return board


def scrambled_tiles(side: int) -> Board:
    """The tiles are scrambled by legal moves, so the board has a solution."""
    board = Board(Toy.TILES, side, side)
    *cells, gap = sorted(board.free_cells())
    board.numbers = {cell: number for number, cell in enumerate(cells, 1)}
    for _ in range(300):
        beside = [
            cell
            for cell in board.numbers
            if abs(cell.row - gap.row) + abs(cell.column - gap.column) == 1
        ]
        moved = choice(*beside)
        board.numbers[gap] = board.numbers.pop(moved)
        gap = moved
    board.put(*board.numbers)
    return board
