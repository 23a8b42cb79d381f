"""blueprint-package-v1: a `manifest.json`, and the definitions that it lists."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import islice
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct
from semver import Version

from controlplane.projects.v1.casting_catalog_pb2 import Blueprint, CatalogRole
from projects_config.contract import checks, decode
from projects_config.contract.fields import Malformed
from projects_config.errors import SetupError, quoted
from projects_config.features.casting import catalog
from projects_config.features.suites import strict_json
from projects_config.features.suites.strict_json import Unreadable

MANIFEST_PATH = "manifest.json"
MAX_DEFINITIONS = 256
MAX_FILE_BYTES = 1 << 20
MAX_TOTAL_BYTES = 16 << 20
MAX_FAULTS = 32

_SUFFIXES = {"blueprint": "json", "role": "json", "workflow": "yaml", "skill": "md"}
_Id = Annotated[str, Meta(pattern=r"\A[a-z0-9][a-z0-9-]{0,63}\Z")]
_Sha256 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class _Closed(Struct, forbid_unknown_fields=True, frozen=True):
    pass


class Identity(_Closed, frozen=True):
    id: _Id
    version: str


class Definition(_Closed, frozen=True):
    kind: Literal["blueprint", "role", "workflow", "skill"]
    id: _Id
    path: str
    size: Annotated[int, Meta(ge=0, le=MAX_FILE_BYTES)]
    sha256: _Sha256


class Compatibility(_Closed, frozen=True):
    minimum_agentweaver_version: str
    maximum_agentweaver_version: str | None = None


class Provenance(_Closed, frozen=True):
    source: Literal["catalog", "generated", "imported"]
    producer: str | None = None
    repository: str | None = None
    revision: str | None = None
    created_at: datetime | None = None


class Manifest(_Closed, frozen=True):
    schema_version: Literal["1"]
    package: Identity
    definitions: Annotated[list[Definition], Meta(min_length=1, max_length=MAX_DEFINITIONS)]
    compatibility: Compatibility | None = None
    provenance: Provenance | None = None
    container_sha256: _Sha256 | None = None


class _Role(_Closed, frozen=True):
    id: _Id
    title: str
    summary: str
    default_model: str | None = None
    capabilities: list[str] = []
    responsibilities: list[str] = []
    boundaries: list[str] = []


class Package(NamedTuple):
    manifest: Manifest
    payloads: dict[str, bytes]

    @property
    def payload_set_digest(self) -> str:
        digest = hashlib.sha256(b"blueprint-package-payload-set-v1\0")
        for path, data in sorted(self.payloads.items()):
            for part in (path.encode(), data):
                digest.update(len(part).to_bytes(8, "big") + part)
        return digest.hexdigest()


def validate(files: Mapping[str, bytes]) -> Package:
    """Checks a package's files, and raises SetupError with a line for each fault."""
    payloads = dict(files)
    if MANIFEST_PATH not in payloads:
        raise _refusal(f"{MANIFEST_PATH} is missing")
    try:
        manifest = strict_json.fit(strict_json.parse(payloads.pop(MANIFEST_PATH), any_unicode=True), Manifest)
    except Unreadable as fault:
        raise _refusal(f"{MANIFEST_PATH} {fault}") from None
    if faults := list(islice(_faults(manifest, payloads), MAX_FAULTS)):
        raise _refusal(*faults)
    return Package(manifest, payloads)


def to_blueprint(package: Package) -> Blueprint:
    """Returns the package's one blueprint, with its roles as bespoke roles."""
    definitions = package.manifest.definitions
    if other := next((found for found in definitions if found.kind in ("workflow", "skill")), None):
        raise SetupError(f"A suite cannot hold the {other.kind} {other.id}. Remove it from the package.")
    if len(listed := [found for found in definitions if found.kind == "blueprint"]) != 1:
        raise SetupError(f"The package has {len(listed)} blueprints. A suite is made from exactly one.")
    blueprint = Blueprint()
    for definition in (*listed, *(found for found in definitions if found.kind == "role")):
        try:
            plain = strict_json.parse(package.payloads[definition.path], any_unicode=True)
            if definition.kind == "blueprint":
                blueprint = read_blueprint(plain)
                defined = blueprint.id
            else:
                strict_json.canonical(plain)
                role = strict_json.fit(plain, _Role)
                blueprint.bespoke_roles.add(id=role.id, title=role.title, charter=_charter(role))
                defined = role.id
        except Unreadable as fault:
            raise _refusal(f"{definition.path} {fault}") from None
        if defined != definition.id:
            raise _refusal(f"{definition.path} defines {quoted(defined)}, not {definition.id}")
    return blueprint


