import inspect
import random
import unittest
from unittest.mock import Mock, mock_open, patch

import bank
from gradescope_utils.autograder_utils.decorators import weight


class TestMocks(unittest.TestCase):
    @weight(1)
    def test_rows(self):
        """Has a list for each row."""
        rows = bank.ledger(2)
        first = rows[0]
        first[0] = 1
        self.assertEqual(rows, [[1, 0], [0, 0]])
        self.assertIs(bank.largest(rows), first)

    @weight(1)
    def test_visits(self):
        """Calls back."""
        seen, visit = [], Mock()
        bank.each_amount([1, 2], seen.append)
        bank.each_amount([3], lambda amount: seen.append(-amount))
        bank.each_amount([4], visit)
        self.assertEqual(seen, [1, 2, -3])
        visit.assert_called_once_with(4)

    @weight(1)
    def test_recursion(self):
        """Is recursive, and takes no logarithm."""
        with patch("bank.digits", wraps=bank.digits) as digits, patch("math.log10") as log:
            self.assertEqual(bank.digits(123), 3)
        self.assertEqual(digits.call_count, 3)
        log.assert_not_called()

    @weight(1)
    @patch("builtins.sorted", side_effect=AssertionError("no sorting"))
    def test_largest(self, _):
        """Does not sort."""
        self.assertEqual(bank.largest([1, 3, 2]), 3)

    @weight(1)
    def test_cards(self):
        """Draws two."""
        with patch("bank.pin", side_effect=[1, 2]):
            self.assertEqual(bank.cards(), [1, 2])
        with patch("random.randrange", return_value=7):
            self.assertEqual(bank.cards(), [7, 7])
        draws = [random.seed(1) or bank.cards() for _ in range(2)]
        self.assertEqual(*draws)

    @weight(1)
    def test_inherits(self):
        """Inherits all but save."""
        self.assertNotIn("load", vars(bank.Savings))
        self.assertIs(bank.Savings.withdraw, bank.Account.withdraw)
        with patch.object(bank.Account, "save", autospec=True) as save:
            (savings := bank.Savings("Al")).save("al")
        save.assert_called_once_with(savings, "al.savings")

    @weight(1)
    def test_open(self):
        """Reads a file that is not there."""
        with patch("builtins.open", mock_open(read_data="Fay 5")):
            self.assertEqual(bank.Account.load("nowhere").owner, "Fay")

    @weight(1)
    def test_source(self):
        """Has no loop."""
        self.assertNotIn("while", inspect.getsource(bank.digits))
        self.assertIn("def digits", inspect.getsource(bank))
        self.assertEqual(list(inspect.signature(bank.Savings.save).parameters), ["self", "path"])
        self.assertTrue(inspect.isfunction(bank.cards) and inspect.isclass(bank.Savings))

    @weight(1)
    def test_statement(self):
        """Prints an account."""
        lines = []
        with patch("builtins.print", lambda *parts: lines.append(" ".join(map(str, parts)))):
            bank.statement(bank.Account("Al"))
        self.assertEqual(lines, ["Al: 0", "End"])
        with patch("bank.pin", side_effect=bank.BankError), self.assertRaises(bank.BankError):
            bank.cards()
