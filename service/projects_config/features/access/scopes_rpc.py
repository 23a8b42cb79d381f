"""The scope RPCs of the `Projects` service."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from controlplane.projects.v1.errors_pb2 import Error
from controlplane.projects.v1.scope_pb2 import (
    BatchResolveScopesRequest,
    BatchResolveScopesResponse,
    ResolveScopeRequest,
    Scope,
)
from projects_config.authority.call import Call
from projects_config.authority.lookup import Lookup
from projects_config.authority.model import Authority, with_key_hint
from projects_config.errors import ErrorReason, ServiceError
from projects_config.features.access import scopes
from projects_config.features.access.scope_replies import SCOPE_BYTES, Resolved, describe
from projects_config.features.projects.usable_sources import SourceScopeCache
from projects_config.infra.call_limiter import CallLimiter
from projects_config.infra.failures import log_distinct_failures
from projects_config.infra.fair_semaphore import CURRENT_CALLER
from projects_config.infra.pacer import pause

# A client that does not read its replies is slowed down once this many of its messages wait.
STREAM_BACKLOG = 256
IDLE_CHECK_SECONDS = 2
# For anyone but a ScopeResolver. gRPC buffers a whole message on each open stream before its size can be refused.
MAX_OWN_STREAMS = 8
MAX_BATCH_BYTES = 8 << 20
# A tenant's larger batches take turns.
_LARGE_BATCH_BYTES = 2 << 20
# Answers are written in parts with so many bytes of grants and sources, between which other calls run. On a stream
# each part is a reply, and is well under a stock client's limit of 4 MiB, as is the largest single scope.
_PART_BYTES = 1 << 20
# So many lookups are evaluated before other calls run.
_AT_ONCE = 256
# Between a tenant's largest replies, the calls that the last one held up get the worker to themselves.
_REST_SECONDS = 0.005
# An answer with more is worked out once, however often a batch asks for it.
_MANY_GRANTS = 8

_Answer = Resolved | ServiceError


class _Reply(NamedTuple):
    """A `BatchResolveScopesResponse` that is already serialized."""

    serialized: bytes

    def SerializeToString(self) -> bytes:
        return self.serialized


class ScopesServicer:
    service = "Projects"

    def __init__(self, sources: SourceScopeCache) -> None:
        self._sources = sources
        self._streams = Counter[str]()
        self._large_replies = CallLimiter(calls_per_tenant=1)

    async def ResolveScope(self, request: ResolveScopeRequest, call: Call) -> Scope:
        try:
            lookup = scopes.plan(call, request)
        except ServiceError as error:
            # Someone who is no member is told that first, as in a batch.
            await _answer(call, ())
            raise with_key_hint(error, request.project_id) from None
        found = await call.backend.lookups.get(scopes.with_caller(call, (lookup,)))
        resolved = _resolve(call, scopes.Resolver(call, found[0]), lookup, found[-1])
        if isinstance(resolved, ServiceError):
            raise with_key_hint(resolved, request.project_id)
        sources = await self._sources.get((resolved.project,) if resolved.shows_sources else ())
        describe(scope := Scope(), resolved, call.backend, sources)
        return scope

    async def BatchResolveScopes(self, request: BatchResolveScopesRequest, call: Call) -> _Reply:
        answers = await _answer(call, _lookups_of(request))
        if (size := sum(sizes := _sizes(answers)) + SCOPE_BYTES * len(answers)) > MAX_BATCH_BYTES:
            raise ServiceError(
                ErrorReason.REPLY_TOO_LARGE,
                f"The answer would take about {size >> 20} MiB, and the limit is {MAX_BATCH_BYTES >> 20}. Ask for fewer"
                " scopes at a time, or use StreamScopes.",
            )
        if size <= _PART_BYTES:
            return _Reply(await self._serialize(call, answers))
        if is_large := size > _LARGE_BATCH_BYTES:
            await self._large_replies.wait(CURRENT_CALLER.get()[0])
            await asyncio.sleep(_REST_SECONDS)
        parts = []
        for some in _in_parts(answers, sizes):
            await pause()
            parts.append(await self._serialize(call, some))
        # Serialized messages merge when they are joined.
        return _Reply(await asyncio.to_thread(b"".join, parts) if is_large else b"".join(parts))

    async def StreamScopes(
        self, requests: AsyncIterator[BatchResolveScopesRequest], call: Call
    ) -> AsyncIterator[_Reply]:
        # First, so that no message is read for someone who is no member.
        (caller,) = await call.backend.lookups.get((call.own_lookup(),))
        with self._counted(call, scopes.Resolver(call, caller)):
            inbox = _Inbox()
            reader = asyncio.create_task(inbox.fill(requests))
            checker = asyncio.create_task(_check_while_idle(call, inbox))
            checker.add_done_callback(lambda _: reader.cancel())
            try:
                while (lookups := await inbox.take()) is not None:
                    call.require_live_token()
                    answers = await _answer(call, lookups)
                    for some in _in_parts(answers, _sizes(answers)):
                        if len(some) < len(answers):
                            await pause()
                        yield _Reply(await self._serialize(call, some))
                await (checker if checker.done() else reader)
            finally:
                reader.cancel()
                checker.cancel()

    @contextmanager
    def _counted(self, call: Call, resolver: scopes.Resolver) -> Iterator[None]:
        subject = call.token.subject
        try:
            resolver.require_role()
            call.is_scope_resolver = True
        except ServiceError:
            if self._streams[subject] >= MAX_OWN_STREAMS:
                advice = "Close some: only a ScopeResolver may have more."
                raise ServiceError(
                    ErrorReason.OVERLOADED, f"You have {MAX_OWN_STREAMS} scope streams open. {advice}"
                ) from None
        self._streams[subject] += 1
        try:
            yield
        finally:
            self._streams[subject] -= 1
            if not self._streams[subject]:
                del self._streams[subject]

    async def _serialize(self, call: Call, answers: Sequence[_Answer]) -> bytes:
        sources = await self._sources.get(
            [answer.project for answer in answers if isinstance(answer, Resolved) and answer.shows_sources]
        )
        reply, backend = BatchResolveScopesResponse(), call.backend
        add_result = reply.results.add
        for answer in answers:
            if isinstance(answer, Resolved):
                describe(add_result().scope, answer, backend, sources)
            else:
                add_result(error=Error(reason=answer.reason, message=answer.message, request_id=call.request_id))
        return reply.SerializeToString()


class _Inbox:
    """Collects a stream's lookups while earlier ones are being answered."""

    def __init__(self) -> None:
        self.idle = True
        self._lookups: list[ResolveScopeRequest] = []
        self._messages = 0
        self._ended = False
        self._arrived = asyncio.Event()
        self._taken = asyncio.Event()

    async def fill(self, requests: AsyncIterator[BatchResolveScopesRequest]) -> None:
        try:
            async for request in requests:
                lookups = _lookups_of(request)
                if self._messages >= STREAM_BACKLOG or len(self._lookups) + len(lookups) > scopes.MAX_BATCH:
                    self._taken.clear()
                    await self._taken.wait()
                self._lookups += lookups
                self._messages += 1
                self._arrived.set()
        finally:
            self._ended = True
            self._arrived.set()

    async def take(self) -> list[ResolveScopeRequest] | None:
        """All that has arrived, or None once the stream has ended."""
        while not self._messages:
            if self._ended:
                return None
            self._arrived.clear()
            await self._arrived.wait()
        lookups, self._lookups, self._messages = self._lookups, [], 0
        self._taken.set()
        self.idle = False
        return lookups


