# Runs each pull request's own memory code, on the model replies that are recorded under cassettes/.
# It needs no secret, so it works on forks too. vendor/memcontract is a copy of memcontract, or a public submodule.
name: Memory

on:
  pull_request:

permissions:
  contents: read

jobs:
  rerun:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true
          persist-credentials: false
      # After an edit to a prompt this gives no verdict, until its author commits a `memcontract run --record-stale`.
      - uses: ./vendor/memcontract
        with:
          command: run
          args: --rerun
          requirements: requirements.txt
