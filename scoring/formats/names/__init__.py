"""The formats that hold names marked in text."""
