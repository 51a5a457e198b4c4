"""Ctrl-C and endless recursion end a call on the host, wherever its threads are."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import lowering
from lowering.frontend import Array, Module, f64, i64

FOREVER = 2**62


def add_cases(m):
    """Each runs for a time that grows with `n`, and then leaves 1 in `x[0]`. A clean-up counts in `x[1]`."""

    def case(body):
        def define(b, x, n):
            def count():
                x[1] += 1

            with b.finally_(count):
                body(b, x, n)
            x[0] = 1

        m.define(body.__name__, {"x": Array[f64], "n": i64}, None, define)

    @m.function
    def fibonacci(b, n: i64) -> i64:
        with b.if_(n < 2):
            b.return_(n)
        first = b.variable(i64)
        with b.task(if_=n > 30):
            first.value = b.call(b.function, n - 1)
        second = b.call(b.function, n - 2)
        b.taskwait()
        return first.value + second

    @case
    def counting(b, x, n):
        with b.loop(n):
            x[2] = b.math("sin", x[2] + 1)

    @case
    def waiting(b, x, n):
        with b.while_(lambda: n == FOREVER):
            pass

    @case
    def reducing(b, x, n):
        with b.parallel_for(n, reduction={(total := x.at(2)): "+"}, num_threads=3) as i:
            total.value += f64(i)

    @case
    def in_chunks(b, x, n):
        with b.parallel_for(n, schedule="dynamic", chunk=2, num_threads=3):
            b.flush()

    @case
    def on_another_thread(b, x, n):
        with b.parallel(num_threads=2), b.masked(1), b.loop(n), b.loop(x.size - 2) as i:
            x[2 + i] += 1

    @case
    def in_steps(b, x, n):
        with b.parallel(num_threads=3), b.loop(n):
            with b.for_(x.size - 2) as i:
                x[2 + i] += 1
            with b.single():
                x[2] = 0

    @case
    def in_tasks(b, x, n):
        with b.parallel(num_threads=3), b.single():
            x[2] = f64(b.call(fibonacci, b.min(n, 90)))


@pytest.mark.parametrize("device", ["host", "vgpu"])
def test_ctrl_c_ends_a_long_call(device):
    add_cases(m := Module())
    library = lowering.jit(m, device=device)
    for name in set(library) - {"fibonacci"}:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
            library[name](x := np.zeros(8), FOREVER)
        assert x[0] == 0, name
        library[name](x := np.zeros(8), 10)
        assert x[:2].tolist() == [1, 1], name
    with pytest.raises(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)


@pytest.fixture(scope="module")
def library():
    m = Module()

    @m.function
    def count(b, flags: Array[i64], n: i64) -> i64:
        total = b.variable(i64)
        b.atomic_write(flags.at(0), 1)
        with b.while_(lambda: b.atomic_read(flags.at(1)) == 0):
            pass
        with b.loop(n) as i:
            total.value += i % 3
        with b.parallel_for(n, reduction={total: "+"}, schedule="static", chunk=1, num_threads=2) as i:
            total.value += i % 3
        return total.value

    @m.function
    def hand_over(b, flag: Array[i64]):
        with b.parallel(num_threads=2):
            with b.masked(0), b.while_(lambda: b.atomic_read(flag.at(0)) == 0):
                pass
            with b.for_(1, schedule="dynamic"):
                b.atomic_write(flag.at(0), 1)

    @m.function
    def dive(b, n: i64) -> i64:
        frame = b.array(i64, 1000)
        frame[n % 1000] = n
        return b.call(b.function, n + 1) + frame[(n * n) % 1000]

    m.define("dive_in_threads", {}, None, lambda b: in_threads(b, dive))
    return lowering.jit(m)


def in_threads(b, function):
    with b.parallel(num_threads=2):
        b.call(function, 0)


def test_a_handler_of_the_users_lets_the_call_finish(library):
    flags, seen, n = np.zeros(2, np.int64), [], 100_003

    def interrupt():
        while not flags[0]:
            os.sched_yield()
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        flags[1] = 1

    before = signal.signal(signal.SIGINT, lambda *_: seen.append(None))
    try:
        threading.Thread(target=interrupt).start()
        assert (library.count(flags, n), len(seen)) == (2 * (np.arange(n) % 3).sum(), 1)
    finally:
        signal.signal(signal.SIGINT, before)


def test_looking_for_ctrl_c_makes_no_thread_wait_for_another(library):
    library.hand_over(flag := np.zeros(1, np.int64))
    assert flag[0] == 1


def test_endless_recursion_raises_on_any_thread(library):
    with ThreadPoolExecutor(1) as pool:
        for call in (lambda: library.dive(0), library.dive_in_threads, pool.submit(library.dive, 0).result):
            with pytest.raises(RecursionError, match=r"test_interrupts\.py:\d+"):
                call()
