"""Which of an MPI job's processes this is, as its launcher tells."""

import os

_RANK_AND_SIZE = (
    ("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"),
    ("PMI_RANK", "PMI_SIZE"),
    ("SLURM_PROCID", "SLURM_STEP_NUM_TASKS"),
)


def own_rank() -> int | None:
    """None unless the job has several."""
    for names in _RANK_AND_SIZE:
        rank, size = (os.environ.get(name, "") for name in names)
        if rank.isdecimal() and size.isdecimal():
            return int(rank) if int(size) > 1 else None
    return None


def own_file(path: str) -> str:
    """A name that no other rank writes to: `stats.rank1.json` for `stats.json`."""
    stem, suffix = os.path.splitext(path)
    is_device = os.path.exists(path) and not os.path.isfile(path)
    return path if (rank := own_rank()) is None or is_device else f"{stem}.rank{rank}{suffix}"
