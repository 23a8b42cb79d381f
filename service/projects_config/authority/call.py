"""What a handler knows about its caller, and its only way into a write."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable, Mapping
from contextlib import asynccontextmanager
from functools import cached_property, partial
from typing import Any, TypeVar

from google.protobuf.message import Message
from opentelemetry.trace import Span

from projects_config.authn.tokens import Token, forbidden, unauthenticated
from projects_config.authority import admin_claim, locks, lookup, memberships, roles, states, storage_limits, tenancy
from projects_config.authority.evaluation import NO_BLOCKS, Evaluation, evaluate
from projects_config.authority.granting import Grantor
from projects_config.authority.locks import Lock
from projects_config.authority.lookup import ANY_TENANT, Lookup
from projects_config.authority.model import Authority, Member, Project, ProjectRef, missing_project
from projects_config.authority.rules import Rule, rule_of
from projects_config.authority.usage import UsageRecorder
from projects_config.authority.wide_lookups import WideLookups
from projects_config.contract.text import NIL
from projects_config.errors import ServiceError
from projects_config.infra import write_tally
from projects_config.infra.batcher import Batcher
from projects_config.infra.database.connection import Connection, Queries
from projects_config.infra.database.pool import Database
from projects_config.infra.outbox import Actor, new_request_id
from projects_config.infra.telemetry import tracing
from projects_config.settings.skills import SkillLimits
from projects_config.settings.workspaces import MemberLimits, PlatformAdminClaim

Handler = TypeVar("Handler", bound=Callable[..., Any])
# Takes a tenant and a subject, and raises if the directory lacks them or cannot tell.
RequirePerson = Callable[[str, str], Awaitable[None]]

_VETTED_AT_ONCE = 4


def validate_before_authorizing(check: Callable[[Any], object]) -> Callable[[Handler], Handler]:
    """Runs `check(request)` after the token's checks, but before the caller's roles are read."""

    def mark(handler: Handler) -> Handler:
        handler.validate_before_authorizing = check  # type: ignore[attr-defined]
        return handler

    return mark


class Backend:
    """What every call of a worker shares."""

    def __init__(
        self,
        db: Database,
        issuer: str,
        skill_limits: SkillLimits,
        member_limits: MemberLimits,
        admin_claim: PlatformAdminClaim | None = None,
        has_policy_service: bool = False,
        require_person: RequirePerson | None = None,
    ) -> None:
        self.db = db
        self.issuer = issuer
        self.skill_limits = skill_limits
        self.member_limits = member_limits
        self.usage = UsageRecorder(db)
        self.lookups = Batcher[Lookup, Authority](partial(lookup.read, db.lookups, issuer, used=self.usage.used))
        self.wide_lookups = WideLookups(db, issuer, self.usage.used)
        self.require_person = require_person
        self.admin_claim = admin_claim
        self._has_policy_service = has_policy_service

    def policy_override(self, confirmed: str | None, configuration_revision: int) -> str | None:
        """The policy override in force: without a policy service, the configuration's revision once one is saved."""
        if confirmed or self._has_policy_service or configuration_revision == 1:
            return confirmed
        return str(configuration_revision)


