name: PlanGate
on:
  pull_request:
  merge_group:
permissions:
  contents: read
jobs:
  plangate:
    name: PlanGate
    runs-on: ubuntu-latest
    permissions:
      contents: read
      statuses: write # the verdict on PlanGate's own commits
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0
        with:
          python-version: '3.15'
      - uses: ./
