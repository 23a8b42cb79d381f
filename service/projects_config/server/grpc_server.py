"""The gRPC listener: every operation, health and reflection, over mutual TLS."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import aclosing
from functools import partial
from typing import Any

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health, health_pb2
from grpc_reflection.v1alpha import reflection_pb2

from projects_config.authn.tokens import unauthenticated
from projects_config.authority.call import Call
from projects_config.authority.guard import Guard
from projects_config.server import interceptors, long_replies, reflection
from projects_config.server.admission import Admission
from projects_config.server.interceptors import Context, OperationHandler
from projects_config.server.operations import MAX_HEADER_BYTES, Operation, require_size
from projects_config.server.tls import Certificates
from projects_config.settings import Settings

# Clients reconnect at this age, which spreads them over workers and new replicas.
MAX_CONNECTION_AGE_MS = 5 * 60 * 1000
LAST_REPLIES_SECONDS = 2
# A client holds further calls back, so several connections' bursts of any size fit in the queue.
MAX_CALLS_A_CONNECTION = 250
MIN_PING_INTERVAL_MS = 1000


class GrpcServer:
    def __init__(
        self,
        settings: Settings,
        guard: Guard,
        operations: Sequence[Operation],
        admission: Admission,
        certificates: Certificates,
    ) -> None:
        logging.getLogger("grpc._cython.cygrpc").addFilter(_is_not_about_a_departed_client)
        server = settings.projects_config.server
        self._server = grpc.aio.server(
            interceptors=interceptors.chain(
                guard, admission, open_services=(health.SERVICE_NAME, *reflection.SERVICES)
            ),
            options=[
                ("grpc.so_reuseport", 1),
                # Above every operation's own limit, so that ours is the error that callers see.
                ("grpc.max_receive_message_length", max(op.max_bytes for op in operations) + (1 << 20)),
                # Between these two, gRPC refuses at random.
                ("grpc.max_metadata_size", MAX_HEADER_BYTES),
                ("grpc.absolute_max_metadata_size", MAX_HEADER_BYTES),
                ("grpc.max_connection_age_ms", MAX_CONNECTION_AGE_MS),
                # Drops a peer that has gone silent, and with it whatever its calls hold.
                ("grpc.keepalive_time_ms", 60_000),
                ("grpc.keepalive_timeout_ms", 20_000),
                # By default, a client that pings more often than every five minutes is dropped.
                ("grpc.http2.min_ping_interval_without_data_ms", MIN_PING_INTERVAL_MS),
                ("grpc.keepalive_permit_without_calls", 1),
                # A client may send this much on each stream before it is read. Left to grow, it reaches many MiB.
                ("grpc.http2.bdp_probe", 0),
                ("grpc.http2.lookahead_bytes", 128 << 10),
                # Overload queues inside gRPC's core, unseen by Python, until every call is late.
                ("grpc.server.max_pending_requests", server.max_waiting_calls),
                ("grpc.server.max_pending_requests_hard_limit", server.max_waiting_calls),
                # So a client's burst waits in the client, and is not shed from that queue.
                ("grpc.max_concurrent_streams", min(MAX_CALLS_A_CONNECTION, server.max_waiting_calls)),
                # Left on, it counts calls that have just ended, and refuses clients that keep to the limit.
                ("grpc.http.overload_protection", 0),
            ],
        )
        services: dict[str, dict[str, Any]] = defaultdict(dict)
        for operation in operations:
            handler = OperationHandler(
                operation, partial(_stream if operation.method.server_streaming else _unary, operation)
            )
            services[operation.method.containing_service.full_name][operation.method.name] = handler
        self._health_names = ["", *services]
        self._health: Any = health.aio.HealthServicer()
        services[health.SERVICE_NAME] = self._health_handlers()
        describe = reflection.CommentedReflection(services).ServerReflectionInfo
        for name in reflection.SERVICES:
            services[name]["ServerReflectionInfo"] = grpc.stream_stream_rpc_method_handler(
                describe,
                reflection_pb2.ServerReflectionRequest.FromString,
                _serialize,
            )
        self._server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(name, handlers) for name, handlers in services.items()]
        )
        for method in (op.method for op in operations if op.is_stream and not op.is_lookup):
            # Gives watches a queue of their own, so that no other call waits behind all those that reconnect at once.
            # More queues would add up under overload, until every call with a deadline was late.
            name = method.containing_service.full_name
            self._server.add_registered_method_handlers(name, {method.name: services[name][method.name]})
        self._server.add_secure_port(server.address(server.grpc_port), certificates.grpc_credentials())

    async def start(self) -> None:
        await self._server.start()

    async def set_ready(self, ready: bool) -> None:
        status = health_pb2.HealthCheckResponse.SERVING if ready else health_pb2.HealthCheckResponse.NOT_SERVING
        for name in self._health_names:
            await self._health.set(name, status)

    async def stop(self, grace_seconds: float, once: Awaitable[None]) -> None:
        """Health and reflection streams would use up the whole grace, so they are cut `once` the calls are done."""
        stopping = asyncio.create_task(self._server.stop(grace_seconds))
        await once
        await asyncio.gather(stopping, self._server.stop(LAST_REPLIES_SECONDS))

    def _health_handlers(self) -> dict[str, Any]:
        async def list_statuses(_: object, context: Context) -> object:
            """The stock servicer has no `List`."""
            requests = {name: health_pb2.HealthCheckRequest(service=name) for name in self._health_names}
            statuses = {name: await self._health.Check(request, context) for name, request in requests.items()}
            return health_pb2.HealthListResponse(statuses=statuses)  # type: ignore[attr-defined]

        codec = (health_pb2.HealthCheckRequest.FromString, _serialize)
        return {
            "Check": grpc.unary_unary_rpc_method_handler(self._health.Check, *codec),
            "List": grpc.unary_unary_rpc_method_handler(list_statuses, response_serializer=_serialize),
            "Watch": grpc.unary_stream_rpc_method_handler(self._health.Watch, *codec),
        }


def _is_not_about_a_departed_client(record: logging.LogRecord) -> bool:
    """gRPC logs an error, with a traceback, when a client leaves just before its refusal is sent."""
    return not record.getMessage().startswith("ExecuteBatchError")


async def _unary(operation: Operation, call: Call, context: Context) -> bytes | None:
    reply = await operation.handler(call.request, call)
    if long := long_replies.long_lists(reply):
        return await long_replies.serialize(reply, long)
    return _serialize(reply)


async def _stream(operation: Operation, call: Call, context: Context) -> bytes | None:
    request = _messages(operation, call, context) if operation.method.client_streaming else call.request
    expiry = asyncio.timeout(call.token.expires_at - time.time())
    try:
        async with expiry, aclosing(operation.handler(request, call)) as replies:
            async for reply in replies:
                await context.write(_serialize(reply))
    except TimeoutError:
        if expiry.expired():
            raise unauthenticated("has expired; get a new one and open the stream again") from None
        raise
    return None


async def _messages(operation: Operation, call: Call, context: Context) -> AsyncIterator[Message]:
    """gRPC's own iterator would put two more coroutines around each read."""
    while isinstance(data := await context.read(), bytes):
        require_size(len(data), operation.max_bytes)
        yield await operation.parse_protobuf(call, data)


def _serialize(message: Message) -> bytes:
    return message.SerializeToString()
