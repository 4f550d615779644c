"""Settles what the zips know of the known mistakes, without any hint that no longer holds."""

from dataclasses import dataclass

from autograder.judge.pool import JudgePool
from autograder.judge.probes import Probe
from autograder.model.manifest import Hint

from .dry_run import DryRun
from .hint_record import HintRecord
from .known_mistakes import KnownMistake
from .probing import Candidates
from .replaying import Replayer
from .symptoms import mistakes_by_symptom, symptoms_by_mistake


@dataclass(frozen=True)
class Hints:
    mistakes: dict[str, Hint]
    symptoms: dict[str, list[str]]
    probes: dict[str, list[Probe]]
    doubts: list[str]  # why any were left out


def find_hints(
    replay: Replayer, mistakes: list[KnownMistake], dry_run: DryRun, judges: JudgePool
) -> Hints:
    assignment = replay.assignment
    path, doubts, probes = assignment.solutions / "mistakes.py", [], {}
    if replay.manifest.fair:
        record = HintRecord(assignment, mistakes, replay)
        candidates = Candidates(dry_run, replay.manifest.parts)
        if left_out := record.stale():
            doubts.append(
                f"{path}: these mistakes, or the reference, answer otherwise than when their hints"
                f" were written, so the hints are left out: {', '.join(left_out)}. Mend each hint."
                f" If they all still hold, remove {record.path.name} beside that file."
            )
        sound = [k for k in mistakes if k.name not in left_out and not k.mistake.slow]
        probes = {name: candidates.probes(name, sound, replay) for name in candidates.calls}
        if not left_out:
            record.update(probes)
    probed = {name for own in probes.values() for probe in own for name in probe.mistakes}
    symptoms = symptoms_by_mistake(replay, mistakes, dry_run, judges, probed)
    if not replay.manifest.fair:
        # A mistake with no wrong answer suggests a new convention, so its task's hints are stale.
        right = [known for known in mistakes if not symptoms[known.name]]
        tasks = {known.mistake.task for known in right}
        if left_out := [known.name for known in mistakes if known.mistake.task in tasks]:
            doubts.append(
                f"{path}: {', '.join(known.name for known in right)} gives no wrong answer in a"
                " visible test. A convention may have changed, so that task's hints are left out."
            )

    def hint_of(known: KnownMistake) -> Hint:
        reaches = [name for name in probes if name in known.changes]
        return Hint(known.mistake.hint, known.mistake.title, reaches)

    return Hints(
        {k.name: hint_of(k) for k in mistakes if k.name not in left_out},
        mistakes_by_symptom({name: s for name, s in symptoms.items() if name not in left_out}),
        probes,
        doubts,
    )
