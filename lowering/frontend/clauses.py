"""From keyword arguments to the operands, attributes and region of one `omp` operation."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self, TypeAlias

from mlir import ir

from lowering.frontend.code import Code, checked_place
from lowering.frontend.errors import describe, misuse
from lowering.frontend.places import Array, Place
from lowering.frontend.recipes import Privatizer, Recipes, Reduction
from lowering.frontend.scalars import Integer, Whole, boolean, count, i32
from lowering.mlir_ir.operand_groups import BLOCK_ARGUMENT_GROUPS
from lowering.mlir_ir.types import Value
from lowering.rewrite.effects import ORIGINAL_ONLY
from lowering.rewrite.emitter import constant_value

Places: TypeAlias = Place | Iterable[Place]
Privates: TypeAlias = Places | Mapping[Any, Privatizer[Any] | None]
Reductions: TypeAlias = Mapping[Any, Reduction[Any] | str] | None

_WORKSHARING = ("omp.wsloop", "omp.single", "omp.sections", "omp.barrier")
_NOT_THE_WHOLE_TEAM = ("omp.loop_nest", "omp.single", "omp.section", "omp.masked", "omp.critical", "omp.task")
_SIZES_OF_A_LEAGUE = ("num_teams_upper", "thread_limit")
_PARENTS = {"omp.distribute": "omp.teams", "omp.section": "omp.sections"}
_SPELLINGS = {"omp.wsloop": "for_", "omp.loop_nest": "a shared loop"}


def places_in(given: Places) -> list[Place]:
    if isinstance(given, Place | ir.Value) or not isinstance(given, Iterable):
        return [checked_place(given)]
    return [checked_place(each) for each in given]


class Directive:
    """Collects clauses, and then makes the operation."""

    def __init__(self, b: Code, name: str) -> None:
        self._b, self._cursor = b, b._cursor
        self.name = name
        self.groups: dict[str, list[Value]] = {}
        self.attributes: dict[str, ir.Attribute] = {}
        self._rebound: dict[str, list[Place]] = {}
        self._named: set[Place] = set()

    def number(self, group: str, given: Whole | None, least: int = 1, type: type[Integer] = i32) -> Self:
        if given is not None:
            self.groups[group] = [value := count(self._cursor, given, type)]
            if (known := constant_value(value)) is not None and known < least:
                raise misuse(f"expected a number of at least {least}, not {known}")
            if known is None and group in _SIZES_OF_A_LEAGUE:  # libomp aborts on a negative one.
                e = self._cursor.emit
                self.groups[group] = [e.materialize(e.select(e.compare("slt", value, 0), 0, value))]
        return self

    def condition(self, group: str, given: Whole | None) -> Self:
        if given is not None:
            self.groups[group] = [boolean._accept(self._cursor, given)]
        return self

    def flag(self, name: str, is_set: bool) -> Self:
        return self.attribute(name, "unit") if is_set else self

    def attribute(self, name: str, text: str) -> Self:
        self.attributes[name] = self._cursor.types.attribute(text)
        return self

    def choice(self, name: str, kind: str, given: str | None, choices: Collection[str]) -> Self:
        if given is None:
            return self
        if not isinstance(given, str) or given not in choices:
            raise misuse(f"expected one of {', '.join(map(repr, choices))}, not {describe(given)}")
        return self.attribute(name, f"#omp<{kind} {given}>")

    def private(self, private: Privates, firstprivate: Privates) -> Self:
        names = []
        for given, is_first in ((private, False), (firstprivate, True)):
            for place in places_in(given):
                recipe = given[place] if isinstance(given, Mapping) else None
                names.append(
                    Recipes(self._b).privatizer(recipe, place._content(), isinstance(place, Array), is_first)
                )
                self._share("private_vars", place)
        return self._symbols("private_syms", names)

    def reduction(self, given: Reductions, clause: str = "reduction") -> Self:
        if not isinstance(given, Mapping | None):
            raise misuse(f"`{clause}` maps each variable to an operator, as in {{total: '+'}}")
        found = []
        for place, recipe in (given or {}).items():
            found.append(
                Recipes(self._b).reduction(recipe, checked_place(place)._content(), isinstance(place, Array))
            )
            if isinstance(place, Array) and clause != "reduction":
                raise misuse(f"`{clause}` takes variables and records; an array needs `reduction`")
            self._share(f"{clause}_vars", place)
        if found:
            self.attribute(
                f"{clause}_byref", f"array<i1: {', '.join(str(flag).lower() for _, flag in found)}>"
            )
        return self._symbols(f"{clause}_syms", [name for name, _ in found])

    def depend(self, reads: Places, writes: Places) -> Self:
        items = [(p, "in") for p in places_in(reads)] + [(p, "inout") for p in places_in(writes)]
        if items:
            self.groups["depend_vars"] = [place._address(self._cursor) for place, _ in items]
            kinds = ", ".join(f"#omp<clause_task_depend(taskdepend{kind})>" for _, kind in items)
            self.attribute("depend_kinds", f"[{kinds}]")
        return self

    def create(self, regions: int = 0) -> ir.Operation:
        self._check_nesting()
        return self._cursor.directive(self.name, self.groups, self.attributes, regions=regions)

    @contextmanager
    def region(
        self, *extra: ir.Type, end: str | None = "omp.terminator", binds: bool = True
    ) -> Iterator[list[Value]]:
        """Opens the body, in which the places of the clauses are their private copies."""
        cursor = self._cursor
        self.op = self.create(regions=1)
        places = [place for group in BLOCK_ARGUMENT_GROUPS for place in self._rebound.get(group, ())]
        originals = [place._pointer for place in places]
        types = *[cursor.types.ptr] * len(places), *extra
        with cursor.inside(self.op.regions[0], *types, has_storage=binds) as arguments:
            cursor.constructs.append(self.name)
            try:
                self._copies = dict(zip(places, arguments, strict=False))
                if binds:
                    self.bind()
                yield arguments[len(places) :]
                if end:
                    cursor.emit.create(end)
            finally:
                cursor.constructs.pop()
                for place, original in zip(places, originals, strict=True):
                    place._pointer = original

    def bind(self) -> None:
        """A loop wrapper can hold nothing but its loop, so it leaves this until that is open."""
        for place, copy in self._copies.items():
            place._move_to(self._cursor.emit.load(copy, copy.type) if isinstance(place, Array) else copy)

    def reduce_copies_of(self, outer: Self) -> Self:
        """For a wrapper directly inside `outer`, with the same reductions."""
        if places := outer._rebound.get("reduction_vars"):
            self._rebound["reduction_vars"] = places
            self.groups["reduction_vars"] = [outer._copies[place] for place in places]
            self.attributes |= {
                name: outer.attributes[name] for name in ("reduction_syms", "reduction_byref")
            }
        return self

    def standing_for(self, outer: Self) -> Self:
        """For a `section`, whose region repeats the arguments of its `sections`."""
        self._rebound = outer._rebound
        return self

    def _share(self, group: str, place: Place) -> None:
        if place in self._named:
            raise misuse("a variable can be in only one data-sharing clause of a construct")
        self._named.add(place)
        address = place._address(self._cursor)
        if isinstance(place, Array):
            data, record = address, self._b.variable(Recipes.descriptor(place.element))
            record.size, address = place.size, record._address()
            note = {ORIGINAL_ONLY: self._cursor.types.attribute("unit")} if group == "private_vars" else {}
            self._cursor.emit.create("llvm.store", (data, address), (), note)
        self.groups.setdefault(group, []).append(address)
        self._rebound.setdefault(group, []).append(place)

    def _symbols(self, name: str, symbols: list[str]) -> Self:
        if symbols:
            self.attributes[name] = ir.ArrayAttr.get([ir.FlatSymbolRefAttr.get(each) for each in symbols])
        return self

    def _check_nesting(self) -> None:
        """OpenMP's rules, which MLIR does not verify; code that breaks them hangs or skips work."""
        around = [
            name for name in self._cursor.constructs if name not in ("omp.taskgroup", "omp.target_data")
        ]
        parent, is_composite = "".join(around[-1:]), "omp.composite" in self.attributes
        if is_composite and self.name == "omp.distribute" and parent == "omp.parallel":
            parent = "".join(around[-2:-1])
        if self.name in _PARENTS and parent != _PARENTS[self.name]:
            raise misuse(f"{_spelled(self.name)} must be directly inside {_spelled(_PARENTS[self.name])}")
        is_for_one = self.name in _WORKSHARING and parent in _NOT_THE_WHOLE_TEAM
        is_misplaced_teams = self.name == "omp.teams" and parent not in ("", "omp.target")
        is_offloading = self.name.startswith("omp.target") and "omp.target" in around
        if is_for_one or is_misplaced_teams or is_offloading:
            outer = "omp.target" if is_offloading else parent
            raise misuse(f"OpenMP does not allow {_spelled(self.name)} inside {_spelled(outer)}")


def _spelled(name: str) -> str:
    word = _SPELLINGS.get(name, name.removeprefix("omp."))
    return word if " " in word else f"`{word}`"
