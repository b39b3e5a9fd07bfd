"""A scene's spec holds all that is decided before it is drawn."""

from dataclasses import dataclass

from .boards import Board, Toy
from .camera import Camera, hand_held, square_on
from .rng import chance
from .style import Style, choose_style
from .tray import Tray


@dataclass(frozen=True)
class SceneSpec:
    style: Style
    tray: Tray
    camera: Camera
    is_photo: bool
    is_in_a_heap: bool = False
    is_on_its_floor: bool = False
    """The board has no edge: its floor runs on to the edge of the picture."""
    has_menu: bool = False
    """Buttons fill the page beside the board."""
    is_among_clutter: bool = False
    """The board is a small part of a larger picture, among other things."""


def random_spec(board: Board) -> SceneSpec:
    is_flat = chance(0.5 if board.toy == Toy.CARS else 0.62)
    is_photo = not is_flat or chance(0.25)
    style = choose_style(board, is_flat)
    tray = Tray.around(board, style)
    steepest = 32 if is_flat else 58
    camera = hand_held(board.middle, steepest) if is_photo else square_on(board.middle)
    return SceneSpec(style, tray, camera, is_photo)
