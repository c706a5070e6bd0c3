name: memcontract
description: Run a memcontract suite, annotate what failed, and keep the reports.
branding:
  icon: check-square
  color: green

inputs:
  command:
    description: The memcontract command, such as run, gate, baseline, report, lint or verify.
    default: run
  args:
    description: Its arguments, quoted as for a shell. Nothing is expanded but a * in a file name.
    default: ""
  working-directory:
    description: A folder of the suite.
    default: .
  extras:
    description: memcontract's extras that the adapter needs in live runs, separated by commas.
    default: ""
  requirements:
    description: A pip requirements file, relative to the working directory, for an adapter of your own.
    default: ""
  python-version:
    description: The Python that runs memcontract. The job's own Python is left as it is.
    default: "3.12"
  artifact:
    description: The name under which the reports are uploaded, unique in the workflow run. Empty for no upload.
    default: memcontract

outputs:
  exit-code:
    description: 0 passed, 1 failed or regressed, 2 wrong usage, 3 no verdict.
    value: ${{ steps.run.outputs.exit-code }}
  reports:
    description: The folder with record.json, junit.xml, report.html and summary.md; empty if none was written.
    value: ${{ steps.run.outputs.reports }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false
    # Inputs travel in the environment, so that none of them is ever read as shell code.
    - id: run
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ACTION_PYTHON: ${{ steps.python.outputs.python-path }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_EXTRAS: ${{ inputs.extras }}
        INPUT_REQUIREMENTS: ${{ inputs.requirements }}
      # These builds look for libpython under /opt/hostedtoolcache, which self-hosted and container runners lack.
      run: |
        if [ "$RUNNER_OS" = Linux ]; then
          export LD_LIBRARY_PATH="${ACTION_PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        fi
        exec "$ACTION_PYTHON" "$GITHUB_ACTION_PATH/action/main.py"
    - if: ${{ !cancelled() && inputs.artifact != '' && steps.run.outputs.reports != '' }}
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.run.outputs.reports }}
        overwrite: true
