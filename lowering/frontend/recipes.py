"""Privatizers and reductions: the author's, the built-in ones, and their declarations in the module."""

import math
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from mlir import ir

from lowering.frontend.code import Code
from lowering.frontend.complexes import Complex
from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import describe, misuse
from lowering.frontend.floats import Float
from lowering.frontend.integers import Integer, i64
from lowering.frontend.places import Place, Storable, Struct, place_at, read, write
from lowering.frontend.pointers import Pointer, pointer_to
from lowering.frontend.scalars import Scalar, boolean
from lowering.mlir_ir.types import Value

UsersBuilder: TypeAlias = Any
"""A recipe gets the same kind of builder as the code that names it. This module needs only `Code`."""
PlaceT = TypeVar("PlaceT", bound=Place)


@dataclass(frozen=True, kw_only=True)
class Privatizer(Generic[PlaceT]):
    """How private copies of a record or a variable are made. Each function builds one region."""

    init: Callable[[UsersBuilder, PlaceT, PlaceT], object] | None = None
    """`init(b, private, original)` prepares a copy's storage."""
    copy: Callable[[UsersBuilder, PlaceT, PlaceT], object] | None = None
    """`copy(b, private, original)` fills a firstprivate after `init`. By default it assigns the whole."""
    cleanup: Callable[[UsersBuilder, PlaceT], object] | None = None
    """`cleanup(b, private)` releases what the others took."""


@dataclass(frozen=True, kw_only=True)
class Reduction(Generic[PlaceT]):
    """A user-defined reduction of a record or a variable. Each function builds one region."""

    init: Callable[[UsersBuilder, PlaceT, PlaceT], object]
    """`init(b, private, original)` sets the neutral value."""
    combine: Callable[[UsersBuilder, PlaceT, PlaceT], object]
    """`combine(b, into, other)` adds `other` to `into`."""
    cleanup: Callable[[UsersBuilder, PlaceT], object] | None = None
    """`cleanup(b, private)` releases what `alloc` and `init` took."""
    alloc: Callable[[UsersBuilder], PlaceT] | None = None
    """`alloc(b)` gives the storage of a private copy. By default that is a local variable."""


_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "*": operator.mul,
    "min": lambda left, right: left._extreme("min", right),
    "max": lambda left, right: left._extreme("max", right),
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
}


def _neutral(name: str, type: Storable) -> complex:
    values: dict[str, complex] = {}
    if issubclass(type, Float):
        values = {"+": -0.0, "*": 1, "min": math.inf, "max": -math.inf}
    elif issubclass(type, Integer):
        least, most = type._limits()
        values = {"+": 0, "*": 1, "min": most, "max": least, "&": least + most, "|": 0, "^": 0}
    elif issubclass(type, Complex):
        values = {"+": complex(-0.0, -0.0), "*": 1}
    elif type is boolean:
        values = {"&": 1, "|": 0, "^": 0}
    if name not in values:
        choices = ", ".join([*map(repr, values), "a Reduction"])
        raise misuse(f"{type.__name__} has no reduction {describe(name)}: use {choices}")
    return values[name]


