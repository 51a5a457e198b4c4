"""Data-sharing clauses. Each function takes a scope, and gives it back with what the clause allows."""

from tests.differential import recipes
from tests.differential import syntax as s
from tests.differential.generator.scope import Sum


def privatize(g, originals, scope, *, keeps_state=True, kinds=recipes.PRIVATE_RECIPES):
    """Unless a copy `keeps_state`, several iterations use it, and none may see what another left in it."""
    if g.is_lean:
        originals, kinds = originals if g.one_in(3) else (), kinds[:1]
    items = []
    for original in dict.fromkeys(
        g.pick(originals) for _ in range(g.pick((0, 0, 1, 1, 2)) * bool(originals))
    ):
        copy, start = g.variable(original.size), None if g.integer(0, 2) < 2 else g.integer(0, 99)
        items.append(s.Private(g.read(original), copy, g.pick(kinds), start))
        scope = scope.owning(copy) if keeps_state or start is not None else scope.reading(copy)
    return tuple(items), scope


def reduction(g, total, clause="reduction"):
    """The clause's item for a `Sum`, and the `Sum` of its copy."""
    size = total.variable.size
    recipe = g.pick(recipes.REDUCTION_RECIPES if size == 1 else recipes.REDUCTION_RECIPES[2:])
    recipe = "value" if g.is_lean and size == 1 else recipe
    recipe = total.recipe if clause == "in_reduction" else recipe
    item = s.Reduction(g.write(total.variable), g.variable(size), total.operator, recipe, clause)
    return item, Sum(item.copy, total.operator, recipe=recipe)


def choose_sums(g, outer, most=2):
    """Variables of which `outer` has sole use, each with an operator to accumulate into it."""
    unguarded = [item for item in outer.sums if not item.guard]
    candidates = [*outer.owned, *unguarded, *unguarded]
    if g.is_lean:
        candidates, most = [c for c in candidates if isinstance(c, Sum) or c.size == 1], 1
    chosen = dict.fromkeys(g.pick(candidates) for _ in range(g.integer(0, most) * bool(candidates)))
    return [item if isinstance(item, Sum) else Sum(item, g.operator()) for item in chosen]


def accumulate(g, outer, scope, *, reduces=True):
    """Lets concurrent code in `scope` accumulate into variables of `outer`, by reduction or under a guard."""
    items, guards = [], ("atomic", *("atomic", "lock", "unnamed") * ("critical" not in scope.forbidden))
    for total in choose_sums(g, outer):
        scope = scope.without(total.variable)
        if reduces and g.integer(0, 2) < 2:
            item, total = reduction(g, total)
            items.append(item)
        else:
            total = Sum(g.write(total.variable), total.operator, g.pick(guards))
        scope = scope.but(sums=(*scope.sums, total))
    return tuple(items), scope


def with_task_modifier(g, reductions, scope):
    if not reductions or "task" in scope.forbidden or not g.one_in(4):
        return "", scope
    return "task", scope.but(
        joinable=tuple(Sum(item.copy, item.operator, recipe=item.recipe) for item in reductions)
    )


def divide(g, variables, scope, position, count):
    """Gives each of `count` concurrent pieces of work its own part of some of the variables."""
    views = []
    for variable in variables:
        if variable.size >= count and variable in scope.readable and g.integer(0, 3) < 3:
            size, turn = variable.size // max(count, 1), g.integer(0, 2)
            piece = s.Binary("urem", s.Binary("add", position, turn), max(count, 1)) if turn else position
            view = g.variable(size, g.write(variable))
            views.append(s.View(view, variable, s.Binary("mul", piece, size)))
            scope = scope.without(variable).owning(view)
    return views, scope
