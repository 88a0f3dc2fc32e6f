"""The Python that only the browser runs, under Pyodide. It imports nothing else of sitegen."""
