"""The answers that the runtime will give to a kernel's questions about itself."""

from lowering.abi import roles
from lowering.kernel_opt.analyses.facts import MAIN_THREAD_ONLY, NESTED, Context, Reach
from lowering.llvm.values import Program
from lowering.support.results import Mode


class Answers:
    """They come from the modes that the IR already states, so the two cannot disagree."""

    def __init__(self, program: Program) -> None:
        serializer = program.function(roles.SERIALIZED_PARALLEL)
        self._levels_are_known = not (serializer and serializer.users)
        self._known: dict[tuple[str, Context], int | None] = {}

    def within(self, query: str, context: Context) -> int | None:
        if (query, context) not in self._known:
            self._known[query, context] = self._answer(query, context)
        return self._known[query, context]

    def agreed(self, query: str, reach: Reach) -> int | None:
        answers = {self.within(query, context) for context in reach.contexts}
        return answers.pop() if len(answers) == 1 and not reach.from_anywhere else None

    def _answer(self, query: str, context: Context) -> int | None:
        kernel, level = context
        if query == roles.IS_SPMD:
            return int(kernel.is_spmd)
        if query == roles.BLOCK_THREADS:
            return kernel.threads
        if query == roles.BLOCK_COUNT:
            return kernel.teams
        if query == MAIN_THREAD_ONLY:
            return 1 if level == 0 and kernel.mode in (Mode.GENERIC, Mode.SINGLETON_SPMD) else None
        if not self._levels_are_known or level == NESTED:
            return None
        if kernel.spmd_starts_at_level_one:
            return None if level else int(kernel.is_spmd)
        return level
