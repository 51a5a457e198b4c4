"""How a host or a GPU forks, shares a loop and combines a reduction. Patterns say only what is meant."""

from lowering.rewrite.builder import Builder
from lowering.strategies.base import Runtime
from lowering.strategies.gpu import GpuRuntime
from lowering.strategies.host import HostRuntime


def runtime_of(b: Builder) -> Runtime:
    """The strategy for the module that `b` emits into."""
    return GpuRuntime(b) if b.unit.target.is_gpu else HostRuntime(b)
