"""Says what happens in a film. Events are written as `B:DD`, `A:R+B:U`, `point=` and so on."""

import random

from ..scenes.boards import Board, Rect, Toy

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
KINDS = ["", "", "two", "", "point", "", "turn", "", "away", "", "two", "", "point", "", ""]
MOVES = {"": 1, "two": 2, "away": 5}

type Pieces = dict[str, Rect]


def pieces_of(grid: str) -> Pieces:
    """Reads a grid whose tiles, if it has any, are parted by spaces. The target comes first."""
    cells: dict[str, list[tuple[int, int]]] = {}
    for row, line in enumerate(grid.split("/")):
        for column, label in enumerate(line.split() if " " in line else line):
            if label != ".":
                cells.setdefault(label, []).append((row, column))
    pieces = {
        label: Rect(*own[0], own[-1][0] - own[0][0] + 1, own[-1][1] - own[0][1] + 1)
        for label, own in cells.items()
    }
    return dict(sorted(pieces.items(), key=lambda it: (it[0] != "X", it[1].area != 4)))


def moved(piece: Rect, path: str) -> Rect:
    down, across = (sum(STEPS[letter][axis] for letter in path) for axis in (0, 1))
    return piece._replace(row=piece.row + down, column=piece.column + across)


def legal_moves(pieces: Pieces, board: Board) -> list[tuple[str, str]]:
    """Lists the straight moves, but for those that take the target to the exit."""
    floor, moves = Rect(0, 0, board.rows, board.columns).cells(), []
    exit_cells = board.gate.cells() if board.gate else set()
    for index, (label, piece) in enumerate(pieces.items()):
        free = floor.difference(*(other.cells() for other in pieces.values() if other != piece))
        ways = "UDLR" if board.toy != Toy.CARS else "LR" if piece.width > 1 else "UD"
        for letter in ways:
            path = letter
            while moved(piece, path).cells() <= free:
                if index or not moved(piece, path + letter).cells() & exit_cells:
                    moves.append((label, path))
                path += letter
    return moves


def random_events(pieces: Pieces, board: Board, number: int) -> list[str]:
    rng, pieces, last, events = random.Random(number), dict(pieces), "", []
    for kind in KINDS:
        moves = []
        for _ in range(MOVES.get(kind, 0)):
            legal = legal_moves(pieces, board)
            last, path = rng.choice([move for move in legal if move[0] != last] or legal)
            pieces[last] = moved(pieces[last], path)
            moves.append(f"{last}:{path}")
        events.append(("" if kind in ("", "two") else f"{kind}=") + "+".join(moves))
    return events
