version: 1
description: A filter on a field inside another returns the memories that satisfy it, and no others.
tags: [pack, reading]
steps:
  - seed:
      - {text: The guest Ilse likes rowing., metadata: {home: {city: Tartu}}}
      - {text: The guest Bruno likes rowing., metadata: {home: {city: Valencia}}}
  - search: Which guest likes rowing?
    filters: {home: {city: {eq: Tartu}}}
    must_include: [Ilse]
    forbidden: [Bruno]
