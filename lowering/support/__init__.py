"""What every other folder uses: diagnostics, results, limits, files, and isolation from crashes."""
