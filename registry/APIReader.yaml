summary: Reads the records of a JSON API, page after page.
details: >-
  The records become columns as in JSONParser. Every request keeps to the URL's scheme, host and port. After a 429, a 5xx
  or a broken connection it waits and asks again. A paging parameter whose name starts with `body.` goes into the body.
output: DataFrame
purpose: read
effect: network
required: [url]
incremental: true
parameters:
  url: { role: url, description: An http or https URL. }
  method: { enum: [GET, POST], default: GET, description: A POST sends `body` as JSON. }
  query:
    additionalProperties: { role: sent, type: [string, number, boolean], minLength: 0, dynamic: true, many: true }
    description: Parameters for the URL. A list repeats its parameter.
  headers:
    additionalProperties: { role: sent, type: string, dynamic: true }
    description: Such as a key from a secret variable. They are never recorded.
  body:
    additionalProperties:
      { role: sent, type: [string, number, boolean, object, array, 'null'], minLength: 0, dynamic: true }
    description: The object that a POST sends.
  paging:
    type: object
    required: [by]
    additionalProperties: false
    description: How the API gives its next page.
    properties:
      by: { enum: [cursor, link, page, offset, none] }
      parameter: { type: string, minLength: 1, description: 'Takes the cursor, the page number or the offset.' }
      next:
        {
          type: string,
          minLength: 1,
          description: "Where a reply has its cursor or, with no `parameter`, the next page's URL.",
        }
      has_more: { type: string, minLength: 1, description: Where a reply says whether more pages follow. }
      total: { type: string, minLength: 1, description: Where a reply has the number of records in all pages. }
      first: { type: integer, minimum: 0, description: 'The first page number or offset, if not 1 and 0.' }
      size_parameter: { type: string, minLength: 1, description: Takes `size`. }
      size: { type: integer, minimum: 1, description: How many records to ask for in a page. }
  max_pages: { type: integer, minimum: 1, default: 10000, description: The run fails if there are more. }
  record_path: { type: string, minLength: 1, description: 'Where the records are inside a reply, such as data.items.' }
  columns:
    additionalProperties: { role: type }
    description: Column types, by name. A declared column must be there and must fit; the others are worked out.
  format:
    type: [string, object]
    description: How declared dates are spelt, such as %d/%m/%Y, for all or by column.
  allow_missing: { type: boolean, default: false, description: Leaves a column blank if no record has its key. }
  retries: { type: integer, minimum: 0, maximum: 20, default: 5, description: How often a page is asked for again. }
  timeout_seconds: { type: number, exclusiveMinimum: 0, maximum: 3600, default: 60, description: For each try. }
  max_bytes: { type: integer, minimum: 1, default: 100000000, description: 'The largest page, once unpacked.' }
  on_failure:
    enum: [stop, quarantine]
    default: stop
    description: With `quarantine`, malformed rows and those with a value that does not fit go to `quarantine_path`.
  quarantine_path: { role: output, description: 'The file for the file, line, reason and text of each such row.' }
  max_failed_share:
    type: number
    minimum: 0
    maximum: 1
    dynamic: true
    description: The run stops if a larger share of the rows fails. Without it, it stops if all are quarantined.
example:
  files:
    recording.json: |
      [{"request": {"api": "https://api.example.com/orders"},
        "replies": [{"json": {"data": [{"id": 1, "customer": {"city": "Oslo"}}], "next": "c1"}}]},
       {"request": {"api": "https://api.example.com/orders", "query": {"after": "c1"}},
        "replies": [{"json": {"data": [{"id": 2, "customer": {"city": "Lima"}}], "next": null}}]}]
  steps:
    - APIReader:
        url: https://api.example.com/orders
        paging: { by: cursor, parameter: after, next: next }
        record_path: data
  prints: |
    id,customer.city
    1,Oslo
    2,Lima
