import os
import tempfile
import unittest

from bank import Account, BankError, Money, Overdrawn
from gradescope_utils.autograder_utils.decorators import (
    hide_errors,
    leaderboard,
    number,
    partial_credit,
    tags,
    visibility,
    weight,
)
from gradescope_utils.autograder_utils.files import check_submitted_files

SECRET_AMOUNTS = [(7, 93), (99, 1)]


class TestAccount(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.ada = Account.load(os.path.join(os.path.dirname(__file__), "data", "ada.txt"))

    def setUp(self):
        self.account = Account("Al", 100)

    @weight(0.25)
    def test_files(self):
        missing = check_submitted_files(["bank.py", "notes.md"])
        self.assertEqual(len(missing), 0, f"Missing {missing}")

    @weight(2)
    @number("1.2")
    @tags("money")
    def test_withdraw(self):
        """Withdraws.

        A second paragraph.
        """
        history = self.account.history
        self.assertIs(self.account.withdraw(30), self.account)
        self.assertEqual((self.account.balance, history), (70, [-30]))

    @weight(3)
    @number("2")
    def test_overdrawn(self):
        """Refuses too much."""
        self.account.balance = 5
        with self.assertRaisesRegex(BankError, "short by 3") as caught:
            self.account.withdraw(8)
        self.assertEqual(caught.exception.short, 3)
        self.assertRaises(ValueError, self.account.withdraw, 6)
        self.assertTrue(issubclass(Overdrawn, BankError))

    @weight(4)
    @visibility("hidden")
    def test_many(self):
        """Withdraws many amounts."""
        self.assertEqual(Account.load("tests/data/eve.txt").balance, 4242)
        for amount, left in SECRET_AMOUNTS:
            with self.subTest(amount=amount):
                self.assertEqual(Account("Bo", 100).withdraw(amount).balance, left)

    @partial_credit(3)
    @hide_errors("Not telling.")
    def test_describe(self, set_score=None):
        """Describes."""
        checks = [str(self.ada) == "Ada: 70", isinstance(self.ada, Account), Account.opened > 1]
        set_score(sum(checks))

    @weight(1)
    def test_save(self):
        """Saves."""
        with tempfile.TemporaryDirectory() as folder:
            self.account.save(os.path.join(folder, "al"))
            with open(os.path.join(folder, "al")) as file:
                self.assertEqual(file.read(), "Al 100")

    @weight(1.5)
    def test_money(self):
        """Adds and orders money."""
        self.assertEqual(sorted({Money(3) + Money(1), Money(4), Money(2)}), [Money(2), Money(4)])
        self.assertEqual(eval(repr(Money(1))), Money(1))

    @leaderboard("balance", "asc")
    def test_rank(self, set_leaderboard_value=None):
        set_leaderboard_value(self.account.balance)

    @weight(9)
    @unittest.skip("not this year")
    def test_interest(self):
        self.account.pay_interest()
