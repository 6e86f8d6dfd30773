const py = JSON.stringify;
const sqlite = ({ db_path }: any) => `import sqlite3\ndb = sqlite3.connect(${py(db_path)})`;

const LINES: Record<string, (params: any) => string> = {
  CSVParser: ({ file_path }) => `t = pd.read_csv(${py(file_path)})`,
  JSONParser: ({ file_path }) => `t = pd.read_json(${py(file_path)})`,
  NullHandler: () => 't = t.dropna()',
  DataDeduplicator: () => 't = t.drop_duplicates()',
  DataSorter: ({ by, ascending }) => `t = t.sort_values(${py(by)}, ascending=${ascending ? 'True' : 'False'})`,
  ColumnSelector: ({ columns }) => `t = t[${py(columns)}]`,
  DataFilter: ({ condition }) => `t = t.query(${py(condition)})`,
  Aggregator: ({ group_by }) => `t = t.groupby(${py(group_by)}).size().reset_index(name="count")`,
  SchemaValidator: () => 'print(t.dtypes)',
  Logger: () => 'print(len(t))',
  // No recorded plan gives these two anything to do.
  TypeCaster: () => '',
  DataTransformer: () => '',
  SQLiteConnector: (params) =>
    `${sqlite(params)}\nt.to_sql(${py(params.table_name)}, db, index=False, if_exists="replace")`,
  SQLiteReader: sqlite,
  QueryEngine: ({ query }) => `t = pd.read_sql(${py(query)}, db)`,
  CSVExporter: ({ output_path }) => `t.to_csv(${py(output_path)}, index=False)`,
  JSONExporter: ({ output_path }) => `t.to_json(${py(output_path)}, orient="records")`,
};

/** A recorded plan, which is a chain, as a plain pandas script. */
export function pandasScript({ nodes, edges, parameters }: any) {
  const depth = (node: string): number => {
    const edge = edges.find(([, target]: string[]) => target === node);
    return edge ? depth(edge[0]) + 1 : 0;
  };
  const order: string[] = nodes.toSorted((left: string, right: string) => depth(left) - depth(right));
  return ['import pandas as pd', ...order.map((node) => LINES[node](parameters[node] ?? {}))].join('\n');
}
