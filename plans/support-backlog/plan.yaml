description: Stores the help desk's tickets for analysts, and reports each team's open tickets.
nodes:
  - id: tickets
    type: JSONParser
    params:
      file_path: tickets.json
      record_path: tickets
      columns: { id: int, updated: datetime, status: str, priority: str, assignee.team: str }
  # The export has a record for each change to a ticket.
  - { id: latest, type: DataDeduplicator, params: { subset: id, keep: last, order_by: updated } }
  - { id: named, type: DataTransformer, params: { operations: { rename: { assignee.team: team } } } }
  - { id: stored, type: SQLiteConnector, params: { db_path: support.db, table_name: tickets } }
  - id: backlog
    type: QueryEngine
    params:
      query: >-
        SELECT coalesce(team, 'nobody') AS team, count(*) AS open, sum(priority = 'urgent') AS urgent
        FROM tickets WHERE status <> 'closed' GROUP BY 1 ORDER BY open DESC, team
  - { id: report, type: JSONExporter, params: { output_path: backlog.json } }
edges:
  - tickets -> latest -> named -> stored -> backlog -> report
