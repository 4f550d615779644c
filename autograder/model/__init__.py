"""The typed records that all packages share. Nothing here reads or writes."""
