"""Accounts."""

import random
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction


class BankError(Exception):
    pass


class Overdrawn(BankError, ValueError):
    def __init__(self, short):
        super().__init__(f"short by {short}")
        self.short = short


@dataclass(frozen=True, order=True)
class Money:
    cents: int

    def __add__(self, other):
        return Money(self.cents + other.cents)


class Account:
    opened = 0

    def __init__(self, owner, balance=0):
        """Open one."""
        self.owner, self.balance, self.history = owner, balance, []
        Account.opened += 1

    def withdraw(self, amount):
        self._check(amount)
        self.balance -= amount
        self.history.append(-amount)
        return self

    def _check(self, amount):
        if amount > self.balance:
            raise Overdrawn(amount - self.balance)

    @classmethod
    def load(cls, path):
        with open(path) as file:
            owner, balance = file.read().split()
        return cls(owner, int(balance))

    def save(self, path):
        with open(path, "w") as file:
            file.write(f"{self.owner} {self.balance}")

    def __str__(self):
        return f"{self.owner}: {self.balance}"


def sort_amounts(amounts, key=None):
    amounts.sort(key=key)


def without_zeros(amounts):
    return [amount for amount in amounts if amount]


def tally(names):
    return Counter(names)


def share(amount, people):
    return Fraction(amount) / people


def pin():
    return random.randrange(10_000)


def greet():
    print(f"Hello, {input('Name? ')}.")


class Savings(Account):
    def save(self, path):
        super().save(path + ".savings")


def ledger(size):
    return [[0] * size for _ in range(size)]


def each_amount(amounts, visit):
    for amount in amounts:
        visit(amount)


def digits(number):
    return 1 if number < 10 else 1 + digits(number // 10)


def largest(amounts):
    return max(amounts)


def cards():
    return [pin(), pin()]


def statement(account):
    print(account)
    print("End")
