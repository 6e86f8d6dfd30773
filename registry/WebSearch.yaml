summary: Gives what a search endpoint answers.
details: The endpoint is PLANGATE_SEARCH_URL, with `{query}` where the words go. PLANGATE_SEARCH_KEY is sent as a bearer token.
output: Value
purpose: values
gives: str
effect: network
required: [query]
parameters:
  query: { type: [string, number], dynamic: true, description: The words. }
example:
  files:
    recording.json: |
      [{"request": {"search": "capital of Peru"}, "replies": [{"text": "Lima"}]}]
  steps:
    - WebSearch: { query: capital of Peru }
  prints: |
    Lima
