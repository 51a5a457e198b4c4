"""How a host or a GPU forks, shares a loop and combines a reduction. Patterns say only what is meant."""

from lowering.rewrite.builder import Builder
from lowering.strategies.base import Runtime
from lowering.strategies.host import HostRuntime


def runtime_of(b: Builder) -> Runtime:
    """The strategy for the module that `b` emits into."""
    if not b.unit.target.is_gpu:
        return HostRuntime(b)
    from lowering.strategies.gpu import GpuRuntime  # Host modules need not load it.

    return GpuRuntime(b)
