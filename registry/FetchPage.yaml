summary: Gives the text at a URL.
details: >-
  Variables in the URL are escaped. The request and its redirects keep to the URL's host and `hosts`, and the headers go
  only to the first. Any status but 2xx is a failure, though a server that throttles is waited for and asked again.
output: Value
purpose: values
gives: str
effect: network
required: [url]
parameters:
  url: { role: url, description: An http or https URL. }
  headers:
    additionalProperties: { type: string, dynamic: true }
    description: Such as a key from a secret variable. They are never recorded.
  hosts:
    {
      type: string,
      minLength: 1,
      many: true,
      description: 'Further hosts, each with its port if that is not the usual one.',
    }
  timeout_seconds:
    { type: number, exclusiveMinimum: 0, maximum: 3600, default: 30, description: 'For each try, with its redirects.' }
  max_bytes: { type: integer, minimum: 1, default: 20000000, description: 'The largest reply, once unpacked.' }
example:
  files:
    recording.json: |
      [{"request": {"fetch": "https://example.com/rate"}, "replies": [{"text": "1.17"}]}]
  steps:
    - FetchPage: { url: 'https://example.com/rate' }
  prints: |
    1.17
