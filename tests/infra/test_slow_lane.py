import asyncio
import gc
import weakref
from contextlib import suppress
from functools import partial

import pytest

from projects_config.infra import slow_lane
from projects_config.infra.fair_semaphore import CURRENT_CALLER
from projects_config.infra.slow_lane import FEW_CALLS, SlowLane


class Calls:
    """Calls that stay under way until `end`, with their callers in the order in which they started."""

    def __init__(self):
        self.lane, self.started, self._ended, self.tasks = SlowLane(), [], asyncio.Event(), []
        self.finished = []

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
        CURRENT_CALLER.set(("tenant", caller))
        await self.lane.run(self._work(caller))

    async def _work(self, caller):
        self.started.append(caller)
        try:
            await self._ended.wait()
        finally:
            self.finished.append(caller)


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


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_call_overtakes_hundreds_that_wake_or_are_cancelled_at_once(is_cancelled):
    async def story(calls):
        calls.send("many", 300)
        calls.send("bystander")
        await calls.until_started(301)
        for task in calls.tasks if is_cancelled else ():
            task.cancel()
        await calls.end()
        assert calls.finished == ["bystander"] + ["many"] * 300
        assert {task.cancelled() for task in calls.tasks} == {is_cancelled}

    run(story)


async def beside_many(calls, work):
    """Runs the work as one more call of a caller who has many under way."""
    calls.send("many", 300)
    await calls.until_started(300)
    CURRENT_CALLER.set(("tenant", "many"))
    return await calls.lane.run(work())


def test_results_errors_and_time_limits_pass_through_the_lane():
    async def work():
        failed = asyncio.get_running_loop().create_future()
        failed.get_loop().call_soon(failed.set_exception, LookupError())
        with pytest.raises(LookupError):
            await failed
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0):
                await asyncio.Event().wait()
        return await asyncio.sleep(0, "result")

    async def story(calls):
        assert await beside_many(calls, work) == "result"

    run(story)


def test_work_that_holds_a_lock_is_not_set_aside():
    async def hold(calls):
        with calls.lane.exempt():
            for task in calls.tasks:
                task.cancel()
            for _ in range(20):
                await asyncio.sleep(0)
            return len(calls.finished)

    async def story(calls):
        assert await beside_many(calls, partial(hold, calls)) < 20

    run(story)


def test_what_failed_work_held_is_freed_without_the_collector():
    held = weakref.WeakSet()

    async def work():
        held.add(request := asyncio.Event())
        await asyncio.to_thread(int, "no number")
        return request

    async def story(calls):
        with suppress(ValueError):
            await beside_many(calls, work)
        await asyncio.sleep(0.01)
        assert not held

    gc.disable()
    try:
        run(story)
    finally:
        gc.enable()


def test_calls_end_when_the_loop_cancels_every_task():
    async def story(calls):
        calls.send("many", 200)
        await calls.until_started(100)
        for task in calls.tasks:
            task.cancel()
        await asyncio.sleep(0)
        for task in asyncio.all_tasks() - {asyncio.current_task(), *calls.tasks}:
            task.cancel()
        await asyncio.wait(calls.tasks)
        assert all(task.cancelled() for task in calls.tasks)

    run(story)
