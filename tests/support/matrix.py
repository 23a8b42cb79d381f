"""The words in which tests/authority/matrix/<feature>.py says who may call each RPC.

Such a file holds `EXPECTED = {"RpcName": Expect(…)}`, or a list of them for an RPC with several forms.
Write it from the product's rules, not from the RPC's `access` option, which is what it checks.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

# Callers, each named for the one role it holds. The name is also its subject.
# `delegate` holds WorkspaceAdmin by delegation; `member` holds nothing.
WORKSPACE = "workspaceAdmin requester reviewer assetMaintainer operator observer delegate"
IN_PROJECT = f"tenantAdmin owner contributor viewer orchestrator {WORKSPACE}"
READERS = f"tenantAdmin owner contributor viewer {WORKSPACE}"
WRITERS = "tenantAdmin owner"
# The two platform roles in these belong to another tenant.
AUDITORS = "auditor platformAuditor"
RESOLVERS = "scopeResolver platformScopeResolver"
MEMBERS = f"{IN_PROJECT} {AUDITORS} {RESOLVERS} platformAdmin member"
# Those who may know that the project exists.
SEEING = f"{IN_PROJECT} {AUDITORS} {RESOLVERS}"
# `revoked` was a TenantAdmin with every project role.
ANYONE = f"{MEMBERS} revoked unknown"

# A reply, or any error that is neither a refusal nor INTERNAL: a 404 for a missing run counts.
ALLOWED = "allowed"
UNAUTHENTICATED = "unauthenticated"
FORBIDDEN = "forbidden"
# NOT_FOUND in the very words of a missing project. Those who see the project are told which role it takes.
HIDDEN = "hidden"
TOLD_THE_ROLE = "told the role"
# FORBIDDEN for those in the project, and as HIDDEN for the rest.
HIDDEN_FROM_STRANGERS = "hidden from strangers"

ADMIN = "api.read projects.admin"
ORCHESTRATOR = "api.read projects.orchestrator"
ANY_BINDING = "unbound project run otherProject otherRun"


@dataclass(frozen=True)
class Expect:
    # The callers who get through.
    allowed: str
    # What every other member is told.
    others: str
    # The scopes that the token needs: "a b" for both, "a|b" for either, "" for none.
    scopes: str
    # Which of ANY_BINDING get through. The first is used for all the other cases.
    bindings: str = "unbound"
    # Just enough to pass the checks that run before roles are read. Best is one that then fails, or
    # changes nothing. It must reach no other host, and a stream must answer or fail at once.
    # `project_id` and a plain `run_id` are filled in; None leaves one out. A function gets the `Scene`.
    request: dict | Callable = field(default_factory=dict)
    # Cases that depart from the above, by the name that a failure shows: {"foreign auditor": FORBIDDEN}.
    but: dict = field(default_factory=dict)
    # Called with the Broker's token, naming each caller as its actor.
    broker: bool = False
    # Needs AgentHost's client certificate.
    agent_host: bool = False
    # Called with Identity's client certificate and no token, naming each caller as `creator_id`.
    identity: bool = False

    @property
    def certificate(self):
        return "agent-host" if self.agent_host else "identity" if self.identity else "client"


def expectations():
    """Each RPC's name with its list of forms."""
    found = {}
    for file in sorted((Path(__file__).parents[1] / "authority" / "matrix").glob("*.py")):
        if not file.stem.startswith(("test_", "conftest")):
            for name, forms in import_module(f"tests.authority.matrix.{file.stem}").EXPECTED.items():
                assert name not in found, f"{name} is written down twice"
                found[name] = forms if isinstance(forms, list) else [forms]
    return found
