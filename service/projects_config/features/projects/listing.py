"""Pages of the projects that a member reaches."""

from collections.abc import Collection
from typing import NamedTuple

from projects_config.authority import grants, history
from projects_config.authority.call import Backend
from projects_config.authority.evaluation import is_blocked
from projects_config.authority.holdings import Holdings
from projects_config.authority.memberships import StoredMembership
from projects_config.authority.model import Membership
from projects_config.authority.roles import Role
from projects_config.features.projects import store
from projects_config.features.projects.store import StoredProject


class Reached(NamedTuple):
    # By key. A block may stop the only grant in one, so evaluate each.
    projects: list[StoredProject]
    held: Holdings


async def reached_by(
    backend: Backend,
    member: Membership | StoredMembership,
    roles: Collection[Role],
    after_key: str,
    limit: int,
    *,
    whole_tenant: bool = False,
) -> Reached:
    """The projects in which the member has one of the roles, or with `whole_tenant` all of its tenant's."""
    db, tenant_id = backend.db, member.tenant_id
    if whole_tenant or await grants.has_tenant_role(db, member.id, roles):
        projects = await store.page(db, tenant_id, after_key, limit)
    else:
        projects = await store.by_id(db, await grants.projects_of(db, member.id, roles, after_key, limit))
    ids = [each.id for each in projects]
    held = await history.holdings(backend, [tenant_id], [member.subject], ids, await history.now(db))
    return Reached([] if is_blocked(member.subject, tenant_id, held.blocks) else projects, held)
