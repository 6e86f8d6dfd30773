"""What `plangate sample` runs beside the readers. Each connector's part of it is its module `sample`."""
