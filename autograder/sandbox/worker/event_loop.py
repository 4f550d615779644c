"""An event loop for `await`. asyncio's own needs a pair of sockets, which a worker cannot have."""

from typing import Any


def install(asyncio: Any) -> None:
    import threading

    class Loop(asyncio.BaseEventLoop):
        def __init__(self) -> None:
            super().__init__()
            self._selector, woken = self, threading.Event()
            self.woken, self._write_to_self = woken, woken.set

        def select(self, timeout: float | None) -> None:
            self.woken.wait(timeout)
            self.woken.clear()

        def _process_events(self, events: None) -> None:
            """There are no sockets to have any."""

    asyncio.new_event_loop = asyncio.events.new_event_loop = Loop


def run(coroutine: Any) -> None:
    import asyncio

    install(asyncio)
    asyncio.run(coroutine)
