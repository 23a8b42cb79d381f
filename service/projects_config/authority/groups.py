"""What may be done to a group: the use cases of the API, the directory and manifests. `group_store.py` reads.

Hold `Lock.TENANT` for each. A group's role is written out as one grant for each member, in the same transaction, so
that no reader of grants needs to know of groups. After a refusal, roll the transaction back.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authn.tokens import forbidden
from projects_config.authority import entitlements, granting, grants, group_store, group_writes, memberships
from projects_config.authority.administrators import Vacancy
from projects_config.authority.evaluation import NO_BLOCKS, evaluate
from projects_config.authority.granting import Grantor, NewGrant
from projects_config.authority.group_store import API, DIRECTORY, Group, GroupGrant, GroupMember, Owner, name_key
from projects_config.authority.group_writes import NewGroup, NewGroupGrant, Place
from projects_config.contract.text import length, trim
from projects_config.errors import ErrorReason, ServiceError, invalid, quoted
from projects_config.infra.database.connection import Connection
from projects_config.settings.workspaces import GroupLimits

__all__ = [
    "API",
    "DIRECTORY",
    "MemberChanges",
    "NewGroup",
    "NewGroupGrant",
    "Owner",
    "Place",
    "change_members",
    "check_name",
    "create",
    "delete",
    "grant",
    "rename",
    "replace_members",
    "require_within",
    "require_within_share",
    "revoke",
    "transfer",
    "withdraw",
]

MAX_NAME = 256
MAX_EXTERNAL_ID = 256
# How far those who are no TenantAdmin may fill a group's cap, and how much of it one of them may use.
MEMBERS_SHARE, ONE_MEMBERS_SHARE = 1 / 2, 1 / 4
# For the second, a smaller group counts as this large. Otherwise thousands of roles could keep a new group small.
EXPECTED_MEMBERS = 100


class MemberChanges(NamedTuple):
    added: list[GroupMember]
    removed: list[GroupMember]
    # The projects left without an Owner or WorkspaceAdmin.
    vacancies: list[Vacancy]


def check_name(field: str, name: str) -> None:
    # Some characters stand for many, and the key has to fit an index.
    if not 1 <= length(name) <= MAX_NAME or len(name_key(name)) > 2 * MAX_NAME or trim(name) != name:
        fault = f"must have 1 to {MAX_NAME} characters, with no space at either end"
        raise invalid(ErrorReason.INVALID_REQUEST, field, fault)
    _check_printable(field, name)


async def create(
    tx: Connection, by: Grantor, owner: Owner, wanted: Sequence[NewGroup], limits: GroupLimits
) -> list[Group]:
    """Makes empty groups, and returns them in the order given."""
    _require_tenant_admin(by, "create a group")
    await _require_free(tx, by.tenant_id, wanted)
    if wanted and await group_store.count(tx, by.tenant_id) + len(wanted) > limits.max_groups:
        raise ServiceError(
            ErrorReason.GROUP_LIMIT_REACHED,
            f"A tenant may have {limits.max_groups:,} groups. Delete some, or raise Projects__Groups__MaxGroups.",
        )
    return await group_writes.insert(tx, by.actor, by.tenant_id, owner, wanted)


async def rename(tx: Connection, by: Grantor, owner: Owner, group_id: str, new: NewGroup) -> Group:
    """Sets a group's name and external id. Its members and roles stay."""
    group = (await _owned(tx, by, owner, [group_id]))[group_id]
    if new == (group.name, group.external_id):
        return group
    await _require_free(tx, by.tenant_id, [new], group.id)
    return await group_writes.update(tx, by.actor, group, new, owner)


async def transfer(tx: Connection, by: Grantor, owner: Owner, group_id: str, external_id: str | None = None) -> Group:
    """Makes `owner` the group's owner. The API may take any group, and the others only one of the API's."""
    _require_tenant_admin(by, "take over a group")
    group = await group_store.get(tx, by.tenant_id, group_id)
    if group.owner == owner:
        return group
    if API not in (owner, group.owner):
        raise _owned_elsewhere(group)
    new = NewGroup(group.name, external_id)
    await _require_free(tx, by.tenant_id, [new], group.id)
    return await group_writes.update(tx, by.actor, group, new, owner)


async def delete(tx: Connection, by: Grantor, owner: Owner, group_ids: Sequence[str]) -> list[Vacancy]:
    """Ends groups, with their members' places and their roles. Returns the projects left without an administrator."""
    ids = [group.id for group in (await _owned(tx, by, owner, group_ids)).values()]
    why = "the group was deleted"
    left = await group_writes.end_members(tx, by.actor, await group_writes.places_in(tx, ids), why)
    vacancies = await _end_what_rests_on(tx, by, left, ids, why)
    await group_writes.end(tx, by.actor, ids)
    return vacancies


