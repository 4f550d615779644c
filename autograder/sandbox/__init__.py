"""The judge's side of a worker: starts it, calls it under limits, and trusts nothing it says."""
