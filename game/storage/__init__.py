"""What a player keeps: attempts, records, settings and backups. Knows no coach and no view."""
