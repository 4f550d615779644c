import io
import random
import unittest
from collections import Counter
from fractions import Fraction
from unittest.mock import patch

import bank
from gradescope_utils.autograder_utils.decorators import weight


class TestFunctions(unittest.TestCase):
    @weight(1)
    def test_sort(self):
        """Sorts in place."""
        amounts = [1, -3, 2]
        self.assertIsNone(bank.sort_amounts(amounts, key=lambda amount: -abs(amount)))
        self.assertListEqual(amounts, [-3, 2, 1])

    @weight(1)
    def test_copy(self):
        """Leaves its argument alone."""
        amounts, whole = [1, 0], [2]
        self.assertEqual((bank.without_zeros(amounts), amounts), ([1], [1, 0]))
        self.assertIsNot(bank.without_zeros(whole), whole)

    @weight(1)
    def test_tally(self):
        """Gives a Counter."""
        counts = bank.tally(("a", "a"))
        self.assertIsInstance(counts, Counter)
        self.assertDictEqual(counts, {"a": 2})
        self.assertEqual(counts["z"], 0)

    @weight(1)
    def test_share(self):
        """Shares exactly."""
        self.assertEqual(bank.share(Fraction(1, 2), 3), Fraction(1, 6))
        self.assertAlmostEqual(bank.share(1, 4), 0.25)

    @weight(1)
    def test_pin(self):
        """Draws with random."""
        random.seed(5)
        self.assertEqual(bank.pin(), random.Random(5).randrange(10_000))

    @weight(1)
    @patch("builtins.input", side_effect=["Di"])
    @patch("sys.stdout", new_callable=io.StringIO)
    def test_greet(self, printed, typed):
        """Greets."""
        bank.greet()
        self.assertEqual(printed.getvalue(), "Hello, Di.\n")
        typed.assert_called_once_with("Name? ")

    def test_has_greet(self):
        """Has no weight."""
        self.assertTrue(hasattr(bank, "greet"))
