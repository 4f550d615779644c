"""Tokenworks: builds NLP assignments into Gradescope autograders, and grades with them."""

__version__ = "0.2.0"
