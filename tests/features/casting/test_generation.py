from controlplane.projects.v1 import proposal_pb2 as pb
from tests.support.apis import refusal
from tests.support.casting import Desk, agents
from tests.support.configurations import team

CONFLICT = "casting_generation_conflict"


def test_a_generated_team_waits_for_review(desk):
    before = desk.configure(team("old", run_limits={"max_tool_calls": 9}, casting_universe="Dune"))
    started = desk.start(mode="GENERATION_MODE_ANALYZE", run_id="run 1/é")
    assert (started.state, started.base_configuration_revision) == (pb.GENERATION_STATE_PENDING, 2)
    proposal = desk.reread(started)
    assert (proposal.draft, proposal.generation.request_id) == (before, started.request_id)
    assert refusal(desk.confirm, proposal).code == "casting_generation_not_ready"

    completed = desk.complete(started, team("ada", "bob"))
    proposal = desk.reread(started)
    assert completed.state == proposal.generation.state == pb.GENERATION_STATE_COMPLETED
    assert proposal.draft_revision == 2
    assert proposal.draft == team("ada", "bob", run_limits={"max_tool_calls": 9}, casting_universe="Dune")
    assert desk.configuration == before
    assert desk.confirm(proposal).result == desk.configuration


def test_a_repeated_completion_keeps_the_reviewers_edits(desk):
    started = desk.start()
    completed = desk.complete(started, team("ada"), casting_universe="firefly")
    assert desk.reread(started).draft.casting_universe == "Firefly"
    confirmed = desk.confirm(desk.amend(desk.reread(started), team("edited")))
    assert desk.complete(started, team("ada"), casting_universe="Firefly") == completed
    assert refusal(desk.complete, started, team("bob"), casting_universe="Firefly").code == CONFLICT
    assert refusal(desk.fail, started).code == CONFLICT
    assert desk.reread(started) == confirmed


def test_a_key_replays_for_its_own_actor_only(desk, tenant):
    started = desk.start()
    assert desk.start(run_id="another run") == started
    for change in (
        {"mode": "GENERATION_MODE_ANALYZE"},
        {"request_digest": "0" * 64},
        {"expected_configuration_revision": 2},
    ):
        assert refusal(desk.start, **change).code == "casting_generation_idempotency_conflict"
    owner = Desk(desk.api, tenant.member("owner", desk.project_id), desk.project_id)
    assert refusal(owner.start).code == refusal(desk.start, idempotency_key="other").code == CONFLICT
    assert owner.start(run_id="run-2").request_id != started.request_id
    assert len(desk.ListProposals().proposals) == 2


def test_a_configuration_change_makes_a_request_stale(desk):
    replayed, completed = desk.start(), desk.start(run_id="run-2", idempotency_key="2")
    desk.configure(team("newer"))
    assert desk.start(expected_configuration_revision=1).state == pb.GENERATION_STATE_STALE
    for started in (replayed, completed):
        assert desk.complete(started, team("ada")).state == pb.GENERATION_STATE_STALE
        proposal = desk.reread(started)
        assert (proposal.state, proposal.draft_revision, proposal.draft) == (pb.PROPOSAL_STATE_PENDING, 1, team())
    assert agents(desk.configuration) == ["newer"]
    late = {"run_id": "run-3", "idempotency_key": "3", "expected_configuration_revision": 1}
    assert refusal(desk.start, **late).code == "stale_project_configuration"


def test_rejecting_cancels(desk):
    started = desk.start()
    rejected = desk.reject(desk.reread(started))
    assert rejected.generation.state == desk.complete(started, team("ada")).state == pb.GENERATION_STATE_CANCELLED
    assert refusal(desk.fail, started).code == CONFLICT
    assert desk.reread(started) == rejected


def test_a_failure_is_final(desk):
    started = desk.start()
    failed = desk.fail(started, "timed_out")
    assert (failed.state, failed.failure_code) == (pb.GENERATION_STATE_FAILED, "timed_out")
    assert desk.fail(started, "timed_out") == desk.start() == failed
    assert refusal(desk.fail, started, "other").code == refusal(desk.complete, started, team("ada")).code == CONFLICT
    assert desk.reread(started).generation.failure_code == "timed_out"


def test_a_failed_generation_is_confirmed_only_with_a_team_of_ones_own(desk):
    started = desk.start()
    desk.fail(started)
    proposal = desk.reread(started)
    assert refusal(desk.confirm, proposal).code == "casting_generation_not_ready"
    assert desk.confirm(desk.amend(proposal, team("ada"))).result == team("ada")


def test_bad_input_leaves_the_request_pending(desk):
    for fields, code in [
        ({"expected_configuration_revision": 0}, "invalid_configuration_revision"),
        ({"mode": None}, "invalid_casting_generation_request"),
        ({"idempotency_key": "-k"}, "invalid_casting_generation_request"),
        ({"idempotency_key": "k" * 129}, "invalid_casting_generation_request"),
        ({"request_digest": "AB" * 32}, "invalid_casting_generation_request"),
        *(({"run_id": run_id}, "invalid_casting_generation_run") for run_id in ("", "a\tb", "r" * 257)),
    ]:
        assert refusal(desk.start, **fields).code == code
    started = desk.start()
    for output in (team(), team("coordinator"), team("ada", charter=" ")):
        assert refusal(desk.complete, started, output).code == "invalid_casting_generation_result"
    assert refusal(desk.complete, started, team("ada"), casting_universe="Oz").code == "unknown_casting_universe"
    assert refusal(desk.fail, started, "Timed out").code == "invalid_casting_generation_failure"
    assert refusal(desk.complete, started, team("ada"), run_id="other").code == CONFLICT
    assert refusal(desk.fail, started, run_id="other").code == CONFLICT
    desk.archive()
    assert refusal(desk.complete, started, team("ada")).code == "revision_conflict"
    assert (desk.start(), desk.reread(started).draft_revision) == (started, 1)


def test_a_missing_key_is_said_to_belong_in_the_body(desk):
    assert "idempotencyKey is missing; put it in the body" in refusal(desk.start, idempotency_key="").message
