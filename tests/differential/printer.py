"""A program as MLIR.

`@program(ptr)` stores the result there, followed by the host's ledger and the device's.
"""

from contextlib import ExitStack
from dataclasses import replace

from tests.differential import recipes
from tests.differential import syntax as s
from tests.differential.writer import PTR, Frame, Writer

_OWN_STACK = ("parallel", "teams", "task")
_NUMBERING = {
    "threads": ("omp_get_thread_num", "omp_get_num_threads"),
    "teams": ("omp_get_team_num", "omp_get_num_teams"),
}


def to_mlir(program):
    return _Printer().program(program)


def _type(variable):
    return "i64" if variable.size == 1 else f"!llvm.array<{variable.size} x i64>"


def _bindings(keyword, entries, prefix=""):
    types = ", ".join([PTR] * len(entries))
    return [f"{keyword}({prefix}{', '.join(entries)} : {types})"] if entries else []


class _Printer(Writer):
    def program(self, program):
        with self.region(f"llvm.func @program(%results: {PTR})", holds_allocas=True):
            self.need("ledger")
            ledger = s.Variable(-1, len(recipes.LEDGER))
            self.bind(ledger, self.define(f"llvm.mlir.addressof @ledger : {PTR}"))
            for variable, storage in program.variables:
                self.create(variable, storage, variable.number)
            self.block(program.body)
            position = 0
            for variable in (*(variable for variable, _ in program.variables), ledger, None):
                if variable is None:
                    self.move("target_update", [variable := ledger], "from")
                operands = (
                    self.offset("%results", position),
                    self.name(variable),
                    self.value(8 * variable.size),
                )
                copy = f'"llvm.intr.memcpy"({", ".join(operands)}) <{{isVolatile = false}}>'
                self.line(f"{copy} : ({PTR}, {PTR}, i64) -> ()")
                position += variable.size
            self.line("llvm.return")
        return "\n".join([*self.symbols.values(), *self.lines, ""])

    def create(self, variable, storage, start):
        if storage == "stack":
            self.bind(variable, self.alloca(_type(variable)))
        elif storage == "heap":
            self.bind(variable, self.call("malloc", [self.value(8 * variable.size)], f"(i64) -> {PTR}"))
        else:
            name = self.globals[variable] = self.fresh("global")
            value = "0 : i64" if variable.size == 1 else f"dense<0> : tensor<{variable.size}xi64>"
            head = f"llvm.mlir.global internal @{name}({value})"
            self.symbols[name] = f"{head} {{{recipes.ON_DEVICE}}} : {_type(variable)}"
            self.bind(variable, self.define(f"llvm.mlir.addressof @{name} : {PTR}"))
        self.fill(variable, start)

    def block(self, body):
        for statement in body:
            getattr(self, f"print_{type(statement).__name__}")(statement)

    def print_Store(self, store):
        address, value = self.cell(store.variable, store.index), store.value
        if store.mixes:
            value = s.Binary("add", s.Binary("mul", self.load(address), 3), value)
        self.store(self.value(value), address)

    def print_Update(self, update):
        address, type = self.cell(update.variable, update.index), f"i{update.operator.width}"
        value = self.value(update.value, update.operator.width)
        if update.guard == "atomic":
            self.atomic_update(address, update.operator, value, f"memory_order({update.order}) ")
            return
        with ExitStack() as guard:
            if update.guard:
                self.need("lock")
                guard.enter_context(self.region("omp.critical" + "(@lock)" * (update.guard == "lock")))
                guard.callback(self.line, "omp.terminator")
            new = self.define(recipes.arithmetic(update.operator.name, self.load(address, type), value, type))
            self.store(new, address, type)

    def atomic_update(self, address, operator, value, clauses=""):
        old, type = self.fresh(), f"i{operator.width}"
        with self.region(f"omp.atomic.update {clauses}{address} : {PTR}"):
            self.line(f"^bb0({old}: {type}):")
            self.line(
                f"omp.yield({self.define(recipes.arithmetic(operator.name, old, value, type))} : {type})"
            )

    def print_Capture(self, capture):
        address, into = self.address(capture.variable), self.address(capture.into)
        value, read = self.value(capture.value), f"omp.atomic.read {into} = {address} : {PTR}, {PTR}, i64"
        with self.region("omp.atomic.capture"):
            self.lines += [read] * capture.takes_old
            self.atomic_update(address, capture.operator, value)
            self.lines += [read] * (not capture.takes_old)

    def print_Let(self, let):
        self.bind(let.name, self.value(let.value))

    def print_Local(self, local):
        self.create(local.variable, local.storage, local.start)
        self.block(local.body)
        if local.storage == "heap":
            self.call("free", [self.name(local.variable)], f"({PTR}) -> ()")

    def print_View(self, view):
        address = self.address(view.variable)
        if view.condition is not None:
            operands = self.value(view.condition, 1), address, self.address(view.otherwise)
            address = self.define(f"llvm.select {', '.join(operands)} : i1, {PTR}")
        address = self.bind(view.view, self.offset(address, view.offset))
        if view.kept_in:
            slot = self.slots[view.view] = s.Variable(-2 - view.view.number, 1)
            self.create(slot, view.kept_in, 0)
            self.store(address, self.address(slot), PTR)

    def print_If(self, branch):
        otherwise = (lambda: self.block(branch.otherwise)) if branch.otherwise else None
        self.branch(self.value(branch.condition, 1), lambda: self.block(branch.body), otherwise)

    def print_Repeat(self, repeat):
        start, step = map(self.ask, _NUMBERING[repeat.shared_by]) if repeat.shared_by else (0, 1)
        with self.counting(start, repeat.count, step) as index:
            self.bind(repeat.index, index)
            self.block(repeat.body)

    def print_OnOne(self, branch):
        number, count = _NUMBERING[branch.among]
        chosen = 0 if branch.is_first else s.Binary("sub", self.ask(count), 1)
        self.branch(self.compare("eq", self.ask(number), chosen), lambda: self.block(branch.body))

    def print_Call(self, call):
        name, frame = self.fresh("function"), Frame(self.frame)
        with self.apart(frame) as lines:
            self.block(call.body)
            self.line("llvm.return")
        types = [PTR if isinstance(item, s.Variable) else "i64" for item, _ in frame.captures]
        parameters = (f"{frame.names[item]}: {t}" for (item, _), t in zip(frame.captures, types, strict=True))
        with self.apart() as function:
            self.enclose(f"llvm.func internal @{name}({', '.join(parameters)})", lines)
        self.symbols[name] = "\n".join(function)
        callee = self.define(f"llvm.mlir.addressof @{name} : {PTR}") if call.is_indirect else f"@{name}"
        arguments = ", ".join(outer for _, outer in frame.captures)
        self.line(
            f"llvm.call {callee}({arguments}) : {f'{PTR}, ' * call.is_indirect}({', '.join(types)}) -> ()"
        )

    def print_Standalone(self, standalone):
        self.line(" ".join([f"omp.{standalone.name}", *map(self.clause, standalone.clauses)]))

    def clause(self, clause, *, on_host=False):
        if clause.text.startswith("copyprivate"):
            name = f"assign{(size := clause.operands[0].size)}"
            self.symbols[name] = recipes.assignment(name, size)
            return clause.text.format(self.name(clause.operands[0]), name)
        number = self.host_value if on_host else self.value
        return clause.text.format(
            *(self.name(x) if isinstance(x, s.Variable) else number(*x) for x in clause.operands)
        )

    def host_value(self, expression, width):
        if self.frame.host_values is None:
            return self.value(expression, width)
        self.frame.host_values.append((name := self.fresh("%host"), expression, width))
        return name

    def head(self, directive, before=()):
        words = [f"omp.{directive.name}", *before]
        words += (self.clause(clause, on_host=directive.name == "teams") for clause in directive.clauses)
        reductions = {"in_reduction": [], "reduction": [], "task_reduction": []}
        for item in directive.reductions:
            name = f"{item.operator.name}{item.operator.width}_{item.recipe}{item.copy.size}"
            self.symbols[name] = recipes.reducer(name, item.copy.size, item.operator, item.recipe)
            by_reference = "byref " * self.is_counted(item)
            reductions[item.clause].append(f"{by_reference}@{name} {self.binding(item)}")
        privates = []
        for item in directive.privates:
            name = f"{'first' * (item.start is None)}private_{item.recipe}{item.copy.size}"
            self.symbols[name] = recipes.privatizer(name, item.copy.size, item.recipe, item.start is None)
            self.is_counted(item)
            privates.append(f"@{name} {self.binding(item)}")
        words += _bindings("in_reduction", reductions.pop("in_reduction")) + _bindings("private", privates)
        words += ["private_barrier"] * (directive.private_barrier and bool(privates))
        for keyword, entries in reductions.items():
            words += _bindings(keyword, entries, f"mod: {directive.modifier}, " * bool(directive.modifier))
        return " ".join(words)

    def binding(self, item):
        return f"{self.name(item.original)} -> {self.bind(item.copy)}"

    def is_counted(self, item):
        if is_counted := item.recipe in ("counted", "heap"):
            self.need(*recipes.FOR_COUNTING)
        return is_counted

    def start_privates(self, directive):
        for item in directive.privates:
            if self.is_counted(item):
                arguments = self.name(item.copy), self.value(item.copy.size), self.value(recipes.READY)
                self.call("expect", arguments, f"({PTR}, i64, i64) -> ()")
            if item.start is not None:
                self.fill(item.copy, item.start)

    def print_Construct(self, construct):
        directive = construct.directive
        with self.region(self.head(directive), holds_allocas=directive.name in _OWN_STACK):
            self.start_privates(directive)
            self.block(construct.body)
            self.line("omp.terminator")

    def print_Sections(self, sections):
        directive = sections.directive
        with self.region(self.head(directive)):
            for section in sections.body:
                with self.region("omp.section"):
                    copies = [self.bind(item.copy) for item in (*directive.privates, *directive.reductions)]
                    self.line(f"^bb0({', '.join(f'{copy}: {PTR}' for copy in copies)}):")
                    self.start_privates(directive)
                    self.block(section.body)
                    self.line("omp.terminator")
            self.line("omp.terminator")

    def print_Loop(self, loop):
        known = s.Hidden if loop.hides_bounds and loop.width <= 64 else int
        lower, upper, step = (
            ", ".join(
                self.value(known(getattr(dimension, part)), loop.width) for dimension in loop.dimensions
            )
            for part in ("lower", "upper", "step")
        )
        steps = [f"{self.name(x)} = {self.value(step, 32)} : {PTR}" for x, _, step in loop.linear]
        with self.apart(holds_allocas=False) as operands:  # Nothing may stand between wrappers.
            heads = [self.head(wrapper) for wrapper in loop.wrappers[:-1]]
            heads.append(self.head(loop.wrappers[-1], [f"linear({', '.join(steps)})"] * bool(steps)))
        self.lines += operands
        for original, copy, _ in loop.linear:
            self.bind(copy, self.name(original))
        with ExitStack() as regions:
            for wrapper, head in zip(loop.wrappers, heads, strict=True):
                attributes = ["omp.composite"] * (len(heads) > 1)
                if steps and wrapper is loop.wrappers[-1]:
                    attributes.append(f"linear_var_types = [{', '.join(['i64'] * len(steps))}]")
                regions.enter_context(self.region(head, f"{{{', '.join(attributes)}}}" * bool(attributes)))
                if wrapper.name == "parallel":
                    regions.callback(self.line, "omp.terminator")
            indices = [self.fresh() for _ in loop.dimensions]
            nest = f"omp.loop_nest ({', '.join(indices)}) : i{loop.width} = ({lower}) to ({upper})"
            nest += f"{' inclusive' * loop.is_inclusive} step ({step})"
            nest += f" collapse({loop.collapse})" * (loop.collapse > 1)
            nest += f" tiles({', '.join(map(str, loop.tiles))})" * bool(loop.tiles)
            with self.region(nest, holds_allocas=True):
                self.iteration(loop, indices)

    def iteration(self, loop, indices):
        for dimension, index in zip(loop.dimensions, indices, strict=True):
            index = self.bind(dimension.index, self.resize(index, loop.width, 64))
            distance = (index, dimension.lower) if dimension.step > 0 else (dimension.lower, index)
            position = s.Binary("udiv", s.Binary("sub", *distance), abs(dimension.step))
            self.bind(dimension.position, self.value(position))
        for wrapper in loop.wrappers:
            self.start_privates(wrapper)
        self.block(loop.body)
        self.block(s.Update(copy, 0, s.Operator("add"), step) for _, copy, step in loop.linear)
        self.line("omp.yield")

    def print_CanonicalLoop(self, loop):
        count, handle, index = self.value(loop.count, 32), self.define("omp.new_cli"), self.fresh()
        with self.region(f"omp.canonical_loop({handle}) {index} : i32 in range({count})"):
            self.bind(loop.index, self.resize(index, 32, 64))
            self.block(loop.body)
            self.line("omp.terminator")
        if loop.tile:
            tiles, inner, size = (
                self.define("omp.new_cli"),
                self.define("omp.new_cli"),
                self.value(loop.tile, 32),
            )
            self.line(f"omp.tile ({tiles}, {inner}) <- ({handle}) sizes({size} : i32)")
            handle = inner
        if loop.unrolls:
            self.line(f"omp.unroll_heuristic({handle})")

    def map_info(self, variable, kinds, capture="ByRef"):
        pointer = f"var_ptr({self.name(variable)} : {PTR}, {_type(variable)})"
        return self.define(f"omp.map.info {pointer} map_clauses({kinds}) capture({capture}) -> {PTR}")

    def map_entries(self, variables, kinds):
        return _bindings("map_entries", [self.map_info(variable, kinds) for variable in variables])[0]

    def move(self, directive, variables, kinds):
        self.line(f"omp.{directive} {self.map_entries(variables, kinds)}")

    def print_Target(self, target):
        directive, frame = target.directive, Frame(self.frame)
        frame.host_values = [] if target.evaluates_on_host else None
        head = self.head(replace(directive, privates=()))
        privates = self.head(s.Directive("target", privates=directive.privates)).removeprefix("omp.target")
        frame.names |= {item.copy: self.name(item.copy) for item in directive.privates}
        slots, self.slots = self.slots, {}  # They hold the host's addresses.
        with self.apart(frame) as lines:
            self.start_privates(directive)
            self.block(target.body)
            self.line("omp.terminator")
        self.slots = slots
        if values := frame.host_values:
            entries = ", ".join(f"{self.value(value, width)} -> {name}" for name, value, width in values)
            head += f" host_eval({entries} : {', '.join(f'i{width}' for _, _, width in values)})"
        entries = []
        for variable, _ in frame.captures:
            kinds = "always, " * (variable in self.globals) + (
                "tofrom" if variable in target.written else "to"
            )
            how = ("implicit", "ByCopy") if variable in target.copied and "always" not in kinds else (kinds,)
            entries.append(f"{self.map_info(variable, *how)} -> {frame.names[variable]}")
        self.enclose(" ".join([head, *_bindings("map_entries", entries)]) + privates, lines)

    def print_Resident(self, resident):
        variables = resident.variables
        with ExitStack() as scope:
            if resident.is_structured:
                scope.enter_context(
                    self.region(f"omp.target_data {self.map_entries(variables, 'always, to')}")
                )
                scope.callback(self.line, "omp.terminator")
            else:
                self.move("target_enter_data", variables, "always, to")
                scope.callback(self.move, "target_exit_data", variables, "storage")
            for statement in resident.body:
                self.block([statement])
                self.move("target_update", variables, "from" if isinstance(statement, s.Target) else "to")
