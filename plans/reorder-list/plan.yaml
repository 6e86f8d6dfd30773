description: Lists what the warehouse must reorder, from the stock count that it saves in a German Excel.
variables:
  counted_since: { type: date, default: 2026-01-01, description: Older counts are not trusted }
nodes:
  - id: stock
    type: CSVParser
    params:
      file_path: bestand.csv
      columns: { Artikel: str, Bestand: int, Mindestbestand: int, Preis: decimal(2), Gezählt: date }
      format: '%d.%m.%Y'
      decimal: ','
  - id: short
    type: DataTransformer
    params:
      operations:
        rename: { Artikel: sku, Bestand: stock, Mindestbestand: minimum, Preis: price, Gezählt: counted }
        filter: coalesce(stock, 0) < minimum and counted >= $counted_since
  - { id: dearest_first, type: DataSorter, params: { by: price, ascending: false } }
  - { id: reorder, type: CSVExporter, params: { output_path: reorder.csv } }
edges:
  - stock -> short -> dearest_first -> reorder
