"""A message's fields, with the options that steer the codec and the request checks."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from google.protobuf.descriptor import FieldDescriptor

from controlplane.projects.v1 import options_pb2
from projects_config.contract.descriptors import option
from projects_config.contract.spelling import spellings
from projects_config.errors import problem_at

TIMESTAMP = "google.protobuf.Timestamp"
MAX_VIOLATIONS = 50


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    json_name: str
    # For a map, the descriptor of its values.
    value: Any
    is_list: bool
    is_map: bool
    has_presence: bool
    json: options_pb2.Json


class Malformed(Exception):
    """Carries the problems of a value of the wrong form. Their paths grow while it travels outwards.

    Whoever catches it knows what the value was, and so which reason or message to give.
    """

    def __init__(self, description: str, field: str = "") -> None:
        self.violations = [problem_at(field, description)]

    def __str__(self) -> str:
        return self.sentence("")

    def sentence(self, whole: str) -> str:
        """The first problem in words. `whole` names the value, in case no one field is at fault."""
        first = self.violations[0]
        return f"{first.field or whole} {first.description}".lstrip()

    def inside(self, step: str | int) -> "Malformed":
        prefix = f"[{step}]" if isinstance(step, int) else step
        for problem in self.violations:
            joint = "." if problem.field and not problem.field.startswith("[") else ""
            problem.field = prefix + joint + problem.field
        return self

    def after(self, earlier: "Malformed | None") -> "Malformed":
        """Puts the earlier violations first. Raises itself once there are enough to stop looking."""
        if earlier:
            self.violations = (earlier.violations + self.violations)[:MAX_VIOLATIONS]
        if len(self.violations) == MAX_VIOLATIONS:
            raise self from None
        return self


@cache
def fields(message: Any) -> tuple[Field, ...]:
    return tuple(_field(descriptor) for descriptor in message.fields)


@cache
def holds_byte_arrays(message: Any, ancestors: tuple[Any, ...] = ()) -> bool:
    inner = {field.value.message_type for field in fields(message)} - {None, message, *ancestors}
    return any(field.json.byte_array for field in fields(message)) or any(
        holds_byte_arrays(child, (message, *ancestors)) for child in inner
    )


def choices(field: Field) -> dict[int, str]:
    """The spelling of each value that an enum field may hold."""
    names, roles = spellings(field.value.enum_type, field.json.pascal_case), field.json.roles
    return {n: name for n, name in names.items() if roles.first <= n <= roles.last} if roles.first else names


def is_unwrapped(message: Any) -> bool:
    return bool(option(message, options_pb2.unwrapped))


def is_extensible(message: Any) -> bool:
    return bool(option(message, options_pb2.extensible))


def _field(descriptor: FieldDescriptor) -> Field:
    entry = descriptor.message_type
    map_value = entry.fields_by_name["value"] if entry and entry.GetOptions().map_entry else None
    return Field(
        name=descriptor.name,
        json_name=descriptor.json_name,
        value=map_value or descriptor,
        is_list=descriptor.is_repeated and not map_value,
        is_map=bool(map_value),
        has_presence=descriptor.has_presence,
        json=option(descriptor, options_pb2.json),
    )
