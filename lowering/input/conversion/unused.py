"""Items of clauses that can have no effect, which a producer may leave without their recipes."""

from collections.abc import Mapping, Sequence

from mlir import ir

from lowering.mlir_ir.nodes import Op, is_used

_RECIPES = {
    "private_vars": ("private_syms", "private_maps"),
    **{
        f"{kind}_vars": (f"{kind}_syms", f"{kind}_byref")
        for kind in ("reduction", "in_reduction", "task_reduction")
    },
}


def drop_unused(directives: Sequence[Op]) -> list[Op]:
    """Gives the directives that are left."""
    recipes = {op.symbol_name: op for op in directives if op.name in ("omp.private", "omp.declare_reduction")}
    for op in directives:
        for group in _RECIPES.keys() & op.groups.keys() if op.name != "omp.sections" else ():
            if not any(map(is_used, op.arguments(group))) and not _has_recipes(op, group, recipes):
                _drop(op, group)
    left = []
    for op in reversed(directives):
        if op.name in ("omp.map.info", "omp.map.bounds") and not is_used(op.result):
            op.erase()
        else:
            left.append(op)
    return left[::-1]


def _has_recipes(op: Op, group: str, recipes: Mapping[str, Op]) -> bool:
    names = op.symbols(_RECIPES[group][0])
    if len(names) != len(op.positions(group)) or not recipes.keys() >= set(names):
        return False
    if group == "private_vars":
        return True
    by_address = (
        recipes[name] for name, flag in zip(names, op.items(_RECIPES[group][1]), strict=False) if flag
    )
    has_tasks = op.name == "omp.teams" and op.enum("reduction_mod") == "task"
    return not (
        has_tasks or any(isinstance(each.type("type"), ir.IntegerType | ir.FloatType) for each in by_address)
    )


def _drop(op: Op, group: str) -> None:
    for _ in op.positions(group):
        op.region.entry.erase_argument(op.first_argument(group))
    op.set_group(group, [])
    op.remove_attributes(*_RECIPES[group], *["reduction_mod"] * (group == "reduction_vars"))
