"""The one statement that reads authority, for any number of subjects and projects.

`lookup_reference.py` says the same plainly, and a property test holds the two together.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import LiteralString

import msgspec

from projects_config.authority.evaluation import blocks_by_subject
from projects_config.authority.model import Authority, Grant, Membership, Project, SubjectBlock
from projects_config.contract.text import NIL
from projects_config.errors import ErrorReason, ServiceError
from projects_config.infra.database.connection import Queries
from projects_config.infra.database.migrate import compatibility_condition
from projects_config.infra.pacer import pause
from projects_config.infra.telemetry.metrics import BATCH_SIZE

# No tenant has this id.
ANY_TENANT = "*"
# So many characters take a millisecond to receive, and another to decode.
_LARGE_DOCUMENT = 256 << 10


class Lookup(msgspec.Struct, frozen=True, gc=False):
    """Asks for a subject's roles in a project. Each part must be well formed, so that none fails a shared statement."""

    subject: str
    project_id: str = NIL
    # For a caller: also its membership of this tenant or of ANY_TENANT, and its roles on that and the platform.
    member_of: str | None = None
    # With `member_of`: its roles in every project, and not only in this one.
    everywhere: bool = False


# The statement is put together from the parts below, each of which reads one table. A batch gets only the parts
# that it needs, since each costs a lone call some microseconds even when it finds nothing.

# Lists arrive as joined text, because the driver adapts a list item by item, in Python. They stand behind a fence,
# because a planner that could count their items would plan the statement afresh for every small batch.
GIVEN_PAIRS = """
    string_to_array(%(subjects)s, E'\\n') AS subjects, string_to_array(%(projects)s, ' ')::uuid[] AS projects
"""
_ASKED = """(
    SELECT {pairs},
        string_to_array(%(callers)s, E'\\n') AS callers, string_to_array(%(tenants)s, ' ') AS tenants
    OFFSET 0
) asked"""
_MEMBERS = """LATERAL (
    SELECT array_agg(id) AS ids,
        string_agg(concat('["', id, '",', to_json(m.subject), ',', to_json(tenant_id), ',', revision, ']'), ',') AS json
    FROM (SELECT unnest(callers) AS subject, unnest(tenants) AS tenant) k, LATERAL (
        -- The range stands for "this tenant, or all", so that either narrows the index scan.
        SELECT id, subject, tenant_id, revision FROM projects_config.memberships
        WHERE subject = k.subject AND issuer = %(issuer)s AND ended_at IS NULL AND tenant_id
            BETWEEN CASE k.tenant WHEN '*' THEN '' ELSE k.tenant END
            AND CASE k.tenant WHEN '*' THEN '~' ELSE k.tenant END
        OFFSET 0
    ) m
) members"""
_IN_PROJECTS = """LATERAL (
    SELECT string_agg(authority_json, ',') AS json,
        array_agg(delegator) FILTER (WHERE delegator IS NOT NULL) AS delegators
    FROM (SELECT unnest(subjects) AS subject, unnest(projects) AS project_id) k, LATERAL (
        SELECT authority_json, delegator FROM projects_config.current_grants
        WHERE project_id = k.project_id AND subject = k.subject AND issuer = %(issuer)s OFFSET 0
    ) g
) in_projects"""
_EVERYWHERE = """LATERAL (
    SELECT string_agg(authority_json, ',') AS json, array_agg(resource) AS projects,
        array_agg(delegator) FILTER (WHERE delegator IS NOT NULL) AS delegators
    FROM projects_config.current_grants WHERE project_id IS NOT NULL AND membership_id = ANY (members.ids)
) everywhere"""
_PLATFORM = """coalesce((
    SELECT concat(revision, ',', extract(epoch FROM created_at))
    FROM projects_config.platform_revisions ORDER BY revision DESC LIMIT 1
), '0,0')"""
# A failover, or a restore of files, brings another server process. A restore of a dump brings other files.
_INCARNATION = "concat('\"', pg_postmaster_start_time(), pg_relation_filenode('projects_config.run_selections'), '\"')"


def _rows(source: LiteralString, row: LiteralString = "authority_json") -> LiteralString:
    return f"array_to_string(ARRAY(SELECT {row} FROM projects_config.{source}), ',')"


@cache
def statement(
    in_projects: bool, of_others: bool, everywhere: bool, pairs: LiteralString = GIVEN_PAIRS
) -> LiteralString:
    """Returns SQL for one JSON document: the lists of `_Found`, joined from each row's ready-made `authority_json`.

    It takes `parameters`, and `answers` reads it. A larger statement may hold it, and give `pairs` of its own.
    """
    sources: list[LiteralString] = [_ASKED.format(pairs=pairs), _MEMBERS]
    concerned: list[LiteralString] = ["callers"]
    parts: dict[str, LiteralString] = {
        "on_standby": "current_setting('transaction_read_only')::boolean::text",
        "now": "extract(epoch FROM statement_timestamp())",
        "platform": _PLATFORM,
        "incarnation": _INCARNATION,
        "memberships": "members.json",
        "above_projects": _rows("current_grants WHERE project_id IS NULL AND membership_id = ANY (members.ids)"),
    }
    if in_projects:
        sources.append(_IN_PROJECTS)
        concerned.append("in_projects.delegators")
        parts["projects"] = _rows("projects WHERE id = ANY (asked.projects)")
        parts["in_projects"] = "in_projects.json"
    if of_others:
        concerned.append("subjects")
        parts["tenant_admins"] = _rows(
            "current_grants WHERE role = 2 AND subject = ANY (subjects) AND issuer = %(issuer)s"
        )
    if everywhere:
        sources.append(_EVERYWHERE)
        concerned.append("everywhere.delegators")
        parts["everywhere"] = "everywhere.json"
        parts["inactive_projects"] = _rows("projects WHERE state <> 1 AND id = ANY (everywhere.projects)")
    subjects = " || ".join(concerned)
    parts["blocks"] = _rows(
        f"current_blocks WHERE kind = 'subject' AND target = ANY ({subjects})",
        "json_build_array(id, target, tenant_id)",
    )
    lists = ", '],[', ".join(parts.get(name, "NULL") for name in _Found.__struct_fields__)
    return f"SELECT concat('[[', {lists}, ']]') FROM {', '.join(sources)} WHERE {compatibility_condition()}"


