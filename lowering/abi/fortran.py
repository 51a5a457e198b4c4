"""The records that code from Flang 22 shares with its runtime library, on 64-bit targets."""

from enum import IntEnum

from lowering.abi.signature import signature

LIBRARY_PREFIX = "_FortranA"
MAX_RANK = 15
DESCRIPTOR_VERSION = 20240719

DESCRIPTOR_FIELDS = {
    "base": "ptr",
    "element_size": "i64",
    "version": "i32",
    "rank": "i8",
    "type": "i8",
    "attribute": "i8",
    "extra": "i8",
}
"""A dimension follows for each rank, and then the addendum if `extra` says so."""
DIMENSION_FIELDS = {"lower": "i64", "extent": "i64", "stride": "i64"}
"""The stride counts bytes."""
ATTRIBUTE_OFFSET = 22
HAS_ADDENDUM = 1
ADDENDUM_SIZE = 16
"""It starts with a pointer to the description of a derived type."""

ASSIGN = signature("_FortranAAssign", "void", "ptr ptr ptr i32")
"""Target, source, file and line."""


def descriptor_size(rank: int) -> int:
    """Without the addendum."""
    return 24 + 8 * len(DIMENSION_FIELDS) * rank


class Attribute(IntEnum):
    OTHER = 0
    POINTER = 1
    ALLOCATABLE = 2


class Status(IntEnum):
    OK = 0
    NOT_ALLOCATED = 11
    ALREADY_ALLOCATED = 12
    OUT_OF_MEMORY = 19


class Category(IntEnum):
    INTEGER = 0
    UNSIGNED = 1
    REAL = 2
    COMPLEX = 3
    CHARACTER = 4
    LOGICAL = 5
    DERIVED = 6


TYPE_CODES = {
    Category.INTEGER: {1: 7, 2: 8, 4: 9, 8: 10},
    Category.REAL: {4: 27, 8: 28},
    Category.COMPLEX: {4: 34, 8: 35},
    Category.CHARACTER: {1: 40, 2: 43, 4: 44},
    Category.LOGICAL: {1: 39, 2: 13, 4: 14, 8: 15},
}
"""A descriptor's `type`, by category and kind."""
DERIVED_TYPE_CODE = 42

TYPE_DESCRIPTION_MARKS = ("EXdtX", "E.dt.")
"""Part of the name of a global that describes a derived type."""

DERIVED_TYPE_FIELDS: dict[str, str | tuple[str, int]] = {
    "bindings_and_name": ("i64", 11),
    "size": "i64",
    "parameters": ("i64", 17),
    "components": ("i64", 8),
    "procedure_pointers": ("i64", 8),
    "special_bindings": ("i64", 8),
    "special_set": "i32",
    "has_parent": "i8",
    "no_initialization": "i8",
    "no_destruction": "i8",
    "no_finalization": "i8",
    "no_defined_assignment": "i8",
}
"""The arrays of `i64` are descriptors."""
COMPONENT_FIELDS: dict[str, str | tuple[str, int]] = {
    "name": ("i64", 3),
    "genre": "i8",
    "category": "i8",
    "kind": "i8",
    "rank": "i8",
    "offset": "i64",
    "length_genre": "i8",
    "length": "i64",
    "derived": "ptr",
    "rest_of_derived_and_lengths": ("i64", 12),
    "bounds": "ptr",
    "rest_of_bounds": ("i64", 10),
    "initialization": "ptr",
}
BOUNDS_FIELDS = {"lower_genre": "i8", "lower": "i64", "upper_genre": "i8", "upper": "i64"}
PROCEDURE_POINTER_FIELDS: dict[str, str | tuple[str, int]] = {
    "name": ("i64", 3),
    "offset": "i64",
    "initialization": "ptr",
}


class Genre(IntEnum):
    """How a component is stored."""

    DATA = 1
    POINTER = 2
    ALLOCATABLE = 3
