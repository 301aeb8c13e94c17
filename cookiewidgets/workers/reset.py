"""Putting a worker back as it was, so that a game goes the same way on any of them."""

import gc
import math
import os
import sys
from contextlib import suppress

from .. import box, swap
from ..engine.interned import how_many_made
from .pickling import is_learners_module


class ProcessReset:
    def __init__(self, folder: str) -> None:
        self._folder, self._depth = folder, sys.getrecursionlimit()
        shared = [math, swap, box, swap.bots, box.bots]
        self._names = [(vars(module), dict(vars(module))) for module in shared]
        self._modules, self._pieces = set(sys.modules), how_many_made()

    def __call__(self) -> None:
        for names, as_they_were in self._names:  # In case of `swap.likeness = my_likeness`.
            names.update(as_they_were)
        with suppress(OSError):
            os.chdir(self._folder)
        sys.setrecursionlimit(self._depth)
        gc.collect()  # A bot and its globals are a cycle, and may be a large one.
        if len(sys.modules) != len(self._modules):
            for name in sys.modules.keys() - self._modules:
                if is_learners_module(sys.modules[name]):
                    del sys.modules[name]
            if set(sys.modules) != self._modules:  # A library came in. Spare collecting it.
                gc.freeze()
            self._modules = set(sys.modules)
        elif how_many_made() != self._pieces:  # The moves made so far last for good, too.
            self._pieces = how_many_made()
            gc.freeze()
