"""Collects what is wrong with a document, so that one reply can name every fault."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from decimal import Decimal
from typing import TypeVar

from controlplane.projects.v1.findings_pb2 import Problem
from projects_config.contract.text import ID_RULE, NIL, compact, has_control, hyphenated, is_id, is_sha256, length
from projects_config.errors import ErrorReason, Reason, ServiceError, problem_at, quoted

T = TypeVar("T")

MAX_FAULTS = 100
MAX_ENTRIES = 10_000


class Faults:
    """Collects problems under a field's path.

    `with Faults() as faults:` raises on leaving, with the first one's reason. A dry run reads `found` instead.
    """

    __slots__ = ("_path", "_reason", "found")

    def __init__(
        self, path: str = "", found: list[Problem] | None = None, reason: Reason = ErrorReason.INVALID_CONFIGURATION
    ) -> None:
        """`reason` is that of each fault that names no other."""
        self._path = path
        self._reason = reason
        self.found: list[Problem] = [] if found is None else found

    def __enter__(self) -> "Faults":
        return self

    def __exit__(self, raised: type[BaseException] | None, *_: object) -> None:
        if not raised:
            self.raise_any()

    def raise_any(self) -> None:
        if not self.found:
            return
        first, *others = self.found
        message = f"{first.field} {first.description}."
        if others:
            count = f"{len(others)}{' or more' if len(self.found) == MAX_FAULTS else ''}"
            message += f" Other faults: {count}."
        raise ServiceError(first.reason or self._reason, message, *self.found)

    def at(self, field: str) -> "Faults":
        """The same collection, for the fields inside this one."""
        return Faults(self._join(field), self.found, self._reason)

    def add(self, field: str, description: str, reason: Reason | None = None) -> None:
        """Adds a problem. An empty `field` blames the value that this collection is at."""
        if len(self.found) < MAX_FAULTS:
            self.found.append(problem_at(self._join(field), description, reason or self._reason))

    def each(self, field: str, entries: Sequence[T]) -> Iterator[tuple[T, "Faults"]]:
        """Yields each entry of a list, with the collection at that entry. Nothing, for a list that is too long."""
        if len(entries) > MAX_ENTRIES:
            self.add(field, f"has {len(entries):,} entries; keep it to {MAX_ENTRIES:,}")
            return
        path = self._join(field)
        for index, entry in enumerate(entries):
            yield entry, Faults(f"{path}[{index}]", self.found, self._reason)

    def unique(self, field: str, key: Hashable, seen: set[Hashable], what: str = "") -> None:
        if key in seen:
            self.add(field, f"repeats {what or quoted(str(key))}; keep one")
        seen.add(key)

    def id(self, field: str, text: str, limit: int = 256, *, secret: bool = False) -> None:
        """Checks an id. With `secret` the text is not repeated, since people paste credentials by mistake."""
        if len(text) > limit or not is_id(text):
            shown = "" if secret else f"is {quoted(text)}; it "
            self.add(field, f"{shown}must be {ID_RULE.replace('256', str(limit))}")

    def text(self, field: str, text: str, limit: int, *, one_line: bool = False) -> None:
        if not text or text.isspace():
            self.add(field, "is blank; give it some text")
        elif (size := length(text)) > limit:
            self.add(field, f"has {size:,} characters; shorten it to {limit:,}")
        elif one_line and has_control(text):
            self.add(field, "holds a control character; remove it")

    def sha256(self, field: str, text: str) -> None:
        if not is_sha256(text):
            self.add(field, "must be a SHA-256 digest: 64 lower-case hex digits")

    def uuid(self, field: str, text: str) -> str:
        """Checks a UUID, and returns it hyphenated."""
        if (digits := compact(text)) == NIL:
            self.add(field, f"is {quoted(text)}; it must be a UUID other than the nil one")
            return text
        return hyphenated(digits)

    def between(self, field: str, number: int | Decimal, lowest: int, highest: int | None = None) -> None:
        if number < lowest or (highest is not None and number > highest):
            allowed = f"{lowest:,} or more" if highest is None else f"from {lowest:,} to {highest:,}"
            self.add(field, f"is {number:,}; it must be {allowed}")

    def one_of(self, field: str, text: str, allowed: Sequence[str]) -> None:
        if text not in allowed:
            self.add(field, f"is {quoted(text)}; it must be one of: {', '.join(allowed)}")

    def chosen(self, field: str, value: int, names: Iterable[str]) -> None:
        """Checks that an enum was given. It is 0 when it is left out."""
        if not value:
            self.add(field, f"is required; give one of: {', '.join(names)}")

    def _join(self, field: str) -> str:
        return f"{self._path}.{field}" if self._path and field else self._path or field
