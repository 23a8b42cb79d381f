import asyncio

import pytest
from pydantic import SecretStr

from projects_config.dev.postgres import RUNTIME
from projects_config.infra.database.connection import connect
from projects_config.infra.database.pool import Database
from projects_config.settings import serving

SHOW = "SELECT current_setting('synchronous_commit')"


@pytest.mark.parametrize(("default", "used"), [("off", "on"), ("local", "on"), ("remote_apply", "remote_apply")])
def test_every_commit_waits_for_the_disk_and_synchronous_standbys(installation, default, used):
    url = f"{installation.postgres.url(RUNTIME)}?options=-csynchronous_commit%3D{default}"

    async def levels():
        db = Database(serving.Login(SecretStr(url)), serving.Database(pool_size=1))
        async with db, connect(url) as of_a_command:
            found = [await of_a_command.fetch_value(str, SHOW), await db.fetch_value(str, SHOW)]
            # As a pooler's next session would be.
            await db.fetch_value(str, "SELECT set_config('synchronous_commit', %s, false)", [default])
            async with db.transaction() as tx:
                return [*found, await tx.fetch_value(str, SHOW)]

    assert asyncio.run(levels()) == [used] * 3
