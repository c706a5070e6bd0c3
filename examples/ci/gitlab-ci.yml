# Copy into .gitlab-ci.yml. The live jobs need MEMORY_URL and MEMORY_API_KEY as CI/CD variables, and a schedule.
variables:
  GIT_SUBMODULE_STRATEGY: normal # vendor/memcontract

.memcontract:
  image: python:3.12
  before_script:
    - pip install --quiet ./vendor/memcontract
  artifacts:
    when: always
    paths: [reports/]
    reports:
      junit: reports/junit.xml

# Offline, so it needs no secret. For a deterministic target without a baseline, use `run` in place of `gate`.
memory-smoke:
  extends: .memcontract
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - memcontract lint
    - memcontract gate --target staging --tag smoke --junit reports/junit.xml --html reports/report.html

# The ledger of unfinished scopes ends with the job. From GitLab 17, after_script also runs when a job is cancelled.
.memcontract-live:
  extends: .memcontract
  timeout: 90m
  variables:
    RUNNER_SCRIPT_TIMEOUT: 80m # after_script is skipped if the job's own timeout comes first
  after_script:
    - memcontract sweep

memory-shard:
  extends: .memcontract-live
  parallel: 3
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - >-
      memcontract gate --target staging --live --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL"
      --json "reports/shard-$CI_NODE_INDEX.json" --junit reports/junit.xml

memory-verdict:
  extends: .memcontract-live
  needs: [memory-shard]
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
      when: always
  script:
    - memcontract gate reports/shard-*.json --live --junit reports/junit.xml --html reports/report.html
