name: Test

on:
  push:
  pull_request:
  workflow_call:  # from monthly.yml

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13", "3.14"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run

  webkit-and-firefox:
    runs-on: ubuntu-24.04  # this image comes with Firefox and geckodriver
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: make test-browsers

  oldest-python:
    runs-on: ubuntu-24.04  # not "latest": this image is known to have Python 3.9
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.9"
      - run: python scoring_basics.py
      - run: pip install .
      - working-directory: scoring/samples
        run: |
          score labels digits.csv --pred tree --html "$RUNNER_TEMP/report.html"
          score thresholds tumours-test.csv --positive malignant
          score entities letters.jsonl
          score compare digits.csv --pred tree --pred bayes
          score agreement judged-tickets.csv --rater gold --rater guided
