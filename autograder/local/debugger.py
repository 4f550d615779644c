"""`pytest --pdb`: opens the debugger in the student's code, and not in the grader's."""

import inspect
import pdb
import signal
import sys
from collections.abc import Generator
from copy import deepcopy
from itertools import islice
from pathlib import Path
from traceback import format_exception
from types import TracebackType

import pytest

from autograder.checks.display import show_arguments
from autograder.checks.failure import Failure
from autograder.judge.plugin import Plugin
from autograder.model.tests import PUBLIC_FILE
from autograder.sandbox.debugging import InProcess
from autograder.sandbox.protocol.messages import SCRIPT, Request

MOST_ITEMS = 10_000  # of a generator that may never end
AGAIN = "This is that call again. a shows its arguments, n runs a line, c goes on, and q quits."
AFTER_AN_ERROR = "a shows the arguments, p NAME a value, and u the caller. c goes on, and q quits."
NO_ONE_CALL = "No one call is to blame. To stop in your code, put breakpoint() there."


class StillRunning(BaseException):
    """No `except Exception` of the student's catches it."""

    __module__ = "builtins"  # so that a traceback gives its bare name


class Prompt(pdb.Pdb):
    def set_quit(self) -> None:
        """Ends the whole run, as it does in pytest's own debugger."""
        super().set_quit()
        pytest.exit("Quitting the debugger")


class Debugger:
    def __init__(self, plugin: Plugin, folder: Path) -> None:
        self.plugin, self.folder = plugin, folder

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self) -> Generator[None, None, None]:
        """Stops an endless loop. The timer counts CPU time, so not the time at a prompt."""
        seconds = self.plugin.manifest.limits.large_test_seconds

        def stop(*_: object) -> None:
            if not sys.gettrace():  # stepping is slow
                raise StillRunning(f"It has run for {seconds:g} seconds. Does a loop never end?")

        if sys.platform == "win32":
            return (yield)
        before = signal.signal(signal.SIGVTALRM, stop)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
        try:
            return (yield)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, before)

    def pytest_exception_interact(
        self, node: pytest.Item, call: pytest.CallInfo[None], report: pytest.TestReport
    ) -> None:
        worker = getattr(self.plugin.workers, "student", None)
        if not isinstance(worker, InProcess) or self.plugin.test.unwritten or not call.excinfo:
            return
        if capture := node.config.pluginmanager.getplugin("capturemanager"):
            capture.suspend_global_capture(in_=True)
        prompt = Prompt()
        prompt.reset()
        error, test = call.excinfo.value, self.plugin.test
        request, trace = self.wrong_call(error, worker), self.own_part(call.excinfo.tb, worker)
        own = "".join(format_exception(type(error), error, trace)) if trace else ""
        print(f"\n\n{test.spec.number} {test.spec.name}\n\n{own or test.output}\n")
        if trace:
            report.longrepr = own  # pytest shows it again after q
            print(AFTER_AN_ERROR)
            prompt.interaction(None, trace)
        elif request and request.function != SCRIPT:
            print(AGAIN if request.function else f"{method_call(request)}\n{AGAIN}")
            call_again(prompt, request, worker)
        else:
            print(NO_ONE_CALL)

    def wrong_call(self, error: BaseException, worker: InProcess) -> Request | None:
        """That of the first failure. After a plain assert, it is the test's last."""
        if isinstance(error, Failure) and error.request:
            return error.request
        last = worker.last
        return last if last and len(last.calls) == 1 else None

    def own_part(self, trace: TracebackType | None, worker: InProcess) -> TracebackType | None:
        """From the first of the student's frames to the last, if their code raised the error."""
        own = []
        while trace:
            path = Path(trace.tb_frame.f_code.co_filename)
            is_ours = path.name == PUBLIC_FILE or path.is_relative_to(self.folder / "grader")
            is_theirs = path.is_relative_to(self.folder) and "site-packages" not in path.parts
            own += [trace] * (path == worker.program.main or (is_theirs and not is_ours))
            trace = trace.tb_next
        if own:
            own[-1].tb_next = None
        return own[0] if own else None


def method_call(request: Request) -> str:
    """A failure cannot name it, since here the test holds the student's real object."""
    method = getattr(request.owner, "func", request.owner)  # in a BoundMethod
    arguments = show_arguments(request.calls[0], request.keywords, {})
    return f"{getattr(method, '__qualname__', 'A call')}({', '.join(arguments)})"


def call_again(prompt: Prompt, request: Request, worker: InProcess) -> None:
    function, arguments = request.owner, request.calls[0]
    if request.function:
        function, arguments = getattr(worker.loaded(), request.function), deepcopy(arguments)
    if not inspect.ismethod(function):
        function = inspect.unwrap(function)  # a cache would answer without entering it
    if inspect.isgeneratorfunction(function):
        prompt.runcall(list, islice(function(*arguments, **request.keywords), MOST_ITEMS))
    else:
        prompt.runcall(function, *arguments, **request.keywords)
