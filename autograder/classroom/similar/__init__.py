"""Leads on copied code. copydetect fingerprints and compares; this prepares and chooses."""
