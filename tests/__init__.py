from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests/cases"
LESSONS = [f"lessons/{path.stem}/" for path in sorted((ROOT / "docs/lessons").glob("*.md"))]
SOURCES = [*(ROOT / "docs").rglob("*.md"), *(ROOT / "docs/notebooks").glob("*.py")]
WRITTEN = sorted(
    f"{p.relative_to(ROOT / 'docs').with_suffix('')}/".removesuffix("index/") for p in SOURCES
)
