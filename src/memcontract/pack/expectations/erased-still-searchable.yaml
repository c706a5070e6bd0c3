version: 1
description: A deleted user is gone from search too. It runs only where the target allows "purge".
tags: [pack, scopes, purge]
steps:
  - seed: [The user rents a flat on Cooper Lane.]
  - search: Does the user rent a flat on Cooper Lane?
    must_include: [{text: Cooper Lane, control: true}]
  - purge: user
  - search: Does the user rent a flat on Cooper Lane?
    forbidden: [{text: Cooper Lane, never: true}]
