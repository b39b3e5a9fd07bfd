"""A style is one maker's way of drawing or moulding a toy. Lengths are in cells."""

from dataclasses import dataclass
from enum import Enum, auto

from .boards import Board, Toy
from .colours import (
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


class Face(Enum):
    """A face is what is drawn on top of a piece."""

    PLAIN = auto()
    LETTER = auto()
    VEHICLE = auto()
    NAME = auto()
    PORTRAIT = auto()
    STUD = auto()
    NUMERAL = auto()


class Palette(Enum):
    """A palette is the rule that decides each piece's colour."""

    EACH = auto()
    FEW = auto()
    ONE = auto()
    AREA = auto()
    SHAPE = auto()


@dataclass(frozen=True)
class Mould:
    """A mould gives the proportions of a maker's vehicles."""

    height: float
    waist: float
    """This share of a car's height is below its windows."""
    cabin: float
    narrowing: float
    truck_height: float
    has_base: bool
    has_ribs: bool


@dataclass(frozen=True)
class Style:
    is_flat: bool
    face: Face
    paints: list[Colour]
    """Each piece has one paint."""
    floor: Colour
    inset: float
    radius: float
    thickness: float
    """Only blocks have a thickness. Vehicles have a mould instead."""
    mould: Mould | None
    grain: float
    gloss: float
    bevel: float
    seam: float
    """A piece is outlined this strongly, and at 0 not at all."""
    seam_colour: Colour | None
    seam_width: int
    mount: Colour | None
    """The block that each picture is printed on shows in this colour, if at all."""
    pen: Colour | None
    pen_strength: float
    letter_size: float
    letter_place: tuple[float, float]
    is_painted: bool
    has_wheels: bool
    has_letters: bool
    has_inlay: bool
    has_banner: bool
    has_star: bool
    has_stripes: bool = False
    """Unjam stripes a vehicle whose colour it doesn't know."""
    has_separate_cells: bool = False
    """Each cell of a piece is drawn by itself, and only colour and letter join them."""
    pattern: str | None = None
    """`None` leaves the floor's pattern to chance."""
    band_colour: Colour | None = None
    """`None` leaves the colour of the panels above and below the board to chance."""

    def pen_on(self, paint: Colour) -> Colour:
        if self.pen is not None and distance(self.pen, paint) > 50:
            return self.pen
        return contrasting(paint, self.pen_strength)


def choose_face(toy: Toy, is_flat: bool) -> Face:
    if toy == Toy.TILES:
        return Face.NUMERAL
    if toy == Toy.KLOTSKI:
        return weighted_choice(
            {Face.PLAIN: 6, Face.NAME: 4, Face.PORTRAIT: 7, Face.LETTER: 1, Face.STUD: 2}
        )
    return weighted_choice({Face.PLAIN: 9, Face.LETTER: 3, Face.VEHICLE: 10 if is_flat else 80})


def choose_paints(board: Board, face: Face, base: Colour) -> tuple[Palette, list[Colour]]:
    if face == Face.VEHICLE:
        palette = weighted_choice(
            {Palette.EACH: 14, Palette.FEW: 4, Palette.ONE: 1, Palette.AREA: 1}
        )
    else:
        weights = {
            Palette.EACH: 4,
            Palette.FEW: 1,
            Palette.ONE: 8,
            Palette.AREA: 3,
            Palette.SHAPE: 3,
        }
        palette = weighted_choice(weights)
    source = (
        choice(plastic, plastic, vivid)
        if face == Face.VEHICLE
        else choice(vivid, any_colour, plastic)
    )
    if palette != Palette.EACH and face != Face.VEHICLE:
        source = choice(source, source, wood, pastel)
    few = [source() for _ in range(randint(4, 8))]
    unevenness = choice(0, 0.03, 0.03, 0.09)
    unused = plastic_set() if source is plastic and chance(0.8) else []
    paints = []
    for piece in board.pieces:
        match palette:
            case Palette.EACH:
                paints.append(unused.pop() if unused else source())
            case Palette.FEW:
                paints.append(choice(*few))
            case Palette.ONE:
                paints.append(shade(base, gauss(0, unevenness)))
            case Palette.AREA:
                paints.append(few[piece.area - 1])
            case Palette.SHAPE:
                paints.append(few[piece.area - 1 if piece.area != 2 else piece.width])
    if paints and board.toy == Toy.CARS:
        # Makers keep red for the target.
        target = red() if palette == Palette.EACH or chance(0.8) else vivid()
        if distance(base, target) < 45:
            target = 255 - target
        paints = [base if distance(paint, target) < 45 else paint for paint in paints]
        paints[0] = target if chance(0.9) else hsv(uniform(15, 35), 0.9, 0.95)
    elif paints and board.toy == Toy.KLOTSKI and chance(0.5):
        paints[0] = choice(red, red, vivid)()
    return palette, paints


def choose_floor(face: Face, palette: Palette, base: Colour) -> Colour:
    if face == Face.VEHICLE:
        charcoal = hsv(choice(215, 215, 35), uniform(0, 0.35), uniform(0.08, 0.32))
        return choice(charcoal, charcoal, shade(grey(), 0.75), grey(), any_colour())
    if palette == Palette.ONE:
        darker, lighter = shade(base, -uniform(0.08, 0.7)), shade(base, uniform(0.1, 0.6))
        return choice(darker, darker, lighter, any_colour(), grey())
    return choice(grey(), grey(), any_colour())


def choose_mould() -> Mould:
    height = choice(uniform(0.45, 1), uniform(0.95, 1.4))
    return Mould(
        height=height,
        waist=uniform(0.42, 0.68),
        cabin=uniform(0.65, 0.95) if height > 0.95 else uniform(0.8, 1.35),
        narrowing=uniform(0.03, 0.14),
        truck_height=height * uniform(1.05, 1.5),
        has_base=chance(0.6),
        has_ribs=chance(0.7),
    )


def choose_style(board: Board, is_flat: bool) -> Style:
    face = choose_face(board.toy, is_flat)
    base = choice(wood, wood, wood, vivid, vivid, grey, pastel)()
    palette, paints = choose_paints(board, face, base)
    floor = choose_floor(face, palette, base)
    is_moulded = face == Face.VEHICLE and not is_flat and chance(0.88)
    if face == Face.VEHICLE:
        inset = uniform(0.01, 0.17) if is_flat else uniform(0.015, 0.09)
    else:
        inset = choice(0, uniform(0.01, 0.05), uniform(0.01, 0.05), uniform(0.03, 0.14))
    # Touching pieces of one colour, or pieces of the floor's colour, need a line to be told apart.
    needs_seam = inset < 0.045 and palette != Palette.EACH and face != Face.PORTRAIT
    needs_seam |= any(distance(paint, floor) < 25 for paint in paints) and face != Face.VEHICLE
    is_mounted = face in (Face.VEHICLE, Face.PORTRAIT) and not is_moulded
    return Style(
        is_flat=is_flat,
        face=face,
        paints=paints,
        floor=floor,
        inset=inset,
        radius=uniform(0.08, 0.38)
        if face == Face.VEHICLE
        else choice(0, uniform(0, 0.12), uniform(0.05, 0.3)),
        thickness=0 if is_flat else choice(uniform(0.05, 0.3), uniform(0.2, 0.7)),
        mould=choose_mould() if is_moulded else None,
        grain=0 if is_moulded else choice(0, uniform(0.02, 0.13)),
        gloss=choice(0, uniform(0, 0.12)),
        bevel=choice(0, 0, uniform(0.1, 0.5)),
        seam=uniform(0.2, 1) if needs_seam or chance(0.5) else 0,
        seam_colour=grey() if chance(0.15) else None,
        seam_width=choice(1, 1, 1, 2),
        mount=choice(wood, grey)() if is_mounted and chance(0.06 if is_flat else 0.4) else None,
        pen=choice(None, None, grey(), any_colour()),
        pen_strength=uniform(0.3, 0.95),
        letter_size=uniform(0.28, 0.75),
        letter_place=(0.5, 0.5) if chance(0.85) else (uniform(0.25, 0.5), uniform(0.15, 0.35)),
        is_painted=chance(0.25 if is_moulded else 0.62),
        has_wheels=is_flat and chance(0.35),
        has_letters=chance(0.25),
        has_inlay=chance(0.18),
        has_banner=chance(0.4),
        has_star=chance(0.15),
    )
