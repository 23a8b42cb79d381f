"""Serializes a reply with a long list a part at a time, so that other calls run meanwhile."""

from functools import cache

from google.protobuf.message import Message

from projects_config.contract.fields import fields
from projects_config.infra.pacer import Pacer
from projects_config.infra.slices import slices

# No page has more, and so many take about a millisecond.
ITEMS_AT_ONCE = 1000


def long_lists(reply: object) -> list[str]:
    """The names of the reply's own lists that are long. Unlike `ByteSize`, it serializes nothing."""
    kind: type = type(reply)
    return [name for name in _lists(kind) if len(getattr(reply, name)) > ITEMS_AT_ONCE]


async def serialize(reply: Message, long: list[str]) -> bytes:
    """Serialized messages merge when they are joined, and their lists are concatenated."""
    kind, pacer = type(reply), Pacer()
    rest = kind(**{field.name: value for field, value in reply.ListFields() if field.name not in long})
    parts = [rest.SerializeToString()]
    for name in long:
        for some in slices(getattr(reply, name), ITEMS_AT_ONCE):
            await pacer.step()
            parts.append(kind(**{name: some}).SerializeToString())
    return b"".join(parts)


@cache
def _lists(kind: type) -> list[str]:
    """A reply that is already encoded has none."""
    return [field.name for field in fields(kind.DESCRIPTOR) if field.is_list] if issubclass(kind, Message) else []
