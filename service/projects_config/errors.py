"""The one error that a call can end with, and the one that stops a command."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from controlplane.projects.v1.errors_pb2 import ErrorReason
from controlplane.projects.v1.findings_pb2 import Problem

__all__ = ["ErrorReason", "Reason", "ServiceError", "SetupError", "blame", "invalid", "problem_at", "quoted"]

Reason: TypeAlias = ErrorReason.ValueType


class ServiceError(Exception):
    """A refusal. The caller sees everything but `cause`, which is only logged."""

    def __init__(
        self,
        reason: Reason,
        message: str,
        *violations: Problem,
        cause: str | None = None,
        metadata: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(reason, message)  # So that it survives the trip from a pool process.
        self.reason = reason
        self.message = message
        self.violations = violations
        self.cause = cause
        self.metadata = metadata or {}

    def __str__(self) -> str:
        return self.message

    def with_hint(self, hint: str) -> "ServiceError":
        """The same refusal, ending with this sentence."""
        message = self.message if self.message.endswith(hint) else f"{self.message} {hint}"
        return ServiceError(self.reason, message, *self.violations, cause=self.cause, metadata=self.metadata)


class SetupError(Exception):
    """Something that an operator must fix. The message says what, and how."""


def problem_at(field: str, description: str, reason: Reason | None = None) -> Problem:
    """A field at fault: its path, and words that follow it in a sentence. Give a reason where one check has several."""
    # A file's name may hold a lone surrogate, which protobuf refuses.
    field, description = (text.encode(errors="backslashreplace").decode() for text in (field, description))
    return Problem(field=field, description=description, reason=reason)


def invalid(reason: Reason, field: str, fault: str) -> ServiceError:
    """Blames one field: `invalid(reason, "casting[2].role", "is blank; name a role")`."""
    return blame(reason, [problem_at(field, fault)])


def blame(reason: Reason, violations: Sequence[Problem]) -> ServiceError:
    """Blames several fields. The message spells out the first, and counts the rest."""
    first, *others = violations
    message = f"{first.field} {first.description}." + (f" Other faults: {len(others)}." if others else "")
    return ServiceError(reason, message, *violations)


def quoted(text: str, limit: int = 80) -> str:
    """A user's text as a message may show it: short, with control characters escaped."""
    return repr(text[:limit]) + ("…" if len(text) > limit else "")