class _Found(msgspec.Struct, array_like=True, gc=False):
    """The statement's parts, in its order."""

    on_standby: tuple[bool]
    # Unix time.
    now: tuple[float]
    # The platform defaults' revision, and its Unix time.
    platform: tuple[int, float]
    incarnation: tuple[str]
    projects: list[Project]
    # Of each subject in the project asked about.
    in_projects: list[Grant]
    # The subjects' TenantAdmin roles: the only ones above a project that make their holder part of it.
    tenant_admins: list[Grant]
    # The callers', and their grants on those tenants and the platform.
    memberships: list[Membership]
    above_projects: list[Grant]
    # If any lookup asks about everywhere: the callers' grants on projects, and those projects that are not active.
    everywhere: list[Grant]
    inactive_projects: list[Project]
    blocks: list[SubjectBlock]


_decode = msgspec.json.Decoder(_Found).decode


async def read(db: Queries, issuer: str, lookups: Sequence[Lookup], used: set[str] | None = None) -> list[Authority]:
    """Answers each lookup, all as of one instant. Adds to `used` the ids of the grants that the answers rest on."""
    BATCH_SIZE.observe(len(lookups))
    values, of_callers = parameters(issuer, lookups), [lookup for lookup in lookups if lookup.member_of]
    everywhere = any(lookup.everywhere for lookup in of_callers)
    (document,) = await db.fetch_values(
        str, statement(bool(values["projects"]), len(of_callers) < len(lookups), everywhere), values
    )
    if len(document) > _LARGE_DOCUMENT:
        await pause()
    return answers(document, lookups, used)


def parameters(issuer: str, lookups: Sequence[Lookup]) -> dict[str, str]:
    pairs = {(lookup.subject, lookup.project_id) for lookup in lookups if lookup.project_id != NIL}
    callers = {(lookup.subject, lookup.member_of) for lookup in lookups if lookup.member_of}
    return {
        "issuer": issuer,
        "subjects": "\n".join([subject for subject, _ in pairs]),
        "projects": " ".join([project_id for _, project_id in pairs]),
        "callers": "\n".join([subject for subject, _ in callers]),
        "tenants": " ".join([tenant for _, tenant in callers]),
    }


def answers(document: str, lookups: Sequence[Lookup], used: set[str] | None) -> list[Authority]:
    found = _decode(document)
    if found.on_standby[0]:
        raise ServiceError(
            ErrorReason.UNAVAILABLE, "The database is unavailable. Retry.", cause="connected to a standby"
        )
    if used is not None:
        _note_use(found, used)
    return _answers(found, lookups)


def _note_use(found: _Found, used: set[str]) -> None:
    """A lookup of every project's grants does not tell which of them the caller will use, so those are left out."""
    blocked = {block.subject for block in found.blocks}
    for grants in (found.in_projects, found.tenant_admins, found.above_projects):
        used.update([grant.id for grant in grants if grant.subject not in blocked])


def _answers(found: _Found, lookups: Sequence[Lookup]) -> list[Authority]:
    (revision, updated_at), (incarnation,) = found.platform, found.incarnation
    projects = {each.id: each.as_of(*found.now) if each.accepted_shares else each for each in found.projects}
    in_projects: dict[tuple[str, str | None], list[Grant]] = defaultdict(list)
    for grant in found.in_projects:
        in_projects[grant.subject, grant.project_id].append(grant)
    tenant_admins, above = _by_subject(found.tenant_admins), _by_subject(found.above_projects)
    everywhere = _by_subject(found.everywhere)
    inactive = {project.uuid: project for project in found.inactive_projects}
    # A membership comes twice if one lookup names its tenant and another does not.
    memberships: dict[str, dict[str, Membership]] = defaultdict(dict)
    for membership in found.memberships:
        memberships[membership.subject][membership.tenant_id] = membership
    blocks = blocks_by_subject(found.blocks)

    answers = []
    for lookup in lookups:
        subject, project = lookup.subject, projects.get(lookup.project_id)
        grants = in_projects[subject, project.uuid] if project else []
        if not lookup.member_of:
            if project and subject in tenant_admins:
                grants = grants + [grant for grant in tenant_admins[subject] if grant.tenant_id == project.tenant_id]
            answers.append(Authority(project, revision, updated_at, incarnation, grants, blocks))
            continue
        grants = above[subject] + (everywhere[subject] if lookup.everywhere else grants)
        own = list(memberships[subject].values())
        if lookup.member_of != ANY_TENANT:
            own = [membership for membership in own if membership.tenant_id == lookup.member_of]
            grants = [grant for grant in grants if grant.tenant_id == lookup.member_of]
        answers.append(Authority(project, revision, updated_at, incarnation, grants, blocks, own, inactive))
    return answers


def _by_subject(grants: Iterable[Grant]) -> defaultdict[str, list[Grant]]:
    groups = defaultdict[str, list[Grant]](list)
    for grant in grants:
        groups[grant.subject].append(grant)
    return groups
