"""The parts of a report, and its views. They hold plain values, and know nothing of files."""
