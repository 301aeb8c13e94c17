import pytest

from course import Kernel, cells, solved


@pytest.fixture(scope="session")
def worked(tmp_path_factory):
    """`worked(lesson)` is a kernel that has run the solved lesson, and each cell's result."""
    done = {}

    def work(lesson):
        if lesson not in done:
            kernel = Kernel()
            with pytest.MonkeyPatch.context() as patch:
                patch.chdir(tmp_path_factory.mktemp(lesson.stem))
                code = cells(solved(lesson), "code")
                done[lesson] = kernel, {name: kernel.run(cell) for name, cell in code.items()}
        return done[lesson]

    return work
