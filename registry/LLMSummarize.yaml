summary: Has a model summarise a text, or each value of a column.
input: { type: ANY, min: 0, max: 1 }
output: ANY
purpose: model
gives: str
effect: model
positional: [text]
parameters:
  words: { type: integer, minimum: 1, default: 50, description: The length to ask for. }
  text:
    {
      type: [string, number, boolean, array, object],
      dynamic: true,
      description: 'The text, when the step has no input.',
    }
  column: { role: column, description: 'On a table, the column to read. Each distinct value costs one call.' }
  into: { type: string, minLength: 1, default: summary, description: 'On a table, the column to write.' }
  model: { type: string, description: 'Otherwise PLANGATE_MODEL, or the default model.' }
  max_calls: { type: integer, minimum: 1, default: 1000, description: More distinct values than this stop the run. }
example:
  files:
    recording.json: |
      [{"request": {"summarize": 2, "text": "It rained and rained"}, "replies": [{"text": "Much rain"}]}]
  steps:
    - LLMSummarize: { text: It rained and rained, words: 2 }
  prints: |
    Much rain
