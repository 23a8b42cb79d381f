"""An HTTP request's path, query and body as the RPC's request message."""

import asyncio
import re
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any

from aiohttp import web
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from projects_config.authority.call import Call
from projects_config.authority.model import with_key_hint
from projects_config.contract import checks, decode
from projects_config.contract.fields import Malformed
from projects_config.contract.limits import require_few_json_values
from projects_config.contract.routes import Route
from projects_config.contract.text import NIL, compact, hyphenated
from projects_config.errors import ErrorReason, ServiceError, quoted
from projects_config.infra.process_pool import is_large
from projects_config.server.admission import Ticket
from projects_config.server.operations import Operation, require_size

_is_compact_id = re.compile("[0-9a-f]{32}").fullmatch
_BOOLEANS = {"true": True, "false": False}
_INFLATED_PIECE_BYTES = 64 << 10
# Tells zlib to take either header.
_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS

# As gRPC and its gateways spell a deadline.
TIMEOUT_HEADER = "grpc-timeout"
_TIMEOUT_UNITS = {"H": 3600, "M": 60, "S": 1, "m": 1e-3, "u": 1e-6, "n": 1e-9}


def seconds(timeout: str) -> float:
    if not re.fullmatch("[0-9]{1,8}[HMSmun]", timeout):
        raise Malformed("must be a whole number and a unit, such as 2S or 250m", "Grpc-Timeout")
    return int(timeout[:-1]) * _TIMEOUT_UNITS[timeout[-1]]


async def read(operation: Operation, route: Route, http: web.Request, call: Call, ticket: Ticket) -> Message:
    if operation.rest.refuses_body and (
        http.body_exists or "content-type" in call.headers or "transfer-encoding" in call.headers
    ):
        raise ServiceError(ErrorReason.FORBIDDEN, "This route takes no body, Content-Type or Transfer-Encoding.")
    given = _query(operation, route, http) if http.query_string else {}
    for field in route.path_fields:
        given[field.json_name] = http.match_info[field.name]
    if route.path_fields and _misspelt_id(operation, route, http):
        given["projectId"] = NIL
    if not route.has_body:
        return (
            _from_fields(operation.request_type, {}, given) if given or route.other_fields else operation.request_type()
        )
    screen = partial(operation.screen, call, given.get("projectId"))
    body = await ticket.receive(partial(_body, operation, route, http, ticket, screen))
    return await operation.parse_json(partial(_decode, given), body)


def with_id_hint(error: Exception, operation: Operation, route: Route, http: web.Request) -> Exception:
    """Adds advice to a refusal whose path has a misspelt project id, or none, whether or not the project exists."""
    if not isinstance(error, ServiceError) or error.reason not in (ErrorReason.NOT_FOUND, ErrorReason.FORBIDDEN):
        return error
    if (digits := compact(_misspelt_id(operation, route, http))) == NIL:
        return with_key_hint(error, http.match_info.get("project_id", NIL))
    spelt = hyphenated(digits) if route.hyphenates_project_id else digits
    return error.with_hint(f"On this route, write the project's id as {spelt}.")


def _misspelt_id(operation: Operation, route: Route, http: web.Request) -> str:
    """The path's project id, if the route does not take its spelling. Such an id names no project."""
    project_id = "" if operation.rest.any_id_spelling else http.match_info.get("project_id", "")
    fits = "-" in project_id if route.hyphenates_project_id else _is_compact_id(project_id)
    return "" if fits else project_id


def _decode(from_url: dict[str, Any], request_type: type[Message], data: bytes, max_values: int) -> Message:
    if not data:
        raise Malformed("has no body; send a JSON object, such as {}")
    require_few_json_values(data, max_values)
    body = decode.load(data)
    if not isinstance(body, dict):
        raise Malformed("must be a JSON object")
    in_path = {name.lower() for name in from_url}
    if repeated := next((key for key in body if key.lower() in in_path), None):
        raise Malformed("belongs in the path, not in the body", repeated)
    return _from_fields(request_type, body, from_url)


def _from_fields(request_type: type[Message], body: dict[str, Any], from_url: dict[str, Any]) -> Message:
    request = decode.from_plain(request_type, body | from_url, frozenset(from_url))
    checks.check(request)
    return request


def _query(operation: Operation, route: Route, http: web.Request) -> dict[str, Any]:
    allowed = {} if route.has_body else {field.json_name.lower(): field for field in route.other_fields}
    given: dict[str, Any] = {}
    for key, text in http.query.items():
        field = allowed.get(key.lower())
        if not field or (field.json_name in given and not field.is_list):
            names = ", ".join(field.json_name for field in allowed.values()) or "none"
            raise ServiceError(
                operation.rest.query_refusal or ErrorReason.INVALID_QUERY,
                f"The query parameter {quoted(key)} is unknown or repeated. This route takes: {names}.",
            )
        value = _BOOLEANS.get(text.lower(), text) if field.value.type == FieldDescriptor.TYPE_BOOL else text
        given[field.json_name] = [*given.get(field.json_name, ()), value] if field.is_list else value
    return given


async def _body(
    operation: Operation, route: Route, http: web.Request, ticket: Ticket, screen: Callable[[], Awaitable[None]]
) -> bytes:
    if not http.body_exists and not route.needs_body:
        return b"{}"
    if not (http.content_type == "application/json" or http.content_type.endswith("+json")):
        raise ServiceError(
            operation.rest.media_refusal or ErrorReason.UNSUPPORTED_MEDIA_TYPE,
            "Send a JSON body, with `Content-Type: application/json`.",
        )
    return await read_body(http, ticket, operation.max_bytes, None if operation.is_lookup else screen)


async def read_body(
    http: web.Request, ticket: Ticket, max_bytes: int, screen: Callable[[], Awaitable[None]] | None = None
) -> bytes:
    """Awaits `screen` as soon as the body turns out to be large."""
    require_size(http.content_length or 0, max_bytes)
    ticket.count_request(http.content_length or 0)
    chunks: AsyncIterator[bytes] = http.content.iter_any()
    if http.headers.get("Content-Encoding", "").lower() in ("gzip", "deflate"):
        chunks = _inflated(chunks)
    data = bytearray()
    try:
        async for chunk in chunks:
            data += chunk
            require_size(len(data), max_bytes)
            ticket.count_request(len(data))
            if screen and is_large(len(data)):
                await screen()
                screen = None
    except (web.RequestPayloadError, ConnectionError, zlib.error):
        raise Malformed("was cut short, or is not in its stated encoding") from None
    return bytes(data)


async def _inflated(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Decompresses no more than is asked for. aiohttp would go on with a refused body until its end."""
    inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
    async for chunk in chunks:
        compressed = chunk
        while piece := inflater.decompress(compressed, _INFLATED_PIECE_BYTES):
            yield piece
            compressed = inflater.unconsumed_tail
            await asyncio.sleep(0)
        if inflater.unused_data:
            raise zlib.error("data follows the end")
    if not inflater.eof:
        raise zlib.error("the end is missing")
