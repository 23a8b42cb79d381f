"""Creates a project from a stored project template. That copies the template once, and no set owns the copy."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from controlplane.projects.v1.manifest_documents_pb2 import TemplateDocument
from controlplane.projects.v1.roles_pb2 import PERMISSION_CREATE_PROJECTS
from projects_config.authority import forecast, group_store, groups, memberships
from projects_config.authority.call import Call
from projects_config.contract.text import is_id
from projects_config.errors import ErrorReason, ServiceError, quoted
from projects_config.features.configuration import platform
from projects_config.features.manifests import documents, snapshot, store
from projects_config.features.manifests.configuring import Configurer, Current
from projects_config.features.manifests.documents import Declared, Holding, Layer
from projects_config.features.manifests.steps import Limits, ProjectSteps, Writer
from projects_config.features.manifests.store import StoredTemplate
from projects_config.features.projects import store as projects
from projects_config.features.projects.store import StoredProject
from projects_config.infra.database.connection import Connection, Queries


class Templates:
    def __init__(self, limits: Callable[[], Limits]) -> None:
        self._limits = limits

    async def prepare(self, call: Call, name: str) -> "Copy":
        """Reads the template, and asks the directory about those who get a role. Call it before the write."""
        template = await _usable(call.db, call, name)
        declared = await _declared(call.db, call, template)
        await call.vet_all(held.subject for held in declared.grants if held.subject)
        return Copy(template, declared.retention_days, declared.environments, self._limits())


class Copy(NamedTuple):
    template: StoredTemplate
    retention_days: int
    environments: Sequence[str]
    limits: Limits

    async def fill(self, tx: Connection, call: Call, project: StoredProject) -> StoredProject:
        """Gives a new project all that the template says. Hold `Lock.TENANT`."""
        template = await _usable(tx, call, self.template.name)
        if template.id != self.template.id:
            raise ServiceError(ErrorReason.REVISION_CONFLICT, "The project template has just been edited. Try again.")
        declared = await _declared(tx, call, template)
        stops = await forecast.skill_stops(tx, project.tenant_id) if declared.skills else []
        configurer = Configurer(await platform.read(tx), stops, call.backend.skill_limits)
        configured = await asyncio.to_thread(configurer.configure, declared, Current(project.id), "")
        if configured.faults:
            first = configured.faults[0]
            raise ServiceError(
                first.reason or ErrorReason.INVALID_CONFIGURATION,
                f"A project of the template {quoted(template.name)} {first.description}. Ask a TenantAdmin to mend it.",
            )
        wanted = ProjectSteps(
            project.id,
            sources=declared.sources,
            imports=configured.imports,
            configuration=configured.configuration or None,
            give=sorted(declared.grants),
            entitle=sorted(declared.entitlements, key=str),
        )
        adding = Counter(held.group_id for held in declared.grants if held.group_id)
        await groups.require_within_share(tx, call.grantor, self.limits.groups, adding)
        # The TenantAdmin who stored the template gave these roles, and the creator may have no right to.
        by = replace(call.grantor.as_service(), actor=replace(call.actor, message=f"project template {template.name}"))
        await Writer(tx, by, self.limits).fill({project.id: wanted}, {}, template.contents)
        return await projects.get(tx, project.ref)


async def _usable(db: Queries, call: Call, name: str) -> StoredTemplate:
    found = (await store.templates(db, call.member.tenant_id, [name])).get(name) if is_id(name) else None
    if found and (found.self_service or call.access.holds(PERMISSION_CREATE_PROJECTS)):
        return found
    raise ServiceError(
        ErrorReason.PROJECT_TEMPLATE_NOT_FOUND,
        f"There is no project template {quoted(name)} that you may use. One that is not marked selfService takes a"
        " TenantAdmin. `templates` lists them.",
    )


async def _declared(db: Queries, call: Call, template: StoredTemplate) -> Declared:
    tenant_id, document = call.member.tenant_id, TemplateDocument.FromString(template.document)
    named = {grant.subject for grant in document.grants}
    subjects = await memberships.active_subjects(db, call.backend.issuer, tenant_id, named)
    group_ids = await group_store.existing(db, tenant_id, snapshot.groups_in(document))
    declared = documents.merge(
        [Layer(documents.without_departed(document, subjects, group_ids), "")], template.contents
    )
    declared.grants.update(Holding(call.token.subject, "", role) for role in document.creator_roles)
    return declared
