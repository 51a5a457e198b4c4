"""From keyword arguments to the operands, attributes and region of one `omp` operation."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self, TypeAlias

from mlir import ir

from lowering.frontend.arrays import Array, Strided
from lowering.frontend.code import Code
from lowering.frontend.control import spelled
from lowering.frontend.errors import describe, misuse
from lowering.frontend.exits import Cleanup
from lowering.frontend.integers import Integer, i32, i64
from lowering.frontend.memory import checked_place
from lowering.frontend.numeric import count
from lowering.frontend.places import Place, Variable
from lowering.frontend.recipes import Privatizer, Recipes, Reduction
from lowering.frontend.scalars import Whole, boolean
from lowering.mlir_ir.operand_groups import BLOCK_ARGUMENT_GROUPS
from lowering.mlir_ir.types import Value
from lowering.rewrite.effects import ORIGINAL_ONLY
from lowering.rewrite.emitter import constant_value

Places: TypeAlias = Place | Iterable[Place]
Privates: TypeAlias = Places | Mapping[Any, Privatizer[Any] | None]
Reductions: TypeAlias = Mapping[Any, Reduction[Any] | str] | None
Steps: TypeAlias = Mapping[Any, Whole] | None

_TWICE = "a variable can be in only one data-sharing clause of a construct"
_WORKSHARING = ("omp.wsloop", "omp.single", "omp.sections", "omp.barrier")
_NOT_THE_WHOLE_TEAM = (
    "omp.loop_nest",
    "omp.single",
    "omp.section",
    "omp.masked",
    "omp.critical",
    "omp.task",
    "omp.ordered.region",
    "finally_",
)
_SIZES_OF_A_LEAGUE = ("num_teams_upper", "thread_limit")
_PARENTS = {"omp.distribute": "omp.teams", "omp.section": "omp.sections"}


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
        self._lasting: list[tuple[Place, Place]] = []
        """Each lastprivate's original, and the place that stands for its copies."""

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

    def last(self, lastprivate: Places, private: Privates, firstprivate: Privates) -> Self:
        """Like `private`. `copy_out` gives the originals their last values."""
        places, first = places_in(lastprivate), set(places_in(firstprivate))
        self._lasting = [(place._alias(), place) for place in places]
        if not first.isdisjoint(places):
            if self.name in ("omp.distribute", "omp.parallel"):
                raise misuse("a loop of several teams cannot have a variable that is both first and last")
            self.flag("private_needs_barrier", self.name != "omp.taskloop")
        given = private if isinstance(private, Mapping) else dict.fromkeys(places_in(private))
        if not set(given).isdisjoint(places):
            raise misuse(_TWICE)
        return self.private({**given, **{each: None for each in places if each not in first}}, firstprivate)

    def copy_out(self, is_last: Callable[[], Whole]) -> None:
        """However the innermost block ends."""

        def copy() -> None:
            with self._b.if_(is_last()):
                for original, own in self._lasting:
                    self._b.copy(original, own)

        if self._lasting:
            self._cursor.scopes[-1].cleanups.append(Cleanup(copy))

    def linear(self, given: Steps) -> Self:
        if not isinstance(given, Mapping | None):
            raise misuse("`linear` maps each variable to its step, as in {position: 2}")
        types = []
        for place, step in (given or {}).items():
            if not (isinstance(place, Variable) and issubclass(place.element, Integer)):
                raise misuse(f"a linear variable holds an integer, unlike {describe(place)}")
            self._name(place)
            self.groups.setdefault("linear_vars", []).append(place._address(self._cursor))
            self.groups.setdefault("linear_step_vars", []).append(self._narrow(step))
            types.append(place.element._spelling)
        return self.attribute("linear_var_types", f"[{', '.join(types)}]") if types else self

    def _narrow(self, step: Whole) -> Value:
        cursor, narrow = self._cursor, count(self._cursor, step, i32)
        if isinstance(step, ir.Value) and step.type != narrow.type:
            fits = i64(count(cursor, step), cursor) == i64(i32(narrow, cursor))
            cursor.require(fits, OverflowError, "a linear step must fit in 32 bits")
        return narrow

    def copyprivate(self, given: Places) -> Self:
        names = []
        for place in places_in(given):
            self._name(place, may_be_threadprivate=True)
            self.groups.setdefault("copyprivate_vars", []).append(self._one_address(place, {}))
            names.append(Recipes(self._b).copier(place._content(), isinstance(place, Array)))
        return self._symbols("copyprivate_syms", names)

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
                    cursor.end(end)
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
                key: each for key, each in outer.attributes.items() if key.startswith("reduction_")
            }
        return self

    def standing_for(self, outer: Self) -> Self:
        """For a `section`, whose region repeats the arguments of its `sections`."""
        self._rebound, self._lasting = outer._rebound, outer._lasting
        return self

    def _name(self, place: Place, *, may_be_threadprivate: bool = False) -> None:
        if place in self._named:
            raise misuse(_TWICE)
        if isinstance(place, Strided):
            raise misuse("only a contiguous array can be in a data-sharing clause")
        if place._own_copy and not may_be_threadprivate:
            raise misuse("a threadprivate variable can be only in `copyin` and `copyprivate`")
        self._named.add(place)

    def _share(self, group: str, place: Place) -> None:
        self._name(place)
        note = {ORIGINAL_ONLY: self._cursor.types.attribute("unit")} if group == "private_vars" else {}
        self.groups.setdefault(group, []).append(self._one_address(place, note))
        self._rebound.setdefault(group, []).append(place)

    def _one_address(self, place: Place, note: dict[str, ir.Attribute]) -> Value:
        """For an array, that of a record of its address and its size."""
        address = place._address(self._cursor)
        if not isinstance(place, Array):
            return address
        record = self._b.variable(Recipes.descriptor(place.element))
        record.size = place.size
        self._cursor.emit.create("llvm.store", (address, record._address()), (), note)
        return record._address()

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
            raise misuse(f"{spelled(self.name)} must be directly inside {spelled(_PARENTS[self.name])}")
        is_for_one = self.name in _WORKSHARING and parent in _NOT_THE_WHOLE_TEAM
        is_misplaced_teams = self.name == "omp.teams" and parent not in ("", "omp.target")
        is_offloading = self.name.startswith("omp.target") and "omp.target" in around
        if is_for_one or is_misplaced_teams or is_offloading:
            outer = "omp.target" if is_offloading else parent
            raise misuse(f"OpenMP does not allow {spelled(self.name)} inside {spelled(outer)}")
