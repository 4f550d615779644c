"""From an upload to the files to grade: unpack, choose, decode, notebooks."""
