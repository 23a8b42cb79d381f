"""Exactly what each database role may do. `migrate` grants it, and `serve` checks it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from psycopg import sql

from projects_config.errors import SetupError
from projects_config.infra.database.connection import Connection
from projects_config.settings.serving import USUAL_PROVISIONER_ROLE, USUAL_RUNTIME_ROLE, Database

READ = ("SELECT",)
APPEND = ("SELECT", "INSERT")
EDIT = ("SELECT", "INSERT", "UPDATE")
QUEUE = ("SELECT", "INSERT", "UPDATE", "DELETE")


@dataclass(frozen=True, eq=False)
class Role:
    """The privileges of one kind of database role. An installation chooses the role's name."""

    # As messages call it: "runtime".
    kind: str
    tables: Mapping[str, Sequence[str]]
    updatable_columns: Mapping[str, Sequence[str]]
    # Those that run as the schema owner.
    functions: Sequence[str]
    # A later release may give the role more, but never on these.
    protected_tables: Sequence[str]

    def privileges(self) -> set[tuple[str, str]]:
        """Returns each table or function with a privilege on it."""
        return (
            {(table, privilege) for table, privileges in self.tables.items() for privilege in privileges}
            | {(table, f"UPDATE ({name})") for table, columns in self.updatable_columns.items() for name in columns}
            | {(function, "EXECUTE") for function in self.functions}
        )


TABLES: dict[str, tuple[str, ...]] = {
    "access_requests": APPEND,
    "audit": APPEND,
    "block_versions": READ,
    "blocks": APPEND,
    "compatibility": READ,
    "configuration_revisions": APPEND,
    "creation_policies": READ,
    "current_blocks": READ,
    "current_grants": READ,
    "current_group_grants": READ,
    "default_orchestrators": READ,
    "entitlements": APPEND,
    "generations": EDIT,
    "event_relay": ("SELECT", "UPDATE"),
    "grant_uses": EDIT,
    "grants": APPEND,
    "group_grants": APPEND,
    "group_members": APPEND,
    "groups": APPEND,
    "hosted_reasoning": EDIT,
    "idempotency_keys": APPEND,
    "manifest_projects": EDIT,
    "manifest_sets": EDIT,
    "marketplace_sources": EDIT,
    "member_usage": EDIT,
    "memberships": READ,
    "migrations": READ,
    "offboarding_steps": EDIT,
    "outbox": QUEUE,
    "platform_revisions": APPEND,
    "project_tasks": EDIT,
    "project_templates": APPEND,
    "project_versions": APPEND,
    "projects": EDIT,
    "proposals": EDIT,
    "revoked_skill_digests": APPEND,
    "skill_revisions": APPEND,
    "run_decisions": APPEND,
    "run_footprints": APPEND,
    "run_refusals": QUEUE,
    "run_selections": APPEND,
    "runs": APPEND,
    "scim_users": READ,
    "source_scopes": APPEND,
    "source_shares": APPEND,
    "suite_agents": APPEND,
    "suite_imports": APPEND,
    "suite_proposals": APPEND,
    "tenants": READ,
}
UPDATABLE_COLUMNS = {
    "access_requests": (
        *("approved_by", "outcome", "decided_by", "decided_at", "decision_reason"),
        *("grant_id", "expires_at"),
    ),
    "blocks": ("ended_by", "ended_at", "end_reason"),
    "entitlements": ("ended_by", "ended_at", "end_reason"),
    "grants": ("revision", "ended_by", "ended_at", "end_reason"),
    "group_grants": ("ended_by", "ended_at", "end_reason"),
    "group_members": ("ended_by", "ended_at", "end_reason"),
    "groups": (
        *("name", "name_key", "owner_kind", "external_id", "manifest_set", "member_count", "updated_at"),
        *("ended_by", "ended_at"),
    ),
    "project_templates": ("ended_by", "ended_at"),
    "revoked_skill_digests": ("reinstated_by", "reinstated_at"),
    "runs": ("ended_by", "ended_at"),
    "skill_revisions": ("revoked_by", "revoked_at", "revocation_reason"),
    "source_shares": ("accepted_by", "accepted_at", "ended_by", "ended_at", "end_reason"),
}
FUNCTIONS = ("analyze_grown_tables", "lock_authority")

