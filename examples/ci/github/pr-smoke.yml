# The smoke slice on every pull request. It is offline and needs no secret, so it works on forks too,
# as long as vendor/memcontract is a copy or a public submodule: the default token cannot clone a private one.
name: Memory smoke test

on:
  pull_request:

permissions:
  contents: read

jobs:
  smoke:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true # vendor/memcontract
          fetch-depth: 2 # HEAD~1 is the branch that the pull request goes into
          persist-credentials: false
      - name: Lint the suite
        uses: ./vendor/memcontract
        with:
          command: lint
      # For a deterministic target without a baseline, use `command: run`.
      - name: Gate the recorded samples
        if: ${{ !cancelled() }}
        uses: ./vendor/memcontract
        with:
          command: gate
          args: --target staging --tag smoke
      - name: Say what changed in the recordings
        if: ${{ !cancelled() }}
        uses: ./vendor/memcontract
        with:
          command: report
          args: --diff HEAD~1
          artifact: ""
