"""Puts a question to the engines, and gathers the parts of its answer."""

import inspect
import warnings
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._arguments import native_limits, request
from ._errors import LimitError, Note

# What a line takes as Python's objects, for each character of its JSON.
BYTES_PER_CHARACTER = 16


@dataclass
class Parts:
    lines: list[_native.Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    table: str | None = None
    gallery: _native.Part | None = None


def gather(command: str, arguments: Mapping[str, Any]) -> Parts:
    limits = native_limits(arguments)
    return collect(_native.Stream(command, request(arguments), limits), limits)


def collect(stream: _native.Stream, limits: _native.Limits) -> Parts:
    parts, room = Parts(), limits.max_memory
    with closing(stream):
        for part in stream:
            match part.kind:
                case "line":
                    parts.lines.append(part)
                    room -= BYTES_PER_CHARACTER * len(part.json)
                case "note":
                    parts.notes.append(part.text)
                case "table":
                    parts.table = part.text
                case "gallery":
                    parts.gallery = part
            if room < 0 and len(parts.lines) > 1:
                cause = f"the first {len(parts.lines)} lines of the answer fill the memory limit"
                raise LimitError(cause, remedy="ask for fewer, or raise max_memory=")
    return parts


def ask(command: str, arguments: Mapping[str, Any]) -> Parts:
    """Gathers an answer, and warns of its notes."""
    parts = gather(command, arguments)
    for note in parts.notes:
        warn(note)
    return parts


def lines(stream: _native.Stream) -> Iterator[_native.Part]:
    with closing(stream):
        for part in stream:
            if part.kind == "note":
                warn(part.text)
            else:
                yield part


def warn(note: str) -> None:
    """Warns at the user's own line, however deep in the package this is."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(note, Note, stacklevel=level)
