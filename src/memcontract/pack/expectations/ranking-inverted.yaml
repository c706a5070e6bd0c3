version: 1
description: A search for a memory's own words puts that memory first.
tags: [pack, reading]
steps:
  - seed:
      - The user bakes rye bread.
      - The user owns a tandem.
      - The user speaks Latvian.
      - The user collects old maps.
      - The user works as a locksmith.
      - The user gets seasick on ferries.
      - The user plays the bassoon.
      - The user grows tomatoes.
      - The user reads crime novels.
      - The user sings in a choir.
      - The user knits scarves.
  - search: The user gets seasick on ferries.
    limit: 5
    must_include: [{text: seasick, top: 1}]
