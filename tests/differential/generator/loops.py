"""Loop constructs, alone and in composites."""

from dataclasses import replace
from math import prod

from tests.differential import syntax as s
from tests.differential.generator import sequential, sharing
from tests.differential.generator.scope import Sum

NOT_IN_SIMD = ("simd", "parallel", "task", "critical", "target", "query", "transform")


class Nest:
    """The iterations of a loop nest. Bounds are small, or at the limits of their type."""

    def __init__(self, g, scope, *, is_tame=False):
        self.width, self.is_inclusive = g.pick((32, 64, 32, 8, 16, 64, 128, 24)), g.one_in(2)
        self.width = min(self.width, 64) if is_tame else self.width
        count = 1 if g.is_lean else g.pick((1, 1, 1, 2, 2, 3))
        self.trips = [
            g.pick((5, 2, 12, 7, 1, 0, 3, 24, 37) if count == 1 else (2, 3, 2, 4, 1, 0)) for _ in range(count)
        ]
        if not scope.has_room_for(prod(self.trips)):
            self.trips = [min(trips, 2) for trips in self.trips[:1]]
        self.dimensions = tuple(self._dimension(g, trips, is_tame) for trips in self.trips)
        self.count, self.position = prod(self.trips), s.flat_position(self.dimensions, self.trips)

    def _dimension(self, g, trips, is_tame):
        top, place = 2 ** (min(self.width, 64) - 1) - 1, 0 if is_tame else g.integer(0, 5)
        size = max(2 * top // (trips + 2), 1) if place == 5 else g.pick((1, 1, 2, 3))
        size, slack = min(size, top), g.integer(0, min(size, 3) - 1)
        reach = (trips - 1) * size + slack + (not self.is_inclusive) if trips else -slack - self.is_inclusive
        low = {3: top - max(reach, 0), 4: -top - 1 - min(reach, 0), 5: -top + 3}.get(place, place * 7 - 9)
        if g.one_in(3):
            return s.Dimension(g.name(), g.name(), low + reach, low, -size)
        return s.Dimension(g.name(), g.name(), low, low + reach, size)

    def enter(self, scope):
        indices = tuple(dimension.index for dimension in self.dimensions)
        return scope.but(values=scope.values + indices, runs=scope.runs * max(self.count, 1))

    def loop(self, g, wrappers, body, **options):
        options = {"collapse": len(self.trips), **options}
        return s.Loop(wrappers, self.dimensions, self.width, self.is_inclusive, g.one_in(3), body, **options)


def schedule(g):
    kind = g.pick(("", "static", "static", "dynamic", "guided", "auto", "runtime"))
    if not kind:
        return ()
    modifier = g.pick(("", "", ", monotonic", ", simd", ", nonmonotonic" * (kind in ("dynamic", "guided"))))
    if kind in ("auto", "runtime") or g.one_in(2):
        return (s.Clause(f"schedule({kind}{modifier})"),)
    width = g.pick((32, 64, 16))
    chunk = g.number(g.pick((1, 2, 3, 5, 100, 2 ** (width - 1) - 1)))
    return (s.Clause(f"schedule({kind} = {{}} : i{width}{modifier})", ((chunk, width),)),)


def _clauses(g, name):
    match name:
        case "wsloop":
            return schedule(g)
        case "simd":
            return g.some("simdlen(4)", "safelen(8)", s.Clause("if({})", ((s.Hidden(1), 1),)))
        case "distribute" if g.one_in(2):
            return s.Clause("dist_schedule_static", is_needed=True), *g.some(
                g.numeric("dist_schedule_chunk_size", (1, 2, 5, 100))
            )
    return ()


def _through(g, wrappers, reductions, scope):
    """Passes each reduction through the wrappers that need it: the first that can have it, and `simd`."""
    holders = [index for index, wrapper in enumerate(wrappers) if wrapper.name != "distribute"]
    if wrappers[0].name == "parallel":
        holders.pop(g.integer(0, 1))
    wrappers = list(wrappers)
    for position, index in enumerate(holders):
        if position:
            pairs = [sharing.reduction(g, Sum(item.copy, item.operator)) for item in reductions]
            scope = scope.without(*(item.copy for item in reductions))
            scope = scope.but(sums=scope.sums + tuple(total for _, total in pairs))
            reductions = tuple(item for item, _ in pairs)
        wrappers[index] = replace(wrappers[index], reductions=reductions)
    return wrappers, scope


def loop(g, outer, scope, wrappers, *, may_cancel=False, sums_from=None, make_body=None):
    """A loop whose iterations write what `outer` owns. `scope` is what else each of them may do.

    It accumulates into the variables of `sums_from`, if those differ from `outer`'s.
    """
    names = [wrapper.name for wrapper in wrappers]
    is_worksharing = names[0] == "wsloop"
    is_ordered = names == ["wsloop"] and not scope.is_doomed and g.one_in(5)
    nest = Nest(g, scope)
    scope = nest.enter(scope.inside("orphan", *NOT_IN_SIMD * (names[-1] in ("simd", "loop"))))
    wrappers = [replace(wrapper, clauses=wrapper.clauses + _clauses(g, wrapper.name)) for wrapper in wrappers]
    if names[-1] in ("simd", "loop"):
        scope = scope.but(sums=tuple(item for item in scope.sums if item.guard == "atomic"))
    has_group = not any(clause.text == "nogroup" for clause in wrappers[0].clauses)
    reductions, scope = sharing.accumulate(
        g, sums_from or outer, scope, reduces=names != ["distribute"] and has_group
    )
    wrappers, scope = _through(g, wrappers, reductions, scope)
    if names == ["wsloop"]:
        modifier, scope = sharing.with_task_modifier(g, reductions, scope)
        wrappers[0] = replace(wrappers[0], modifier=modifier)
    free = [variable for variable in outer.owned if variable in scope.readable]
    options, ending = {}, ()
    if (scalars := [v for v in free if v.size == 1]) and names[0] in ("wsloop", "simd") and g.one_in(3):
        original, copy = g.write(g.pick(scalars)), g.variable(1)
        options["linear"] = ((original, copy, g.pick((1, -3, 1000))),)
        scope = scope.without(original).reading(copy)
    elif free and is_worksharing and g.one_in(4):  # As a front end writes lastprivate.
        original = g.write(g.pick(free))
        private = s.Private(original, g.variable(original.size), "counted")
        wrappers[0] = replace(wrappers[0], privates=(private,), private_barrier=True)
        scope = scope.without(original).reading(private.copy)
        is_last = s.Binary("eq", nest.position, nest.count - 1)
        ending = (s.If(is_last, (s.Store(original, 0, s.Binary("add", s.Digest(private.copy), 5)),)),)
    in_order = ()
    if is_ordered:
        in_order = tuple(g.write(v) for v in free[:2] if v in scope.readable)
        scope = scope.without(*in_order)
        clauses = (c for c in wrappers[0].clauses if "nonmonotonic" not in c.text)
        wrappers[0] = replace(wrappers[0], clauses=(*clauses, s.Clause("ordered(0)", is_needed=True)))
    elif "linear" not in options:
        options["collapse"] = max(g.integer(1, len(nest.trips)), g.integer(1, len(nest.trips)))
        if g.one_in(5):
            options["tiles"] = tuple(g.integer(1, 4) for _ in range(options["collapse"]))
    views, scope = sharing.divide(g, free, scope, nest.position, nest.count)
    index = g.integer(0, len(wrappers) - 1)
    originals = [variable for variable in outer.readable if variable in scope.readable]
    privates, scope = sharing.privatize(g, originals, scope, keeps_state=False)
    if names[index] in ("simd", "loop"):  # They have no firstprivate.
        scope = scope.without(*(item.copy for item in privates if item.start is None))
        privates = tuple(item for item in privates if item.start is not None)
    wrappers[index] = replace(wrappers[index], privates=wrappers[index].privates + privates)
    body = [*views, *(make_body(g, scope) if make_body else sequential.block(g, scope, 1, 2))]
    if may_cancel and names == ["wsloop"] and not is_ordered and g.one_in(2 if scope.is_doomed else 10):
        body += (*sequential.cancel(g, scope.but(cancels="loop")), *sequential.effect(g, scope))
    if is_ordered:
        inner = scope.owning(*in_order).but("task")
        region = s.Construct(s.Directive("ordered.region"), sequential.block(g, inner, 1, 1))
        body.append(s.If(g.expression(scope, 1), (region,)) if g.one_in(3) else region)
    body += sequential.publish(g, scope, [item.copy for item in privates])
    return [nest.loop(g, tuple(wrappers), (*body, *ending), **options)]


def doacross(g, outer, scope, directive):
    """Each cell of a grid waits for the one before it in each dimension."""
    nest = Nest(g, scope, is_tame=True)
    grids = [variable for variable in outer.owned if variable.size >= nest.count]
    if not grids:
        return loop(g, outer, scope, [directive])
    grid, depth = g.write(g.pick(grids)), len(nest.trips)
    scope = nest.enter(scope.without(grid))

    def dependence(kind, indices):
        vector = f"depend_vec({', '.join(['{}'] * depth)} : {', '.join(['i64'] * depth)})"
        text = f"depend_type(depend{kind}) {vector} {{{{doacross_num_loops = {depth} : i64}}}}"
        return s.Standalone("ordered", (s.Clause(text, tuple((i, 64) for i in indices), True),), True)

    indices, body = [dimension.index for dimension in nest.dimensions], []
    for axis, dimension in enumerate(nest.dimensions):
        before = [*indices[:axis], s.Binary("sub", dimension.index, dimension.step), *indices[axis + 1 :]]
        neighbour = s.Load(grid, s.Binary("sub", nest.position, prod(nest.trips[axis + 1 :])))
        store = s.Store(grid, nest.position, s.Binary("add", neighbour, g.expression(scope, 1)))
        body += dependence("sink", before), s.If(s.Binary("ne", dimension.position, 0), (store,))
    clauses = (*directive.clauses, *(c for c in schedule(g) if "nonmonotonic" not in c.text))
    directive = replace(directive, clauses=(*clauses, s.Clause(f"ordered({depth})", is_needed=True)))
    return [nest.loop(g, (directive,), (*body, dependence("source", indices)), collapse=g.integer(1, depth))]


def scan(g, outer, scope, wrappers):
    if not outer.owned:
        return loop(g, outer, scope, wrappers)
    nest = Nest(g, scope)
    total = Sum(g.pick(outer.owned), replace(g.operator(), width=64))
    scope = nest.enter(scope.without(total.variable).inside("orphan", *NOT_IN_SIMD, sums=()))
    views, scope = sharing.divide(g, outer.owned, scope, nest.position, nest.count)
    scanning = []
    for wrapper in wrappers:
        item, total = sharing.reduction(g, total)
        scanning.append(replace(wrapper, reductions=(item,), modifier="inscan"))
    inputs = sequential.effect(g, scope.without(*scope.owned).but(sums=(total,)))
    uses = (*sequential.block(g, scope.reading(item.copy), 0, 1), *sequential.publish(g, scope, [item.copy]))
    kind = g.pick(("inclusive", "exclusive"))
    mark = s.Standalone("scan", (s.Clause(f"{kind}({{}} : !llvm.ptr)", (item.copy,), True),), True)
    body = (*inputs, mark, *views, *uses) if kind == "inclusive" else (*views, *uses, mark, *inputs)
    return [nest.loop(g, tuple(scanning), body)]


def simd(g, scope):
    make = scan if g.one_in(5) else loop
    return make(g, scope, scope.shared_out(), [s.Directive("simd")])
