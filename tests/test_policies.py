"""Late penalties and the limit on submissions."""

from datetime import datetime
from importlib.resources import files

import pytest
from harness import REFERENCE

from autograder.judge import lateness
from autograder.judge.attempts import Attempts
from autograder.model.policy import AttemptPolicy, LatePolicy
from autograder.model.result import Result, TestResult
from autograder.model.tests import TestSpec
from autograder.platforms.gradescope.metadata import read_metadata
from autograder.platforms.gradescope.results import to_fields

DUE = "2027-03-13T23:59:00.000000-05:00"  # New York's clocks go forward that night
POLICY = {"percent_per_day": 10, "grace_minutes": 0, "due": None, "extensions": {}}
NEW_YORK = lateness.read_zone(files("tzdata").joinpath("zoneinfo/America/New_York").read_bytes())


def result_of(summary, **scores):
    """With one test of each of those visibilities."""
    tests = [
        TestResult(shown, TestSpec(1, "1.01", "A test.", shown, 5000), round(100 * score))
        for shown, score in scores.items()
    ]
    return Result(summary, tests, sum(test.cents for test in tests) / 100)


def penalised(created_at, users=(), due_date=DUE, hidden=50.0, **policy):
    result = result_of("", visible=33.33, after_published=hidden)
    metadata = {"created_at": created_at, "users": users, "assignment": {"due_date": due_date}}
    lateness.apply(result, LatePolicy(**POLICY | policy), read_metadata(metadata), NEW_YORK)
    return to_fields(result)


def days(results):
    return results["extra_data"]["late"]["days"]


@pytest.mark.parametrize(
    ("due", "created_at", "late"),
    [
        (DUE, "2027-03-13T23:59:00-05:00", 0),
        (DUE, "2027-03-14T04:59:00.5Z", 1),
        (DUE, "2027-03-14T23:59:00-04:00", 1),  # a day of 23 hours
        (DUE, "2027-03-14T23:59:01-04:00", 2),
        (DUE, "2027-04-12T20:00:00-07:00", 30),
        ("2027-11-06T23:59:00-04:00", "2027-11-07T23:58:00-05:00", 1),  # a day of 25 hours
        ("2027-11-06T23:59:00-04:00", "2027-11-08T00:00:00-05:00", 2),
        ("2027-11-06T01:30:00-04:00", "2027-11-07T01:20:00-05:00", 1),  # the second 01:20
    ],
)
def test_days_go_by_the_local_clock(due, created_at, late):
    assert days(penalised(created_at, due_date=due)) == late


def test_grace():
    assert days(penalised("2027-03-14T00:14:00-05:00", grace_minutes=15)) == 0
    assert days(penalised("2027-03-14T00:14:01-05:00", grace_minutes=15)) == 1


def test_the_student_sees_the_arithmetic_but_no_hidden_score():
    results, other = (penalised("2027-03-15T12:00:00-04:00", hidden=h) for h in (50.0, 1.0))
    assert results["score"] == 66.67  # 83.33 less 16.666, in the student's favour
    assert "2 days late at 10% a day: 20% off" in results["output"]
    assert "33.33 - 6.66 = 26.67" in results["output"]
    assert results["output"] == other["output"]
    assert results["tests"][-1]["visibility"] == "after_published"
    assert "83.33 - 16.66 = 66.67" in results["tests"][-1]["output"]


def test_the_penalty_stops_at_zero():
    assert penalised("2028-01-01T00:00:00Z")["score"] == 0


def test_a_group_has_its_latest_extension():
    handed_in = "2027-03-16T12:00:00-04:00"
    ana = {"email": "Ana@example.edu", "assignment": {"due_date": DUE}}
    bo = {"email": "bo@example.edu", "assignment": {"due_date": "2027-03-15T23:59:00-04:00"}}
    assert days(penalised(handed_in, [ana])) == 3
    assert days(penalised(handed_in, [ana, bo])) == 1
    granted = {"ana@example.edu": datetime.fromisoformat("2027-03-17T00:00:00-04:00")}
    assert days(penalised(handed_in, [ana, bo], extensions=granted)) == 0
    assert days(penalised(handed_in, [bo], extensions=granted)) == 1


def test_a_name_matches_however_its_accents_are_stored():
    granted = {"josé ruiz": datetime.fromisoformat("2027-03-17T00:00:00-04:00")}
    users = [{"name": "Jose\u0301  Ruiz"}]
    assert days(penalised("2027-03-16T12:00:00-04:00", users, extensions=granted)) == 0


