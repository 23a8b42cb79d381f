"""The checks of the database and what it holds, as the runtime role."""

from collections.abc import Iterator

import psycopg
from psycopg.conninfo import conninfo_to_dict

from controlplane.projects.v1 import models_pb2
from controlplane.projects.v1.platform_pb2 import PlatformDefaults
from controlplane.projects.v1.project_configuration_pb2 import ProjectConfiguration
from controlplane.projects.v1.roles_pb2 import ROLE_PLATFORM_ADMIN, ROLE_TENANT_ADMIN
from projects_config.authority import administrators as project_administrators
from projects_config.authority import grants as stored_grants
from projects_config.authority import memberships
from projects_config.cli.doctor.results import CheckResult, fault, ok, skipped, trying, warning
from projects_config.contract.spelling import spell
from projects_config.errors import quoted
from projects_config.features.configuration import model_routes, platform
from projects_config.features.configuration.faults import Faults
from projects_config.infra.database import login, migrate
from projects_config.infra.database.connection import Connection, explained
from projects_config.settings import Settings
from projects_config.settings.agent_host import AgentHost

MAX_NAMED = 10
SAVE_DEFAULTS = "PUT /api/platform/runtime-defaults"


def connection(db: Connection) -> list[CheckResult]:
    info = db.info
    found = [ok(f"Connected to the primary as {info.user}: PostgreSQL {info.server_version // 10_000}.")]
    if not login.is_local(info.hostaddr) and info.get_parameters().get("sslmode") not in ("verify-full", "verify-ca"):
        fix = "Add sslmode=verify-full, and sslrootcert for a private CA, to ProjectsConfig__Database__Url."
        found.append(warning("The database's certificate is not verified.", fix))
    return found


async def failover(db: Connection, settings: Settings) -> list[CheckResult]:
    hosts = str(conninfo_to_dict(settings.runtime_login.url.get_secret_value()).get("host", ""))
    if "," in hosts and not await db.fetch_value(str, "SELECT current_setting('synchronous_standby_names')"):
        text = "The URL lists standbys, but none is synchronous, so a failover can undo a revocation."
        return [warning(text, "Name them in PostgreSQL's synchronous_standby_names.")]
    return []


async def schema(db: Connection) -> list[CheckResult]:
    found: list[CheckResult] = []
    with trying(found, "Run `projects-config migrate` with ProjectsConfig__Database__OwnerUrl on this database."):
        try:
            found.append(ok(f"Migrated up to {max(await migrate.require_current(db))}."))
        except psycopg.errors.InsufficientPrivilege:
            found.append(skipped("the grants"))
    return found


async def grants(db: Connection, settings: Settings) -> list[CheckResult]:
    found: list[CheckResult] = []
    database = settings.projects_config.database
    fix = (
        "ProjectsConfig__Database__Url must name the role in __RuntimeRole, and any __ProvisionerUrl the one in"
        " __ProvisionerRole. `migrate` sets their grants."
    )
    with trying(found, fix), explained():
        await migrate.require_logins_ready(db, settings)
        for kind, url in {"runtime": database.url, "provisioner": database.provisioner_url}.items():
            if url:
                found.append(ok(f"The {kind} role has what it needs, and no more."))
    return found


