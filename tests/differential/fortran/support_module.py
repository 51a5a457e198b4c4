"""The module that fills and prints arrays. Doing so in each program would double the time to compile it."""

import math

from tests.differential.fortran.data import INTRINSIC_TYPES

FORMAT = "'(*(g0,\"|\"))'"
_VALUES = {
    "integer": "mod(k, 70) - 9",
    "real": "(mod(k, 120) - 20) / 4.0",
    "complex": "cmplx(mod(k, 39) - 9, mod(k, 31)) / 4",
    "logical": "mod(k, 7) < 3",
    "character": "achar(97 + mod(k, 8)) // achar(97 + mod(k, 7)) // letters(1 + mod(k, 5):)",
}


def _suffix(of):
    return f"{of.kind}{of.size}"


def fill(place, seed):
    return f"call fill_{_suffix(place.type)}({place}, {math.prod(place.shape)}, {seed})"


def show(place):
    if not place.axes:
        return f"print {FORMAT}, {place}"
    return f"call show_{_suffix(place.type)}({place}, {math.prod(place.shape)})"


def source(users):
    """The module, with the routines that the text `users` calls."""
    lines = ["module support", "  character(*), parameter :: letters = 'dcbahgfed'", "contains"]
    for of in (of for of in INTRINSIC_TYPES if f"_{_suffix(of)}(" in users):
        lines += [
            f"  subroutine fill_{_suffix(of)}(x, n, seed)",
            "    integer, value :: n, seed",
            f"    {of} :: x(n)",
            "    do i = 1, n",
            "      k = mod((seed + i) * (seed + 37 * i), 1009)",
            f"      x(i) = {_VALUES[of.kind]}",
            "    end do",
            "  end subroutine",
            f"  subroutine show_{_suffix(of)}(x, n)",
            "    integer, value :: n",
            f"    {of} :: x(n)",
            f"    print {FORMAT}, x",
            "  end subroutine",
        ]
    return "\n".join([*lines, "end module", ""])
