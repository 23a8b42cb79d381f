"""Reads a folder of documents as a manifest, and gives each fault its file and line.

A document with a fault is sent without the part at fault, so that one run also shows what only the server can find.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from controlplane.projects.v1 import manifest_documents_pb2 as pb
from controlplane.projects.v1.findings_pb2 import Problem
from controlplane.projects.v1.project_configuration_pb2 import ProjectConfiguration
from controlplane.projects.v1.skills_pb2 import PackagedSkill
from projects_config.cli.exits import Failure, Status
from projects_config.cli.remote.files import InvalidFile, ParsedDocument, read_documents
from projects_config.contract import checks
from projects_config.contract.decode import from_plain
from projects_config.contract.fields import Malformed, fields
from projects_config.errors import ErrorReason, problem_at, quoted
from projects_config.features.skills.paths import MANIFEST, is_own_manifest

SUFFIXES = (".yaml", ".yml", ".json")
MAX_FILES, MAX_BYTES = 20_000, 256 << 20


class Kind(NamedTuple):
    message: Any
    # Its list in a `Manifest`.
    listed_in: str
    # The field that names a document.
    identity: str


KINDS = {
    "Group": Kind(pb.GroupDocument, "groups", "name"),
    "Template": Kind(pb.TemplateDocument, "templates", "name"),
    "Project": Kind(pb.ProjectDocument, "projects", "key"),
}

_CONFIGURATION_LISTS = {each.json_name.lower() for each in fields(ProjectConfiguration.DESCRIPTOR) if each.is_list}
_head = re.compile(r"([^.\[]*)(?:\[([0-9]+)\])?").match
_unknown_field = re.compile(r"has the unknown field '(.*?)';").match
_in_manifest = re.compile(r"(groups|templates|projects)\[([0-9]+)\]\.?(.*)").fullmatch
# What the server may find only because a part, or a whole document, was unreadable and so was not sent.
_LAST_ADMINISTRATOR = {ErrorReason.LAST_PROJECT_OWNER, ErrorReason.LAST_WORKSPACE_ADMIN}
_MAY_FOLLOW = {
    "grants": _LAST_ADMINISTRATOR,
    "members": _LAST_ADMINISTRATOR,
    "team": {ErrorReason.INVALID_SKILL_REQUEST},
    "configuration": {ErrorReason.INVALID_SKILL_REQUEST},
}
_MAY_FOLLOW_ANY_OTHER = {
    *_LAST_ADMINISTRATOR,
    ErrorReason.INVALID_SKILL_REQUEST,
    ErrorReason.PROJECT_TEMPLATE_REQUIRED,
}
_MAY_FOLLOW_A_LOST_DOCUMENT = {
    ErrorReason.GROUP_NOT_FOUND,
    ErrorReason.PROJECT_TEMPLATE_NOT_FOUND,
    *_LAST_ADMINISTRATOR,
}


@dataclass
class _Source:
    document: ParsedDocument
    # The parts whose faults are known already, in lower case: `team`, or `grants[2]`.
    reported: set[str] = field(default_factory=set)


class Folder:
    def __init__(self, root: Path, *, prune: bool) -> None:
        """Raises Failure only if the folder itself is missing, or holds nothing."""
        if not root.is_dir():
            raise Failure(Status.INVALID, f"{root} is not a folder. Name the one that holds the YAML or JSON files.")
        self.root = root
        self.manifest = pb.Manifest()
        self.faults: list[str] = []
        self._sources: dict[str, list[_Source]] = {kind.listed_in: [] for kind in KINDS.values()}
        self._lost_documents = False
        for path in self._files():
            try:
                documents: Sequence[ParsedDocument] = read_documents(path)
                if prune and not documents:
                    self._lose(f"{path} is empty, and may have been cut short. To prune what it held, delete it.")
            except InvalidFile as invalid:
                documents = invalid.documents
                self.faults += invalid.faults
                self._lost_documents |= not invalid.is_whole
            for document in documents:
                self._add(document)
        if not (self.faults or any(self._sources.values())):
            raise Failure(Status.INVALID, f"{root} holds no documents, so nothing is planned, applied or pruned.")

    def _files(self) -> Iterator[Path]:
        """In an order that is the same everywhere."""
        count = size = 0
        for folder, folders, names in os.walk(self.root, onerror=self._unreadable):
            if folder != str(self.root) and any(map(is_own_manifest, names)):
                folders.clear()
                continue
            folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "__MACOSX")
            files = sorted(name for name in names if _may_hold_documents(Path(folder, name)))
            for name in [*folders, *files]:
                if not self._is_inside(path := Path(folder, name)):
                    self._lose(f"{path} is a link that leads out of {self.root}. Put the file or folder itself there.")
                elif name not in files and path.is_symlink() and is_hidden(path, self.root):
                    self._lose(f"{path} is a link to a hidden folder, which is not read. Put the folder itself there.")
                elif name in files and not path.is_file():
                    self._lose(f"{path} is not a file that can be read. Remove it, or mend the link.")
                elif name in files:
                    count, size = count + 1, size + path.stat().st_size
                    if count > MAX_FILES or size > MAX_BYTES:
                        limit = f"{MAX_FILES:,} files or {MAX_BYTES >> 20} MiB"
                        raise Failure(Status.INVALID, f"{self.root} holds over {limit} of YAML and JSON. Name another.")
                    yield path

    def _is_inside(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.root))

    def _unreadable(self, error: OSError) -> None:
        self._lose(f"Cannot read {error.filename}: {error.strerror}.")

    def _lose(self, *faults: str) -> None:
        self.faults += faults
        self._lost_documents = True

    def _add(self, document: ParsedDocument) -> None:
        """Adds a document, or each of a list of them, which is how JSON holds several."""
        if isinstance(document.value, list) and document.value:
            for item in document.items():
                self._add_one(item)
        else:
            self._add_one(document)

    def _add_one(self, document: ParsedDocument) -> None:
        plain = deepcopy(document.value) if isinstance(document.value, dict) else {}
        named = plain.pop(_key(plain, "kind"), None)
        if not (kind := KINDS.get(named.title() if isinstance(named, str) else "")):
            given = "is missing" if named is None else f"is {quoted(str(named))}"
            fix = "give Group, Template or Project, or move a file that is no document into a hidden folder"
            return self._lose(document.describe(problem_at("kind", f"{given}; {fix}")))
        source = _Source(document)
        if isinstance(patch := plain.get(_key(plain, "configuration")), dict) and kind.listed_in != "groups":
            unset = list(_take_unset(patch))
            if unset and isinstance(listed := plain.setdefault(_key(plain, "unset"), []), list):
                listed += unset
        message = self._decode(kind, plain, source)
        if kind.identity in source.reported:
            self._lost_documents = True
        else:
            self._sources[kind.listed_in].append(source)
            getattr(self.manifest, kind.listed_in).append(message)
        return None

    def _decode(self, kind: Kind, plain: dict[str, Any], source: _Source) -> Any:
        """Takes out each part that has a fault, until the rest can be read."""
        while True:
            try:
                message = from_plain(kind.message, plain)
                checks.check(message)
                return message
            except Malformed as error:
                before = deepcopy(plain)
                for fault in error.violations:
                    if not source.document.repeats_yaml_error(fault):
                        self.faults.append(source.document.describe(fault))
                    source.reported.add(_take_out(plain, fault))
                if plain == before:
                    source.reported.add(kind.identity)
                    return kind.message()

    def add_skills(self, package: Callable[[Path], list[PackagedSkill]]) -> None:
        """Adds each skill that documents name, once. `package` reads a folder, and may raise Failure."""
        faults: dict[str, str | None] = {}
        for listed_in in ("templates", "projects"):
            for message, source in zip(getattr(self.manifest, listed_in), self._sources[listed_in], strict=True):
                for index, skill in enumerate(message.skills):
                    if (part := f"skills[{index}]") in source.reported:
                        continue
                    # So that two spellings of one path upload it once.
                    skill.path = skill.path and os.path.normpath(skill.path.replace("\\", "/"))
                    if skill.path not in faults:
                        faults[skill.path] = self._add_skill(skill.path, package)
                    if fault := faults[skill.path]:
                        self.faults.append(source.document.describe(problem_at(f"{part}.path", fault)))
                        source.reported.add(part)

    def _add_skill(self, path: str, package: Callable[[Path], list[PackagedSkill]]) -> str | None:
        """Returns what is wrong with it, if anything."""
        folder = self.root / path
        if os.path.isabs(path) or not self._is_inside(folder):
            return f"is {quoted(path)}, which leads out of {self.root}; put the skill inside, and name it from there"
        if not (path and os.path.isdir(folder) and any(map(is_own_manifest, os.listdir(folder)))):
            return f"is {quoted(path)}, and {folder} has no {MANIFEST}; name a skill's folder, from {self.root}"
        try:
            found = package(folder)
        except Failure as failure:
            return f"names a skill that cannot be used: {' '.join(failure.lines or [failure.message])}"
        if len(found) != 1:
            return f"holds {len(found)} skills; name each by itself"
        self.manifest.skills.add(path=path, candidate=found[0].candidate)
        return None

    def refuse(self, problems: Iterable[Problem] = ()) -> None:
        """Raises Failure if the folder has faults, or the server found any."""
        may_follow = set(_MAY_FOLLOW_A_LOST_DOCUMENT if self._lost_documents else ())
        for sources in self._sources.values():
            for part in (part for source in sources for part in source.reported):
                may_follow |= _MAY_FOLLOW.get(_parts(part)[0], _MAY_FOLLOW_ANY_OTHER)
        located = (self._locate(problem) for problem in problems if problem.reason not in may_follow)
        if faults := sorted({*self.faults, *filter(None, located)}, key=_by_place):
            count = "1 fault" if len(faults) == 1 else f"{len(faults):,} faults"
            raise Failure(Status.INVALID, f"{self.root} has {count}, so nothing is applied.", faults)

    def _locate(self, problem: Problem) -> str | None:
        if not (found := _in_manifest(problem.field)):
            return f"{problem.field} {problem.description}".strip()
        source, path = self._sources[found[1]][int(found[2])], found[3]
        fault = problem_at(path, problem.description)
        if not source.reported.isdisjoint(_parts(path)) or source.document.repeats_yaml_error(fault):
            return None
        return source.document.describe(fault)


def _may_hold_documents(file: Path) -> bool:
    """A broken link counts, whatever its name, since it may have led to a folder of them."""
    return not file.name.startswith(".") and (file.name.lower().endswith(SUFFIXES) or not os.path.exists(file))


def is_hidden(path: Path, root: Path) -> bool:
    """Whether a path that leads to somewhere in the root ends in a hidden file or folder there."""
    return any(part.startswith(".") for part in path.resolve().relative_to(root.resolve()).parts)


def _key(plain: dict[str, Any], name: str) -> str:
    """The key as the document spells it, since fields are read in any letter case."""
    return next((key for key in plain if key.lower() == name.lower()), name)


def _take_unset(patch: dict[str, Any], under: str = "") -> Iterator[str]:
    """Removes the nulls and emptied lists from a merge patch, which a message cannot hold, and yields their paths."""
    for key, value in list(patch.items()):
        if value is None or (value == [] and not under and key.lower() in _CONFIGURATION_LISTS):
            del patch[key]
            yield under + key
        elif isinstance(value, dict):
            yield from _take_unset(value, f"{under}{key}.")


def _parts(path: str) -> tuple[str, str]:
    """A path's top-level field, and that with its index."""
    head = _head(path.lower())
    return (head[1], head[0]) if head else ("", "")


def _take_out(plain: dict[str, Any], fault: Problem) -> str:
    """Removes the field at fault, or blanks its entry so that the others keep their places. Returns which."""
    unknown = None if fault.field else _unknown_field(fault.description)
    name, entry = _parts(unknown[1] if unknown else fault.field)
    key = _key(plain, name)
    if entry != name and isinstance(items := plain.get(key), list):
        is_text = name in ("members", "environments", "unset")
        items[int(entry[len(name) + 1 : -1])] = "" if is_text else "viewer" if name == "creatorroles" else {}
        return entry
    plain.pop(key, None)
    return name


def _by_place(fault: str) -> tuple[str, int, str]:
    found = re.match(r"(.*?):([0-9]+): ", fault)
    return (found[1], int(found[2]), fault) if found else (fault, 0, "")
