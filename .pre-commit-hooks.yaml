- id: memcontract-lint
  name: memcontract lint
  description: Validate the suite, and find orphans, stale cassettes and cases that cannot fail.
  entry: memcontract lint
  language: python
  # A `watch` file can be anywhere and of any kind, so every commit may make a cassette stale.
  always_run: true
  pass_filenames: false
  verbose: true # warnings do not fail the hook, and would be hidden
