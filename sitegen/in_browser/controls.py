"""The page's controls, which are the subcommands' options: their names, and what they hold."""

from typing import Any

from scoring.cli import COMMANDS
from scoring.commands.command import Command, Given

Choices = dict[str, Any]  # each control's name, and its text or, for tick boxes, a list of texts

OPTIONS = {option.name: option for command in COMMANDS.values() for option in command.options}


def name_of(words: str) -> str:
    """What a message calls a subcommand, such as "score labels", or an option, such as "--same"."""
    if words.startswith("score "):
        return f"the {words.split()[1].capitalize()} report"
    kind, label, folded, _ = OPTIONS[words.removeprefix("--")].control
    if kind == "goal":
        return f"the “Value” box (with the line drawn “{label}”)"
    name = f"“{label.split(' (')[0]}”"
    nouns = {"column": "menu", "columns": "boxes", "menu": "menu", "text": "box", "lines": "box"}
    if kind in nouns:
        name = f"the {name} {nouns[kind]}"
    return f"{name} under More options" if folded else name


def given(command: Command, controls: Choices) -> Given:
    """What the controls in view give to each option. An empty one gives nothing."""
    found = {}
    for option in command.options:
        value = controls.get(option.name, [])
        if controls.get("goal") == option.name:
            found[option.name] = [controls["value"]]
        elif isinstance(value, str):
            texts = value.splitlines() if option.control.kind == "lines" else [value]
            found[option.name] = [text for text in texts if text.strip()]
        else:
            found[option.name] = value
    return found
