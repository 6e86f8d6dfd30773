"""What `plangate sample` runs beside the readers. A connector's tables are in the module of its name."""
