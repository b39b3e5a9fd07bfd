"""Specifies toys and games that are common or hard to read, and that chance alone seldom draws."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from .boards import Board, Rect, Toy, random_board, random_crowded_cars
from .camera import Camera, hand_held, looking_at, square_on
from .colours import (
    BLACK,
    WHITE,
    Colour,
    any_colour,
    contrasting,
    distance,
    grey,
    hsv,
    pastel,
    plastic,
    plastic_set,
    red,
    shade,
    vivid,
    wood,
)
from .rng import chance, choice, gauss, randint, uniform, weighted_choice
from .spec import SceneSpec
from .style import Face, Mould, Style, choose_style
from .tray import Tray


def known_maker_spec() -> SceneSpec:
    makers: dict[Callable[[], SceneSpec], float] = {
        tall_plastic_cars: 44,
        low_plastic_cars: 13,
        block_game: 16,
        diagram: 16,
        challenge_card: 7,
        wooden_klotski: 9,
        portrait_game: 9,
        own_screen: 5,
        car_park: 5,
        tall_wooden_blocks: 9,
        game_with_menu: 5,
        lettered_cells: 5,
        tile_toy: 4,
    }
    return weighted_choice(makers)()


def usual_board(toy: Toy) -> Board:
    size = (6, 6) if toy == Toy.CARS else (5, 4)
    board = random_board(toy)
    while (board.rows, board.columns) != size or not board.pieces:
        board = random_board(toy)
    return board


def plain_style(board: Board, is_flat: bool, face: Face) -> Style:
    """Returns a style of this face, with none of the extras that chance may add."""
    style = choose_style(board, is_flat)
    while style.face != face:
        style = choose_style(board, is_flat)
    return replace(style, mount=None, has_inlay=False, has_star=False, has_letters=False)


def one_of_each(board: Board) -> list[Colour]:
    paints = [red(), *plastic_set()]
    return (paints + [plastic() for _ in board.pieces])[: len(board.pieces)]


def screenshot_or_photo(board: Board) -> tuple[Camera, bool]:
    return (hand_held(board.middle, 25), True) if chance(0.12) else (square_on(board.middle), False)


def tray_with(board: Board, colour: Colour, reach: float, above: float, below: float) -> Tray:
    edges = (-reach, -reach - above, board.columns + reach, board.rows + reach + below)
    return Tray(board, colour, reach, edges, page=None, height=0, play=min(reach / 2, 0.05))


def moulded(board: Board, mould: Mould, paints: list[Colour], floor: Colour) -> Style:
    style = plain_style(board, is_flat=False, face=Face.VEHICLE)
    return replace(
        style, mould=mould, paints=paints, floor=floor, grain=0, is_painted=False, pattern="pads"
    )


def tall_plastic_cars() -> SceneSpec:
    """The best-known toy has trucks two cells tall, which hide what is behind them."""
    board = random_crowded_cars() if chance(0.08) else usual_board(Toy.CARS)
    if board.gate is None:
        board.gate = choice(Rect(2, 6, 1, 1), Rect(6, 3, 1, 1))
    mould = Mould(
        height=uniform(1.1, 1.45),
        waist=uniform(0.42, 0.58),
        cabin=uniform(0.7, 0.95),
        narrowing=uniform(0.04, 0.12),
        truck_height=uniform(1.65, 2.25),
        has_base=True,
        has_ribs=True,
    )
    charcoal = hsv(215, uniform(0, 0.35), uniform(0.1, 0.3))
    floor = charcoal if chance(0.7) else hsv(215, uniform(0, 0.08), uniform(0.45, 0.85))
    style = moulded(board, mould, one_of_each(board), floor)
    tray = tray_with(board, floor, uniform(0.4, 0.65), uniform(0, 0.45), uniform(0.3, 1))
    tray = replace(tray, height=uniform(0.2, 0.55), play=uniform(0, 0.15))
    tilt = math.radians(choice(uniform(0, 35), uniform(25, 50), uniform(38, 60)))
    roll = randint(0, 3) * math.pi / 2 + choice(gauss(0, 0.05), uniform(0, math.tau))
    return SceneSpec(style, tray, looking_at(board.middle, tilt, roll, uniform(8.5, 17)), True)


def low_plastic_cars() -> SceneSpec:
    """Cheaper sets repeat their colours, and are often put away full."""
    board = random_crowded_cars() if chance(0.5) else usual_board(Toy.CARS)
    height = uniform(0.5, 0.9)
    mould = Mould(height, uniform(0.5, 0.7), uniform(0.9, 1.3), 0.06, height * 1.15, False, False)
    few = [choice(plastic, plastic, vivid)() for _ in range(randint(6, 10))]
    paints = [red(), *(choice(*few) for _ in board.pieces[1:])]
    floor = choice(shade(grey(), 0.8), shade(grey(), 0.8), any_colour())
    if chance(0.5):
        # A grey car on a pale tray shows only by its shape.
        floor = shade(WHITE, -uniform(0.05, 0.3))
        paints = [
            shade(floor, -uniform(0.05, 0.35)) if index and chance(0.15) else paint
            for index, paint in enumerate(paints)
        ]
    tray = replace(tray_with(board, floor, uniform(0.25, 0.6), 0, 0), height=uniform(0.15, 0.4))
    return SceneSpec(moulded(board, mould, paints, floor), tray, hand_held(board.middle, 40), True)


def block_game() -> SceneSpec:
    """Blocks of one colour lie between a header and buttons that pass for rows of the grid."""
    board = usual_board(Toy.CARS)
    if chance(0.25):
        row = choice(0, 5)
        clear = [piece for piece in board.pieces[1:] if all(at != row for at, _ in piece.cells())]
        board.pieces = [board.pieces[0], *clear]
    block = choice(hsv(uniform(22, 38), uniform(0.5, 1), uniform(0.75, 0.95)), wood(), vivid())
    floor = shade(choice(block, wood()), -uniform(0.45, 0.75))
    style = replace(
        plain_style(board, is_flat=True, face=Face.PLAIN),
        paints=[red() if distance(block, red()) > 60 else vivid()]
        + [block] * len(board.pieces[1:]),
        floor=floor,
        inset=uniform(0.015, 0.07),
        radius=uniform(0.03, 0.14),
        seam=uniform(0.3, 0.8),
        seam_colour=None,
        pattern="plain",
        band_colour=floor,
    )
    rim = choice(shade(floor, uniform(0.12, 0.35)), shade(block, -uniform(0.15, 0.4)))
    tray = tray_with(board, rim, uniform(0.12, 0.32), uniform(1, 3), uniform(0.8, 2))
    if chance(0.25):
        left, top, right, bottom = tray.edges
        side = uniform(0.3, 0.9)
        tray = replace(tray, page=(left - side, top - 2 * side, right + side, bottom + 2 * side))
    return SceneSpec(style, tray, *screenshot_or_photo(board))


def diagram() -> SceneSpec:
    """A programmer's drawing has flat colours that touch, thin lines, and no rim."""
    board = usual_board(choice(Toy.CARS, Toy.KLOTSKI, Toy.KLOTSKI))
    is_klotski = board.toy == Toy.KLOTSKI
    style = plain_style(board, True, choice(Face.PLAIN, Face.PLAIN, Face.PLAIN, Face.LETTER))
    floor = choice(WHITE, WHITE, shade(WHITE, -uniform(0, 0.12)), BLACK, grey(), any_colour())
    if not is_klotski and chance(0.4):
        # Outlines can fence in a patch of floor, which then looks like a piece of another colour.
        floor = vivid()
        board.pieces = board.pieces[: randint(5, 12)]
        style = replace(style, paints=[red()] + [vivid()] * len(board.pieces[1:]))
    other = 255 - floor if distance(floor, 255 - floor) > 60 else BLACK
    paints = [other if distance(paint, floor) < 30 else paint for paint in style.paints]
    style = replace(
        style,
        paints=paints,
        floor=floor,
        inset=choice(0, 0, uniform(0.01, 0.04)),
        radius=choice(0, 0, uniform(0, 0.12)),
        grain=0,
        gloss=0,
        bevel=0,
        seam=uniform(0.25, 1),
        seam_colour=choice(None, None, BLACK, WHITE, floor),
        pattern=choice("plain", "plain", "plain" if is_klotski else "lines", "lines"),
    )
    has_no_edge = chance(0.6 if is_klotski else 0.15)
    surround = floor if has_no_edge else choice(grey(), shade(WHITE, -0.1), any_colour())
    above, below = (choice(0, uniform(0.3, 1.5)) for _ in range(2))
    tray = tray_with(board, surround, choice(0, 0, uniform(0, 0.3)), above, below)
    if not tray.reach:
        board.gate = None
    return SceneSpec(style, tray, square_on(board.middle), False, is_on_its_floor=has_no_edge)


