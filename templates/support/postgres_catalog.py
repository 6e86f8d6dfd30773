"""What PostgreSQL's catalogue is asked about a table."""

from __future__ import annotations

import psycopg

POSTGRES_KINDS = {
    **dict.fromkeys(["int2", "int4", "int8"], "int"),
    **dict.fromkeys(["float4", "float8"], "float"),
    **dict.fromkeys(["timestamp", "timestamptz"], "datetime"),
    **dict.fromkeys(["text", "varchar", "bpchar", "char", "name", "citext"], "str"),
    "bool": "bool",
    "date": "date",
    "numeric": "decimal",
}
# The same text, and the same order of an unordered scan, on every server.
POSTGRES_SESSION = """SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET extra_float_digits = 3; SET client_encoding = 'UTF8';
SET synchronize_seqscans = off; SET standard_conforming_strings = on"""

# Each column as it is declared, and then the type that is left under any domains and arrays.
TABLE_COLUMNS = """
WITH RECURSIVE layers AS (
    SELECT attnum AS place, atttypid AS type, atttypmod AS modifier, false AS is_array, 0 AS depth
    FROM pg_attribute WHERE attrelid = to_regclass(%(table)s) AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT place, CASE typtype WHEN 'd' THEN typbasetype ELSE typelem END, greatest(modifier, typtypmod),
        is_array OR typtype <> 'd', depth + 1
    FROM layers JOIN pg_type ON oid = type WHERE typtype = 'd' OR (typcategory = 'A' AND typelem <> 0)
)
SELECT DISTINCT ON (place) attname, format_type(atttypid, atttypmod), col_description(attrelid, place),
    typname, modifier, format_type(type, modifier), is_array
FROM layers JOIN pg_type ON oid = type JOIN pg_attribute ON attrelid = to_regclass(%(table)s) AND attnum = place
ORDER BY place, depth DESC"""

# Its comment, and whether it is as CREATE TABLE leaves one. Keys, indexes, defaults, triggers and views depend on it.
BARE_TABLE = """
SELECT obj_description(c.oid, 'pg_class'),
    relkind = 'r' AND relpersistence = 'p' AND relreplident = 'd' AND reltablespace = 0 AND reloptions IS NULL
    AND relacl IS NULL AND pg_get_userbyid(relowner) = current_user AND NOT relrowsecurity AND NOT relforcerowsecurity
    AND NOT EXISTS (SELECT FROM pg_depend WHERE refclassid = c.tableoid AND refobjid = c.oid AND deptype <> 'i')
    AND NOT EXISTS (SELECT FROM pg_inherits WHERE inhrelid = c.oid)
    AND NOT EXISTS (SELECT FROM pg_publication_tables WHERE format('%%I.%%I', schemaname, tablename) =
        format('%%s.%%I', relnamespace::regnamespace, relname))
    AND NOT EXISTS (
        SELECT FROM pg_attribute JOIN pg_type t ON t.oid = atttypid WHERE attrelid = c.oid AND attnum > 0
        AND (attnotnull OR attacl IS NOT NULL OR attcollation <> typcollation OR col_description(c.oid, attnum) <> %(untyped)s))
FROM pg_class c WHERE c.oid = to_regclass(%(table)s)"""

# The rising sequences of its identity and serial columns, where this role may read and set them.
TABLE_SEQUENCES = """
SELECT attname, seqrelid::regclass::text FROM pg_depend JOIN pg_sequence ON seqrelid = objid
JOIN pg_attribute ON attrelid = refobjid AND attnum = refobjsubid
WHERE classid = 'pg_class'::regclass AND refobjid = to_regclass(%(table)s) AND seqincrement > 0
AND has_sequence_privilege(seqrelid, 'UPDATE') AND has_sequence_privilege(seqrelid, 'SELECT, USAGE')"""


def kind_of_oid(oid: int) -> str:
    """What a query's column is read as."""
    known = psycopg.postgres.types.get(oid)
    return POSTGRES_KINDS.get(known.name, "str") if known and known.oid == oid else "str"
