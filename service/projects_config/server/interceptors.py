"""The checks that every gRPC call passes, as `grpc.aio` server interceptors. REST calls the same guard.

Each wraps a method's handler once, on its first call. From then on the outermost hands out the finished handler.
"""

import ssl
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import Any, NamedTuple

import grpc
from google.protobuf.message import Message

from controlplane.projects.v1.options_pb2 import CALLER_KIND_EGRESS_PROXY
from projects_config.authority.call import Call
from projects_config.authority.guard import Guard
from projects_config.contract.fields import Malformed
from projects_config.errors import ServiceError
from projects_config.infra.outbox import new_request_id
from projects_config.server.admission import LARGE_REPLY_BYTES, Admission, Gate, Ticket
from projects_config.server.meters import Meter
from projects_config.server.operations import Operation, joined_headers, require_size
from projects_config.server.read_shedder import ReadShedder
from projects_config.server.statuses import grpc_status

Context = grpc.aio.ServicerContext[Any, Any]
# Returns a unary call's reply.
Step = Callable[[Call, Context], Awaitable[bytes | None]]


class OperationHandler(NamedTuple):
    """What is registered for an RPC of the contract. gRPC cannot run it until the interceptors have wrapped it."""

    operation: Operation
    step: Step


def chain(guard: Guard, admission: Admission, open_services: Collection[str]) -> list[grpc.aio.ServerInterceptor]:
    """Outermost first. `open_services` need an allowed peer, but no token."""
    return [StatusInterceptor(), PeerInterceptor(guard), BearerInterceptor(open_services), TenantInterceptor(admission)]


class _Interceptor(grpc.aio.ServerInterceptor):
    def __init__(self) -> None:
        self._wrapped: dict[str, Any] = {}

    async def intercept_service(self, continuation: Any, handler_call_details: Any) -> Any:
        path = handler_call_details.method
        if wrapped := self._wrapped.get(path):
            return wrapped
        if (handler := await continuation(handler_call_details)) is None:
            return None
        if isinstance(handler, OperationHandler):
            self._wrapped[path] = self.wrap(*handler)
        else:
            self._wrapped[path] = self.wrap_stock(path, handler)
        return self._wrapped[path]

    @abstractmethod
    def wrap(self, operation: Operation, proceed: Step) -> Any:
        """Wraps an RPC of the contract."""

    def wrap_stock(self, path: str, handler: Any) -> Any:
        """Wraps one of gRPC's own handlers, such as health's. None means that it is not served."""
        return handler


class StatusInterceptor(_Interceptor):
    """Makes the `Call`, measures it, and turns whatever it raises into a status."""

    def wrap(self, operation: Operation, proceed: Step) -> Any:
        meter, backend, rule = Meter(operation), operation.guard.backend, operation.rule

        async def behaviour(_: object, context: Context) -> bytes | None:
            metadata: Any = context.invocation_metadata() or ()
            # gRPC's names are lower-case already.
            headers = dict(metadata)
            if len(headers) < len(metadata):
                headers = joined_headers(metadata)
            call = Call(backend, rule, headers, partial(_peer_certificate, context))
            began, answered = meter.begin(call), False
            try:
                reply = await proceed(call, context)
                answered = True
                return reply
            except Exception as error:
                if context.done():
                    return None
                status = grpc_status(operation.failure(error, call), call.request_id)
            finally:
                meter.end(call, began, answered)
            await context.abort(*status)

        # A unary handler would be called only once its message is in memory. On the wire it is all one.
        if operation.method.server_streaming:
            return grpc.stream_stream_rpc_method_handler(behaviour)
        return grpc.stream_unary_rpc_method_handler(behaviour)


class PeerInterceptor(_Interceptor):
    """Refuses a client certificate that is not on the allow-list, if there is one."""

    def __init__(self, guard: Guard) -> None:
        super().__init__()
        self._guard = guard

    def wrap(self, operation: Operation, proceed: Step) -> OperationHandler:
        def step(call: Call, context: Context) -> Awaitable[bytes | None]:
            self._guard.check_peer(call.peer_certificate)
            return proceed(call, context)

        return OperationHandler(operation, step if self._guard.checks_peers else proceed)

    def wrap_stock(self, path: str, handler: Any) -> Any:
        arity = "_".join(
            "stream" if many else "unary" for many in (handler.request_streaming, handler.response_streaming)
        )
        proceed = getattr(handler, arity)

        async def behaviour(request: Any, context: Context) -> Any:
            try:
                self._guard.check_peer(partial(_peer_certificate, context))
            except ServiceError as error:
                await context.abort(*grpc_status(error, new_request_id()))
            return await proceed(request, context)

        new_handler = getattr(grpc, f"{arity}_rpc_method_handler")
        return new_handler(behaviour, handler.request_deserializer, handler.response_serializer)


class BearerInterceptor(_Interceptor):
    """Verifies the token, before any of the request is read."""

    def __init__(self, open_services: Collection[str]) -> None:
        super().__init__()
        self._open_services = open_services

    def wrap(self, operation: Operation, proceed: Step) -> OperationHandler:
        authenticate = operation.guard.authenticate

        async def step(call: Call, context: Context) -> bytes | None:
            await authenticate(call)
            return await proceed(call, context)

        def step_for_proxy(call: Call, context: Context) -> Awaitable[bytes | None]:
            operation.guard.authenticate_proxy(call)
            return proceed(call, context)

        for_proxy = operation.rule.caller == CALLER_KIND_EGRESS_PROXY
        return OperationHandler(operation, step_for_proxy if for_proxy else step)

    def wrap_stock(self, path: str, handler: Any) -> Any:
        return handler if path.split("/")[1] in self._open_services else None


class TenantInterceptor(_Interceptor):
    """Admits the call within its tenant's share, reads the request, and checks scopes, membership and roles."""

    def __init__(self, admission: Admission) -> None:
        super().__init__()
        self._admission = admission
        self._reads = ReadShedder()

    def wrap(self, operation: Operation, proceed: Step) -> OperationHandler:
        gate, has_one_request = Gate(self._admission, operation), not operation.method.client_streaming

        async def answer(call: Call, context: Context, ticket: Ticket) -> bytes | None:
            request = await _receive(operation, call, ticket, context, self._reads) if has_one_request else None
            if request is None:
                self._reads.watch_stream(call, ticket.tenant_id, context)
            await operation.authorize(call, request)
            return await proceed(call, context)

        async def step(call: Call, context: Context) -> bytes | None:
            with Ticket(gate, call) as ticket:
                reply = await ticket.run(answer(call, context, ticket))
                if reply and len(reply) > LARGE_REPLY_BYTES:
                    ticket.count_reply(len(reply))
                return reply

        return OperationHandler(operation, step)


async def _receive(operation: Operation, call: Call, ticket: Ticket, context: Context, reads: ReadShedder) -> Message:
    if operation.is_heavy:
        # gRPC decompresses and buffers a message before it tells its size.
        await operation.guard.screen(call, read_membership=not ticket.was_member)
    data = await ticket.receive(partial(reads.read, call, ticket.tenant_id, context), connection=context.peer())
    if not isinstance(data, bytes):
        raise Malformed("has no message")
    try:
        require_size(len(data), operation.max_bytes)
        ticket.count_request(len(data))
        return await operation.parse_protobuf(call, data)
    except (ServiceError, Malformed):
        operation.keep_legible_part(call, data)
        raise


def _peer_certificate(context: Context) -> bytes | None:
    pems = context.auth_context().get("x509_pem_cert", ())
    return next((ssl.PEM_cert_to_DER_cert(pem.decode()) for pem in pems), None)
