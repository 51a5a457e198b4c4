"""One pattern for each operation of the `omp` dialect."""

from lowering.patterns.barrier import LowerBarrier
from lowering.patterns.distribute import LowerDistribute
from lowering.patterns.maps import KeepMapBounds, KeepMapInfo
from lowering.patterns.parallel import LowerParallel
from lowering.patterns.scan import LowerScan
from lowering.patterns.target import LowerTarget
from lowering.patterns.tasks.task import LowerTask
from lowering.patterns.tasks.taskgroup import LowerTaskgroup
from lowering.patterns.tasks.taskloop import LowerTaskloop
from lowering.patterns.tasks.waiting import LowerTaskwait, LowerTaskyield
from lowering.patterns.teams import LowerTeams
from lowering.patterns.wsloop import LowerWsloop
from lowering.rewrite.pattern import Pattern

PATTERNS: tuple[Pattern, ...] = (
    KeepMapBounds(),
    KeepMapInfo(),
    LowerBarrier(),
    LowerDistribute(),
    LowerParallel(),
    LowerScan(),
    LowerTarget(),
    LowerTask(),
    LowerTaskgroup(),
    LowerTaskloop(),
    LowerTaskwait(),
    LowerTaskyield(),
    LowerTeams(),
    LowerWsloop(),
)
