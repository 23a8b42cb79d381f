"""How much work a worker takes on, by class of RPC, by tenant and by caller. The rest is refused at once."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Protocol, Self, TypeVar

from projects_config.authority.call import Call
from projects_config.errors import ErrorReason, ServiceError
from projects_config.infra.deadline_sweeper import DeadlineSweeper
from projects_config.infra.fair_semaphore import CURRENT_CALLER, UNLIMITED, FairSemaphore, Holder
from projects_config.infra.slow_lane import SLOW_LANE
from projects_config.settings.serving import Server

T = TypeVar("T")

KIB, MIB = 1 << 10, 1 << 20
# A smaller reply fits in the connection's buffers, and so waits for no client.
LARGE_REPLY_BYTES = 64 * KIB
MAX_KNOWN_SUBJECTS = 100_000
# A caller has little under way while that is at most one part in so many of its tenant's remaining headroom.
_SMALL_SHARE = 32


class Budget:
    """Bytes that tenants share. None may hold more than it leaves free, so there is room for the next.

    A caller with little under way may take its tenant to three times that, so a colleague cannot shut it out.
    """

    def __init__(self, name: str, size: float, least: int, reading: int = 1) -> None:
        self.name = name
        self.size = self.free = int(size)
        # What a call costs, however small its request.
        self.least = least
        # gRPC tells a message's size only once all of it is in memory, so few are read at a time. The slots are
        # by subject and connection: with any that others share, one stalled sender could hold them up. A subject has
        # one more than a connection, for when that freezes.
        self.reading = FairSemaphore(UNLIMITED, per_group=reading + 1, per_member=reading)
        self._held_by_tenant: dict[str, int] = {}
        self._held_by_caller: dict[Holder, int] = {}

    def take(self, caller: Holder, amount: int, *, own: int = 0, anyway: bool = False) -> None:
        """`own` is what the call holds already. A call that is alone always fits."""
        by_tenant, by_caller = self._held_by_tenant.get(caller[0], 0), self._held_by_caller.get(caller, 0)
        if (
            by_tenant + amount > self.free + own
            and (by_caller - own) * _SMALL_SHARE > 3 * (self.free - amount) - (by_tenant + amount)
            and self.free + own < self.size
            and not anyway
        ):
            whose = "Your tenant has" if by_tenant > own else "The server has"
            raise ServiceError(ErrorReason.OVERLOADED, f"{whose} too many {self.name} under way. Retry after a pause.")
        self._held_by_tenant[caller[0]] = by_tenant + amount
        self._held_by_caller[caller] = by_caller + amount
        self.free -= amount

    def require_within_share(self, caller: Holder) -> None:
        """Refuses a caller that `anyway` has taken past its share."""
        if self._held_by_caller.get(caller, 0) > max(self.free, 0):
            raise ServiceError(ErrorReason.OVERLOADED, f"You have too many {self.name} under way. Retry after a pause.")

    def give_back(self, caller: Holder, amount: int) -> None:
        self.free += amount
        if held := self._held_by_tenant.pop(caller[0]) - amount:
            self._held_by_tenant[caller[0]] = held
        if held := self._held_by_caller.pop(caller) - amount:
            self._held_by_caller[caller] = held


class Admission:
    def __init__(self, settings: Server) -> None:
        scale = settings.admission_scale
        self.lookups = Budget("lookups", scale * 8 * MIB, 4 * KIB, reading=3)
        self.ordinary = Budget("calls", scale * 64 * MIB, 32 * KIB)
        self.heavy = Budget("documents and uploads", scale * 256 * MIB, 128 * KIB)
        self.scope_streams = Budget("scope streams", scale * 512 * MIB, MIB)
        self.watches = Budget("watches", scale * 1024 * MIB, 256 * KIB)
        self.replies = Budget("large replies", scale * 512 * MIB, LARGE_REPLY_BYTES)
        self._budgets = (self.lookups, self.ordinary, self.heavy, self.scope_streams, self.watches, self.replies)
        self._slow_client_seconds = settings.slow_client_seconds
        # As of each subject's last call. It decides whose share a call counts against, and nothing else.
        self.tenant_of: dict[str, str] = {}
        self.slow_senders = DeadlineSweeper[Ticket](_refuse_slow_sender)
        self.streams: set[Ticket] = set()
        self.stopping = False

    def patience(self, size: int) -> float:
        """The seconds that a client has to send or read so many bytes."""
        return self._slow_client_seconds + size / MIB

    def end_streams(self) -> None:
        """They would never end by themselves."""
        self.stopping = True
        for ticket in self.streams:
            ticket.interrupt(_stopping())

    async def idle(self, seconds: float) -> None:
        """Waits, for at most so long, until every handler has returned and every large reply is sent."""
        for _ in range(round(seconds / 0.02)):
            if all(budget.free == budget.size for budget in self._budgets):
                return
            await asyncio.sleep(0.02)


class Work(Protocol):
    """What decides how a kind of call is admitted. An `Operation` is one."""

    is_lookup: bool
    is_heavy: bool
    is_stream: bool
    only_reads: bool
    is_for_broker: bool
    max_bytes: int


class Gate:
    """One RPC's way in."""

    def __init__(self, admission: Admission, operation: Work) -> None:
        self.admission = admission
        self.is_stream = operation.is_stream
        self.only_reads = operation.only_reads
        # Setting a lookup or a plain read aside would cost about as much as answering it.
        is_plain_read = operation.only_reads and not (operation.is_stream or operation.is_heavy)
        self.has_slow_lane = not (operation.is_lookup or is_plain_read)
        # Whose share a subject of no known tenant counts against. One each would let a few strangers fill a budget.
        # No tenant's id has a space.
        self.strangers = " broker" if operation.is_for_broker else " strangers"
        self.patience = admission.patience(operation.max_bytes)
        if operation.is_lookup:
            self.budget = admission.scope_streams if self.is_stream else admission.lookups
        elif self.is_stream:
            self.budget = admission.watches
        else:
            self.budget = admission.heavy if operation.is_heavy else admission.ordinary


