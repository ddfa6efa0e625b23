name: doxdiff
description: Reviews what a pull request, a merge group or a push does to a C or C++ API, in one comment, with annotations and a gate
inputs:
  fail-on:
    description: What fails the step, with commas. Empty leaves it to doxdiff.toml
    default: breaking
  arguments:
    description: More options for doxdiff, quoted as in a shell
    default: ""
  verify:
    description: Lets a compiler settle what breaks. It never does on pull_request_target
    default: "true"
  token:
    description: Writes the comment. Empty for no comment
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    - id: package
      name: Name the package
      shell: bash
      run: '"$GITHUB_ACTION_PATH/package" key >> "$GITHUB_OUTPUT"'
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/doxdiff-package
        key: ${{ steps.package.outputs.key }}
    - name: Build doxdiff
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/package" build "$RUNNER_TEMP/doxdiff-package"'
    # Saved at once, since a gate that trips would skip a step at the job's end.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/doxdiff-package
        key: ${{ steps.package.outputs.key }}
    - name: Review
      shell: bash
      env:
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
        INPUT_VERIFY: ${{ inputs.verify }}
        INPUT_TOKEN: ${{ inputs.token }}
      run: |
        "$GITHUB_ACTION_PATH/package" install "$RUNNER_TEMP/doxdiff-package"
        python3 "$GITHUB_ACTION_PATH/review.py"
