"""As gradescope-utils' documentation has it, but for where the results go."""

import unittest

from gradescope_utils.autograder_utils import files
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner

files.check_submitted_files.__defaults__ = (".",)
JSONTestRunner(visibility="visible").run(unittest.defaultTestLoader.discover("tests"))