class Recipes:
    """Declares each recipe once for each type, and gives its symbol."""

    def __init__(self, user: Code) -> None:
        self._builder_class, self._user = type(user), user._cursor
        self._workspace, self._types = user._cursor.workspace, user._cursor.types

    def privatizer(
        self, recipe: Privatizer[Any] | None, type: Storable, is_array: bool, is_first: bool
    ) -> str:
        if not isinstance(recipe, Privatizer | None):
            raise misuse(f"expected a Privatizer, not {describe(recipe)}")
        if recipe and recipe.copy is None and is_first and recipe.cleanup:
            raise misuse(
                "a firstprivate's privatizer with `cleanup` needs `copy`, or would free the original's"
            )
        given = recipe or Privatizer()
        if (key := (given, type, is_array, is_first)) not in self._workspace.declared:
            whole = Privatizer(
                init=given.init, copy=(given.copy or _assign) if is_first else None, cleanup=given.cleanup
            )
            self._workspace.declared[key] = (
                self._privatizer(_privatize_elements(whole), self.descriptor(type))
                if is_array
                else self._privatizer(whole, type)
            )
        return self._workspace.declared[key]

    def reduction(self, recipe: Reduction[Any] | str, type: Storable, is_array: bool) -> tuple[str, bool]:
        """Also tells whether the regions take addresses."""
        if not isinstance(recipe, Reduction | str):
            raise misuse(f"expected a Reduction or an operator such as '+', not {describe(recipe)}")
        if (key := (recipe, type, is_array)) not in self._workspace.declared:
            if is_array:
                element = _in_place(recipe, type) if isinstance(recipe, str) else recipe
                name = self._by_address(_reduce_elements(element), self.descriptor(type))
            elif isinstance(recipe, str):
                name = self._by_value(recipe, type)
            else:
                name = self._by_address(recipe, type)
            self._workspace.declared[key] = name
        return self._workspace.declared[key], is_array or not isinstance(recipe, str)

    def copier(self, type: Storable, is_array: bool) -> str:
        """A function that assigns what its second parameter points to, for `copyprivate`."""
        if (key := ("copier", type, is_array)) not in self._workspace.declared:
            types, name = self._types, self._workspace.unique_name(f"copy.{type.__name__}")
            held, copy = (self.descriptor(type), partial(_for_each, _assign)) if is_array else (type, _assign)
            attributes = {
                "function_type": ir.TypeAttr.get(types.function(types.void, [types.ptr] * 2)),
                "linkage": types.attribute("#llvm.linkage<internal>"),
            }
            with (
                self._workspace.defining("llvm.func", name, attributes, regions=1) as op,
                self._region(op.regions[0], types.ptr, types.ptr) as (b, addresses),
            ):
                _run(copy, b, *(place_at(b._cursor, held, address) for address in addresses))
                b._cursor.end("llvm.return")
            self._workspace.declared[key] = name
        return self._workspace.declared[key]

    @staticmethod
    def descriptor(element: Any) -> type["Elements"]:
        """The record that stands for an array in a clause: regions see only one address."""
        fields = {"data": pointer_to(element), "size": i64}
        return type(f"{element.__name__}_array", (Elements,), {"__annotations__": fields})

    def _privatizer(self, recipe: Privatizer[Any], type: Storable) -> str:
        kind = "firstprivate" if recipe.copy else "private"
        name = self._workspace.unique_name(f"{kind}.{type.__name__}")
        attributes = {
            "type": ir.TypeAttr.get(type._llvm_type(self._types)),
            "data_sharing_type": self._types.attribute(f"#omp<data_sharing_type{{type = {kind}}}>"),
        }
        with self._workspace.defining("omp.private", name, attributes, regions=3) as op:
            init, copy, dealloc = op.regions
            for region, fill in ((init, recipe.init), (copy, recipe.copy)):
                if fill:
                    self._fill(region, type, fill, order=(1, 0))
            if recipe.cleanup:
                self._clean_up(dealloc, type, recipe.cleanup)
        return name

    def _by_value(self, operation: str, type: Any) -> str:
        neutral, held = _neutral(operation, type), type._llvm_type(self._types)
        name = self._workspace.unique_name(f"reduction.{operation}.{type.__name__}")
        with self._workspace.defining(
            "omp.declare_reduction", name, {"type": ir.TypeAttr.get(held)}, 6
        ) as op:
            with self._region(op.regions[1], held) as (b, _):
                _yield(b, b.constant(type, neutral))
            with self._region(op.regions[2], held, held) as (b, values):
                _yield(b, _OPERATORS[operation](*(type(value, b._cursor) for value in values)))
        return name

    def _by_address(self, recipe: Reduction[Any], type: Storable) -> str:
        name, held = self._workspace.unique_name(f"reduction.{type.__name__}"), type._llvm_type(self._types)
        attributes = {"type": ir.TypeAttr.get(self._types.ptr), "byref_element_type": ir.TypeAttr.get(held)}
        with self._workspace.defining("omp.declare_reduction", name, attributes, regions=6) as op:
            alloc, init, combine, _, cleanup, _ = op.regions
            with self._region(alloc) as (b, _):
                storage = (
                    recipe.alloc(b) if recipe.alloc else place_at(b._cursor, type, b._cursor.allocate(held))
                )
                if not isinstance(storage, Place) or storage._content() is not type:
                    raise misuse(f"`alloc` must return a place of {type.__name__}, not {describe(storage)}")
                _yield(b, storage._address(b._cursor))
            self._fill(init, type, recipe.init, order=(1, 0))
            self._fill(combine, type, recipe.combine, order=(0, 1))
            if recipe.cleanup:
                self._clean_up(cleanup, type, recipe.cleanup)
        return name

    def _fill(
        self, region: ir.Region, type: Storable, fill: Callable[..., object], order: tuple[int, int]
    ) -> None:
        """`order` gives the positions of the argument that is written, and of the one that is read."""
        with self._region(region, self._types.ptr, self._types.ptr) as (b, addresses):
            b._cursor.scopes[0].yielded = [addresses[order[0]]]
            _run(fill, b, *(place_at(b._cursor, type, addresses[position]) for position in order))
            _yield(b, addresses[order[0]])

    def _clean_up(self, region: ir.Region, type: Storable, clean_up: Callable[..., object]) -> None:
        with self._region(region, self._types.ptr) as (b, (address,)):
            b._cursor.scopes[0].yielded = []
            _run(clean_up, b, place_at(b._cursor, type, address))
            _yield(b)

    @contextmanager
    def _region(self, region: ir.Region, *arguments: ir.Type) -> Iterator[tuple[Code, list[Value]]]:
        cursor = Cursor(self._workspace)
        cursor.chosen_place = self._user.chosen_place
        with cursor.building(region, *arguments) as values:
            yield self._builder_class(cursor), values


