"""A snapshot of one function: its reachable blocks, their order and dominance, and its calls."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.calls import Call, CallReader
from lowering.kernel_opt.lattice import post_order
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Block, Function, Instruction, Value

Edges = Mapping[Block, Sequence[Block]]

_PLAIN_TERMINATORS = (Opcode.RET, Opcode.BR, Opcode.SWITCH, Opcode.UNREACHABLE)
_WRAPPER_WIDTHS = (16, 32)


class Body:
    def __init__(self, function: Function, reader: CallReader) -> None:
        self.function = function
        self.successors = {block: block.successors for block in function.blocks}
        self.blocks = post_order([function.entry], lambda block: self.successors[block][::-1])[::-1]
        """In reverse post-order."""
        self.predecessors: dict[Block, list[Block]] = {block: [] for block in self.successors}
        for block, successors in self.successors.items():
            for successor in dict.fromkeys(successors):
                self.predecessors[successor].append(block)
        self.instructions = {block: block.instructions for block in self.blocks}
        self.calls = {i: reader.read(i) for own in self.instructions.values() for i in own if i.is_call}
        self.has_state_machine = any(call.role is Role.DISPATCH for call in self.calls.values())
        if self.has_state_machine:
            self._mark_dispatches()

    def __iter__(self) -> Iterator[Instruction]:
        for instructions in self.instructions.values():
            yield from instructions

    def with_role(self, *wanted: Role) -> list[Call]:
        return [call for call in self.calls.values() if call.role in wanted]

    def role(self, instruction: Value) -> Role | None:
        call = self.calls.get(instruction) if isinstance(instruction, Instruction) else None
        return call.role if call else None

    def reachable(self, starts: Sequence[Block]) -> list[Block]:
        return post_order(starts, self.successors.__getitem__)

    @cached_property
    def block_of(self) -> dict[Instruction, Block]:
        return {i: block for block, instructions in self.instructions.items() for i in instructions}

    @cached_property
    def irregular_jump(self) -> Instruction | None:
        """An `invoke`, an `indirectbr` or the like, if there is one."""
        ends = (instructions[-1] for instructions in self.instructions.values())
        return next((end for end in ends if end.opcode not in _PLAIN_TERMINATORS), None)

    @cached_property
    def returns(self) -> list[Block]:
        return [block for block in self.blocks if self.instructions[block][-1].opcode is Opcode.RET]

    @cached_property
    def dominators(self) -> "DominatorTree":
        return DominatorTree(self.blocks[:1], self.successors, self.predecessors)

    @cached_property
    def post_dominators(self) -> "DominatorTree":
        """Paths that never return are left out."""
        return DominatorTree(self.returns, self.predecessors, self.successors)

    def _mark_dispatches(self) -> None:
        for instruction, call in self.calls.items():
            widths = tuple(argument.type.width for argument in instruction.arguments)
            if call.role in (Role.DEFINED, Role.UNKNOWN) and widths == _WRAPPER_WIDTHS:
                self.calls[instruction] = Call(instruction, Role.DISPATCH, call.name)


class DominatorTree:
    """By the iterative algorithm of Cooper, Harvey and Kennedy. None stands above all the roots."""

    def __init__(self, roots: Sequence[Block], forward: Edges, backward: Edges) -> None:
        order = post_order(roots, forward.__getitem__)
        self._rank: dict[Block | None, int] = {block: index for index, block in enumerate(order)}
        self._rank[None] = len(order)
        self.parent: dict[Block, Block | None] = dict.fromkeys(roots)
        others = [block for block in reversed(order) if block not in self.parent]
        changed = True
        while changed:
            changed = False
            for block in others:
                parent = self.common([other for other in backward[block] if other in self.parent])
                if block not in self.parent or self.parent[block] is not parent:
                    self.parent[block], changed = parent, True

    def common(self, blocks: Sequence[Block]) -> Block | None:
        """The nearest block that dominates all of `blocks`."""
        found: Block | None = blocks[0]
        seen: set[Block | None] = set()
        for block in blocks[1:]:
            other: Block | None = block
            while found is not other and other not in seen:
                if self._rank[found] < self._rank[other]:
                    assert found is not None
                    seen.add(found)
                    found = self.parent[found]
                else:
                    assert other is not None
                    seen.add(other)
                    other = self.parent[other]
        return found


def is_private_address(pointer: Value) -> bool:
    """Whether it plainly points into the thread's own stack."""
    while (pointer := pointer.stripped).opcode is Opcode.GEP:
        pointer = pointer.operands[0]
    return pointer.opcode is Opcode.ALLOCA


def is_invisible(instruction: Instruction, body: Body) -> bool:
    """Whether it plainly touches nothing that another thread can see."""
    match instruction.opcode:
        case Opcode.LOAD | Opcode.STORE:
            return is_private_address(instruction.operands[-1])
        case Opcode.ATOMIC_RMW | Opcode.CMPXCHG | Opcode.FENCE | Opcode.VA_ARG:
            return False
    role = body.role(instruction)
    if role in (Role.COPY, Role.FILL):
        return all(is_private_address(value) for value in instruction.arguments if value.type.is_pointer)
    quiet = (Role.UNIFORM, Role.THREAD_LIMIT, Role.THREAD_ID, Role.LIFETIME, Role.STACK, Role.DEINIT)
    return role is None or role in quiet
