"""`doctor`: checks an installation."""

import asyncio
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from projects_config.cli.server import config_file
from projects_config.cli.terminal import count, say

COLOURS = {"warning": "yellow", "fault": "red"}

app = typer.Typer()


@app.command()
def doctor(
    context: typer.Context,
    token: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Say only how the token in this file (- for stdin) is read, or refused."),
    ] = None,
) -> None:
    """Check what `serve` and a first run need, and say how to fix each fault. Exits with 1 if there is one."""
    from projects_config.cli.doctor.run import examine
    from projects_config.cli.doctor.token_checks import examine_token

    verdicts = Counter[str]()

    async def report() -> None:
        async for check, results in (
            examine_token(config_file(context), token) if token else examine(config_file(context))
        ):
            for verdict, text, fix in results:
                verdicts[verdict] += 1
                label = f"{verdict:<9}{check:<19}"
                for line in [*text.splitlines(), *([f"Fix: {fix}"] if fix else [])]:
                    say(label + line.strip(), colour=COLOURS.get(verdict))
                    label = " " * len(label)

    asyncio.run(report())
    say()
    say(f"{count(verdicts['fault'], 'fault')}, {count(verdicts['warning'], 'warning')}.")
    raise typer.Exit(1 if verdicts["fault"] else 0)
