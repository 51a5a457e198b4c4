"""Other ways to write what Flang 22's front end has not implemented."""

_HINT = "it is only a hint, and can be left out"
_SPELLINGS = {
    "DEPEND in TASKWAIT": "write an empty task with the same depend clauses and if(.false.)",
    "NOWAIT in TASKWAIT": "write an empty task with the same depend clauses",
    "OMPD_ordered": "write `ordered` on the loop without a number, and use an ordered block",
    "SIMD in ORDERED": "leave `simd` out, here and on the loop",
    "TASKLOOP SIMD": "write `taskloop` alone",
    "ATOMIC COMPARE": "write this and every other access of the variable in a `critical` construct",
    "DepobjConstruct": "write the dependences in the depend clauses that use the object",
    "modifier `task`": "write task_reduction on a taskgroup around the tasks",
    "IN_REDUCTION in TARGET": "write in_reduction on a task around the construct, and map the variable",
    "ALLOCATE in TARGET": "leave the clause out, for the default allocator",
    "OmpAllocateDirective": "use omp_alloc and c_f_pointer",
    "AllocatorsConstruct": "use omp_alloc and c_f_pointer",
    "Scope construct": "declare the private variables in a `block`, and write `barrier` after it",
    "UtilityConstruct": "leave `nothing` out, and write `error stop` for `error at(execution)`",
    "METADIRECTIVE": "write the directive that it would choose",
    "DeclareVariant": "call the variant by its name",
    "DispatchConstruct": "call the variant by its name",
    "iterator modifier": "list the items one by one",
    "stride cannot be specified": "point a pointer at the section, and name the pointer",
    "CONDITIONAL modifier": "find the last iteration that assigns with reduction(max:), and take its value",
    "lastprivate clause in constructs other": "store to a shared variable in the last iteration",
    "LASTPRIVATE in LOOP": "write `do` or `simd` in place of `loop`",
    "unsupported defaultmap": "name the variables in a firstprivate clause",
    "in FLUSH": "write `flush` alone, which is stronger",
    "in UNROLL": "write `unroll` alone",
    "without an initializer": "add one, such as initializer(omp_priv = 0)",
    "multiple types in declare reduction": "declare a reduction with its own name for each type",
    "polymorphic host associated copy": (
        "name the variable in a shared clause, or make the copy an allocatable with allocate(source=)"
    ),
    "AFFINITY in TASK": _HINT,
    "OpenMP ASSUME": _HINT,
    "DeclareSimd": _HINT,
}


def other_spelling(feature: str) -> str | None:
    """`feature` is what Flang says of it."""
    return next((advice for words, advice in _SPELLINGS.items() if words.lower() in feature.lower()), None)
