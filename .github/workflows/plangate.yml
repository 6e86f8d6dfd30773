name: PlanGate
on:
  pull_request:
permissions:
  contents: read
jobs:
  plangate:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./
