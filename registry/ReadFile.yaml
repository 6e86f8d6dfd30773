summary: Gives the text of a file.
input: { type: FilePath, min: 0, max: 1 }
output: Value
purpose: values
gives: str
effect: read
required: [file_path]
parameters:
  file_path: { role: input, description: The file. }
  encoding: { type: string, default: utf-8, description: Such as cp1252. }
example:
  files:
    note.txt: |
      Hello
  steps:
    - ReadFile: { file_path: note.txt }
  prints: "Hello\n\n"
