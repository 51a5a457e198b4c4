"""From the traces of a run to its profile."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from lowering.abi.carried import DevicePart
from lowering.execution.bundle import Bundle
from lowering.execution.profile import card, trace
from lowering.execution.profile.directions import directive_advice
from lowering.execution.profile.kernel_advice import WORTH_TELLING, kernel_advice
from lowering.execution.profile.launches import Totals
from lowering.execution.profile.ledger import Copy, Ledger
from lowering.execution.profile.machine import machine_code
from lowering.execution.profile.regions import region_advice
from lowering.report.profile.model import Advice, Profile, Seconds, Span
from lowering.support.results import Mode

_TIMELINE_LENGTH = 120


def analyze(
    journal: str, program: str, code: Bundle | Sequence[DevicePart], *, is_checked: bool, has_finished: bool
) -> Profile:
    run = _Run(has_finished)
    for events in trace.traces(journal):
        run.follow(events)
    transfers, kernels = run.ledger.settle(), list(run.kernels.values())
    machines = machine_code(code, program) if kernels else {}
    for kernel in kernels:
        if machine := machines.get(kernel.kernel):
            share, limit = card.occupancy(kernel.grid[1], machine.registers, machine.shared_bytes)
            kernel.machine = replace(machine, occupancy=share, occupancy_limited_by=limit)
    seconds = Seconds(
        sum(each.seconds - each.needless_seconds for each in transfers),
        sum(each.needless_seconds for each in transfers),
        sum(kernel.launches for kernel in kernels) * card.SECONDS_FOR_A_LAUNCH,
        sum(kernel.busy_seconds for kernel in kernels),
    )
    sound = seconds.needed_transfers + seconds.launches + sum(kernel.sound_seconds for kernel in kernels)
    advice = [each for each in _transfer_advice(run.ledger) if each.seconds_saved >= WORTH_TELLING * sound]
    advice = sorted([*advice, *kernel_advice(kernels)], key=lambda each: -each.seconds_saved)
    timeline = list(map(_span, run.timeline))
    return Profile(
        program, is_checked, advice, seconds, transfers, [each.profile() for each in kernels], timeline
    )


class _Run:
    def __init__(self, has_finished: bool) -> None:
        self.ledger = Ledger(has_finished)
        self.kernels: dict[str, Totals] = {}
        self.timeline: list[Copy | Totals] = []

    def follow(self, events: Iterable[trace.Event]) -> None:
        """Those of one process."""
        self.ledger.begin_process()
        images: dict[str, trace.Loaded] = {}
        counts: dict[int, tuple[trace.Counted, Sequence[trace.Site]]] = {}
        times: Counter[int] = Counter()
        for event in events:
            self.ledger.follow(event)
            shown: Copy | Totals | None = None
            match event:
                case trace.Loaded():
                    images |= dict.fromkeys(event.reasons, event)
                case trace.Counted(number, kernel, construct, mode):
                    counts[number] = event, images[kernel].sites
                    location = self.ledger.directives[construct].location
                    self.kernels.setdefault(
                        kernel, Totals(kernel, location, Mode(mode), images[kernel].reasons[kernel])
                    )
                case trace.Launched(number):
                    times[number] += 1
                    shown = self.kernels[counts[number][0].kernel]
                case trace.Copied():
                    shown = self.ledger.copies[-1]
            if shown and len(self.timeline) < _TIMELINE_LENGTH:
                self.timeline.append(shown)
        for number, (counted, sites) in counts.items():
            self.kernels[counted.kernel].add(counted, sites, times[number] or 1)


def _transfer_advice(ledger: Ledger) -> list[Advice]:
    regions = list(region_advice(ledger.storages))
    covered = {copy for _, copies in regions for copy in copies}
    others = (copy for copy in ledger.copies if copy not in covered)
    return [*(advice for advice, _ in regions), *directive_advice(others, set(ledger.lines_with_regions()))]


def _span(event: Copy | Totals) -> Span:
    if isinstance(event, Totals):
        return Span("kernel", event.kernel, event.location, event.seconds / event.launches)
    transfer = event.transfer
    return Span(transfer.direction, transfer.variable, transfer.location, event.seconds, event.is_needless)
