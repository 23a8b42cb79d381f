from tests.support.matrix import (
    ADMIN,
    ANY_BINDING,
    AUDITORS,
    FORBIDDEN,
    HIDDEN,
    IN_PROJECT,
    MEMBERS,
    RESOLVERS,
    WRITERS,
    Expect,
)

ANY_READ = "api.read|factory.projects.read"
LOOKUPS = Expect(MEMBERS, FORBIDDEN, f"{ANY_READ}|projects.resolve", ANY_BINDING)

EXPECTED = {
    "AuthorizationContext": Expect(MEMBERS, FORBIDDEN, "api.read", ANY_BINDING),
    "ListRoleAssignments": Expect(f"{WRITERS} {AUDITORS}", FORBIDDEN, "api.read"),
    "AssignRole": Expect("tenantAdmin", FORBIDDEN, ADMIN, request={"principal_id": "nobody", "role": "ROLE_VIEWER"}),
    "RevokeRole": Expect("tenantAdmin", FORBIDDEN, ADMIN, request={"assignment_id": "none", "expected_revision": 1}),
    "ResolveScope": [
        Expect(IN_PROJECT, HIDDEN, ANY_READ, "unbound project run otherRun"),
        Expect(RESOLVERS, FORBIDDEN, "projects.resolve", request={"subject_id": "someone"}),
    ],
    "BatchResolveScopes": LOOKUPS,
    "StreamScopes": LOOKUPS,
}
