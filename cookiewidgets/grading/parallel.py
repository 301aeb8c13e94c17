"""Working on several students at once. Each thread only waits on one student's process."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Event

InParallel = Callable[[Iterable[Callable[[], object]]], None]
"""Does some tasks, and returns when all are done."""


@contextmanager
def in_threads(workers: int, stop: Event, report: Callable[[], object]) -> Iterator[InParallel]:
    """`report` is called while it waits. An error or an interrupt sets `stop`, to end the rest."""

    def in_parallel(tasks: Iterable[Callable[[], object]]) -> None:
        waiting = {threads.submit(task) for task in tasks}
        while waiting:
            done, waiting = wait(waiting, timeout=0.2, return_when=FIRST_EXCEPTION)
            for future in done:
                future.result()
            report()

    threads = ThreadPoolExecutor(workers)
    try:
        yield in_parallel
    finally:
        stop.set()
        threads.shutdown(cancel_futures=True)
