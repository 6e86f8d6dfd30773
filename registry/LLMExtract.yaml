summary: Has a model take one thing out of a text or a column.
details: Where the model finds nothing, the result is blank.
input: { type: ANY, min: 0, max: 1 }
output: ANY
purpose: model
gives: str
effect: model
required: [target]
positional: [text, target]
parameters:
  target: { type: string, minLength: 1, description: What to extract. }
  text:
    {
      type: [string, number, boolean, array, object],
      dynamic: true,
      description: 'The text, when the step has no input.',
    }
  column: { role: column, description: 'On a table, the column to read. Each distinct value costs one call.' }
  into: { type: string, minLength: 1, default: extracted, description: 'On a table, the column to write.' }
  model: { type: string, description: 'Otherwise PLANGATE_MODEL, or the default model.' }
  max_calls: { type: integer, minimum: 1, default: 1000, description: More distinct values than this stop the run. }
example:
  files:
    recording.json: |
      [{"request": {"extract": "city", "text": "Ship it to Lima"}, "replies": [{"text": "Lima"}]}]
  steps:
    - LLMExtract: { text: Ship it to Lima, target: city }
  prints: |
    Lima