class Call:
    # Set once the request has been read.
    request: Message | None = None
    # Set by the guard.
    token: Token
    tenant_selector: str | None = None
    # Compact; None unless the request names a project.
    project_id: str | None = None
    # Set by each check of the caller's authority.
    authority: Authority
    member: Member
    # In the request's project, or without one on the whole tenant. No token narrows it.
    access: Evaluation
    # Set when a scope stream opens. It decides which streams are shed, and nothing else.
    is_scope_resolver = False
    _vetted: frozenset[str] = frozenset()
    _claim_audited = False
    # Set by the transport: the span if the call is sampled, and what it was refused with.
    span: Span | None = None
    failure: ServiceError | None = None

    def __init__(
        self,
        backend: Backend,
        rule: Rule,
        headers: Mapping[str, str],
        peer_certificate: Callable[[], bytes | None],
    ) -> None:
        """Header names are lower-case. The certificate is DER."""
        self.backend = backend
        self.db = backend.db
        self.rule = rule
        self.headers = headers
        self.peer_certificate = peer_certificate

    @cached_property
    def request_id(self) -> str:
        return new_request_id()

    @property
    def actor(self) -> Actor:
        return Actor(self.token.subject, self.request_id, tracing.carrier(self.span, self.headers).get("traceparent"))

    @property
    def project(self) -> Project:
        """The request's project as of the last check."""
        if not self.authority.project:
            raise missing_project("no such project")
        return self.authority.project

    @property
    def grantor(self) -> Grantor:
        """The caller, as `granting` takes it. Get it inside the write."""
        vetted = self._vetted if self.backend.require_person else None
        member = self.member
        return Grantor(self.actor, self.backend.issuer, member.tenant_id, member, vetted, self.rule.state_refusal)

    def own_lookup(self, project_id: str | None = None, *, everywhere: bool = False) -> Lookup:
        return Lookup(self.token.subject, project_id or NIL, self.tenant_selector or ANY_TENANT, everywhere)

    def identify(self, authority: Authority, project: ProjectRef | None) -> Member:
        """Finds the membership in which the caller acts, in a fresh answer to `own_lookup`."""
        member = self.member = tenancy.acting_member(authority, self.token, self.tenant_selector, project)
        return member

    def admit(self, authority: Authority) -> Member:
        """Applies the RPC's rule to a fresh answer to `own_lookup`."""
        about_project = self.project_id is not None
        project = authority.project if about_project else None
        member = self.identify(authority, project)
        if self.rule.honours_admin_claim and self.backend.admin_claim:
            member = self.member = admin_claim.applied(self.backend.admin_claim, self.token, member)
        access = evaluate(member.grants, NO_BLOCKS, project)
        self.rule.check_access(self.token, member, access, about_project=about_project)
        self.authority, self.access = authority, access
        return member

    async def check(self, *, everywhere: bool = False) -> None:
        """Reads the caller's authority and applies the rule. Call it again after slow outside work.

        With `everywhere`, `member.grants` then has the caller's roles in every project.
        """
        if everywhere:
            authority = await self.backend.wide_lookups.get(self.own_lookup(self.project_id, everywhere=True))
        else:
            (authority,) = await self.backend.lookups.get((self.own_lookup(self.project_id),))
        self.admit(authority)
        if self.rule.honours_admin_claim:
            await self._audit_claim(self.db)

    async def _audit_claim(self, db: Queries) -> None:
        if not self._claim_audited and any(map(admin_claim.made, self.member.grants)):
            await admin_claim.audit(db, self.actor, self.rule.rpc, self.member.tenant_id, self.project_id)
            self._claim_audited = True

    def require_state(self) -> None:
        """Checks the state that the RPC declares. For a handler that has found that the call is no mere repeat."""
        states.require(self.project, self.rule.state, self.rule.state_refusal)

    def require_scope_to_give(self, role: roles.Role) -> None:
        """For an RPC that gives or takes roles of both families, each of which has its own scope."""
        if lacking := " and ".join(sorted(roles.scopes_to_give(role) - self.token.scopes)):
            raise forbidden(f"The token needs the scope {lacking} to give or take the role {roles.name(role)}.")

    def require_access_of(self, rpc: str, why: str) -> None:
        """Also applies another RPC's rule, where this call is about to do what that one does. `why` is a sentence."""
        rule = rule_of(rpc)
        try:
            rule.check_access(self.token, self.member, self.access, about_project=self.project_id is not None)
            rule.check_token(self.token, self.project_id or "", "")
        except ServiceError as error:
            raise ServiceError(error.reason, f"{why} {error.message}", cause=error.cause) from None

    async def vet(self, subject: str) -> None:
        """Asks the directory about a person who is to be given a role. Call it before the write, never inside it."""
        if require_person := self.backend.require_person:
            tenant_id = self.member.tenant_id
            membership = await memberships.require_active(self.db, self.backend.issuer, tenant_id, subject)
            if not membership.service_account:
                await require_person(tenant_id, subject)
            self._vetted |= {subject}

    async def vet_all(self, subjects: Iterable[str]) -> None:
        """`vet` for any number, a few at a time."""
        waiting = sorted(set(subjects) - self._vetted) if self.backend.require_person else []
        for start in range(0, len(waiting), _VETTED_AT_ONCE):
            await asyncio.gather(*map(self.vet, waiting[start : start + _VETTED_AT_ONCE]))

    async def require_room(self, size: int) -> None:
        """Call it before putting so many bytes in the object store."""
        await storage_limits.require_room(self.db, self.member, size, self.backend.member_limits)

    def require_live_token(self) -> None:
        """For a stream, which may outlast its token or the key that signed it."""
        if not self.token.live:
            raise unauthenticated("has expired, or its key was withdrawn; get a new one")

    @asynccontextmanager
    async def write(
        self,
        lock: Lock = Lock.SHARED,
        other_tenants: Collection[str] = (),
        *,
        db: Database | None = None,
        revokes: bool = False,
    ) -> AsyncIterator[Connection]:
        """A transaction in which the caller's authority is checked again, and cannot be revoked.

        It also excludes every write in `other_tenants`. It is rolled back if it passes a limit on the caller's storage.
        `db` is the provisioner's pool, for a write that needs it. Pass `revokes` to take access away without
        `Lock.TENANT`, so that the write outwaits others as such a one does.
        """
        tenant_id = self.member.tenant_id
        async with locks.transaction(
            db or self.db, lock, tenant_id, self.project_id, other_tenants, revokes=revokes
        ) as tx:
            # In the locked tenant only, even if the caller has since moved to another.
            again = Lookup(self.token.subject, self.project_id or NIL, tenant_id)
            (authority,) = await lookup.read(tx, self.backend.issuer, (again,))
            self.admit(authority)
            await self._audit_claim(tx)
            with write_tally.counting() as tally:
                yield tx
            await storage_limits.charge(tx, self.member, tally, self.backend.member_limits)

    @asynccontextmanager
    async def write_project(
        self, lock: Lock = Lock.PROJECT, *, revokes: bool = False
    ) -> AsyncIterator[tuple[Connection, Project]]:
        """`write`, with the request's project as it stands under the lock."""
        async with self.write(lock, revokes=revokes) as tx:
            yield tx, self.project