RUNTIME = Role("runtime", TABLES, UPDATABLE_COLUMNS, FUNCTIONS, protected_tables=("memberships", "grants", "audit"))
# All that the runtime role may, so that a server needs only one login. Triggers know it by its INSERT on memberships,
# and let it change tenant roles and the directory's blocks.
PROVISIONER = Role(
    "provisioner",
    TABLES | {"memberships": APPEND, "scim_tokens": READ, "scim_users": EDIT},
    UPDATABLE_COLUMNS | {"memberships": ("revision", "ended_by", "ended_at", "end_reason")},
    FUNCTIONS,
    protected_tables=(*RUNTIME.protected_tables, "scim_tokens"),
)

# Roles whose members can get around table privileges: PostgreSQL's own, and those of managed servers.
_POWERFUL_ROLES = [
    *("pg_execute_server_program", "pg_read_all_data", "pg_read_server_files", "pg_write_all_data"),
    *("pg_write_server_files", "azure_pg_admin", "cloudsqlsuperuser", "rds_replication", "rds_superuser"),
]

# The login, and every role that it inherits from or can become with SET ROLE.
_REACHABLE = "SELECT oid FROM pg_roles WHERE pg_has_role(session_user, oid, 'MEMBER')"

_POWERS = f"""
    SELECT power || CASE WHEN rolname IN (session_user, named) THEN '' ELSE ' (through ' || rolname || ')' END
    FROM pg_roles r, pg_database d, LATERAL (VALUES
        (rolsuper, 'SUPERUSER', NULL),
        (rolcreaterole, 'CREATEROLE', NULL),
        (rolreplication, 'REPLICATION', NULL),
        (rolname = ANY(%s), 'membership of ' || rolname, rolname),
        (r.oid = datdba, 'ownership of the database', NULL),
        (has_database_privilege(r.oid, d.oid, 'CREATE'), 'CREATE on the database', NULL),
        -- That setting turns the triggers off.
        (has_parameter_privilege(r.oid, 'session_replication_role', 'SET, ALTER SYSTEM'),
            'the right to set session_replication_role', NULL),
        (r.oid IN (
            SELECT relowner FROM pg_class WHERE relnamespace = 'projects_config'::regnamespace
            UNION SELECT proowner FROM pg_proc WHERE pronamespace = 'projects_config'::regnamespace
        ), 'ownership of a table or function', NULL)
    ) powers (is_held, power, named)
    WHERE is_held AND datname = current_database() AND r.oid IN ({_REACHABLE})
    ORDER BY rolname <> session_user, rolname
    LIMIT 8
"""

_HELD = f"""
    WITH tables AS (
        SELECT oid, relname FROM pg_class
        WHERE relnamespace = 'projects_config'::regnamespace AND relkind IN ('r', 'v', 'p')
    )
    SELECT object, privilege, pg_get_userbyid(r.oid) = current_user AS is_usable
    FROM ({_REACHABLE}) r, LATERAL (
        SELECT relname AS object, privilege
        FROM tables t, unnest('{{SELECT,INSERT,UPDATE,DELETE,TRUNCATE,TRIGGER}}'::text[]) privilege
        WHERE has_table_privilege(r.oid, t.oid, privilege)
        UNION ALL
        SELECT relname, privilege || ' (' || attname || ')'
        FROM tables t JOIN pg_attribute ON attrelid = t.oid AND attnum > 0 AND NOT attisdropped,
            unnest('{{INSERT,UPDATE}}'::text[]) privilege
        WHERE has_column_privilege(r.oid, t.oid, attnum, privilege) AND NOT has_table_privilege(r.oid, t.oid, privilege)
        UNION ALL
        SELECT proname, 'EXECUTE' FROM pg_proc p
        WHERE pronamespace = 'projects_config'::regnamespace AND prosecdef
            AND has_function_privilege(r.oid, p.oid, 'EXECUTE')
    ) held
"""