def car_park() -> SceneSpec:
    """A game's first level has a few cars on bare tarmac, and only the kerb shows the grid."""
    board = usual_board(Toy.CARS)
    board.pieces = board.pieces[: randint(3, 7)]
    tarmac = shade(grey(), -uniform(0.3, 0.7))
    style = replace(
        plain_style(board, is_flat=True, face=Face.VEHICLE),
        paints=[choice(vivid, vivid, grey, pastel)() for _ in board.pieces],
        floor=tarmac,
        is_painted=True,
        pattern="plain",
    )
    tray = tray_with(board, shade(tarmac, uniform(0.3, 0.8)), uniform(0.15, 0.4), 0, 0)
    return SceneSpec(style, tray, square_on(board.middle), False)


def challenge_card() -> SceneSpec:
    """A printed card lies alone or on top of the pack."""
    board = usual_board(Toy.CARS)
    floor = choice(hsv(40, uniform(0, 0.3), uniform(0.2, 0.4)), shade(grey(), 0.7))
    style = plain_style(board, is_flat=True, face=Face.VEHICLE)
    style = replace(style, paints=one_of_each(board), floor=floor, has_wheels=False, pattern="pads")
    tray = tray_with(board, floor, uniform(0.4, 0.7), uniform(0, 0.5), uniform(0, 0.8))
    left, top, right, bottom = tray.edges
    side = uniform(0.3, 0.9)
    page = (left - side, top - uniform(0.5, 2.5), right + side, bottom + uniform(1.5, 4))
    camera = hand_held(board.middle, 25)
    return SceneSpec(style, replace(tray, page=page), camera, True, is_in_a_heap=chance(0.6))


