summary: Prints a value or a table.
input: { type: ANY, min: 0, max: 1 }
output: ANY
purpose: values
effect: write
columns: same
delivers: printed
positional: [text]
parameters:
  text:
    {
      type: [string, number, boolean, array, object],
      dynamic: true,
      description: 'What to print, when the step has no input.',
    }
example:
  steps:
    - Respond: { text: Done }
  prints: |
    Done
