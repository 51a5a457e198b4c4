"""How Flang 22 lists a derived type's final procedures and defined assignments."""

from enum import IntEnum

SPECIAL_TABLE_MARKS = ("EXsX", "E.s.")
"""Part of the name of a global that holds such a list."""

SPECIAL_BINDING_FIELDS = {
    "which": "i8",
    "takes_descriptors": "i8",
    "binding": "i8",
    "needs_contiguous": "i8",
    "procedure": "ptr",
}
"""`takes_descriptors` has a bit for each argument. `binding` counts the type's bindings from 1, or is 0."""

BINDING_FIELDS: dict[str, str | tuple[str, int]] = {"procedure": "ptr", "name": ("i64", 3)}


class Special(IntEnum):
    SCALAR_ASSIGNMENT = 1
    ELEMENTAL_ASSIGNMENT = 2
    ELEMENTAL_FINAL = 7
    ASSUMED_RANK_FINAL = 8
    SCALAR_FINAL = 9
    """That for an array comes its rank later."""
