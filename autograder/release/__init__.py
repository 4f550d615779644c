"""Calibrates, proves and packs assignments. Exports what a `mistakes.py` imports."""

from .mistakes import edit, mistake

__all__ = ["edit", "mistake"]
