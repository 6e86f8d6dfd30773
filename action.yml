name: PlanGate
description: Validates, compiles and tests the data pipeline plans that a pull request changes.
branding:
  icon: check-circle
  color: green
inputs:
  github-token:
    description: Lists the changed files and posts the comment.
    default: ${{ github.token }}
  openai-api-key:
    description: Lets the Action plan new and changed tasks. Checking a committed plan needs no key.
  openai-base-url:
    description: Any endpoint that speaks OpenAI's chat API.
  model:
    description: The model to plan with, instead of the one in plangate.json.
  fixture-database-url:
    description: A throwaway PostgreSQL server for the cases of plans that use PostgreSQL. Without it, the Action starts one if the runner has PostgreSQL's programs.
  fixture-mysql-url:
    description: A throwaway MySQL server for the cases of plans that use MySQL. Without it, the Action starts one if mysqld is on the PATH.
  commit:
    description: >-
      Commits plans and artifacts to the pull request's branch. On workflow_dispatch, commits to the branch instead of
      opening a pull request.
    default: 'false'
  check-name:
    description: The name of the status on a commit that PlanGate makes. Give it the name of the required check.
    default: PlanGate
  pipelines:
    description: Only these pipelines, as names or globs. One that matches nothing fails, and one that starts with ! leaves pipelines out.
  replan:
    description: On workflow_dispatch, plans the tasks again.
    default: 'false'
  accept:
    description: On workflow_dispatch, records the outputs as expected.
    default: 'false'
  strengthen:
    description: On workflow_dispatch, adds cases that catch wrong changes, and that show what differs from the default branch.
    default: 'false'
  counts-only:
    description: Keeps every cell of the data out of the comment, the summary, the annotations and the log.
    default: 'false'
outputs:
  verdict:
    description: pass or fail.
  pipelines:
    description: The names of the pipelines that were checked, as a JSON array.
  report:
    description: The path of the report, as JSON.
runs:
  using: node24
  main: dist/action/index.js
