"""A CSV file as an LMS or a spreadsheet saved it, which can be saved the same way again."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..play.files import encoding_of

MOST_BYTES = 20_000_000
BOM = "\ufeff"


@dataclass
class CsvRow:
    """One row. Its cells are kept as they were `written`, and are read without outer spaces."""

    written: list[str]
    number: int

    def __getitem__(self, column: int) -> str:
        return self.written[column].strip() if column < len(self.written) else ""

    def __setitem__(self, column: int, text: str) -> None:
        self.written += [""] * (column + 1 - len(self.written))
        self.written[column] = text

    @property
    def cells(self) -> list[str]:
        return [cell.strip() for cell in self.written]


@dataclass
class CsvFile:
    """`text` is the whole file as it came."""

    lines: list[CsvRow]
    delimiter: str
    encoding: str
    text: str

    def content(self) -> bytes:
        """With the delimiter, the encoding and the line ends that it came with."""
        end = found[0] if (found := re.search(r"\r\n?|\n", self.text)) else "\n"
        text = end.join(map(self._as_text, self.lines)) + end * self.text.endswith(("\r", "\n"))
        return (BOM * self.text.startswith(BOM) + text).encode(self.encoding, "surrogateescape")

    def _as_text(self, line: CsvRow) -> str:
        """Blackboard quotes every cell, and the other LMSs only those that need it."""
        text, every = io.StringIO(), re.match(f'{BOM}?"', self.text)
        csv.writer(
            text, delimiter=self.delimiter, quoting=csv.QUOTE_ALL if every else csv.QUOTE_MINIMAL
        ).writerow(line.written)
        return text.getvalue().removesuffix("\r\n")


def content_of(path: Path) -> bytes:
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"{path} is over {MOST_BYTES // 10**6} MB, which is the limit.")
    content = path.read_bytes()
    if content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise ValueError(f"{path} is a spreadsheet or a zip, not a CSV file. Save it as CSV.")
    return content


def readings(content: bytes) -> Iterator[CsvFile]:
    """The file as each delimiter would have it, leaving out those with which it is malformed."""
    csv.field_size_limit(max(csv.field_size_limit(), MOST_BYTES))  # A cell may hold an essay.
    found, order = encoding_of(content), "be" if content.startswith(b"\xfe\xff") else "le"
    encoding = {"utf-8-sig": "utf-8", "utf-16": f"utf-16-{order}"}.get(found, found)
    for delimiter in ",;\t":
        with suppress(csv.Error, UnicodeError):
            text = content.decode(encoding, "surrogateescape").replace("\r\r\n", "\r\n")
            file = io.StringIO(text.lstrip(BOM), newline="")
            rows = csv.reader(file, delimiter=delimiter, strict=True)
            yield CsvFile(
                [CsvRow(row, n) for n, row in enumerate(rows, 1)], delimiter, encoding, text
            )
