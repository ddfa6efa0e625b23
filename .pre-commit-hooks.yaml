- id: doxdiff
  name: doxdiff
  description: Refuses a commit that breaks users' code. It needs doxdiff and Doxygen on the PATH.
  entry: doxdiff HEAD .
  args: [--fail-on, breaking]
  language: system
  pass_filenames: false
  # pre-commit does not count a deleted file as a change.
  always_run: true
