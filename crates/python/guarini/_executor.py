"""Spreads a count over an executor's workers."""

from collections.abc import Mapping
from concurrent.futures import Executor, Future
from typing import Any

from ._arguments import native_limits, request, text, whole
from ._ask import Parts, collect, gather, warn
from ._errors import InputError
from ._native import Stream

USUAL_PARTS = 64


def ask_split(command: str, arguments: Mapping[str, Any]) -> Parts:
    """Gathers an answer, from the ``executor`` among the arguments if there is one."""
    own = dict(arguments)
    executor, count = own.pop("executor"), own.pop("parts")
    if executor is None and count is not None:
        raise InputError("parts= goes with executor=", "parts")
    parts = gather(command, own) if executor is None else _spread(command, own, executor, count)
    for note in parts.notes:
        warn(note)
    return parts


def _spread(command: str, arguments: dict[str, Any], executor: Executor, count: Any) -> Parts:
    if arguments["shard"] is not None:
        raise InputError("give shard= or executor=, not both", "shard")
    count = USUAL_PARTS if count is None else whole(count, "parts")
    if not 1 <= count <= 10**6:
        raise InputError("there can be 1 to 1,000,000 parts", "parts")
    # The workers may not see this machine's files.
    for key in ("board", "fen"):
        if arguments.get(key) is not None:
            arguments[key] = text(arguments[key], key, arguments.get("encoding"))
    progress = arguments.pop("progress", None)
    limits = native_limits(arguments)
    question = request(arguments)
    # An executor has its own way to fill the cores.
    job = {"threads": 1} | {key: value for key, value in arguments.items() if value is not None}

    futures: list[Future[tuple[str, list[str]]]] = []
    records: list[str] = []
    notes: dict[str, None] = {}
    try:
        for index in range(1, count + 1):
            futures.append(executor.submit(_do_part, command, job | {"shard": (index, count)}))
        for done, future in enumerate(futures):
            lines, said = future.result()
            records.append(lines)
            notes.update(dict.fromkeys(said))
            if progress:
                progress(100 * (done + 1) // count - 100 * done // count)
    finally:
        for future in futures[len(records) :]:
            future.cancel()
    parts = collect(Stream.of_parts(command, question, records, limits), limits)
    parts.notes = [*notes]
    return parts


def _do_part(command: str, arguments: Mapping[str, Any]) -> tuple[str, list[str]]:
    """Runs on a worker, and gives the part's lines of JSON and its notes."""
    try:
        parts = gather(command, arguments)
    except InputError as error:
        if "shard" not in str(error):
            raise
        cause = error.cause.replace("shard=", "executor=")
        raise InputError(cause, "executor", remedy="leave out executor=") from None
    return "\n".join(line.json for line in parts.lines), parts.notes
