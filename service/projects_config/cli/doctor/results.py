"""What a check finds."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple

from projects_config.errors import ServiceError, SetupError


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAULT = "fault"
    SKIPPED = "skipped"


class CheckResult(NamedTuple):
    verdict: Verdict
    text: str
    fix: str = ""


def ok(text: str) -> CheckResult:
    return CheckResult(Verdict.OK, text)


def warning(text: str, fix: str) -> CheckResult:
    return CheckResult(Verdict.WARNING, text, fix)


def fault(text: str, fix: str) -> CheckResult:
    return CheckResult(Verdict.FAULT, text, fix)


def skipped(needed: str) -> CheckResult:
    return CheckResult(Verdict.SKIPPED, f"Needs {needed}.")


@contextmanager
def trying(results: list[CheckResult], fix: str) -> Iterator[None]:
    """Turns an error that the service itself would fail with into a fault."""
    try:
        yield
    except SetupError as error:
        results.append(fault(str(error), fix))
    except ServiceError as error:
        results.append(fault(error.cause or error.message, fix))
    except TimeoutError:
        results.append(fault("No answer came in time.", fix))
