"""The worker process: confines itself, loads the submission once, and answers the judge.

With `fork` set, each test gets a fresh child. Otherwise this process answers them itself.
"""

import faulthandler
import gc
import os
import random
import signal
import sys
from contextlib import ExitStack, suppress
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from ..protocol import messages
from ..protocol.messages import FORK, SCRIPT, Message, Request, Settings, write_message
from ..protocol.values import WireError, decode
from . import chance, memory_files, python310
from .calling import Caller
from .console import Console
from .forwarding import Forwarder
from .loader import Loader
from .patience import patiently
from .script import Script

LINUX = sys.platform == "linux"
if LINUX:
    from . import guards
end_process = os._exit
STARTS_A_PROCESS = frozenset(
    {"os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.system", "subprocess.Popen"}
)


class Worker:
    def __init__(self) -> None:
        # The pipes move out of the way, so that no print can be taken for a reply.
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.dup(1)
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nowhere, descriptor)
        self.settings = Settings(*decode(self.requests.readline()))
        self.console = Console(
            lambda text: self.send(messages.Printed(text)), self.settings.excerpt_bytes
        )
        self.forking = False

    def send(self, message: Message) -> None:
        self.write(write_message(message))

    def write(self, line: bytes) -> None:
        rest = memoryview(b"\n" + line + b"\n")  # a killed child may have left half a line
        while rest:
            rest = rest[patiently(os.write, self.replies, rest) :]

    def prepare(self) -> None:
        settings = self.settings
        folder = route = settings.folder
        os.chdir(os.path.dirname(settings.main))
        sys.path[:] = sys.path[1:] + settings.libraries
        os.environ.update(HOME=folder, USERPROFILE=folder)
        sys.argv[:] = [settings.main]
        sys.dont_write_bytecode = True
        faulthandler.enable(self.replies)
        vars(os)["_exit"] = self.exit_with_trace
        held = {}
        if LINUX:
            handle = os.open(folder, os.O_PATH)
            held = guards.confine(settings)
            route = folder if os.access(folder, os.R_OK) else f"/proc/self/fd/{handle}"
            if not settings.fork:
                guards.seal()
            self.report_when_asked(None)
        self.console.install()
        self.files = memory_files.MemoryFiles(folder, route)
        self.files.install()
        python310.hold_patterns_to_3_10(folder)
        chance.fix()
        sys.addaudithook(self.refuse_processes)
        for name in [name for name in sys.modules if name.partition(".")[0] == "autograder"]:
            del sys.modules[name]
        self.send(messages.Confined(held))

    def refuse_processes(self, event: str, arguments: object) -> None:
        """Gives a clear message, and the same one on every system; the kernel does the guarding."""
        if event in STARTS_A_PROCESS and not self.forking:
            raise PermissionError("starting another process is not allowed")

    def exit_with_trace(self, status: int) -> NoReturn:
        faulthandler.dump_traceback(self.replies, all_threads=False)
        end_process(status)

    def report_when_asked(self, caller: Caller | None) -> None:
        """Before it kills a hung process, the judge asks where it is."""
        faulthandler.register(signal.SIGUSR1, self.replies, all_threads=False)
        signal.signal(
            signal.SIGUSR2, lambda *_: self.send(messages.Stuck(caller.index if caller else 0))
        )

    def load(self) -> Caller:
        settings = self.settings
        loader = Loader(settings, self.send)
        try:
            functions = settings.functions
            if settings.script:
                module = ModuleType(SCRIPT)
                vars(module)[SCRIPT] = Script(loader, self.console, settings.main)
                return Caller(module, loader, [])
            return Caller(loader.load(settings.main, functions), loader, functions)
        except MemoryError:
            loader.reserve.clear()
            self.send(messages.OutOfMemory())
        end_process(0)

    def serve(self, caller: Caller) -> NoReturn:
        self.console.reset()
        chance.restart()
        for line in self.requests:
            self.write(self.answer(caller, line))
        end_process(0)

    def answer(self, caller: Caller, line: bytes) -> bytes:
        keeper = caller.keeper

        def ask(name: str, arguments: list[Any]) -> Any:
            self.write(write_message(messages.Forwarded(name, arguments), keeper=keeper))
            # To make its reply, the judge may have requests of its own.
            while (line := self.requests.readline()).startswith(b'["'):
                saved = [(each, vars(each).copy()) for each in (caller, keeper)]
                self.write(self.answer(caller, line))
                for each, state in saved:
                    vars(each).update(state)
            [(answer, error)] = decode(line, capped=False, revive=keeper.revive)
            if error:
                raise error
            return answer

        keeper.ask = ask
        try:
            request = Request.decode(line, keeper.revive)
            keeper.begin(request)
        except Exception as error:
            problem = f"What the test passes cannot be rebuilt beside your code: {error!r}"
            return write_message(messages.Failed(0, [], problem))
        if request.folder:
            self.files.receive(request.folder, request.files)
        for name, state in request.chance.items():
            (random.setstate if name == "random" else import_module(name).set_state)(state)
        with ExitStack() as patches:
            if request.patched:
                patches.enter_context(Forwarder(self.console, ask).of(request.patched))
            if request.replaced:
                patches.enter_context(keeper.replacements.making(request.replaced))
            reply = caller.answer(request)
        raised = caller.error if request.keep else None
        try:
            written = self.files.written() if request.folder else {}
            effects = messages.Effects(keeper.sharing.changes(), written, with_text(raised))
            if any(effects):
                self.write(write_message(effects, keeper=keeper))
        except WireError as excess:
            return write_message(messages.Failed(0, [], f"The answer {excess}."))
        return reply

    def fork_on_request(self, caller: Caller) -> NoReturn:
        signal.alarm(0)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        gc.freeze()  # or each child's collector would copy every page
        for line in self.requests:
            if line != FORK + b"\n":
                continue  # meant for a child that has since been killed
            self.forking = True
            child = os.fork()
            self.forking = False
            if child == 0:
                guards.seal()
                self.send(messages.Child(os.getpid()))
                self.serve(caller)
            self.send(messages.Exited(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])))
        end_process(0)

    def run(self) -> NoReturn:
        self.prepare()
        if not self.requests.readline():  # wait for LOAD, so that the judge times all of loading
            end_process(0)
        caller = self.load()
        if LINUX:
            self.report_when_asked(caller)
        if self.settings.fork:
            self.fork_on_request(caller)
        self.serve(caller)


def with_text(error: BaseException | None) -> list[Any]:
    text = ""
    with suppress(Exception):  # its __str__ is the student's too
        text = str(error)[:10_000]
    return [] if error is None else [error, text]


def main() -> NoReturn:
    worker = Worker()
    try:
        worker.run()
    except Exception as error:
        import traceback

        worker.send(messages.Broken("".join(traceback.format_exception(error))))
    finally:
        end_process(1)
