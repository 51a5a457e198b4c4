"""Puts the engine's findings into words: where, who, which variable, and the likely cure."""

import ctypes
import signal
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from lowering.abi.device import Configuration, ExecutionMode
from lowering.abi.device_runtime import WARP_SIZE, HardwareBarrier
from lowering.abi.offload import MapFlag
from lowering.execution.device import DeviceError
from lowering.execution.findings import FindingKind, FindingLog
from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.engine import layout
from lowering.execution.vgpu.engine.layout import SITE_MASK, Access, Fault, Kind, Status
from lowering.execution.vgpu.names import Names
from lowering.execution.vgpu.sites import Site, Sites
from lowering.support.diagnostics import Diagnostic

_NULL_PAGES = 1 << 16
_LARGEST_SCALAR = 16
_USE_CHECK = "--check finds the line, and often the cause"
_SIGNALS = {
    signal.SIGFPE: "an integer division by zero, or one that overflows",
    signal.SIGILL: "code that should be unreachable",
    signal.SIGTRAP: "code that should be unreachable",
}
_WAITS = {
    Status.READY: "in a loop that nothing will end",
    Status.AT_WARP_OPERATION: "for the other lanes of a warp",
    Status.CONVERGING: "for the other lanes of a warp",
}
_BARRIERS = {
    HardwareBarrier.ALIGNED: "at a barrier of the whole block",
    HardwareBarrier.REGION: "at a barrier that not the whole team reaches",
    HardwareBarrier.STATE_MACHINE: "for a parallel region to begin or end",
}
_KINDS = {
    Fault.RACE: FindingKind.DATA_RACE,
    Fault.OUTSIDE_LOCAL: FindingKind.OUT_OF_BOUNDS,
    Fault.WRITE_TO_CONSTANT: FindingKind.WRITE_TO_CONSTANT,
    Fault.UNWRITTEN: FindingKind.UNINITIALIZED,
    Fault.BAD_FREE: FindingKind.BAD_FREE,
    Fault.LEAK: FindingKind.GLOBALIZED_MEMORY,
    Fault.OUT_OF_ORDER: FindingKind.GLOBALIZED_MEMORY,
    Fault.BARRIER_SITES: FindingKind.DIVERGENT_BARRIER,
    Fault.BARRIER_AFTER_EXIT: FindingKind.DIVERGENT_BARRIER,
    Fault.HOST_CALL: FindingKind.HOST_CALL,
}
_MODE_FAULTS = {
    Fault.ALIGNED_BARRIER_IN_GENERIC: "its code has a barrier that only an SPMD kernel can pass",
    Fault.REGION_WITHOUT_WORKERS: "its code gives workers no way to run this parallel region",
    Fault.MAIN_THREAD_LEFT: "its code lets the main thread leave without ending the kernel",
    Fault.UNGUARDED_WRITE: "its code was built for one thread",
}


class _Finding(NamedTuple):
    fault: Fault
    site: Site
    other_site: Site
    address: int
    size: int
    more: int


class _Stamp(NamedTuple):
    time: int
    thread: int
    is_write: bool
    is_update: bool
    is_atomic: bool
    is_locked: bool

    @staticmethod
    def of(bits: int) -> "_Stamp":
        return _Stamp(
            bits >> layout.TIME_SHIFT,
            (bits & 0xFFFFFFFF) >> layout.THREAD_SHIFT,
            bool(bits & Access.WRITE),
            bool(bits & Access.BLIND),
            bool(bits & Access.ATOMIC),
            bool(bits >> layout.LOCK_SHIFT & layout.SEVERAL_LOCKS),
        )

    @property
    def verb(self) -> str:
        how = " atomically" if self.is_atomic else " under a lock" if self.is_locked else ""
        return f"{'updates' if self.is_update else _verb(self.is_write)} it{how}"


def _verb(is_write: object) -> str:
    return "writes" if is_write else "reads"


