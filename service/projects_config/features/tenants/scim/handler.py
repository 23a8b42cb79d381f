"""Serves one authenticated SCIM request, with scim2-server's steps around this service's use cases."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import cache
from http import HTTPStatus
from typing import Any, cast

import scim2_models as scim
from scim2_models import Context, ResourceType, ResponseParameters, SearchRequest
from scim2_server.conditions import Conditions
from scim2_server.requests import ScimRequest
from scim2_server.responses import ScimResponse
from scim2_server.routing import Operation

from projects_config.authority import group_store, locks
from projects_config.authority.granting import Grantor
from projects_config.authority.locks import Lock
from projects_config.features.tenants.scim import groups, requests, schemas, tokens, user_store, users
from projects_config.features.tenants.scim.requests import Document, MemberChange
from projects_config.features.tenants.scim.schemas import Group, User
from projects_config.infra.database.connection import Connection, Queries
from projects_config.infra.database.pool import Database
from projects_config.infra.pacer import Pacer
from projects_config.settings.workspaces import Projects

# A page of groups ends early once it has this many members.
MAX_MEMBERS_IN_PAGE = 50_000

_service_for = cache(schemas.new_service)


class Handler:
    def __init__(
        self, db: Database, by: Grantor, subject_attribute: str, limits: Projects, request: ScimRequest
    ) -> None:
        self._db, self._by, self._request = db, by, request
        self._limits, self._max_members = limits.groups, limits.max_members
        self._subject_attribute = subject_attribute
        self._service = _service_for(subject_attribute)
        self._content_type = request.header("Content-Type")
        self._pacer = Pacer()

    async def handle(self) -> ScimResponse:
        """Raises SCIMException or ServiceError."""
        with self._service.provider:
            try:
                return await self._route()
            except RecursionError:
                raise scim.InvalidSyntaxException(detail="The request is nested too deeply.") from None

    async def _route(self) -> ScimResponse:
        service, request = self._service, self._request
        requests.check_search(request.query.items())
        target = service.match(request)
        target = service.route(request, target.operation)
        resource_id = target.resource_id or ""
        match target.operation:
            case Operation.service_provider_config:
                return service.service_provider_config(request.url, request.query)
            case Operation.resource_types:
                return service.resource_types(request.url, request.query)
            case Operation.resource_type:
                return service.resource_type(request.url, resource_id, request.query)
            case Operation.schemas:
                return service.schemas(request.url, request.query)
            case Operation.schema:
                return service.schema(request.url, resource_id, request.query)
            case Operation.bulk:
                raise scim.NotImplementedException(detail="Bulk is not supported. Send each request by itself.")
            case Operation.search | Operation.search_with_body:
                return await self._search(service.searched_types(target.endpoint))
        kind = service.resource_type_at(target.endpoint or "")
        shown = service.read_response_parameters(kind, request.query)
        serve = self._user if kind.name == "User" else self._group
        if not (body := await serve(target.operation, kind, resource_id, shown)):
            return ScimResponse(HTTPStatus.NO_CONTENT)
        if target.operation != Operation.create:
            return ScimResponse(HTTPStatus.OK, body)
        location = service.resource_location(request.base_url, kind, body["id"])
        return ScimResponse(HTTPStatus.CREATED, body, {"Location": location})

    async def _user(
        self, operation: Operation, kind: ResourceType, user_id: str, shown: ResponseParameters[Any]
    ) -> Document | None:
        by, service = self._by, self._service
        match operation:
            case Operation.query:
                user = await users.get(self._db, by.tenant_id, user_id)
                (resource,) = await users.resources(self._db, by.tenant_id, [user])
                return self._rendered(resource, shown)
            case Operation.delete:
                async with self._write() as tx:
                    await users.delete(tx, by, await users.get(tx, by.tenant_id, user_id))
                return None
            case Operation.patch:
                patch = self._patch(kind, self._document(), scim.User)
            case _:
                wanted = cast(User, self._whole(operation, kind, self._document()))
        async with self._write() as tx:
            if operation == Operation.create:
                user = await users.create(tx, by, self._subject_attribute, wanted, self._max_members)
            else:
                user = await users.get(tx, by.tenant_id, user_id)
                if patched := operation == Operation.patch:
                    (wanted,) = await users.resources(tx, by.tenant_id, [user])
                    service.apply_patch(wanted, patch, Conditions())
                user = await users.update(
                    tx, by, self._subject_attribute, user, wanted, self._max_members, patched=patched
                )
            (resource,) = await users.resources(tx, by.tenant_id, [user])
        return self._rendered(resource, shown)

    async def _group(
        self, operation: Operation, kind: ResourceType, group_id: str, shown: ResponseParameters[Any]
    ) -> Document | None:
        by = self._by
        match operation:
            case Operation.delete:
                async with self._write() as tx:
                    await groups.delete(tx, by, await groups.get(tx, by.tenant_id, group_id))
                return None
            case Operation.patch:
                members = await requests.take_member_operations(document := self._document())
                patch = self._patch(kind, document, scim.Group)
                async with self._write() as tx:
                    group = await groups.get(tx, by.tenant_id, group_id)
                    self._service.apply_patch(wanted := groups.resource(group), patch, Conditions())
                    await groups.update(tx, by, self._limits, group, wanted, members)
                # So that its cost does not follow the size of the group.
                if not (shown.attributes or shown.excluded_attributes):
                    return None
            case Operation.create | Operation.replace:
                members = requests.take_members(document := self._document())
                group_id = await self._put_group(group_id, cast(Group, self._whole(operation, kind, document)), members)
        (body,) = await self._rendered_groups(self._db, [await groups.get(self._db, by.tenant_id, group_id)], shown)
        return body

    async def _put_group(self, group_id: str, wanted: Group, members: MemberChange) -> str:
        async with self._write() as tx:
            if not group_id:
                return await groups.create(tx, self._by, self._limits, wanted, members)
            group = await groups.get(tx, self._by.tenant_id, group_id)
            await groups.update(tx, self._by, self._limits, group, wanted, members)
            return group.id

    async def _search(self, kinds: list[ResourceType]) -> ScimResponse:
        """At the root, groups follow users."""
        db, tenant_id = self._db, self._by.tenant_id
        search = self._read_search(kinds)
        wanted = requests.equalities(search.filter.ast) if search.filter else {}
        filters = {"User": users.FILTERS, "Group": groups.FILTERS}
        if not (names := [kind.name for kind in kinds if wanted.keys() <= filters[str(kind.name)]]):
            raise scim.InvalidFilterException(
                detail="Filter by id or externalId, users also by userName, and groups by displayName or members."
            )
        offset, count, total = search.start_index_0 or 0, search.count or 0, 0
        page: list[Document] = []
        if "User" in names and offset < (total := await user_store.count(db, tenant_id, wanted)):
            found = await user_store.search(db, tenant_id, wanted, offset, count)
            for resource in await users.resources(db, tenant_id, found):
                page.append(self._rendered(resource, search))
                await self._pacer.step()
        if "Group" in names:
            matching, offset = await groups.matching(db, self._by.issuer, tenant_id, wanted), max(offset - total, 0)
            if offset < (matches := await group_store.count_matching(db, matching)):
                found_groups = await group_store.matching(db, matching, offset, count - len(page))
                page += await self._rendered_groups(db, found_groups, search)
            total += matches
        return ScimResponse(
            HTTPStatus.OK,
            {
                "schemas": [str(scim.ListResponse.__schema__)],
                "totalResults": total,
                "startIndex": search.start_index,
                "itemsPerPage": len(page),
                "Resources": page,
            },
        )

    def _read_search(self, kinds: list[ResourceType]) -> SearchRequest[Any]:
        if self._request.method == "GET":
            return self._service.read_search_query(kinds, self._request.query)[0]
        requests.check_search((document := self._document()).items())
        return self._service.read_search_body(kinds, requests.for_library(document), self._content_type)[0]

    @asynccontextmanager
    async def _write(self) -> AsyncIterator[Connection]:
        """A transaction in which the token is checked again, and cannot be revoked."""
        tenant_id = self._by.tenant_id
        async with locks.transaction(self._db, Lock.TENANT, tenant_id) as tx:
            credential = await tokens.verify(tx, tenant_id, self._request.header("Authorization") or "")
            self._subject_attribute = credential.subject_attribute
            yield tx

    def _document(self) -> Document:
        self._service.ensure_json(self._content_type)
        return requests.load(self._request.body)

    def _whole(self, operation: Operation, kind: ResourceType, document: Document) -> scim.Resource[Any]:
        read = self._service.read_creation if operation == Operation.create else self._service.read_replacement
        return read(kind, requests.for_library(document), self._content_type)

    def _patch(self, kind: ResourceType, document: Document, standard: type[scim.Resource[Any]]) -> "scim.PatchOp[Any]":
        body = requests.for_library(document)
        requests.check_patch(document, standard)
        return self._service.read_patch(kind, body, self._content_type)

    def _rendered(self, resource: scim.Resource[Any], shown: ResponseParameters[Any]) -> Document:
        published = self._service.publish(self._request.base_url, resource)
        return published.model_dump(scim_ctx=Context.RESOURCE_QUERY_RESPONSE, response_parameters=shown)

    async def _rendered_groups(
        self, db: Queries, found: Sequence[group_store.Group], shown: ResponseParameters[Any]
    ) -> list[Document]:
        """The library renders each group with one member, whose attributes then serve for all."""
        bodies, members = [], 0
        for group in found:
            resource = groups.resource(group)
            resource.members = [schemas.Member(value="any", ref=scim.Reference("Users/any"), type="User")]
            bodies.append(body := self._rendered(resource, shown))
            await self._pacer.step()
            if "members" in body and (members := members + group.member_count) >= MAX_MEMBERS_IN_PAGE:
                break
        if listing := [body for body in bodies if body.get("members")]:
            ids = await groups.member_ids(db, self._by.issuer, self._by.tenant_id, [body["id"] for body in listing])
            names, base = list(listing[0]["members"][0]), self._request.base_url
            for body in listing:
                entries = ({"value": i, "$ref": f"{base}/Users/{i}", "type": "User"} for i in ids.get(body["id"], ()))
                body["members"] = [{name: entry[name] for name in names} for entry in entries]
                await self._pacer.step()
        return bodies