async def change_members(
    tx: Connection,
    by: Grantor,
    owner: Owner,
    limits: GroupLimits,
    *,
    add: Sequence[Place] = (),
    remove: Sequence[Place] = (),
) -> MemberChanges:
    """Adds and removes members, in any number of groups. What is so already is skipped; a place in both is removed.

    Its cost follows the change, and not the size of the groups.
    """
    found = await _owned(tx, by, owner, {place.group_id for place in (*add, *remove)})
    leaving = _checked(remove, found)
    joining = sorted(set(_checked(add, found)).difference(leaving))
    # Joining comes first, so that a role that both groups hold is never announced as lost.
    added = await group_writes.add_members(tx, by.actor, by.issuer, by.tenant_id, joining)
    if passed_over := sorted({place.subject for place in joining} - {member.subject for member in added}):
        await memberships.require_all_active(tx, by.issuer, by.tenant_id, passed_over)
    place_ids = await group_writes.find_places(tx, leaving) if leaving else []
    removed = await group_writes.end_members(tx, by.actor, place_ids, "left the group")
    if added:
        growth = Counter(member.group_id for member in added) - Counter(member.group_id for member in removed)
        held = await group_store.grants_of(tx, list({member.group_id for member in added}))
        roles = Counter(each.group_id for each in held)
        for group in found.values():
            if growth[group.id]:
                require_within(limits, group.name, group.member_count + growth[group.id], roles[group.id])
        await _write_out(tx, by, held, added)
    return MemberChanges(added, removed, await _end_what_rests_on(tx, by, removed, [], "left the group"))


async def replace_members(
    tx: Connection, by: Grantor, owner: Owner, limits: GroupLimits, wanted: Mapping[str, Collection[str]]
) -> MemberChanges:
    """Makes these subjects the only members of each group, by its id. Those who stay keep their grants."""
    found = await _owned(tx, by, owner, wanted)
    places = _checked([Place(group_id, subject) for group_id in wanted for subject in wanted[group_id]], found)
    add, remove = await group_writes.differences(tx, by.issuer, [group.id for group in found.values()], places)
    return await change_members(tx, by, owner, limits, add=add, remove=remove)


async def grant(tx: Connection, by: Grantor, wanted: Sequence[NewGroupGrant], limits: GroupLimits) -> list[GroupGrant]:
    """Gives groups roles, whoever owns them. Returns the new grants: one already held gets none."""
    await granting.require_may_grant_to_groups(tx, by, wanted)
    found = await group_store.by_id(tx, by.tenant_id, {new.group_id for new in wanted})
    if by.member and not _is_tenant_admin(by):
        own = await group_store.places_of(tx, [by.member.id], [group.id for group in found.values()])
        if len(own) < len(set(found.values())):
            raise forbidden("Only a TenantAdmin may give a role to a group that they are not in.")
    given = await group_writes.insert_grants(tx, by.actor, by.tenant_id, wanted)
    ids = list({each.group_id for each in given})
    roles = Counter(each.group_id for each in await group_store.grants_of(tx, ids))
    for group in found.values():
        if group.id in roles:
            require_within(limits, group.name, group.member_count, roles[group.id])
    await require_within_share(tx, by, limits, dict.fromkeys(ids, 0))
    await _write_out(tx, by, given, await group_store.members(tx, by.issuer, ids))
    return given


async def require_within_share(tx: Connection, by: Grantor, limits: GroupLimits, adding: Mapping[str, int]) -> None:
    """Keeps a member who is no TenantAdmin from using up a group's room for joiners, or for others' roles.

    `adding` has the number of roles that each group, by its id, is yet to get.
    """
    if _is_tenant_admin(by) or not adding:
        return
    held = await group_store.grants_of(tx, list(adding))
    roles = Counter(each.group_id for each in held) + Counter(adding)
    own = Counter(each.group_id for each in held if each.granted_by == by.actor.id) + Counter(adding)
    for group in (await group_store.by_id(tx, by.tenant_id, adding)).values():
        most_own = int(limits.max_grants * ONE_MEMBERS_SHARE / max(group.member_count, EXPECTED_MEMBERS))
        if own[group.id] > most_own:
            fault = f"may have {most_own:,} roles from one member, counting the projects made from templates"
        elif max(group.member_count, 1) * roles[group.id] > limits.max_grants * MEMBERS_SHARE:
            fault = "has so many roles that the rest of its room is kept for new members"
        else:
            continue
        raise ServiceError(
            ErrorReason.GROUP_LIMIT_REACHED,
            f"The group {quoted(group.name)} {fault}. End some of its roles, or ask a TenantAdmin to do this.",
        )


async def revoke(tx: Connection, by: Grantor, held: Sequence[GroupGrant]) -> list[GroupGrant]:
    """Takes groups' roles away by hand, in any state. As `granting.revoke`, it spares a last administrator."""
    await granting.revoke_from_groups(tx, by, held)
    return await group_writes.end_grants(tx, by.actor, [each.id for each in held], "revoked")


async def withdraw(tx: Connection, by: Grantor, held: Sequence[GroupGrant], why: str) -> list[Vacancy]:
    """Ends groups' roles as `granting.withdraw` does: nothing refuses it."""
    ids = [each.id for each in held]
    vacancies = await granting.withdraw(tx, by, await grants.from_sources(tx, ids), why)
    await group_writes.end_grants(tx, by.actor, ids, why)
    return vacancies


