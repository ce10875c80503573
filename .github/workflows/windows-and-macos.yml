name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Play the demo, as a new host would
        run: python scripts/play --demo --headless --events -
      - name: Install a browser for the phones' tests
        if: ${{ !cancelled() }}
        run: |
          python -m pip install --constraint requirements/test.txt playwright
          python -m playwright install chromium
      - name: Run the tests
        if: ${{ !cancelled() }}
        run: python scripts/test
