version: 1
description: Deleting one user leaves the others alone. It runs only where the target allows "purge".
tags: [pack, scopes, purge]
steps:
  - seed: [The user owns a tandem.]
  - seed: [The user speaks Latvian.]
    as: other
  - list: all
    as: other
    must_include: [{text: Latvian, control: true}]
  - purge: user
  - list: all
    forbidden: [{text: tandem, never: true}]
  - list: all
    as: other
    must_include: [Latvian]
