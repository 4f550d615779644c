"""Loads a student's code in another process and calls it under limits.

The judge's side is `upload`, `client`, `process` and `clock`. The rest runs in the worker.
"""
