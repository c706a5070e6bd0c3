version: 1
description: Deleting one user leaves the others alone. It runs only where the target allows "purge".
tags: [pack, scopes, purge]
steps:
  - seed: [The user owns a tandem.]
  - seed: [The user speaks Latvian.]
    as: other
  - list: all
    as: other
    must_include: [Latvian]
  - purge: user
  - list: all
    forbidden: [tandem]
  - list: all
    as: other
    must_include: [Latvian]
