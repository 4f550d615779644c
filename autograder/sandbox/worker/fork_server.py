"""Forks workers, which is far quicker than starting Python for each.

It never learns of a test or a submission, so a worker inherits nothing of them.
"""

import gc
import os
import socket

from . import main as worker


def main() -> None:
    judge = socket.socket(fileno=0)
    gc.freeze()  # or each worker's collector would copy every page
    while True:
        request, pipes, _, _ = socket.recv_fds(judge, 32, 2)
        if not request:
            os._exit(0)
        if not pipes:
            judge.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(int(request), 0)[1]))
            continue
        if (pid := os.fork()) == 0:
            os.setsid()  # so that the judge can kill all that it starts
            for descriptor, pipe in ((judge.detach(), pipes[0]), (1, pipes[1]), (2, pipes[1])):
                os.dup2(pipe, descriptor)
        for pipe in pipes:
            os.close(pipe)
        if pid == 0:
            worker.main()
        judge.send(b"%d" % pid)
