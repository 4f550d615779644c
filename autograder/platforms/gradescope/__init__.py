"""Gradescope: its autograder zip, `results.json`, a submission's metadata, and the class export."""
