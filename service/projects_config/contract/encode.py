"""Messages to REST JSON, which is not ProtoJSON: see `Json` in options.proto."""

import base64
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from decimal import Decimal
from functools import cache
from operator import itemgetter
from typing import Any

import msgspec
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.timestamp_pb2 import Timestamp

from projects_config.contract.fields import TIMESTAMP, Field, fields, is_unwrapped
from projects_config.contract.spelling import spellings

Convert = Callable[[Any], Any]

# About a millisecond of work.
_BYTES_PER_PIECE = 48 << 10
_LONG_LIST = 50


class ByteArray:
    """Bytes to be written as numbers. As a list they would take eight times the memory."""

    def __init__(self, data: bytes) -> None:
        self.data = data


dump = msgspec.json.Encoder(decimal_format="number", enc_hook=lambda array: list(array.data)).encode


def dump_in_pieces(plain: Any, size: int = _BYTES_PER_PIECE) -> Iterator[bytes]:
    """The same text as `dump`, for a value with large byte arrays or from `to_lazy_plain`."""
    pending = bytearray()
    for token in _tokens(plain):
        pending += token
        if len(pending) >= size:
            yield bytes(pending)
            pending.clear()
    yield bytes(pending)


def _tokens(plain: Any) -> Iterator[bytes]:
    if isinstance(plain, ByteArray):
        yield b"["
        for start in range(0, len(plain.data), _BYTES_PER_PIECE):
            yield b"," * bool(start) + dump(list(plain.data[start : start + _BYTES_PER_PIECE]))[1:-1]
        yield b"]"
    elif isinstance(plain, map):
        yield b"["
        for index, item in enumerate(plain):
            yield b"," * bool(index) + dump(item)
        yield b"]"
    elif isinstance(plain, list):
        yield b"["
        for index, item in enumerate(plain):
            yield b"," * bool(index)
            yield from _tokens(item)
        yield b"]"
    elif isinstance(plain, dict):
        yield b"{"
        for index, (key, value) in enumerate(plain.items()):
            yield b"," * bool(index) + dump(key) + b":"
            yield from _tokens(value)
        yield b"}"
    else:
        yield dump(plain)


def to_json(message: Message) -> bytes:
    return dump(to_plain(message))


def to_plain(message: Message) -> Any:
    """The message's JSON as dicts, lists and scalars, with Decimal for a decimal and ByteArray for a byte array."""
    return _writer(message.DESCRIPTOR)(message)


def to_lazy_plain(message: Message) -> Any:
    """`to_plain` for `dump_in_pieces`, in which the items of a long list are converted only as they are written."""
    return _writer(message.DESCRIPTOR, lazy=True)(message)


def to_fresh_plain(message: Message) -> Any:
    """`to_plain` from the message's other fields, for making what its `verbatim` field is to hold."""
    return _writer(message.DESCRIPTOR, fresh=True)(message)


@cache
def _writer(descriptor: Any, *, fresh: bool = False, keep_nulls: bool = False, lazy: bool = False) -> Convert:
    if descriptor.full_name == TIMESTAMP:
        return _write_time
    visible = [field for field in fields(descriptor) if not (field.json.grpc_only or (fresh and field.json.verbatim))]
    if verbatim := next((field for field in visible if field.json.verbatim), None):
        return lambda message: msgspec.Raw(getattr(message, verbatim.name))
    converter = _lazy_converter if lazy else _converter
    plan: list[tuple[str, str, bool, bool, Convert | None]] = []

    def write(message: Message) -> dict[str, Any]:
        # Made on first use, because a message may hold its own type.
        if not plan:
            plan[:] = [
                (
                    f.name,
                    f.json_name,
                    f.has_presence and not f.json.never_null,
                    keep_nulls or not f.json.omit_null,
                    converter(f),
                )
                for f in visible
            ]
        plain: dict[str, Any] = {}
        for name, json_name, nullable, keeps_null, convert in plan:
            if nullable and not message.HasField(name):
                value = None
            else:
                value = convert(getattr(message, name)) if convert else getattr(message, name)
            if keeps_null or value is not None:
                plain[json_name] = value
        return plain

    if is_unwrapped(descriptor):
        return lambda message: write(message)[visible[0].json_name]
    return write


def _converter(field: Field) -> Convert | None:
    convert = _value_converter(field)
    if field.is_map:
        return lambda entries: {key: convert(entries[key]) if convert else entries[key] for key in sorted(entries)}
    if field.is_list and field.json.omit_null and not convert:
        return lambda items: items[:] or None
    if field.is_list:
        # Protobuf's containers end an iteration by raising an error, which costs more than a slice.
        return (lambda items: [*map(convert, items[:])]) if convert else itemgetter(slice(None))
    return convert


def _lazy_converter(field: Field) -> Convert | None:
    if field.is_map or field.value.type != FieldDescriptor.TYPE_MESSAGE or field.json.keeps_nulls:
        return _converter(field)
    if field.is_list:
        return lambda items: map(to_plain, items) if len(items) > _LONG_LIST else list(map(to_lazy_plain, items))
    return to_lazy_plain


def _value_converter(field: Field) -> Convert | None:
    match field.value.type:
        case FieldDescriptor.TYPE_MESSAGE:
            inner = field.value.message_type
            # The cache tells a keyword from its default, and would hold each writer twice.
            return _writer(inner, keep_nulls=True) if field.json.keeps_nulls else _writer(inner)
        case FieldDescriptor.TYPE_ENUM:
            return spellings(field.value.enum_type, field.json.pascal_case).get
        case FieldDescriptor.TYPE_BYTES:
            return ByteArray if field.json.byte_array else lambda data: base64.b64encode(data).decode()
        case _:
            return (lambda text: Decimal(text or 0)) if field.json.decimal else None


def _write_time(time: Timestamp) -> str:
    seconds = datetime.fromtimestamp(time.seconds, UTC).isoformat().removesuffix("+00:00")
    return seconds + f".{time.nanos:09}".rstrip("0").rstrip(".") + "+00:00"
