"""Instruments that are plain arrays of numbers, so that they are cheap to write and another process can read them."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import Literal, NamedTuple, TypeAlias

Cells: TypeAlias = "memoryview[float]"
Kind = Literal["counter", "updown", "gauge", "histogram"]

CELL_BYTES = 8


class Point(NamedTuple):
    labels: Mapping[str, str]
    # For a histogram, the sum.
    value: float
    # One count for each bound, and one for what is above them all.
    buckets: Sequence[int] = ()


class Reading(NamedTuple):
    name: str
    kind: Kind
    unit: str
    description: str
    points: Sequence[Point]
    bounds: Sequence[float] = ()


def gauge(name: str, unit: str, description: str, value: float) -> Reading:
    return Reading(name, "gauge", unit, description, [Point({}, value)])


class Instrument:
    """A metric with a fixed set of series: every label value is known beforehand, so no caller can add one."""

    def __init__(self, name: str, unit: str, description: str, width: int = 1, **labels: Sequence[str]) -> None:
        self._about = name, unit, description
        # Each label's values, with their places. There are too many series to keep a table of them.
        self._labels = {label: {value: n for n, value in enumerate(values)} for label, values in labels.items()}
        self._width = width
        self.size = prod(map(len, self._labels.values())) * width
        # Private, until a worker points it at its shared memory. Only the event loop's thread writes.
        self.cells: Cells = memoryview(bytearray(self.size * CELL_BYTES)).cast("d")

    def series(self, *label_values: str) -> int:
        """Where the series' cells start."""
        place = 0
        for places, value in zip(self._labels.values(), label_values, strict=True):
            place = place * len(places) + places[value]
        return place * self._width

    def read(self, workers: Sequence[Cells]) -> Reading:
        raise NotImplementedError

    def _written(self, workers: Sequence[Cells]) -> Iterator[tuple[dict[str, str], list[float]]]:
        """The workers' totals, for each series that has any."""
        totals = [sum(column) for column in zip(*workers, strict=True)]
        for values, start in self._every_series():
            if any(cells := totals[start : start + self._width]) or not values:
                yield dict(zip(self._labels, values, strict=True)), cells

    def _every_series(self) -> Iterator[tuple[tuple[str, ...], int]]:
        return zip(product(*self._labels.values()), range(0, self.size, self._width), strict=True)

    def _reading(self, kind: Kind, points: Sequence[Point], bounds: Sequence[float] = ()) -> Reading:
        name, unit, description = self._about
        return Reading(name, kind, unit, description, points, bounds)


class Counter(Instrument):
    def add(self, series: int) -> None:
        self.cells[series] += 1

    def read(self, workers: Sequence[Cells]) -> Reading:
        return self._reading("counter", [Point(labels, int(count)) for labels, (count,) in self._written(workers)])


class Histogram(Instrument):
    def __init__(
        self, name: str, unit: str, description: str, bounds: Sequence[float], **labels: Sequence[str]
    ) -> None:
        # The sum, then the buckets.
        super().__init__(name, unit, description, len(bounds) + 2, **labels)
        self._bounds = bounds

    def observe(self, value: float, series: int = 0) -> None:
        cells = self.cells
        cells[series] += value
        cells[series + 1 + bisect_left(self._bounds, value)] += 1

    def read(self, workers: Sequence[Cells]) -> Reading:
        points = [Point(labels, total, [*map(int, counts)]) for labels, (total, *counts) in self._written(workers)]
        return self._reading("histogram", points, self._bounds)


class Earliest(Instrument):
    """A gauge of a time that each worker sets, which reads as the earliest of them."""

    def set(self, series: int, time: float) -> None:
        self.cells[series] = time

    def read(self, workers: Sequence[Cells]) -> Reading:
        points = [
            Point(dict(zip(self._labels, values, strict=True)), min(times))
            for values, series in self._every_series()
            if (times := [cells[series] for cells in workers if cells[series]])
        ]
        return self._reading("gauge", points)
