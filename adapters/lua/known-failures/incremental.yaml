known_failures: []
