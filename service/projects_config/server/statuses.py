"""A ServiceError in each transport's form."""

import grpc
from aiohttp import web
from google.rpc import code_pb2, error_details_pb2, status_pb2

from controlplane.projects.v1.options_pb2 import Rest
from projects_config.contract.descriptors import PACKAGE
from projects_config.contract.encode import dump
from projects_config.errors import ErrorReason, ServiceError
from projects_config.infra.failures import STATUSES

REQUEST_ID_HEADER = "x-request-id"
RETRY_AFTER_SECONDS = 1
# gRPC clients drop a reply whose trailers pass 8 KiB, and the text is in them up to three times.
_MAX_GRPC_TEXT_BYTES = 900
_MAX_GRPC_DETAIL_BYTES = 3000
_USUAL = Rest()
_RFC_9110 = "https://tools.ietf.org/html/rfc9110#section-"


def grpc_status(
    error: ServiceError, request_id: str
) -> tuple[grpc.StatusCode, str, tuple[tuple[str, str | bytes], ...]]:
    """The arguments of `context.abort`."""
    code = STATUSES[error.reason].grpc
    message = _clipped(error.message)
    status = status_pb2.Status(code=code, message=message)
    status.details.add().Pack(
        error_details_pb2.ErrorInfo(
            reason=ErrorReason.Name(error.reason),
            domain=PACKAGE,
            metadata={**error.metadata, "requestId": request_id},
        )
    )
    bad_request = error_details_pb2.BadRequest()
    for each in error.violations:
        if bad_request.ByteSize() + status.ByteSize() < _MAX_GRPC_DETAIL_BYTES:
            bad_request.field_violations.add(field=_clipped(each.field), description=_clipped(each.description))
    if error.violations:
        status.details.add().Pack(bad_request)
    trailers = (("grpc-status-details-bin", status.SerializeToString()), (REQUEST_ID_HEADER, request_id))
    return grpc.StatusCode[code_pb2.Code.Name(code)], message, trailers


def http_problem(error: ServiceError, request_id: str, rest: Rest = _USUAL) -> web.Response:
    status = STATUSES[error.reason].http
    if status == 409:
        status = rest.conflict_status or status
    code = STATUSES[error.reason].rest_code or ErrorReason.Name(error.reason).lower()
    headers = error_headers(status, request_id)
    if rest.terse_errors:
        return web.Response(status=status, headers=headers, body=dump({"error": code}), content_type="application/json")
    problem: dict[str, object] = {
        "type": _problem_type(status),
        "title": code,
        "status": status,
        "detail": error.message,
        "code": code,
        "requestId": request_id,
        **error.metadata,
    }
    if error.violations:
        problem["fields"] = [{"field": each.field, "description": each.description} for each in error.violations]
    if error.reason == rest.lists_errors:
        problem["errors"] = [violation.description for violation in error.violations]
    return web.Response(status=status, headers=headers, body=dump(problem), content_type="application/problem+json")


def error_headers(status: int, request_id: str) -> dict[str, str]:
    headers = {"Cache-Control": "no-store", REQUEST_ID_HEADER: request_id}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        headers["Retry-After"] = str(RETRY_AFTER_SECONDS)
    return headers


def _problem_type(status: int) -> str:
    if status == 429:
        return "https://tools.ietf.org/html/rfc6585#section-4"
    if status == 421:
        return f"{_RFC_9110}15.5.20"
    if status == 422:
        return "https://tools.ietf.org/html/rfc4918#section-11.2"
    return f"{_RFC_9110}15.{status // 100 + 1}.{status % 100 + 1}"


def _clipped(text: str) -> str:
    data = text.encode()
    return text if len(data) <= _MAX_GRPC_TEXT_BYTES else data[:_MAX_GRPC_TEXT_BYTES].decode(errors="ignore") + "…"