def _run(build: Callable[..., object], b: Code, *places: Place) -> None:
    if isinstance(build(b, *places), Scalar):
        raise misuse("a recipe's functions assign to their first place; what they return is not used")


def _yield(b: Code, *values: Value) -> None:
    b._cursor.end("omp.yield", *values)


def _assign(b: Code, private: Place, original: Place) -> None:
    type = private._content()
    write(b._cursor, type, private._address(), read(b._cursor, type, original._address()))


def _in_place(operation: str, type: Storable) -> Reduction[Any]:
    neutral = _neutral(operation, type)

    def init(b: Code, private: Any, original: Any) -> None:
        private.value = neutral

    def combine(b: Code, into: Any, other: Any) -> None:
        into.value = _OPERATORS[operation](into.value, other.value)

    return Reduction(init=init, combine=combine)


class Elements(Struct):
    if TYPE_CHECKING:
        data: Pointer[Any]
        size: i64


def _for_each(step: Callable[..., object] | None, b: Code, *arrays: Elements) -> None:
    if step:
        starts = [array.data for array in arrays]
        with b.loop(arrays[0].size) as index:
            _run(step, b, *(start.at(index) for start in starts))


def _allocate(init: Callable[..., object] | None, b: Code, private: Elements, original: Elements) -> None:
    private.size = original.size
    private.data = b.malloc(original.data.element, original.size)
    _for_each(init, b, private, original)


def _release(cleanup: Callable[..., object] | None, b: Code, private: Elements) -> None:
    _for_each(cleanup, b, private)
    b.free(private.data)


def _privatize_elements(element: Privatizer[Any]) -> Privatizer[Elements]:
    return Privatizer(
        init=partial(_allocate, element.init),
        copy=partial(_for_each, element.copy) if element.copy else None,
        cleanup=partial(_release, element.cleanup),
    )


def _reduce_elements(element: Reduction[Any]) -> Reduction[Elements]:
    if element.alloc:
        raise misuse("an array's copies are on the heap, so its reduction cannot have `alloc`")
    return Reduction(
        init=partial(_allocate, element.init),
        combine=partial(_for_each, element.combine),
        cleanup=partial(_release, element.cleanup),
    )