def test_the_due_setting_wins_over_gradescopes():
    ana = {"assignment": {"due_date": DUE}}
    assert days(penalised(DUE, [ana], due=datetime.fromisoformat("2027-03-12T23:59:00-05:00"))) == 1


def test_no_date_no_penalty():
    for results in (penalised(None), penalised(DUE, users=None, due_date=None)):
        assert results["score"] == 83.33
        assert results["extra_data"]["late"]["unknown"]


def hand_in_each(outcomes, per_hours=None):
    """Submits hourly with a limit of two. As on Gradescope, only the latest keeps its results."""
    history, shown = [], []
    for hour, outcome in enumerate(outcomes):
        now = f"2027-01-01T{hour:02}:00:00.000000-08:00"
        metadata = {"created_at": now, "previous_submissions": history}
        attempts = Attempts(AttemptPolicy(2, per_hours), read_metadata(metadata))
        if not (result := attempts.over_the_limit()):
            result = result_of("Summary", visible=0 if isinstance(outcome, str) else outcome)
            result.grader_error = "A traceback." if outcome == "grader_fault" else ""
            result.nothing_to_grade = outcome == "nothing_to_grade"
            attempts.note(result)
        results = to_fields(result)
        shown.append(results)
        latest = {"submission_time": now, "score": str(results["score"]), "results": results}
        latest["autograder_error"] = outcome == "platform"
        history = [latest, *(entry | {"results": None} for entry in history)]
    return shown


def test_over_the_limit_the_last_graded_submission_stands():
    shown = hand_in_each([10, 20, 30, 40])
    assert [results["score"] for results in shown] == [10, 20, 20, 20]
    assert "Submissions used: 2 of 2." in shown[1]["output"]
    assert shown[3]["output"].count("Not graded") == 1
    assert shown[3]["tests"] == shown[1]["tests"]


def test_what_could_not_be_graded_uses_no_attempt():
    shown = hand_in_each(["grader_fault", 10, "nothing_to_grade", "platform", 20, 30])
    assert [results["score"] for results in shown] == [0, 10, 0, 0, 20, 20]


def test_a_fault_of_the_graders_is_not_shown_as_a_submission_used():
    shown = hand_in_each(["grader_fault", 10, "grader_fault"])
    used = [results["output"].partition("Submissions used: ")[2] for results in shown]
    assert used == ["", "1 of 2.", ""]


def test_a_limit_per_period_opens_again():
    shown = hand_in_each([10, 20, 30, 40, 50, 60], per_hours=3)
    assert [results["score"] for results in shown] == [10, 20, 20, 40, 50, 50]
    assert "again 1 h 0 min after" in shown[2]["output"]


def test_a_regrade_does_not_count_later_submissions():
    later = [{"submission_time": f"2027-01-0{day}T00:00:00Z"} for day in (2, 3, 4)]
    metadata = {"created_at": "2027-01-02T00:00:00Z", "previous_submissions": later}
    assert Attempts(AttemptPolicy(1), read_metadata(metadata)).over_the_limit() is None


def test_through_run_autograder(gradescope):
    chosen = {"leaderboard": False, "late": POLICY, "submissions": {"limit": 1, "per_hours": None}}
    gradescope.configure("staff", policies=chosen)
    metadata = {"created_at": "2027-03-14T12:00:00.000000-04:00", "assignment": {"due_date": DUE}}
    first = gradescope.grade({"words.py": REFERENCE}, metadata)
    assert first.score == 90

    earlier = {"submission_time": metadata["created_at"], "score": "90.0", "results": first.results}
    metadata |= {"created_at": "2027-03-20T12:00:00Z", "previous_submissions": [earlier]}
    second = gradescope.grade({"words.py": "wrong"}, metadata)
    assert (second.score, second.tests) == (90, first.tests)

    gradescope.submit({"words.py": REFERENCE})
    (gradescope.root / "submission_metadata.json").unlink()
    assert gradescope.run().score == 100


def test_the_score_of_another_autograder_stands():
    earlier = {"submission_time": DUE, "score": "7.333", "results": {"score": 1, "tests": 5}}
    metadata = read_metadata({"created_at": "2028-01-01T00:00Z", "previous_submissions": [earlier]})
    assert Attempts(AttemptPolicy(1), metadata).over_the_limit().score == 7.333
