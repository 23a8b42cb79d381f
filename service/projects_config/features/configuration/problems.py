"""Gathers the problems that a dry run lists."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from controlplane.projects.v1.findings_pb2 import Problem
from projects_config.errors import ServiceError, problem_at


def of(error: ServiceError) -> Problem:
    """Returns the error's first problem, or its message if it blames no field."""
    if not error.violations:
        return problem_at("", error.message, error.reason)
    first = error.violations[0]
    return problem_at(first.field, first.description, error.reason)


def distinct(found: Iterable[Problem]) -> list[Problem]:
    """Returns each problem once, in order."""
    return list({each.SerializeToString(): each for each in found}.values())


@contextmanager
def noting(found: list[Problem]) -> Iterator[None]:
    """Adds an error that the block raises to `found`, and goes on."""
    try:
        yield
    except ServiceError as error:
        found.append(of(error))
