"""One pattern for each operation of the `omp` dialect."""

from lowering.patterns.allocate import LowerAllocateDirective
from lowering.patterns.atomic import LowerAtomicCapture, LowerAtomicRead, LowerAtomicUpdate, LowerAtomicWrite
from lowering.patterns.cancel import LowerCancel, LowerCancellationPoint
from lowering.patterns.canonical_loop import KeepLoopHandle, KeepTile, KeepUnroll, LowerCanonicalLoop
from lowering.patterns.distribute import LowerDistribute
from lowering.patterns.loop import LowerLoop
from lowering.patterns.offload.data import LowerEnterData, LowerExitData, LowerTargetData, LowerUpdate
from lowering.patterns.offload.map_info import KeepMapBounds, KeepMapInfo
from lowering.patterns.offload.mappers import LowerMapperInfo
from lowering.patterns.offload.memory import LowerTargetAllocate, LowerTargetFree
from lowering.patterns.offload.target import LowerTarget
from lowering.patterns.ordered import LowerDoacross, LowerOrderedRegion
from lowering.patterns.parallel import LowerParallel
from lowering.patterns.scan import LowerScan
from lowering.patterns.sections import LowerSections
from lowering.patterns.simd import LowerSimd
from lowering.patterns.single import (
    LowerMasked,
    LowerMaster,
    LowerSingle,
    LowerWorkdistribute,
    LowerWorkshare,
    LowerWorkshareLoop,
)
from lowering.patterns.synchronization import LowerBarrier, LowerCritical, LowerFlush
from lowering.patterns.tasks.task import LowerTask
from lowering.patterns.tasks.taskgroup import LowerTaskgroup
from lowering.patterns.tasks.taskloop import LowerTaskloop
from lowering.patterns.tasks.waiting import LowerTaskwait, LowerTaskyield
from lowering.patterns.teams import LowerTeams
from lowering.patterns.threadprivate import LowerThreadprivate
from lowering.patterns.wsloop import LowerWsloop
from lowering.rewrite.pattern import Pattern

PATTERNS: tuple[Pattern, ...] = (
    KeepLoopHandle(),
    KeepMapBounds(),
    KeepMapInfo(),
    KeepTile(),
    KeepUnroll(),
    LowerAllocateDirective(),
    LowerAtomicCapture(),
    LowerAtomicRead(),
    LowerAtomicUpdate(),
    LowerAtomicWrite(),
    LowerBarrier(),
    LowerCancel(),
    LowerCancellationPoint(),
    LowerCanonicalLoop(),
    LowerCritical(),
    LowerDistribute(),
    LowerDoacross(),
    LowerEnterData(),
    LowerExitData(),
    LowerFlush(),
    LowerLoop(),
    LowerMapperInfo(),
    LowerMasked(),
    LowerMaster(),
    LowerOrderedRegion(),
    LowerParallel(),
    LowerScan(),
    LowerSections(),
    LowerSimd(),
    LowerSingle(),
    LowerTarget(),
    LowerTargetAllocate(),
    LowerTargetData(),
    LowerTargetFree(),
    LowerTask(),
    LowerTaskgroup(),
    LowerTaskloop(),
    LowerTaskwait(),
    LowerTaskyield(),
    LowerTeams(),
    LowerThreadprivate(),
    LowerUpdate(),
    LowerWorkdistribute(),
    LowerWorkshare(),
    LowerWorkshareLoop(),
    LowerWsloop(),
)
