screen-not-loaded = This screen could not be loaded. Check your connection.