async def _end_what_rests_on(
    tx: Connection, by: Grantor, left: Sequence[GroupMember], deleted_ids: Sequence[str], why: str
) -> list[Vacancy]:
    """Ends all that depends on these places, and on these deleted groups. Every owner's removals pass through here."""
    if not (left or deleted_ids):
        return []
    lost = await grants.through_groups(tx, [(member.group_id, member.membership_id) for member in left])
    vacancies = await granting.withdraw(tx, by, lost, why)
    await entitlements.end_what_rests_on_groups(tx, by, left, deleted_ids, why)
    if deleted_ids:
        held = await group_store.grants_of(tx, deleted_ids)
        await group_writes.end_grants(tx, by.actor, [each.id for each in held], why)
    return vacancies


async def _write_out(tx: Connection, by: Grantor, held: Iterable[GroupGrant], members: Iterable[GroupMember]) -> None:
    subjects = defaultdict[str, list[str]](list)
    for member in members:
        subjects[member.group_id].append(member.subject)
    wanted = [
        NewGrant(
            subject,
            each.role,
            each.project_id,
            source=pb.GRANT_SOURCE_GROUP,
            expires_at=each.expires_at,
            reason=each.reason,
            source_id=each.id,
            group_id=each.group_id,
        )
        for each in held
        for subject in subjects[each.group_id]
    ]
    await granting.grant(tx, by.as_service(), wanted)


def _checked(places: Sequence[Place], found: Mapping[str, Group]) -> list[Place]:
    """The places, with each group's id as it is stored."""
    for place in places:
        memberships.check_subject("subjectId", place.subject)
    return [Place(found[place.group_id].id, place.subject) for place in places]


async def _owned(tx: Connection, by: Grantor, owner: Owner, group_ids: Iterable[str]) -> dict[str, Group]:
    _require_tenant_admin(by, "change a group")
    found = await group_store.by_id(tx, by.tenant_id, group_ids)
    for group in found.values():
        if group.owner != owner:
            raise _owned_elsewhere(group)
    return found


def _owned_elsewhere(group: Group) -> ServiceError:
    return ServiceError(
        ErrorReason.GROUP_OWNED_ELSEWHERE, f"The group {quoted(group.name)} belongs to {group.owner}. Change it there."
    )


def _is_tenant_admin(by: Grantor) -> bool:
    return not by.member or evaluate(by.member.grants, NO_BLOCKS, None).holds(pb.PERMISSION_ASSIGN_PROJECT_ROLES)


def _require_tenant_admin(by: Grantor, action: str) -> None:
    if not _is_tenant_admin(by):
        raise forbidden(f"Only a TenantAdmin may {action}.")


async def _require_free(tx: Connection, tenant_id: str, wanted: Sequence[NewGroup], own_id: str | None = None) -> None:
    """Checks names and external ids, and that no other group has one."""
    for new in wanted:
        check_name("name", new.name)
        if new.external_id is not None:
            if not 1 <= length(new.external_id) <= MAX_EXTERNAL_ID:
                raise invalid(ErrorReason.INVALID_REQUEST, "externalId", f"must have 1 to {MAX_EXTERNAL_ID} characters")
            _check_printable("externalId", new.external_id)
    external_ids = [new.external_id for new in wanted if new.external_id]
    for what, values in (("name", [name_key(new.name) for new in wanted]), ("external id", external_ids)):
        if twice := [value for value, times in Counter(values).items() if times > 1]:
            raise ServiceError(ErrorReason.GROUP_EXISTS, f"Two groups cannot both have the {what} {quoted(twice[0])}.")
    for other in (await group_store.by_name(tx, tenant_id, [new.name for new in wanted])).values():
        if other.id != own_id:
            raise ServiceError(
                ErrorReason.GROUP_EXISTS,
                f"The tenant already has a group named {quoted(other.name)}, which belongs to {other.owner}.",
            )
    for other in await group_store.by_external_id(tx, tenant_id, external_ids) if external_ids else ():
        if other.id != own_id:
            raise ServiceError(
                ErrorReason.GROUP_EXISTS, f"The group {quoted(other.name)} already has that external id."
            )


def _check_printable(field: str, text: str) -> None:
    # Persian and emoji need the two joiners. Other format characters only make names look alike.
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp") and c not in "\u200c\u200d" for c in text):
        raise invalid(ErrorReason.INVALID_REQUEST, field, "holds a control or invisible character; remove it")


def require_within(limits: GroupLimits, name: str, members: int, roles: int) -> None:
    if max(members, 1) * max(roles, 1) > limits.max_grants:
        raise ServiceError(
            ErrorReason.GROUP_LIMIT_REACHED,
            f"The group {quoted(name)} would have {members:,} members and {roles:,} roles. Members times roles"
            f" may be {limits.max_grants:,}: end some of its roles, split it, or raise Projects__Groups__MaxGrants.",
        )
