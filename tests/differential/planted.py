"""Faults to plant in the product, in a child process, to show that the comparison notices them."""

from lowering.kernel_opt.transforms import guards
from lowering.patterns import synchronization
from lowering.patterns.data import privatization


def _drop_barriers():
    synchronization.LowerBarrier.rewrite = lambda *_: None


def _copy_before_init():
    initialize = privatization.initialize

    def swap(privatizer):
        return (
            privatizer._replace(init=privatizer.copy, copy=privatizer.init) if privatizer.copy else privatizer
        )

    def swapped(b, items, storage, **options):
        return initialize(b, [i._replace(privatizer=swap(i.privatizer)) for i in items], storage, **options)

    privatization.initialize = swapped


def _skip_dealloc():
    privatization.release = lambda *_: None


def _drop_guards():
    guards._write = lambda *_: None


def _drop_barriers_after_guards():
    write = guards._write
    guards._write = lambda guard, _, ident: write(guard, False, ident)


FAULTS = {
    "dropped barrier": _drop_barriers,
    "copy before init": _copy_before_init,
    "skipped dealloc": _skip_dealloc,
    "missing guard": _drop_guards,
    "no barrier after a guard": _drop_barriers_after_guards,
}
