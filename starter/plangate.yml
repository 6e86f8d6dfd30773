name: PlanGate
# No paths filter: a required check that is skipped blocks the merge for ever. An unrelated change passes at once.
on:
  pull_request:
  merge_group:
permissions: {}
concurrency:
  group: plangate-${{ github.ref }}
  cancel-in-progress: true
jobs:
  plangate:
    name: PlanGate
    runs-on: ubuntu-latest
    permissions:
      contents: read #-
      #+ contents: write # plans and app.py
      statuses: write # the verdict on PlanGate's own commits
      pull-requests: write # the comment and the review
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0
        with:
          python-version: '3.15'
      - uses: YOUR_ORG/plangate@COMMIT_SHA
        with:
          check-name: PlanGate
          # To plan task.md files, add the secret and this line:
          # openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          #+ commit: true
