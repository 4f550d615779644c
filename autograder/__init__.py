"""Tokenworks: builds NLP assignments into Gradescope autograders, and grades with them."""
