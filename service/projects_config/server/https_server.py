"""The HTTPS listener: each operation that declares a route, SCIM, the health probes, OpenAPI, the service config."""

import ssl
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from functools import cache, partial
from io import BytesIO
from operator import attrgetter
from typing import Any
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from google.protobuf.message import Message

from controlplane.projects.v1.options_pb2 import Rest
from projects_config.authority.call import Call
from projects_config.contract.encode import dump, dump_in_pieces, to_lazy_plain, to_plain
from projects_config.contract.fields import holds_byte_arrays
from projects_config.contract.routes import PATH_FIELD, Route, route
from projects_config.errors import ErrorReason, ServiceError
from projects_config.infra.outbox import new_request_id
from projects_config.infra.pacer import Pacer, pause
from projects_config.server import openapi, probes, rest_pages, rest_requests, service_config, sockets
from projects_config.server.admission import Admission, Gate, Ticket
from projects_config.server.long_replies import long_lists
from projects_config.server.meters import Meter
from projects_config.server.operations import MAX_HEADER_BYTES, Operation, joined_headers
from projects_config.server.probes import NO_STORE
from projects_config.server.statuses import REQUEST_ID_HEADER, http_problem
from projects_config.settings import Settings

# Also the time for a request's headers. Longer than proxies and clients keep an idle connection, so they close first.
IDLE_SECONDS = 125
# About a millisecond of work.
_INLINE_REPLY_BYTES = 16 << 10
BACKLOG = 1024
_JSON_HEADERS = NO_STORE | {"Content-Type": "application/json"}


class HttpsServer:
    def __init__(
        self,
        settings: Settings,
        operations: Sequence[Operation],
        admission: Admission,
        is_ready: Callable[[], bool],
        other_routes: Iterable[web.RouteDef],
    ) -> None:
        self._settings = settings
        app = web.Application()
        app.add_routes([*probes.routes(is_ready), *other_routes])
        methods = [operation.method for operation in operations]
        app.router.add_get("/openapi.json", _serving(partial(openapi.document, methods)))
        app.router.add_get("/grpc-service-config.json", _serving(partial(service_config.document, methods)))
        routed = [(declared, operation) for operation in operations if (declared := route(operation.method))]
        # `{` sorts after letters, so a literal segment is tried before a field in the same place.
        for declared, operation in sorted(routed, key=lambda pair: pair[0].path):
            pattern = PATH_FIELD.sub(r"{\1:[^/]+}", declared.path)
            handler = _handler(operation, declared, Gate(admission, operation))
            for path in (pattern, f"{pattern}/"):
                app.router.add_route(declared.verb, path, handler)
        # As a route, since a middleware would slow every call.
        app.router.add_route("*", r"/{path:[\s\S]*}", _no_such_route)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            # aiohttp waits this long twice before it cancels a handler.
            shutdown_timeout=settings.projects_config.server.shutdown_grace_seconds / 2,
            max_field_size=MAX_HEADER_BYTES,
            keepalive_timeout=IDLE_SECONDS,
            # A client that leaves cancels its call, and so its statement.
            handler_cancellation=True,
            auto_decompress=False,
        )

    async def start(self, context: ssl.SSLContext) -> None:
        server = self._settings.projects_config.server
        await self._runner.setup()
        self._socket = sockets.listen(server.host, server.https_port, reuse_port=True)
        await self.accept_with(context)

    async def accept_with(self, context: ssl.SSLContext) -> None:
        """The listening socket stays, so a change of certificates loses no connection."""
        earlier = self._runner.sites
        await web.SockSite(self._runner, self._socket.dup(), ssl_context=context, backlog=BACKLOG).start()
        for site in earlier:
            await site.stop()

    async def stop(self) -> None:
        self._socket.close()
        await self._runner.cleanup()


def _serving(document: Callable[[], object]) -> Handler:
    body = cache(lambda: dump(document()))

    async def handle(http: web.Request) -> web.Response:
        return web.Response(body=body(), content_type="application/json")

    return handle


