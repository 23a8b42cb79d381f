"""Cuts a sequence into parts."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def slices(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """Yields the items in order, at most `size` at a time."""
    return (items[start : start + size] for start in range(0, len(items), size))
