"""The one place where an exception becomes what the caller is told, and what the log keeps."""

import time
from collections import Counter
from collections.abc import Iterable

import psycopg
import structlog

from controlplane.projects.v1 import errors_pb2
from projects_config.contract.descriptors import option
from projects_config.errors import ErrorReason, Reason, ServiceError

STATUSES: dict[Reason, errors_pb2.ErrorStatus] = {
    Reason(value.number): option(value, errors_pb2.status) for value in ErrorReason.DESCRIPTOR.values
}

OUTAGE_LOG_SECONDS = 60
_DATABASE_UNAVAILABLE = "The database is unavailable. Retry."

log = structlog.get_logger()


class _OutageLog:
    """Logs a database outage once a minute for each source, with the number of failures since its last line."""

    def __init__(self) -> None:
        self._quiet_until: dict[str, float] = {}
        self._failures = Counter[str]()

    def report(self, source: str, cause: str, **fields: str) -> None:
        self._failures[source] += 1
        if (now := time.monotonic()) >= self._quiet_until.get(source, 0):
            self._quiet_until[source] = now + OUTAGE_LOG_SECONDS
            log.error("database unavailable", source=source, cause=cause, failures=self._failures.pop(source), **fields)


outage_log = _OutageLog()


def is_outage(error: Exception) -> bool:
    """Whether the database cannot be used at all. A deadlock, or a limit that one statement passed, is no outage."""
    failure = as_service_error(error)
    state = failure.__cause__.sqlstate if isinstance(failure.__cause__, psycopg.Error) else None
    return failure.message == _DATABASE_UNAVAILABLE and not (state or "").startswith(("40", "54"))


def as_service_error(error: Exception) -> ServiceError:
    """Keeps the driver's and the runtime's own words out of the reply."""
    match error:
        case ServiceError():
            return error
        case psycopg.errors.QueryCanceled() | psycopg.errors.LockNotAvailable():
            reason, message = ErrorReason.DEADLINE_EXCEEDED, "The database did not answer in time."
        case psycopg.OperationalError() | psycopg.errors.ReadOnlySqlTransaction():
            reason, message = ErrorReason.UNAVAILABLE, _DATABASE_UNAVAILABLE
        case _:
            reason, message = (
                ErrorReason.INTERNAL,
                "The service failed. Its log has the cause, under the request id.",
            )
    hidden = ServiceError(reason, message, cause=f"{type(error).__name__}: {error}")
    hidden.__cause__ = error
    return hidden


def log_failure(error: ServiceError, rpc: str, request_id: str, subject: str | None) -> None:
    if is_outage(error):
        outage_log.report("calls", error.cause or "", rpc=rpc, request_id=request_id)
        return
    ours = STATUSES[error.reason].http >= 500
    (log.error if ours else log.info)(
        "call failed" if ours else "call refused",
        rpc=rpc,
        request_id=request_id,
        subject=subject,
        reason=ErrorReason.Name(error.reason),
        cause=error.cause or error.message,
        exc_info=error.__cause__ if error.reason == ErrorReason.INTERNAL else None,
    )


def log_distinct_failures(outcomes: Iterable[object], rpc: str, request_id: str, subject: str | None) -> None:
    """Logs the first ten different errors among a batch's outcomes."""
    distinct = {each.cause or each.message: each for each in outcomes if isinstance(each, ServiceError)}
    for error in list(distinct.values())[:10]:
        log_failure(error, rpc, request_id, subject)


def drop_tracebacks(error: BaseException | None) -> None:
    """Frees a failed call's request. The frames hold it in a cycle, which the collector may not visit for minutes."""
    while error and error.__traceback__:
        error.__traceback__ = None
        error = error.__context__ or error.__cause__