class Ticket:
    """`with Ticket(gate, call):` around an authenticated call's work, from before its request is read."""

    __slots__ = ("_call", "_caller", "_cost", "_gate", "_interruption", "_task", "_timer", "was_member")

    def __init__(self, gate: Gate, call: Call | Holder) -> None:
        """In place of the call, a caller who has no member's token is given as a tenant and a name."""
        self._gate = gate
        self._call = call
        self._cost = gate.budget.least
        self._task: Any = asyncio.current_task()
        self._interruption: ServiceError | None = None
        self._timer: asyncio.TimerHandle | None = None
        if isinstance(call, tuple):
            self._caller, self.was_member = call, False
            return
        # The tenant header is anyone's to set, so it cannot be what counts.
        token = getattr(call, "token", None)
        subject = token.subject if token else ""
        last_tenant = gate.admission.tenant_of.get(subject)
        self.was_member = last_tenant is not None
        self._caller = ((token and token.tenant_id) or last_tenant or gate.strangers, subject)

    def __enter__(self) -> Self:
        gate = self._gate
        if gate.is_stream and gate.admission.stopping:
            raise _stopping()
        if not gate.only_reads:
            gate.admission.replies.require_within_share(self._caller)
        gate.budget.take(self._caller, self._cost)
        CURRENT_CALLER.set(self._caller)
        if gate.is_stream:
            gate.admission.streams.add(self)
        return self

    def __exit__(self, raised: type[BaseException] | None, error: object, traceback: object) -> None:
        gate = self._gate
        gate.budget.give_back(self._caller, self._cost)
        if gate.is_stream:
            gate.admission.streams.discard(self)
        if (member := getattr(self._call, "member", None)) and (
            not self.was_member or member.tenant_id != self._caller[0]
        ):
            if len(gate.admission.tenant_of) >= MAX_KNOWN_SUBJECTS:
                gate.admission.tenant_of.clear()
            gate.admission.tenant_of[self._caller[1]] = member.tenant_id
        if self._timer:
            self._timer.cancel()
        if self._interruption and not self._task.uncancel() and raised is asyncio.CancelledError:
            raise self._interruption from None

    @property
    def tenant_id(self) -> str:
        """Whose share the call counts against."""
        return self._caller[0]

    def run(self, work: Coroutine[Any, Any, T]) -> Awaitable[T]:
        """Does the call's work, in the slow lane if its kind has one."""
        return SLOW_LANE.run(work) if self._gate.has_slow_lane else work

    def interrupt(self, error: ServiceError) -> None:
        """Cancels the work, and so its statement, and ends the call with the error."""
        if not self._interruption:
            self._interruption = error
            self._task.cancel()

    def expire_in(self, seconds: float) -> None:
        error = ServiceError(ErrorReason.DEADLINE_EXCEEDED, "The call's deadline passed.")
        self._timer = asyncio.get_running_loop().call_later(seconds, self.interrupt, error)

    def count_request(self, size: int) -> None:
        """For a request that is known to have at least this size."""
        if size > self._cost:
            self._gate.budget.take(self._caller, size - self._cost, own=self._cost)
            self._cost = size

    async def receive(self, read: Callable[[], Awaitable[T]], *, connection: str | None = None) -> T:
        """Reads the request, which the client must send in good time. With a `connection`, it takes a reading slot."""
        gate = self._gate
        slots, slow_senders = gate.budget.reading, gate.admission.slow_senders
        sender = (self._caller[1], connection) if connection else None
        if sender and not slots.try_acquire(sender):
            await slots.acquire(sender)
        slow_senders.watch(self, gate.patience)
        try:
            return await read()
        finally:
            slow_senders.release(self)
            if sender:
                slots.release(sender)

    def count_reply(self, size: int, hang_up: Callable[[], object] | None = None) -> None:
        """A large reply counts until it is sent, which on both transports is when the call's task ends."""
        admission, caller = self._gate.admission, self._caller
        # A write has happened by now, so its reply is never refused.
        admission.replies.take(caller, size, anyway=not self._gate.only_reads)
        self._task.add_done_callback(lambda _: admission.replies.give_back(caller, size))
        if hang_up:
            timer = asyncio.get_running_loop().call_later(admission.patience(size), hang_up)
            self._task.add_done_callback(lambda _: timer.cancel())


def _refuse_slow_sender(ticket: Ticket) -> None:
    ticket.interrupt(ServiceError(ErrorReason.REQUEST_TIMEOUT, "The request did not arrive in time. Send it again."))


def _stopping() -> ServiceError:
    return ServiceError(ErrorReason.UNAVAILABLE, "The server is stopping. Open the stream again.")
