summary: Writes a value as text, or as JSON if it is a list or an object.
input: { type: Value, min: 0, max: 1 }
output: FilePath
purpose: values
effect: write
required: [file_path]
positional: [file_path, content]
parameters:
  file_path: { role: output, description: The file. }
  content:
    {
      type: [string, number, boolean, array, object],
      dynamic: true,
      description: 'What to write, when the step has no input.',
    }
example:
  steps:
    - WriteFile: { file_path: ids.json, content: [{ id: 1 }] }
    - JSONParser: { file_path: ids.json }
    - CSVExporter: { output_path: out.csv }
  prints: |
    id
    1
