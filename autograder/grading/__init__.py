"""Grades one submission, and writes results.json."""
