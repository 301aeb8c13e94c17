"""Seeding NumPy's global generator for a learner's code, without importing NumPy."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

GENERATOR = "numpy.random"
_waiting: list[int] = []  # Seeds for a generator that is not imported yet, innermost last.


@contextmanager
def seeded_numpy(seed: int) -> Iterator[None]:
    """Within `redirected`: seed the generator, even if the code has yet to import it."""
    if generator := sys.modules.get(GENERATOR):
        before = generator.get_state(legacy=False)
        generator.seed(seed % 2**32)
        try:
            yield
        finally:
            generator.set_state(before)
        return
    finder = _SeedOnImport()
    _waiting.append(seed % 2**32)
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        _waiting.pop()
        if generator := sys.modules.get(GENERATOR):
            generator.seed(_waiting[-1] if _waiting else None)


class _SeedOnImport:
    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name, path) if name == GENERATOR else None
        if spec:
            load = spec.loader.exec_module

            def load_and_seed(module: Any) -> None:
                load(module)
                module.seed(_waiting[-1] if _waiting else None)

            spec.loader.exec_module = load_and_seed
        return spec  # type: ignore[no-any-return]
