"""Notices when two folders share a manifest set, so that pruning one does not take back what the other made.

A set counts as shared once it is applied from another origin than the last time, with none of the documents that it
has. Neither alone tells: one folder is checked out in many places, and may replace all of its documents.
"""

from typing import NamedTuple

from projects_config.authority.group_store import Owner, name_key
from projects_config.contract.text import compact
from projects_config.errors import ErrorReason, ServiceError
from projects_config.features.manifests.draft import Request
from projects_config.features.manifests.snapshot import Snapshot
from projects_config.infra.database.connection import Connection, Queries


class _LastApply(NamedTuple):
    origin: str
    is_shared: bool


async def is_shared(db: Queries, request: Request, seen: Snapshot, origin: str) -> bool:
    """Whether the set has documents that are not in the manifest, and that may be another folder's."""
    if all(declared := _declared(request, seen)):
        return False
    query = "SELECT origin, is_shared FROM projects_config.manifest_sets WHERE tenant_id = %s AND name = %s"
    last = await db.fetch_first(_LastApply, query, [seen.tenant_id, request.set_name]) or _LastApply("", False)
    return last.is_shared or (last.origin != origin and not any(declared))


async def record(tx: Connection, request: Request, seen: Snapshot, origin: str) -> None:
    """Call it in an apply's transaction, with the snapshot from before its writes."""
    shared = not request.prune and await is_shared(tx, request, seen, origin)
    await tx.execute(
        """
        INSERT INTO projects_config.manifest_sets (tenant_id, name, origin, is_shared) VALUES (%s, %s, %s, %s)
        ON CONFLICT (tenant_id, name) DO UPDATE SET origin = excluded.origin, is_shared = excluded.is_shared
        """,
        [seen.tenant_id, request.set_name, origin, shared],
    )


def refusal() -> ServiceError:
    return ServiceError(
        ErrorReason.INVALID_MANIFEST,
        "The set `default` also holds what another folder made, and pruning would take that back. Give each folder its"
        " own set with `--set NAME`. If these files are to replace all that it holds, pass `--set default`.",
    )


def _declared(request: Request, seen: Snapshot) -> list[bool]:
    """For each group, template and project that the set owns, whether the manifest has it."""
    manifest, name = request.manifest, request.set_name
    group_names = {name_key(each.name) for each in manifest.groups}
    group_ids = {compact(each.id) for each in manifest.groups}
    templates, keys = {each.name for each in manifest.templates}, {each.key for each in manifest.projects}
    groups = [group for group in seen.groups.values() if group.owner == Owner.manifest(name)]
    projects = [each for each, held in seen.ownership.items() if held.manifest_set == name and not held.pruned]
    return [
        *(name_key(group.name) in group_names or compact(group.id) in group_ids for group in groups),
        *(each in templates for each, stored in seen.templates.items() if stored.manifest_set == name),
        *(seen.projects[each].key in keys for each in projects),
    ]
