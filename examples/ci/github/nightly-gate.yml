# The whole suite against the live service, on three machines. It catches drift that no commit caused.
name: Nightly memory gate

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: memory-staging

# The variables that the target's `base_url` and `api_key_env` name.
env:
  MEMORY_URL: ${{ vars.MEMORY_URL }}
  MEMORY_API_KEY: ${{ secrets.MEMORY_API_KEY }}

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true # vendor/memcontract
          persist-credentials: false
      - name: Gate one shard
        uses: ./vendor/memcontract
        with:
          command: gate
          args: --target staging --live --shard ${{ matrix.shard }}/3
          artifact: shard-${{ matrix.shard }}
      # A cancelled step gets 10 seconds to clean up, and the ledger of unfinished scopes ends with this machine.
      - name: Empty what is left
        if: ${{ always() }}
        uses: ./vendor/memcontract
        with:
          command: sweep

  verdict:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      # With --live, the gate draws any further samples that the whole suite's test needs.
      - name: Gate the whole suite
        uses: ./vendor/memcontract
        with:
          command: gate
          args: shards/**/record.json --live # a lone artifact is unpacked with no folder of its own
          artifact: verdict
      - name: Empty what is left
        if: ${{ always() }}
        uses: ./vendor/memcontract
        with:
          command: sweep
