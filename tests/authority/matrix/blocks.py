from tests.support.matrix import ADMIN, AUDITORS, FORBIDDEN, HIDDEN_FROM_STRANGERS, MEMBERS, RESOLVERS, Expect

DRY_RUN = {"target": {"host": "evil.example.com"}, "reason": "Leaks.", "validate_only": True}
PROJECT_ADMINS = "tenantAdmin owner workspaceAdmin"

EXPECTED = {
    "PlaceBlock": [
        Expect(
            PROJECT_ADMINS,
            HIDDEN_FROM_STRANGERS,
            ADMIN,
            request=DRY_RUN,
            but=dict.fromkeys(f"{AUDITORS} {RESOLVERS}".split(), FORBIDDEN),
        ),
        Expect("tenantAdmin", FORBIDDEN, ADMIN, request=DRY_RUN | {"project_id": None}),
        Expect("platformAdmin", FORBIDDEN, ADMIN, request=DRY_RUN | {"project_id": None, "platform": True}),
    ],
    "ListBlocks": [
        Expect(f"{PROJECT_ADMINS} {AUDITORS}", HIDDEN_FROM_STRANGERS, "api.read"),
        Expect(f"{PROJECT_ADMINS} {AUDITORS} platformAdmin", FORBIDDEN, "api.read", request={"project_id": None}),
        Expect("platformAuditor", FORBIDDEN, "api.read", request={"project_id": None, "tenant_id": "elsewhere"}),
    ],
    # Who lifts which block is in tests/features/blocks/test_placing.py.
    "LiftBlock": Expect(MEMBERS, FORBIDDEN, ADMIN, request={"block_id": "none"}),
}
