"""The maths of lessons 3 to 7, and the `score` command. It needs only the standard library."""

__version__ = "1.1.0"
