"""What MySQL's catalogue is asked about a table."""

from __future__ import annotations

from support.mysql_session import Transaction
from support.mysql_types import MySQLColumn

MYSQL_TABLE = """SELECT table_comment, coalesce(engine, 'a view'), create_options = '' FROM information_schema.tables
WHERE table_schema = database() AND table_name = %(table)s"""

# Without the key that a server may add to a table that has none.
MYSQL_COLUMNS = """
SELECT column_name, concat_ws(' COLLATE ', CONVERT(column_type USING utf8mb4), collation_name), CONVERT(column_comment USING utf8mb4), column_key, extra,
    is_nullable = 'YES' AND column_default IS NULL AND extra = ''
FROM information_schema.columns WHERE table_schema = database() AND table_name = %(table)s
AND (column_name, extra) <> ('my_row_id', 'auto_increment INVISIBLE') ORDER BY ordinal_position"""

# What a table would lose, or break, if it were made anew. Grants go by its name, and stay.
MYSQL_ATTACHMENTS = """
SELECT 1 FROM information_schema.statistics
WHERE table_schema = database() AND table_name = %(table)s AND NOT column_name <=> 'my_row_id'
UNION SELECT 1 FROM information_schema.table_constraints
WHERE table_schema = database() AND table_name = %(table)s AND constraint_type = 'CHECK'
UNION SELECT 1 FROM information_schema.triggers WHERE event_object_schema = database() AND event_object_table = %(table)s
UNION SELECT 1 FROM information_schema.view_table_usage WHERE table_schema = database() AND table_name = %(table)s"""

MYSQL_REFERRERS = """SELECT table_name FROM information_schema.referential_constraints
WHERE unique_constraint_schema = database() AND referenced_table_name = %(table)s
AND (constraint_schema, table_name) <> (database(), %(table)s)"""

MYSQL_DRAFTS = "SELECT table_name FROM information_schema.tables WHERE table_schema = database() AND table_name LIKE %s"


def mysql_columns(transaction: Transaction, table: str) -> dict[str, MySQLColumn]:
    found = transaction.rows(MYSQL_COLUMNS, {"table": table})
    return {row[0]: MySQLColumn._make([*row[:-1], row[-1] == "1"]) for row in found}