async def _check_while_idle(call: Call, inbox: _Inbox) -> None:
    """Raises once the caller may no longer hold the stream."""
    now = asyncio.get_running_loop().time
    while True:
        # On a common beat, so that all idle streams share one statement.
        await asyncio.sleep(IDLE_CHECK_SECONDS - now() % IDLE_CHECK_SECONDS)
        if inbox.idle:
            call.require_live_token()
            await _answer(call, ())
        inbox.idle = True


def _lookups_of(request: BatchResolveScopesRequest) -> list[ResolveScopeRequest]:
    scopes.require_batch_size("requests", len(lookups := request.requests))
    return lookups[:]


async def _answer(call: Call, requests: Sequence[ResolveScopeRequest]) -> list[_Answer]:
    """Checks the caller and answers every request, from one statement."""
    lookups, refused = [], []
    for place, request in enumerate(requests):
        if place and not place % _AT_ONCE:
            await pause()
        try:
            lookups.append(scopes.plan(call, request))
        except ServiceError as error:
            refused.append((place, error))
    found = await call.backend.lookups.get(scopes.with_caller(call, lookups))
    answers = await _resolve_all(call, lookups, found)
    for place, refusal in refused:
        answers.insert(place, refusal)
    if refusals := [(place, each) for place, each in enumerate(answers) if not isinstance(each, Resolved)]:
        log_distinct_failures((each for _, each in refusals), call.rule.rpc, call.request_id, call.token.subject)
        for place, refusal in refusals:
            answers[place] = with_key_hint(refusal, requests[place].project_id)
    return answers


async def _resolve_all(call: Call, lookups: Sequence[Lookup], found: Sequence[Authority]) -> list[_Answer]:
    """`found` is the answer to `with_caller`."""
    resolver = scopes.Resolver(call, found[0])
    answers: list[_Answer] = []
    large: dict[Lookup, _Answer] = {}
    for lookup, authority in zip(lookups, found[len(found) - len(lookups) :], strict=True):
        if len(authority.grants) <= _MANY_GRANTS:
            answers.append(_resolve(call, resolver, lookup, authority))
        else:
            if lookup not in large:
                large[lookup] = _resolve(call, resolver, lookup, authority)
            answers.append(large[lookup])
        if not len(answers) % _AT_ONCE:
            await pause()
    return answers


def _resolve(call: Call, resolver: scopes.Resolver, lookup: Lookup, authority: Authority) -> _Answer:
    try:
        access = resolver.own(authority) if lookup.member_of else resolver.other(authority)
    except ServiceError as error:
        return error.with_traceback(None)
    project: Any = authority.project  # There is one, or the resolver would have refused.
    return Resolved(lookup.subject, project, authority.platform_revision, access, bool(call.token.run_id))


def _sizes(answers: Sequence[_Answer]) -> list[int]:
    return [answer.size if isinstance(answer, Resolved) else 0 for answer in answers]


def _in_parts(answers: Sequence[_Answer], sizes: Sequence[int]) -> Iterator[Sequence[_Answer]]:
    """Cuts the answers into parts of at most `_PART_BYTES`, or of one answer. No answers make one empty part."""
    start = size = 0
    if sum(sizes) > _PART_BYTES:
        for n, more in enumerate(sizes):
            if (size := size + more) > _PART_BYTES and n > start:
                yield answers[start:n]
                start, size = n, more
    yield answers[start:]