def _at(site: Site, message: str, severity: str = "error", notes: Iterable[Diagnostic] = ()) -> Diagnostic:
    if site.function:
        message += f" (in {site.function})"
    return Diagnostic(message, site.location, severity, tuple(notes))


def _note(message: str, site: Site | None = None) -> Diagnostic:
    return _at(site or Site(), message, "note")


def _spans(numbers: list[int]) -> str:
    """`0-3, 7` for 0, 1, 2, 3 and 7."""
    firsts = [n for i, n in enumerate(numbers) if not i or numbers[i - 1] != n - 1]
    lasts = [n for i, n in enumerate(numbers, 1) if i == len(numbers) or numbers[i] != n + 1]
    spans = [
        f"{first}-{last}" if first < last else str(first) for first, last in zip(firsts, lasts, strict=True)
    ]
    return ("thread " if len(numbers) == 1 else "threads ") + ", ".join(
        spans[:6] + ["..."] * (len(spans) > 6)
    )


class Reporter:
    def __init__(self, core: Core, ignored: Iterable[str] = ()) -> None:
        self._core, self._state = core, core.state
        self.sites = Sites(core.state)
        self.names = Names(self.sites)
        self.log = FindingLog(ignored)
        self._diverged: set[str] = set()
        self._kernel, self._mode = "", 0

    def begin(self, kernel: str, configuration: Configuration) -> None:
        self._kernel, self._mode = kernel, configuration.mode
        if self._core.checks and self._mode == ExecutionMode.SPMD and configuration.use_generic_state_machine:
            problem = self._wrong_mode(Site(), "it asks for a generic kernel's state machine")
            self.tell(FindingKind.WRONG_MODE, kernel, problem)

    def tell(self, kind: FindingKind, key: object, problem: Diagnostic) -> Diagnostic:
        """Adds a finding, unless its kind is ignored or has had this key."""
        return self.log.tell(kind, key, problem)

    def found(self, fault: int, site: int, other_site: int, address: int, size: int, more: int) -> None:
        finding = _Finding(
            Fault(fault), self.sites[site], self.sites[other_site], address % 2**64, size, more
        )
        kind, key = self._kind_of(finding), (fault, frozenset((finding.site.line, finding.other_site.line)))
        # Threads that have once parted stay out of step, which is no news.
        if not self.log.wants(kind, key) or (
            fault == Fault.BARRIER_AFTER_EXIT and self._kernel in self._diverged
        ):
            return
        if fault == Fault.BARRIER_SITES:
            self._diverged.add(self._kernel)
        if not self._core.checks:
            raise self._error(kind, self._describe(finding))
        self.tell(kind, key, self._describe(finding))

    def _kind_of(self, finding: _Finding) -> FindingKind:
        if finding.fault is not Fault.BAD_ADDRESS:
            return _KINDS.get(finding.fault, FindingKind.WRONG_MODE)
        if block := self._section_after(finding.address) or self._core.block_around(finding.address):
            return FindingKind.USE_AFTER_FREE if block.freed_at >= 0 else FindingKind.OUT_OF_BOUNDS
        is_own = self._core.stack_owner(finding.address) == self._state.thread_id
        return FindingKind.OUT_OF_BOUNDS if is_own else FindingKind.BAD_ADDRESS

    def stopped(self, message: str) -> DeviceError:
        return DeviceError(_at(self._current_site, f"{message}, in {self._who()} of {self._kernel}"))

    def crash(self, number: int, address: int) -> DeviceError:
        if self._core.is_stack_overflow(address):
            cause = f"its stack of {layout.STACK_BYTES >> 20} MB overflowed"
        else:
            cause = _SIGNALS.get(signal.Signals(number), f"a bad address, {address:#x}")
        notes = [_note("its last call was here", self._current_site)] if self._current_site.location else []
        return self._error(
            FindingKind.CRASH, _at(Site(), f"{self._who()} of {self._kernel} crashed: {cause}", notes=notes)
        )

    def deadlock(self) -> DeviceError:
        groups: dict[tuple[Site, str], list[int]] = defaultdict(list)
        for thread in self._core.threads:
            if thread.status != Status.EXITED:
                wait = _WAITS.get(thread.status) or _BARRIERS.get(
                    thread.barrier, f"at barrier {thread.barrier}"
                )
                groups[self.sites[thread.context & SITE_MASK], wait].append(thread.id)
        # Those that spin, then those at the program's own barriers, are the likeliest to be wrong.
        likeliest = [_WAITS[Status.READY], _BARRIERS[HardwareBarrier.REGION]]
        order = sorted(
            groups, key=lambda key: (key[1] not in likeliest, not key[0].location, len(groups[key]))
        )
        notes = [_note(f"{_spans(groups[site, wait])}: waiting {wait}", site) for site, wait in order]
        if exited := [thread.id for thread in self._core.threads if thread.status == Status.EXITED]:
            notes.append(_note(f"{_spans(exited)}: finished"))
        notes.append(_note("threads must reach the same barriers, release locks, and wait for no other team"))
        return self._error(
            FindingKind.DEADLOCK,
            _at(order[0][0], f"deadlock in team {self._state.team_id} of {self._kernel}", notes=notes),
        )

    def _error(self, kind: FindingKind, problem: Diagnostic) -> DeviceError:
        if self._core.checks:
            return DeviceError(self.tell(kind, problem, problem))
        return DeviceError(problem, _note(_USE_CHECK))

    @property
    def _current_site(self) -> Site:
        return self.sites[self._state.context & SITE_MASK]

    def _who(self, thread: int | None = None, team: int | None = None) -> str:
        s = self._state
        thread = s.thread_id if thread is None else thread
        is_main = self._mode == ExecutionMode.GENERIC and thread == (s.threads - 1) & -WARP_SIZE
        name = "the main thread" if is_main else f"thread {thread}"
        return f"{name} of team {s.team_id if team is None else team}"

    def _team_at(self, time: int) -> int:
        s = self._state
        turn = bisect_right((ctypes.c_int32 * s.teams_begun).from_address(s.team_starts), time) - 1
        return int((turn * s.team_stride + s.team_offset) % s.teams)

    def _provenance(self, block: Any) -> list[Diagnostic]:
        origin = self.names.origin(block)
        if not origin.location:
            return []
        verb = "declared" if block.kind == Kind.MAPPED else "allocated"
        return [Diagnostic(f"{self.names.of(block)} is {verb} here", origin.location, "note")]

    def _describe(self, finding: _Finding) -> Diagnostic:
        site, block, who = finding.site, self._core.block_around(finding.address), self._who()
        name = self.names.of(block) if block else "memory"
        match finding.fault:
            case Fault.RACE:
                return self._race(finding, block)
            case Fault.BAD_ADDRESS:
                return self._bad_address(finding)
            case Fault.UNWRITTEN:
                return self._unwritten(finding, block)
            case Fault.OUTSIDE_LOCAL:
                offset = ctypes.c_int64(finding.address).value
                access = f"{who} {_verb(finding.more & Access.WRITE)} byte {offset}"
                message = f"out-of-bounds access to a private variable of {finding.size} bytes: {access}"
                return _at(site, message, notes=[_note("check the subscripts against the array's bounds")])
            case Fault.WRITE_TO_CONSTANT:
                cure = _note("pass a variable, not a constant, to a procedure that changes its argument")
                return _at(site, f"{who} writes to the constant {name}", notes=[cure])
            case Fault.BAD_FREE if block and block.freed_at >= 0:
                freed = _note("it was freed here", self.sites[block.freed_at])
                return _at(site, f"{who} frees {name} a second time", notes=[freed, *self._provenance(block)])
            case Fault.BAD_FREE:
                cure = _note("a kernel may free only what a kernel allocated, and with the matching call")
                return _at(site, f"{who} frees {name} that it did not allocate", notes=[cure])
            case Fault.HOST_CALL:
                cure = _note("declare the function `indirect`, or take its address in the kernel")
                return _at(site, f"call of host code: {who} calls through the host's pointer", notes=[cure])
            case Fault.LEAK:
                cure = _note("call __kmpc_free_shared on every way out of the function")
                return _at(
                    site,
                    f"globalized memory is never freed: {who} ends with {block.size} bytes",
                    notes=[cure],
                )
            case Fault.OUT_OF_ORDER:
                newer = _note("this was allocated later, and must be freed first", finding.other_site)
                return _at(site, f"globalized memory is freed out of order by {who}", notes=[newer])
            case Fault.BARRIER_SITES | Fault.BARRIER_AFTER_EXIT:
                return self._divergence(finding)
            case Fault.UNGUARDED_WRITE:
                reason = f"{_MODE_FAULTS[finding.fault]}: {who} writes {name} outside a parallel region"
                return self._wrong_mode(site, reason)
        return self._wrong_mode(site, _MODE_FAULTS[finding.fault])

    def _race(self, finding: _Finding, block: Any) -> Diagnostic:
        now, before = _Stamp.of(finding.size), _Stamp.of(finding.more)
        team, variable = self._team_at(before.time), self.names.variable(block)
        is_one_line, is_scalar = finding.site.line == finding.other_site.line, block.size <= _LARGEST_SCALAR
        is_mixed = now.is_write != before.is_write
        if now.is_atomic or before.is_atomic or now.is_locked or before.is_locked:
            cure = "protect both accesses alike: both atomic, or both under one lock or critical name"
        elif (now.is_update and before.is_update) or (is_one_line and is_scalar and is_mixed):
            cure = (
                "add a reduction clause"
                + f" for '{variable}'" * bool(variable)
                + ", or make the update atomic"
            )
        elif is_one_line and is_mixed:
            cure = "iterations that depend on each other cannot be shared out: write to a second array"
        elif is_one_line:
            cure = "make the variable private, or let only one iteration write each element"
        elif team != self._state.team_id:
            cure = "no barrier spans teams: make the variable private, use atomics, or split the region"
        else:
            cure = "make the variable private, or put a barrier between the two accesses"
        place = "" if is_scalar else f" at byte {finding.address - block.start}"
        earlier = f"{self._who(before.thread, team)} {before.verb} here, with nothing to order the two"
        message = f"data race on {self.names.of(block)}{place}: {self._who()} {now.verb}"
        notes = [
            _note(earlier, finding.other_site),
            *([] if variable else self._provenance(block)),
            _note(cure),
        ]
        return _at(finding.site, message, notes=notes)

    def _bad_address(self, finding: _Finding) -> Diagnostic:
        address, access = finding.address, f"{self._who()} {_verb(finding.more & Access.WRITE)}"
        owner = self._core.stack_owner(address)
        if owner is not None and owner != self._state.thread_id:
            message = f"access to another thread's stack: {access} a local variable of {self._who(owner)}"
            cure = (
                "a GPU thread's stack is its own: the variable must be mapped, or globalized "
                "with __kmpc_alloc_shared"
            )
            return _at(finding.site, message, notes=[_note(cure)])
        if owner is not None:
            return _at(
                finding.site,
                f"out-of-bounds access: {access} {finding.size} bytes, past the end of its stack",
            )
        if address < _NULL_PAGES:
            cure = "allocate or associate it, and map it, before the target region"
            return _at(
                finding.site,
                f"access through a null pointer: {access} address {address:#x}",
                notes=[_note(cure)],
            )
        if block := self._section_after(address) or self._core.block_around(address):
            return self._outside_block(finding, block, access)
        for block in self._live_mappings():
            if 0 <= address - self.names.origin(block).host < block.size:
                message = f"access to host memory: {access} the host's copy of {self.names.of(block)}"
                cure = "map the pointer too, after its target, or pass the device address (use_device_addr)"
                return _at(finding.site, message, notes=[*self._provenance(block), _note(cure)])
        cure = "map what the pointer or allocatable component points to, and check the subscripts"
        return _at(
            finding.site,
            f"access to host memory or a wild address: {access} {address:#x}",
            notes=[_note(cure)],
        )

    def _live_mappings(self) -> list[Any]:
        return [block for block in self._core.blocks() if block.kind == Kind.MAPPED and block.freed_at < 0]

    def _section_after(self, address: int) -> Any:
        """The mapped section whose variable would reach down to the address."""
        for block in self._live_mappings():
            origin = self.names.origin(block)
            if origin.host_base and 0 < block.start - address <= origin.host - origin.host_base:
                return block
        return None

    def _outside_block(self, finding: _Finding, block: Any, access: str) -> Diagnostic:
        name, origin, notes = self.names.of(block), self.names.origin(block), self._provenance(block)
        if block.freed_at >= 0 and block.kind == Kind.MAPPED:
            verb = "unmapped" if origin.host else "freed"
            notes.append(_note("keep it on the device for as long as a pointer to it is used there"))
            return _at(finding.site, f"access to {name} after it was {verb}: {access} it", notes=notes)
        if block.freed_at >= 0:
            notes.insert(0, _note("it was freed here", self.sites[block.freed_at]))
            return _at(finding.site, f"access to {name} after it was freed: {access} it", notes=notes)
        offset = finding.address - block.start
        where = f"{-offset} bytes before" if offset < 0 else f"at byte {offset} of"
        message = (
            f"out-of-bounds access to {name}: {access} {finding.size} bytes {where} the "
            f"{block.usable} on the device"
        )
        if origin.name != self.names.variable(block):
            notes.append(
                _note(f"only {origin.name} is mapped: map all that the kernel uses, or check the subscripts")
            )
        else:
            notes.append(_note("check the subscripts against the bounds that were mapped or allocated"))
        return _at(finding.site, message, notes=notes)

    def _unwritten(self, finding: _Finding, block: Any) -> Diagnostic:
        origin, cure = self.names.origin(block), "give it a value first"
        if block.kind == Kind.MAPPED and origin.host and not origin.map_type & MapFlag.TO:
            given, meant = ("from", "tofrom") if origin.map_type & MapFlag.FROM else ("alloc", "to")
            cure = f"map({given}) does not copy the host's values: use map({meant}), or `target update to`"
        place = f"byte {finding.address - block.start}" if block.size > _LARGEST_SCALAR else "it"
        message = f"read of {self.names.of(block)} that nothing wrote: {self._who()} reads {place}"
        return _at(finding.site, message, notes=[*self._provenance(block), _note(cure)])

    def _divergence(self, finding: _Finding) -> Diagnostic:
        waiter = finding.site, self._who(finding.more)
        if finding.fault is Fault.BARRIER_AFTER_EXIT:
            exited = [thread.id for thread in self._core.threads if thread.status == Status.EXITED]
            other = _note(f"{_spans(exited)}: finished without it")
        else:
            both = (finding.site, self._who()), (finding.other_site, self._who(finding.more))
            waiter, (site, who) = sorted(both, key=lambda pair: pair[0].is_fork)
            how = "at the end of this region" if site.is_fork else "here"
            how += " too, but came by other calls" if site == waiter[0] else " instead"
            other = _note(f"{who} waits {how}", site)
        cure = _note("move the barrier or worksharing construct out of code that only some threads run")
        message = f"not the whole team reaches this barrier: {waiter[1]} waits here"
        return _at(waiter[0], message, notes=[other, cure])

    def _wrong_mode(self, site: Site, reason: str) -> Diagnostic:
        mode, other = ("generic", "SPMD") if self._mode == ExecutionMode.GENERIC else ("SPMD", "generic")
        cure = _note(f"mark the kernel {other}, or build its code for {mode} mode")
        return _at(
            site, f"wrong mode: the environment of {self._kernel} says {mode}, but {reason}", notes=[cure]
        )
