"""Runs cells in a real Jupyter kernel."""

import json
import sys
from contextlib import ExitStack


def code_cells(notebook):
    import nbformat

    nbformat.validate(parsed := nbformat.reads(notebook, as_version=4))
    return [cell.source for cell in parsed.cells if cell.cell_type == "code"]


def with_cell(notebook, code):
    parsed = json.loads(notebook)
    parsed["cells"].append({"cell_type": "code", "source": code})
    return json.dumps(parsed)


class Kernel(ExitStack):
    def __init__(self, folder):
        from jupyter_client import KernelManager

        super().__init__()
        self.manager = KernelManager()
        command = [sys.executable, "-m", "ipykernel", "-f", "{connection_file}"]
        self.manager.kernel_spec.argv = [*command, "--HistoryManager.hist_file=:memory:"]
        self.manager.start_kernel(cwd=folder)
        self.callback(self.manager.shutdown_kernel, now=True)
        self.client = self.manager.client()
        self.client.start_channels()
        self.callback(self.client.stop_channels)
        self.client.wait_for_ready(60)

    def run(self, code, raises="", typed=()):
        """What the cell shows."""
        shown, typed = [], iter(typed)
        reply = self.client.execute_interactive(
            code,
            timeout=120,
            allow_stdin=True,
            stdin_hook=lambda _: self.client.input(next(typed)),
            output_hook=lambda message: shown.append(message["content"].get("text", "")),
        )["content"]
        assert reply.get("ename", "") == raises, reply
        return "".join(shown) + reply.get("evalue", "")
