import asyncio

from projects_config.infra import slow_lane
from projects_config.infra.fair_semaphore import CURRENT_CALLER
from projects_config.infra.slow_lane import FEW_CALLS, SlowLane


class Calls:
    """Calls that stay under way until `end`, with their callers in the order in which they started."""

    def __init__(self):
        self.lane, self.started, self._ended, self.tasks = SlowLane(), [], asyncio.Event(), []

    def send(self, caller, count=1):
        self.tasks += [asyncio.create_task(self._call(caller)) for _ in range(count)]

    async def until_started(self, count):
        while len(self.started) < count:  # noqa: ASYNC110
            await asyncio.sleep(0)

    async def end(self):
        self._ended.set()
        await asyncio.gather(*self.tasks, return_exceptions=True)
        self._ended.clear()
        self.started.clear()

    async def _call(self, caller):
        CURRENT_CALLER.set(holder := ("tenant", caller))
        self.lane.enter(holder)
        try:
            await self.lane.wait_to_start()
            self.started.append(caller)
            await self._ended.wait()
        finally:
            self.lane.leave(holder)


def run(story):
    async def main():
        async with asyncio.timeout(60):
            await story(Calls())

    asyncio.run(main())


def test_a_call_overtakes_a_burst_and_two_bursts_take_turns():
    async def story(calls):
        calls.send("first", 300)
        calls.send("second", 300)
        calls.send("bystander")
        await calls.until_started(601)
        assert calls.started.index("bystander") == 2 * FEW_CALLS
        assert calls.started[2 * FEW_CALLS + 1 :] == ["first", "second"] * (300 - FEW_CALLS)

    run(story)


def test_a_caller_who_keeps_some_calls_under_way_is_set_aside_only_once(monkeypatch):
    monkeypatch.setattr(slow_lane, "STEADY_SECONDS", 3600)

    async def story(calls):
        for place in (FEW_CALLS, 32):
            calls.send("steady", 32)
            calls.send("bystander")
            await calls.until_started(33)
            assert calls.started.index("bystander") == place
            await calls.end()

    run(story)


def test_no_more_than_the_limit_wait_and_cancelled_calls_hold_up_none():
    async def story(calls):
        calls.send("flood", FEW_CALLS + slow_lane.MAX_WAITING + 10)
        for _ in range(2):
            await asyncio.sleep(0)
        assert len(calls.started) == FEW_CALLS + 10
        for task in calls.tasks[:-1]:
            task.cancel()
        await calls.until_started(FEW_CALLS + 11)
        await calls.end()
        assert calls.tasks[-1].result() is None

    run(story)
