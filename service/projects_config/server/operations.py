"""An RPC joined to its handler and its guard. Both transports serve the same list of these."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, Protocol

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from controlplane.projects.v1 import options_pb2
from projects_config.authority.call import Call
from projects_config.authority.guard import Guard
from projects_config.authority.rules import Rule
from projects_config.contract import checks
from projects_config.contract.descriptors import only_reads, option, rpcs
from projects_config.contract.fields import Malformed
from projects_config.contract.limits import MAX_LOOKUP_VALUES, MAX_VALUES
from projects_config.contract.text import compact
from projects_config.errors import ErrorReason, ServiceError, SetupError, blame, problem_at
from projects_config.infra.failures import as_service_error, drop_tracebacks, log_failure
from projects_config.infra.process_pool import ProcessPool, is_large

SizeLimits = Mapping[options_pb2.RequestClass.ValueType, int]

# Room for a token that lists many groups.
MAX_HEADER_BYTES = 32 << 10
# Of a request that was refused unparsed, no more than this is read for the record.
_MAX_LEGIBLE_BYTES = 1 << 20


class Servicer(Protocol):
    """Has a method for some or all RPCs of one service: `async def Rpc(self, request, call)`."""

    @property
    def service(self) -> str: ...


class Operation:
    def __init__(
        self,
        method: MethodDescriptor,
        handler: Callable[..., Any],
        guard: Guard,
        limits: SizeLimits,
        process_pool: ProcessPool,
    ) -> None:
        self.method = method
        self.handler = handler
        self.guard = guard
        self.rule = Rule(method)
        self.rest: options_pb2.Rest = option(method, options_pb2.rest)
        self.request_type: type[Message] = GetMessageClass(method.input_type)
        request_class = option(method, options_pb2.request_class)
        self.is_lookup = request_class == options_pb2.REQUEST_CLASS_LOOKUP
        self.is_heavy = request_class in (options_pb2.REQUEST_CLASS_DOCUMENT, options_pb2.REQUEST_CLASS_UPLOAD)
        self.is_stream: bool = method.server_streaming
        self.only_reads = only_reads(method)
        self.is_for_broker = self.rule.caller == options_pb2.CALLER_KIND_BROKER
        self.max_bytes = limits[request_class]
        self.max_values = MAX_LOOKUP_VALUES if self.is_lookup else MAX_VALUES
        self._process_pool = process_pool
        self._check_first = getattr(handler, "validate_before_authorizing", None)
        # Told of each failure of a call with a valid token, the guard's refusals included. It must not block.
        self.on_failure: Callable[[Call, Any, ServiceError], None] | None = None

    def is_large(self, size: int) -> bool:
        """Whether such a request is screened, and then parsed by a helper. A lookup must never wait for one."""
        return not self.is_lookup and is_large(size)

    async def screen(self, call: Call, project_id: str | None) -> None:
        """Refuses whoever it can before a large request is parsed. `authorize` must still follow."""
        fields = self.method.input_type.fields_by_name
        if "run_id" in fields or ("project_id" in fields and not project_id):
            return await self.guard.screen(call, read_membership=True)
        known = {"project_id": compact(project_id)} if project_id else {}
        return await self.guard.authorize(call, self.request_type(**known), None)

    async def parse_protobuf(self, call: Call, data: bytes) -> Message:
        if not self.is_large(len(data)):
            return checks.parse(self.request_type, data, self.max_values)
        await self.screen(call, checks.leading_text(self.method.input_type, data, "project_id"))
        # Parsing again is quick, and takes less memory than having the message sent back.
        await self._process_pool.run(checks.verify, self.request_type, data, self.max_values)
        return self.request_type.FromString(data)

    async def parse_json(self, read: Callable[[type[Message], bytes, int], Message], data: bytes) -> Message:
        if not self.is_large(len(data)):
            return read(self.request_type, data, self.max_values)
        return await self._process_pool.run(read, self.request_type, data, self.max_values)

    async def authorize(self, call: Call, request: Message | None) -> None:
        call.request = request
        await self.guard.authorize(call, request, self._check_first)

    def failure(self, error: Exception, call: Call) -> ServiceError:
        """Logs the true cause, lets go of the request, and returns what the caller may know."""
        raised = error
        if isinstance(error, Malformed):
            violations = [problem_at(each.field or "The request", each.description) for each in error.violations]
            error = blame(self.rest.malformed or ErrorReason.INVALID_REQUEST, violations)
        failure = as_service_error(error)
        if failure.reason in (ErrorReason.FORBIDDEN, ErrorReason.NOT_FOUND) and self.rest.forbidden:
            failure = ServiceError(self.rest.forbidden, failure.message, cause=failure.cause)
        call.failure = failure
        token = getattr(call, "token", None)
        log_failure(failure, self.rule.rpc, call.request_id, token and token.subject)
        if self.on_failure and token:
            self.on_failure(call, call.request or self.request_type(), failure)
        call.request = None
        drop_tracebacks(raised)
        return failure

    def keep_legible_part(self, call: Call, received: bytes | Mapping[str, str]) -> None:
        """Gives `on_failure` what can be read of a refused request, from gRPC's bytes or a path's fields."""
        if not self.on_failure or len(received) > _MAX_LEGIBLE_BYTES:
            return
        with suppress(DecodeError, ValueError):
            kind = self.request_type
            call.request = kind.FromString(received) if isinstance(received, bytes) else kind(**received)


def require_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise ServiceError(
            ErrorReason.REQUEST_TOO_LARGE, f"The request is larger than this call's limit of {max_bytes >> 20} MiB."
        )


class ForeignOperation(Operation):
    """An RPC that another project defines, and of whose request this service declares only what it reads."""

    async def parse_protobuf(self, call: Call, data: bytes) -> Message:
        try:
            return self.request_type.FromString(data)
        except DecodeError:
            raise Malformed(f"is not a {self.method.input_type.name}, or holds text that is not UTF-8") from None


def joined_headers(headers: Iterable[tuple[str, Any]]) -> dict[str, str]:
    """By lower-case name. Joined, a repeated token or tenant is malformed, and so is refused."""
    joined: dict[str, str] = {}
    for name, value in headers:
        name = name.lower()
        joined[name] = f"{joined[name]}, {value}" if name in joined else value
    return joined


def bind(servicers: Iterable[Servicer], guard: Guard, limits: SizeLimits, process_pool: ProcessPool) -> list[Operation]:
    """Every RPC of the contract. One without a handler or an access rule stops the server from starting."""
    handlers = {(servicer.service, name): getattr(servicer, name) for servicer in servicers for name in dir(servicer)}
    operations = []
    for method in rpcs():
        if not (handler := handlers.get((method.containing_service.name, method.name))):
            raise SetupError(f"{method.full_name} has no handler.")
        operations.append(Operation(method, handler, guard, limits, process_pool))
    return [operation for operation in operations if guard.serves(operation.rule)]
