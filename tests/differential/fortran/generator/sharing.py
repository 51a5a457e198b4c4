"""Data-sharing clauses, and what they let a construct's body do."""

from dataclasses import replace

from tests.differential.fortran.data import Variable
from tests.differential.fortran.generator import variables
from tests.differential.fortran.generator.places import intrinsic_part
from tests.differential.fortran.generator.scope import Sum
from tests.differential.fortran.tree import Group, Line


def _operators(of):
    match of.kind:
        case "integer":
            return ("+", "+", "+", "*") * (of.size >= 4) + ("max", "min", "iand", "ior", "ieor")
        case "real":
            return "+", "+", "+", "*", "max", "min"
        case "complex":
            return ("+",)
    return ".and.", ".or.", ".eqv.", ".neqv."


def is_copyable(place):
    return place.is_whole and place.storage in ("", "allocatable") and not place.variable.is_threadprivate


def _may_be_atomic(place):
    return place.type.is_numeric_or_logical and (place.axes or place.storage != "allocatable")


def _copy_of(place):
    return replace(place.variable, home="copy", is_always_mapped=False).whole()


class Sharing:
    """Gives a construct its clauses, one kind at a time.

    `pool` is what the construct may write and no clause has taken yet. `scope` grows into that of the body.
    """

    def __init__(self, scope, construct, pool, *, binds=False):
        self.construct, self.pool, self.prologue = construct, scope.dice.shuffled(pool), []
        self.scope = scope.inside(construct, owns=(), team=())
        self._outer, self._dice, self._binds, self._saved = scope, scope.dice, binds, []

    def _may_list(self, place):
        """A worksharing construct copies from and to shared variables only."""
        is_class = place.variable.spelled_type.startswith("class")  # Flang refuses it in some clauses.
        is_shared = place.variable.name in self._outer.shared
        return is_copyable(place) and not is_class and (is_shared or not self._binds)

    def _list(self, clause, place):
        self.construct.add(clause, place.variable)
        self.scope = self.scope.but(shared=self.scope.shared - {place.variable.name})
        return _copy_of(place)

    def _take(self, accepts, probability):
        found = next(filter(accepts, self.pool), None)
        if found and self._dice.chance(probability):
            self.pool.remove(found)
            return found
        return None

    def pass_on_sums(self, clause, guards):
        """For a construct with several threads or lanes, which cannot all use one thread's copy."""
        sums = []
        for total in self.scope.sums:
            if total.guard:
                sums += [total] * bool(guards)
            elif clause and self._may_list(total.place):
                sums.append(replace(total, place=self._list(f"{clause}({total.operator}:", total.place)))
            elif guards and not self._binds and _may_be_atomic(total.place):
                sums.append(replace(total, guard="atomic"))
        self.scope = self.scope.but(sums=sums)

    def add_sums(self, clause, guards, probability=0.45):
        def is_reducible(place):
            has_operator = place.type.is_numeric_or_logical and (
                clause == "reduction" or place.type.size >= 4
            )
            return clause and has_operator and self._may_list(place)

        sums = list(self.scope.sums)
        while place := self._take(is_reducible, probability):
            # Flang refuses a named operator in a task reduction.
            operators = [o for o in _operators(place.type) if clause == "reduction" or not o.isalpha()]
            operator = self._dice.choice(operators)
            sums.append(Sum(self._list(f"{clause}({operator}:", place), operator))
            probability /= 2
        if guards and (place := self._take(bool, probability / 2)):
            place = intrinsic_part(self._dice, place)
            if _may_be_atomic(place):
                guard = self._dice.choice(guards).replace("NAME", self.scope.name("lock@_"))
                sums.append(Sum(place, self._dice.choice(_operators(place.type)), guard))
        self.scope = self.scope.but(sums=sums)

    def add_lastprivate(self):
        if place := self._take(lambda p: self._may_list(p) and not p.type.is_deep, 0.2):
            self._define(self._list("lastprivate", place))

    def add_linear(self):
        """Gives the statements that must end the body."""

        def is_counter(place):
            is_wide = place.type.kind == "integer" and place.type.size >= 4
            return self._may_list(place) and is_wide and not place.axes and not place.storage

        if not (place := self._take(is_counter, 0.4)):
            return []
        step, name = self._dice.randint(1, 3), place.variable.name
        self.construct.add("linear", place.variable, f"{name}:{step}")
        reads = *self.scope.reads, replace(place.variable, home="copy", attributes=("intent(in)",)).whole()
        self.scope = self.scope.but(reads=reads, shared=self.scope.shared - {name})
        return [Line(f"{name} = {name}+{step}", True, name)]

    def read_rest(self):
        self.scope, self.pool = self.scope.but(reads=(*self.scope.reads, *self.pool)), []

    def add_copies(self, *, runs_once, has_firstprivate=True):
        """Makes private copies of what the body could only read. If it `runs_once`, it may change any."""
        listed = {clause.about for clause in self.construct.clauses}
        for place in self.scope.reads:
            if place.variable.name in listed or not self._may_list(place) or not self._dice.chance(0.35):
                continue
            is_writable = "intent(in)" not in place.variable.attributes
            is_first = self._dice.chance(0.7) or place.type.is_deep or not is_writable
            if is_first and not has_firstprivate:
                continue
            copy = self._list("firstprivate" if is_first else "private", place)
            self.scope = self.scope.but(reads=[p for p in self.scope.reads if p != place])
            if not is_first:
                self._define(copy)
            elif runs_once and is_writable:
                self.scope = self.scope.but(owns=(*self.scope.owns, copy))
            else:
                self.scope = self.scope.but(reads=(*self.scope.reads, copy))
                continue
            self._saved.append(place.variable)

    def _define(self, copy):
        # Not from `reads`: a later clause may make any of those private.
        self.prologue += variables.definition(self.scope.but(reads=()), copy)
        self.scope = self.scope.but(owns=(*self.scope.owns, copy))

    def finish(self):
        """The construct. Without OpenMP there are no copies, so the originals are put back after it."""
        before, after = [], []
        for variable in self._saved:
            keeper = Variable(self.scope.name("kept"), variable.type, variable.axes)
            self.scope.procedure.variables.append(keeper)
            before.append(Line(f"{keeper.name} = {variable.name}", True, variable.name, is_serial=True))
            restored = zip(variables.leaves(variable.whole()), variables.leaves(keeper.whole()), strict=True)
            after += [Line(f"{a} = {b}", True, variable.name, is_serial=True) for a, b in restored]
        return Group("", [*before, self.construct, *after]) if before else self.construct
