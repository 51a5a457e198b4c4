"""Decides which of the engine's findings are news, and puts them into words."""

import signal
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from lowering.abi.device import Configuration, ExecutionMode
from lowering.abi.device_runtime import HardwareBarrier
from lowering.abi.notes import SUBSCRIPT
from lowering.execution.device import DeviceError
from lowering.execution.findings import FindingKind, FindingLog
from lowering.execution.vgpu import access_reports, race_reports
from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.elements import Subscripts
from lowering.execution.vgpu.engine import layout
from lowering.execution.vgpu.engine.layout import SITE_MASK, Fault, Status
from lowering.execution.vgpu.sites import Site
from lowering.execution.vgpu.wording import Finding, Scene, at, note, spans
from lowering.support.diagnostics import Diagnostic

_MOST_NOTES = 5
_OF_A_VARIABLE: dict[Fault, Callable[[Scene, Finding], Diagnostic]] = {
    Fault.RACE: race_reports.race,
    Fault.TEAM_RACE: race_reports.race,
    Fault.SUBSCRIPTS: access_reports.outside_bounds,
    Fault.OUTSIDE_LOCAL: access_reports.outside_local,
    Fault.BAD_ADDRESS: access_reports.bad_address,
    Fault.UNWRITTEN: access_reports.unwritten,
    Fault.NO_VALUE: access_reports.no_value,
}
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
    Fault.TEAM_RACE: FindingKind.DATA_RACE,
    Fault.SUBSCRIPTS: FindingKind.OUT_OF_BOUNDS,
    Fault.NO_VALUE: FindingKind.UNINITIALIZED,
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


