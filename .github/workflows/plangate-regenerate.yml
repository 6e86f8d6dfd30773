name: Regenerate pipelines
on:
  workflow_dispatch:
    inputs:
      pipelines:
        description: Names or globs; empty for all
      replan:
        description: Plan the tasks again
        type: boolean
      accept:
        description: Record the outputs as expected
        type: boolean
      strengthen:
        description: Add cases that catch wrong changes
        type: boolean
      commit:
        description: Commit to this branch instead of opening a pull request
        type: boolean
permissions: {}
concurrency:
  group: plangate-regenerate-${{ github.ref }}
jobs:
  regenerate:
    name: Regenerate
    runs-on: ubuntu-latest
    permissions:
      contents: write # the commit
      pull-requests: write # the pull request
      statuses: write # the verdict on that commit
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0
        with:
          python-version: '3.15'
      - uses: ./
        with:
          # openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          pipelines: ${{ inputs.pipelines }}
          replan: ${{ inputs.replan }}
          accept: ${{ inputs.accept }}
          strengthen: ${{ inputs.strengthen }}
          commit: ${{ inputs.commit }}
