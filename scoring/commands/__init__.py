"""The subcommands. Each has its options, what it reads, and its report."""
