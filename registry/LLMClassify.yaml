summary: Has a model give one of the labels to a text, or to each value of a column.
details: Any other answer is a failure.
input: { type: ANY, min: 0, max: 1 }
output: ANY
purpose: model
gives: str
effect: model
required: [labels]
positional: [text, labels]
parameters:
  labels: { items: { type: string, minLength: 1 }, minItems: 2, description: The possible answers. }
  text:
    {
      type: [string, number, boolean, array, object],
      dynamic: true,
      description: 'The text, when the step has no input.',
    }
  column: { role: column, description: 'On a table, the column to read. Each distinct value costs one call.' }
  into: { type: string, minLength: 1, default: label, description: 'On a table, the column to write.' }
  model: { type: string, description: 'Otherwise PLANGATE_MODEL, or the default model.' }
  max_calls: { type: integer, minimum: 1, default: 1000, description: More distinct values than this stop the run. }
example:
  files:
    in.csv: |
      id,note
      1,It crashes
      2,
    recording.json: |
      [{"request": {"classify": ["bug", "praise"], "text": "It crashes"}, "replies": [{"text": "Bug."}]}]
  steps:
    - CSVParser: { file_path: in.csv }
    - LLMClassify: { column: note, labels: [bug, praise] }
  prints: |
    id,note,label
    1,It crashes,bug
    2,,
