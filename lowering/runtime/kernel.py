"""Starting and ending a kernel, and running parallel regions in both modes."""

from lowering.abi import device, device_runtime
from lowering.abi.device import ExecutionMode
from lowering.abi.targets import AddressSpace
from lowering.runtime import hardware, settings, state, task_queue
from lowering.runtime.code import Code, Global, Record, Value, implements, routine
from lowering.runtime.state import Position

CONFIGURATION = Record(**dict(zip(device.Configuration._fields, device.CONFIGURATION_FIELDS, strict=True)))


def _posted_arguments(f: Code) -> Value:
    return state.shared(f, "arguments", 8 * max(state.needs(f).argument_counts | {1}))


@routine("i1")
def is_flat_spmd(f: Code) -> Value:
    """Whether every kernel is SPMD and nests no regions. Environments are constant, so this folds."""
    result = f.constant(True, "i1")
    for name in state.needs(f).environments:
        environment = Global(name, CONFIGURATION.size, AddressSpace.GENERIC, "external")
        configuration = CONFIGURATION.at(f.address(environment))
        result &= (configuration.mode & ExecutionMode.SPMD != 0) & (configuration.may_nest == 0)
    return result


def _position_outside_regions(f: Code) -> Value:
    """A load of the word never folds, since any store of the program might have changed it."""
    word = state.position(f).get()
    return (
        is_flat_spmd(f).select(f.constant(Position.SPMD, "i32"), word)
        if state.needs(f).environments
        else word
    )


@implements(device.TARGET_INIT, "alwaysinline")
def target_init(f: Code, environment: Value, launch: Value) -> Value:
    configuration, thread = CONFIGURATION.at(environment), hardware.thread(f)
    spmd = configuration.mode & ExecutionMode.SPMD != 0
    state.position(f).set(spmd.select(Position.SPMD, 0))
    settings.adopt(f, 0)
    task_queue.begin_kernel(f)
    is_main = thread == state.main_thread(f, spmd)
    with f.if_(is_main):
        state.team(f).assign(arrived=0, generation=0, stack_used=0)
        if state.needs(f).reads_launch_environment:  # LLVM keeps a store of a pointer that nothing loads.
            state.team(f).launch = launch
    f.return_if(spmd | is_main, device.RUNS_USER_CODE)
    is_worker = thread < hardware.block_size(f) - device_runtime.WARP_SIZE
    with f.if_(is_worker & (configuration.use_generic_state_machine != 0)):
        _serve(f)
    return thread


def _serve(f: Code) -> None:
    """The generic state machine."""
    work = f.variable(None)
    with f.loop() as loop:
        hardware.state_machine_barrier(f)
        is_active = kernel_parallel(f, work.address)
        loop.break_if(work.get() == 0)
        with f.if_(is_active):
            f.call_pointer(work.get(), "void", f.constant(0, "i16"), hardware.thread(f))
            kernel_end_parallel(f)
        hardware.state_machine_barrier(f)


@implements(device.TARGET_DEINIT)
def target_deinit(f: Code) -> None:
    task_queue.wait_for_children(f)
    with f.if_(~state.is_spmd(_position_outside_regions(f))):
        state.team(f).work = f.constant(None, "ptr")
        hardware.state_machine_barrier(f)


@implements(device_runtime.KERNEL_PARALLEL)
def kernel_parallel(f: Code, work: Value) -> int:
    team = state.team(f)
    work.at("ptr").set(posted := team.work)
    f.return_if(posted == 0, False)
    f.return_if(hardware.thread(f) >= (size := team.size), False)
    state.position(f).set(size | Position.LEVEL)
    settings.adopt(f, settings.of_thread(f, state.main_thread(f, f.constant(False, "i1"))))
    return True


@implements(device_runtime.KERNEL_END_PARALLEL)
def kernel_end_parallel(f: Code) -> None:
    task_queue.wait_for_children(f)
    state.position(f).set(0)


@implements(device.GET_SHARED_VARIABLES)
def get_shared_variables(f: Code, result: Value) -> None:
    result.at("ptr").set(_posted_arguments(f))


@implements(device.PARALLEL, "alwaysinline")
def parallel(f: Code, *parameters: Value) -> None:
    _, _, condition, requested, _, region, wrapper, arguments, count, _ = parameters
    outside = _position_outside_regions(f)
    spmd, is_outermost = state.is_spmd(outside), state.level(outside) == 0
    limit = state.thread_limit(f, spmd)
    requested = (requested > 0).select(requested, settings.THREADS.get(f))
    may_fork = (condition != 0) & (settings.FORBIDS_ACTIVE_LEVELS.get(f) == 0)
    size = may_fork.select((requested > 0).select(requested.min(limit), limit), 1)

    # Workers cannot enter a region without a wrapper, as Flang's own are, so the main thread runs that.
    with f.if_(is_outermost & ~spmd & (size > 1) & (wrapper != 0)):
        with f.if_(count > 0):
            f.copy(_posted_arguments(f), arguments, count * 8)
        state.team(f).assign(work=wrapper, size=size)
        hardware.state_machine_barrier(f)
        hardware.state_machine_barrier(f)
        f.return_()

    has_whole_block = is_outermost & spmd
    with f.if_(has_whole_block):
        hardware.aligned_barrier(f)
    with f.if_(~has_whole_block | (size == limit) | (hardware.thread(f) < size)), settings.restored(f):
        state.position(f).set(outside + Position.LEVEL + has_whole_block.select(size, 0))
        with task_queue.implicit_task(f):
            call_region(f, region, arguments, count)
        state.position(f).set(outside)
    with f.if_(has_whole_block):
        hardware.aligned_barrier(f)


@routine("void", "ptr ptr i64", attributes=["alwaysinline"])
def call_region(f: Code, region: Value, arguments: Value, count: Value) -> None:
    ids = f.variable(state.thread_number(f)).address, f.variable(0, "i32").address
    with f.switch(count) as case:
        for known in sorted(state.needs(f).argument_counts):
            with case(known):
                f.call_pointer(region, "void", *ids, *(arguments.at("ptr", i).get() for i in range(known)))
                f.return_()
    f.trap()


@routine("i8", name="__kmpc_is_spmd_exec_mode")
def is_spmd_exec_mode(f: Code) -> Value:
    return state.is_spmd(state.position(f).get()).to("i8")


@routine("i16", "ptr i32", name="__kmpc_parallel_level")
def parallel_level(f: Code, ident: Value, thread: Value) -> Value:
    return state.level(state.position(f).get()).to("i16")