class _Held(NamedTuple):
    object: str
    privilege: str
    # Without SET ROLE.
    is_usable: bool


async def role_names(owner: Connection, settings: Database) -> dict[Role, str]:
    """The roles that `migrate` grants to. An installation need have no provisioner."""
    names = {RUNTIME: settings.runtime_role}
    if settings.provisioner_role:
        names[PROVISIONER] = settings.provisioner_role
    # Beside a runtime role of another name, the usual one may be another installation's.
    elif settings.runtime_role == USUAL_RUNTIME_ROLE and await owner.fetch_value(
        bool, "SELECT true FROM pg_roles WHERE rolname = %s", [USUAL_PROVISIONER_ROLE]
    ):
        names[PROVISIONER] = USUAL_PROVISIONER_ROLE
    return names


async def grant(owner: Connection, role: Role, name: str) -> None:
    """Gives the database role `name` these privileges in the schema, and takes away its others."""
    if not await owner.fetch_value(bool, "SELECT rolname <> current_user FROM pg_roles WHERE rolname = %s", [name]):
        raise SetupError(
            f"The {role.kind} role {name!r} must exist and differ from the schema owner. Create it with the SQL"
            f" from `projects-config migrate --print-roles`, or set ProjectsConfig__Database__{role.kind.title()}Role."
        )
    statements = [
        "REVOKE ALL ON SCHEMA projects_config FROM {role}",
        "REVOKE ALL ON ALL TABLES IN SCHEMA projects_config FROM {role}",
        "REVOKE ALL ON ALL FUNCTIONS IN SCHEMA projects_config FROM {role}",
        "GRANT USAGE ON SCHEMA projects_config TO {role}",
    ]
    for target, privilege in sorted(role.privileges()):
        kind = "FUNCTION" if privilege == "EXECUTE" else "TABLE"
        statements.append(f"GRANT {privilege} ON {kind} projects_config.{target} TO {{role}}")
    await owner.execute(sql.SQL(";".join(statements)).format(role=sql.Identifier(name)))


async def require_confined(db: Connection, role: Role) -> None:
    """Refuses a login that cannot use the schema, or that could get around its table privileges."""
    only_uses_schema = f"""
        SELECT has_schema_privilege(n.oid, 'USAGE') AND NOT EXISTS (
            SELECT FROM ({_REACHABLE}) r WHERE r.oid = nspowner OR has_schema_privilege(r.oid, n.oid, 'CREATE')
        )
        FROM pg_namespace n WHERE nspname = 'projects_config'
    """
    if not await db.fetch_value(bool, only_uses_schema):
        raise SetupError(
            f"The role {db.info.user!r} must have USAGE on the schema projects_config, but neither CREATE nor"
            f" membership of its owner. Connect as the {role.kind} role, after `projects-config migrate`."
        )
    if powers := await db.fetch_values(str, _POWERS, [_POWERFUL_ROLES]):
        raise SetupError(
            f"The {role.kind} role {db.info.user!r} must not have {', '.join(powers)}: it could make anyone an"
            " administrator. Take that away with ALTER ROLE or REVOKE. A cloud console gives its users such rights,"
            " so create the role with the SQL from `projects-config migrate --print-roles`."
        )


async def require_exact(db: Connection, role: Role, *, schema_is_newer: bool) -> None:
    """Refuses a login that has more or less in the schema than the role should."""
    held, needed = await db.fetch_all(_Held, _HELD), role.privileges()
    lacking = needed - {(each.object, each.privilege) for each in held if each.is_usable}
    excess = {(each.object, each.privilege) for each in held} - needed
    if schema_is_newer:
        excess = {(name, privilege) for name, privilege in excess if name in role.protected_tables}
    faults = [f"lacks {privilege} on {name}" for name, privilege in sorted(lacking)]
    faults += [f"must not have {privilege} on {name}" for name, privilege in sorted(excess)]
    if faults:
        raise SetupError(
            f"The {role.kind} role {db.info.user!r} {', '.join(faults)}. Run `projects-config migrate`, and"
            " remove what the role gets from other roles or PUBLIC."
        )