class Reporter(Scene):
    """One cause is one finding: each kernel's fault with a variable is told once, without its effects."""

    def __init__(self, core: Core, ignored: Iterable[str] = ()) -> None:
        super().__init__(core)
        self.log = FindingLog(ignored)
        self._diverged: set[str] = set()
        self._seen: set[object] = set()
        self._causes: set[object] = set()
        """Kernels' variables whose further faults are no news."""
        self._drafts: dict[object, Diagnostic] = {}
        """Findings of this launch that may still grow. They are printed once it has ended."""
        self._temporaries: dict[str, Site] = {}
        self._undefined_lines: set[object] = set()
        self._waiting: list[Finding] = []
        """For the subscripts of their access, which the kernel tells next."""

    def begin(self, kernel: str, configuration: Configuration) -> None:
        self.kernel, self.mode = kernel, configuration.mode
        self._drafts, self._temporaries = {}, {}
        if self.core.checks and self.mode == ExecutionMode.SPMD and configuration.use_generic_state_machine:
            problem = self._wrong_mode(Site(), "it asks for a generic kernel's state machine")
            self.tell(FindingKind.WRONG_MODE, kernel, problem)

    def tell(self, kind: FindingKind, key: object, problem: Diagnostic) -> Diagnostic:
        """Adds a finding, unless its kind is ignored or has had this key."""
        return self.log.tell(kind, key, problem)

    def found(self, fault: int, site: int, other_site: int, address: int, size: int, more: int) -> None:
        address %= 2**64
        is_outside = fault == Fault.BAD_ADDRESS
        block = access_reports.block_meant(self, address) if is_outside else self.core.block_around(address)
        finding = Finding(Fault(fault), self.sites[site], self.sites[other_site], address, size, more, block)
        if not self.core.checks:
            problem = access_reports.bad_address(self, finding) if is_outside else self._describe(finding)
            raise DeviceError(problem, note(_USE_CHECK))
        if fault == Fault.SUBSCRIPTS:
            self._take_subscripts(finding)
        elif fault in _OF_A_VARIABLE and SUBSCRIPT in finding.site.designator:
            self._waiting.append(finding)
            self.state.wants_subscripts = True
        elif fault in _OF_A_VARIABLE:
            self._tell_of_variable(finding)
        # Threads that have once parted stay out of step, which is no news.
        elif not (fault == Fault.BARRIER_AFTER_EXIT and self.kernel in self._diverged):
            if fault == Fault.BARRIER_SITES:
                self._diverged.add(self.kernel)
            key = fault, frozenset((finding.site.line, finding.other_site.line))
            self.tell(self._kind_of(finding), key, self._describe(finding))

    def _take_subscripts(self, access: Finding) -> None:
        subscripts = Subscripts.of(access.site.designator, self.state.subscripts)
        waiting, self._waiting, self.state.wants_subscripts = self._waiting, [], False
        if subscripts.is_outside:
            self._tell_of_variable(access._replace(subscripts=subscripts))
            return
        if access.block:
            self.names.learn_shape(access.block, access.address, access.size, subscripts)
        for finding in waiting:
            self._tell_of_variable(
                finding._replace(subscripts=subscripts if finding.site == access.site else None)
            )

    def _tell_of_variable(self, finding: Finding) -> None:
        kind, site = self._kind_of(finding), finding.site
        if finding.fault in (Fault.SUBSCRIPTS, Fault.NO_VALUE):
            variable = (finding.other_site if finding.fault is Fault.NO_VALUE else site).variable
        else:
            variable = self.names.variable(finding.block, site, finding.other_site)
        if kind is FindingKind.DATA_RACE and race_reports.is_of_a_counter(finding, variable):
            return
        lines = frozenset((site.line, finding.other_site.line))
        subject = (self.kernel, variable) if variable else lines
        is_bounds = kind is FindingKind.OUT_OF_BOUNDS
        place = kind, variable, site if is_bounds and variable else lines
        is_wild = finding.fault in (Fault.SUBSCRIPTS, Fault.OUTSIDE_LOCAL, Fault.BAD_ADDRESS)
        is_consequence = (subject in self._causes and not is_bounds) or (
            is_wild and site.line in self._undefined_lines
        )
        if place in self._seen or is_consequence:
            return
        self._seen.add(place)
        problem = _OF_A_VARIABLE[finding.fault](self, finding)
        if kind is FindingKind.DATA_RACE and race_reports.is_of_a_temporary(self, finding, variable):
            self._tell_of_temporary(variable, site, problem)
        elif is_bounds:
            self._tell_of_bounds(subject, problem)
        else:
            self.tell(kind, subject, problem)
        if kind not in self.log.ignored and variable and kind is not FindingKind.UNINITIALIZED:
            self._causes.add(subject)
        elif finding.fault is Fault.NO_VALUE and kind not in self.log.ignored:
            self._undefined_lines.add(site.line)

    def _tell_of_temporary(self, variable: str, site: Site, problem: Diagnostic) -> None:
        self._temporaries[variable] = site
        key = self.kernel, next(iter(self._temporaries))
        first = self._drafts.setdefault(key, problem)
        if first is problem:
            self.tell(FindingKind.DATA_RACE, key, problem)
        else:
            self.log.revise(
                FindingKind.DATA_RACE, key, race_reports.with_temporaries(first, self._temporaries)
            )

    def _tell_of_bounds(self, subject: object, problem: Diagnostic) -> None:
        """A halo that is not mapped is missed at both ends."""
        if self.log.wants(kind := FindingKind.OUT_OF_BOUNDS, subject):
            self.tell(kind, subject, self._drafts.setdefault((kind, subject), problem))
        elif (first := self._drafts.get((kind, subject))) and len(first.notes) < _MOST_NOTES:
            again = Diagnostic(f"also, {problem.message.partition(': ')[2]}", problem.location, "note")
            self._drafts[kind, subject] = replace(first, notes=(*first.notes[:-1], again, *first.notes[-1:]))
            self.log.revise(kind, subject, self._drafts[kind, subject])

    def _kind_of(self, finding: Finding) -> FindingKind:
        if finding.fault is Fault.BAD_ADDRESS:
            return access_reports.kind_of_bad_address(self, finding)
        return _KINDS.get(finding.fault, FindingKind.WRONG_MODE)

    def stopped(self, message: str) -> DeviceError:
        return DeviceError(at(self._current_site, f"{message}, in {self.who()} of {self.kernel}"))

    def crash(self, number: int, address: int) -> DeviceError:
        if self.core.is_stack_overflow(address):
            cause = f"its stack of {layout.STACK_BYTES >> 20} MB overflowed"
        else:
            cause = _SIGNALS.get(signal.Signals(number), f"a bad address, {address:#x}")
        notes = [note("its last call was here", self._current_site)] if self._current_site.location else []
        return self._error(
            FindingKind.CRASH, at(Site(), f"{self.who()} of {self.kernel} crashed: {cause}", notes=notes)
        )

    def deadlock(self) -> DeviceError:
        groups: dict[tuple[Site, str], list[int]] = defaultdict(list)
        for thread in self.core.threads:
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
        notes = [note(f"{spans(groups[site, wait])}: waiting {wait}", site) for site, wait in order]
        if exited := [thread.id for thread in self.core.threads if thread.status == Status.EXITED]:
            notes.append(note(f"{spans(exited)}: finished"))
        notes.append(note("threads must reach the same barriers, release locks, and wait for no other team"))
        return self._error(
            FindingKind.DEADLOCK,
            at(order[0][0], f"deadlock in team {self.state.team_id} of {self.kernel}", notes=notes),
        )

    def _error(self, kind: FindingKind, problem: Diagnostic) -> DeviceError:
        if self.core.checks:
            return DeviceError(self.tell(kind, problem, problem))
        return DeviceError(problem, note(_USE_CHECK))

    @property
    def _current_site(self) -> Site:
        return self.sites[self.state.context & SITE_MASK]

    def _describe(self, finding: Finding) -> Diagnostic:
        site, block, who = finding.site, finding.block, self.who()
        name = self.names.of(block)
        match finding.fault:
            case Fault.WRITE_TO_CONSTANT:
                cure = note("pass a variable, not a constant, to a procedure that changes its argument")
                return at(site, f"{who} writes to the constant {name}", notes=[cure])
            case Fault.BAD_FREE if block and block.freed_at >= 0:
                freed = note("it was freed here", self.sites[block.freed_at])
                return at(site, f"{who} frees {name} a second time", notes=[freed, *self.provenance(block)])
            case Fault.BAD_FREE:
                cure = note("a kernel may free only what a kernel allocated, and with the matching call")
                return at(site, f"{who} frees {name} that it did not allocate", notes=[cure])
            case Fault.HOST_CALL:
                cure = note("declare the function `indirect`, or take its address in the kernel")
                return at(site, f"call of host code: {who} calls through the host's pointer", notes=[cure])
            case Fault.ATOMIC_ON_STACK:
                cure = note("a GPU has no atomic operations there: use a plain one, or map the variable")
                return at(site, f"atomic operation on a stack: {who} updates a local variable", notes=[cure])
            case Fault.LEAK:
                cure = note("call __kmpc_free_shared on every way out of the function")
                return at(
                    site,
                    f"globalized memory is never freed: {who} ends with {block.size} bytes",
                    notes=[cure],
                )
            case Fault.OUT_OF_ORDER:
                newer = note("this was allocated later, and must be freed first", finding.other_site)
                return at(site, f"globalized memory is freed out of order by {who}", notes=[newer])
            case Fault.BARRIER_SITES | Fault.BARRIER_AFTER_EXIT:
                return self._divergence(finding)
            case Fault.UNGUARDED_WRITE:
                reason = f"{_MODE_FAULTS[finding.fault]}: {who} writes {name} outside a parallel region"
                return self._wrong_mode(site, reason)
        return self._wrong_mode(site, _MODE_FAULTS[finding.fault])

    def _divergence(self, finding: Finding) -> Diagnostic:
        waiter = finding.site, self.who(finding.more)
        if finding.fault is Fault.BARRIER_AFTER_EXIT:
            exited = [thread.id for thread in self.core.threads if thread.status == Status.EXITED]
            other = note(f"{spans(exited)}: finished without it")
        else:
            both = (finding.site, self.who()), (finding.other_site, self.who(finding.more))
            waiter, (site, who) = sorted(both, key=lambda pair: pair[0].is_fork)
            how = "at the end of this region" if site.is_fork else "here"
            how += " too, but came by other calls" if site == waiter[0] else " instead"
            other = note(f"{who} waits {how}", site)
        cure = note("move the barrier or worksharing construct out of code that only some threads run")
        message = f"not the whole team reaches this barrier: {waiter[1]} waits here"
        return at(waiter[0], message, notes=[other, cure])

    def _wrong_mode(self, site: Site, reason: str) -> Diagnostic:
        mode, other = ("generic", "SPMD") if self.mode == ExecutionMode.GENERIC else ("SPMD", "generic")
        cure = note(f"mark the kernel {other}, or build its code for {mode} mode")
        return at(
            site, f"wrong mode: the environment of {self.kernel} says {mode}, but {reason}", notes=[cure]
        )
