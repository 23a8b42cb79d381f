"""An apply needs the token that single calls would need for its steps."""

from collections.abc import Iterator

from projects_config.authority.call import Call
from projects_config.authority.roles import Role
from projects_config.features.manifests.steps import Steps


def require(call: Call, writes: Steps) -> None:
    for role in sorted(set(_roles(writes))):
        call.require_scope_to_give(role)
    in_template = any(each.HasField("sources") for each in writes.templates)
    if in_template or any(each.sources is not None for each in writes.projects):
        call.require_access_of("Projects/SetSourceScope", "The plan changes sources.")
    if any("retention_days" in each.columns for each in writes.projects):
        call.require_access_of("Projects/SetRetention", "The plan changes a retention.")


def _roles(writes: Steps) -> Iterator[Role]:
    """Those that the steps give, take or open to requests."""
    for template in writes.templates:
        yield from template.creator_roles
        yield from (grant.role for grant in template.grants)
        yield from (terms.role for terms in template.entitlements)
    for each in writes.projects:
        for changed in (each.give, each.revoke.values(), each.revoke_from_groups, each.entitle, each.end):
            yield from (held.role for held in changed)