async def administrators(db: Connection, settings: Settings) -> list[CheckResult]:
    if not settings.projects_config.authentication:
        return [skipped("the Authentication settings")]
    issuer = settings.authentication.authority
    known = await memberships.tenants(db)
    tenants = [tenant.tenant_id for tenant in known if tenant.issuer == issuer]
    if known and not tenants:
        text = f"Nobody is a member under the issuer {issuer}. There are members under {known[0].issuer}."
        return [fault(text, "Set ProjectsConfig__Authentication__Authority to that, or enrol the members again.")]

    def appoint(role: str) -> str:
        return f"Run `projects-config members add --tenant TENANT --subject SUBJECT --role {role}`."

    held = await stored_grants.above_projects(db, [ROLE_TENANT_ADMIN, ROLE_PLATFORM_ADMIN])
    held = [grant for grant in held if grant.issuer == issuer]
    found = []
    if not any(grant.role == ROLE_PLATFORM_ADMIN for grant in held):
        found.append(fault("There is no PlatformAdmin to set the platform defaults.", appoint("platformAdmin")))
    lacking = sorted(set(tenants) - {grant.tenant_id for grant in held if grant.role == ROLE_TENANT_ADMIN})
    if len(lacking) == len(tenants):
        found.append(fault("There is no TenantAdmin to grant roles for runs.", appoint("tenantAdmin")))
    elif lacking:
        found.append(warning(f"These tenants have no TenantAdmin: {_some(lacking)}.", appoint("tenantAdmin")))
    if vacant := [f"{each.tenant_id}/{each}" for each in await project_administrators.vacancies(db, issuer)]:
        fix = "As a TenantAdmin, give someone the role with `projects-config roles grant`."
        found.append(warning(f"These projects have lost their last holder of a role: {_some(vacant)}.", fix))
    return found or [ok("The platform has a PlatformAdmin, and each tenant a TenantAdmin.")]


def _some(names: list[str]) -> str:
    more = f" and {len(names) - MAX_NAMED} more" if len(names) > MAX_NAMED else ""
    return ", ".join(names[:MAX_NAMED]) + more


async def platform_defaults(db: Connection, settings: Settings) -> list[CheckResult]:
    current = await platform.read(db)
    if not current.revision:
        return [fault("There are none, so no run can be accepted.", f"As a PlatformAdmin, save them: {SAVE_DEFAULTS}.")]
    found: list[CheckResult] = []
    with trying(found, f"As a PlatformAdmin, save corrected defaults: {SAVE_DEFAULTS}."), Faults("defaults") as faults:
        routing = model_routes.resolve(current.defaults, ProjectConfiguration(), None, faults)
    if found:
        return found
    if not settings.agent_host.model_bindings:
        text = f"Revision {current.revision} is saved, but nothing says whether its models exist."
        return [
            warning(text, "Set AgentHost__ModelBindingsRevision and AgentHost__ModelBindings as AgentHost has them.")
        ]
    found += dict.fromkeys(_unbound_models(current.defaults, routing, settings.agent_host))
    return found or [ok(f"Revision {current.revision} names only models that AgentHost has bindings for.")]


def _unbound_models(
    defaults: PlatformDefaults, routing: model_routes.Routing, agent_host: AgentHost
) -> Iterator[CheckResult]:
    """Finds the models without a fitting binding, also in roles' and agents' routes, which `routing` lacks."""
    for_the_cast = [r.selection for r in defaults.model_role_defaults] + [
        r.selection for r in defaults.model_agent_defaults
    ]
    used = [(model.selection.reference, model.selection.reasoning_effort) for model in routing.models]
    used += [(selection.reference, selection.reasoning_effort) for selection in for_the_cast if selection.reference]
    mode = defaults.model_selection.source_mode
    for reference, effort in used:
        binding = (agent_host.model_bindings or {}).get(reference)
        if not binding:
            wrong, cure = "has no binding", "Add it to"
        elif not binding.enabled:
            wrong, cure = "has a binding that is disabled", "Enable it in"
        elif mode and binding.source_mode != mode:
            wrong, cure = f"is not bound as {spell(models_pb2.SourceMode, mode)}", "Correct its SourceMode in"
        elif (
            binding.source_mode == models_pb2.SOURCE_MODE_BYOK
            and effort
            and effort not in binding.supported_reasoning_efforts
        ):
            wrong, cure = f"is used at {effort} effort, which its binding lacks", "Add that effort in"
        else:
            continue
        yield fault(
            f"The model {quoted(reference)} {wrong}.",
            f"{cure} AgentHost and the AgentHost__ModelBindings settings, or route to another: {SAVE_DEFAULTS}.",
        )