def _handler(operation: Operation, declared: Route, gate: Gate) -> Handler:
    in_pieces = holds_byte_arrays(operation.method.output_type)
    meter, respond = Meter(operation, declared), _responder(operation.rest)

    async def answer(http: web.Request, call: Call, ticket: Ticket) -> web.StreamResponse:
        request = await rest_requests.read(operation, declared, http, call, ticket)
        await operation.authorize(call, request)
        reply = await operation.handler(request, call)
        if getattr(reply, "next_page_token", "") and declared.response_field:
            pieces = rest_pages.follow(operation, call, request, reply, declared.response_field)
        elif in_pieces:
            pieces = _taking_turns(dump_in_pieces(_body(declared, to_plain(reply))))
        else:
            response = respond(reply, await _json(declared, reply))
            rest_pages.count_if_large(http, response, ticket)
            return response
        ticket.count_reply(reply.ByteSize())
        report = partial(operation.failure, call=call)
        return await rest_pages.send(http, NO_STORE, pieces, report, gate.admission.patience)

    async def handle(http: web.Request) -> web.StreamResponse:
        headers = joined_headers(http.headers.items())
        call = Call(operation.guard.backend, operation.rule, headers, partial(_peer_certificate, http))
        began, response = meter.begin(call), None
        try:
            await operation.guard.authenticate(call)
            with Ticket(gate, call) as ticket:
                if timeout := headers.get(rest_requests.TIMEOUT_HEADER):
                    ticket.expire_in(rest_requests.seconds(timeout))
                response = await ticket.run(answer(http, call, ticket))
            return response
        except Exception as error:
            if call.request is None:
                operation.keep_legible_part(call, http.match_info)
            failure = operation.failure(rest_requests.with_id_hint(error, operation, declared, http), call)
            problem = http_problem(failure, call.request_id, operation.rest)
            if http.content.exception():
                # aiohttp drops the connection after a broken body, so the client must not reuse it.
                problem.force_close()
            return problem
        finally:
            meter.end(call, began, response is not None)

    return _echoing_request_id(handle) if operation.rest.echoes_request_id else handle


def _echoing_request_id(handle: Handler) -> Handler:
    async def echo(http: web.Request) -> web.StreamResponse:
        response = await handle(http)
        if (given := http.headers.get(REQUEST_ID_HEADER)) and given.isprintable():
            response.headers[REQUEST_ID_HEADER] = given
        return response

    return echo


def _responder(rest: Rest) -> Callable[[Message, bytes], web.Response]:
    usual_status, ok_without, ok_with, location = rest.status or 200, rest.ok_without, rest.ok_with, rest.location

    def respond(reply: Message, body: bytes) -> web.Response:
        is_ok = (ok_without and not reply.HasField(ok_without)) or (ok_with and getattr(reply, ok_with))
        if (status := 200 if is_ok else usual_status) == 204:
            response = web.Response(status=status, headers=NO_STORE)
        else:
            response = web.Response(status=status, headers=_JSON_HEADERS, body=body)
        if location:
            response.headers["Location"] = PATH_FIELD.sub(
                lambda name: quote(str(attrgetter(name[1])(reply)), safe=""), location
            )
        return response

    return respond


async def _json(declared: Route, reply: Message) -> bytes:
    """Lets other calls run while a long reply is written."""
    if not long_lists(reply) and reply.ByteSize() <= _INLINE_REPLY_BYTES:
        return dump(_body(declared, to_plain(reply)))
    text, pacer = BytesIO(), Pacer()
    for piece in dump_in_pieces(_body(declared, to_lazy_plain(reply)), _INLINE_REPLY_BYTES):
        text.write(piece)
        await pacer.step()
    return text.getvalue()


def _body(declared: Route, plain: Any) -> object:
    return plain[declared.response_field.json_name] if declared.response_field else plain


async def _taking_turns(pieces: Iterable[bytes]) -> AsyncIterator[bytes]:
    """Lets other calls run between the pieces."""
    for piece in pieces:
        yield piece
        await pause()


def _peer_certificate(http: web.Request) -> bytes | None:
    connection = http.get_extra_info("ssl_object")
    return connection.getpeercert(binary_form=True) if connection else None


async def _no_such_route(http: web.Request) -> web.Response:
    others = [each for each in http.app.router.resources() if each is not http.match_info.route.resource]
    if not (verbs := {verb for resource in others for verb in (await resource.resolve(http))[1]}):
        error = ServiceError(ErrorReason.NOT_FOUND, "There is no such route. /openapi.json lists them all.")
        return http_problem(error, new_request_id())
    allowed = ", ".join(sorted(verbs))
    error = ServiceError(ErrorReason.METHOD_NOT_ALLOWED, f"This route takes {allowed}.")
    response = http_problem(error, new_request_id())
    response.headers["Allow"] = allowed
    return response
