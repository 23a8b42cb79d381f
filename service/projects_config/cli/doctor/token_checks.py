"""`doctor --token`: says how the server would read a token, or why it would refuse it. It never prints the token."""

import re
import shlex
import sys
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from pathlib import Path

from projects_config.authn.keys import KeyRing
from projects_config.authn.tokens import Claims, Token, Tokens, unverified_claims
from projects_config.authority import lookup
from projects_config.authority.model import Authority
from projects_config.authority.tenancy import acting_member
from projects_config.cli.doctor.results import CheckResult, fault, ok, skipped, trying, warning
from projects_config.cli.doctor.run import Report
from projects_config.contract import text_files
from projects_config.errors import ServiceError, SetupError, quoted
from projects_config.infra.database.connection import connect, explained
from projects_config.settings import Settings, load
from projects_config.settings.authentication import Issuer

MAX_FILE_BYTES = 1 << 20

_find_jwts = re.compile(r"(?<![\w-])e[wy][\w-]+\.[\w-]+\.[\w-]*").findall


async def examine_token(config_file: Path | None, token_file: Path) -> AsyncIterator[Report]:
    settings, encoded = load(config_file), _read(token_file)
    keys = KeyRing(settings.authentication)
    tokens = Tokens(settings.authentication, keys)
    try:
        claims = unverified_claims(encoded)
        yield "token says", [ok(_summary(claims))]
        issuer = tokens.issuer_of(claims)
    except ServiceError as error:
        yield "issuer", [fault(error.message, "Make its `iss` the Authority of the first issuer, or of a further one.")]
        return
    try:
        await keys.of(issuer).load()
    except Exception as error:
        cause = f"Cannot read the keys of {issuer.authority}: {type(error).__name__}: {error}"
        yield "issuer", [fault(cause, "Run `doctor` without --token, which checks each issuer.")]
        return
    yield "issuer", [ok(issuer.authority)]
    try:
        token = await tokens.verify(f"Bearer {encoded}")
    except ServiceError as error:
        fix = "Get another token, or compare this issuer's settings with its recipe in docs/issuers.md."
        yield "refused", [fault(error.message, fix)]
        return
    yield "subject", [ok(token.subject)]
    yield "scopes", [_scopes(token, issuer, claims)]
    yield "limits", [ok(_limits(token))]
    yield "membership", await _membership(settings, token)


def _read(file: Path) -> str:
    """Finds the one JWT in a file, which may also hold `Bearer`, quotes or a token endpoint's reply."""
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES)
    except OSError as error:
        # Without the name, which may be the token itself.
        raise SetupError(f"Cannot read the --token file: {error.strerror}. Give a file, or - for stdin.") from None
    found: set[str] = set(_find_jwts(text_files.decode(data, errors="replace")))
    if len(found) != 1:
        raise SetupError(
            f"The --token file must hold one JWT on one line, but holds {len(found)}. An opaque token cannot be used."
        )
    return found.pop()


def _summary(claims: Claims) -> str:
    """Only the other claims' names, since their values may be personal."""
    shown = [f"{name}: {quoted(str(claims[name]), 300)}" for name in ("iss", "aud") if name in claims]
    return "\n".join([*shown, f"Claims: {quoted(', '.join(claims), 1000)}"])


def _scopes(token: Token, issuer: Issuer, claims: Claims) -> CheckResult:
    if "purpose" in claims:
        return fault("None, since it has a `purpose` claim.", "Get a token without that claim.")
    if not token.scopes:
        names = ", ".join(issuer.scope_claims) or "none"
        fix = "Ask the issuer for scopes, name their claim in ScopeClaims, or set DefaultScopes."
        return fault(f"None. The claims that are read for them: {names}.", fix)
    by_default = " (the issuer's DefaultScopes)" if claims.keys().isdisjoint(issuer.scope_claims) else ""
    return ok(" ".join(sorted(token.scopes)) + by_default)


def _limits(token: Token) -> str:
    bindings = {
        "tenant": token.tenant_id,
        "project": token.project_id,
        "run": token.run_id,
        "client certificate": token.certificate_thumbprint,
    }
    minutes = (token.expires_at - datetime.now(UTC).timestamp()) // 60
    lines = [f"Only for the {kind} {value}." for kind, value in bindings.items() if value]
    return "\n".join([f"It expires in {minutes:.0f} min.", *lines])


async def _membership(settings: Settings, token: Token) -> list[CheckResult]:
    if not settings.projects_config.database.url:
        return [skipped("the Database settings")]
    found: list[CheckResult] = []
    with trying(found, "Run `doctor` without --token, which checks the database."), explained():
        async with connect(settings.runtime_login) as db:
            wanted = lookup.Lookup(token.subject, member_of=lookup.ANY_TENANT)
            (authority,) = await lookup.read(db, settings.authentication.authority, [wanted])
        if len(authority.memberships) > 1:
            return [warning("It is a member of several tenants.", "Name one in `x-agentweaver-tenant`.")]
        try:
            return [ok(f"A member of {acting_member(authority, token, None, None).tenant_id}.")]
        except ServiceError as error:
            return [fault(error.message, _membership_fix(authority, token))]
    return found


def _membership_fix(authority: Authority, token: Token) -> str:
    if not authority.memberships:
        return f"Run `members add --tenant TENANT --subject {shlex.quote(token.subject)}`."
    if token.tenant_id not in (None, authority.memberships[0].tenant_id):
        return "If that claim names no tenant of this service, take it out of the issuer's TenantClaims."
    return "`block list` says who placed the block, and why. `block lift` lifts it."
