"""What a failed call raises."""

from collections.abc import Mapping, Sequence
from typing import Any

import grpc
from google.rpc import code_pb2, error_details_pb2, status_pb2
from grpc import StatusCode

from controlplane.projects.v1 import errors_pb2
from controlplane.projects.v1.findings_pb2 import Problem
from projects_config.contract.descriptors import option
from projects_config.errors import ErrorReason, Reason, problem_at

_REASONS = dict(ErrorReason.items())


class CallError(Exception):
    """`reason` is unspecified if the service did not answer, or gave one that is newer than this client."""

    def __init__(
        self,
        code: StatusCode,
        message: str,
        reason: Reason = ErrorReason.ERROR_REASON_UNSPECIFIED,
        violations: Sequence[Problem] = (),
        metadata: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.reason = reason
        self.violations = violations
        self.metadata = metadata or {}
        self.request_id = self.metadata.get("requestId")
        # Set on a write that failed in a way that does not tell whether it took effect.
        self.outcome_unknown = False

    @property
    def name(self) -> str:
        return ErrorReason.Name(self.reason) if self.reason else self.code.name

    def __str__(self) -> str:
        return f"{self.name}: {self.message}" + (f" (request {self.request_id})" if self.request_id else "")


class InvalidArgument(CallError):
    """The request is wrong. `violations` names the fields."""


class Unauthenticated(CallError):
    """No token could be had, or the service refused a fresh one."""


class PermissionDenied(CallError):
    """A scope, binding, membership or role is missing."""


class NotFound(CallError):
    """It does not exist, or the caller may not know that it does."""


class Conflict(CallError):
    """The request does not fit the present state, such as a stale revision or a key that is taken."""


class Unavailable(CallError):
    """The service, or something that it needs, cannot be reached."""


class Overloaded(Unavailable):
    """The service shed the call."""


class DeadlineExceeded(CallError):
    """No answer came in time."""


_KINDS: dict[StatusCode, type[CallError]] = {
    StatusCode.INVALID_ARGUMENT: InvalidArgument,
    StatusCode.OUT_OF_RANGE: InvalidArgument,
    StatusCode.UNAUTHENTICATED: Unauthenticated,
    StatusCode.PERMISSION_DENIED: PermissionDenied,
    StatusCode.NOT_FOUND: NotFound,
    StatusCode.ABORTED: Conflict,
    StatusCode.ALREADY_EXISTS: Conflict,
    StatusCode.FAILED_PRECONDITION: Conflict,
    StatusCode.UNAVAILABLE: Unavailable,
    StatusCode.RESOURCE_EXHAUSTED: Overloaded,
    # This is how gRPC's core sheds a call that the service has not seen.
    StatusCode.CANCELLED: Overloaded,
    StatusCode.DEADLINE_EXCEEDED: DeadlineExceeded,
}


def from_grpc(error: grpc.RpcError) -> CallError:
    info, bad_request = error_details_pb2.ErrorInfo(), error_details_pb2.BadRequest()
    trailers: Any = error.trailing_metadata() or ()
    packed = next((value for name, value in trailers if name == "grpc-status-details-bin"), b"")
    for detail in status_pb2.Status.FromString(packed).details:
        if not detail.Unpack(info):
            detail.Unpack(bad_request)
    code, message = error.code(), error.details() or ""
    # gRPC's core refuses an oversized request under the code that otherwise means overload.
    too_large = code == StatusCode.RESOURCE_EXHAUSTED and "larger than max" in message
    return (InvalidArgument if too_large else _KINDS.get(code, CallError))(
        code,
        message,
        _REASONS.get(info.reason, ErrorReason.ERROR_REASON_UNSPECIFIED),
        [problem_at(violation.field, violation.description) for violation in bad_request.field_violations],
        dict(info.metadata),
    )


def from_item(error: errors_pb2.Error) -> CallError:
    """One failed item of a batch, as the same call would have failed alone."""
    if not (declared := ErrorReason.DESCRIPTOR.values_by_number.get(error.reason)):
        return CallError(StatusCode.UNKNOWN, error.message, metadata={"requestId": error.request_id})
    code = StatusCode[code_pb2.Code.Name(option(declared, errors_pb2.status).grpc)]
    return _KINDS.get(code, CallError)(code, error.message, error.reason, metadata={"requestId": error.request_id})


def too_late() -> DeadlineExceeded:
    return DeadlineExceeded(StatusCode.DEADLINE_EXCEEDED, "Deadline Exceeded")
