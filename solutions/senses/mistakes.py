"""Mistakes that students make, each with the hint that its wrong answers get."""