def wooden_klotski() -> SceneSpec:
    """Among one or two woods, a gap shows mostly by its shadow."""
    board = usual_board(Toy.KLOTSKI)
    woods = [wood(), wood()] if chance(0.5) else [wood()] * 2
    paints = [shade(woods[piece.area == 2], gauss(0, 0.06)) for piece in board.pieces]
    floor = shade(choice(*woods, wood()), uniform(-0.45, 0.1))
    face = choice(Face.STUD, Face.NAME, Face.PORTRAIT, Face.PORTRAIT, Face.PLAIN)
    style = replace(
        plain_style(board, False, face),
        paints=paints,
        floor=floor,
        inset=uniform(0.01, 0.04),
        thickness=uniform(0.15, 0.7),
        grain=uniform(0.02, 0.12),
        seam=uniform(0.4, 0.85),
        seam_colour=None,
        pen=None if chance(0.8) else any_colour(),
        is_painted=False,
        has_banner=False,
        pattern="plain",
    )
    tray = tray_with(board, shade(floor, gauss(0, 0.15)), uniform(0.25, 0.7), 0, uniform(0, 0.5))
    return SceneSpec(
        style, replace(tray, height=style.thickness), hand_held(board.middle, 45), True
    )


def tall_wooden_blocks() -> SceneSpec:
    """Plain blocks stand well above a low tray, and their sides pass for more blocks."""
    board = usual_board(choice(Toy.CARS, Toy.KLOTSKI))
    timber, unevenness = wood(), uniform(0.02, 0.12)
    paints = [shade(timber, gauss(0, unevenness)) for _ in board.pieces]
    paints[0] = choice(red(), red(), shade(timber, -0.5), vivid(), paints[0])
    floor = shade(choice(timber, wood()), uniform(-0.5, 0.15))
    style = replace(
        plain_style(board, False, Face.PLAIN),
        paints=paints,
        floor=floor,
        inset=uniform(0.015, 0.08),
        radius=uniform(0, 0.1),
        thickness=uniform(0.5, 1.1),
        grain=uniform(0.02, 0.12),
        seam=uniform(0.12, 0.6),
        seam_colour=None,
        seam_width=1,
        pattern="plain",
    )
    tray = tray_with(board, shade(floor, gauss(0, 0.15)), uniform(0.2, 0.7), 0, 0)
    tray = replace(tray, height=uniform(0.1, 0.45))
    return SceneSpec(style, tray, hand_held(board.middle, 48), True)


def tile_toy() -> SceneSpec:
    """Wooden or plastic tiles lie close, and the gap may be as pale as they are."""
    board = random_board(Toy.TILES)
    style = plain_style(board, False, Face.NUMERAL)
    floor = choice(style.floor, shade(style.paints[0], uniform(-0.4, 0.1)))
    style = replace(style, floor=floor, thickness=uniform(0.08, 0.35), pattern="plain")
    return SceneSpec(style, Tray.around(board, style), hand_held(board.middle, 45), True)


