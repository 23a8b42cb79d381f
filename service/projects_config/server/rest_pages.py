"""A bare JSON array has no place for a page token, so it carries every page, one in memory at a time."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from functools import partial
from io import BytesIO
from typing import Any, cast

from aiohttp import web

from projects_config.authority.call import Call
from projects_config.contract.encode import to_json
from projects_config.contract.fields import Field
from projects_config.infra.pacer import Pacer
from projects_config.server.admission import LARGE_REPLY_BYTES, Ticket
from projects_config.server.operations import Operation


async def follow(operation: Operation, call: Call, request: Any, reply: Any, items: Field) -> AsyncIterator[bytes]:
    """The array's text, from `reply` on. The caller is authorized anew for each further page."""
    yield b"["
    separator, pacer = b"", Pacer()
    while True:
        for item in getattr(reply, items.name):
            yield separator + to_json(item)
            separator = b","
            await pacer.step()
        if not reply.next_page_token:
            break
        request.page_token = reply.next_page_token
        call.require_live_token()
        await operation.authorize(call, request)
        reply = await operation.handler(request, call)
    yield b"]"


async def send(
    http: web.Request,
    headers: Mapping[str, str],
    pieces: AsyncIterator[bytes],
    report: Callable[[Exception], object],
    patience: Callable[[int], float],
) -> web.StreamResponse:
    """`patience` gives the seconds that the client has to take a piece of so many bytes."""
    response = web.StreamResponse(headers={**headers, "Content-Type": "application/json"})
    is_whole = False
    try:
        await response.prepare(http)
        async for piece in pieces:
            async with asyncio.timeout(patience(len(piece))):
                # One write never waits for the client, however large it is.
                for start in range(0, len(piece), LARGE_REPLY_BYTES):
                    await response.write(piece[start : start + LARGE_REPLY_BYTES])
        is_whole = True
    except (ConnectionError, TimeoutError):
        pass
    except Exception as error:
        report(error)
    finally:
        # The status has been sent. Only a broken reply keeps a partial list from passing as the whole.
        if not is_whole:
            hang_up(http)
    return response


class _Body(BytesIO):
    def getbuffer(self) -> memoryview:
        """aiohttp asks only for its length. A writable view would first copy all the bytes."""
        return memoryview(self.getvalue())


def count_if_large(http: web.Request, response: web.Response, ticket: Ticket) -> None:
    """Counts a large reply against its caller until it is sent."""
    if (size := response.content_length or 0) > LARGE_REPLY_BYTES:
        ticket.count_reply(size, partial(hang_up, http))
        # Sent in parts. TLS would take it whole in one write, and keep it uncounted until it is read.
        response.body = body = _Body(cast(bytes, response.body))
        # An idle connection keeps its last response, so free the bytes once they are sent.
        cast(asyncio.Task[None], asyncio.current_task()).add_done_callback(lambda _: body.close())


def hang_up(http: web.Request) -> None:
    if http.transport:
        http.transport.abort()
