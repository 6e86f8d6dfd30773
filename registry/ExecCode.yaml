summary: Runs Python, and gives the value of its last line.
details: In LTP, `$name` in the code is a Python variable with that value, never its text. A table is a Polars DataFrame, and `pl` is Polars.
output: Value
purpose: values
effect: code
required: [code]
parameters:
  code: { role: code, description: The Python. }
example:
  steps:
    - ExecCode: { code: 'sum(range(4))' }
    - Respond: {}
  prints: |
    6
