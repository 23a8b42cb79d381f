"""Reads the files that commands take: text, and YAML or JSON documents that know the line of each field."""

import json
import re
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from google.protobuf.message import Message

from controlplane.projects.v1.findings_pb2 import Problem
from projects_config.cli.exits import Failure, Status
from projects_config.cli.remote import yaml_reader
from projects_config.cli.remote.yaml_reader import LineError, Node, ParseError
from projects_config.contract import text_files
from projects_config.contract.decode import from_plain
from projects_config.contract.fields import Malformed
from projects_config.errors import quoted

M = TypeVar("M", bound=Message)

MAX_BYTES = 64 << 20


class InvalidFile(Failure):
    """`faults` each read `file:line: cause and fix`, so that those of several files can be joined.

    `documents` are those that could still be read, in which to find further faults. `is_whole` says that none is lost.
    """

    def __init__(
        self, file: str, faults: Sequence[str], documents: Sequence["ParsedDocument"] = (), *, is_whole: bool = False
    ) -> None:
        if len(faults) == 1:
            super().__init__(Status.INVALID, faults[0])
        else:
            super().__init__(Status.INVALID, f"{file} has {len(faults)} faults.", faults)
        self.faults, self.documents, self.is_whole = faults, documents, is_whole


class ParsedDocument:
    """One document of a file. `value` is plain data, in which a YAML number is still text."""

    def __init__(self, file: str, value: Any, positions: Node | str, errors: Sequence[LineError] = ()) -> None:
        """`positions` is the parsed YAML, or the JSON text in which to find lines once one is asked for.

        `errors` are the YAML's own, which `decode` reports.
        """
        self.file, self.value, self._positions, self._errors = file, value, positions, errors

    def line(self, path: str = "") -> int | None:
        """Returns the line of a field such as `grants[2].role`, or of the nearest one around it that exists."""
        return self._root.line_of(path) if self._root else None

    def items(self) -> list["ParsedDocument"]:
        """Each entry of a document that is a list, as a document of its own."""
        nodes = self._root.children or {} if self._root else {}
        return [
            ParsedDocument(self.file, item, nodes.get(str(n), ""), self._errors) for n, item in enumerate(self.value)
        ]

    def describe(self, fault: Problem, under: str = "") -> str:
        """Formats a fault as `file:line: field description.` Its field is relative to the path `under`."""
        return _at(self.file, *self._located(fault, under))

    def repeats_yaml_error(self, fault: Problem, under: str = "") -> bool:
        """Whether the field is on a line with a YAML error, and so its fault is most likely that error again."""
        return bool(self._errors) and self._located(fault, under).line in {each.line for each in self._errors}

    def decode(self, message_type: type[M], member: str = "") -> M:
        """Decodes the document, or its top-level `member`. Raises InvalidFile, with every fault."""
        errors = list(self._errors)
        try:
            message = from_plain(message_type, self.value[member] if member else self.value)
            if not errors:
                return message
        except Malformed as error:
            errors += [
                self._located(each, member) for each in error.violations if not self.repeats_yaml_error(each, member)
            ]
        errors.sort(key=lambda each: each.line or 0)
        raise InvalidFile(self.file, [_at(self.file, *each) for each in errors])

    def _located(self, fault: Problem, under: str) -> LineError:
        # An unknown field is reported on the object that holds it, but has a line of its own.
        unknown = re.findall("^has the unknown field ('.*?')", fault.description)
        line = self.line(".".join([under, fault.field, *unknown]))
        return LineError(line, f"{fault.field or 'the document'} {fault.description}")

    @cached_property
    def _root(self) -> Node | None:
        if not (isinstance(self._positions, str) and self._positions):
            return self._positions or None
        try:
            return _parse_json_as_yaml(self._positions)[0]
        except ParseError:
            # A little valid JSON is not YAML. Its faults then have a field but no line.
            return None


def file_name(path: Path) -> str:
    return "<stdin>" if _is_stdin(path) else str(path)


def read_text(path: Path) -> str:
    """Reads a file, or for `-` standard input. Raises InvalidFile."""
    file = file_name(path)
    try:
        with nullcontext(sys.stdin.buffer) if _is_stdin(path) else path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InvalidFile(file, [f"Cannot read {file}: {error.strerror}."]) from None
    if len(data) > MAX_BYTES:
        raise InvalidFile(file, [f"{file} is over the limit of {MAX_BYTES >> 20} MiB."])
    try:
        return text_files.decode(data)
    except text_files.NotText as error:
        raise InvalidFile(file, [_at(file, error.line, error.fault)]) from None


def read_documents(path: Path) -> list[ParsedDocument]:
    """Reads every document of a YAML or JSON file; an empty file has none. Raises InvalidFile."""
    return parse_documents(path, read_text(path))


def parse_documents(path: Path, text: str, *, will_decode: bool = False) -> list[ParsedDocument]:
    """Does what `read_documents` does, for a file whose text was already read.

    With `will_decode`, a lone mapping's YAML errors are left to `decode`, which lists them with those of its fields.
    """
    file = file_name(path)
    is_json = text.lstrip().startswith("{") if _is_stdin(path) else path.suffix.lower() == ".json"
    try:
        if is_json:
            return [ParsedDocument(file, _parse_json(text), text)] if text.strip() else []
        return [ParsedDocument(file, node.value, node) for node in yaml_reader.parse(text)]
    except ParseError as error:
        read = [ParsedDocument(file, node.value, node, error.errors) for node in error.documents]
        if will_decode and error.is_whole and len(read) == 1 and isinstance(read[0].value, dict):
            return read
        raise InvalidFile(file, [_at(file, *one) for one in error.errors], read, is_whole=error.is_whole) from None


def _is_stdin(path: Path) -> bool:
    return str(path) == "-"


def _at(file: str, line: int | None, description: str) -> str:
    place = f"{file}:{line}" if line else file
    return f"{place}: {description.removesuffix('.')}."


def _parse_json(text: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        members: dict[str, Any] = {}
        for key, value in pairs:
            if key in members:
                raise _repeated_key(text, key)
            members[key] = value
        return members

    try:
        return json.loads(text, parse_float=Decimal, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        fault = f"this is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        fix = "JSON allows no comment, code fence or comma before a closing bracket"
        raise ParseError(LineError(error.lineno, f"{fault}. {fix}")) from None
    except RecursionError:
        raise ParseError(LineError(None, "this is nested too deeply")) from None
    except (ValueError, ArithmeticError):
        raise ParseError(LineError(None, "a number is out of range")) from None


def _repeated_key(text: str, key: str) -> ParseError:
    description = f"{quoted(key)} is given twice. Keep one"
    try:
        _parse_json_as_yaml(text)
    except ParseError as error:
        return ParseError(next((one for one in error.errors if one[1] == description), LineError(None, description)))
    return ParseError(LineError(None, description))


def _parse_json_as_yaml(text: str) -> list[Node]:
    """Only for the lines, which `json` does not keep. What YAML would read otherwise than JSON is masked."""
    return yaml_reader.parse(re.sub(r"\\.|[\x7f-\x9f\u2028\u2029]", "_", text))