def game_with_menu() -> SceneSpec:
    """A desktop game has flat blocks of one colour, and buttons like them at one side."""
    board = usual_board(choice(Toy.CARS, Toy.KLOTSKI))
    block, floor = any_colour(), any_colour()
    if distance(block, floor) < 40:
        floor = contrasting(block, uniform(0.4, 0.8))
    target = choice(red(), vivid(), block if board.toy == Toy.KLOTSKI else red())
    style = replace(
        plain_style(board, True, Face.PLAIN),
        paints=[target] + [block] * len(board.pieces[1:]),
        floor=floor,
        inset=choice(0, uniform(0.01, 0.08)),
        grain=0,
        seam=uniform(0.25, 0.9),
    )
    tray = tray_with(board, choice(floor, any_colour()), choice(0, uniform(0, 0.3)), 0, 0)
    left, top, right, bottom = tray.edges
    margin, menu = uniform(0, 0.5), uniform(1.8, 4.5)
    before, after = choice((margin, menu), (margin, menu), (menu, margin))
    page = (left - before, top - margin - choice(0, 0.6), right + after, bottom + margin)
    return SceneSpec(style, replace(tray, page=page), square_on(board.middle), False, has_menu=True)


def lettered_cells() -> SceneSpec:
    """A solver's output draws each cell apart, with its car's letter and colour."""
    board = usual_board(Toy.CARS)
    source = choice(vivid, vivid, pastel, plastic)
    paints = one_of_each(board) if source is plastic else [source() for _ in board.pieces]
    floor = choice(shade(WHITE, -uniform(0, 0.2)), grey())
    style = replace(
        plain_style(board, True, Face.LETTER),
        paints=[red(), *paints[1:]],
        floor=floor,
        inset=uniform(0.01, 0.1),
        grain=0,
        gloss=0,
        letter_size=uniform(0.3, 0.6),
        letter_place=(0.5, 0.5),
        has_separate_cells=True,
        pattern=choice("lines", "pads", "pads"),
    )
    tray = tray_with(board, choice(floor, grey()), uniform(0, 0.3), choice(0, uniform(0, 1.5)), 0)
    return SceneSpec(style, tray, square_on(board.middle), False)


def portrait_game() -> SceneSpec:
    """The name bands of painted generals can pass for pieces of their own."""
    board = usual_board(Toy.KLOTSKI)
    style = replace(
        plain_style(board, True, Face.PORTRAIT),
        paints=[choice(vivid, vivid, pastel)() for _ in board.pieces],
        is_painted=True,
        has_banner=chance(0.7),
        letter_size=uniform(0.4, 1.1),
        pattern="plain",
    )
    return SceneSpec(style, Tray.around(board, style), *screenshot_or_photo(board))


def own_screen() -> SceneSpec:
    """This is Unjam's own board, in its light or dark colours, or on paper."""
    board = usual_board(choice(Toy.CARS, Toy.CARS, Toy.KLOTSKI))
    if board.toy == Toy.CARS:
        floor = np.array(choice([201.0, 207, 215], [42.0, 49, 59]))
        rim, paints = np.array([85.0, 97, 111]), one_of_each(board)
        style = plain_style(board, True, Face.VEHICLE)
        style = replace(style, inset=0.1, radius=0.25, has_wheels=True, is_painted=True)
        style = replace(style, has_star=True, has_letters=True, pattern="pads")
        if chance(0.55):
            paints = [shade(WHITE, -0.05)] * len(board.pieces)
            style = replace(style, has_stripes=True)
        if chance(0.2):
            floor, rim = WHITE, shade(BLACK, uniform(0, 0.3))
    else:
        floor, rim = np.array([70.0, 48, 28]), np.array([125.0, 78, 44])
        by_area = {1: [246.0, 224, 182], 2: [233.0, 187, 120], 4: [184.0, 53, 43]}
        paints = [np.array(by_area[piece.area]) for piece in board.pieces]
        style = plain_style(board, True, Face.NAME)
        style = replace(style, inset=0.04, radius=0.11, has_inlay=True, letter_place=(0.5, 0.5))
    style = replace(style, paints=paints, floor=floor, grain=0, gloss=0, bevel=0, seam=0.35)
    tray = replace(tray_with(board, rim, 0.34, 0, 0), play=0)
    tray = replace(
        tray, page=(-0.8, -uniform(1, 3), board.columns + 0.8, board.rows + uniform(2, 5))
    )
    return SceneSpec(style, tray, *screenshot_or_photo(board))
