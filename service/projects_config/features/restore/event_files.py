"""Reads the events that an operator kept outside the database.

A file holds JSON (CloudEvents from NATS, `events watch --output json`, grpcurl's replies, or an array of any of
these), or the lines that `events watch` prints.
"""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from google.protobuf import descriptor_pool
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from projects_config.contract import text_files
from projects_config.contract.decode import from_plain
from projects_config.contract.descriptors import payload_names, rpcs
from projects_config.contract.fields import Malformed, fields
from projects_config.errors import SetupError, quoted

_json_at = json.JSONDecoder().raw_decode
_blank = re.compile(r"\s*").match
_line_start = re.compile(r"(\d{4}-\S+) +([a-z-]+) *").match
_pair_name = re.compile(r"(\w+)=").match
_word = re.compile(r"[\w.:+@|/-]+").match
# What `events watch` and `nats sub` print around the events.
_chatter = re.compile(
    r"(Watching\. .*|[\d:]+ Subscribing on .*|\[#\d+\] Received .*|(Nats-[\w-]+|Content-Type|traceparent): .*)", re.I
).match


class KeptEvent(NamedTuple):
    # Such as `events.json, line 7`.
    place: str
    id: str | None
    # Its position in the log, where the file has that.
    sequence: int | None
    time: datetime
    event_type: str
    # The payload as JSON. None if the relay left it out.
    data: dict[str, Any] | None

    def payload(self, kind: type[Message]) -> Message:
        """Parses the data, and ignores the fields that a later release added."""
        known = {field.json_name: field for field in fields(kind.DESCRIPTOR)}
        given = {name: value for name, value in (self.data or {}).items() if name in known}
        try:
            return from_plain(kind, given)
        except Malformed as error:
            raise SetupError(f"{self.place}: {error}. Nothing was changed.") from None


@cache
def payload_types() -> dict[str, type[Message]]:
    """Each event type's message class."""
    rpcs()  # Loads the stubs.
    find = descriptor_pool.Default().FindMessageTypeByName
    return {event_type: GetMessageClass(find(name)) for event_type, name in payload_names().items()}


def read(name: str, content: bytes) -> Iterator[KeptEvent]:
    """The file's events, without those of a snapshot, which tell of no change."""
    try:
        text = text_files.decode(content)
    except text_files.NotText as error:
        raise SetupError(f"{name}, {error}.") from None
    start, line = 0, 1
    while (at := _blank(text, start).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", start, at)
        place = f"{name}, line {line}"
        try:
            if chatter := _chatter(text, at):
                start = chatter.end()
            else:
                value, start = _json_at(text, at) if text[at] in "{[" else _printed_line(text, at)
                yield from _events(place, value)
        except json.JSONDecodeError as error:
            raise SetupError(
                f"{name}, line {error.lineno}: this is not valid JSON ({error.msg}). If the file was cut off, remove"
                " the incomplete event. Nothing was changed."
            ) from None
        except EOFError:
            raise SetupError(
                f"{place}: this has no line break, so it may have been cut off. If it is whole, add one. Nothing was"
                " changed."
            ) from None
        except (ValueError, TypeError, RecursionError):
            raise SetupError(
                f"{place}: {quoted(text[at : at + 60].splitlines()[0])} is not an event with a type, a time and data."
                " Give CloudEvents, or the output of `events watch`. Nothing was changed."
            ) from None
        line += text.count("\n", at, start)


def in_order(events: Iterable[KeptEvent]) -> list[KeptEvent]:
    """Each event once, as they happened. Files may overlap, and come in any order."""
    once = list({event.id or number: event for number, event in enumerate(events)}.values())
    positions = {event.sequence for event in once}
    # A restored log uses positions again. Where that has not happened they are safer than a clock.
    if None not in positions and len(positions) == len(once):
        return sorted(once, key=lambda event: event.sequence or 0)
    return sorted(once, key=lambda event: event.time)


def _events(place: str, value: Any) -> Iterator[KeptEvent]:
    if isinstance(value, list):
        for item in value:
            yield from _events(place, item)
    elif not isinstance(value, dict):
        raise TypeError
    elif "type" not in value and not value.keys().isdisjoint({"events", "cursor", "caughtUp"}):
        yield from _events(place, value.get("events", []))
    elif not value.get("snapshot"):
        data = None if value.get("dataomitted") else value.get("data", "")
        data = json.loads(data) if isinstance(data, str) and data else data
        time = datetime.fromisoformat(value.get("time", ""))
        if not (time.tzinfo and isinstance(value.get("type"), str) and isinstance(data, dict | None)):
            raise ValueError
        sequence = int(value.get("sequence") or 0) or None
        yield KeptEvent(place, str(value.get("id") or "") or None, sequence, time, value["type"], data)


def _printed_line(text: str, at: int) -> tuple[dict[str, Any], int]:
    """Parses `TIME  TYPE  name=value …`. Returns the event as JSON would hold it, and where the line ends."""
    if not (start := _line_start(text, at)):
        raise ValueError
    data, at = {}, start.end()
    while name := _pair_name(text, at):
        if word := _word(text, name.end()):
            data[name[1]], at = {"true": True, "false": False}.get(word[0], word[0]), word.end()
        else:
            data[name[1]], at = _json_at(text, name.end())
        at += text.startswith(" ", at)
    if at == len(text):
        raise EOFError
    if text[at] != "\n":
        raise ValueError
    # The line has whole seconds, and what it ends began before the second was over.
    time = datetime.fromisoformat(start[1]) + timedelta(microseconds=999_999)
    return {"time": time.isoformat(), "type": _full_types().get(start[2], start[2]), "data": data}, at


@cache
def _full_types() -> dict[str, str]:
    return {name.rpartition(".")[2]: name for name in payload_names()}
