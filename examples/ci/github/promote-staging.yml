# Compares staging with production, live, and deploys only the config that passed.
name: Promote the memory config

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: memory-staging

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # The variables that the two targets' `base_url` and `api_key_env` name.
    env:
      MEMORY_URL: ${{ vars.MEMORY_URL }}
      MEMORY_API_KEY: ${{ secrets.MEMORY_API_KEY }}
      PRODUCTION_MEMORY_URL: ${{ vars.PRODUCTION_MEMORY_URL }}
      PRODUCTION_MEMORY_API_KEY: ${{ secrets.PRODUCTION_MEMORY_API_KEY }}
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true # vendor/memcontract
          persist-credentials: false
      - name: Compare staging with production
        uses: ./vendor/memcontract
        with:
          command: gate
          args: --target staging --against production --live --strict
          artifact: verdict
      # A cancelled step gets 10 seconds to clean up, and the ledger of unfinished scopes ends with this machine.
      - name: Empty what is left
        if: ${{ always() }}
        uses: ./vendor/memcontract
        with:
          command: sweep

  promote:
    needs: gate
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: production # add required reviewers to it, if a person should approve
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: verdict
          path: verdict
      # An approval may come days later.
      - name: Check that the verdict is fresh, and about these files
        uses: ./vendor/memcontract
        with:
          command: verify
          args: verdict/record.json --target staging --max-age 1d
      - name: Deploy
        run: ./deploy production # your own command
