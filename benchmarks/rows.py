"""The targets: what each needs measured, and how its figure follows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from benchmarks.noisy_caller import INPUTS
from benchmarks.rounds import Sample
from benchmarks.workloads import FEW_CALLERS, HOT_PATHS, SOME_CALLERS

Results = dict[str, Any]


@dataclass(frozen=True)
class Row:
    title: str
    # Says how the figure is written, as in "{} × the ceiling".
    unit: str
    # The workloads whose top rates it needs.
    needs: tuple[str, ...]
    figure: Callable[[Results], float]
    at_least: float | None = None
    at_most: float | None = None

    def figure_in(self, results: Results) -> float | None:
        """None if a measurement that it needs has failed."""
        try:
            return round(self.figure(results), 3)
        except KeyError:
            return None

    def is_met(self, figure: float) -> bool:
        return (self.at_least is None or figure >= self.at_least) and (self.at_most is None or figure <= self.at_most)


def _rates(title: str, unit: str, at_least: float | None, *pairs: tuple[str, str]) -> Row:
    """The lowest ratio of top rates among the pairs."""

    def figure(results: Results) -> float:
        top: dict[str, Sample] = results["top"]
        return min(top[ours]["rate"] / top[theirs]["rate"] for ours, theirs in pairs)

    return Row(title, unit, tuple(name for pair in pairs for name in pair), figure, at_least)


_UNARY = "Unary `ResolveScope` or `AuthorizationContext`, whichever is slower"
_CEILING = "{} × the ceiling"

ROWS = {
    "unary_vs_ceiling": _rates(_UNARY, _CEILING, 1.0, ("scope", "ceiling"), ("context", "ceiling")),
    "unary_vs_baseline": _rates(
        "The same", "{} × the baseline", 3, ("scope", "baseline_scope"), ("context", "baseline_context")
    ),
    "unary_vs_cerbos": _rates(
        "The same", "{} × Cerbos unary", None, ("scope", "cerbos_unary"), ("context", "cerbos_unary")
    ),
    "stream_vs_cerbos": _rates(
        "`StreamScopes`, one lookup a message", "{} × Cerbos unary", 3, ("stream", "cerbos_unary")
    ),
    "batch_vs_cerbos": _rates("`BatchResolveScopes`, 100 a call", "{} × Cerbos's batch", 3, ("batch", "cerbos_batch")),
    "rest_vs_cerbos": _rates("REST authorization context", "{} × Cerbos's HTTP API", 3, ("rest", "cerbos_http")),
    "few_callers_vs_baseline": _rates(
        "Unary `ResolveScope` with 4 or 8 calls in flight, whichever is worse",
        "{} × the baseline",
        1.3,
        *((f"scope_{callers}", f"baseline_{callers}") for callers in FEW_CALLERS),
    ),
    "some_callers_vs_baseline": _rates(
        f"The same with {SOME_CALLERS}",
        "{} × the baseline",
        None,
        (f"scope_{SOME_CALLERS}", f"baseline_{SOME_CALLERS}"),
    ),
    "client_vs_cerbos_sdk": Row(
        "`AsyncClient.resolve_scope` from 128 tasks of one Python process",
        "{} × Cerbos's async SDK",
        (),
        lambda results: results["clients"]["ours"]["rate"] / results["clients"]["cerbos_sdk"]["rate"],
        at_least=3,
    ),
    "lone_latency": Row(
        "Latency of one lone `ResolveScope`",
        "{} × the empty handler's",
        ("ceiling", "scope"),
        lambda results: results["lone"]["scope"]["p50_ms"] / results["lone"]["ceiling"]["p50_ms"],
        at_most=2,
    ),
    "accept_vs_ceiling": _rates(
        "`AcceptRunSelection` over 1,000 projects, each run with a new context", _CEILING, 0.2, ("accept", "ceiling")
    ),
    "read_vs_ceiling": _rates("Reading a selection", _CEILING, 0.8, ("read", "ceiling")),
    "check_run_vs_scope": _rates(
        "Unary `CheckRun` on 5,000 runs, with 1,000 blocks standing", "{} × `ResolveScope`", 0.8, ("check", "scope")
    ),
    "overload_goodput": Row(
        "Successes at twice capacity, with 1 s deadlines",
        "{} × the top rate",
        ("scope",),
        lambda results: results["overload"]["scope"]["rate"] / results["top"]["scope"]["rate"],
        at_least=0.6,
    ),
    "ten_times_the_data": _rates(
        "Ten times the data, on the lookup path that loses most",
        "{} × its rate",
        0.85,
        *((f"{name}_x10", name) for name in HOT_PATHS),
    ),
    "p99_beside_heavy_work": Row(
        "`ResolveScope` p99 while 5 MiB skills import and 500-agent runs are accepted",
        "{} × its p99 without them",
        ("scope",),
        lambda results: results["heavy"]["with"]["p99_ms"] / results["heavy"]["without"]["p99_ms"],
        at_most=5,
    ),
    "bystander_p99": Row(
        "Another tenant's lookup p99 beside one noisy caller, for the worst input",
        "{} × its p99 without",
        (),
        lambda results: max(results["bystander"][name]["ratio"] for name in INPUTS),
        at_most=10,
    ),
    "bystander_megabytes": Row(
        "Peak memory of a worker or helper on those inputs",
        "{} MB",
        (),
        lambda results: max(results["bystander"][name][key] for name in INPUTS for key in ("worker_mb", "helper_mb")),
        at_most=500,
    ),
    "worker_megabytes": Row(
        "Peak memory of a worker in the soak",
        "{} MB",
        HOT_PATHS,
        lambda results: max(results["soak_megabytes"]),
        at_most=150,
    ),
    "memory_growth": Row(
        "Its memory in the last third of the soak",
        "{} × that in the first",
        HOT_PATHS,
        lambda results: _growth(results["soak_megabytes"]),
        at_most=1.05,
    ),
}


def _growth(megabytes: list[float]) -> float:
    third = len(megabytes) // 3
    return max(megabytes[-third:]) / max(megabytes[:third])
