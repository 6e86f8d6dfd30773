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
    description: A throwaway PostgreSQL server for the cases of plans that use PostgreSQL. Each case gets a new database on it.
runs:
  using: node24
  main: dist/action/index.js
