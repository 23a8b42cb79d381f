"""The peer, bearer and tenant checks that every call passes, on either transport."""

import base64
import hashlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from cryptography import x509

from controlplane.projects.v1.options_pb2 import (
    BINDING_PROJECT_OR_EXACT,
    CALLER_KIND_BROKER,
    CALLER_KIND_EGRESS_PROXY,
    CALLER_KIND_MEMBER,
    CALLER_KIND_PUBLIC,
)
from projects_config.authn import broker
from projects_config.authn.tokens import Tokens, for_certificate, forbidden, unauthenticated
from projects_config.authority.call import Backend, Call
from projects_config.authority.model import with_key_hint
from projects_config.authority.rules import Rule
from projects_config.contract.fields import Malformed
from projects_config.contract.text import ID_RULE, NIL, compact, is_id
from projects_config.errors import ServiceError
from projects_config.settings import Settings

TENANT_HEADER = "x-agentweaver-tenant"


class Guard:
    def __init__(self, settings: Settings, tokens: Tokens, backend: Backend) -> None:
        self.backend = backend
        self._tokens = tokens
        self._broker_audience = settings.authentication.broker_run_binding_audience
        self._allowed_peers = frozenset(settings.tls.allowed_peer_sans)
        self.checks_peers = bool(self._allowed_peers)
        self._proxies = {san: for_certificate(san, "projects.resolve") for san in settings.tls.egress_proxy_sans}
        self._agent_host = settings.projects_config.hosted_model_catalog_publication.agent_host_certificate_sha256
        self._identity = settings.projects_config.issue_sync.identity_certificate_sha256

    def serves(self, rule: Rule) -> bool:
        if rule.identity_only:
            return self._identity is not None
        if rule.caller == CALLER_KIND_EGRESS_PROXY:
            return bool(self._proxies)
        return rule.caller != CALLER_KIND_BROKER or self._broker_audience is not None

    def check_peer(self, peer_certificate: Callable[[], bytes | None]) -> None:
        """The gRPC listener's allow-list. The handshake has already verified the certificate."""
        if self._allowed_peers and self._allowed_peers.isdisjoint(_alternative_names(peer_certificate())):
            raise forbidden("The client certificate names no peer in Tls__AllowedPeerSans.")

    def authenticate_proxy(self, call: Call) -> None:
        """In place of `authenticate`, for an egress proxy: it has no token, and its certificate names its subject."""
        names = [name for name in _alternative_names(call.peer_certificate()) if name in self._proxies]
        if not names:
            raise forbidden("The client certificate names no proxy in Tls__EgressProxySans.")
        call.token = self._proxies[names[0]]

    async def authenticate(self, call: Call) -> None:
        """Needs only the headers, so that nobody unknown makes the server read a body."""
        if call.rule.identity_only and _peer_digest(call).hex() != self._identity:
            raise forbidden("This call needs Identity's pinned client certificate.")
        if call.rule.caller == CALLER_KIND_PUBLIC:
            return
        authorization = call.headers.get("authorization", "")
        if call.rule.caller == CALLER_KIND_BROKER and self._broker_audience:
            token = await broker.verify(self._tokens, authorization, self._broker_audience)
        else:
            token = self._tokens.remembered(authorization) or await self._tokens.verify(authorization)
        if token.certificate_thumbprint:
            presented = base64.urlsafe_b64encode(_peer_digest(call)).rstrip(b"=").decode()
            if presented != token.certificate_thumbprint:
                raise unauthenticated("is bound to another client certificate")
        call.token = token
        if call.rule.agent_host_only and _peer_digest(call).hex() != self._agent_host:
            raise forbidden("This call needs AgentHost's pinned client certificate.")

    async def screen(self, call: Call, *, read_membership: bool) -> None:
        """Refuses a caller whom `authorize` would refuse whatever the request, so that a large one is not read."""
        if call.rule.caller == CALLER_KIND_PUBLIC:
            return
        token = call.token
        call.rule.check_token(token, compact(token.project_id or ""), token.run_id or "")
        if read_membership and call.rule.caller == CALLER_KIND_MEMBER:
            call.tenant_selector = _tenant_selector(call)
            (authority,) = await self.backend.lookups.get([call.own_lookup()])
            if not authority.memberships:
                call.admit(authority)

    async def authorize(self, call: Call, request: Any, check_first: Callable[[Any], object] | None) -> None:
        """`request` is None for a client stream."""
        rule = call.rule
        if rule.caller == CALLER_KIND_PUBLIC:
            return
        run_id = ""
        if request is not None:
            if rule.names_project:
                # Always set, since a large request was screened by a first glance at this field.
                named = request.project_id or not rule.project_is_optional
                call.project_id = compact(request.project_id) if named else None
            if rule.names_role:
                rule = call.rule = rule.for_role(request.role)
            if rule.names_run:
                run_id = request.run_id
                if rule.binding == BINDING_PROJECT_OR_EXACT and request.HasField("run_id") and not is_id(run_id):
                    raise Malformed(f"must be {ID_RULE}", "runId")
        rule.check_token(call.token, call.project_id or "", run_id)
        call.tenant_selector = _tenant_selector(call)
        if check_first:
            check_first(request)
        if rule.caller == CALLER_KIND_MEMBER:
            try:
                await call.check()
            except ServiceError as error:
                if call.project_id != NIL:
                    raise
                raise with_key_hint(error, request.project_id) from None


def _tenant_selector(call: Call) -> str | None:
    selector = call.headers.get(TENANT_HEADER)
    if selector is not None and not is_id(selector):
        raise forbidden(f"`{TENANT_HEADER}` must be sent once, with {ID_RULE}.")
    return selector


def _peer_digest(call: Call) -> bytes:
    certificate = call.peer_certificate()
    return hashlib.sha256(certificate).digest() if certificate else b""


@lru_cache(maxsize=256)
def _alternative_names(certificate: bytes | None) -> list[str]:
    extensions = x509.load_der_x509_certificate(certificate).extensions if certificate else ()
    lists = (e.value for e in extensions if isinstance(e.value, x509.SubjectAlternativeName))
    return [str(name.value) for names in lists for name in names]
