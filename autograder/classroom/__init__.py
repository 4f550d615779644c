"""Grades a whole class, and writes the grades, the feedback and the report."""
