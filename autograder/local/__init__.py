"""What only the student zip has: plain `pytest`, the debugger, and checks in a notebook."""
