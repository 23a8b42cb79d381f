"""A file that holds one part of a request. The server's faults in that part are reported by line."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from google.protobuf.message import Message

from controlplane.projects.v1.findings_pb2 import Problem
from projects_config.cli.remote.decisions import sentence
from projects_config.cli.remote.failures import failure
from projects_config.cli.remote.files import InvalidFile, file_name, parse_documents, read_text
from projects_config.client import CallError
from projects_config.errors import problem_at, quoted

M = TypeVar("M", bound=Message)

_ENVELOPE = ("expectedRevision", "revision", "projectId", "updatedByActorId", "createdAt")


class Document:
    """The file is the document, or holds it as `member`, as a REST body or the JSON of `get` does.

    `sent_as` is its field in the request, if that is not `member`. `envelope` is what may stand beside it.
    """

    def __init__(self, path: Path, member: str, sent_as: str = "", envelope: Collection[str] = _ENVELOPE) -> None:
        self.name = name = file_name(path)
        self.text = read_text(path)
        documents = parse_documents(path, self.text, will_decode=True)
        if len(documents) > 1:
            raise InvalidFile(name, [f"{name}:{documents[1].line()}: a second document starts here. Keep one."])
        if not documents or documents[0].value is None:
            raise InvalidFile(name, [f"{name} is empty. To set nothing, write {{}} in it."])
        self._parsed, whole = documents[0], documents[0].value
        self._sent_as = sent_as or member
        # Fields are read in any letter case, so the envelope's are too.
        self._keys = {key.lower(): key for key in whole} if isinstance(whole, dict) else {}
        # Empty if the file is the bare document.
        self._member = self._keys.get(member.lower(), "")
        if self._member:
            allowed = {self._member, *(self._keys.get(key.lower()) for key in envelope)}
            fix = f"Move it inside, or remove it: only {', '.join(envelope)} may stand there"
            if strays := [key for key in whole if key not in allowed]:
                faults = [self._fault(key, f"has {quoted(key)} beside {member}. {fix}") for key in strays]
                raise InvalidFile(name, faults)
        self.revision = self.number("expectedRevision", otherwise=self.number("revision"))

    def number(self, name: str, otherwise: int | None = None) -> int | None:
        """Returns a revision that stands beside the document."""
        if not self._member or (given := self._parsed.value.get(self._keys.get(name.lower()))) is None:
            return otherwise
        if not re.fullmatch("[0-9]{1,18}", str(given)):
            raise InvalidFile(self.name, [self._parsed.describe(problem_at(name, "must be a whole number"))])
        return int(given)

    def string(self, name: str) -> str | None:
        """Returns text that stands beside the document."""
        given = self._parsed.value.get(self._keys.get(name.lower())) if self._member else None
        return None if given is None else str(given)

    def read(self, message_type: type[M]) -> M:
        return self._parsed.decode(message_type, self._member)

    def locate(self, faults: Iterable[Problem]) -> list[str]:
        """Formats each fault of a request, with its line if it is in this file."""
        lines = []
        for fault in faults:
            root, _, field = fault.field.partition(".")
            if root == self._sent_as:
                lines.append(self._parsed.describe(problem_at(field, fault.description), self._member))
            else:
                lines.append(sentence(fault))
        return lines

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Wraps a call that sends the document, and reports the server's faults by their lines in the file."""
        try:
            yield
        except CallError as error:
            if not any(fault.field.startswith(self._sent_as) for fault in error.violations):
                raise
            raise failure(error, f"The server refused {self.name}.", self.locate(error.violations)) from None

    def _fault(self, key: str, description: str) -> str:
        return self._parsed.describe(problem_at("", description), under=key)