def read_blueprint(plain: Any) -> Blueprint:
    """Reads a blueprint in a packaged file's snake_case or the API's camelCase, or raises Unreadable."""
    strict_json.count_values(plain)
    strict_json.canonical(plain)
    try:
        blueprint = decode.from_plain(Blueprint, _without_underscores(plain))
        checks.check(blueprint)
    except Malformed as error:
        raise Unreadable(f"is not a blueprint: {error.sentence('it')}") from None
    return blueprint


def _without_underscores(plain: Any) -> Any:
    """Drops the underscores from every key. The decoder ignores letter case, so it then reads snake_case."""
    if isinstance(plain, list):
        return [_without_underscores(item) for item in plain]
    if not isinstance(plain, dict):
        return plain
    members = {key.replace("_", ""): _without_underscores(value) for key, value in plain.items()}
    if len(members) != len(plain):
        raise Unreadable("has one key in two spellings; keep one")
    return members


def _charter(role: _Role) -> str:
    text = CatalogRole(summary=role.summary, responsibilities=role.responsibilities, boundaries=role.boundaries)
    return catalog.charter_text(text)


def _faults(manifest: Manifest, payloads: Mapping[str, bytes]) -> Iterator[str]:
    yield from _version_faults(manifest)
    if sum(definition.size for definition in manifest.definitions) > MAX_TOTAL_BYTES:
        yield f"the definitions are larger than {MAX_TOTAL_BYTES >> 20} MiB in all"
    listed = Counter(definition.path for definition in manifest.definitions)
    yield from (f"{quoted(path)} is listed twice" for path, count in listed.items() if count > 1)
    for definition in manifest.definitions:
        path = f"definitions/{definition.kind}s/{definition.id}.{_SUFFIXES[definition.kind]}"
        if definition.path != path:
            yield f"the {definition.kind} {definition.id} must be at {path}"
        elif path not in payloads:
            yield f"{path} is missing"
        elif fault := _payload_fault(definition, payloads[path]):
            yield f"{path} {fault}"
    yield from (f"{quoted(path)} is not listed in {MANIFEST_PATH}" for path in sorted(payloads) if path not in listed)


def _payload_fault(definition: Definition, data: bytes) -> str | None:
    sha256 = hashlib.sha256(data).hexdigest()
    if (len(data), sha256) != (definition.size, definition.sha256):
        hint = "; were its line ends changed to CRLF?" if b"\r\n" in data else ""
        return f"does not match {MANIFEST_PATH}: it has size {len(data)} and sha256 {sha256}{hint}"
    try:
        data.decode()
        if definition.path.endswith(".json"):
            strict_json.count_values(strict_json.parse(data, any_unicode=True))
    except UnicodeDecodeError:
        return "is not UTF-8; save it as UTF-8"
    except Unreadable as fault:
        return str(fault)
    return None


def _version_faults(manifest: Manifest) -> Iterator[str]:
    bounds = manifest.compatibility
    lowest = bounds.minimum_agentweaver_version if bounds else None
    highest = bounds.maximum_agentweaver_version if bounds else None
    versions = {
        "package.version": manifest.package.version,
        "compatibility.minimum_agentweaver_version": lowest,
        "compatibility.maximum_agentweaver_version": highest,
    }
    malformed = {field: text for field, text in versions.items() if text is not None and not Version.is_valid(text)}
    for field, text in malformed.items():
        yield f"{field} is {quoted(text)}; write a semantic version, such as 1.2.0"
    if lowest and highest and not malformed and Version.parse(lowest) > Version.parse(highest):
        yield "compatibility has a minimum above its maximum"


def _refusal(*faults: str) -> SetupError:
    return SetupError("\n  ".join(["The blueprint package is not valid:", *faults]))
