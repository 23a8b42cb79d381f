"""The SCIM server on the HTTPS listener, under the admission, limits, logging and metrics of the other calls."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import Any
from urllib.parse import quote

from aiohttp import web
from opentelemetry.trace import Span

from projects_config.authority.granting import Grantor
from projects_config.contract.encode import dump
from projects_config.contract.fields import Malformed
from projects_config.contract.text import is_id
from projects_config.errors import ErrorReason, Reason, ServiceError
from projects_config.features.tenants.provisioning import require_provisioner
from projects_config.features.tenants.scim import tokens
from projects_config.infra.database.pool import Database
from projects_config.infra.failures import STATUSES, as_service_error, drop_tracebacks, log_failure
from projects_config.infra.outbox import Actor, new_request_id
from projects_config.infra.telemetry import tracing
from projects_config.infra.telemetry.metrics import SCIM_CALLS
from projects_config.server import rest_pages, rest_requests
from projects_config.server.admission import Admission, Gate, Ticket
from projects_config.server.meters import CallMeter
from projects_config.server.operations import joined_headers
from projects_config.server.statuses import error_headers
from projects_config.settings.workspaces import Projects

ROUTE = "/scim/v2/{tenant}"
MEDIA_TYPE = "application/scim+json"
# Room for a whole group of the largest size.
MAX_BYTES = 4 << 20

# The reasons under which the library's refusals are logged and counted.
_REASONS: dict[int, Reason] = {
    404: ErrorReason.NOT_FOUND,
    405: ErrorReason.METHOD_NOT_ALLOWED,
    413: ErrorReason.REQUEST_TOO_LARGE,
    415: ErrorReason.UNSUPPORTED_MEDIA_TYPE,
    501: ErrorReason.METHOD_NOT_ALLOWED,
}
_SCIM_TYPES: dict[Reason, str] = {
    ErrorReason.INVALID_REQUEST: "invalidValue",
    ErrorReason.GROUP_EXISTS: "uniqueness",
    ErrorReason.SCIM_USER_EXISTS: "uniqueness",
}


@dataclass
class _ScimCall:
    headers: dict[str, str]
    request_id: str = field(default_factory=new_request_id)
    # Set once the token is verified.
    actor_id: str | None = None
    span: Span | None = None
    failure: ServiceError | None = None
    project_id: str | None = None


@dataclass
class _Work:
    """What admission needs to know of a SCIM request."""

    only_reads: bool
    max_bytes: int = MAX_BYTES
    is_heavy: bool = True
    is_lookup: bool = False
    is_stream: bool = False
    is_for_broker: bool = False


class _Refusal(ServiceError):
    """A refusal of the library's, with the status and type that it chose."""

    status: int
    scim_type: str
    allowed: list[str]


class ScimServer:
    def __init__(self, provisioner: Database | None, issuer: str, limits: Projects) -> None:
        self._provisioner, self._issuer, self._limits = provisioner, issuer, limits
        self._is_loaded = False

    def routes(self, admission: Admission) -> list[web.RouteDef]:
        routes = []
        for verb, name in SCIM_CALLS.items():
            gate = Gate(admission, _Work(only_reads=verb == "GET"))
            handle = partial(self._handle, name, gate, CallMeter(name, name, (verb, f"{ROUTE}/*")))
            routes.append(web.route(verb, f"{ROUTE}{{path:(/.*)?}}", handle))
        return routes

    async def _handle(self, name: str, gate: Gate, meter: CallMeter, http: web.Request) -> web.StreamResponse:
        call = _ScimCall(joined_headers(http.headers.items()))
        began, response = meter.begin(call), None
        try:
            response = await self._answer(gate, http, call)
            return response
        except Exception as raised:
            error = raised
            if isinstance(error, Malformed):
                error = ServiceError(ErrorReason.INVALID_REQUEST, f"The body {error.violations[0].description}.")
            call.failure = as_service_error(error)
            log_failure(call.failure, name, call.request_id, call.actor_id)
            drop_tracebacks(raised)
            refusal = _error_response(call.failure, call.request_id)
            if http.content.exception():
                refusal.force_close()
            return refusal
        finally:
            meter.end(call, began, response is not None)

    async def _answer(self, gate: Gate, http: web.Request, call: _ScimCall) -> web.StreamResponse:
        db, tenant_id = require_provisioner(self._provisioner), http.match_info["tenant"]
        # Anyone can name a tenant, so until the token is verified the call counts against the strangers' share.
        with Ticket(gate, (gate.strangers, tenant_id if is_id(tenant_id) else "")):
            credential = await tokens.verify(db, tenant_id, call.headers.get("authorization", ""))
        call.actor_id = f"scim:{credential.id}"
        with Ticket(gate, (tenant_id, call.actor_id)) as ticket:
            body = await ticket.receive(partial(rest_requests.read_body, http, ticket, MAX_BYTES))
            actor = Actor(call.actor_id, call.request_id, tracing.carrier(call.span, call.headers).get("traceparent"))
            by = Grantor(actor, self._issuer, tenant_id)
            reply = await ticket.run(self._serve(db, by, credential.subject_attribute, http, call, body))
            headers = {**reply.headers, "Cache-Control": "no-store"}
            response = web.Response(status=reply.status, headers=headers, body=reply.body and dump(reply.body))
            rest_pages.count_if_large(http, response, ticket)
            return response

    async def _serve(
        self, db: Database, by: Grantor, subject_attribute: str, http: web.Request, call: _ScimCall, body: bytes
    ) -> Any:
        # The libraries are slow to import, and most workers never need them.
        if not self._is_loaded:
            await asyncio.to_thread(import_module, "projects_config.features.tenants.scim.handler")
            self._is_loaded = True
        from scim2_models import SCIMException
        from scim2_server.requests import ScimRequest

        from projects_config.features.tenants.scim.handler import Handler

        base_url = f"https://{quote(http.host, safe=':[]', errors='replace')}{ROUTE.format(tenant=by.tenant_id)}"
        request = ScimRequest(http.method, base_url, http.match_info["path"], http.query, call.headers, body)
        try:
            return await Handler(db, by, subject_attribute, self._limits, request).handle()
        except SCIMException as error:
            # The library may quote any of the request.
            detail = str(error)[:500].encode(errors="replace").decode()
            if detail.startswith("invalid syntax"):
                detail = f"The {'filter' if error.scim_type == 'invalidFilter' else 'attribute path'} has {detail}."
            refusal = _Refusal(_REASONS.get(error.status, ErrorReason.INVALID_REQUEST), detail)
            refusal.status, refusal.scim_type = error.status, error.scim_type
            refusal.allowed = getattr(error, "allowed", [])
            raise refusal from None


def _error_response(error: ServiceError, request_id: str) -> web.Response:
    status, scim_type = STATUSES[error.reason].http, _SCIM_TYPES.get(error.reason)
    headers = error_headers(status, request_id)
    if isinstance(error, _Refusal):
        status, scim_type = error.status, error.scim_type
        if error.allowed:
            headers["Allow"] = ", ".join(error.allowed)
    body = {"schemas": ["urn:ietf:params:scim:api:messages:2.0:Error"], "status": str(status), "detail": error.message}
    if scim_type:
        body["scimType"] = scim_type
    return web.Response(status=status, headers=headers, body=dump(body), content_type=MEDIA_TYPE)
