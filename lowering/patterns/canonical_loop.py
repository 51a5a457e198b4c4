"""`omp.canonical_loop`, with the `omp.tile` and `omp.unroll_heuristic` that apply to it."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from mlir import ir

from lowering.mlir_ir.nodes import uses
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.pattern import Description, Pattern


@dataclass(eq=False)
class _Level:
    """One loop of a nest. Its trips can be computed once the loops around it have been opened."""

    handle: Value | None
    """The `!omp.cli` by which transformations name it."""
    trips: Callable[[], Int]
    index: Callable[[], Int] | None = None


class LowerCanonicalLoop(Pattern):
    """Emits a perfect nest at once, in the form that its transformations give it."""

    op_name = "omp.canonical_loop"

    def rewrite(self, op: Construct, b: Builder) -> None:
        nest = [op]
        while len(inner := nest[-1].region.ops) == 2 and inner[0].name == self.op_name:
            if not _is_tiled(b, Construct(inner[0]).value("cli")) or not _is_tiled(b, nest[-1].value("cli")):
                break
            nest.append(Construct(inner[0]))
        originals = [_original(b, loop) for loop in nest]
        with ExitStack() as loops:
            for level in _tiled(b, list(originals)):
                trips = level.trips()
                loop = loops.enter_context(b.loop("omp.loop", 0))
                (index,) = loop.values
                b.continue_if(loop, b.compare("ult", index, trips))
                level.index = partial(b.materialize, index)
                if _transformation(b, level.handle, "omp.unroll_heuristic", "applyee"):
                    loop.annotation = b.types.attribute("#llvm.loop_annotation<unroll = <disable = false>>")
                loop.next = [b.add(index, 1)]
            for source, level in zip(nest, originals, strict=True):
                (variable,) = source.region.arguments
                b.replace(variable, b.resize(_index(level), variable.type, signed=False))
            b.inline(nest[-1].region, name="omp.loop.region")


def _index(level: _Level) -> Int:
    assert level.index is not None
    return level.index()


def _original(b: Builder, loop: Construct) -> _Level:
    trips = loop.number("tripCount")
    assert trips is not None
    return _Level(loop.value("cli"), lambda: b.widen(trips, signed=False))


def _transformation(b: Builder, handle: Value | None, name: str, group: str) -> Construct | None:
    for user, position in () if handle is None else uses(handle):
        if user.name == name and position in (found := Construct(user)).positions(group):
            return found
    return None


def _is_tiled(b: Builder, handle: Value | None) -> bool:
    return _transformation(b, handle, "omp.tile", "applyees") is not None


def _tiled(b: Builder, levels: list[_Level]) -> list[_Level]:
    """Replaces loops by their grid and tile loops until no transformation is left to apply."""
    while tiles := [t for level in levels if (t := _transformation(b, level.handle, "omp.tile", "applyees"))]:
        handles = [level.handle or False for level in levels]  # A value cannot be compared with None.
        for tile in tiles:
            wanted = tile.values("applyees")
            start = handles.index(wanted[0]) if wanted[0] in handles else len(handles)
            if handles[start : start + len(wanted)] == wanted:
                levels[start : start + len(wanted)] = _split(b, tile, levels[start : start + len(wanted)])
                break
        else:
            raise tiles[0].error("'omp.tile' needs perfectly nested loops, listed from the outside in")
    return levels


def _split(b: Builder, tile: Construct, levels: list[_Level]) -> list[_Level]:
    sizes = tile.values("sizes")
    if not all(isinstance(size.type, ir.IntegerType) for size in sizes):
        raise tile.error("tile sizes must be integers")
    names: list[Value | None] = [*tile.values("generatees")] or [None] * (2 * len(levels))

    def split(
        level: _Level, size: Value, grid_name: Value | None, tile_name: Value | None
    ) -> tuple[_Level, _Level]:
        def width() -> Int:
            return b.smax(b.widen(size), 1)

        def origin() -> Int:
            return b.mul(_index(grid), width())

        grid = _Level(grid_name, lambda: b.ceil_udiv(level.trips(), width()))
        inner = _Level(tile_name, lambda: b.umin(width(), b.sub(level.trips(), origin())))
        level.index = lambda: b.add(origin(), _index(inner))
        return grid, inner

    pairs = list(map(split, levels, sizes, names, names[len(levels) :]))
    return [grid for grid, _ in pairs] + [inner for _, inner in pairs]


class KeepLoopHandle(Description):
    op_name = "omp.new_cli"


class KeepTile(Description):
    op_name = "omp.tile"


class KeepUnroll(Description):
    op_name = "omp.unroll_heuristic"
