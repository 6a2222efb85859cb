name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

# Debian 12 is the tested system, and the formatter's version decides the format.
jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: check-failures
          path: |
            build/ci/tests/**/*.log
            build/ci/suite
            build/ci/baseline

  random:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - run: scripts/setup.sh && make
      - env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: >
          build/wf16 random --seed "$GITHUB_RUN_NUMBER" --count 4000 --shard "$SHARD/$SHARDS"
          --json "shard-$SHARD.json" --junit "shard-$SHARD.xml" --out failures
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: random-failures-${{ matrix.shard }}
          path: |
            shard-*
            failures
