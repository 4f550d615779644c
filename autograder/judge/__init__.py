"""Runs the tests on one submission, and gives a Result."""
