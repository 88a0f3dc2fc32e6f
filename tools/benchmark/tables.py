"""Scores, joins and workbooks, beside pandas. Each is a whole process."""

from collections.abc import Iterator
from pathlib import Path

from tools.benchmark import Result, seconds
from tools.benchmark.command import MILLION, faster, peak_megabytes
from tools.benchmark.data import scores_file, two_files, workbook_file

CURVES = """
import sys, pandas
from sklearn import metrics as m
table = pandas.read_csv(sys.argv[1])
for each in m.roc_curve, m.precision_recall_curve, m.roc_auc_score, m.average_precision_score:
    each(table.gold, table.score)
"""
MERGE = """
import sys, pandas
table = pandas.read_csv(sys.argv[1]).merge(pandas.read_csv(sys.argv[2]), on="id", how="left")
print(pandas.crosstab(table.gold, table.pred))
"""
READ_EXCEL = """
import sys, pandas
table = pandas.read_excel(sys.argv[1])
print(pandas.crosstab(table.gold, table.pred))
"""


def in_step(work: str, small: list[Path], large: list[Path], peer: str) -> Iterator[Result]:
    tenth, ours = (seconds("-m", "scoring", "labels", *files) for files in (small, large))
    yield faster(f"{work}, against pandas' bare count", ours, seconds("-c", peer, *large))
    measured = f"{ours / tenth:.1f}× the time, in {peak_megabytes('labels', *large):.0f} MB"
    yield Result("The same, against a tenth of the size", measured, "about 10×", ours <= 12 * tenth)


def measure(folder: Path) -> Iterator[Result]:
    scores, work = scores_file(folder, MILLION), "`thresholds`, a million distinct scores"
    ours, theirs = seconds("-m", "scoring", "thresholds", scores), seconds("-c", CURVES, scores)
    timed = faster(f"{work}, against pandas with scikit-learn's curves and areas", ours, theirs)
    yield timed._replace(target="at most 1.5× slower", met=ours <= 1.5 * theirs)
    megabytes = peak_megabytes("thresholds", scores)
    yield Result(f"{work}: memory", f"{megabytes:.0f} MB", "at most 120 MB", megabytes <= 120)

    small, large = (list(two_files(folder, rows)) for rows in (MILLION // 10, MILLION))
    yield from in_step("`labels`, two files of a million rows joined by id", small, large, MERGE)
    small, large = ([workbook_file(folder, rows)] for rows in (10_000, 100_000))
    yield from in_step("`labels`, a workbook of 100,000 rows", small, large, READ_EXCEL)
