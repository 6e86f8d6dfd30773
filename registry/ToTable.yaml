summary: Makes a table of JSON, such as a fetched page.
input: { type: Value, min: 0, max: 1 }
output: DataFrame
purpose: values
positional: [value]
parameters:
  record_path:
    { type: string, minLength: 1, description: 'Where the records are inside an object, such as data.items.' }
  columns:
    additionalProperties: { role: type }
    description: Column types, by name. Only declared columns can be checked before a run.
  format:
    type: [string, object]
    description: How declared dates are spelt, for all or by column.
  value:
    {
      type: [string, number, boolean, array, object],
      dynamic: true,
      description: 'The JSON, when the step has no input.',
    }
example:
  files:
    page.txt: |
      {"items": [{"id": 7}]}
  steps:
    - ReadFile: { file_path: page.txt }
    - ToTable: { record_path: items }
  prints: |
    id
    7
