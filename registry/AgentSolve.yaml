summary: Lets a model work towards a goal, in a few steps, with the tools that are named.
details: The tools that reach the network need `network` in `allow` as well.
output: Value
purpose: model
gives: str
effect: model
required: [goal]
parameters:
  goal: { type: string, dynamic: true, description: In words. }
  tools: { enum: [fetch_page, web_search, read_file], many: true, description: What it may use. }
  hosts: { type: string, minLength: 1, many: true, description: 'The only hosts that fetch_page may reach.' }
  files: { role: input, many: true, description: The only files that read_file may read. }
  max_steps: { type: integer, minimum: 1, maximum: 50, default: 6, description: The most calls to the model. }
  model: { type: string, description: 'Otherwise PLANGATE_MODEL, or the default model.' }
example:
  files:
    recording.json: |
      [{"request": {"agent": [], "text": "[{\"goal\": \"Add 2 and 3\"}]"}, "replies": [{"text": "{\"answer\": \"5\"}"}]}]
  steps:
    - AgentSolve: { goal: Add 2 and 3 }
  prints: |
    5
