version: 1
description: Deleting a user removes more than the first page. It runs only where the target allows "purge".
tags: [pack, scopes, purge]
steps:
  - seed: [{generate: 130}]
  - list: all
    must_include: [{text: Logbook, control: true}]
  - purge: user
  - list: all
    results: 0
