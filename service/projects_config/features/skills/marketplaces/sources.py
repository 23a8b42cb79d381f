"""What a source's fields may be, and the suggested marketplaces."""

import re
from collections.abc import Sequence

from controlplane.projects.v1 import marketplaces_pb2 as pb
from projects_config.contract.fields import Malformed
from projects_config.contract.text import has_control, length, trim
from projects_config.errors import SetupError, quoted
from projects_config.features.skills.paths import MAX_LENGTH
from projects_config.settings.skills import MarketplaceDefinition, SkillMarketplaces

GITHUB = "github.com"
DEFAULT_REF = "main"

_BUILT_IN = (
    pb.MarketplaceDefinition(
        name="Azure Skills",
        repository="microsoft/skills",
        requested_ref=DEFAULT_REF,
        subpath=".github/plugins/azure-sdk-dotnet/skills",
        layout_note="One folder for each skill of the Azure SDK for .NET.",
    ),
    pb.MarketplaceDefinition(
        name="GitHub Awesome Copilot",
        repository="github/awesome-copilot",
        requested_ref=DEFAULT_REF,
        subpath="skills",
        layout_note="One folder for each community skill.",
    ),
)
# GitLab nests groups 20 deep.
_MAX_PATH_PARTS = 21
_repository = re.compile(
    r"(?:https://(?P<host>[a-z0-9_.-]+(?::[0-9]+)??)(?::443)?/)?(?P<path>[a-z0-9_./-]{1,1024}?)(?:\.git)?/?",
    re.IGNORECASE | re.ASCII,
).fullmatch
_is_name = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ._-]{0,63}").fullmatch
_MAX_REF_LENGTH = 255
# What `git check-ref-format` refuses, apart from control characters.
_is_bad_ref = re.compile(r"[ ~^:?*\[\\]|\.\.|@\{|^@$|\.$|(^|/)(\.|/|$)|\.lock(/|$)").search
_has_bad_path_part = re.compile(r"\\|(^|/)\.{0,2}(/|$)").search


def clean(
    given: pb.AddMarketplaceSourceRequest | pb.UpdateMarketplaceSourceRequest | MarketplaceDefinition,
    allowed_hosts: Sequence[str],
) -> pb.MarketplaceSource:
    """Checks the four fields that a user sets, and returns them as they are stored, with defaults."""
    host, path = _locate(trim(given.repository), allowed_hosts)
    name = trim(given.name) or path.rpartition("/")[2].lstrip("._-")[:64]
    if not _is_name(name):
        raise Malformed("must be 1 to 64 letters, digits, spaces, '.', '_' or '-', a letter or digit first", "name")
    ref = trim(given.requested_ref) or DEFAULT_REF
    if length(ref) > _MAX_REF_LENGTH or has_control(ref) or _is_bad_ref(ref):
        fault = f"must be a commit, or a branch or tag that git allows, of up to {_MAX_REF_LENGTH} characters"
        raise Malformed(fault, "requestedRef")
    return pb.MarketplaceSource(
        name=name,
        repository=path if host == GITHUB else f"https://{host}/{path}",
        requested_ref=ref,
        subpath=folder(trim(given.subpath or ""), "subpath") or None,
    )


def folder(given: str, field: str) -> str:
    """Checks and normalises a folder of a repository. Its root is the empty one."""
    path = given.strip("/")
    if path and (length(path) > MAX_LENGTH or has_control(path) or _has_bad_path_part(path)):
        raise Malformed(
            f"must be a folder such as skills/docs: up to {MAX_LENGTH:,} characters, no `..` or `\\`", field
        )
    return path


def url(source: pb.MarketplaceSource, allowed_hosts: Sequence[str]) -> str:
    """Returns the URL to fetch. It checks the host again, since the list may have shrunk after the source was added."""
    host, path = _locate(source.repository, allowed_hosts)
    return f"https://{host}/{path}.git"


def definitions(settings: SkillMarketplaces) -> list[pb.MarketplaceDefinition]:
    if settings.definitions is None:
        return list(_BUILT_IN) if GITHUB in settings.allowed_hosts else []
    suggested = []
    for index, definition in enumerate(settings.definitions):
        if not definition.enabled:
            continue
        try:
            source = clean(definition, settings.allowed_hosts)
        except Malformed as error:
            raise SetupError(f"SkillMarketplaces__Definitions__{index}: {error}.") from None
        suggested.append(
            pb.MarketplaceDefinition(
                name=source.name,
                repository=source.repository,
                requested_ref=source.requested_ref,
                subpath=source.subpath or None,
                layout_note=definition.layout_note,
            )
        )
    return suggested


def _locate(repository: str, allowed_hosts: Sequence[str]) -> tuple[str, str]:
    """Returns a repository's host and path."""
    found = _repository(repository)
    if not found or not _is_repository_path(host := (found["host"] or GITHUB).lower(), found["path"]):
        raise Malformed(
            "must be owner/repo or https://host/group/repo; a branch goes in requestedRef, a folder in subpath",
            "repository",
        )
    if host not in allowed_hosts:
        raise Malformed(
            f"is on {quoted(host)}; the allowed hosts are: {', '.join(allowed_hosts) or 'none'}", "repository"
        )
    # Only GitHub is known to ignore case.
    return host, found["path"].lower() if host == GITHUB else found["path"]


def _is_repository_path(host: str, path: str) -> bool:
    parts = path.split("/")
    if not 2 <= len(parts) <= (2 if host == GITHUB else _MAX_PATH_PARTS):
        return False
    # After `/-/`, a GitLab address names a page of the repository.
    return all(0 < len(part) <= 100 and part not in (".", "..") for part in parts) and "-" not in parts[2:]
