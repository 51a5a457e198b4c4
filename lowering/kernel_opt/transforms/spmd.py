"""Takes kernels out of generic mode."""

from lowering.abi import roles
from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.facts import Context, Facts, Reach
from lowering.kernel_opt.analyses.globalized import SharedBudget
from lowering.kernel_opt.analyses.obstacles import Obstacle, can_run_on_one_thread, obstacles_to_spmd
from lowering.kernel_opt.analyses.spmd_plan import Plan, Room, plan_spmd
from lowering.kernel_opt.kernel_abi import KernelSite
from lowering.kernel_opt.passes import Pass
from lowering.kernel_opt.remarks import Id, counted, describe
from lowering.kernel_opt.session import Session
from lowering.kernel_opt.transforms.cloning import copy_function, retarget
from lowering.kernel_opt.transforms.globalization import move_to_shared, move_to_stack
from lowering.kernel_opt.transforms.guards import write_guards
from lowering.llvm.builder import Builder
from lowering.llvm.opcodes import Predicate
from lowering.llvm.values import Function, Instruction


def make_singletons(session: Session) -> None:
    """With no parallel region, one thread is all that a team needs."""
    facts = session.facts
    for kernel in session.kernels:
        if not kernel.is_spmd and kernel.has_thread_limit and can_run_on_one_thread(kernel, facts):
            kernel.make_spmd(may_nest=False)
            kernel.limit_to_one_thread()
            message = "made the kernel Singleton-SPMD: it has no parallel region, so each team is one thread"
            session.remark(Id.MADE_SPMD, kernel, message)


def make_spmd(session: Session) -> None:
    facts, candidates = session.facts, []
    for kernel in [kernel for kernel in session.kernels if _is_worth_converting(session, kernel)]:
        if obstacles := obstacles_to_spmd(kernel, facts):
            _refuse(session, kernel, obstacles)
        else:
            candidates.append(kernel)
    originals = {function for kernel in candidates for function in _copy_shared(session, kernel, facts)}
    session.erase_if_unused(function for function in facts.bottom_up[::-1] if function in originals)

    # Each kernel now has its sequential code to itself, so writing one plan leaves the others valid.
    facts = session.facts
    budget = SharedBudget(facts, session.program.globals)
    wrappers: dict[Function, None] = {}
    for kernel, plan in [
        (kernel, plan_spmd(kernel, facts, _room(session, kernel, budget))) for kernel in candidates
    ]:
        if isinstance(plan, Plan):
            wrappers |= dict.fromkeys(filter(None, map(_take_wrapper, plan.forks)))
            _convert(session, kernel, plan, facts.effects[kernel.function].may_nest)
            session.changed(*plan.functions)
        else:
            _refuse(session, kernel, plan)
    session.erase_if_unused(wrappers)


def _is_worth_converting(session: Session, kernel: KernelSite) -> bool:
    if kernel.is_spmd:
        return False
    if session.facts.effects[kernel.function].may_fork:
        return True
    if not kernel.has_thread_limit:
        why = "its ABI has no thread limit for Singleton-SPMD; compile it with a current compiler"
    elif Pass.SINGLETON_SPMD not in session.passes:
        why = "Singleton-SPMD is switched off"
    else:
        return True  # It asks how many threads it has, so it keeps them.
    session.reasons[kernel] = [reason := f"it has no parallel region, and {why}"]
    session.remark(Id.STAYS_GENERIC, kernel, f"the kernel stays generic: {reason}")
    return False


def _room(session: Session, kernel: KernelSite, budget: SharedBudget) -> Room:
    shared_bytes = budget.left([kernel]) if Pass.HEAP_TO_SHARED in session.passes else 0
    return Room(Pass.HEAP_TO_STACK in session.passes, shared_bytes)


def _refuse(session: Session, kernel: KernelSite, obstacles: list[Obstacle]) -> None:
    reasons = session.reasons[kernel] = []
    for instruction, problem in obstacles:
        subject, location = describe(instruction), session.location(instruction)
        place = f"at {location}" if location else f"in '{instruction.function.name}'"
        reasons.append(f"{subject} {place} {problem}")
        session.remark(Id.STAYS_GENERIC, instruction, f"'{kernel.name}' stays generic: {subject} {problem}")


def _copy_shared(session: Session, kernel: KernelSite, facts: Facts) -> list[Function]:
    """Gives the kernel its own copy of each function that all threads will enter and other code runs too."""
    functions, alone = facts.team_closure(kernel.function), Reach(frozenset({Context(kernel, 0)}))
    shared = [function for function in functions[1:] if facts.reach[function] != alone]
    why = f"the sequential code of '{kernel.name}'"
    copies = {function: copy_function(session, function, "spmd", why) for function in shared}
    for function in functions if copies else ():
        for call in session.read(copies.get(function, function)).with_role(Role.DEFINED, Role.LOOP):
            if call.target in copies:
                retarget(session, call, call.target, copies[call.target])
    return shared


def _convert(session: Session, kernel: KernelSite, plan: Plan, may_nest: bool) -> None:
    for guard in plan.guards:
        effects = [i for i in guard.instructions if i in plan.effects]
        first = effects[0] if effects else guard.start
        others = f" and {counted(len(effects) - 1, 'more side effect')}" if len(effects) > 1 else ""
        shared = f", and {counted(len(guard.broadcasts), 'value')} broadcast" if guard.broadcasts else ""
        session.remark(Id.GUARDED, first, f"guarded {describe(first)}{others}: run by thread 0 alone{shared}")
    for variable in plan.replicas:
        move_to_stack(session, variable, "parallel regions only read it, so each thread has a copy")
    for variable in plan.statics:
        move_to_shared(session, variable)
    for fork in plan.conditional_forks:
        _turn_condition_into_team_size(fork)
    write_guards(plan, kernel.ident)
    kernel.make_spmd(may_nest)
    session.guards[kernel] = len(plan.guards)
    cost = f"{counted(len(plan.guards), 'guard')} and {counted(len(plan.barriers), 'added barrier')}"
    session.remark(Id.MADE_SPMD, kernel, f"made the generic kernel SPMD, with {cost}")


def _turn_condition_into_team_size(fork: Instruction) -> None:
    """In SPMD mode LLVM's runtime has every thread run a region whose `if` is false."""
    b, arguments = Builder(fork), fork.arguments
    condition = arguments[roles.FORK_IF]
    threads = b.select(b.compare(Predicate.NE, condition, 0), arguments[roles.FORK_THREADS], 1)
    fork.set_operand(roles.FORK_THREADS, threads)
    fork.set_operand(roles.FORK_IF, fork.program.integer(condition.type, 1))


def _take_wrapper(fork: Instruction) -> Function | None:
    """Only a state machine calls a wrapper."""
    wrapper = fork.arguments[roles.FORK_WRAPPER]
    if not isinstance(wrapper, Function):
        return None
    fork.set_operand(roles.FORK_WRAPPER, fork.program.null(wrapper.type))
    return wrapper
