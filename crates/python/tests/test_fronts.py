"""Holds the functions to the command: the same keywords, answers, notes and errors."""

import inspect
import json
import re
import subprocess
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import pytest

import guarini

QUESTIONS = (Path(__file__).parents[2] / "cli/tests/questions.txt").read_text().splitlines()
# The command reads these from a file.
FILES = {"check", "games", "squares"}
# Their work is done by the answer's attributes, or only the command has them.
ONLY_FLAGS = {"checkpoint", "graph", "help", "json", "show", "svg", "verbose"}
# The command leaves this to a scheduler and `sum`.
ONLY_KEYWORDS = {"executor", "parts"}


def command(*arguments: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    line = ["guarini", *arguments]
    return subprocess.run(line, input=stdin, capture_output=True, text=True, check=False)


def letters(text: str) -> str:
    """What is left of a message however its front spells a key."""
    return re.sub(r"=True|[\W_]", "", text)


@pytest.mark.parametrize(
    "name", [name for name in guarini.__all__ if inspect.isfunction(getattr(guarini, name))]
)
def test_each_flag_is_a_keyword_and_each_keyword_a_flag(name: str) -> None:
    flags = re.findall(r"^ +(?:-\w, )?--([\w-]+)", command(name, "-h").stdout, re.MULTILINE)
    flags = [flag.replace("-", "_") for flag in flags]
    keywords = set()
    for parameter in inspect.signature(getattr(guarini, name)).parameters.values():
        key = parameter.name.removesuffix("_")
        if parameter.kind == parameter.VAR_KEYWORD:
            keywords |= get_args(parameter.annotation)[0].__optional_keys__
        else:
            assert key in {*flags, *ONLY_KEYWORDS} or parameter.kind != parameter.KEYWORD_ONLY
            keywords.add(key)
    assert {*flags} - ONLY_FLAGS - {"threads"} <= keywords


@pytest.mark.parametrize("line", [line for line in QUESTIONS if line[:1].isalpha()])
def test_a_function_answers_and_refuses_as_its_command_does(line: str) -> None:
    question, _, fault = line.partition(" ! ")
    name, *operands = question[: line.index("{")].split()
    request = json.loads(question[line.index("{") :])
    words = {key: "-" if key in FILES else str(value) for key, value in request.items()}
    arguments = [words.pop(key) for key in operands] + ([] if fault else ["--json"])
    for key, word in words.items():
        arguments += ["--" + key.replace("_", "-")] + ([] if request[key] is True else [word])
    run = command(name, *arguments, stdin="".join(request.get(key, "") for key in FILES))

    def call() -> Any:
        keywords = {"from_" if key == "from" else key: value for key, value in request.items()}
        answer = getattr(guarini, name)(**keywords)
        return [*answer] if isinstance(answer, Iterator) else answer

    if fault:
        with pytest.raises(guarini.InputError) as caught:
            call()
        assert run.returncode and caught.value.field == fault
        assert letters(caught.value.cause) in letters(run.stderr)
        assert letters(caught.value.remedy or "") in letters(run.stderr)
        return
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        answer = call()
    assert all(letters(str(note.message)) in letters(run.stderr) for note in notes)
    printed = [*map(json.loads, run.stdout.replace("<stdin>", "<text>").splitlines())]
    printed = [row | {"count": int(row["count"])} if "count" in row else row for row in printed]
    if isinstance(answer, int):
        assert [answer] == [row["count"] for row in printed]
        return
    for part, row in zip(answer if isinstance(answer, list) else [answer], printed, strict=True):
        assert part == row or (part.to_dict() == row and row.keys() <= {*dir(part)})
