"""`hints.json` ties each hint to the answers that it was written for, so a stale one is found.

It holds a few calls, and for each mistake a digest of its hint and of where its answers to
those calls differ from the reference's.
"""

import json
from contextlib import suppress

from autograder.files import InputError, read_text, write_atomically
from autograder.judge.hints import digest
from autograder.judge.probes import Probe, digest_of, from_text
from autograder.sandbox.protocol.values import WireError

from .course import HINT_RECORD, Assignment
from .known_mistakes import KnownMistake
from .replaying import Replayer

FORMAT = 1
PER_MISTAKE = 2
LONGEST_CALL = 300


class HintRecord:
    def __init__(
        self, assignment: Assignment, mistakes: list[KnownMistake], replay: Replayer
    ) -> None:
        self.assignment, self.replay = assignment, replay
        self.mistakes = [known for known in mistakes if not known.mistake.slow]
        self.path = assignment.solutions / HINT_RECORD
        self.calls: list[str] = []
        self.hints: dict[str, list[str]] = {}
        if self.path.exists():
            self.read()

    def read(self) -> None:
        try:
            record = json.loads(read_text(self.path))
            if record["format"] != FORMAT:
                raise InputError(f"{self.path} is of a newer Tokenworks. Upgrade this one.")
            self.calls = [line for line in record["calls"] if from_text(line)]
            self.hints = {name: text.split(" ", 1) for name, text in record["hints"].items()}
        except (ValueError, KeyError, TypeError, AttributeError, WireError):
            raise InputError(f"{self.path} is damaged. Restore it, or remove it.") from None

    def entries(self, lines: list[str], mistakes: list[KnownMistake]) -> dict[str, list[str]]:
        entries = {}
        calls = [from_text(line) for line in lines]
        calls = [call for call in calls if call.function in self.replay.manifest.parts]
        answers = self.replay(None, calls) if calls else []
        right = list(zip(calls, map(digest_of, answers), strict=False))
        for known in mistakes:
            own = [(call, answer) for call, answer in right if call.function in known.functions]
            got = self.replay(known, [call for call, _ in own]) if own else []
            pairs = zip(own, map(digest_of, got), strict=False)
            partings = [(ours, theirs) for (_, ours), theirs in pairs if ours != theirs]
            entries[known.name] = [digest(known.mistake.hint)[:8], digest(repr(partings))[:8]]
        return entries

    def is_recorded(self, known: KnownMistake) -> bool:
        """A hint that has been reworded has been read again."""
        return self.hints.get(known.name, [""])[0] == digest(known.mistake.hint)[:8]

    def stale(self) -> list[str]:
        now = self.entries(self.calls, list(filter(self.is_recorded, self.mistakes)))
        return [name for name, entry in now.items() if entry != self.hints[name]]

    def update(self, probes: dict[str, list[Probe]]) -> None:
        """Only if a hint is new. A course that cannot be written to still builds."""
        if all(map(self.is_recorded, self.mistakes)) or self.assignment.skips_code:
            return
        lines: list[str] = []
        for own in probes.values():
            own = sorted((p for p in own if len(p.call) <= LONGEST_CALL), key=lambda p: len(p.call))
            lines += {rule: probe.call for probe in reversed(own) for rule in probe.rules}.values()
            for known in self.mistakes:
                lines += [probe.call for probe in own if known.name in probe.mistakes][:PER_MISTAKE]
        lines = sorted(set(lines))
        hints = {name: " ".join(each) for name, each in self.entries(lines, self.mistakes).items()}
        text = json.dumps({"format": FORMAT, "hints": hints, "calls": lines}, indent=1)
        with suppress(OSError):
            write_atomically(self.path, f"{text}\n".encode())
