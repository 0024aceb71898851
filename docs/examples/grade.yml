# Goes in the students' template as .github/workflows/grade.yml, with guarini at .github/guarini.
name: Grade
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - run: sudo install -m 755 .github/guarini /usr/local/bin/guarini
      - name: Grade, and show the report on the run's page
        run: |
          guarini grade . > report.txt || status=$?
          sed 's/^/    /' report.txt | tee -a "$GITHUB_STEP_SUMMARY"
          exit "${status:-0}"
