"""Names the network's channels. `crates/photo/src/look.rs` reads them in this order."""

import numpy as np

from .scenes.boards import Toy

SHAPES = [(1, 2), (2, 1), (1, 3), (3, 1), (1, 1), (2, 2)]
ROLES = [(0, 0, 0, 0)] + [(*shape, *cell) for shape in SHAPES for cell in np.ndindex(shape)]
"""A role is an empty cell or one cell of a shape, given as height, width, row and column."""

SHORTEST_SIDE, LONGEST_SIDE = 2, 9
SIDES = LONGEST_SIDE - SHORTEST_SIDE + 1

# These channels come out for each place.
INSIDE = 0
"""This says whether the place is on a toy's grid."""
OFFSET = slice(1, 3)
"""This is the place's position in the grid's unit square less that in the window's, in tenths."""
TARGET = 3
EXIT = 4
"""This says whether the place is in the cell just beyond the exit."""
PAINT = slice(5, 8)
"""This is the colour of the piece that stands there, in white light, scaled as the view is."""
ROLE = slice(8, 8 + len(ROLES))
HAND = ROLE.stop
"""This says whether a hand covers the place."""
PLACE_CHANNELS = HAND + 1

# These channels come out once for the whole view.
TOY = slice(0, len(Toy))
ROWS = slice(TOY.stop, TOY.stop + SIDES)
COLUMNS = slice(ROWS.stop, ROWS.stop + SIDES)
SUMMARY_CHANNELS = COLUMNS.stop

OFFSET_SCALE = 10
MID_GREY, GREY_SCALE = 128, 64
